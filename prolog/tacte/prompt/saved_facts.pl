:- module(tacte_saved_facts, [saved_facts_in/2]).

/** <module> The file format of saved facts

A file is tacte_facts(Version), then saved(Name, Options, document(Text, Facts)) for each text.
It is read as data and never consulted.
*/

:- use_module('../requests').

% Raise this when the facts that Python writes change their meaning.
format_version(1).

tacte_requests:request(saved_facts(Texts), Content) :-
    format_version(Version),
    with_output_to(string(Content),
                   ( format("% Read this with load_facts/1 of library(tacte).~n"),
                     format("tacte_facts(~d).~n", [Version]),
                     maplist(write_saved, Texts)
                   )).

write_saved(saved(Name, Options, document(Text, Facts))) :-
    format("~nsaved(~q, ~q, document(~q, [", [Name, Options, Text]),
    foldl(write_fact, Facts, "", _),
    format("~n])).~n").

write_fact(Fact, Separator, ",") :-
    format("~w~n    ~W", [Separator, Fact, [quoted(true), priority(999)]]).

%!  saved_facts_in(+File, -Texts) is det.
%   Texts are the saved/3 terms of File, which must be in this version of the format.
saved_facts_in(File, Texts) :-
    read_file_to_terms(File, Terms, [encoding(utf8), double_quotes(string)]),
    format_version(Version),
    (   Terms = [tacte_facts(Version)|Texts],
        forall(member(Text, Texts), subsumes_term(saved(_, _, document(_, _)), Text))
    ->  true
    ;   Terms = [tacte_facts(Other)|_],
        Other \== Version
    ->  input_fault("~w has facts in format ~q, and this tacte reads format ~d; save them again",
                    [File, Other, Version])
    ;   input_fault("~w does not hold facts saved with --format prolog", [File])
    ).

:- module(tacte_help, [tacte_help/1, description/4]).

/** <module> What a predicate is for, from the comment above it */

:- autoload(library(dcg/high_order), [sequence//2]).
:- use_module('../english').
:- use_module('../rule_sets').
:- use_module(vocabulary).

facts_shown(5).

%!  tacte_help(+Topic) is det.
%   Describes the predicate Topic, or lists the editable facts that have the word Topic. In
%   `tacte repl`, `help(Topic)` does the same.
tacte_help(Topic) :-
    must_be(nonvar, Topic),
    (   Topic = Name/Arity
    ->  true
    ;   string(Topic)
    ->  atom_string(Name, Topic)
    ;   Name = Topic
    ),
    findall(Name/Arity, vocabulary_predicate(Name/Arity, _), All),
    sort(All, Indicators),
    findall(Place-Headers-Lines,
            ( member(Indicator, Indicators), description(Indicator, Place, Headers, Lines) ),
            Found),
    sort(Found, Descriptions),
    maplist(print_description, Descriptions),
    maplist(print_some_facts, Indicators),
    findall(Fact, ( var(Arity), distinct(Fact, fact_with(Name, Fact)) ), Facts),
    maplist(print_fact, Facts),
    (   Descriptions == [], Facts == []
    ->  format("~q is no predicate of tacte, and in no word list. It may be in WordNet or the~n\c
                gazetteer. For SWI-Prolog's own predicates, give the arity: help(append/3).~n",
               [Topic])
    ;   true
    ).

print_description((File:Line)-Headers-Lines) :-
    forall(member(Header, Headers), writeln(Header)),
    forall(member(Each, Lines), format("    ~w~n", [Each])),
    shown_file(File, Shown),
    format("    (~w:~d)~n", [Shown, Line]).

print_some_facts(Name/Arity) :-
    functor(Head, Name, Arity),
    facts_shown(Most),
    findall(Head, listed_fact(Head), Facts),
    forall(limit(Most, member(Fact, Facts)), print_fact(Fact)),
    length(Facts, Count),
    (   Count > Most
    ->  format("% listing(~q) prints all ~D.~n", [Name/Arity, Count])
    ;   true
    ).

print_fact(Fact) :-
    term_text(Fact, Text),
    format("~w.~n", [Text]).

fact_with(Word, Fact) :-
    listed_fact(Fact),
    Fact \= phrasing(_, _),
    once(( sub_term(Part, Fact), Part == Word )),
    \+ withdrawn(Fact).

listed_fact(Fact) :-
    editable_predicate(Fact, Module),
    clause(Module:Fact, true).

%!  description(+Indicator, -Place, -Headers, -Lines) is semidet.
%   The comment on a predicate of the vocabulary, which stands at Place, File:Line. Headers are
%   those of all the predicates that share it.
description(Name/Arity, File:Number, Headers, Lines) :-
    once(vocabulary_predicate(Name/Arity, Owner)),
    functor(Head, Name, Arity),
    predicate_property(Owner:Head, implementation_module(Module)),
    module_property(Module, file(File)),
    read_file_to_string(File, Source, [encoding(utf8)]),
    split_string(Source, "\n", "", SourceLines),
    comment_at(SourceLines, 1, Number, Headers, Lines),
    member(Header, Headers),
    split_string(Header, "(,", "", [Written|Arguments]),
    atom_string(Name, Written),
    length(Arguments, Arity),
    !.

comment_at(SourceLines, Start, Number, Headers, Lines) :-
    (   phrase(comment(Own, Text), SourceLines, Rest)
    ->  (   Number-Headers-Lines = Start-Own-Text
        ;   length(Own, HeaderCount), length(Text, LineCount),
            Next is Start+HeaderCount+LineCount,
            comment_at(Rest, Next, Number, Headers, Lines)
        )
    ;   SourceLines = [_|Rest],
        Next is Start+1,
        comment_at(Rest, Next, Number, Headers, Lines)
    ).

comment([Header|Headers], Lines) -->
    header(Header), sequence(header, Headers), sequence(comment_line, Lines).

header(Header) -->
    [Line],
    {   string_concat("%!", Rest, Line),
        atomic_list_concat([Written|_], ' is ', Rest),
        normalize_space(string(Header), Written)
    }.

comment_line(Text) -->
    [Line],
    {   string_concat("%", _, Line), \+ string_concat("%!", _, Line),
        ( sub_string(Line, 4, _, 0, Text) -> true ; Text = "" )
    }.

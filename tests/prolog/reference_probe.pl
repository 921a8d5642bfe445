:- module(reference_probe, [probe/0]).
:- encoding(utf8).

/** <module> Prints what tests/reader/test_reference.py asks about the documents on standard input */

:- use_module('../../prolog/tacte', []).
:- use_module('../../prolog/tacte/reader/attachment').
:- use_module('../../prolog/tacte/reader/mentions/names').
:- use_module('../../prolog/tacte/reader/mentions/participants').
:- use_module('../../prolog/tacte/reader/mentions/place_mentions').
:- use_module('../../prolog/tacte/reader/mentions/pronouns').
:- use_module('../../prolog/tacte/reader/ties/ties').
:- use_module('../../prolog/tacte/reader/time/mentions').
:- use_module('../../prolog/tacte/reader/reading').
:- use_module('../../prolog/tacte/rule_sets').
:- use_module('../../prolog/tacte/text').

%!  probe is det.
%   Answers each question(Kind, Document, Offset) on a line, about the word that starts at Offset.
probe :-
    prompt(_, ''),
    forall(member(Fact, [part_of('Velmora', 'Portugal'), same_place('Maria Lunda', 'Lisbon')]),
           add_clause(prompt, (Fact :- true), asserted)),
    repeat,
    read(Question),
    (   Question = question(Kind, Document, Offset)
    ->  read_document(Document, [], Doc),
        once(( word_in(Doc, Word), offsets(Word, Offset, _) )),
        (   answer(Kind, Word, Answer) -> writeln(Answer) ; writeln(-) ),
        fail
    ;   !
    ).

answer(referent, Word, Text) :-
    antecedent(Word, _),
    referent(Word, Mention),
    shown(Mention, Text).
answer(definition, Word, Text) :-
    defined_as(Word, Mention),
    shown(Mention, Text).
answer(name, Word, Text) :-
    shown(Word, Name),
    (   name_title(Word, Title) -> form(Title, Form) ; Form = (-) ),
    (   person_name(Word) -> Kind = person ; place_of(Word, _) -> Kind = place ; Kind = other ),
    format(string(Text), "~w, ~w, ~w", [Form, Name, Kind]).
answer(phrase, Word, Text) :-
    (   doubtful_phrase(Word)
    ->  Text = doubtful
    ;   ( verb_of_phrase(Word, Verb) ; dep(Verb, obl, Word) )
    ->  form(Verb, Text)
    ).
answer(time, Word, Text) :-
    known_occasions(Word, [occasion(_, Ties)]),
    findall(Shown,
            ( member(within(Time)-Route, Ties), Route \== doubtful, functor(Route, Name, _),
              time_mention(Time, First, Last), span_text(First, Last, Words),
              format(string(Shown), "~w (~w)", [Words, Name]) ),
            [One|More]),
    atomic_list_concat([One|More], ', ', Text).

shown(Word, Text) :-
    (   name_span(Word, First, Last) -> span_text(First, Last, Text) ; form(Word, Text) ).

:- module(tacte_english,
          [ step_english/2,
            part_text/2,
            part_span/3,
            proof_json/2
          ]).
:- encoding(utf8).

/** <module> Proof steps in English */

:- use_module(proof).
:- use_module(text).

%!  part_text(+Part, -Text) is semidet.
%   How a part of a phrasing reads. A module adds clauses for its own kinds of value.
:- multifile part_text/2.
part_text(Part, Text) :-
    part_span(Part, First, Last),
    span_text(First, Last, Words),
    format(string(Text), "\"~w\"", [Words]).

%!  part_span(+Part, -First, -Last) is semidet.
%   Part quotes these words of a text.
:- multifile part_span/3.
part_span(word(Word), Word, Word).
part_span(span(First, Last), First, Last).
part_span(phrase(Head), First, Last) :- extent(Head, First, Last).

%!  step_english(+Goal, -English) is det.
%   Goal as a string: its phrasing, or the term itself when it has none.
step_english(Goal, English) :-
    step_parts(Goal, Parts),
    maplist(any_part_text, Parts, Texts),
    atomics_to_string(Texts, English).

step_parts(Goal, Parts) :-
    (   phrasing(Goal, Found)
    ->  Parts = Found
    ;   Parts = [Goal]
    ).

any_part_text(Part, Part) :- atomic(Part), !.
any_part_text(Part, Text) :- nonvar(Part), part_text(Part, Text), !.
any_part_text(Part, Text) :- format(string(Text), "~q", [Part]).

atomics_to_string(Atomics, String) :-
    atomic_list_concat(Atomics, Atom),
    atom_string(Atom, String).

%!  proof_json(+Proof, -Steps) is det.
%   Proof as a list of dicts.
proof_json(Proof, Steps) :-
    maplist(step_json, Proof, Steps).

step_json(step(Goal, Source, Proof), _{english: English, assumed: Assumed, steps: Steps}) :-
    step_english(Goal, English),
    (   Source == assumed
    ->  Assumed = true
    ;   Assumed = false
    ),
    proof_json(Proof, Steps).

:- module(tacte_sections, [in_sight/2, heading_name/2]).

/** <module> How far back a word can refer in a text with headings

A heading starts a new topic, unless it only names a part of the text, as "History" does.
*/

:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module(names).

%!  in_sight(+Word, +Mention) is semidet.
%   Mention is under the same topic as Word, and is no label or other cell of a table.
in_sight(Word, Mention) :-
    (   block_of(Mention, Block), \+ block_of(Word, Block)
    ->  block(Block, _, Kind),
        \+ memberchk(Kind, [label, cell]),
        topic_heading(Word, Topic),
        topic_heading(Mention, Topic)
    ;   true
    ).

%!  heading_name(+Word, -Name) is semidet.
%   The heading that sets the topic at Word is nothing but Name.
heading_name(Word, Name) :-
    topic_heading(Word, From-To),
    To < Word,
    between(From, To, Name),
    name_span(Name, First, Last),
    ( First =:= From ; name_title(Name, _) ),
    \+ ( between(Last, To, Other), Other > Last, \+ pos(Other, punct) ),
    !.

topic_heading(Word, Topic) :-
    (   block_of(Word, Block),
        (   block(Block, To, heading), From = Block ; block_under(Block, heading, From, To) ),
        \+ names_a_part(From, To)
    ->  Topic = From-To
    ;   Topic = none
    ).

names_a_part(From, To) :-
    forall(between(From, To, Word),
           (   pos(Word, Pos), memberchk(Pos, [punct, cconj, det, x])
           ;   ( lemma(Word, Lemma) ; lower(Word, Form), atom_concat(Lemma, s, Form) ),
               section_word(Lemma)
           )).

:- module(tacte_scenes, [scene/2]).

/** <module> Where an event with no place of its own presumably happens */

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/verb_groups').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/time/mentions').
:- use_module(event_nouns).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reader/mentions/pronouns').

%!  scene(+Verb, -Place) is nondet.
%   Verb names no place, and the phrase at Place sets the scene: in the clause that Verb continues,
%   on the event that is its subject, in the dateline, or in a next sentence that says only where.
scene(Verb, Place) :-
    \+ located(Verb, _),
    (   same_scene(Verb, Other), located(Other, Place)
    ;   leading_clause(Verb), dateline_place(Verb, Place)
    ;   leading_clause(Verb), placed_next(Verb, Place)
    ).

tacte_proof:phrasing(takes_place_at(Verb, Place),
                     [word(Verb), " happens where the text is set, ", own(Place)]).

located(Word, Place) :-
    dep(Word, Relation, Child),
    memberchk(Relation, [obl, nmod]),
    preposition(Child, Preposition),
    memberchk(Preposition, [in, at]),
    \+ time_at(Child, _),
    (   eventive(Child)
    ->  located(Child, Place)
    ;   Place = Child
    ).

same_scene(Verb, Other) :-
    dep(Other, advcl, Verb), tag(Verb, 'VBG'), marker(Verb, none), Verb > Other.
same_scene(Verb, Other) :-
    dep(Verb, advcl, Other), marker(Other, Marker), memberchk(Marker, [when, as]).
same_scene(Verb, Event) :-
    edge(Verb, nsubj, Event), eventive(Event).

% What happened earlier or elsewhere is told in subordinate clauses, or with a date.
leading_clause(Verb) :-
    sentence_of(Verb, Sentence),
    root(Sentence, Root),
    (   Root == Verb ; dep(Root, ccomp, Verb) ; dep(Root, advcl, Verb), tag(Verb, 'VBG') ),
    !.

dateline_place(Verb, Place) :-
    document_of(Verb, Doc),
    Start is Doc+1,
    Furthest is Start+3,
    once(( between(Start, Furthest, Place), name_span(Place, Start, _) )),
    ( place_span(Place, _, _) ; form(Place, Capitals), upcase_atom(Capitals, Capitals) ),
    Latest is Place+12,
    once(( between(Place, Latest, Dash), form(Dash, Mark), memberchk(Mark, [-, --, :, '_']) )),
    Before is Dash-1, offsets(Before, _, End), offsets(Dash, Begin, _),
    ( Begin > End ; Mark \== (-) ),
    \+ ( between(Place, Dash, Word), pos(Word, verb) ),
    sentence_of(Verb, Sentence),
    Sentence =< Dash+1, Verb > Dash,
    \+ ( sentence(_, Sentence, Last), between(Dash, Last, Other), place_span(Other, _, _) ),
    !.

% "It happened in Lyon."
placed_next(Verb, Place) :-
    sentence_of(Verb, Sentence),
    sentence(_, Sentence, Last),
    Next is Last+1,
    root(Next, Root),
    lexeme(Root, Lexeme),
    (   memberchk(Lexeme, [happen, occur]) ; Lexeme == take, dep(Root, obj, Noun),
        lemma(Noun, place) ),
    dep(Root, nsubj, Subject),
    (   pronoun_kind(Subject, thing)
    ;   lemma(Subject, Lemma), memberchk(Lemma, [this, incident, accident, attack, event]),
        phrase_parts(Subject, []), \+ ( dep(Subject, det, Article), lemma(Article, a) )
    ),
    located(Root, Place),
    !.

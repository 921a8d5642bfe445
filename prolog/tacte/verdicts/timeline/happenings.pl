:- module(tacte_timeline_happenings, [happenings/2, mode_told/2, node_roles/2]).

/** <module> The statements of a sentence's meaning that a timeline can show */

:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../../meaning').
:- use_module('../../reader/meanings').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/placing').
:- use_module('../../reader/time/tense').
:- use_module('../../reader/verb_groups', [finite/1, tense_of/2]).
:- use_module('../../text').

%!  happenings(+Sentence, -Happenings) is det.
%   Each happening(Word, Told, Ties, Node) is one occasion of the statement Node at Word. Told is
%   `happened`, `reported`, `planned` or `denied`; or `alleged`, `unclear`, `habitual` or `due`,
%   which are shown only with a date. Each of Ties is Tie-Route, and Route is `doubtful` or
%   grounds(Steps).
happenings(Sentence, Happenings) :-
    sentence_meaning(Sentence, sentence(_, Conditions)),
    findall(Word-happening(Word, Told, Ties, Node),
            distinct(Word-Ties,
                     (   member(Condition, Conditions),
                         told(Condition, happened, Told, Statement),
                         occasion(Statement, Word, Node),
                         findall(Tie, ( part(Node, time, Time), tie(Time, Tie) ), Found),
                         taking_effect(Word, Found, Ties)
                     )),
            Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Stated),
    maplist(with_time_of_complement(Stated), Stated, Happenings).

% "The fare rises from 1 May" tells of one day, and "runs from 1 May" of a period.
taking_effect(Word, Stated, Ties) :-
    (   Stated = [begins(Time)-Route],
        \+ tense_of(Word, past),
        pos(Word, verb),
        \+ lasting(Word, _),
        \+ phase(Word, lasts)
    ->  Ties = [within(Time)-Route]
    ;   Ties = Stated
    ).

% "Resumed training in May", "rallied to win yesterday"
with_time_of_complement(All, happening(Word, Told, Own, Node), happening(Word, Told, Ties, Node)) :-
    (   Own == [],
        dep(Word, Relation, Verb),
        Verb > Word,
        memberchk(happening(Verb, _, [within(Time)-_], _), All),
        (   Relation == xcomp
        ->  tag(Verb, 'VBG')
        ;   Relation == advcl, \+ finite(Verb),
            dep(Verb, mark, To), lower(To, Form), \+ ordering_word(Form, _),
            integer(Time), time_term(Time, step(Offset, _, speech)), Offset < 0
        ),
        lemma(Word, Lemma),
        \+ distant_verb(Lemma)
    ->  Ties = [within(Time)-doubtful]
    ;   Ties = Own
    ).

told(Node, Outer, Told, Node) :-
    statement(Node),
    ( marked(Node, tense(future)), Outer \== denied -> Told = planned ; Told = Outer ).
told(implied(Condition), Outer, Told, Node) :-
    told(Condition, Outer, Told, Node).
told(not(Box), Outer, Told, Node) :-
    memberchk(Outer, [happened, reported, planned]),
    member(Condition, Box),
    told(Condition, denied, Told, Node).
told(under(Operator, Box), Outer, Told, Node) :-
    once(under(Operator, Outer, Inner)),
    member(Condition, Box),
    told(Condition, Inner, Told, Node).

% What is only possible, conditional, asked or imagined has no place on a timeline.
under(one_occasion, Told, Told).
under(said(_), happened, reported).
under(said(_), Told, Told).
under(unasserted(Mode), _, Told) :- mode_told(Mode, Told).
under(mode(Mode), _, Told) :- mode_told(Mode, Told).
under(modal(Class), Outer, due) :- memberchk(Class, [must, shall]), Outer \== denied.

%!  mode_told(?Mode, ?Told) is nondet.
%   A statement that is not asserted, but has this Mode, is Told in this way.
mode_told(planned, planned).
mode_told(claimed, alleged).
mode_told(unclear, unclear).
mode_told(generic, habitual).
mode_told(obliged, due).

% The times of "the strike" are on its noun.
occasion(Statement, Word, Node) :-
    ref(Statement, e(Word)),
    (   part(Statement, subject, Noun), ref(Noun, Word), head(Statement, event(occur))
    ->  Node = Noun
    ;   Node = Statement
    ).

% Some parts only tell how the event stands to another.
tie(Time, Tie-Route) :-
    ref(Time, Ref),
    compound(Ref),
    \+ ( arg(1, Ref, Side), atom(Side) ),
    (   Ref = within(cover(From, To))
    ->  Tie = between(From, To)
    ;   Ref = ends(Period), all_through(Period)
    ->  Tie = throughout(Period)
    ;   Tie = Ref
    ),
    (   marked(Time, doubtful)
    ->  Route = doubtful
    ;   marked(Time, route(Steps))
    ->  Route = grounds(Steps)
    ;   Route = grounds([])
    ).

% "Through the winter" is all of it, though "through Friday" only ends then.
all_through(Time) :-
    integer(Time),
    word_before_time(Time, Preposition),
    time_preposition([_, Preposition], date, throughout),
    time_term(Time, Term),
    term_grain(Term, Grain),
    memberchk(Grain, [season, part_of_day]).

%!  node_roles(+Node, -Roles) is det.
%   The Role-Word pairs of the things that take part in Node.
node_roles(Node, Roles) :-
    findall(Role-Word,
            (   statement(Node),
                part(Node, Role, Filler),
                ( Thing = Filler ; part(Filler, member, Thing) ),
                ref(Thing, Word),
                integer(Word)
            ),
            Roles).

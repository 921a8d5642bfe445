:- module(tacte_figure_wholes, [in_its_whole/3, remainder/3, last_outcome/2, outstanding/2]).

/** <module> Parts and their whole: a share from its count, the reverse, and what remains */

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(stated).
:- use_module(terms).

%!  in_its_whole(+Part, +Figures, -Figure) is semidet.
%   Figure is the count Part as a share of its whole, or the share Part as a count.
in_its_whole(Part, Figures, Figure) :-
    Part = figure(level, Value, topic(Terms, Times), _, _),
    whole_of(Part, Figures, Whole),
    ( once(dimension(Value, share)) -> Operation = portion ; Operation = ratio ),
    with_terms_of(Whole, Terms, All),
    worked_figure(Operation, [Part, Whole], level, topic(All, Times), Figure).

% Who the whole are, and whose, need not be said again of a part.
with_terms_of(Whole, Terms, All) :-
    findall(term(Place, Head, free, Ref),
            ( arg(3, Whole, topic(Own, _)), member(term(Role, Head, _, Ref), Own), Role \== verb,
              (   Role == at(on), arg(4, Whole, [n(_, event(Verb), _, _, _)]), voting_verb(Verb)
              ->  Place = object
              ;   Role \== subject -> Place = Role
              ;   arg(4, Whole, [n(_, event(be), _, _, _)]) -> Place = counted(about)
              ;   Place = about
              ) ),
            Known),
    append(Terms, Known, All).

% The whole is named beside the part, or is the one body of such things that the text counts.
whole_of(Part, Figures, Whole) :-
    Part = figure(level, Value, topic(Terms, _), [Statement|_], _),
    (   memberchk(term(_, amount(Quantity), _, whole), Terms)
    ->  include(subsumes_term(term(counted(_), word(_), _, whole)), Terms, Nouns),
        forall(( Nouns \== [], member(Own, Terms), Own = term(counted(Role), word(_), _, _),
                 Role \= within(_, _) ),
               covered(Own, Nouns, _)),
        (   member(Whole, Figures), Whole = figure(level, Quantity, _, [Other], [_]),
            Other \== Statement, \+ part(Other, complement, _)
        ->  true
        ;   given(Statement, Quantity, Whole)
        )
    ;   counted_noun(Part, Noun), once(( dimension(Value, count) ; dimension(Value, share) )),
        \+ has_cue(Part, addition), \+ memberchk(term(counted(_), _, narrow, _), Terms),
        ( memberchk(term(counted(_), _, free, _), Terms) -> true
        ; \+ memberchk(term(subject, _, _, _), Terms) ),
        findall(Body, ( member(Body, Figures), body(Noun, Statement, Body),
                        \+ arg(2, Body, Value) ),
                Bodies),
        sort(2, @<, Bodies, [Found]), arg(2, Found, Quantity),
        ( dimension(Value, count) -> larger(Quantity, Value) ; true ),
        assuming(out_of(Value, Quantity), Found, Whole)
    ).

tacte_proof:phrasing(out_of(Part, Whole), [Part, " is out of the ", Whole]).

body(Noun, Part, Figure) :-
    Figure = figure(level, quantity(_, count, whole, _), topic(Terms, _), [Statement], [_]),
    Statement \== Part, \+ of_them(Statement),
    counted_noun(Figure, Own), ( Own == Noun -> true ; Own == person, noun_class(Noun, person) ),
    word_of(Statement, Verb),
    once(( containing_verb(Verb) ; sampling_verb(Verb) ; figure_attribute(Verb, workforce)
         ; marked(Statement, there) ; all_took_part(Terms)
         ; of_them(Part), memberchk(term(counted(object), _, _, _), Terms) )),
    \+ memberchk(term(_, listed, _, _), Terms).

of_them(Statement) :-
    once(( part(Statement, _, Some), part(Some, prep(of), n(_, pronoun(plural), _, _, _)) )).

% "Voted, with no abstentions"
all_took_part(Terms) :-
    member(term(_, word(Noun), _, Ref), Terms), abstaining_noun(Noun),
    memberchk(term(_, determiner(no), _, Ref), Terms),
    !.

%!  remainder(+Views, +Figures, -Figure) is nondet.
%   "Of the 240 patients, 180 completed the course; the rest withdrew."
remainder(Views, Figures, Figure) :-
    member(Statement-Items, Views), \+ memberchk(denied, Items),
    selectchk(term(_, cue(rest), key, Ref), Items, Others), \+ memberchk(value(_, _, _), Items),
    \+ ( member(_-Told, Views), member(Term, Told), uncounted_part(Term) ),
    findall(Part-Whole, ( member(Part, Figures), Part = figure(level, _, _, [Own], _),
                          Own \== Statement, whole_of(Part, Figures, Whole) ),
            Found),
    less_its_parts(Found, Whole, [figure(_, _, topic(Terms, _), _, _)|_], Topic, Rest),
    findall(term(Place, Head, free, Ref), of_the_whole(Terms, Place, Head), Nouns),
    arg(2, Whole, Size),
    append([[whole(Size), term(about, cue(rest), free, Ref)], Nouns, Others], All),
    topic_items(All, Topic),
    Rest = figure(Slot, Value, _, Facts, Steps),
    assuming(the_rest(Statement), figure(Slot, Value, Topic, [Statement|Facts], Steps), Figure).

tacte_proof:phrasing(the_rest(Statement),
                     [node(Statement), " speaks of all that are not counted before"]).

% "A few died"
uncounted_part(term(Role, Head, _, _)) :-
    bare_role(Role, subject),
    ( Head = determiner(_) ; Head = degree(_, up-few)
    ; Head = word(Few), scale_end(Few, amount, _) ),
    !.

of_the_whole(Terms, Place, Head) :-
    member(term(Role, Head, Weight, _), Terms),
    (   Role = counted(Own) -> Own \= prep(_), Place = counted(about)
    ;   Weight == named,
        ( Role = at(_) ; Role == prep(in_clause(relative, object)) ) -> Place = Role
    ;   Weight == named, Role = prep(in_clause(relative, about)), Place = about
    ).

% Each of the pairs Part-Whole has the same Whole, and Rest is what the Parts leave of it.
less_its_parts(Pairs, Whole, Parts, Topic, Rest) :-
    pairs_keys_values(Pairs, Listed, [Whole|Wholes]),
    arg(2, Whole, Size), forall(member(Other, Wholes), arg(2, Other, Size)),
    sort(2, @<, Listed, Parts),
    maplist(as_part_of(Whole), Parts, Counts),
    ( Counts = [Taken] -> true ; worked_figure(sum, Counts, level, none, Taken) ),
    worked_figure(difference, [Whole, Taken], level, Topic, Rest),
    arg(2, Rest, quantity(amount(_, Number, _), _, _, _)), Number > 0.

as_part_of(Whole, Part, Count) :-
    (   arg(2, Part, Value), once(dimension(Value, share))
    ->  worked_figure(portion, [Part, Whole], level, none, Count)
    ;   Count = Part
    ).

%!  outstanding(+Figures, -Figure) is nondet.
%   "Of the 120 units, 85 have been delivered" leaves 35 that are not.
outstanding(Figures, Figure) :-
    member(Part, Figures), Part = figure(level, _, topic(Own, []), [Statement], [_]),
    word_of(Statement, Verb), \+ marked(Statement, tense(future)),
    \+ memberchk(term(_, _, _, end), Own),
    sole_outcome(Figures, Verb, Part-Whole), \+ other_outcome(Figures, [Verb], Whole),
    maplist(said_of_the_rest, Own, Terms), with_terms_of(Whole, Terms, All),
    Cues = [term(about, cue(latest), free, end), term(about, cue(undone), key, none)],
    append(Cues, All, Undone),
    less_its_parts([Part-Whole], Whole, _, topic(Undone, []), Rest),
    assuming(not_yet_so(Statement), Rest, Figure).

tacte_proof:phrasing(not_yet_so(Statement),
                     ["what ", node(Statement), " tells is not so of the rest"]).

said_of_the_rest(term(Role, Head, _, Ref), term(Place, Head, free, Ref)) :-
    ( Role = counted(_) -> Place = counted(about) ; Place = Role ).

%!  last_outcome(+Figures, -Figure) is nondet.
%   "Played 38 matches, winning 20 and drawing 8" leaves 10 that were lost.
last_outcome(Figures, Figure) :-
    outcomes(Verbs), select(Last, Verbs, Others),
    maplist(sole_outcome(Figures), Others, Pairs), \+ outcome(Figures, Last, _),
    less_its_parts(Pairs, Whole, [figure(_, _, topic(Own, Dates), _, _)|_], topic(All, Times),
                   Rest),
    \+ other_outcome(Figures, Verbs, Whole),
    ( stance_word(_, Last) -> arg(3, Whole, topic(Said, _)), all_took_part(Said) ; true ),
    selectchk(term(verb, _, _, Ref), Own, term(verb, word(Last), key, Ref), Terms),
    with_terms_of(Whole, Terms, All),
    ( Dates == [], arg(3, Whole, topic(_, Times)) -> true ; Times = Dates ),
    assuming(no_other_outcome(Verbs), Rest, Figure).

outcome(Figures, Verb, Figure) :-
    member(Figure, Figures), Figure = figure(level, _, topic(Terms, _), _, [_]),
    memberchk(term(verb, word(Verb), key, _), Terms).

sole_outcome(Figures, Verb, Part-Whole) :-
    findall(Figure, outcome(Figures, Verb, Figure), Found), sort(2, @<, Found, [Part]),
    Part = figure(_, _, topic(Terms, _), [Statement], _),
    \+ memberchk(term(_, _, narrow, _), Terms),
    (   stance_word(_, Verb) -> true
    ;   forall(( part(Statement, Label, Filler), \+ marked(Filler, aside) ),
               memberchk(Label, [subject, object, prep(of), idle, time]))
    ),
    whole_of(Part, Figures, Whole).

% The text counts some of the Whole that had none of these outcomes: "and three were absent".
other_outcome(Figures, Verbs, Whole) :-
    outcome(Figures, Verb, figure(_, _, _, [Statement], _)), \+ memberchk(Verb, Verbs),
    \+ marked(Statement, given),
    part(Statement, Role, Some), memberchk(Role, [subject, object]), marked(Some, counts(_)),
    \+ arg(4, Whole, [Statement]),
    !.

tacte_proof:phrasing(no_other_outcome([First|Others]),
                     ["each was a case of ", lemma(First), Rest]) :-
    findall([" or ", lemma(Verb)], member(Verb, Others), Rest).

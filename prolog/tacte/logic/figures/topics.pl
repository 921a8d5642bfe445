:- module(tacte_figure_topics, [fit//4, fits/4, partial/1, in_full/1]).

/** <module> Whether two figures are figures for the same thing

A topic is topic(Terms, Times). Each term of the goal must be given by one of the premise, in a like
role; see terms.pl. What the premise has besides decides the fit, and a `key` term allows none.

| same    | nothing that matters is left over |
| assumed | only words that pick out a thing which the goal picks out too |
| loose   | circumstances are, such as a manner or a setting |
| dated   | the same, and the time |
| widened | the premise speaks of a part of the goal's time |
| part    | it speaks of a part of the goal's topic |

The grammar rules here and in the modules beside this one yield a working: the goals, each with a
phrasing, that a proof is to show.
*/

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module('../times').
:- use_module(terms).
:- use_module(weights).

%!  partial(+Fit) is semidet.
%!  in_full(+Fit) is semidet.
%   With this Fit, a figure is only a part of the one asked for; or it is that very figure.
partial(Fit) :- memberchk(Fit, [part, widened]).
in_full(Fit) :- memberchk(Fit, [same, assumed, sum]).

%!  fit(+Dimension, +Premise, +Goal, -Fit)// is semidet.
%!  fits(+Dimension, +Premise, +Goal, -Fit) is semidet.
%   The topic Premise gives the topic Goal, for a figure of this Dimension, which may be `any`.
fit(Dimension, topic(Written, Times), topic(Claimed, Wanted), Fit) -->
    { plain_terms(Dimension, Written, Own), plain_terms(Dimension, Claimed, All),
      exclude(is_trait, All, Goals),
      ( has_verb(Own), has_verb(Goals) -> Verbs = both ; Verbs = none )
    },
    each_given(Goals, Own, context(Dimension, Verbs), Used),
    { findall(Term-Goal, member(used(Term, Goal, _), Used), Matches), \+ exchanged(Matches),
      \+ other_number(Own, All),
      findall(Weight, ( member(Term, Own), left_over(Term, Used, Own-Goals, Dimension, Weight) ),
              Left),
      \+ memberchk(key, Left),
      time_fit(Times, Wanted, Timing),
      (   ( memberchk(narrow, Left) ; Timing == part ; any_for_one(All, Own) ) -> Found = part
      ;   Timing \== same -> Found = Timing
      ;   memberchk(soft, Left) -> Found = loose
      ;   memberchk(named, Left) -> Found = assumed
      ;   Found = same
      )
    },
    !,
    { Fit = Found }.

fits(Dimension, Premise, Goal, Fit) :- phrase(fit(Dimension, Premise, Goal, Fit), _).

has_verb(Terms) :- member(term(verb, _, Weight, _), Terms), Weight \== free, !.

% More may have passed "an exam" than passed "the exam".
any_for_one(Goals, Terms) :-
    member(term(object, indefinite, _, Ref), Goals),
    memberchk(term(object, word(Noun), _, Ref), Goals),
    member(term(object, word(Noun), _, Own), Terms),
    \+ memberchk(term(_, indefinite, _, Own), Terms),
    !.

% "The plant" is not "the plants".
other_number(Terms, Goals) :-
    member(term(Role, number(Noun, Wanted), _, _), Goals),
    memberchk(term(Role, number(Noun, _), _, _), Terms),
    \+ memberchk(term(Role, number(Noun, Wanted), _, _), Terms),
    !.

% The terms without the words that only say what kind of figure it is.
plain_terms(Dimension, Terms, Plain) :- convlist(plain_term(Dimension, Terms), Terms, Plain).

plain_term(Dimension, Terms, term(Role, Head, Weight, Ref), term(Place, Plain, Weight, Ref)) :-
    Head \== level,
    (   Role-Weight \== verb-free, attribute(Dimension, Terms, Role, Head, Attribute)
    ->  \+ says_nothing(Head, Attribute, Dimension, Terms),
        Place-Plain = about-attribute(Attribute)
    ;   \+ ( Role == verb, Head = word(Verb), empty_verb(Verb, Dimension, Terms) ),
        \+ ( Role = counted(_), Head = word(Noun), counted_by(Attribute, Noun),
             member(term(Other, Said, _, _), Terms),
             attribute(Dimension, Terms, Other, Said, Attribute) ),
        Place-Plain = Role-Head
    ).

attribute(_, _, _, scale(Attribute), Attribute).
attribute(Dimension, Terms, Role, word(Word), Attribute) :-
    figure_attribute(Word, Attribute),
    \+ bare_role(Role, prep(_)),
    \+ ( Role == verb, does_more(Word, Attribute, Terms) ),
    \+ ( Role = counted(_), member(term(verb, word(Verb), Weight, _), Terms),  % "hurt 4 residents"
         Weight \== free, Verb \== be, \+ containing_verb(Verb),
         \+ figure_attribute(Verb, Attribute) ),
    (   Dimension == any
    ->  ( Role == verb -> attribute_verb(Word) ; \+ figure_verb(Word) )
    ;   attribute_dimension(Attribute, Dimension)
    ).

% "Ada ran 5 km" gives no length of hers, and "the gunman killed three" more than a toll.
does_more(Verb, Attribute, Terms) :-
    member(term(Role, Head, _, _), Terms),
    (   Role == counted(subject)
    ->  memberchk(term(object, _, _, _), Terms)
    ;   Role == subject, Attribute == toll
    ->  memberchk(term(counted(object), _, _, _), Terms), \+ is_trait(term(Role, Head, _, _)),
        \+ ( Head = word(Noun), ( noun_class(Noun, event) ; fills_as(Noun, mishap) ) )
    ;   Role == subject, \+ attribute_verb(Verb), \+ memberchk(Attribute, [speed, height]),
        (   ( Head = word(Noun) ; Head = described(Noun) ), noun_field(Noun, person)
        ;   Head = name(name([_, _], [])), verb_field(Verb, motion)
        )
    ),
    !.

% A "higher price" is a greater one, and no taller.
says_nothing(Head, Attribute, Dimension, Terms) :-
    (   Attribute == amount
    ;   Dimension \== any, implied_attribute(Attribute), attribute_dimension(Attribute, Dimension),
        Dimension \== length
    ;   memberchk(Attribute, [height, size]), Dimension \== length, Head \== word(height),
        (   has_level(Terms)
        ;   memberchk(term(verb, word(Verb), _, _), Terms), score_word(Verb)
        )
    ),
    !.

has_level(Terms) :-
    member(term(Role, Head, _, _), Terms),
    (   Head == level
    ;   Head = word(Noun), Role \== verb, measured(n(none, kind(Noun), [], [], []))
    ),
    !.

empty_verb(Verb, Dimension, Terms) :-
    (   Verb == be
    ->  true
    ;   Dimension == any, memberchk(term(_, scale(Scale), _, _), Terms), Scale \== amount,
        ( Verb == have ; Scale == speed, journey_verb(Verb) )
    ->  true
    ;   member(term(counted(Role), _, _, _), Terms), memberchk(Dimension, [count, share, any])
    ->  Role \== subject,
        ( containing_verb(Verb) ; figure_verb(Verb), memberchk(term(_, level, _, _), Terms) )
    ;   ( obtaining_verb(Verb) ; Dimension == any, figure_attribute(Verb, _) ),
        include([term(object, _, _, _)]>>true, Terms, Object), has_level(Object),
        Dimension \= money(_)
    ->  true                                                    % "covers a longer distance"
    ;   ( figure_verb(Verb) ; bound_verb(Verb, _) ; containing_verb(Verb) ),
        ( has_level(Terms) ; \+ memberchk(Dimension, [money(_), count, share, any]) )
    ),
    !.

each_given([], _, _, []) --> [].
each_given([Goal|Goals], Own, Context, Used) -->
    { Context = context(Dimension, _) },
    (   { findall(used(Term, Goal, free), like_term(Context, Own, Goal, Term), Found),
          Found \== [] }
    ->  []
    ;   { member(Term, Own) }, leads_to(Term, Goal, Dimension-Own, Weight),
        { like_roles(Context, Term, Goal) }
    ->  { Found = [used(Term, Goal, Weight)] }
    ;   { Context = context(_, none), member(Term, Own) }, verb_and_noun(Term, Goal)
    ->  { Found = [used(Term, Goal, free)] }
    ;   { Goal = term(_, attribute(Attribute), _, Ref), Found = [],
          (   unnamed(Own, Dimension, Attribute) -> true
          ;   Context = context(_, both), Attribute-Ref == length-none,     % "jumped farther"
              memberchk(Dimension, [length, time]), \+ memberchk(term(_, attribute(_), _, _), Own)
          ) }
    ),
    { append(Found, Later, Used) },
    each_given(Goals, Own, Context, Later).

like_term(Context, Terms, Goal, Term) :-
    Goal = term(_, Wanted, _, _),
    member(Term, Terms), Term = term(_, Head, _, _),
    same_head(Head, Wanted), like_roles(Context, Term, Goal).

% "A 10-mile course" does not say what is ten miles, which is then the thing's chief measure.
unnamed(Terms, Dimension, Attribute) :-
    chief_attribute(Attribute), Dimension \== any, once(attribute_dimension(Attribute, Dimension)),
    \+ ( Dimension = money(_), has_level(Terms) ),
    \+ has_verb(Terms), \+ memberchk(term(_, attribute(_), _, _), Terms),
    \+ ( member(term(prep(Marker), _, Weight, _), Terms), ( Weight \== free ; Marker == from ) ),
    !.

% What the goal loses with this term of the premise.
left_over(Term, Used, Own-Goals, Dimension, Weight) :-
    Term = term(_, _, Written, _),
    (   memberchk(used(Term, _, Lost), Used) -> Weight = Lost
    ;   Written == free -> Weight = free
    ;   excused(Term, Used, Own-Goals, Dimension, Least) -> lighter(Written, Least, Weight)
    ;   ( Written == holder ; holds_a_level(Term, Own) ; does_it(Term, Used) )
    ->  (   memberchk(term(_, name(_), _, _), Goals) -> Weight = narrow
        ;   memberchk(used(term(_, name(_), _, _), _, _), Used) -> Weight = narrow
        ;   Weight = named
        )
    ;   Weight = Written
    ).

excused(term(_, name(_), _, Ref), Used, _, _, free) :-          % "the firm" for "Helix"
    memberchk(used(term(_, described(_), _, Ref), _, _), Used).
excused(term(Role, word(Noun), _, Ref), Used, _-Goals, _, named) :-  % "the Arvo" compiler
    memberchk(used(term(within(of(Noun), Role), name(name(_, Traits)), _, Ref), _, _), Used),
    memberchk(term(_, attribute(_), _, none), Goals),
    \+ ( noun_field(Noun, person), has_verb(Goals) ),
    ( Role = at(_) -> true ; \+ memberchk(place(_, _, _), Traits) ).
excused(term(Role, _, _, _), _, Own-_, length, soft) :-         % "runs from Leeds to York"
    bare_role(Role, prep(End)), memberchk(End, [from, to]),
    memberchk(term(_, attribute(length), _, _), Own).
excused(term(counted(_), _, _, _), _, _-Goals, Dimension, soft) :-  % "5 litres" of diesel
    memberchk(Dimension, [length, area, volume, mass]), \+ include(is_counted, Goals, [_|_]).
excused(term(verb, word(Verb), _, _), _, _-Goals, Dimension, named) :-
    \+ has_verb(Goals),
    (   verb_field(Verb, motion),
        ( Dimension == speed ; memberchk(term(_, attribute(speed), _, _), Goals) )
    ;   Dimension \== any, verb_of_figure(Dimension, Verb, be)
    ).
excused(term(counted(_), word(Noun), _, _), Used, _-Goals, _, named) :-     % "outscored", "output"
    \+ include(is_counted, Goals, [_|_]), member(used(term(verb, word(Verb), _, _), Goal, _), Used),
    ( tally_noun(Verb, Noun) ; Goal = term(Role, _, _, _), Role \== verb ).
excused(term(_, attribute(Attribute), _, _), _, _-Goals, Dimension, soft) :-
    Dimension \= money(_), unnamed(Goals, Dimension, Attribute).
excused(term(subject, Head, key, _), _, Own-Goals, _, soft) :-
    \+ ( member(term(Role, _, _, _), Goals), bare_role(Role, subject) ),
    (   has_verb(Own) -> true                                   % a passive
    ;   memberchk(term(_, attribute(toll), _, _), Own), Head = word(_),
        forall(member(Goal, Goals), Goal = term(_, attribute(_), _, _))
    ).

% Whoever sold them has the sales.
does_it(term(subject, _, key, _), Used) :-
    member(used(term(verb, _, _, _), term(Role, _, _, _), _), Used), Role \== verb,
    !.

% The subject of "Helix reported revenue of ..." only tells whose it is.
holds_a_level(term(subject, _, key, Subject), Terms) :-
    \+ has_verb(Terms),
    member(Term, Terms), Term = term(Role, Head, _, Ref), Ref \== Subject,
    memberchk(Role, [about, object, kind]), ( Head == attribute(revenue) ; has_level([Term]) ),
    \+ ( member(Own, Terms), Own = term(subject, _, _, _), has_level([Own]) ),
    !.

time_fit(Times, Wanted, Fit) :-
    timed(Times, Premise), timed(Wanted, Goal),
    \+ ( member(Own, Times), head(Own, time(recurs, Rate)),
         \+ ( member(Time, Wanted), head(Time, time(recurs, Rate)) ) ),
    (   since_when(Times, Start), since_when(Wanted, Start)
    ->  Fit = same
    ;   Wanted \== []
    ->  times_agree(up, Premise, Goal),
        (   times_agree(up, Goal, Premise) -> Fit = same
        ;   until_then(Times) -> Fit = part
        ;   Fit = widened
        )
    ;   member(Stated, Times), \+ marked(Stated, inferred)
    ->  \+ ( member(Own, Times), head(Own, time(except, _)) ),
        ( until_then(Times) -> Fit = part ; Fit = dated )
    ;   Fit = same
    ).

since_when(Times, Start) :-
    exclude([Time]>>marked(Time, inferred), Times, [n(_, time(since, Start), _, [], _)]),
    Start = interval(_, _, _, _).

until_then(Times) :-
    member(Time, Times), head(Time, time(Tie, _)), memberchk(Tie, [before, ends, by]),
    !.

timed(Times, n(timed, event(occur), [tense(none)], Parts, [])) :-
    findall(time-Sure,
            ( member(Time, Times), without_mark(doubtful, Time, Own), with_parts(Own, [], Sure) ),
            Parts).

:- module(tacte_figure_topics, [fit//4, covered/3, same_head/2, is_counted/1, bare_role/2]).

/** <module> Whether two figures are figures for the same thing

A topic is topic(Terms, Times); see items.pl. Each term of the goal must be given by one of the
premise, in a like role. What the premise has besides decides the fit.

| same    | nothing that matters is left over |
| assumed | only circumstances are, such as a manner or a setting |
| dated   | the same, and the time |
| part    | the premise speaks of a part of the goal's topic |

The grammar rules here and in the modules beside this one yield a working: the goals, each with a
phrasing, that a proof is to show.
*/

:- use_module('../../meaning').
:- use_module('../../theories/identity').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module('../times').
:- use_module(weights).

%!  fit(+Dimension, +Premise, +Goal, -Fit)// is semidet.
%   The topic Premise gives the topic Goal, for a figure of this Dimension, which may be `any`.
fit(Dimension, topic(Written, Times), topic(Claimed, Wanted), Fit) -->
    { plain_terms(Dimension, Written, Own), plain_terms(Dimension, Claimed, All),
      exclude([term(_, Head, _, _)]>>( Head = described(_) ; Head == indefinite ), All, Goals) },
    each_given(Goals, Own, Dimension, Used),
    { findall(Weight, ( member(Term, Own), left_over(Term, Used, Own-Goals, Dimension, Weight) ), Left),
      \+ memberchk(key, Left),
      time_fit(Times, Wanted, Timing),
      (   ( memberchk(narrow, Left) ; Timing == part ; any_for_one(All, Own) ) -> Fit = part
      ;   Timing == dated -> Fit = dated
      ;   memberchk(soft, Left) -> Fit = assumed
      ;   Fit = same
      )
    },
    !.

% More may have passed "an exam" than passed "the exam".
any_for_one(Goals, Terms) :-
    member(term(object, indefinite, _, Ref), Goals), memberchk(term(object, word(Noun), _, Ref), Goals),
    member(term(object, word(Noun), _, Own), Terms), \+ memberchk(term(_, indefinite, _, Own), Terms),
    !.

% The terms without the words that only say what kind of figure it is.
plain_terms(Dimension, Terms, Plain) :-
    convlist(plain_term(Dimension, Terms), Terms, Kept),
    (   memberchk(term(verb, _, _, _), Kept) -> Plain = Kept ; maplist(roleless, Kept, Plain) ).

plain_term(Dimension, Terms, term(Role, Head, Weight, Ref), term(Place, Plain, Weight, Ref)) :-
    Head \== level,
    (   attribute(Dimension, Terms, Role, Head, Attribute)
    ->  \+ says_nothing(Attribute, Dimension, Terms),
        Place-Plain = about-attribute(Attribute)
    ;   Role == verb, Head = word(Verb), empty_verb(Verb, Dimension, Terms)
    ->  fail
    ;   Role = counted(_), Head = word(Noun), member(term(Other, Said, _, _), Terms),
        attribute(Dimension, Terms, Other, Said, Attribute), counted_by(Attribute, Noun)
    ->  fail
    ;   Place-Plain = Role-Head
    ).

attribute(_, _, _, scale(Attribute), Attribute).
attribute(Dimension, Terms, Role, word(Word), Attribute) :-
    figure_attribute(Word, Attribute),
    \+ bare_role(Role, prep(_)),
    \+ ( Role == verb, does_more(Word, Attribute, Terms) ),
    \+ ( Role = counted(_), member(term(verb, word(Verb), _, _), Terms),      % "injured 4 residents"
         Verb \== be, \+ containing_verb(Verb), \+ figure_attribute(Verb, Attribute),
         \+ ( Attribute == toll, costing_verb(Verb) ) ),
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
    ->  memberchk(term(counted(object), _, _, _), Terms), Head \= described(_),
        \+ ( Head = word(Noun), ( noun_class(Noun, event) ; fills_as(Noun, mishap) ) )
    ;   Role == subject, \+ attribute_verb(Verb), \+ memberchk(Attribute, [speed, height]),
        ( Head = word(Noun) ; Head = described(Noun) ), noun_field(Noun, person)
    ),
    !.

% A "higher price" is a greater one, and no taller.
says_nothing(Attribute, Dimension, Terms) :-
    (   Attribute == amount
    ;   Dimension \== any, implied_attribute(Attribute), attribute_dimension(Attribute, Dimension)
    ;   memberchk(Attribute, [height, size]), Dimension \== length, has_level(Terms)
    ),
    !.

has_level(Terms) :-
    memberchk(term(_, level, _, _), Terms),
    !.
has_level(Terms) :-
    member(term(Role, word(Noun), _, _), Terms), Role \== verb,
    ( measure(n(none, kind(Noun), [], [], [])) ; figure_attribute(Noun, _) ; rival_word(Noun, loss) ),
    !.

empty_verb(Verb, Dimension, Terms) :-
    (   Verb == be
    ->  true
    ;   costing_verb(Verb), member(term(Role, word(Noun), _, _), Terms), Role \== verb,
        figure_attribute(Noun, toll)
    ->  Dimension == count
    ;   member(term(counted(Role), _, _, _), Terms), memberchk(Dimension, [count, share, any])
    ->  Role \== subject, ( containing_verb(Verb) -> true ; figure_verb(Verb),
                            memberchk(term(_, level, _, _), Terms) )
    ;   ( figure_verb(Verb) ; bound_verb(Verb, _) ; containing_verb(Verb) ),
        ( has_level(Terms) ; \+ memberchk(Dimension, [money(_), count, share, any]) )
    ),
    !.

% With no verb left, the subject of "Helix reported revenue of ..." only tells whose it is.
roleless(term(Role, Head, Weight, Ref), term(Place, Head, Weight, Ref)) :-
    bare_role(Role, Bare),
    (   Role = counted(_) -> Place = counted(about)
    ;   Bare = prep(_) -> Place = Role
    ;   Role = within(_) -> Place = within(about)
    ;   Role == subject -> Place = owner
    ;   Place = about
    ).

%!  bare_role(+Role, -Bare) is det.
%   The role of the whole phrase in its statement.
bare_role(Role, Bare) :-
    (   ( Role = counted(Inner) ; Role = within(Inner) ) -> bare_role(Inner, Bare)
    ;   Role == recipient -> Bare = prep(to)
    ;   memberchk(Role, [owner, kind]) -> Bare = about
    ;   Bare = Role
    ).

%!  is_counted(+Term) is semidet.
is_counted(term(counted(_), _, _, _)).

each_given([], _, _, []) --> [].
each_given([Goal|Goals], Own, Dimension, Used) -->
    (   { findall(Term-same, ( member(Term, Own), like_term(Term, Goal) ), Found), Found \== [] }
    ->  []
    ;   { member(Term, Own), like_roles(Term, Goal) }, leads_to(Term, Goal, Dimension, How)
    ->  { Found = [Term-How] }
    ;   { Goal = term(_, attribute(Attribute), _, _), unnamed(Own, Dimension), Attribute \== revenue }
    ->  { Found = [] }
    ),
    { append(Found, Later, Used) },
    each_given(Goals, Own, Dimension, Later).

% "A 10-mile course" does not say what is ten miles.
unnamed(Terms, Dimension) :-
    ( memberchk(Dimension, [length, time, volume]) ; Dimension = money(_), \+ has_level(Terms) ),
    \+ memberchk(term(verb, _, _, _), Terms), \+ memberchk(term(_, attribute(_), _, _), Terms),
    % "5 km from"
    \+ ( member(term(prep(Marker), _, Weight, _), Terms), ( Weight \== free ; Marker == from ) ),
    !.

like_term(Term, Goal) :-
    Term = term(_, Head, _, _), Goal = term(_, Wanted, _, _),
    same_head(Head, Wanted), like_roles(Term, Goal).

%!  same_head(+Head, +Other) is semidet.
%   The two are one word or name. A parser may take a name for a noun.
same_head(Head, Other) :-
    (   Head == Other -> true
    ;   Head = name(Name), Other = name(Wanted)
    ->  ( Name = name(Words, _), Wanted = name(Words, _) -> true ; same_bearer(Name, Wanted) -> true )
    ;   Head = name(name([Word], _)) -> Other == word(Word)
    ;   Other = name(name([Word], _))
    ->  Head = word(Noun), ( Noun == Word -> true ; singular_of(Word, Noun) )
    ;   Head = opaque([Word]) -> Other == word(Word)
    ;   Other = opaque([Word]) -> Head == word(Word)
    ;   Head = described(Noun) -> Other == word(Noun)
    ;   Head = pronoun(_) -> Other == Head
    ).

singular_of(Plural, Noun) :-
    ( atom_concat(Noun, s, Plural) ; atom_concat(Stem, ies, Plural), atom_concat(Stem, y, Noun) ),
    !.

%!  covered(+Term, +Terms, -Other) is nondet.
%   Other is one of the Terms, and has the head of Term.
covered(term(_, Head, _, _), Terms, Other) :-
    member(Other, Terms), Other = term(_, Own, _, _),
    ( same_head(Own, Head) -> true ; same_head(Head, Own) ).

like_roles(term(Role, _, _, _), term(Other, _, _, _)) :-
    bare_role(Role, One), bare_role(Other, Another),
    (   One == Another -> true
    ;   One \= prep(_), Another \= prep(_), ( One == about ; Another == about ) -> true
    ).

leads_to(term(Role, Head, Weight, _), term(Other, Wanted, _, _), Dimension, How) -->
    (   { Head = amount(Quantity), Wanted = amount(Claimed) }
    ->  shown(quantity_follows(Quantity, Claimed)), { How = same }
    ;   { ( Head = word(Own) ; Head = described(Own) ), Wanted = word(Word) }
    ->  (   shown(figure_synonym(Own, Word)) -> { How = same }
        ;   { Role == verb, Other == verb }
        ->  (   { Dimension = money(_), paying_verb(Own, Party), paying_verb(Word, Party) }
            ->  { How = same }
            ;   shown(event_entails(Own, Word, same)),
                { event_entails(Word, Own, same) -> How = same ; How = soft }
            )
        ;   { Role \== verb, Other \== verb },
            (   shown(word_entails(noun, Own, Word)) -> []
            ;   { Word == person, noun_class(Own, person) }
            ),
            { ( memberchk(Weight, [free, holder]) ; memberchk(Role, [subject, owner])
              ; word_entails(noun, Word, Own) )
            ->  How = same
            ;   How = narrow
            }
        )
    ;   { Head = attribute(Attribute), Wanted = word(Word), Other \== verb }
    ->  { figure_attribute(Own, Attribute), figure_synonym(Own, Word), How = same }
    ;   { Head = word(Own), Wanted = attribute(Attribute), Role \== verb }
    ->  { figure_attribute(Word, Attribute), figure_synonym(Own, Word), How = same }
    ).

:- meta_predicate shown(0, ?, ?).
shown(Goal) --> { once(Goal) }, [Goal].

left_over(Term, Used, Own-Goals, Dimension, Weight) :-
    Term = term(Role, Head, Written, Ref),
    (   memberchk(Term-How, Used)
    ->  Weight = How
    ;   Head = name(_), memberchk(term(_, described(_), _, Ref)-_, Used)
    ->  Weight = free
    ;   Head = word(_), \+ has_level([Term]), Role \= counted(_), Role \== verb,  % "the Arvo compiler"
        member(term(within(_), name(name(_, Traits)), free, Ref)-_, Used), \+ memberchk(place(_, _, _),
                                                                                  Traits),
        \+ ( Head = word(Noun), noun_field(Noun, person) ), memberchk(term(_, attribute(_), _, _),
                                                                      Goals),
        Dimension == any
    ->  Weight = soft
    ;   Dimension == length, bare_role(Role, prep(End)), memberchk(End, [from, to]),
        memberchk(term(_, attribute(length), _, _), Own)
    ->  lighter(Written, soft, Weight)
    ;   Role = counted(_), memberchk(Dimension, [length, area, volume, mass]),
        \+ ( member(Goal, Goals), is_counted(Goal) )
    ->  lighter(Written, soft, Weight)
    ;   Role == owner, memberchk(term(_, attribute(toll), _, _), Own), Head = word(Cause),
        \+ figure_attribute(Cause, _), \+ ( member(Goal, Goals), Goal \= term(_, attribute(_), _, _) )
    ->  Weight = soft
    ;   Role == verb, Dimension == speed, Head = word(Verb), verb_field(Verb, motion),
        \+ memberchk(term(verb, _, _, _), Goals)
    ->  Weight = soft
    ;   Head = attribute(_), Dimension \= money(_), unnamed(Goals, Dimension)
    ->  Weight = soft
    ;   ( Written == holder ; Role == owner, Written == key, names_a_level(Own, Ref) )
    ->  (   ( member(term(_, name(_), _, _), Goals) ; member(term(_, name(_), _, _)-_, Used) )
        ->  Weight = narrow
        ; Weight = free )
    ;   Role == subject, Written == key, \+ ( member(term(Other, _, _, _), Goals),
                                              bare_role(Other, subject) )
    ->  Weight = soft
    ;   Weight = Written
    ).

names_a_level(Terms, Subject) :-
    member(Term, Terms), Term = term(about, Head, _, Ref), Ref \== Subject,
    ( Head == attribute(revenue) ; has_level([Term]) ),
    \+ ( member(Own, Terms), Own = term(owner, Said, _, _),
         ( has_level([Own]) ; Said = attribute(_) ) ),
    !.

time_fit(Times, Wanted, Fit) :-
    timed(Times, Premise), timed(Wanted, Goal),
    (   Wanted == []
    ->  (   member(Time, Times), \+ marked(Time, inferred)
        ->  \+ ( member(Own, Times), head(Own, time(Tie, _)), memberchk(Tie, [recurs, except]) ),
            (   member(Own, Times), head(Own, time(Tie, _)), memberchk(Tie, [before, ends, by])
            ->  Fit = part
            ;   Fit = dated
            )
        ;   Fit = same
        )
    ;   \+ ( member(Own, Times), head(Own, time(recurs, Rate)),
             \+ ( member(Time, Wanted), head(Time, time(recurs, Rate)) ) ),
        times_agree(up, Premise, Goal)
    ->  (   times_agree(up, Goal, Premise) -> Fit = same ; Fit = part )
    ).

timed(Times, n(timed, event(occur), [tense(none)], Parts, [])) :-
    findall(time-Sure, ( member(Time, Times), without_mark(doubtful, Time, Own),
                         with_parts(Own, [], Sure) ),
            Parts).

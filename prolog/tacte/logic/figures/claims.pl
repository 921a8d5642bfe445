:- module(tacte_figure_claims, [figure_verdict//5, about_known_things/1, opposites/2]).

/** <module> Whether the figures of a text bear a claim out, or rule it out

A claim follows when each of its figures does. It is ruled out when one clashes with the text's
figure for the whole of the same topic, and no other reading of the text has room for it.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module(lookup).
:- use_module(stated).
:- use_module(sums).
:- use_module(topics).
:- use_module(weights).

% So many people on one day are one incident.
few_people(12).

%!  figure_verdict(+Label, +Claim, +Items, +Figures, +Views)// is semidet.
%   The Figures of a text give Claim this Label.
figure_verdict(Label, Claim, Items, Figures, Views) -->
    { \+ memberchk(value(time, _, _), Items),                   % how long is for logic/time/
      stated_figures(Claim, Items, Written), maplist(as_claimed, Written, Claimed),
      Case = case(Claim, Items, Claimed, Figures, Views) },
    (   { Label == entailment }
    ->  { to_be_shown(Items, Claimed, Goals), Goals \== [] },
        foldl(borne_out(Case), Goals)
    ;   { member(Figure, Claimed) },
        ruled_out(Case, Figure)
    ),
    !.

% One figure has the others of its statement among its terms, but for those of a change or a list.
to_be_shown(Items, Claimed, Goals) :-
    (   ( memberchk(way(_), Items) ; memberchk(value(prep(from), _, _), Items) )
    ->  Goals = Claimed
    ;   findall(Label, member(value(Label, _, _), Items), Labels), \+ is_set(Labels)
    ->  Goals = Claimed
    ;   member(Figure, Claimed), Goals = [Figure],
        \+ ( arg(1, Figure, balance), memberchk(value(_, _, _), Items) )
    ).

% What a change supplies by itself is not asked for.
as_claimed(figure(Slot, Value, topic(Terms, Times), Facts, Working),
           figure(Slot, Value, topic(Asked, Dated), Facts, Working)) :-
    exclude(unasked, Terms, Own),
    (   select(Now, Times, Dated), head(Now, time(_, reference(present)))
    ->  Asked = [term(about, cue(latest), key, none)|Own]
    ;   select(term(_, word(Word), _, _), Own, Rest), figure_cue(Word, remaining)
    ->  Asked = [term(about, cue(latest), key, none)|Rest], Dated = Times
    ;   Asked = Own, Dated = Times
    ).

unasked(term(_, cue(none), _, _)).
unasked(term(_, listed, _, _)).

% A candidate is Fit-Figure. A sum has the fit `sum`.
candidates(Claim, figure(Slot, Value, Topic, _, _), Figures, Question, Candidates) :-
    ( atom(Value) -> true ; dimension(Value, Dimension) ),
    Question = asked(Slot, Dimension, Topic, Claim),
    findall(Fit-Figure, candidate(Question, Figures, Fit, Figure), Direct),
    findall(Candidate, ( total(Question, Direct, Figures, Figure), Candidate = sum-Figure
                       ; Direct == [], over_time(Question, Figures, Figure), Candidate = same-Figure
                       ),
            Combined),
    append(Direct, Combined, Candidates).

borne_out(Case, Claimed) -->
    { Case = case(Claim, _, _, Figures, _),
      candidates(Claim, Claimed, Figures, Question, Candidates), member(Fit-Figure, Candidates),
      arg(2, Claimed, Wanted),
      (   only_a_part(Case, Question, Wanted, Fit-Figure, Candidates)
      ->  at_least(Question, Figure, Value)
      ;   arg(2, Figure, Value)
      )
    },
    on_trust(Fit, Figure, Claim),
    (   { atom(Value) } -> { Value == Wanted }
    ;   { quantity_follows(Value, Wanted),
          \+ ( Wanted = quantity(_, _, part, _), Value = quantity(_, _, whole, _) ) },
        [quantity_follows(Value, Wanted)]
    ),
    !.

only_a_part(Case, Question, Wanted, Fit-Figure, Candidates) :-
    Case = case(Claim, Items, _, Figures, Views), Question = asked(_, Dimension, _, _),
    (   partial(Fit), \+ ( Fit == widened, one_occasion(Question, Figure) )
    ;   ( Fit == sum ; memberchk(total, Items) ), left_open(Claim, Views, Figures, Figure)
    ;   Fit \== sum, ( \+ in_full(Fit) ; memberchk(total, Items) ), memberchk(sum-_, Candidates)
    ;   ( memberchk(capped, Items) ; \+ atom(Wanted), quantity_capped(Wanted) ),
        memberchk(Dimension, [count, share, money(_)]), \+ the_whole(Fit, Case, Question, Figure)
    ),
    !.

% The price of one mill in March is its price that year.
one_occasion(asked(level, _, _, Claim), figure(_, Value, topic(_, [Time]), _, _)) :-
    (   dimension(Value, money(_)) -> incident(Claim)
    ;   head(Time, time(within, interval(_, _, _, day))),
        Value = quantity(amount(plain, Number, _), count, whole, _), few_people(Few), Number =< Few,
        part(Claim, _, People), part(People, quantity, _), field_of(People, person)
    ).

% The whole is at least its part, where the figure counts things or adds them up.
at_least(asked(level, Dimension, _, _), Figure, Bounded) :-
    Figure = figure(_, Value, topic(Terms, _), [Statement|_], _),
    \+ memberchk(Dimension, [share, percentage_points]),
    \+ memberchk(term(_, cue(average), _, _), Terms),
    \+ ( member(term(_, amount(Share), key, _), Terms), dimension(Share, share) ),
    (   counted_noun(Figure, _) -> true
    ;   memberchk(Dimension, [money(_), count])
    ->  word_of(Statement, Verb), \+ net_result(Statement),
        \+ figure_verb(Verb), \+ figure_attribute(Verb, price)
    ;   Dimension == length, word_of(Statement, Verb), verb_field(Verb, motion) -> true
    ;   \+ memberchk(term(_, _, narrow, _), Terms)
    ),
    rebounded(at_least, Value, Bounded).

%!  about_known_things(+Claim) is semidet.
%   Claim cannot be true of some other thing than the text's.
about_known_things(Claim) :-
    once(( node_in(Claim, Node), \+ statement(Node),
           (   part(Node, quantity, n(_, amount(Quantity), _, _, _))
           ->  dimension(Quantity, share), marked(Node, partitive)
           ;   global(Node) ; measured(Node) ; marked(Node, det(every)) ; marked(Node, partitive)
           ) )),
    \+ ( part(Claim, Role, Thing), memberchk(Role, [subject, object]), any_such(Thing),
         ( Role == subject ; \+ part(Claim, subject, n(_, kind(_), [det(number)|_], _, _)) ) ),
    \+ ( node_in(Claim, Again), word_of(Again, Word), repetition_word(Word), unmodified(Again),
         \+ rate_adjective(Word, _) ).

any_such(Thing) :-
    head(Thing, kind(Noun)),
    determiner_of(Thing, Determiner), memberchk(Determiner, [a, some, several, many]),
    \+ marked(Thing, bare), \+ marked(Thing, fixed), \+ ( Determiner == a, marked(Thing, plural) ),
    \+ measured(Thing), \+ figure_cue(Noun, _), \+ change_direction(Noun, _),
    \+ ( node_in(Thing, Node), head(Node, amount(_)) ).

ruled_out(Case, Claimed) -->
    { Case = case(Claim, _, _, Figures, Views), Claimed = figure(Slot, Wanted, _, _, _),
      candidates(Claim, Claimed, Figures, Question, Candidates),
      forall(member(_-figure(_, Each, _, _, _), Candidates), differ(Each, Wanted)),
      \+ told_otherwise(Question, Wanted, Figures),
      (   member(Fit-Figure, Candidates), ( Fit == sum ; kept_up_to_date(Figure) ) -> true
      ;   \+ two_values(Candidates), member(Fit-Figure, Candidates)
      ),
      speaks_of_the_same(Claim, Figure), still_holds(Figure, Claim, Wanted, Figures),
      arg(2, Figure, Own),
      (   the_whole(Fit, Case, Question, Figure),
          \+ ( Slot == level, left_open(Claim, Views, Figures, Figure), \+ larger(Own, Wanted) )
      ->  Value = Own
      ;   \+ atom(Wanted), ( quantity_capped(Wanted) ; Fit == sum ),
          at_least(Question, Figure, Value)
      ),
      differ(Value, Wanted)
    },
    on_trust(assumed, Figure, Claim),
    ( { atom(Value) } -> [opposites(Value, Wanted)] ; [quantities_clash(Value, Wanted)] ).

%!  opposites(+One, +Other) is semidet.
%   The two directions, or the two balances, exclude each other.
tacte_proof:phrasing(opposites(One, Other), Parts) :-
    (   balance_word(One, _) -> Parts = ["a ", One, " is no ", Other]
    ;   went(One, Own, _), went(Other, _, Claimed), Parts = ["what ", Own, " did not ", Claimed]
    ).
opposites(One, Other) :-
    ( balance_word(One, _) -> rival_word(One, Other) ; One \== Other ).

went(up, "rose", "rise").
went(down, "fell", "fall").
went(flat, "stayed level", "stay level").

differ(Value, Wanted) :-
    ( atom(Value) -> opposites(Value, Wanted) ; quantities_clash(Value, Wanted) ).

kept_up_to_date(figure(_, _, _, _, Working)) :-
    member(Last, [no_other_change(_), no_other_charge(_)]), memberchk(assume(Last), Working),
    !.

% Two figures for one topic are those of two parts or occasions.
two_values(Candidates) :-
    findall(Value, ( member(Fit-Figure, Candidates), \+ has_cue(Figure, earlier),
                     Figure = figure(_, Value, topic(_, Times), _, _),
                     once(( \+ partial(Fit) ; member(n(sequel(_), _, _, _, _), Times) )) ),
            Values),
    append(_, [One|Later], Values), member(Other, Later), differ(One, Other),
    !.

speaks_of_the_same(Claim, figure(_, _, topic(Terms, _), _, Working)) :-
    (   about_known_things(Claim) -> true
    ;   ( memberchk(term(_, _, _, whole), Terms) ; memberchk(assume(out_of(_, _)), Working) ),
        \+ ( part(Claim, _, Thing), head(Thing, kind(_)), \+ part(Thing, quantity, _) )
    ).

% The text may go on to tell of a change, and today's figure is not that of the past.
still_holds(Figure, _, _, _) :-
    kept_up_to_date(Figure),
    !.
still_holds(figure(_, Own, _, Facts, _), Claim, Wanted, Figures) :-
    \+ ( Own == down, member(Added, Figures), has_cue(Added, addition) ),
    \+ ( Facts = [Statement|_], marked(Statement, tense(present)), marked(Claim, tense(past)),
         \+ ( word_of(Statement, Verb), unchanging_verb(Verb) ) ),
    \+ ( member(Fact, Facts), marked(Fact, overtaken),
         (   atom(Own), Facts = [_] ; \+ marked(Claim, tense(past))
         ;   member(figure(_, Other, _, _, _), Figures), \+ atom(Other),
             dimension(Other, Dimension), dimension(Own, Dimension), \+ differ(Other, Wanted)
         ) ).

% A toll that rose to the claimed figure, or points that are called per cent.
told_otherwise(asked(Slot, _, topic(Asked, _), _), Wanted, Figures) :-
    member(Figure, Figures), Figure = figure(Slot, Value, topic(Terms, _), _, _), \+ atom(Value),
    (   Value = quantity(Amount, percentage_point, Scope, Span)
    ->  \+ differ(quantity(Amount, percent, Scope, Span), Wanted), once(dimension(Wanted, share))
    ;   member(term(_, word(Word), _, _), Terms), figure_attribute(Word, toll),
        \+ memberchk(term(verb, word(Word), _, _), Terms),
        member(term(_, word(Other), _, _), Asked), figure_attribute(Other, toll),
        \+ differ(Value, Wanted)
    ),
    !.

% What the premise has besides may make it one count among several.
the_whole(Fit, Case, asked(Slot, Dimension, _, Claim), Figure) :-
    Case = case(_, _, Claimed, Figures, _), arg(4, Figure, [Statement|_]),
    (   in_full(Fit) -> true
    ;   partial(Fit) -> fail
    ;   ( Slot == margin ; kept_up_to_date(Figure) ) -> true
    ;   Fit == loose, arg(5, Figure, Working),
        ( memberchk(assume(at_that_rate(_, _)), Working)
        ; memberchk(worked(quotient, _, _), Working) )
    ->  true
    ;   Slot == balance -> ( Fit == loose ; incident(Claim) )
    ;   memberchk(figure(way, _, _, _, _), Claimed)
    ->  ( Fit == loose ; Slot \== way ; shares_a_figure(Claimed, Statement, Figures) )
    ;   incident(Claim) -> true
    ;   Fit == loose
    ->  ( \+ memberchk(Dimension, [count, share, money(_)]) ; named_sum(Statement) ),
        \+ ( memberchk(Dimension, [length, time]), part(Statement, subject, Who),
             field_of(Who, person), \+ head(Statement, event(be)) )
    ;   memberchk(Dimension, [length, area]), word_of(Statement, Verb), figure_verb(Verb)
    ),
    !.

shares_a_figure(Claimed, Statement, Figures) :-
    member(figure(Slot, Value, _, _, _), Claimed), \+ atom(Value),
    member(figure(Other, Told, _, [Statement], _), Figures), \+ atom(Told),
    functor(Slot, Name, _), functor(Other, Name, _), quantity_follows(Told, Value).

% "A deposit of $500"
named_sum(Statement) :-
    part(Statement, object, Sum), \+ marked(Sum, plural), word_of(Sum, Noun), single_payment(Noun),
    \+ ( node_in(Statement, Node), part(Node, prep(for), _) ).

% One mishap or one thing bought has one figure.
incident(Claim) :-                                      % so has one offence
    word_of(Claim, Verb), penalty_verb(Verb), part(Claim, prep(for), Offence), global(Offence),
    !.
incident(Claim) :-
    word_of(Claim, Verb),
    part(Claim, Label, Thing), global(Thing), head(Thing, kind(_)), \+ measure(Thing),
    (   harm_verb(Verb, Role), \+ marked(Thing, plural), Label \== Role,
        \+ ( field_of(Thing, Field), memberchk(Field, [person, organization, location]) )
    ;   paying_verb(Verb, _), memberchk(Label, [object, prep(for)])
    ;   figure_attribute(Verb, price), Label == subject
    ),
    !.

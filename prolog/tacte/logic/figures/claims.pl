:- module(tacte_figure_claims, [figure_verdict//5, on_trust//3, about_known_things/1, rival_verdict//3,
                                opposite_ways/2]).

/** <module> Whether the figures of a text bear a claim out, or rule it out

A claim follows when each of its figures does. It is ruled out when one clashes with the text's
figure for the whole of the same topic, and no other reading of the text has room for it.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module(derived).
:- use_module(lookup).
:- use_module(stated).
:- use_module(topics).

%!  figure_verdict(+Label, +Claim, +Items, +Figures, +Views)// is semidet.
%   The Figures of a text give Claim this Label. The working cites each statement as cites(Statement).
figure_verdict(Label, Claim, Items, Figures, Views) -->
    { stated_figures(Claim, Items, Written), Written \== [], maplist(as_claimed, Written, Claimed),
      Text = text(Figures, Views) },
    (   { Label == entailment }
    ->  (   { memberchk(way(_), Items) ; memberchk(value(prep(from), _, _), Items) }
        ->  foldl(borne_out(Claim-Items, Text), Claimed)
        ;   { Claimed = [figure(_, _, topic(Terms, _), _, _)|_], memberchk(term(_, listed, _, _),
                                                                           Terms) }
        ->  foldl(borne_out(Claim-Items, Text), Claimed)
        ;   { member(Figure, Claimed) }, borne_out(Claim-Items, Text, Figure)
        )
    ;   { member(Figure, Claimed) },
        ruled_out(Claim, Claimed, Text, Figure)
    ),
    !.

% What a change supplies by itself is not asked for.
as_claimed(figure(Slot, Value, topic(Terms, Times), Facts, Working),
           figure(Slot, Value, topic(Asked, Dated), Facts, Working)) :-
    exclude(unasked, Terms, Own),
    (   select(Now, Times, Dated), head(Now, time(_, reference(present)))
    ->  Asked = [term(about, cue(latest), key, none)|Own]
    ;   Asked = Own, Dated = Times
    ).

unasked(term(_, cue(none), _, _)).
unasked(term(_, listed, _, _)).

question(Claim, figure(Slot, Value, Topic, _, _), asked(Slot, Dimension, Topic, Claim)) :-
    (   atom(Value) -> true ; dimension(Value, Dimension) ).

borne_out(Claim-Items, text(Figures, Views), Claimed) -->
    { question(Claim, Claimed, Question), candidates(Question, Figures, Views, Candidates),
      member(Fit-Figure, Candidates),
      arg(2, Figure, Own), arg(2, Claimed, Wanted),
      (   (   Fit == part
          ;   ( Fit == sum ; memberchk(total, Items) ), left_open(Views, Figures, Figure)
          ;   Fit \== sum, ( Fit \== same ; memberchk(total, Items) ), memberchk(sum-_, Candidates)
          )
      ->  at_least(Question, Figure, Value)
      ;   Value = Own
      )
    },
    on_trust(Fit, Figure, Claim),
    (   { atom(Value) } -> { Value == Wanted }
    ;   { quantity_follows(Value, Wanted), \+ ( Wanted = quantity(_, _, part, _),
                                                Value = quantity(_, _, whole, _) ) },
        [quantity_follows(Value, Wanted)]
    ),
    !.

% The whole is at least its part, where the figure counts things or adds them up.
at_least(asked(level, Dimension, _, _), Figure, Bounded) :-
    Figure = figure(_, Value, topic(Terms, _), [Statement|_], _),
    \+ memberchk(Dimension, [share, percentage_points]),
    (   counted_noun(Figure, _) -> true
    ;   memberchk(Dimension, [money(_), count])
    ->  word_of(Statement, Verb), \+ net_result(Statement),
        \+ figure_verb(Verb), \+ figure_attribute(Verb, price)
    ;   \+ memberchk(term(_, _, narrow, _), Terms)
    ),
    rebounded(at_least, Value, Bounded).

%!  on_trust(+Fit, +Figure, +Claim)// is det.
%   The working of Figure, and what is assumed in taking it for the figure that Claim speaks of.
on_trust(Fit, figure(_, _, _, Facts, Working), Claim) -->
    foldl([Fact, [cites(Fact)|Rest], Rest]>>true, Facts),
    Working,
    (   { memberchk(Fit, [same, sum, stock]) } -> []
    ;   { Facts = [Statement|_] }, [assume(same_figure(Statement, Claim))]
    ).

tacte_proof:phrasing(same_figure(Statement, _),
                     [node(Statement), " gives the figure that the hypothesis speaks of"]).

%!  about_known_things(+Claim) is semidet.
%   Claim cannot be true of some other thing than the text's.
about_known_things(Claim) :-
    once(( node_in(Claim, Node), \+ part(Node, quantity, _), \+ statement(Node),
           ( global(Node) ; measure(Node) ; marked(Node, det(every)) ; marked(Node, partitive) ) )),
    \+ ( part(Claim, Role, Thing), memberchk(Role, [subject, object]), head(Thing, kind(Noun)),
         determiner_of(Thing, Determiner), memberchk(Determiner, [a, some, several, many]),
         \+ marked(Thing, bare), \+ ( Determiner == a, marked(Thing, plural) ),
         \+ measure(Thing), \+ figure_attribute(Noun, _), \+ figure_cue(Noun, _),
         \+ rival_word(Noun, _),
         \+ change_direction(Noun, _), \+ ( node_in(Thing, Node), head(Node, amount(_)) ),
         ( Role == subject ; \+ part(Claim, subject, n(_, kind(_), [det(number)|_], _, _)) ) ),
    \+ ( node_in(Claim, Node), word_of(Node, Word), repetition_word(Word), \+ part(Node, _, _) ).

ruled_out(Claim, All, text(Figures, Views), Claimed) -->
    { question(Claim, Claimed, Question), candidates(Question, Figures, Views, Candidates),
      Claimed = figure(Slot, Wanted, _, _, _),
      \+ ( member(_-figure(_, Own, _, _, _), Candidates), \+ differ(Own, Wanted) ),
      \+ told_otherwise(Question, Wanted, Figures),
      (   member(Fit-Figure, Candidates), memberchk(Fit, [sum, stock]) -> true
      ;   \+ two_values(Candidates), member(Fit-Figure, Candidates)
      ),
      Figure = figure(_, Own, topic(Terms, _), Facts, _),
      (   about_known_things(Claim) -> true
      ;   memberchk(term(_, _, _, whole), Terms), \+ ( part(Claim, _, Thing), head(Thing, kind(_)),
                                                       \+ part(Thing, quantity, _) )
      ),
      \+ ( member(Fact, Facts), marked(Fact, overtaken), may_have_moved(Claim, Figure, Wanted,
                                                                        Figures) ),
      \+ ( Facts = [Statement|_], marked(Statement, tense(present)), marked(Claim, tense(past)) ),
      (   the_whole(Fit, Question, Figure, All, Figures),
          \+ ( Slot == level, left_open(Views, Figures, Figure), \+ larger(Own, Wanted) )
      ->  Value = Own
      ;   ( quantity_capped(Wanted) ; Fit == sum ), at_least(Question, Figure, Value)
      ),
      differ(Value, Wanted)
    },
    on_trust(assumed, Figure, Claim),
    (   { atom(Value) } -> [opposite_ways(Value, Wanted)] ; [quantities_clash(Value, Wanted)] ).

%!  opposite_ways(+Way, +Other) is semidet.
tacte_proof:phrasing(opposite_ways(Way, Other), ["what went ", Way, " did not go ", Other]).
opposite_ways(Way, Other) :- Way \== Other.

differ(Value, Wanted) :-
    (   atom(Value) -> Value \== Wanted ; quantities_clash(Value, Wanted) ).

% Two figures for one topic are those of two parts or occasions.
two_values(Candidates) :-
    findall(Value, ( member(Fit-Figure, Candidates), Fit \== part, \+ has_cue(Figure, earlier),
                     arg(2, Figure, Value) ),
            Values),
    append(_, [One|Later], Values), member(Other, Later), differ(One, Other),
    !.

% The text goes on to tell of a change, which may be to this figure.
may_have_moved(Claim, figure(_, Own, _, _, _), Wanted, Figures) :-
    (   atom(Own) ; \+ marked(Claim, tense(past))
    ;   member(figure(_, Other, _, _, _), Figures), \+ atom(Other),
        dimension(Other, Dimension), dimension(Own, Dimension), \+ differ(Other, Wanted)
    ),
    !.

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
the_whole(Fit, asked(Slot, Dimension, _, Claim), figure(_, _, _, [Statement|_], _), Claimed, Figures) :-
    (   memberchk(Fit, [same, sum, stock]) -> true
    ;   Fit == part -> fail
    ;   Slot == margin -> true
    ;   memberchk(figure(way, _, _, _, _), Claimed)
    ->  (   ( Fit == assumed ; Slot \== way ) -> true
        ;   member(figure(Own, Value, _, _, _), Claimed), \+ atom(Value),     % it shares a figure
            member(figure(Other, Told, _, [Statement], _), Figures), functor(Own, Name, _),
            functor(Other, Name, _),
            \+ atom(Told), quantity_follows(Told, Value)
        )
    ;   incident(Claim) -> true
    ;   Fit == assumed
    ->  \+ memberchk(Dimension, [count, share, money(_)]),
        \+ ( memberchk(Dimension, [length, time]), part(Statement, subject, Who),
             field_of(Who, person) )
    ;   memberchk(Dimension, [length, area]), word_of(Statement, Verb), figure_verb(Verb)
    ),
    !.

% One mishap, one dose or one thing bought has one figure.
incident(Claim) :-
    word_of(Claim, Verb),
    part(Claim, Label, Thing), global(Thing), head(Thing, kind(_)), \+ measure(Thing),
    (   harm_verb(Verb, Role), \+ marked(Thing, plural), Label \== Role, \+ field_of(Thing, person),
        \+ field_of(Thing, organization),
        \+ field_of(Thing, location)
    ;   paying_verb(Verb, _), memberchk(Label, [object, prep(for)])
    ;   figure_attribute(Verb, price), Label == subject
    ),
    !.

%!  rival_verdict(+Claim, +Items, +Views)// is semidet.
%   The text says what Claim does but for one word, whose rival it has: "loss" for "profit".
rival_verdict(Claim, Items, Views) -->
    { \+ memberchk(than(_, _), Items), \+ memberchk(way(_), Items),
      topic_items(Items, topic(Terms, Times)),
      select(term(Role, word(Word), Weight, Ref), Terms, Others), Role \== verb,
      Role \== within(subject), \+ ( Role = within(_), marked(Claim, passive) ),
      rival_word(Word, Rival),
      about_known_things_but(Ref, Claim),
      \+ ( member(_-Said, Views), member(term(Place, word(Same), Matters, _), Said),
           ( Matters \== free ; Place = within(_) ),
           ( Same == Word ; figure_synonym(Same, Word) ) ),
      member(Statement-Own, Views), \+ marked(Statement, overtaken),
      \+ marked(Statement, tense(future)),
      ( Role = within(_) -> true ; tense_allows(Statement, Claim) ),
      \+ memberchk(way(_), Own), \+ memberchk(denied, Own),
      topic_items(Own, Told),
      (   Topic-Asked = Told-Others
      ;   Role = within(_), selectchk(term(verb, word(Verb), _, _), Others, Asked), figure_verb(Verb),
          as_it_is_found(Told, Topic)
      ),
      phrase(fit(any, Topic, topic([term(Role, word(Rival), Weight, Ref)|Asked], Times), Fit), Links),
      memberchk(Fit, [same, assumed])
    },
    [cites(Statement)], Links, [rival_word(Word, Rival), assume(same_event(Statement, Claim))].

% "The scan showed a tumour in the left kidney" says where it is.
as_it_is_found(topic(Terms, Times), topic(Found, Times)) :-
    selectchk(term(verb, word(Verb), _, _), Terms, Others), showing_verb(Verb),
    exclude([term(Role, _, _, _)]>>bare_role(Role, subject), Others, Found).

about_known_things_but(Ref, Claim) :-
    replace_nodes({Ref}/[Node, Known]>>( ref(Node, Ref), with_mark(bare, Node, Known) ), Claim, Plain),
    about_known_things(Plain).

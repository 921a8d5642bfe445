:- module(tacte_figure_lookup, [candidates/4, candidate/4, tense_allows/2, left_open/3]).

/** <module> The values that a text has for one topic

A question is asked(Slot, Dimension, Topic, Claim). A candidate is Fit-Figure, and the working of
the figure shows how its topic fits.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/place/readings').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module('../times').
:- use_module(derived).
:- use_module(cues).
:- use_module(items).
:- use_module(stated).
:- use_module(topics).

%!  candidates(+Question, +Figures, +Views, -Candidates) is det.
%   The Figures that answer Question, and what several of them come to. A sum has the fit `sum`.
candidates(Question, Figures, Views, Candidates) :-
    findall(Fit-Figure, candidate(Question, Figures, Fit, Figure), Direct),
    findall(Candidate, combined(Question, Direct, Figures, Views, Candidate), Combined),
    append(Direct, Combined, Candidates).

%!  candidate(+Question, +Figures, -Fit, -Figure) is nondet.
%   One of the Figures answers Question. Its Dimension may be left open.
candidate(asked(Slot, Dimension, Topic, Claim), Figures, Fit, figure(Slot, Value, Own, Facts,
                                                                     Working)) :-
    member(Figure, Figures),
    Figure = figure(Slot, Value, Stated, Facts, Steps),
    once(measures(Value, Dimension)),
    Facts = [Statement|_],
    (   has_cue(Figure, latest), \+ marked(Statement, tense(future)), \+ marked(Claim, tense(future))
    ->  true
    ;   tense_allows(Statement, Claim)
    ),
    (   Slot == level -> Kind = Dimension ; Slot == margin -> Kind = margin ; Kind = any ),
    once(( reading(Kind, Statement, Stated, Own), phrase(fit(Kind, Own, Topic, Fit), Links) )),
    append(Steps, Links, Working).

measures(Value, Dimension) :-
    (   atom(Value) -> true
    ;   dimension(Value, Own),
        ( Own = Dimension ; memberchk(Own-Dimension, [celsius-fahrenheit, fahrenheit-celsius]) )
    ).

reading(_, Statement, topic(Terms, Times), topic(All, Times)) :-
    (   marked(Statement, tense(present)), \+ memberchk(term(_, cue(earlier), _, _), Terms)
    ->  All = [term(about, cue(latest), free, none)|Terms]
    ;   All = Terms
    ).
reading(money(_), _, topic(Terms, Times), topic([term(about, scale(price), key, Ref)|Others], Times)) :-
    selectchk(term(verb, word(Verb), _, Ref), Terms, Rest), paying_verb(Verb, _),
    maplist(party_to_a_price, Rest, Others).
reading(any, _, topic(Terms, Times), topic(Others, Times)) :-      % a rate rises whatever its unit
    exclude([term(_, per(Unit), _, _)]>>rate_adjective(_, Unit), Terms, Others), Others \== Terms.
reading(margin, _, topic(Terms, Times), topic(Others, Times)) :-
    maplist(party_to_a_price, Terms, Others).

party_to_a_price(term(Role, Head, Weight, Ref), term(Role, Head, Kept, Ref)) :-
    bare_role(Role, Bare),
    (   ( memberchk(Bare, [subject, prep(to), prep(from)]) ; Role = counted(prep(_)) ) -> Kept = free
    ;   Kept = Weight
    ).

%!  tense_allows(+Statement, +Claim) is semidet.
%   A past figure is not today's, and a future one is neither.
tense_allows(Statement, Claim) :-
    marked(Statement, tense(Own)), marked(Claim, tense(Wanted)),
    (   Own == Wanted -> true
    ;   word_of(Claim, Verb), unchanging_verb(Verb), Own-Wanted == past-present -> true
    ;   Own \== future, Wanted \== future,
        \+ ( memberchk(Wanted, [present, ongoing(present)]), memberchk(Own, [past, ongoing(past)]) ),
        \+ ( Own = ongoing(_), Wanted \= ongoing(_), part(Statement, object, _) )
    ).

combined(Question, Direct, Figures, _, sum-Figure) :-
    Question = asked(level, Dimension, Topic, Claim),
    additive(Dimension),
    (   each_member(Claim, Claims)
    ->  (   statement_items(Claim, Items), memberchk(total, Items) -> true
        ;   memberchk(Dimension, [count, money(_)]), word_of(Claim, Verb), \+ stands_for_a_stock(Verb,
                                                                                 [])
        ),
        maplist(member_figure(Dimension, Figures), Claims, Parts)
    ;   findall(Part, ( member(_-Part, Direct), Part = figure(_, _, _, [_], _), summable(Part) ),
                Listed),
        findall(Part, ( member(_-Base, Direct), addition(Question, Base, Figures, Part) ), Added),
        append(Listed, Added, All), sort([2, 4], @<, All, Parts),
        \+ ( member(same-_, Direct), Added == [] ),
        forall(( append(_, [One|Later], Parts), member(Other, Later) ), apart(One, Other, Topic))
    ),
    Parts = [_, _|_], is_set(Parts),
    worked_figure(sum, Parts, level, Topic, figure(Slot, Value, _, Facts, Steps)),
    append(Steps, [assume(all_the_parts(Value))], Working),
    Figure = figure(Slot, Value, Topic, Facts, Working).
combined(asked(Slot, Dimension, topic(Terms, Times), Claim), [], Figures, _, same-Figure) :-
    Slot \== level, Slot \== margin,
    with_mark(tense(none), Claim, Timeless),
    findall(Level, ( candidate(asked(level, _, topic(Terms, []), Timeless), Figures, Fit, Level),
                     Fit \== part, Level = figure(_, _, topic(_, [_]), _, _) ),
            Found),
    sort(2, @<, Found, Levels), permutation(Levels, [Old, New]),
    arg(3, Old, topic(_, [Then])), arg(3, New, topic(_, [Now])),
    head(Then, time(within, From)), head(Now, time(within, To)), successive(From, To),
    spans_the_change(Times, Then, Now),
    between_two(Old, New, topic(Terms, Times), Figure),
    Figure = figure(Slot, Value, _, _, _), once(measures(Value, Dimension)).
combined(asked(level, Dimension, Topic, Claim), _, Figures, _, stock-Figure) :-
    additive(Dimension), stock_question(Claim, Topic, Plain),
    findall(Base, opening_stock(Dimension, Plain, Claim, Figures, Base), Bases),
    sort(2, @<, Bases, [Base]),
    findall(Way-Flow, flow(Base, Figures, Way, Flow), Found), sort([2, 2], @<, Found, Flows),
    Flows \== [],
    foldl(flowed(Topic), Flows, Base, figure(Slot, Value, _, Facts, Steps)),
    append(Steps, [assume(no_other_change(Value))], Working),
    Figure = figure(Slot, Value, Topic, Facts, Working).

tacte_proof:phrasing(all_the_parts(Sum), ["the parts of ", Sum,
                                          " do not overlap, and there are no others"]).
tacte_proof:phrasing(no_other_change(Value), ["nothing else changed the figure on its way to ", Value]).

additive(Dimension) :- \+ memberchk(Dimension, [speed, celsius, fahrenheit, percentage_points]).

% "Acme and Bolt hired 100 people between them"
each_member(Claim, Claims) :-
    (   once(( node_in(Claim, Group), head(Group, group(and)) ))
    ->  findall(Each, ( part(Group, member, Member), replace_nodes(swapped(Group, Member), Claim,
                                                                   Each) ), Claims)
    ;   parts(Claim, Parts), partition([time-_]>>true, Parts, [One, Other], Rest),
        One = time-Time, marked(Time, joint)
    ->  findall(Each, ( member(Own, [One, Other]), with_parts(Claim, [Own|Rest], Each) ), Claims)
    ).

member_figure(Dimension, Figures, Claim, Figure) :-
    statement_items(Claim, Items), stated_figures(Claim, Items, Own),
    member(figure(level, Value, Topic, _, _), Own), dimension(Value, Dimension),
    findall(Found, ( candidate(asked(level, Dimension, Topic, Claim), Figures, Fit, Found),
                     Fit \== part ),
            All),
    sort(2, @<, All, [Figure]),
    !.

summable(Figure) :-
    \+ has_cue(Figure, earlier),
    Figure = figure(_, quantity(_, _, _, Span), _, [Statement], _), Span \== worked,
    \+ ( part(Statement, prep(to), Level), head(Level, amount(_)) ).

% "Later it hired 8 more" need not repeat what the first count said.
addition(asked(Slot, Dimension, Topic, Claim), figure(_, _, topic(Known, _), _, _), Figures, Figure) :-
    member(Added, Figures), Added = figure(Slot, Value, Stated, Facts, Working),
    ( has_cue(Added, addition) -> true ; Value = quantity(amount(_, Number, _), _, part, _),
      Number > 1 ),
    without_cue(addition, Stated, topic(Own, Times)),
    exclude(takes_up, Own, Terms),
    findall(term(Role, Head, free, Ref),
            ( member(term(Role, Head, _, Ref), Known), Role \= counted(_),
              \+ ( bare_role(Role, Bare), member(term(Bare, _, _, _), Terms) ) ),
            Borrowed),
    append([[term(about, cue(addition), free, none)], Terms, Borrowed], All),
    candidate(asked(Slot, Dimension, Topic, Claim), [figure(Slot, Value, topic(All, Times), Facts,
                                                            Working)],
              _, Figure).

takes_up(term(_, Head, _, _)) :- ( Head = pronoun(_) ; Head = word(Verb), figure_cue(Verb, addition) ),
    !.

% Two parts are listed side by side, or one is added, or they differ in their time, place or kind.
apart(One, Other, topic(Asked, _)) :-
    One = figure(_, _, topic(Terms, Times), _, _), Other = figure(_, _, topic(Others, OtherTimes), _,
                                                                  _),
    \+ ( ( member(Term, Terms) ; member(Term, Others) ), Term = term(object, _, _, _),
         \+ covered(Term, Asked, _) ),
    (   has_cue(One, addition) ; has_cue(Other, addition)
    ;   memberchk(term(_, listed, _, _), Terms), arg(4, One, Facts), arg(4, Other, Facts)
    ;   Times = [Time], OtherTimes = [Later], head(Time, time(within, _)),
        times_clash(n(one, event(occur), [], [time-Time], []), n(other, event(occur), [], [time-Later],
                                                                 [])),
        \+ ( arg(4, One, [Statement]), word_of(Statement, Verb), stands_for_a_stock(Verb, Terms) )
    ;   own_term(Terms, Others, Own), own_term(Others, Terms, Theirs), exclusive(Own, Theirs)
    ),
    !.

stands_for_a_stock(Verb, Terms) :-
    ( containing_verb(Verb) ; figure_attribute(Verb, _) ; Verb == be ; Verb == own ),
    \+ ( member(term(_, word(Noun), _, _), Terms), figure_attribute(Noun, revenue) ).

own_term(Terms, Others, Term) :-
    member(Term, Terms), Term = term(_, _, Weight, _), Weight \== free, \+ covered(Term, Others, _).

exclusive(term(Role, Head, _, _), term(OtherRole, Other, _, _)) :-
    bare_role(Role, Bare), bare_role(OtherRole, Bare),
    (   Head = name(Name), Other = name(Another)
    ->  \+ lies_within(Name, Another), \+ lies_within(Another, Name)
    ;   Head = rank(_) -> Other = rank(_)
    ;   Head = word(Word), Other = word(Another), Role == OtherRole, Role \== verb,
        \+ word_entails(noun, Word, Another), \+ word_entails(noun, Another, Word),
        Word \== person, Another \== person
    ).

%!  left_open(+Views, +Figures, +Figure) is semidet.
%   The text speaks of more of the kind than Figure counts.
left_open(Views, Figures, figure(_, Value, _, Facts, Working)) :-
    (   member(Other, Figures), Other = figure(level, Added, _, _, _), Added \== Value,
        ( has_cue(Other, addition) ; Added = quantity(_, _, part, _) ),
        dimension(Added, Dimension), dimension(Value, Dimension),
        \+ memberchk(gives_figure(_, Added), Working)
    ;   member(Statement-Items, Views), member(term(_, Head, _, Ref), Items),
        ( Head = determiner(Word) ; Head = word(Word) ; Head = cue(addition), Word = other
        ; Head = degree(comparative, up-Word), \+ memberchk(than(_, _), Items) ),
        figure_cue(Word, open), \+ memberchk(value(_, _, Ref), Items),
        (   memberchk(Statement, Facts) -> memberchk(term(listed, _, _, Ref), Items)
        ;   member(Fact, Facts), word_of(Fact, Verb), word_of(Statement, Verb)
        ;   memberchk(worked(sum, _, _), Working)
        )
    ;   member(Statement-_, Views), node_in(Statement, Node), word_of(Node, Word),
        figure_cue(Word, unfinished)
    ;   member(Statement, Facts), node_in(Statement, Group), head(Group, group(and)),
        part(Group, member, Counted), part(Counted, quantity, n(_, amount(Listed), _, _, _)),
        memberchk(gives_figure(_, Listed), Working),
        part(Group, member, Uncounted), \+ part(Uncounted, quantity, _), \+ head(Uncounted, amount(_))
    ),
    !.

successive(interval(Frame, _, End, Unit), interval(Frame, Start, _, Unit)) :- End =< Start.

% "In 2022" is the change from the year before, and "from 2019 to 2022" that between the two.
spans_the_change(Times, Then, Now) :-
    (   Times == []
    ->  true
    ;   phrase(fit(any, topic([], [Now]), topic([], Times), Fit), _),
        (   Fit == same
        ->  head(Then, time(_, interval(_, _, End, _))), head(Now, time(_, interval(_, End, _, _)))
        ;   phrase(fit(any, topic([], [Then]), topic([], Times), _), _)
        )
    ).

% "Now employs", "has 380 left", "380 remain"
stock_question(Claim, topic(Terms, Times), topic(Plain, [])) :-
    forall(member(Time, Times), head(Time, time(_, reference(present)))),
    partition(of_what_remains, Terms, Cues, Plain),
    ( Cues \== [] ; marked(Claim, tense(present)) ),
    !.

of_what_remains(term(_, Head, _, _)) :-
    ( Head = cue(Cue) ; Head = word(Word), figure_cue(Word, Cue) ),
    memberchk(Cue, [latest, rest]),
    !.

opening_stock(Dimension, topic(Terms, _), Claim, Figures, Base) :-
    with_mark(tense(none), Claim, Timeless),
    member(figure(level, Value, Stated, [Statement], Working), Figures),
    marked(Statement, tense(past)), word_of(Statement, Verb),
    once(( stands_for_a_stock(Verb, []) ; figure_attribute(Verb, capacity) )),
    without_cue(earlier, Stated, Topic),
    (   memberchk(term(verb, _, _, _), Terms) -> Asked = Terms
    ;   Asked = [term(verb, word(Verb), key, none)|Terms]
    ),
    candidate(asked(level, Dimension, topic(Asked, []), Timeless),
              [figure(level, Value, Topic, [Statement], Working)], Fit, Base),
    Fit \== part.

flow(Base, Figures, Way, Flow) :-
    Base = figure(_, Stock, topic(Known, _), [Opening], _),
    member(Flow, Figures), Flow = figure(level, Value, topic(Terms, _), [Statement], [_]),
    Statement \== Opening, \+ marked(Statement, tense(future)),
    word_of(Statement, Verb), stock_change(Verb, Way),
    \+ \+ ( dimension(Stock, Dimension), dimension(Value, Dimension) ),
    forall(( member(Term, Terms), Term = term(subject, _, key, _), \+ takes_up(Term) ),
           covered(Term, Known, _)),
    (   counted_noun(Flow, Noun)
    ->  counted_noun(Base, Own),
        ( Own == Noun -> true ; noun_class(Own, person), noun_class(Noun, person) )
    ;   true
    ).

flowed(Topic, Way-Flow, Earlier, Later) :-
    (   Way == up -> Operation = sum ; Operation = difference ),
    worked_figure(Operation, [Earlier, Flow], level, Topic, Later).

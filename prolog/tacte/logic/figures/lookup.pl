:- module(tacte_figure_lookup, [candidate/4, over_time/3, tense_allows/2, on_trust//3]).

/** <module> The figures that a text has for one topic

A question is asked(Slot, Dimension, Topic, Claim).
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/time/conventions', [part_of_day_hours/4]).
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module(changes).
:- use_module(cues).
:- use_module(stated).
:- use_module(terms).
:- use_module(topics).

%!  candidate(+Question, +Figures, -Fit, -Figure) is nondet.
%   One of the Figures answers Question, whose Dimension may be left open. The working of Figure
%   shows how its topic fits.
candidate(asked(Slot, Dimension, Topic, Claim), Figures, Fit,
          figure(Slot, Value, Own, Facts, All)) :-
    member(Figure, Figures),
    Figure = figure(Slot, Value, Stated, Facts, Steps),
    measures(Value, Dimension),
    Facts = [Statement|_],
    \+ ( marked(Statement, ordered), \+ head(Claim, event(be)) ),
    \+ ( Facts = [_], marked(Statement, overtaken), marked(Statement, tense(past)),
         marked(Claim, tense(present)), has_cue(Figure, latest) ),
    (   has_cue(Figure, latest), \+ marked(Statement, tense(future)),
        \+ marked(Claim, tense(future))
    ->  true
    ;   tense_allows(Statement, Claim)
    ),
    ( Slot == level -> Kind = Dimension ; Slot == margin -> Kind = margin ; Kind = any ),
    once(( reading(Kind, Statement, Stated, Own), phrase(fit(Kind, Own, Topic, Fit), Links) )),
    append(Steps, Links, All).

measures(Value, Dimension) :-
    (   atom(Value) -> true
    ;   dimension(Value, Own),
        ( Own = Dimension ; memberchk(Own-Dimension, [celsius-fahrenheit, fahrenheit-celsius]) )
    ->  true
    ).

% reading(+Kind, +Statement, +Topic, -Other): a figure for Topic is one for Other too.
reading(_, Statement, topic(Terms, Times), topic(All, Times)) :-
    (   marked(Statement, tense(present)), \+ memberchk(term(_, cue(earlier), _, _), Terms)
    ->  All = [term(about, cue(latest), free, none)|Terms]
    ;   All = Terms
    ).
reading(Dimension, _, topic(Terms, Times), topic(Others, Times)) :-  % a level has no start
    Dimension \== any, selectchk(term(Role, since(Start), key, Ref), Terms,
                                 term(Role, since(Start), free, Ref), Others).
reading(Dimension, Statement, topic(Terms, Times), Topic) :-       % "each morning": a morning dose
    select(n(Ref, time(recurs, recurrence(1, day, Hours, 1)), _, _, _), Times, Others),
    Hours = interval(day, Start, _, part_of_day), Hour is Start//3600,
    part_of_day_hours(Name, Hour, _, _),
    reading(Dimension, Statement, topic([term(within(matter, about), word(Name), key, Ref)|Terms],
                                        Others), Topic).
reading(Dimension, Statement, topic(Terms, Times), topic([Scale, Named|Others], Times)) :-
    selectchk(term(verb, word(Verb), _, Ref), Terms, Rest),
    (   paying_verb(Verb, Parties), Attribute = price
    ;   setting_verb(Verb, Attribute), Parties = kept
    ),
    attribute_dimension(Attribute, Dimension),
    Scale = term(about, scale(Attribute), key, Ref), Named = term(verb, word(Verb), free, Ref),
    maplist(party(Parties), Rest, Kept),
    findall(term(about, word(Word), free, Ref), as_ordered(Statement, Attribute, Word), Others,
            Kept).
reading(money(_), _, topic(Terms, Times), topic(Others, Times)) :-  % who buys it pays for it
    memberchk(term(verb, word(Verb), _, _), Terms), paying_verb(Verb, buyer),
    ( spending_verb(Verb) -> Old-New = at(for)-object ; Old-New = object-at(for) ),
    maplist(in_other_role(Old, New), Terms, Others).
reading(count, _, topic(Terms, Times), topic(Others, Times)) :-    % a crash hurts those hurt in it
    memberchk(term(verb, word(Verb), _, _), Terms), harm_verb(Verb, object),
    member(Old-New, [subject-at(in), at(_)-subject]),
    member(term(Old, word(Noun), _, _), Terms), \+ memberchk(term(New, _, _, _), Terms),
    once(( noun_class(Noun, event) ; fills_as(Noun, mishap) )),
    (   maplist(in_other_role(Old, New), Terms, Others)
    ;   New == subject, Means = term(within(of(Noun), Old), word(Weapon), _, Ref), % "a bomb attack"
        select(Means, Terms, term(subject, word(Weapon), soft, Ref), Others),
        noun_field(Weapon, artifact)
    ).
reading(any, _, topic(Terms, Times), topic(Others, Dates)) :-       % a rate rises whatever its unit
    memberchk(term(_, level, _, _), Terms),
    exclude([term(_, per(Unit), _, _)]>>rate_adjective(_, Unit), Terms, Others),
    exclude([n(_, time(recurs, _), _, _, _)]>>true, Times, Dates),
    Others-Dates \== Terms-Times.
reading(any, _, topic(Terms, Times), topic(Others, Times)) :-       % a coat is cut with its price
    memberchk(term(_, level, _, _), Terms), select(term(Role, word(Noun), _, _), Terms, Others),
    memberchk(Role, [subject, object]), figure_attribute(Noun, price),
    member(term(within(matter, Role), word(Thing), _, _), Others), noun_field(Thing, artifact).
reading(any, _, topic(Terms, [Time]), topic(Others, [Span])) :-     % "between 2020 and 2023"
    selectchk(term(_, since(interval(Frame, Start, _, Unit)), _, _), Terms, Others),
    Time = n(Ref, time(within, interval(Frame, _, End, Unit)), _, [], Words),
    Span = n(Ref, time(within, interval(Frame, Start, End, Unit)), [], [], Words).
reading(_, _, topic(Terms, Times), topic(Others, Times)) :-         % of those who sat it, 9 passed
    memberchk(term(verb, word(Verb), _, _), Terms), \+ memberchk(term(object, _, _, _), Terms),
    once(( outcomes(Verbs), memberchk(Verb, Verbs) ; completing_verb(Verb) )),
    maplist(in_other_role(prep(in_clause(relative, object)), object), Terms, Others).
reading(margin, _, topic(Terms, Times), topic(Others, Times)) :-
    maplist(party(none), Terms, Others).
reading(margin, _, topic(Terms, Times), topic(Others, Times)) :-    % what passed was passed
    \+ memberchk(term(object, _, _, _), Terms), memberchk(term(verb, word(Verb), _, _), Terms),
    verb_of_figure(margin, Verb, _), maplist(in_other_role(subject, object), Terms, Others).

as_ordered(Statement, dose, Word) :-
    figure_cue(Word, ordered), word_of(Statement, Verb),
    ( marked(Statement, ordered) -> true ; atom_concat(Verb, d, Word) ).

in_other_role(Old, New, term(Role, Head, Weight, Ref), term(Place, Head, Weight, Ref)) :-
    ( Role == Old -> Place = New ; Role = within(Tie, Old) -> Place = within(Tie, New)
    ; Place = Role ).

% A price is that of what is bought, and not of who deals in it, or where.
party(kept, term(Role, Head, Weight, Ref), term(Place, Head, Kept, Ref)) :-
    ( Role == recipient -> Place-Kept = about-holder ; Place-Kept = Role-Weight ).
party(Subject, term(Role, Head, Weight, Ref), term(Place, Head, Kept, Ref)) :-
    Subject \== kept, bare_role(Role, Bare),
    (   memberchk(Subject-Bare, [buyer-subject, seller-prep(to)])           % "it cost Ada $5"
    ->  ( Role = within(Tie, _) -> Place = within(Tie, recipient) ; Place = recipient ), Kept = free
    ;   ( memberchk(Bare, [subject, prep(to), prep(from)]) ; Role = counted(prep(_)) )
    ->  Place-Kept = prep(party(Bare))-free
    ;   Role = at(Marker), \+ like_prepositions(Marker, _, money), Head \= name(_)
    ->  Place-Kept = within(site(Marker, price), Role)-Weight
    ;   Place-Kept = Role-Weight
    ).

%!  tense_allows(+Statement, +Claim) is semidet.
%   A past figure is not today's, and a future one is neither.
tense_allows(Statement, Claim) :-
    marked(Statement, tense(Own)), marked(Claim, tense(Wanted)),
    (   Own == Wanted -> true
    ;   word_of(Claim, Verb), unchanging_verb(Verb), Own-Wanted == past-present -> true
    ;   word_of(Statement, Verb), gauging_verb(Verb), Own-Wanted == past-present
    ->  \+ part(Statement, time, _)
    ;   Own \== future, Wanted \== future,
        \+ ( memberchk(Wanted, [present, ongoing(present)]),
             memberchk(Own, [past, ongoing(past)]) ),
        \+ ( Own = ongoing(_), Wanted \= ongoing(_), part(Statement, object, Thing),
             \+ amount_of(Thing, _), \+ ( word_of(Statement, Verb), figure_cue(Verb, load) ) )
    ).

%!  over_time(+Question, +Figures, -Figure) is nondet.
%   Question asks for a change, and Figure is that between the two levels of two dates.
over_time(asked(Slot, Dimension, topic(Asked, Times), Claim), Figures, Figure) :-
    ( Slot == way ; Slot = change(_) ),
    ( selectchk(term(_, since(Since), _, _), Asked, Terms) -> true ; Terms = Asked ),
    with_mark(tense(none), Claim, Timeless),
    findall(Level, ( candidate(asked(level, _, topic(Terms, []), Timeless), Figures, Fit, Level),
                     \+ partial(Fit), Level = figure(_, _, topic(_, [_]), _, _) ),
            Found),
    sort(2, @<, Found, Levels), Levels = [_, _], permutation(Levels, [Old, New]),
    arg(3, Old, topic(_, [Then])), arg(3, New, topic(_, [Now])),
    head(Then, time(within, interval(Frame, _, End, Unit))),
    head(Now, time(within, interval(Frame, Start, _, Unit))), End =< Start,
    (   nonvar(Since)
    ->  head(Then, time(_, Since)), fits(any, topic([], [Now]), topic([], Times), _)
    ;   Times == [] -> true                                     % "in 2022" is since the year before
    ;   fits(any, topic([], [Now]), topic([], Times), Fit),
        ( Fit == same -> End =:= Start ; fits(any, topic([], [Then]), topic([], Times), _) )
    ),
    between_two(Old, New, topic(Terms, Times), Figure),
    Figure = figure(Slot, Value, _, _, _), measures(Value, Dimension).
over_time(asked(Slot, Dimension, topic(Terms, []), Claim), Figures, Figure) :-   % "is now 6%"
    ( Slot == way ; Slot = change(_) ),
    with_mark(tense(none), Claim, Timeless),
    findall(Level, ( member(Cues, [[], [term(about, cue(earlier), key, none)]]),
                     append(Cues, Terms, Asked),
                     candidate(asked(level, _, topic(Asked, []), Timeless), Figures, Fit, Level),
                     \+ partial(Fit) ),
            Found),
    sort(2, @<, Found, Levels), Levels = [_, _], permutation(Levels, [Old, New]),
    arg(4, Old, [Then]), arg(4, New, [Now]), marked(Now, tense(present)),
    ( marked(Then, tense(past)) -> true ; arg(3, Old, topic(Said, _)),
                                          memberchk(term(_, cue(earlier), _, _), Said) ),
    between_two(Old, New, topic(Terms, []), Figure),
    Figure = figure(Slot, Value, _, _, _), measures(Value, Dimension).

%!  on_trust(+Fit, +Figure, +Claim)// is det.
%   The working of Figure, and what is assumed in taking it for the figure that Claim speaks of.
%   The working cites each statement as cites(Statement).
on_trust(Fit, figure(_, _, _, Facts, Working), Claim) -->
    { findall(cites(Fact), member(Fact, Facts), Citations), Facts = [Statement|_] },
    Citations, Working,
    ( { memberchk(Fit, [same, sum]) } -> [] ; [assume(same_figure(Statement, Claim))] ).

tacte_proof:phrasing(same_figure(Statement, _),
                     [node(Statement), " gives the figure that the hypothesis speaks of"]).

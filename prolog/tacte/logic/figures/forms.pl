:- module(tacte_figure_forms, [plain_form/2]).

/** <module> The plain form of a statement of a figure

"Stands 90 m tall" is "is 90 m tall", "became cheaper" a fall in the price, and "lost money" a loss.
A plain form says just what its statement does, so the text and the hypothesis are both put in it.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/grammar_words').
:- use_module('../../../../ontology/reversals', [former_habit_verb/1]).
:- use_module('../classes').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(compared_forms).
:- use_module(cues).

%!  plain_form(+Statement, -Plain) is det.
plain_form(Statement, Plain) :-
    (   node_in(Statement, Node), plain_phrase(Node, _)
    ->  replace_nodes(plain_phrase, Statement, Phrased)
    ;   Phrased = Statement
    ),
    foldl(if_it_applies, [said_once, over_a_period, from_today, plain_verb, plain_comparison],
          Phrased, Plain).

% "A crowd of 900"
plain_phrase(n(Ref, kind(Noun), _, [prep(of)-Number], Words), People) :-
    crowd_noun(Noun), Number = n(_, amount(quantity(_, count, _, _)), _, [], _),
    People = n(Ref, kind(person), [det(number), plural], [quantity-Number], Words).
plain_phrase(n(Ref, name(name([Noun], _)), Marks, Parts, Words), Level) :-  % "Joblessness fell"
    memberchk(bare, Marks), once(figure_synonym(Noun, Known)),
    measure(n(Ref, kind(Known), [], [], [])),
    Level = n(Ref, kind(Known), [bare, det(a)], Parts, Words).

plain_phrase(Node, n(Ref, kind(Noun), [det(the)|Marks], Parts, Words)) :-   % "Garvey's", "those in"
    Node = n(Ref, Head, Own, Said, Words), memberchk(stands_for(Noun), Own),
    findall(Mark, ( member(Mark, [plural, marker(_)]), memberchk(Mark, Own) ), Marks),
    replace_nodes(plain_phrase, Said, Inner),
    (   Head = name(_) -> Parts = [owner-n(as(Ref, owner), Head, Naming, [], [])|Inner],
        subtract(Own, [stands_for(Noun), possessive], Naming)
    ;   (   Head = rank(_) -> Rank = Head
        ;   Head = kind(Word), grammar_word(ordinal_or_unit, Word), Rank = rank(2)
        )
    ->  Parts = [mod-n(as(Ref, mod), Rank, [], [], [])|Inner]
    ;   Parts = Inner
    ).
plain_phrase(Node, Bounded) :-                                  % "over a metre wide"
    parts(Node, Parts), select(adverb-Hedge, Parts, Rest), head(Node, quality(_)),
    ( word_of(Hedge, Word) ; head(Hedge, opaque([Word])) ), bound_before(Word, Bound),
    selectchk(other(Tie)-Size, Rest, other(Tie)-Sized, Others), \+ head(Size, amount(_)),
    amount_of(Size, Plain), rebounded(Bound, Plain, Quantity),
    with_head(Size, amount(Quantity), Sized), with_parts(Node, Others, Bounded).
plain_phrase(Dose, Amount) :-                                   % "a 5 mg dose of morphine"
    word_of(Dose, Noun), figure_attribute(Noun, dose), marked(Dose, det(a)),
    \+ marked(Dose, plural), taken(Dose, mod, Size, Own), amount_of(Size, _), unmodified(Size),
    selectchk(prep(of)-Drug, Own, Rest),
    forall(member(_-Single, Rest), ( word_of(Single, Word), understood_with(Noun, Word) )),
    with_parts(Size, [prep(of)-Drug], Amount).
plain_phrase(Node, Colour) :-                                   % "dark green"
    word_of(Node, Word), colour_word(Word), parts(Node, Parts),
    select(_-Shade, Parts, Others), word_of(Shade, Own), shade_word(Own),
    with_parts(Node, Others, Colour).
plain_phrase(n(Ref, kind(Noun), _, [other(nummod)-Number], Words), Label) :-    % "platform 9"
    head(Number, opaque([Digits])), numbered(Digits),
    Label = n(Ref, name(name([Noun, Digits], [])), [det(the)], [], Words).
plain_phrase(n(Ref, kind(Rate), _, Parts, Words), Level) :-     % "the jobless rate"
    figure_cue(Rate, rate), selectchk(mod-n(_, Head, _, [], _), Parts, Others),
    arg(1, Head, Word), atom(Word), ( Noun = Word ; figure_synonym(Word, Noun) ),
    figure_cue(Noun, a_rate), !, Level = n(Ref, kind(Noun), [bare, det(a)], Others, Words).
plain_phrase(Node, Total) :-                                    % "in all"
    word_of(Node, All), parts(Node, [adverb-Marker]), word_of(Marker, In),
    atomic_list_concat([In, All], '_', Phrase), figure_cue(Phrase, total),
    with_parts(Node, [], Bare), with_head(Bare, quality(Phrase), Total).
plain_phrase(Node, Left) :-                                     % "has $380 left"
    has_number(Node), parts(Node, Parts),
    selectchk(clause-n(Ref, clause([Rest]), _, _, _), Parts, mod-Word, Others),
    parts(Rest, [_]), word_of(Rest, Verb), holding_phrase(Verb, none, _),
    once(figure_cue(Cue, remaining)), Word = n(Ref, quality(Cue), [], [], []),
    with_parts(Node, Others, Left).

% "Were invited to apply" counts them once.
said_once(Statement, Plain) :-
    parts(Statement, Parts), selectchk(complement-Clause, Parts, complement-New, Others),
    head(Clause, clause([Act])), parts(Act, Own), select(_-Party, Own, Rest), has_number(Party),
    ref(Party, Ref), memberchk(_-n(Ref, _, _, _, _), Parts),
    with_parts(Act, Rest, Bare), with_head(Clause, clause([Bare]), New),
    with_parts(Statement, Others, Plain).

% "Ended 2022 with a loss", "a loss for 2022"
over_a_period(Statement, Dated) :-
    Statement = n(Ref, event(Verb), Marks, Parts, Words), closing_verb(Verb),
    select(object-Period, Parts, Rest), head(Period, time(named, Value)),
    Value \= duration(_, _, _), with_head(Period, time(within, Value), Time),
    (   selectchk(prep(with)-Result, Rest, object-Result, Others) -> Light = have
    ;   Light-Others = be-Rest
    ),
    Dated = n(Ref, event(Light), Marks, [time-Time|Others], Words).

% "The rent, currently $900, will rise by 5%"
from_today(Statement, Changed) :-
    marked(Statement, tense(future)), word_of(Statement, Verb), change_direction(Verb, _),
    part(Statement, subject, Level), parts(Level, Own), select(aside-Today, Own, Kept),
    amount_of(Today, _), parts(Today, [_-Now]), ( word_of(Now, Word) ; head(Now, opaque([Word])) ),
    figure_cue(Word, latest),
    with_parts(Level, Kept, Plain), with_parts(Today, [], Marked),
    without_mark(aside, Marked, Start),
    parts(Statement, Parts), selectchk(subject-Level, Parts, subject-Plain, Others),
    with_parts(Statement, [prep(from)-Start|Others], Changed).

plain_verb(n(Ref, event(Verb), Marks, Parts, Words), n(Ref, event(Plain), Kept, Others, Words)) :-
    ( memberchk(passive, Marks) -> Voice = passive ; Voice = active ),
    once(worded(Verb, Voice, Parts, Plain, Others)),
    delete(Marks, passive, Kept).

% worded(+Verb, +Voice, +Parts, -PlainVerb, -PlainParts)
worded(Verb, _, Parts, Verb, [adverb-n(Ref, quality(Phrase), [], [], Words)|Others]) :-
    select(prep(In)-n(Ref, Head, _, [], Words), Parts, Others),         % "in all"
    ( Head = quality(All) ; Head = pronoun(All) ), atomic_list_concat([In, All], '_', Phrase),
    figure_cue(Phrase, total).
worded(Verb, _, Parts, Carry, [object-People|Others]) :-        % "95 people were aboard"
    ( Verb == be ; Verb == locate ), select(Role-Counted, Parts, Rest), has_number(Counted),
    memberchk(Role, [subject, object]), parts(Counted, Own),
    partition([Label-_]>>memberchk(Label, [prep(_), adverb]), Own, Settings, Kept),
    append(Settings, Rest, All), select(Site, All, Left), on_board(Site, Carry, Vessel),
    with_parts(Counted, Kept, People), append(Vessel, Left, Others).
worded(Verb, active, Parts, be, [subject-Here, kind-Far, prep(from)-There|Others]) :-
    ( figure_verb(Verb) ; Verb == locate ),                     % "stands 10 miles from the village"
    selectchk(subject-Here, Parts, Rest), selectchk(prep(from)-Written, Rest, Left),
    (   select(Label-Far, Left, Others), There = Written, Label \= prep(_), Label-Verb \== kind-be
    ;   taken(Written, other(_), Far, Own), with_parts(Written, Own, There), Others = Left
    ),
    amount_of(Far, Length), once(dimension(Length, length)), \+ field_of(Here, person),
    \+ verb_field(Verb, motion).
worded(Verb, _, Parts, unchanged, Others) :-
    keeping_verb(Verb), state(Parts, Word, [], Others), change_direction(Word, flat).
worded(Verb, active, Parts, be, Others) :-                      % "stands 90 m tall"
    figure_verb(Verb), selectchk(prep(as)-Measure, Parts, kind-Measure, Others),
    word_of(Measure, Word), figure_attribute(Word, _).
worded(Verb, active, Parts, have, [object-Result|Others]) :-     % "swung to a profit of $5m"
    returning_verb(Verb), selectchk(prep(to)-Result, Parts, Others), word_of(Result, Noun),
    balance_word(Noun, Noun), part(Result, _, Size), amount_of(Size, _),
    \+ memberchk(prep(from)-_, Others).
worded(Verb, active, Parts, have, [object-Balance|Others]) :-
    (   keeping_verb(Verb), state(Parts, Word, Own, Rest), append(Rest, Own, Others)
    ;   ( keeping_verb(Verb) ; returning_verb(Verb) ; closing_verb(Verb) ),
        select(prep(Marker)-Node, Parts, Others), word_of(Node, State),
        forall(part(Node, _, Aside), marked(Aside, aside)),
        atomic_list_concat([Marker, State], '_', Word)
    ;   select(object-Node, Parts, Others), bare(Node), unmodified(Node), word_of(Node, Money),
        atomic_list_concat([Verb, Money], '_', Word)
    ),
    balance_word(Word, Noun), memberchk(subject-n(Ref, _, _, _, _), Others),
    Balance = n(as(Ref, Noun), kind(Noun), [det(a)], [], []).
worded(Verb, active, Parts, Way, [subject-Level|Others]) :-     % "became cheaper"
    becoming_verb(Verb), select(prep(as)-Degree, Parts, Rest),
    selectchk(subject-Thing, Rest, Others),
    degree_of(Degree, comparative, Turn-Word, []),
    scale_end(Word, Attribute, End), attribute_verb(Named), figure_attribute(Named, Attribute),
    ( Turn == End -> Way = up ; Way = down ),
    ref(Degree, Ref), Level = n(Ref, kind(Attribute), [det(the)], [prep(of)-Thing], []).
worded(Verb, active, Parts, Way, [subject-Level, prep(by)-Size|Others]) :-
    weight_verb(Verb, Way), selectchk(object-Lost, Parts, Rest), ref(Lost, Ref),
    selectchk(subject-Who, Rest, Others),
    (   amount_of(Lost, Quantity), \+ part(Lost, prep(of), _)   % "lost 9 kg"
    ->  once(dimension(Quantity, mass)), ( field_of(Who, person) ; field_of(Who, animal) ),
        Size-Noun = Lost-weight
    ;   (   taken(Lost, quantity, Number, Own)                  % "lost a fifth of its value"
        ->  word_of(Lost, Noun), head(Number, Share)
        ;   parts(Lost, [prep(of)-n(_, kind(Noun), _, Own, _)]), head(Lost, Share)
        ),
        Own = [owner-n(_, Owner, _, _, _)], ( Owner = pronoun(_) ; head(Who, Owner) ),
        Share = amount(Quantity), once(dimension(Quantity, share)), figure_attribute(Noun, _),
        Size = n(Ref, Share, [det(number)], [], [])
    ),
    (   figure_attribute(Noun, value) -> Level = Who
    ;   Level = n(as(Ref, Noun), kind(Noun), [det(the)], [owner-Who], [])
    ).
worded(Verb, active, Parts, Cut, [object-Price, prep(by)-Size|Others]) :-   % "took 5% off the fee"
    discounting_verb(Verb, Cut), selectchk(object-Written, Parts, Rest), amount_of(Written, _),
    (   selectchk(prep(off)-Price, Rest, Others) -> Size = Written
    ;   taken(Written, prep(off), Price, Own), with_parts(Written, Own, Size), Others = Rest
    ),
    measure(Price).
worded(Verb, active, Parts, Done, [subject-Things, adverb-Undone|Others]) :-    % "remain unpaid"
    keeping_verb(Verb), selectchk(subject-Things, Parts, Rest), has_number(Things),
    (   state(Rest, Word, [], Others), undone_word(Word, Done)
    ;   selectchk(complement-n(_, clause([Act]), _, _, _), Rest, Others),
        figure_cue(Verb, remaining),
        marked(Act, passive), unmodified(Act), word_of(Act, Done)
    ),
    once(figure_cue(Cue, undone)), Undone = n(undone, quality(Cue), [], [], []).
worded(Verb, _, Parts, have, [object-Lesion|Others]) :-         % "broke her wrist"
    lesion_noun(Verb, Noun), selectchk(object-Limb, Parts, Others), field_of(Limb, body),
    ref(Limb, Ref), parts(Limb, Own), delete(Own, owner-_, Kept), with_parts(Limb, Kept, Plain),
    Lesion = n(as(Ref, Noun), kind(Noun), [det(a)], [prep(of)-Plain], []).
worded(Verb, _, Parts, have, [subject-Holder, object-Stock|Others]) :-
    holding_phrase(Verb, Noun, Preposition),
    (   Noun == none                                            % "was left with 90 staff"
    ->  \+ memberchk(subject-_, Parts), selectchk(object-Holder, Parts, Rest),
        selectchk(prep(Preposition)-Stock, Rest, Others)
    ;   selectchk(kind-Home, Parts, Rest), word_of(Home, Noun),
        parts(Home, [prep(Preposition)-Stock]), selectchk(subject-Holder, Rest, Others)
    ),
    has_number(Stock).
worded(Verb, active, Parts, Result, [object-Matches|Others]) :-  % "suffered 12 defeats"
    figure_verb(Verb), selectchk(object-Results, Parts, Others), has_number(Results),
    word_of(Results, Noun), result_noun(Noun, Result, Match),
    with_head(Results, kind(Match), Matches).
worded(Verb, active, Parts, have, [object-Stock, adverb-When|Others]) :- % "began the day with 85"
    end_verb(Verb, Adverb), selectchk(prep(with)-Stock, Parts, Rest), has_number(Stock),
    exclude(the_period, Rest, Others), \+ memberchk(object-_, Others),
    When = n(Verb, quality(Adverb), [], [], []).
worded(be, active, Parts, Verb, [object-People|Others]) :-      % "the number of injured was 9"
    selectchk(subject-Level, Parts, Rest), word_of(Level, Noun), level_noun(Noun),
    parts(Level, [prep(of)-n(_, clause([Harm]), _, _, _)]), marked(Harm, passive), parts(Harm, []),
    word_of(Harm, Verb), selectchk(kind-Size, Rest, Kept), so_many_people(Size, People, Own),
    append(Own, Kept, Others).
worded(Verb, passive, Parts, be, [subject-Thing, kind-Colour|Others]) :-        % "is painted red"
    colouring_verb(Verb), selectchk(object-Thing, Parts, Rest),
    selectchk(prep(as)-Colour, Rest, Others), word_of(Colour, Word), colour_word(Word).
worded(Verb, active, Parts, Plain, Others) :-                   % "lost ground", "took place"
    selectchk(object-Noun, Parts, Rest), word_of(Noun, Word), figure_idiom(Verb, Word, Plain),
    \+ part(Noun, mod, _), \+ part(Noun, owner, _), \+ part(Noun, prep(of), _),
    parts(Noun, Own), append(Own, Rest, Others).
worded(Verb, active, Parts, Plain, [adverb-Formerly|Others]) :-  % "used to cost"
    former_habit_verb(Verb), selectchk(complement-n(_, clause([Habit]), _, _, _), Parts, [_]),
    Habit = n(Ref, event(Plain), _, Others, _), once(figure_cue(Word, earlier)),
    Formerly = n(as(Ref, Verb), quality(Word), [], [], []).
worded(Verb, active, Parts, Stance, [subject-Voters|Others]) :-  % "12 voted against"
    ( voting_verb(Verb) ; memberchk(Verb, [be, locate]) ),
    select(Label-Side, Parts, Rest), stance(Label, Side, Stance, Matter),
    once(( member(Role, [subject, object]), selectchk(Role-Voters, Rest, Kept) )),
    once(( has_number(Voters) ; word_of(Voters, Word), figure_cue(Word, _)
         ; marked(Voters, det(most)) )),
    (   voting_verb(Verb) -> true
    ;   Label \== prep(for),
        \+ ( head(Voters, kind(_)), has_number(Voters), \+ field_of(Voters, person) )
    ),
    append(Matter, Kept, Others).
worded(be, active, Parts, Draw, [subject-Event, object-People|Others]) :-   % "attendance was 900"
    selectchk(subject-Level, Parts, Rest), word_of(Level, Noun), converse_of(Draw, attend),
    figure_noun(Draw, Noun), selectchk(kind-Size, Rest, Kept), so_many_people(Size, People, Own),
    parts(Level, Of), once(( select(Label-Event, Of, _), memberchk(Label, [prep(at), owner]) )),
    findall(time-Time, part(Level, time, Time), Times), append([Times, Own, Kept], Others).
worded(Verb, active, Parts, Way, Others) :-                     % "came down to 5"
    closing_verb(Verb), selectchk(adverb-Further, Parts, Rest), word_of(Further, Way),
    change_direction(Way, Way), parts(Further, Own), append(Own, Rest, Others),
    memberchk(prep(to)-End, Others), amount_of(End, _).
worded(Verb, passive, Parts, Verb, Others) :-                   % "was cut by 25%"
    change_direction(Verb, _), selectchk(subject-Size, Parts, prep(by)-Size, Others),
    amount_of(Size, _).

on_board(Label-Node, Carry, Vessel) :-
    (   Label = prep(Word), Vessel = [subject-Node]
    ;   word_of(Node, Noun), unmodified(Node), Vessel = [],
        ( Label = prep(On) -> atomic_list_concat([On, Noun], '_', Word) ; Word = Noun )
    ),
    figure_cue(Word, aboard), once(figure_cue(Carry, load)).

the_period(_-Period) :-
    (   head(Period, time(_, words([_, _]))) -> true
    ;   global(Period), unmodified(Period), field_of(Period, time)
    ).

so_many_people(n(Ref, Head, _, Parts, Words), People, Parts) :-
    Head = amount(quantity(_, count, _, _)),
    People = n(Ref, kind(person), [det(number), plural], [quantity-n(Ref, Head, [], [], [])],
               Words).

stance(Label, Node, Verb, Matter) :-
    (   Label = prep(Word), stance_word(Word, Verb) -> Matter = [object-Node]
    ;   ( word_of(Node, Word) ; head(Node, opaque([Word])) ), stance_word(Word, Verb),
        findall(object-Motion, part(Node, prep(of), Motion), Matter)
    ),
    !.

state(Parts, Word, Own, Others) :-
    select(Label-State, Parts, Others), memberchk(Label, [kind, prep(as), adverb]),
    head(State, quality(Word)), parts(State, Own).

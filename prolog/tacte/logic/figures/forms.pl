:- module(tacte_figure_forms, [plain_form/2, other_reading/2, comparative/4]).

/** <module> The plain form of a statement of a figure

"Stands 90 m tall" is "is 90 m tall", "became cheaper" a fall in the price, and "lost money" a loss.
A plain form says just what its statement does, so the text and the hypothesis are both put in it.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(cues).

%!  plain_form(+Statement, -Plain) is det.
plain_form(Statement, Plain) :-
    replace_nodes(plain_phrase, Statement, Phrased),
    foldl(if_it_applies, [over_a_period, from_today, plain_verb, whole_standard, with_setting],
          Phrased, Plain).

if_it_applies(Change, Statement, Changed) :-
    ( call(Change, Statement, Found) -> Changed = Found ; Changed = Statement ).

% "A crowd of 900"
plain_phrase(n(Ref, kind(Noun), _, [prep(of)-Number], Words), People) :-
    crowd_noun(Noun), Number = n(_, amount(quantity(_, count, _, _)), _, [], _),
    People = n(Ref, kind(person), [det(number), plural], [quantity-Number], Words).
plain_phrase(n(Ref, name(name([Noun], _)), Marks, Parts, Words), Level) :-  % "Joblessness fell"
    memberchk(bare, Marks), once(figure_synonym(Noun, Known)),
    measure(n(Ref, kind(Known), [], [], [])),
    Level = n(Ref, kind(Known), [bare, det(a)], Parts, Words).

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
worded(Verb, _, Parts, unchanged, Others) :-
    keeping_verb(Verb), state(Parts, Word, [], Others), change_direction(Word, flat).
worded(Verb, active, Parts, be, Others) :-                      % "stands 90 m tall"
    figure_verb(Verb), selectchk(prep(as)-Measure, Parts, kind-Measure, Others),
    word_of(Measure, Word), figure_attribute(Word, _).
worded(Verb, active, Parts, have, [object-Balance|Others]) :-
    (   keeping_verb(Verb), state(Parts, Word, Own, Rest), append(Rest, Own, Others)
    ;   ( keeping_verb(Verb) ; returning_verb(Verb) ; closing_verb(Verb) ),
        select(prep(Marker)-Node, Parts, Others), unmodified(Node), word_of(Node, State),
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
worded(Verb, active, Parts, be, [kind-Degree|Others]) :-        % "outnumber", "exceeded imports"
    comparing_verb(Verb, Word), selectchk(object-Standard, Parts, Others), \+ has_number(Standard),
    comparative(Word, Standard, [], Degree).
worded(Verb, active, Parts, Plain, [object-Degree|Others]) :-   % "outsold"
    outdoing_verb(Verb, Plain), selectchk(object-Standard, Parts, Others),
    once(scale_end(More, amount, up)), comparative(More, Standard, [], Degree).
worded(Verb, active, Parts, Way, [subject-Weight, prep(by)-Size|Others]) :-     % "lost 9 kg"
    weight_verb(Verb, Way), selectchk(object-Size, Parts, Rest), amount_of(Size, Quantity),
    once(dimension(Quantity, mass)), \+ part(Size, prep(of), _),
    selectchk(subject-Who, Rest, Others), ( field_of(Who, person) ; field_of(Who, animal) ),
    ref(Size, Ref), Weight = n(as(Ref, weight), kind(weight), [det(the)], [owner-Who], []).
worded(Verb, active, Parts, Done, [subject-Things, adverb-Undone|Others]) :-    % "remain unpaid"
    keeping_verb(Verb), selectchk(subject-Things, Parts, Rest), has_number(Things),
    (   state(Rest, Word, [], Others), undone_word(Word, Done)
    ;   selectchk(complement-n(_, clause([Act]), _, _, _), Rest, Others),
        figure_cue(Verb, remaining),
        marked(Act, passive), parts(Act, [_]), word_of(Act, Done)
    ),
    once(figure_cue(Cue, undone)), Undone = n(undone, quality(Cue), [], [], []).
worded(Verb, _, Parts, have, [object-Lesion|Others]) :-         % "broke her wrist"
    lesion_noun(Verb, Noun), selectchk(object-Limb, Parts, Others), field_of(Limb, body),
    ref(Limb, Ref), parts(Limb, Own), delete(Own, owner-_, Kept), with_parts(Limb, Kept, Plain),
    Lesion = n(as(Ref, Noun), kind(Noun), [det(a)], [prep(of)-Plain], []).
worded(Verb, passive, Parts, Earn, [subject-Earner|Others]) :-  % "is paid less"
    earning_form(Verb, Earn), \+ memberchk(subject-_, Parts),
    (   selectchk(recipient-Earner, Parts, Others) -> true
    ;   selectchk(object-Earner, Parts, Rest), select(adverb-Better, Rest, Kept),
        marked(Better, degree(comparative, Word)), scale_end(Word, merit, Way),
        once(scale_end(More, amount, Way)), with_mark(degree(comparative, More), Better, Degree),
        Others = [object-Degree|Kept]
    ).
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
worded(Verb, passive, Parts, Verb, Others) :-                   % "was cut by 25%"
    change_direction(Verb, _), selectchk(subject-Size, Parts, prep(by)-Size, Others),
    amount_of(Size, _).

state(Parts, Word, Own, Others) :-
    select(Label-State, Parts, Others), memberchk(Label, [kind, prep(as), adverb]),
    head(State, quality(Word)), parts(State, Own).

%!  comparative(+Word, +Standard, +Parts, -Node) is det.
%   Node is the adjective Word, with these Parts, compared with Standard.
comparative(Word, Standard, Parts, n(than(Ref), quality(Word), Marks, All, [])) :-
    ref(Standard, Ref), Marks = [degree(comparative, Word)], All = [prep(than)-Standard|Parts].

% "Than Bolt's" and "than the blue" stand for the subject's noun.
whole_standard(Statement, Whole) :-
    standard(Statement, Standard), part(Statement, subject, Subject), head(Subject, kind(_)),
    Subject = n(_, Head, Marks, Parts, _), Standard = n(Ref, Own, _, Theirs, Words),
    (   marked(Standard, possessive)
    ->  partition(is_setting, Theirs, Setting, Naming), with_parts(Standard, Naming, Owner),
        selectchk(owner-_, Parts, owner-Owner, Kept), append(Kept, Setting, All)
    ;   ( Own = quality(_) ; Own = rank(_) ; Own = kind(Side), rival_word(Side, _) ),
        global(Standard),
        selectchk(mod-_, Parts, Kept), \+ memberchk(mod-_, Kept),
        append([mod-n(Ref, Own, [], [], Words)|Kept], Theirs, All)
    ),
    replace_nodes(swapped(Standard, n(than(Ref), Head, Marks, All, Words)), Statement, Whole).

standard(Statement, Standard) :-
    once(( node_in(Statement, Node), part(Node, prep(than), Standard) )).

% In "sold more than Bolt in Spain" the place is that of both sales, unless the subject has its own.
with_setting(Statement, Whole) :-
    standard(Statement, Standard),
    parts(Standard, Parts), partition(is_setting, Parts, [Part|Setting], Own),
    \+ ( part(Statement, subject, Subject), part(Subject, prep(Marker), _), Marker \== of ),
    with_parts(Standard, Own, Plain),
    replace_nodes(swapped(Standard, Plain), Statement, Changed),
    parts(Changed, Roles), append(Roles, [Part|Setting], All), with_parts(Changed, All, Whole).

is_setting(Label-Filler) :-
    (   Label = prep(Marker) -> Marker \== of, Marker \== from
    ;   Label == clause, \+ marked(Filler, marker(none))
    ).

%!  other_reading(+Statement, -Other) is nondet.
%   Other gives a figure of Statement in a form that says less.
other_reading(Statement, Other) :-                  % "raised $5 from the walk": the walk raised it
    word_of(Statement, Verb), gathering_verb(Verb),
    parts(Statement, Parts), select(prep(from)-Source, Parts, Rest),
    ( field_of(Source, event) ; field_of(Source, act) ; of_kind(Source, event) ),
    selectchk(subject-_, Rest, subject-Source, Others),
    !,
    with_parts(Statement, Others, Other).
other_reading(Statement, Other) :-                  % "$5 came from the walk"
    word_of(Statement, Verb), stemming_verb(Verb, Yield),
    parts(Statement, Parts), selectchk(prep(from)-Source, Parts, Rest),
    selectchk(subject-Sum, Rest, Others),
    ( amount_of(Sum, _) ; word_of(Sum, Word), figure_cue(Word, rest) ),
    !,
    with_parts(Statement, [subject-Source, object-Sum|Others], Turned),
    with_head(Turned, event(Yield), Other).
other_reading(Statement, Other) :-                  % "is a seven-member band"
    Statement = n(Ref, event(be), Marks, [kind-Kind, subject-Subject], Words),
    part(Kind, mod, Counted), head(Counted, kind(_)), part(Counted, quantity, _),
    \+ field_of(Counted, time), \+ field_of(Kind, person),
    Other = n(Ref, event(have), Marks, [subject-Subject, object-Counted], Words).

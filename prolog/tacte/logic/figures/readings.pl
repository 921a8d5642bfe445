:- module(tacte_figure_readings, [other_reading/3, with_another/4]).

/** <module> Other statements that a statement of a figure gives

Each says no more than the statement does, so only the text is read in these ways.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/licences').
:- use_module('../agreement', [recast/3]).
:- use_module('../classes').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(compared_forms).
:- use_module(cues).
:- use_module(forms).

%!  other_reading(+Statement, +Verb, -Other) is nondet.
%   Other gives a figure of Statement, perhaps with this Verb.
other_reading(Statement, _, Other) :-
    other_reading(Statement, Other).
other_reading(Statement, Verb, Other) :-            % who was given 5 mg received it
    \+ head(Statement, event(Verb)), Verb \== be,
    once(( part(Statement, Role, Party), memberchk(Role, [recipient, prep(to), prep(from)]),
           recast(Statement, Verb, Other), part(Other, subject, Party) )).
other_reading(Written, Verb, Other) :-              % "drew 900 people": they attended
    once(converse_of(_, Verb)), plain_form(Written, Statement),
    word_of(Statement, Own), converse_of(Own, Verb),
    parts(Statement, Parts), selectchk(subject-One, Parts, object-One, Turned),
    selectchk(object-Another, Parts, _), selectchk(object-Another, Turned, subject-Another, All),
    once(( permutation([One, Another], [People, Event]), has_number(People),
           field_of(People, person), \+ field_of(Event, person) )),
    with_parts(Statement, All, Swapped), with_head(Swapped, event(Verb), Other).

other_reading(Statement, Other) :-                  % "raised $5 from the walk": the walk raised it
    word_of(Statement, Verb), gathering_verb(Verb),
    parts(Statement, Parts), select(prep(from)-Source, Parts, Rest),
    ( field_of(Source, event) ; field_of(Source, act) ; of_kind(Source, event) ),
    selectchk(subject-_, Rest, subject-Source, Others),
    with_parts(Statement, Others, Other).
other_reading(Statement, Other) :-                  % "$5 came from the walk"
    word_of(Statement, Verb), stemming_verb(Verb, Yield),
    parts(Statement, Parts), selectchk(prep(from)-Source, Parts, Rest),
    selectchk(subject-Sum, Rest, Others),
    ( amount_of(Sum, _) ; word_of(Sum, Word), figure_cue(Word, rest) ),
    with_parts(Statement, [subject-Source, object-Sum|Others], Turned),
    with_head(Turned, event(Yield), Other).
other_reading(Statement, Other) :-                  % "sold 360 loaves, twice as many as in May"
    once(( node_in(Statement, Host), ( Host == Statement ; has_number(Host) ),
           taken(Host, _, Remark, Kept), marked(Remark, aside), is_compared(Remark, Statement) )),
    with_parts(Host, Kept, Plain), replace_nodes(swapped(Host, Plain), Statement, Shorter),
    \+ standard(Shorter, _), findall(Size, own_figure(Shorter, Size), [_]),
    foldl(without_mark, [aside, trailing, beyond], Remark, Compared), parts(Shorter, Parts),
    with_parts(Shorter, [adverb-Compared|Parts], Other).
other_reading(Statement, Other) :-                  % "after a 20% rise, a pass costs $72"
    taken(Statement, prep(Marker), Change, Rest), outcome_marker(Marker),
    word_of(Change, Noun), change_direction(Noun, Way), word_of(Statement, Verb),
    once(( figure_verb(Verb) ; attribute_verb(Verb) )),
    taken(Change, Tie, Size, Own), memberchk(Tie, [mod, prep(of)]), amount_of(Size, _),
    unmodified(Size), forall(member(Label-_, Own), memberchk(Label, [time, clause])),
    ref(Change, Ref), Moved = n(Ref, quality(Way), [aside], [other(obl_npmod)-Size], []),
    with_parts(Statement, [aside-Moved|Rest], Changed), with_mark(borrowing, Changed, Other).
other_reading(Statement, Other) :-                  % "is a seven-member band"
    Statement = n(Ref, event(be), Marks, [kind-Kind, subject-Subject], Words),
    part(Kind, mod, Counted), head(Counted, kind(_)), part(Counted, quantity, _),
    \+ field_of(Counted, time), \+ field_of(Kind, person),
    Other = n(Ref, event(have), Marks, [subject-Subject, object-Counted], Words).
other_reading(Statement, Other) :-                  % "at 6,210 feet, it is the highest peak"
    Statement = n(Ref, event(Verb), Marks, Parts, Words), memberchk(subject-Subject, Parts),
    member(prep(Marker)-Figure, Parts), once(( marked(Figure, aside) ; marked(Figure, fronted) )),
    subtract(Marks, [passive], Kept),
    foldl(without_mark, [aside, fronted, trailing], Figure, Plain),
    (   Marker == at
    ->  amount_of(Figure, Quantity), once(dimension(Quantity, Dimension)),
        (   Verb == be, node_in(Statement, Node), marked(Node, degree(_, Word))
        ->  scale_end(Word, Attribute, _), attribute_dimension(Attribute, Dimension)
        ;   field_of(Subject, person), marked(Figure, fronted), stature(Quantity), Attribute = height
        ),
        Scale = n(at(Ref), kind(Attribute), [det(a)], [prep(of)-Plain], []),
        Other = n(at(Ref), event(have), Kept, [subject-Subject, object-Scale], Words)
    ;   Marker == with, part(Figure, quantity, _), marked(Figure, fronted),
        forall(part(Figure, Label, _), memberchk(Label, [quantity, mod])),
        once(( memberchk(tense(present), Marks) ; memberchk(tense(perfect), Marks) )),
        Other = n(at(Ref), event(have), Kept, [subject-Subject, object-Plain], Words)
    ).
other_reading(Statement, Other) :-                  % "a profit in 2023, against a loss in 2022"
    part(Statement, object, Result), word_of(Result, Noun), balance_word(Noun, Noun),
    once(( node_in(Statement, Host), part(Host, prep(Marker), Earlier), lane_marker(Marker),
           word_of(Earlier, Own), balance_word(Own, Own) )),
    once(( node_in(Earlier, Dated), part(Dated, time, Time) )),
    \+ node_in(Earlier, n(_, name(_), _, _, _)),
    foldl(without_mark, [aside, trailing, beyond], Earlier, Plain), part(Statement, subject, Firm),
    with_parts(Statement, [subject-Firm, object-Plain, time-Time], Other).
other_reading(Written, Other) :-                    % each is as far from the other
    part(Written, prep(from), _), plain_form(Written, Statement),
    Statement = n(_, event(be), _, Parts, _), selectchk(subject-Here, Parts, Rest),
    selectchk(prep(from)-There, Rest, Others), part(Statement, kind, Far), amount_of(Far, Length),
    once(dimension(Length, length)), global(There),
    with_parts(Statement, [subject-There, prep(from)-Here|Others], Other).
other_reading(Statement, Other) :-                  % "the car is a green sedan"
    Statement = n(_, event(be), _, [kind-Kind, subject-Subject], _), head(Kind, kind(_)),
    findall(Colour, ( part(Kind, mod, Colour), word_of(Colour, Word), colour_word(Word) ),
            [Colour]),
    field_of(Kind, artifact), with_parts(Statement, [kind-Colour, subject-Subject], Other).

% What follows "than" has a preposition, or can only stand for the subject.
is_compared(Remark, Statement) :-
    ( Degree = Remark ; has_number(Remark), part(Remark, mod, Degree) ),
    degree_of(Degree, _, _-Word, _), scale_end(Word, amount, _),
    part(Degree, Label, Standard), ( as_than(Label, Than) -> true ; Than = Label ),
    compared_with(Than, Standard, Marker),
    (   ( Marker \== none ; head(Standard, time(_, _)) ) -> true
    ;   global(Standard),
        \+ ( part(Statement, Role, Party), memberchk(Role, [object, recipient]), global(Party) )
    ).

own_figure(Statement, Size) :-
    part(Statement, Role, Size), memberchk(Role, [subject, object, kind]), has_number(Size).

% So tall may a person be.
stature(Quantity) :-
    once(dimension(Quantity, length)),
    larger(Quantity, quantity(amount(plain, 140, 1), centimetre, whole, worked)),
    larger(quantity(amount(plain, 230, 1), centimetre, whole, worked), Quantity).

%!  with_another(+Statement, +Facts, -Fact, -Whole) is nondet.
%   Whole is Statement with what it need not repeat of this other Fact. If that is a guess, it has
%   the mark `borrowing`.
with_another(Statement, Facts, Fact, Whole) :-
    (   of_its_reporter(Statement, Facts, Fact, Whole)
    ;   (   with_its_fellow(Statement, Facts, Fact, Found)
        ;   on_its_scale(Statement, Facts, Fact, Found)
        ;   with_its_standard(Statement, Facts, Fact, Found)
        ;   than_that(Statement, Facts, Fact, Found)
        ;   above_both(Statement, Facts, Fact, Found)
        ;   corrected(Statement, Facts, Fact, Found)
        ;   on_the_motion(Statement, Facts, Fact, Found)
        ),
        with_mark(borrowing, Found, Whole)
    ).

% "Helix said that revenue rose" speaks of Helix's.
of_its_reporter(Statement, Facts, Report, Own) :-
    part(Statement, subject, Result), word_of(Result, Noun), result_of_business(Noun),
    \+ ( part(Result, _, Other), ( global(Other) ; head(Other, name(_)) ) ),
    ref(Statement, Ref),
    member(Report, Facts), statement(Report), part(Report, subject, Firm),
    part(Report, complement, n(_, clause(Box), _, _, _)), memberchk(n(Ref, _, _, _, _), Box),
    ( head(Firm, name(_)) -> \+ field_of(Firm, person)
    ; global(Firm), of_kind(Firm, organization) ),
    !,
    parts(Result, Parts), with_parts(Result, [owner-Firm|Parts], Owned),
    replace_nodes(swapped(Result, Owned), Statement, Own).

% "Is larger than the other flat, but it is also dearer"
with_its_standard(Statement, Facts, Fellow, Whole) :-
    marked(Statement, follows(Ref)), part(Statement, Label, More),
    degree_of(More, comparative, _, _),
    \+ ( node_in(Statement, Node), part(Node, prep(than), _) ), \+ marked(More, det(the)),
    forall(part(Statement, Other, _), memberchk(Other, [Label, subject, idle])),
    Fellow = n(Ref, event(_), _, _, _), memberchk(Fellow, Facts),
    part(Statement, subject, Subject), part(Fellow, subject, Same), ref(Subject, Id), ref(Same, Id),
    once(( node_in(Fellow, Host), part(Host, prep(than), Standard) )),
    parts(More, Own), with_parts(More, [prep(than)-Standard|Own], Compared),
    replace_nodes(swapped(More, Compared), Statement, Whole).

% "Ada scored 23 and Bo scored 8 fewer", "twice that": the one other figure of its verb is meant.
than_that(Statement, Facts, Fellow, Whole) :-
    taken(Statement, Place, Written, Rest), memberchk(Place, [object, adverb]),
    with_no_standard(Written, Label, Degree, Host),
    selectchk(subject-Subject, Rest, Others), head(Statement, Verb), ref(Statement, Ref),
    forall(member(_-Other, Others), marked(Other, aside)),
    findall(Own, ( member(Own, Facts), head(Own, Verb), \+ ref(Own, Ref) ), Found),
    sort(1, @<, Found, [Fellow]),
    part(Fellow, object, Figure), has_number(Figure), \+ standard(Fellow, _),
    part(Fellow, subject, Rival), global(Rival), global(Subject), \+ head(Subject, pronoun(_)),
    \+ says_the_same(Rival, Subject), \+ says_the_same(Subject, Rival),
    ( marked(Statement, follows(Earlier)) -> ref(Fellow, Earlier) ; Written \== Host ),
    parts(Degree, Parts), with_parts(Degree, [Label-Rival|Parts], Compared),
    replace_nodes(swapped(Degree, Compared), Host, More),
    parts(Fellow, Theirs), exclude([Role-_]>>memberchk(Role, [subject, object]), Theirs, Setting),
    with_parts(Statement, [subject-Subject, Place-More|Setting], Whole).

% Host is Written without its "than that". Its Degree takes a standard with this Label.
with_no_standard(Written, Label, Degree, Host) :-
    (   head(Written, pronoun(Word))
    ->  figure_cue(Word, stand_in), parts(Written, [_-n(Ref, Head, _, [], _)]),
        ( Head = opaque([Twice]) ; Head = quality(Twice) ), multiple_word(Twice, _),
        once(scale_end(Much, amount, up)), Label = prep(as), Host = Degree,
        Degree = n(Ref, quality(Much), [], [adverb-n(Ref, quality(Twice), [], [], []),
                                            adverb-n(as(Ref, as), quality(as), [], [], [])], [])
    ;   ( Said = Written ; part(Written, mod, Said) ), degree_of(Said, Kind, _-Much, _),
        scale_end(Much, amount, _), ( Kind == equal -> Label = prep(as) ; Label = prep(than) ),
        (   taken(Said, Label, That, Kept)
        ->  head(That, pronoun(Word)), figure_cue(Word, stand_in), unmodified(That),
            with_parts(Said, Kept, Degree), replace_nodes(swapped(Said, Degree), Written, Host)
        ;   \+ part(Said, prep(_), _), \+ figure_cue(Much, addition),     % "8 more" may add up
            Degree-Host = Said-Written
        )
    ),
    !.

% "Is 84 metres deep, while Lake Sorrow reaches only 51", "yielded 8 tonnes and the west yielded 6"
on_its_scale(Statement, Facts, Fellow, Whole) :-
    Statement = n(Ref, event(Verb), Marks, Parts, Words), memberchk(follows(First), Marks),
    selectchk(subject-Subject, Parts, [_-Size]), Size = n(_, amount(Written), _, [], _),
    Fellow = n(First, event(Own), _, Theirs, _), memberchk(Fellow, Facts),
    ( Verb == Own -> true ; Verb == be -> true ; figure_cue(Verb, same_deed) ),
    selectchk(subject-Leader, Theirs, Rest), functor_of(Leader, Sort), functor_of(Subject, Sort),
    exclude([_-Aside]>>marked(Aside, aside), Rest, Said), pairs_values(Said, Nodes),
    findall(Node, ( node_in(Nodes, Node), head(Node, amount(_)) ), [Old]),
    head(Old, amount(quantity(_, Unit, _, _))), Unit \== count,
    (   Written = quantity(Amount, count, Scope, Span)
    ->  \+ marked(Size, counts(_)), Quantity = quantity(Amount, Unit, Scope, Span)
    ;   Verb \== Own, Verb \== be, Quantity = Written, head(Old, amount(Known)),
        once(( dimension(Known, Dimension), dimension(Written, Dimension) ))
    ),
    with_head(Old, amount(Quantity), New), replace_nodes(swapped(Old, New), Said, Others),
    Whole = n(Ref, event(Own), Marks, [subject-Subject|Others], Words).

functor_of(n(_, Head, _, _, _), Sort) :- functor(Head, Sort, _).

% "A is taller than B, and C is taller than both"
above_both(Statement, Facts, Fellow, Whole) :-
    marked(Statement, follows(Ref)), standard(Statement, Both), head(Both, pronoun(Word)),
    figure_cue(Word, pair), Fellow = n(Ref, event(_), _, _, _), memberchk(Fellow, Facts),
    standard(Fellow, Second), part(Fellow, subject, First), member(Each, [First, Second]),
    replace_nodes(swapped(Both, Each), Statement, Whole).

% "All voted on the budget, and 28 voted in favour"
on_the_motion(Statement, Facts, Fact, Whole) :-
    word_of(Statement, Verb), voting_verb(Verb), \+ part(Statement, prep(on), _),
    findall(Ref-(Own-Motion), ( member(Own, Facts), head(Own, event(Verb)),
                                part(Own, prep(on), Motion), ref(Motion, Ref) ),
            Found),
    sort(1, @<, Found, [_-(Fact-Motion)]),
    plain_form(Statement, Plain), \+ head(Plain, event(Verb)), \+ part(Plain, object, _),
    parts(Plain, Parts), with_parts(Plain, [object-Motion|Parts], Whole).

% "Reports put the number of injured at 12, but the true figure is 7"
corrected(Statement, Facts, Fact, Whole) :-
    head(Statement, event(be)), part(Statement, subject, Figure),
    parts(Figure, Parts), exclude([_-Aside]>>marked(Aside, aside), Parts, [mod-Settled]),
    word_of(Settled, Word), settled_word(Word), word_of(Figure, Noun), level_noun(Noun),
    findall(Ref-(Own-Level), ( member(Own, Facts), statement(Own), node_in(Own, Level),
                               word_of(Level, Same), level_noun(Same), part(Level, prep(of), _),
                               ref(Level, Ref) ),
            Found),
    sort(1, @<, Found, [_-(Fact-Level)]),
    aggregate_all(set(Count), node_in(Facts, n(_, amount(Count), _, _, _)), [_, _]),
    replace_nodes(swapped(Figure, Level), Statement, Named), marked(Fact, tense(Tense)),
    with_mark(tense(Tense), Named, Whole).

% "Fell overnight at Stoke but rose at Langham"
with_its_fellow(Written, Facts, Fellow, Whole) :-
    marked(Written, follows(Ref)), Fellow = n(Ref, event(Verb), _, Theirs, _),
    memberchk(Fellow, Facts),
    (   word_of(Written, Word), figure_cue(Word, same_deed),
        part(Written, object, Size), amount_of(Size, _)
    ->  with_head(Written, event(Verb), Statement)
    ;   Statement = Written
    ),
    ( head(Statement, event(Verb)) -> true ; changes(Statement, _), changes(Fellow, _) ),
    \+ ( part(Statement, _, Then), word_of(Then, Later), figure_cue(Later, sequel) ),
    parts(Statement, Parts),
    forall(( member(Label-Filler, Parts), \+ marked(Filler, aside), \+ has_number(Filler) ),
           ( memberchk(Label, [idle, time]) ; memberchk(Label-_, Theirs) )),
    include(unsaid_setting(Parts), Theirs, Setting),
    (   selectchk(subject-Subject, Parts, subject-Placed, Own), memberchk(subject-First, Theirs),
        head(Subject, kind(_)), head(First, kind(_)), parts(Subject, Said), parts(First, Told),
        ( head(Subject, Head), head(First, Head) -> true
        ; bare(Subject), word_of(Subject, Noun), result_of_business(Noun) ),
        include(unsaid_setting(Said), Told, [Holder|Holders]), \+ memberchk(owner-_, Said)
    ->  append([Holder|Holders], Said, All), with_parts(Subject, All, Placed)
    ;   Setting-Statement \== []-Written, Own = Parts
    ),
    append(Own, Setting, Both), with_parts(Statement, Both, Whole).

unsaid_setting(Parts, Label-Filler) :-
    \+ memberchk(Label-_, Parts), \+ has_number(Filler), \+ marked(Filler, trailing),
    (   Label == time -> \+ marked(Filler, inferred)
    ;   Label == adverb
    ->  word_of(Filler, Word), ( time_adverb(Word) -> true ; noun_field(Word, time) )
    ;   Label = prep(Marker), ( Marker == of -> true ; \+ marked(Filler, bare) ),
        ( neutral_preposition(Marker) ; marked(Filler, fronted) ),
        \+ ( member(prep(Own)-Other, Parts), neutral_preposition(Own), Marker \== of,
             \+ marked(Other, aside), \+ has_number(Other) )
    ).

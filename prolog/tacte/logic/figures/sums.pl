:- module(tacte_figure_sums, [total/4, left_open/4]).

/** <module> The sum of the parts of a figure, and whether a text has counted them all

Lengths of time are added in logic/time/totals.pl.
*/

:- use_module('../../meaning').
:- use_module('../../theories/place/readings').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/licences', [adding_preposition/1]).
:- use_module('../classes').
:- use_module('../times').
:- use_module(cues).
:- use_module(items).
:- use_module(lookup).
:- use_module(stated).
:- use_module(stocks).
:- use_module(terms).
:- use_module(topics).

%!  total(+Question, +Candidates, +Figures, -Figure) is semidet.
%   Figure answers Question with a sum: of each member of its list, or of its Candidates.
total(Question, Direct, Figures, Figure) :-
    Question = asked(level, Dimension, Topic, Claim),
    \+ memberchk(Dimension, [speed, celsius, fahrenheit, percentage_points, time, months]),
    (   each_member(Claim, Figures, Claims)
    ->  (   statement_items(Claim, Items), memberchk(total, Items) -> true
        ;   memberchk(Dimension, [count, money(_)]),
            word_of(Claim, Verb), \+ stands_for_a_stock(Verb, [])
        ),
        maplist(member_figure(Dimension, Figures), Claims, Parts)
    ;   findall(Part, ( member(_-Part, Direct), summable(Part) ), Listed),
        findall(Part, ( member(_-Base, Direct), addition(Question, Base, Figures, Part) ), Added),
        \+ ( Added == [], member(Fit-_, Direct), in_full(Fit) ),
        append(Listed, Added, All), sort([2, 4], @<, All, Parts),
        forall(( append(_, [One|Later], Parts), member(Other, Later) ), apart(One, Other, Topic))
    ),
    Parts = [_, _|_], is_set(Parts),
    worked_figure(sum, Parts, level, Topic, Sum), arg(2, Sum, Value),
    assuming(all_the_parts(Value), Sum, Figure).

tacte_proof:phrasing(all_the_parts(Sum),
                     ["the parts of ", Sum, " do not overlap, and there are no others"]).

% "Acme and Bolt hired 100 people between them"
each_member(Claim, Figures, Claims) :-
    (   once(members(Claim, Figures, Group, Members))
    ->  findall(Each, ( member(Member, Members),
                        replace_nodes(swapped(Group, Member), Claim, Each) ),
                Claims)
    ;   parts(Claim, Parts), partition([time-_]>>true, Parts, [One, Other], Rest),
        One = time-Time, marked(Time, joint),
        findall(Each, ( member(Own, [One, Other]), with_parts(Claim, [Own|Rest], Each) ), Claims)
    ).

members(Claim, _, Group, Members) :-
    node_in(Claim, Group), head(Group, group(and)),
    findall(Member, part(Group, member, Member), Members).
members(Claim, Figures, Group, Members) :-              % "the two grades", if the text has just two
    part(Claim, Label, Group), global(Group), head(Group, kind(Noun)),
    parts(Group, Parts), delete(Parts, owner-_, [quantity-n(_, amount(Count), _, _, _)]),
    Count = quantity(amount(plain, Size, _), count, _, _),
    findall(Member, ( member(figure(level, _, _, [Statement], [_]), Figures),
                      part(Statement, Label, Member), \+ has_number(Member),
                      ( head(Statement, Verb), head(Claim, Verb) -> true
                      ; of_kind(Member, Noun) ) ),
            Found),
    sort(1, @<, Found, Members), length(Members, Size),
    forall(member(Member, Members), ( \+ marked(Member, plural), may_be_one(Member, Noun) )).

may_be_one(Member, Noun) :-
    (   of_kind(Member, Noun) -> true
    ;   head(Member, name(_)) -> true
    ;   noun_class(Noun, event), \+ field_of(Member, person), \+ of_kind(Member, organization)
    ).

member_figure(Dimension, Figures, Claim, Figure) :-
    statement_items(Claim, Items), stated_figures(Claim, Items, Own),
    member(figure(level, Value, Topic, _, _), Own), dimension(Value, Dimension),
    findall(Found, ( candidate(asked(level, Dimension, Topic, Claim), Figures, Fit, Found),
                     \+ partial(Fit) ),
            All),
    sort(2, @<, All, [Figure]),
    !.

summable(Figure) :-
    Figure = figure(_, quantity(_, _, _, Span), _, [Statement], _), Span \== worked,
    \+ has_cue(Figure, earlier),
    \+ ( part(Statement, prep(to), Level), head(Level, amount(_)) ).

% "Later it hired 8 more" need not repeat what the first count said.
addition(Question, figure(_, _, topic(Known, _), _, _), Figures, Figure) :-
    member(Added, Figures), Added = figure(level, Value, Stated, Facts, Working),
    ( has_cue(Added, addition) -> true
    ; Value = quantity(amount(_, Number, _), _, part, _), Number > 1 ),
    without_cue(addition, Stated, topic(Own, Times)),
    exclude(takes_up, Own, Terms),
    findall(term(Role, Head, free, Ref),
            ( member(term(Role, Head, _, Ref), Known), Role \= counted(_),
              \+ ( bare_role(Role, Bare), member(term(Bare, _, _, _), Terms) ) ),
            Borrowed),
    append([[term(about, cue(addition), free, none)], Terms, Borrowed], All),
    candidate(Question, [figure(level, Value, topic(All, Times), Facts, Working)], _, Figure).

% Two parts are listed side by side, or one is added, or they differ in their time, place or kind.
apart(One, Other, topic(Asked, _)) :-
    One = figure(_, _, topic(Terms, Times), [Statement|_], _),
    Other = figure(_, _, topic(Others, Dates), [Second|_], _),
    \+ ( ( member(Term, Terms) ; member(Term, Others) ), Term = term(object, _, Weight, _),
         Weight \== free, \+ covered(Term, Asked, _) ),
    (   has_cue(One, addition) ; has_cue(Other, addition)
    ;   memberchk(term(_, listed, _, _), Terms), Statement == Second
    ;   Times = [Time], Dates = [Later], head(Time, time(within, _)),
        times_clash(n(one, event(occur), [], [time-Time], []),
                    n(other, event(occur), [], [time-Later], [])),
        \+ ( word_of(Statement, Verb), stands_for_a_stock(Verb, Terms) )
    ;   own_term(Terms, Others, Own), own_term(Others, Terms, Theirs), exclusive(Own, Theirs)
    ),
    !.

own_term(Terms, Others, Term) :-
    member(Term, Terms), Term = term(_, _, Weight, _), Weight \== free, \+ covered(Term, Others, _).

exclusive(term(Role, Head, _, _), term(OtherRole, Other, _, _)) :-
    bare_role(Role, Bare), bare_role(OtherRole, Bare),
    (   Head = name(Name), Other = name(Another)
    ->  \+ lies_within(Name, Another), \+ lies_within(Another, Name)
    ;   Head = rank(_) -> Other = rank(_)
    ;   Head = degree(_, _) -> Role = within(of(_), prep(_)), Role == OtherRole     % "lower school"
    ;   Other = degree(_, _) -> Role = within(of(_), prep(_)), Role == OtherRole
    ;   Head = word(Word), Other = word(Another), Role == OtherRole, Role \== verb,
        \+ word_entails(noun, Word, Another), \+ word_entails(noun, Another, Word),
        Word \== person, Another \== person
    ).

%!  left_open(+Claim, +Views, +Figures, +Figure) is semidet.
%   The text speaks of more of the kind than Figure counts.
left_open(Claim, Views, Figures, Figure) :-
    (   member(Other, Figures), not_added(Other, Figure)
    ;   listed_with_uncounted(Figure)
    ;   Figure = figure(_, Value, _, [Own|_], _),
        once(( dimension(Value, Dimension), memberchk(Dimension, [count, share, money(_)]) )),
        member(Statement-_, Views),
        (   node_in(Statement, Node), word_of(Node, Word), figure_cue(Word, unfinished),
            \+ ( so_far(Own, Node), marked(Claim, tense(perfect)) )
        ;   part(Statement, prep(Marker), Some), adding_preposition(Marker),
            marked(Some, det(some))
        )
    ;   member(View, Views), speaks_of_more(View, Figure), arg(5, Figure, Working),
        \+ memberchk(assume(the_rest(_)), Working)
    ),
    !.

not_added(Other, figure(_, Value, _, _, Working)) :-
    Other = figure(level, Added, _, _, _), Added \== Value,
    ( has_cue(Other, addition) ; Added = quantity(_, _, part, _) ),
    dimension(Added, Dimension), dimension(Value, Dimension),
    \+ memberchk(gives_figure(_, Added), Working).

speaks_of_more(Statement-Items, figure(_, _, _, Facts, Working)) :-
    \+ memberchk(denied, Items),
    member(term(_, Head, _, Ref), Items), \+ memberchk(term(_, determiner(no), _, Ref), Items),
    (   Head = determiner(Word) ; Head = word(Word) ; Head = cue(addition), Word = other
    ;   Head = degree(comparative, up-Word), \+ memberchk(than(_, _), Items)
    ),
    figure_cue(Word, open), \+ memberchk(value(_, _, Ref), Items),
    (   memberchk(Statement, Facts) -> memberchk(term(listed, _, _, Ref), Items)
    ;   member(Fact, Facts), word_of(Fact, Verb), word_of(Statement, Verb)
    ;   memberchk(worked(sum, _, _), Working)
    ).

listed_with_uncounted(figure(_, _, _, Facts, Working)) :-
    member(Statement, Facts), node_in(Statement, Group), head(Group, group(and)),
    part(Group, member, Counted), part(Counted, quantity, n(_, amount(Listed), _, _, _)),
    memberchk(gives_figure(_, Listed), Working),
    part(Group, member, Uncounted), \+ has_number(Uncounted),
    \+ ( \+ memberchk(worked(sum, _, _), Working), word_of(Counted, Noun),
         word_of(Uncounted, Other),
         \+ of_kind(Uncounted, Noun), Other \== Noun, \+ figure_cue(Other, _),
         \+ ( field_of(Counted, Field), field_of(Uncounted, Field), Field \== artifact ) ).

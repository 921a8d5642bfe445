:- module(tacte_compared_sides, [compared/6]).

/** <module> The two sides of a comparison

What follows "than" stands in for one phrase of the statement. The other side is the statement with
that phrase replaced.
*/

:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module(stated).
:- use_module(terms).
:- use_module(weights).

%!  compared(+Items, -Relation, -Greater, -Lesser, -Gap, ?Levels) is nondet.
%   The Items compare two topics. Gap is `none`, by(Amount), times(Factor), or above(Share) or
%   below(Share) for a percentage of the lesser or the greater. Levels is [Side-Quantity] if the
%   statement gives the figure of its own side too, else [].
compared(Items, Relation, Greater, Lesser, Gap, Levels) :-
    selectchk(than(Marker, Standard), Items, Rest), \+ memberchk(than(_, _), Rest),
    \+ memberchk(value(_, _, _), Standard),
    partition(is_degree, Rest, [term(_, degree(Kind, Turn-Word), _, Ref)], Others),
    \+ figure_cue(Word, when),
    ( scale_end(Word, Attribute, End) *-> true ; own_scale(Word, Attribute, End) ),
    ( Turn == End -> Way = up ; Way = down ),
    partition([Item]>>( Item = value(_, _, _) ; Item = factor(_) ), Others, Numbers, Plain),
    gap(Numbers, Kind, Way, Relation, Direction, Gap, Level),
    maplist(as_compared(Attribute, Ref), Plain, Marked),
    topic_items([term(about, scale(Attribute), key, none)|Marked], topic(Terms, Times)),
    other_side(Marker, Standard, topic(Terms, Times), Other),
    findall(term(at(Site), called(Head), free, none),           % it may be the setting of both
            member(term(within(site(Site, _), about), Head, _, _), Standard), All, Terms),
    Own = topic(All, Times),
    ( Direction == up -> Greater-Lesser = Own-Other ; Greater-Lesser = Other-Own ),
    ( Level == none -> Levels = [] ; Levels = [Own-Level] ).

% Two opposites share a scale, which is named by the first of them.
own_scale(Word, Attribute, End) :-
    (   ( opposite(adj, Other, Word) ; opposite(adj, Word, Other) ), Other @< Word,
        \+ scale_end(Other, _, _)
    ->  Attribute-End = Other-down
    ;   Attribute-End = Word-up
    ).

is_degree(term(_, degree(Kind, _), Weight, _)) :- Kind \== superlative, Weight \== free.

% "More cars" counts cars.
as_compared(Attribute, Ref, Item, Marked) :-
    (   Attribute == amount, Item = term(Role, Head, Weight, Ref), Role \= counted(_),
        Role \= within(_, _), \+ is_trait(Item),
        \+ ( Head = word(Noun), figure_attribute(Noun, Measured), \+ counted_by(Measured, _) )
    ->  Marked = term(counted(Role), Head, Weight, Ref)
    ;   Item = way(Way) -> Marked = term(verb, way(Way), key, none)
    ;   Marked = Item
    ).

gap(Numbers, Kind, Way, Relation, Direction, Gap, Level) :-
    (   selectchk(factor(quantity(amount(Bound, Factor, _), _, Scope, Span)), Numbers, Rest)
    ->  (   Factor > 1 -> Direction = Way, Times = Factor
        ;   Bound == plain, Times is 1 rdiv Factor,
            ( Way == up -> Direction = down ; Direction = up )
        ),
        Relation = more, Gap = times(quantity(amount(Bound, Times, 1r10), multiple, Scope, Span))
    ;   Direction = Way,
        memberchk(Kind-Relation, [equal-as_much, same-level, comparative-more]),
        (   Kind == comparative, select(value(Label, Size, _), Numbers, Rest),
            ( Label == moved ; Label == prep(by) ; Size = quantity(_, _, part, _)
            ; Rest == [], Label \= prep(_) )
        ->  Size = quantity(Amount, Unit, _, Span), Whole = quantity(Amount, Unit, whole, Span),
            (   \+ dimension(Size, share) -> Gap = by(Whole)
            ;   Way == up -> Gap = above(Whole)
            ;   Gap = below(Whole)
            )
        ;   Gap = none, Rest = Numbers
        )
    ),
    ( Rest == [] -> Level = none ; Rest = [value(_, Level, _)] ).

other_side(Marker, Standard, topic(Terms, Times), topic(Others, Dates)) :-
    topic_items(Standard, topic(Written, Then)),
    exclude(stands_in, Written, New),
    ( Then == [] -> Dates = Times ; Dates = Then ),
    (   Marker == clause
    ->  exclude(said_again(New), Terms, Kept), append(New, Kept, Others)
    ;   exclude(is_trait, New, [])
    ->  Then \== [], Others = Terms
    ;   once(counterpart(Marker, New, Written, Terms, Role, Replaced)),
        subtract(Terms, Replaced, Kept),
        maplist(in_role(Role), New, Placed), append(Placed, Kept, Others)
    ).

% "The branded one", "that of Bolt", "than Bolt did"
stands_in(term(_, Head, Weight, _)) :-
    ( Weight \== free -> true ; Head = number(_, _) ),
    ( Head = word(Word) ; Head = opaque([Word]) ; Head = pronoun(Word) ; Head = number(Word, _) ),
    figure_cue(Word, stand_in),
    !.

said_again(New, term(Role, _, _, _)) :-
    bare_role(Role, Bare), Bare \== about,
    member(term(Other, _, _, _), New), bare_role(Other, Bare),
    !.

in_role(Place, term(Role, Head, Weight, Ref), term(Placed, Head, Weight, Ref)) :-
    (   Role = within(of(Noun), _), figure_cue(Noun, stand_in) -> Placed = about
    ;   Role = within(Tie, _) -> Placed = within(Tie, Place)
    ;   Role = prep(_) -> Placed = Role
    ;   Placed = Place
    ).

% The terms that the New ones replace.
counterpart(none, New, Written, Terms, Role, Replaced) :-       % only what hangs on a noun
    ( \+ memberchk(term(about, _, _, _), New) ; Written \== New ),
    subject(Terms, Role, _),
    include(modifies(Role), Terms, Replaced).
counterpart(_, New, _, Terms, Role, Replaced) :-                % the same noun again
    member(Term, New), Term = term(about, word(_), _, _),
    covered(Term, Terms, term(Role, _, _, Ref)), Role \= within(_, _), Role \== verb,
    phrase_terms(Terms, Role, Ref, Replaced).
counterpart(prep(Marker), New, _, Terms, Role, Replaced) :-     % "than in Dray"
    once(( member(term(about, Head, _, _), New), \+ is_trait(term(about, Head, _, _)) )),
    findall(Place-Ref, ( member(Term, Terms), Term = term(Place, _, Weight, Ref), Weight \== free,
                         marked_by(Place, Marker) ),
            Found),
    sort(Found, Phrases),
    (   Phrases = [Role-Ref] -> true
    ;   functor(Head, Sort, 1), functor(Like, Sort, 1),
        findall(Place-Id, ( member(Place-Id, Phrases), memberchk(term(Place, Like, _, Id), Terms) ),
                [Role-Ref])
    ),
    include(subsumes_term(term(_, _, _, Ref)), Terms, Replaced).
counterpart(none, New, _, Terms, Role, Replaced) :-             % "is higher in Dray than Pellow"
    memberchk(term(about, name(name(_, Traits)), _, _), New),
    \+ memberchk(term(within(_, _), _, _, _), New), subject(Terms, Bare, Subject),
    (   memberchk(place(_, _, _), Traits), \+ memberchk(term(subject, name(_), _, Subject), Terms),
        findall(Own-Id, ( member(term(Own, name(name(_, Theirs)), _, Id), Terms),
                          memberchk(place(_, _, _), Theirs) ),
                [Role-Ref])
    ;   memberchk(term(Bare, word(Noun), _, Subject), Terms),
        measured(n(none, kind(Noun), [], [], [])),
        Role = within(_, _), member(term(Role, name(_), _, Ref), Terms), bare_role(Role, Bare)
    ),
    findall(Term, ( member(Term, Terms), Term = term(Role, Head, _, Ref), Head \= word(_) ),
            Replaced).
counterpart(none, New, _, Terms, counted(Role), Replaced) :-    % "more cars than vans"
    memberchk(term(about, word(Noun), _, _), New),
    member(term(counted(Role), word(Counted), _, Ref), Terms),
    (   Role == subject -> true
    ;   noun_field(Noun, Field), noun_field(Counted, Field),
        \+ ( member(term(subject, word(Own), _, _), Terms), noun_field(Own, Field) )
    ),
    phrase_terms(Terms, counted(Role), Ref, Replaced).
counterpart(none, _, _, Terms, Role, Replaced) :-               % unless an object may be meant
    \+ ( memberchk(term(subject, _, _, _), Terms), memberchk(term(object, name(_), _, _), Terms) ),
    subject(Terms, Role, Ref),
    phrase_terms(Terms, Role, Ref, Replaced).

modifies(Role, term(Own, _, _, _)) :-
    (   Own = within(_, _) -> bare_role(Own, Role) ; Own = prep(in_clause(relative, _)) ).

marked_by(Role, Marker) :-
    (   ( Role = at(Own) ; Role = within(site(Own, _), _) )
    ->  ( Own == Marker -> true ; once(like_prepositions(Own, Marker, _)) )
    ;   Role == prep(Marker)
    ).

subject(Terms, Role, Ref) :-
    member(Role, [subject, object]), memberchk(term(Role, _, _, Ref), Terms),
    !.

phrase_terms(Terms, Role, Ref, Phrase) :-
    bare_role(Role, Bare),
    include(of_the_phrase(Bare, Ref), Terms, Phrase).

of_the_phrase(Bare, Ref, term(Role, _, _, Own)) :-
    (   Own == Ref ; Bare \== about, bare_role(Role, Bare)
    ;   Bare == subject, Role = prep(in_clause(relative, _))
    ),
    !.

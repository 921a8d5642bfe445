:- module(tacte_compared_sides, [compared/6, topmost/7, scored/3]).

/** <module> The two sides of a comparison

What follows "than" stands in for one phrase of the statement. The other side is the statement with
that phrase replaced.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(items).
:- use_module(stated).
:- use_module(topics).

%!  compared(+Items, -Relation, -Greater, -Lesser, -Gap, ?Levels) is nondet.
%   The Items compare two topics. Gap is `none`, by(Amount), times(Factor), or above(Share) or
%   below(Share) for a percentage of the lesser or the greater. Levels is [Side-Quantity] if the
%   statement gives the figure of its own side too, else [].
compared(Items, Relation, Greater, Lesser, Gap, Levels) :-
    selectchk(than(Marker, Standard), Items, Rest), \+ memberchk(than(_, _), Rest),
    \+ ( memberchk(value(_, _, _), Standard), \+ ( member(Term, Standard), Term = term(_, _, _, _),
                                                   \+ is_counted(Term) ) ),
    findall(Term, ( member(Term, Rest), Term = term(_, degree(Kind, _), Weight, _),
                    Kind \== superlative,
                    Weight \== free ),
            [Degree]),
    selectchk(Degree, Rest, Others), Degree = term(_, degree(Kind, Turn-Word), _, Ref),
    \+ time_degree(Word),
    (   scale_end(Word, _, _) -> scale_end(Word, Attribute, End) ; Attribute-End = Word-up ),
    (   Turn == End -> Way = up ; Way = down ),
    partition([Item]>>( Item = value(_, _, _) ; Item = factor(_) ), Others, Numbers, Plain),
    gap(Numbers, Kind, Way, Relation, Direction, Gap, Level),
    maplist(as_compared(Attribute, Ref), Plain, Marked),
    topic_items([term(about, scale(Attribute), key, none)|Marked], Own),
    exclude([value(_, _, _)]>>true, Standard, Named), Named == Standard,
    other_side(Marker, Standard, Own, Other),
    (   Direction == up -> Greater-Lesser = Own-Other ; Greater-Lesser = Other-Own ),
    (   Level == none -> Levels = [] ; Levels = [Own-Level] ).

time_degree(Word) :- figure_cue(Word, when).

% "More cars" counts cars.
as_compared(Attribute, Ref, Item, Marked) :-
    (   Attribute == amount, Item = term(Role, Head, Weight, Ref), Role \= counted(_), Role \= within(_)
    ->  Marked = term(counted(Role), Head, Weight, Ref)
    ;   Item = way(Way) -> Marked = term(verb, way(Way), key, none)
    ;   Marked = Item
    ).

gap(Numbers, Kind, Way, Relation, Direction, Gap, Level) :-
    (   selectchk(factor(Factor), Numbers, Rest)
    ->  Factor = quantity(amount(Bound, Times, _), _, Scope, Span),
        (   Times > 1 -> Direction = Way, Gap = times(quantity(amount(Bound, Times, 1r10), multiple,
                                                               Scope, Span))
        ;   Bound == plain, Inverse is 1 rdiv Times, ( Way == up -> Direction = down ; Direction = up ),
            Gap = times(quantity(amount(plain, Inverse, 1r10), multiple, Scope, Span))
        ),
        Relation = more
    ;   Direction = Way,
        ( Kind == equal -> Relation = as_much ; Relation = more ),
        (   Kind \== equal, select(value(Label, Size, _), Numbers, Rest),
            ( Label == moved ; Label == prep(by) ; Size = quantity(_, _, part, _) ; Rest == [] )
        ->  Size = quantity(Amount, Unit, _, Span), Whole = quantity(Amount, Unit, whole, Span),
            (   \+ dimension(Size, share) -> Gap = by(Whole)
            ;   Way == up -> Gap = above(Whole)
            ;   Gap = below(Whole)
            )
        ;   Gap = none, Rest = Numbers
        )
    ),
    (   Rest == [] -> Level = none ; Rest = [value(_, Level, _)] ).

other_side(Marker, Standard, topic(Terms, Times), topic(Others, Dates)) :-
    topic_items(Standard, topic(Written, Then)),
    exclude(stands_in, Written, New),
    (   Then == [] -> Dates = Times ; Dates = Then ),
    (   Marker == clause
    ->  exclude(said_again(New), Terms, Kept), append(New, Kept, Others)
    ;   New == []
    ->  Then \== [], Others = Terms
    ;   once(counterpart(Marker, New, Written, Terms, Role, Replaced)),
        subtract(Terms, Replaced, Kept),
        maplist(in_role(Role), New, Placed), append(Placed, Kept, Others)
    ).

% "The branded one", "that of Bolt", "than Bolt did"
stands_in(term(_, Head, _, _)) :-
    ( Head = word(Word) ; Head = opaque([Word]) ; Head = pronoun(Word) ),
    figure_cue(Word, stand_in),
    !.

said_again(New, term(Role, _, _, _)) :-
    bare_role(Role, Bare), Bare \== about,
    member(term(Other, _, _, _), New), bare_role(Other, Bare),
    !.

in_role(Place, term(Role, Head, Weight, Ref), term(Placed, Head, Weight, Ref)) :-
    (   Role = within(_) -> Placed = within(Place) ; Role = prep(_) -> Placed = Role ; Placed = Place ).

% The terms that the New ones replace.
counterpart(Marker, New, Written, Terms, Role, Replaced) :-
    (   \+ ( member(term(about, _, _, _), New) ) ; Written \== New ),    % only what hangs on a noun
    Marker == none,
    subject(Terms, Role, _),
    include({Role}/[term(Own, _, _, _)]>>( Own = within(_), bare_role(Own, Role) ), Terms, Replaced).
counterpart(_, New, _, Terms, Role, Replaced) :-                           % the same noun again
    member(Term, New), Term = term(about, word(_), _, _),
    covered(Term, Terms, term(Role, _, _, Ref)), Role \= within(_), Role \== verb,
    phrase_terms(Terms, Role, Ref, Replaced).
counterpart(prep(Preposition), New, _, Terms, Role, Replaced) :-
    ( neutral_preposition(Preposition) -> Roles = [about, within(_)] ; Roles = [prep(Preposition)] ),
    memberchk(term(about, Head, _, _), New), functor(Head, Sort, _),
    findall(Role-Ref, ( member(term(Role, Own, Weight, Ref), Terms), functor(Own, Sort, _),
                        Weight \== free,
                        \+ \+ memberchk(Role, Roles), Ref \== none ),
            Found),
    sort(Found, [Role-Ref]),
    include({Ref}/[term(_, _, _, Same)]>>(Same == Ref), Terms, Replaced).
counterpart(none, New, _, Terms, Role, Replaced) :-
    memberchk(term(about, name(Name), _, _), New), \+ ( member(term(within(_), _, _, _), New) ),
    (   Name = name(_, Traits), memberchk(place(_, _, _), Traits),
        findall(Own-Ref, ( member(term(Own, name(name(_, Theirs)), _, Ref), Terms),
                           memberchk(place(_, _, _), Theirs) ),
                [Role-Ref]),
        subject(Terms, subject, Subject), \+ memberchk(term(subject, name(_), _, Subject), Terms)
    ;   subject(Terms, Bare, Subject), memberchk(term(_, word(Noun), _, Subject), Terms),
        measure(n(none, kind(Noun), [], [], [])),
        Role = within(_), member(term(Role, name(_), _, Ref), Terms), bare_role(Role, Bare)
    ),
    include({Ref, Role}/[term(Own, Head, _, Same)]>>( Same == Ref, Own == Role, Head \= word(_) ),
            Terms, Replaced).
counterpart(none, New, _, Terms, counted(Role), Replaced) :-               % "more cars than vans"
    memberchk(term(about, word(Noun), _, _), New),
    member(term(counted(Role), word(Counted), _, Ref), Terms),
    (   Role == subject -> true
    ;   noun_field(Noun, Field), noun_field(Counted, Field),
        \+ ( member(term(subject, word(Own), _, _), Terms), noun_field(Own, Field) )
    ),
    phrase_terms(Terms, counted(Role), Ref, Replaced).
counterpart(none, _, _, Terms, Role, Replaced) :-
    % either may be meant
    \+ ( memberchk(term(subject, _, _, _), Terms), memberchk(term(object, name(_), _, _), Terms) ),
    subject(Terms, Role, Ref),
    phrase_terms(Terms, Role, Ref, Replaced).

subject(Terms, Role, Ref) :-
    member(Role, [subject, object]), memberchk(term(Role, _, _, Ref), Terms),
    !.

phrase_terms(Terms, Role, Ref, Phrase) :-
    bare_role(Role, Bare),
    include({Ref, Bare}/[term(Own, _, _, Same)]>>( Same == Ref ; Bare \== about,
                                                   bare_role(Own, Bare) ), Terms, Phrase).

%!  topmost(+Statement, +Views, +Sides, -Greater, -Lesser, -Member, -Fact) is nondet.
%   Statement makes its subject the most so in a group, to which Member belongs by Fact.
topmost(Statement, Views, _, Greater, Lesser, Member, Fact) :-
    parts(Statement, Parts), head(Statement, event(be)),
    selectchk(subject-Top, Parts, Rest), selectchk(kind-Kind, Rest, Others), global(Top),
    forall(member(Label-_, Others), memberchk(Label, [idle, aside, time])),
    (   marked(Kind, degree(superlative, _)) -> Best = Kind, parts(Kind, Limits), Noun = none
    ;   head(Kind, kind(Noun)), \+ marked(Kind, plural), \+ marked(Kind, partitive),
        parts(Kind, Own), select(mod-Best, Own, Limits), superlative(Best, _)
    ),
    superlative(Best, Turn-Word),
    exclude([Label-_]>>memberchk(Label, [idle, aside]), Limits, Bounds),
    \+ ( node_in(Kind, Node), head(Node, rank(_)) ),
    member(Fact-Items, Views), \+ memberchk(denied, Items), belongs(Fact, Noun, Bounds, Member),
    Member \== Top,
    \+ ( key(Member, Key), key(Top, Key) ),
    (   scale_end(Word, _, _) -> scale_end(Word, Attribute, End) ; Attribute-End = Word-up ),
    maplist(side(Statement, Attribute, Others), [Top, Member], [One, Other]),
    (   Turn == End -> Greater-Lesser = One-Other ; Greater-Lesser = Other-One ).

superlative(Node, Way-Word) :-
    (   part(Node, adverb, Adverb), marked(Adverb, degree(superlative, Base))
    ->  scale_end(Base, amount, Way), word_of(Node, Word)
    ;   marked(Node, degree(superlative, Word)), Way = up
    ).

side(Statement, Attribute, Parts, Thing, Topic) :-
    with_parts(Statement, [subject-Thing|Parts], Plain), statement_items(Plain, Items),
    topic_items([term(about, scale(Attribute), key, none)|Items], Topic).

% The group includes it, or it is such a thing in the same place.
belongs(Fact, Noun, Bounds, Member) :-
    word_of(Fact, Verb), \+ marked(Fact, tense(future)),
    (   Verb == be, part(Fact, subject, Things), part(Fact, kind, Kind), head(Kind, kind(Own)),
        ( Own == Noun -> true ; word_entails(noun, Own, Noun) ),
        \+ ( part(Kind, mod, Modifier), word_of(Modifier, Word), figure_cue(Word, earlier) ),
        forall(member(_-Bound, Bounds), ( part(Kind, _, Same), one_group(Bound, Same) ))
    ;   membership_verb(Verb, Role), part(Fact, Role, Things),
        Bounds = [prep(_)-Group], part(Fact, Label, Same), Label \== Role, one_group(Group, Same)
    ;   Bounds = [prep(_)-Group], part(Group, aside, Things), marked(Fact, tense(_)),
        node_in(Fact, Group)
    ),
    (   head(Things, group(and)) -> part(Things, member, Member) ; Member = Things ),
    global(Member), \+ marked(Member, plural),
    \+ ( noun_class(Noun, person), \+ field_of(Member, person), \+ field_of(Member, name) ).

one_group(One, Other) :-
    head(One, Head), head(Other, Own), same_head(Head, Own),
    forall(part(One, mod, Modifier), ( part(Other, mod, Same), says_the_same(Modifier, Same)
                                     ; unmodified(Other) )).

%!  scored(+Statement, -Greater, -Lesser) is nondet.
%   Who beats another by a score has scored more.
scored(Statement, Greater, Lesser) :-
    word_of(Statement, Verb), winning_verb(Verb, Way),
    once(( node_in(Statement, Node), head(Node, amount(quantity(unclear(Score), _, _, _))),
           sub_atom(Score, _, _, _, -) )),
    \+ ( node_in(Statement, Other), word_of(Other, Word), figure_cue(Word, tiebreak) ),
    part(Statement, subject, One),
    once(( part(Statement, Label, Another), memberchk(Label, [object, prep(to), prep(against)]),
           head(Another, name(_)) )),
    findall(Time, part(Statement, time, Time), Times),
    maplist(scoring(Times), [One, Another], [First, Second]),
    (   Way == up -> Greater-Lesser = First-Second ; Greater-Lesser = Second-First ).

scoring(Times, Side, topic([term(verb, word(Verb), key, none), term(about, scale(amount), key,
                                                                    none)|Terms], Times)) :-
    statement_items(n(none, event(be), [], [subject-Side], []), [_|Own]),
    once(score_word(Verb)),
    findall(term(counted(object), word(Word), free, none), score_word(Word), Units),
    append(Own, Units, Terms).

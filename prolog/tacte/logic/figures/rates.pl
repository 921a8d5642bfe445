:- module(tacte_figure_rates, [at_its_rates/2, at_a_rate/2, shared_equally/2, whole_bill/2,
                                packed/2]).

/** <module> Products and quotients: a rate times its count, and a sum among those who share it */

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/denial_words', [having_preposition/1]).
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words', [site_preposition/1]).
:- use_module('../../../../ontology/units').
:- use_module('../classes').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(cues).
:- use_module(items).
:- use_module(stated).
:- use_module(terms).
:- use_module(weights).

%!  at_its_rates(+Figure, -Other) is nondet.
%   Other is Figure multiplied or divided by numbers of its own statement, one after another.
at_its_rates(Figure, Other) :-
    at_its_rate(Figure, Next),
    ( Other = Next ; \+ has_cue(Next, each), at_its_rates(Next, Other) ).

at_its_rate(Size, Figure) :-                            % "two 250 mg tablets"
    Size = figure(level, Value, topic(Terms, Times), [Statement], [_]),
    node_in(Statement, Things), part(Things, mod, n(_, amount(Value), _, _, _)),
    part(Things, quantity, n(_, amount(Count), _, _, _)), \+ dimension(Value, share),
    given(Statement, Count, Factor), ref(Things, Ref),
    maplist(freed(Ref), Terms, Plain),
    worked_figure(product, [Size, Factor], level, topic(Plain, Times), Figure).
at_its_rate(Rate, Figure) :-                            % "6 tablets a day for a week"
    Rate = figure(level, _, topic(Terms, Times), [Statement], _),
    selectchk(term(_, per(Unit), _, _), Terms, Rest), atom(Unit),
    select(term(Role, amount(Length), _, time), Rest, term(Role, amount(Length), free, time),
           Plain),
    result(multiple, [Length, quantity(amount(plain, 1, 1), Unit, whole, worked)], Periods),
    Periods = quantity(amount(plain, Number, _), _, _, _), integer(Number), counted(Number, Count),
    given(Statement, Count, Factor),
    worked_figure(product, [Rate, Factor], level, topic(Plain, Times), Figure).
at_its_rate(Rate, Figure) :-                            % "12 chairs at $5 each"
    Rate = figure(level, _, topic(Terms, Times), [Statement], _),
    sole_count(Terms, Ref, Count), Count = quantity(_, Unit, _, _), Ref \== time,
    (   Unit == count
    ->  ( Each = cue(each) ; member(term(_, word(Noun), _, Ref), Terms), Each = per(Noun) )
    ;   Each = per(Unit)
    ),
    selectchk(term(_, Each, _, _), Terms, Plain),
    given(Statement, Count, Factor),
    maplist(unweighted(Count), Plain, Kept),
    worked_figure(product, [Rate, Factor], level, topic(Kept, Times), Figure).
at_its_rate(Total, Figure) :-                           % "$600 for 12 identical chairs"
    Total = figure(level, _, topic(Terms, Times), [Statement], _),
    select(term(Role, word(Word), _, Ref), Terms, Others), figure_cue(Word, alike),
    Role = within(_, _), sole_count(Terms, Ref, Count), \+ has_cue(Total, each),
    \+ memberchk(term(_, per(_), _, _), Terms),
    \+ ( node_in(Statement, Group), head(Group, group(_)) ),
    given(Statement, Count, Divisor),
    maplist(unweighted(Count), Others, Kept),
    worked_figure(quotient, [Total, Divisor], level,
                  topic([term(about, cue(each), key, Ref)|Kept], Times), Figure).
at_its_rate(Rate, Figure) :-                            % "5 mg twice a day"
    Rate = figure(level, _, topic(Terms, Times), [Statement], _),
    selectchk(term(Role, per(times(Number, Unit)), _, Ref), Terms, Others),
    counted(Number, Count), given(Statement, Count, Factor),
    worked_figure(product, [Rate, Factor], level,
                  topic([term(Role, per(Unit), key, Ref)|Others], Times),
                  Figure).
at_its_rate(Rate, Figure) :-                            % "$200 a month" is $2,400 a year
    Rate = figure(level, _, topic(Terms, []), Facts, [_]),
    selectchk(term(Role, per(Unit), _, Ref), Terms, Others),
    \+ ( member(term(at(_), word(_), Weight, _), Others), Weight \== free ),
    unit_size(Unit, months, Size), unit_size(Longer, months, Larger), Larger > Size,
    Ratio is Larger rdiv Size, counted(Ratio, Count),
    Factor = figure(level, Count, none, Facts, [unit_size(Longer, months, Larger)]),
    worked_figure(product, [Rate, Factor], level,
                  topic([term(Role, per(Longer), key, Ref)|Others], []), Figure).

freed(Ref, term(Role, Head, Weight, Own), term(Role, Head, Kept, Own)) :-
    ( Own == Ref -> Kept = free ; Kept = Weight ).

sole_count(Terms, Ref, Count) :-
    findall(Own-Quantity, ( member(term(_, amount(Quantity), _, Own), Terms), Own \== whole ),
            [Ref-Count]).

unweighted(Count, term(Role, Head, Weight, Ref), term(Role, Head, Kept, Ref)) :-
    (   ( Head == amount(Count) ; Head = number(_, _) ) -> Kept = free
    ;   Head = word(_), \+ memberchk(Role, [verb, subject, counted(_)])
    ->  lighter(Weight, soft, Kept)
    ;   Kept = Weight
    ).

%!  at_a_rate(+Figures, -Figure) is nondet.
%   "Tickets cost $25 each, and she bought four." "It got 20 crates, each holding 50 bottles."
at_a_rate(Figures, Figure) :-
    member(Rate, Figures), Rate = figure(level, Each, topic(Terms, _), [Statement], _),
    once(( member(term(_, Cue, _, _), Terms), ( Cue = cue(each) ; Cue = per(_) ) )),
    member(Count, Figures),
    Count = figure(level, quantity(_, count, whole, _), topic(Own, Times), [Other], _),
    Other \== Statement, counted_noun(Count, Noun), for_each_of(Cue, Noun, Terms, Statement, Other),
    partition(is_counted, Own, Counted, Setting),
    (   once(dimension(Each, money(_)))
    ->  word_of(Other, Verb), paying_verb(Verb, _),
        forall(member(Term, Counted), covered(Term, [term(about, word(Noun), key, none)|Terms], _)),
        findall(term(Role, Head, soft, Ref), member(term(counted(Role), Head, _, Ref), Counted),
                New)
    ;   word_of(Statement, Verb), ( containing_verb(Verb) ; figure_attribute(Verb, capacity) ),
        Counted = [term(Role, _, _, _)|_],
        findall(term(Role, Head, Weight, Ref), member(term(counted(_), Head, Weight, Ref), Terms),
                New)
    ),
    append(New, Setting, All),
    worked_figure(product, [Rate, Count], level, topic(All, Times),
                  figure(_, Value, Topic, _, Steps)),
    assuming(at_that_rate(Other, Each), figure(level, Value, Topic, [Other, Statement], Steps),
             Figure).
at_a_rate(Figures, Figure) :-                           % "is paid $20 an hour, and worked 35 hours"
    member(Rate, Figures), Rate = figure(level, Each, topic(Terms, []), [Statement], [_]),
    selectchk(term(_, per(Unit), _, _), Terms, Plain), once(dimension(Each, money(_))),
    member(Worked, Figures), Worked = figure(level, Length, topic(Own, Times), [Other], [_]),
    Length = quantity(_, Unit, whole, _), word_of(Other, Verb), verb_of_figure(money, Verb, Earn),
    memberchk(term(verb, word(Earn), _, _), Terms), Verb \== Earn,
    member(Worker, Own), Worker = term(subject, _, key, _), once(covered(Worker, Terms, _)),
    worked_figure(product, [Rate, Worked], level, topic(Plain, Times),
                  figure(_, Value, Topic, _, Steps)),
    assuming(at_that_rate(Other, Each), figure(level, Value, Topic, [Other, Statement], Steps),
             Figure).

for_each_of(Cue, Noun, Terms, Statement, Other) :-
    (   Cue = per(Unit) -> Unit == Noun
    ;   memberchk(term(subject, word(Noun), _, _), Terms) -> true
    ;   part(Statement, subject, n(Ref, pronoun(_), _, _, _)),
        once(node_in(Other, n(Ref, _, _, _, _)))
    ).

tacte_proof:phrasing(at_that_rate(Statement, Each), [Each, " holds for each in ", node(Statement)]).

%!  packed(+Statement, -Figure) is semidet.
%   "Ordered twelve boxes, with twenty tiles in each" counts the tiles too.
packed(Statement, Figure) :-
    taken(Statement, object, Boxes, Rest),
    part(Boxes, quantity, n(_, amount(Count), _, _, _)), dimension(Count, count),
    in_each(Boxes, Rest, n(Ref, Head, _, Own, Words), Others),
    selectchk(quantity-n(Id, amount(Size), _, _, _), Own, Kept), dimension(Size, count),
    !,
    maplist(given(Statement), [Size, Count], Factors),
    worked_figure(product, Factors, level, Topic, Figure), arg(2, Figure, Product),
    Number = n(Id, amount(Product), [], [], []),
    All = n(Ref, Head, [det(number), plural], [quantity-Number|Kept], Words),
    with_parts(Statement, [object-All|Others], Unpacked), statement_items(Unpacked, Items),
    topic_items(Items, Topic).

% So many Things are in each of the Boxes. Others are the parts of Rest that do not say so.
in_each(Boxes, Rest, Things, Rest) :-                   % "rows of twenty seats"
    part(Boxes, prep(of), Things), \+ global(Things), \+ marked(Boxes, partitive),
    word_of(Boxes, Noun), batch_noun(Noun).
in_each(Boxes, Rest, Things, Others) :-
    ( taken(Boxes, prep(With), Said, _), Left = Rest ; select(prep(With)-Said, Rest, Left) ),
    having_preposition(With),
    (   taken(Said, prep(Site), Each, Own), Others = Left
    ;   select(prep(Site)-Each, Left, Others), parts(Said, Own)
    ),
    site_preposition(Site), marked(Each, det(every)),
    ( head(Each, Box), head(Boxes, Box) -> true ; head(Each, pronoun(_)) ),
    (   head(Said, amount(_))                           % "boxes of tiles, with twenty in each"
    ->  Own == [], part(Boxes, prep(of), Kind), \+ has_number(Kind), parts(Kind, Described),
        with_parts(Said, [], Number), with_parts(Kind, [quantity-Number|Described], Things)
    ;   with_parts(Said, Own, Things)
    ).

%!  whole_bill(+Figures, -Figure) is semidet.
%   What one buyer pays in all, if each sum of money among the Figures is a part of that.
whole_bill(Figures, Figure) :-
    include(subsumes_term(figure(_, quantity(_, _, _, _), _, _, _)), Figures, Numbers),
    include(is_a_payment, Numbers, Payments), sort(2, @<, Payments, Parts),
    Parts = [Part|Later], Part = figure(_, _, topic(Terms, Times), _, First),
    ( Later = [_|_] -> member(Extra, Parts), has_cue(Extra, addition) ; First = [_, _|_] ),
    forall(( member(figure(_, Value, _, _, [_]), Numbers), \+ dimension(Value, count) ),
           ( member(figure(_, _, _, _, Steps), Parts), memberchk(gives_figure(_, Value), Steps) )),
    forall(member(figure(_, _, _, [Own|_], _), Later),
           ( part(Own, subject, Payer), arg(4, Part, [Statement|_]), part(Statement, subject, Same),
             says_the_same(Payer, Same) )),
    findall(term(Role, Head, free, none), of_the_bill(Terms, Later, Role, Head), All),
    Topic = topic(All, Times),
    (   Later == [] -> Part = figure(Slot, Sum, _, Facts, Working),
        Found = figure(Slot, Sum, Topic, Facts, Working)
    ;   worked_figure(sum, Parts, level, Topic, Found), arg(2, Found, Sum)
    ),
    assuming(no_other_charge(Sum), Found, Figure),
    !.

is_a_payment(Figure) :-
    Figure = figure(level, Value, topic(Terms, _), [Statement|_], _),
    once(dimension(Value, money(_))), word_of(Statement, Verb), paying_verb(Verb, Party),
    ( Party == buyer -> true ; marked(Statement, passive), bill_noun(Verb) ),
    \+ has_cue(Figure, each), \+ memberchk(term(_, per(_), _, _), Terms),
    \+ part(Statement, other(conj), _),
    \+ node_in(Statement, n(_, group(and), _, _, _)).

of_the_bill(_, _, about, described(Noun)) :- bill_noun(Noun).
of_the_bill(_, _, about, scale(price)).
of_the_bill(_, _, verb, word(Verb)) :- spending_verb(Verb) ; totalling_verb(Verb).
of_the_bill(Terms, Later, Place, Head) :-
    member(term(Role, Head, _, _), Terms), Role \== verb,
    (   Role == subject -> member(Place, [subject, recipient])
    ;   Later == [], \+ bare_role(Role, prep(_)), Place = about
    ).

tacte_proof:phrasing(no_other_charge(Sum), ["there was no charge or discount beside the ", Sum]).

%!  shared_equally(+Statement, -Figure) is nondet.
%   What each gets, or pays, of a sum that Statement divides equally among so many.
shared_equally(Statement, Figure) :-
    word_of(Statement, Verb), sharing_verb(Verb),
    once(( node_in(Statement, Manner), is_alike(Manner) )),
    once(sharers(Statement, Groups, Number)),
    part(Statement, object, Shared), once(sum_in(Shared, Sum, Share, Quotient)),
    \+ ( node_in(Shared, Gross), part(Gross, prep(before), _) ), given(Statement, Sum, Whole),
    worked_figure(quotient, [Whole, Number], level, topic(Terms, Times), Figure),
    arg(2, Figure, Quotient),
    (   word_of(Shared, Noun), ( owed_noun(Noun), Party = debtor ; legacy_noun(Noun), Party = heir )
    ->  true
    ;   Party = receiver
    ),
    share_verb(Party, Gets), member(Group, Groups),
    Group = n(Ref, Head, _, Parts, _), delete(Parts, quantity-_, Described),
    Each = n(Ref, Head, [det(every)], Described, []),
    findall(time-Time, part(Statement, time, Time), Dates),
    statement_items(n(Ref, event(Gets), [], [subject-Each, object-Share|Dates], []), Items),
    findall(term(prep(from), word(Source), free, none), word_of(Shared, Source), Sources),
    topic_items(Items, topic(Own, Times)), append(Own, Sources, Terms).
shared_equally(Statement, Figure) :-                    % "in twelve equal instalments"
    node_in(Statement, Pieces), part(Pieces, mod, Equal), is_alike(Equal),
    word_of(Pieces, Noun), piece_noun(Noun), \+ part(Pieces, prep(of), _),
    part(Pieces, quantity, n(_, amount(Number), _, _, _)),
    \+ ( part(Statement, prep(Marker), Extra), \+ marked(Extra, aside), basis_marker(Marker) ),
    \+ ( node_in(Statement, Host), part(Host, prep(after), _) ),
    findall(Quantity, ( part(Statement, Role, Whole), memberchk(Role, [subject, object, kind]),
                        node_in(Whole, n(_, amount(Quantity), _, _, _)), Quantity \== Number ),
            [Sum]),
    findall(term(about, Head, free, none),
            ( part(Pieces, mod, Node), rate_unit(mod, Node, Unit), Head = per(Unit) ), Rates),
    \+ ( node_in(Statement, Less), word_of(Less, Word),         % "the balance of", "$5 a month"
         ( figure_cue(Word, rest) ; piece_noun(Word), part(Less, prep(of), _) ) ),
    \+ ( node_in(Statement, Rated), Rated \== Pieces, part(Rated, Label, Period), Label \== mod,
         rate_unit(Label, Period, Unit), \+ fill_a_period(Number, Rates, Unit) ),
    maplist(given(Statement), [Sum, Number], Figures),
    Terms = [term(about, cue(each), key, none), term(subject, word(Noun), key, none)|Rates],
    worked_figure(quotient, Figures, level, topic(Terms, []), Figure).

% Twelve monthly ones fill a year.
fill_a_period(quantity(amount(_, Number, _), _, _, _), [term(_, per(Short), _, _)], Long) :-
    unit_size(Short, months, Size), unit_size(Long, months, Larger), Number*Size =:= Larger.

is_alike(Node) :- word_of(Node, Word), figure_cue(Word, alike), unmodified(Node).

% Number is the figure for all the Groups: "the widow and her three sons".
sharers(Statement, Groups, Number) :-
    (   node_in(Statement, Node), part(Node, prep(Marker), Group), sharing_marker(Marker)
    ;   part(Statement, subject, Group),
        \+ ( node_in(Statement, Node), part(Node, prep(Marker), _), sharing_marker(Marker) )
    ),
    \+ ( node_in(Statement, Host), part(Host, Label, Other), \+ marked(Other, trailing),
         memberchk(Label, [prep(with), other(conj), other(stray), other(dep)]) ),
    (   head(Group, group(and)) -> findall(Member, part(Group, member, Member), Groups)
    ;   Groups = [Group]
    ),
    maplist(so_many, Groups, Counts), maplist(given(Statement), Counts, Figures),
    (   Figures = [Number] -> has_number(Group)
    ;   worked_figure(sum, Figures, level, none, Number)
    ).

so_many(Group, Count) :-
    (   part(Group, quantity, n(_, amount(Count), _, _, _))
    ->  \+ marked(Group, partitive), Count = quantity(amount(plain, _, _), count, whole, _)
    ;   \+ marked(Group, plural), field_of(Group, person), counted(1, Count)
    ).

% Share is the phrase for Sum, with Quotient in its place.
sum_in(Node, Sum, Share, Quotient) :-
    Node = n(Ref, Head, Marks, Parts, Words),
    (   amount_of(Node, Sum)
    ->  include([prep(of)-_]>>true, Parts, Own), Share = n(Ref, amount(Quotient), Marks, Own, Words)
    ;   selectchk(quantity-n(Id, amount(Sum), _, _, _), Parts, Others)
    ->  include([mod-_]>>true, Others, Own),
        Share = n(Ref, Head, [det(number), plural],
                  [quantity-n(Id, amount(Quotient), [], [], [])|Own],
                  Words)
    ;   member(Label-Filler, Parts), memberchk(Label, [mod, prep(of), other(nummod)]),
        amount_of(Filler, _), sum_in(Filler, Sum, Share, Quotient)
    ;   member(_-Said, Parts), ( head(Said, clause([Valued])) -> true ; Valued = Said ),
        word_of(Valued, Word), figure_attribute(Word, value),   % ", worth $900"
        part(Valued, _, Filler), amount_of(Filler, _), sum_in(Filler, Sum, Share, Quotient)
    ).

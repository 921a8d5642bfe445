:- module(tacte_reader_figures, [in_lanes/3, tied_times/2]).

/** <module> What the order of the words says about the figures of a statement

Parsers nest a list of figures unreliably, so it is read from left to right. Each figure of "rose 5%
in Spain and 9% in Italy" has a lane: the words from its marker up to the next. A later lane says
what the first does, with its own phrases in place of their counterparts.
*/

:- use_module('../meaning').
:- use_module(quantities).
:- use_module('../text').
:- use_module('../../../ontology/change_words').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/grammar_words').
:- use_module(grammar).
:- use_module(phrases).
:- use_module(ties/lanes).
:- use_module(ties/parts).
:- use_module(ties/ties).
:- use_module(time/mentions).

:- meta_predicate in_lanes(2, +, -).

%!  tied_times(+Statement, -Tied) is det.
%   In "from $40m in 2021 to $50m in 2022", each time is marked as that of its figure.
tied_times(Statement, Tied) :-
    (   part(Statement, time, _), once(( node_in(Statement, Node), head(Node, amount(_)) ))
    ->  replace_nodes(with_its_figure(Statement), Statement, Tied)
    ;   Statement = n(e(Word), event(be), _, Parts, _), dep(_, conj, Word),     % "and $15m in 2023"
        quantity_of(Word, quantity(_, _, _, _-Last)), Marker is Last+1,
        word_is(Marker, in_the_course),
        Next is Marker+1, time_at(Next, Time), time_adjunct(Next)
    ->  Ties = [within(Time)-direct], time_parts(Word-Ties, Ties, Times),
        append(Parts, Times, All), with_parts(Statement, All, Tied)
    ;   Tied = Statement
    ).

with_its_figure(Statement, Time, Tied) :-
    Time = n(_, time(_, _), _, _, [First|_]),
    figure_at(Statement, Quantity, _, _-Last),
    First-Last > 0, First-Last =< 2,
    with_mark(of(Quantity), Time, Tied).

% A figure of the statement's own clause, with the words from its number to its noun.
figure_at(Node, Quantity, Carrier, First-Last) :-
    part(Node, _, Filler),
    (   ( head(Filler, amount(Quantity)), Filler \= n(q(_), _, _, _, _)
        ; part(Filler, quantity, n(_, amount(Quantity), _, _, _))
        ),
        \+ global(Filler),
        Quantity = quantity(_, _, _, First-End), ref(Filler, Ref), integer(Ref),
        Last is max(End, Ref),
        Carrier = Filler
    ;   head(Filler, time(named, duration(Number, Unit, _))), Filler = n(_, _, _, _, Words),
        Words = [First|_], last(Words, Last), Quantity = quantity(Number, Unit, whole, First-Last),
        Carrier = Filler
    ;   figure_at(Filler, Quantity, Carrier, First-Last)
    ).

%!  in_lanes(:Reader, +Statements, -Lanes) is det.
%   The Statements of one predicate, with one for each figure that is listed with a setting of its
%   own, and those of ties/lanes.pl. call(Reader, Word, Node) reads a phrase.
in_lanes(Reader, Statements, Lanes) :-
    (   spelt_out_lanes(Statements, Found)
    ->  Lanes = Found
    ;   Statements = [First], once(figure_at(First, _, _, _)),
        ( gapped(Reader, First, Found) ; with_the_rest(First, Found) )
    ->  Lanes = Found
    ;   Lanes = Statements
    ).

% "$36m came from fees and the rest from sales"
with_the_rest(Statement, [First, Second]) :-
    node_in(Statement, Host), part(Host, Label, Group), head(Group, group(and)),
    parts(Group, [member-Own, member-Rest]), head(Rest, kind(Noun)), figure_cue(Noun, rest),
    parts(Rest, [Label-Other]),
    once(( part(Statement, Role, Figure), memberchk(Role, [subject, object]),
           ( head(Figure, amount(_)) ; part(Figure, quantity, _) ) )),
    replace_nodes(instead(Group, Own), Statement, First),
    replace_nodes(instead(Group, Other), Statement, Moved), with_parts(Rest, [], Bare),
    parts(Moved, Parts), selectchk(Role-_, Parts, Role-Bare, All),
    Moved = n(Ref, Head, Marks, _, Words), ref(Rest, Id),
    Second = n(lane(Ref, Id), Head, Marks, All, Words).

:- meta_predicate pruned(1, +, -).
pruned(Unwanted, Node, Pruned) :-
    parts(Node, Parts),
    findall(Label-Kept, ( member(Label-Filler, Parts), \+ call(Unwanted, Filler),
                          pruned(Unwanted, Filler, Kept) ),
            Others),
    with_parts(Node, Others, Pruned).

gapped(Reader, Statement, [First|Later]) :-
    findall(Span-(Quantity-Carrier), figure_at(Statement, Quantity, Carrier, Span), Found),
    sort(1, @<, Found, [(_-End)-(Quantity-Carrier)|Others]),
    lanes(Others, End, Quantity, Lanes), Lanes = [lane(Boundary, _, _)|_],
    last(Lanes, lane(_, _, _-Last)), lane_end(Last, Close),
    before_word(Boundary-Close, Statement, Opening),
    with_shared_time(Statement, Boundary, Opening, First),
    spans(Lanes, Close, Spans),
    maplist(lane_statement(Reader, Statement, First, Carrier), Spans, Later).

% In "5% in Spain and 9% in Italy last year", the one time is that of both.
with_shared_time(Statement, Boundary, Opening, First) :-
    (   \+ ( node_in(Opening, Node), head(Node, time(_, _)) ), part(Statement, time, Time),
        once(( between(0, 1, Distance), Word is Boundary+Distance, word_is(Word, conjunction) ))
    ->  parts(Opening, Parts), with_parts(Opening, [time-Time|Parts], First)
    ;   First = Opening
    ).

% Each later figure of the same dimension, with the marker that opens its lane.
lanes([], _, _, []).
lanes([Start-End-(Own-Carrier)|Figures], Earlier, Quantity, Lanes) :-
    (   quantity_dimension(Quantity, Dimension),
        ( quantity_dimension(Own, Dimension) -> true ; without_unit(Carrier, Own) ),
        From is Earlier+1, To is Start-1,
        aggregate_all(max(Word), ( between(From, To, Word), opens_lane(Word) ), Marker),
        \+ ( between(Marker, To, Word), \+ opens_lane(Word),
             ( pos(Word, verb) ; lemma(Word, Way), change_direction(Way, _) ) )
    ->  first_marker(Marker, Boundary),
        Lanes = [lane(Boundary, Carrier, Start-End)|Later], lanes(Figures, End, Quantity, Later)
    ;   Lanes = [],
        \+ ( member(_-(Other-_), Figures), quantity_dimension(Other, Same),
             quantity_dimension(Quantity, Same) )
    ).

% "In 41 minutes and Tom in 44"
without_unit(Carrier, quantity(amount(_, _, _), count, whole, _)) :-
    head(Carrier, amount(_)), \+ marked(Carrier, counts(_)), \+ part(Carrier, prep(of), _).

opens_lane(Word) :- lower(Word, Form), lane_marker(Form).

first_marker(Word, First) :-
    Before is Word-1,
    (   opens_lane(Before) -> first_marker(Before, First) ; First = Word ).

lane_end(Word, End) :-
    Next is Word+1,
    (   sentence_of(Word, Sentence), sentence_of(Next, Sentence),
        \+ ( pos(Next, punct), \+ word_is(Next, hyphen) ), \+ pos(Next, sconj), \+ pos(Next, cconj)
    ->  lane_end(Next, End)
    ;   End = Word
    ).

spans([lane(From, Carrier, _)], Close, [Carrier-(From-Close)]).
spans([lane(From, Carrier, _), Next|Lanes], Close, [Carrier-(From-To)|Spans]) :-
    Next = lane(Boundary, _, _), To is Boundary-1,
    spans([Next|Lanes], Close, Spans).

% The node without what lies in the later lanes. A list is cut down to its first member.
before_word(From-To, Node, Kept) :-
    pruned(inside(From-To), Node, Pruned),
    replace_nodes(sole_member, Pruned, Kept).

inside(From-To, Node) :-
    words_in(Node, [First|_]), between(From, To, First).

sole_member(Group, Member) :- head(Group, group(_)), parts(Group, [member-Member]).

lane_statement(Reader, Whole, First, Old, Carrier-(From-To), Lane) :-
    ref(Carrier, Ref), ref(Old, OldRef),
    findall(Label-Phrase, lane_phrase(Reader, Whole, Carrier, From-To, Label, Phrase), Phrases),
    Phrases \== [],
    once(node_in(First, n(OldRef, OldHead, OldMarks, OldParts, OldWords))),
    Previous = n(OldRef, OldHead, OldMarks, OldParts, OldWords),
    refilled(Previous, Carrier, Figure),
    replace_nodes(instead(Previous, Figure), First, Renumbered),
    foldl(in_place(Ref), Phrases, Renumbered, n(Own, Head, Marks, Parts, Words)),
    words_in([Carrier, n(Own, Head, Marks, Parts, Words)], Covered),
    findall(Word, ( between(From, To, Word), \+ ord_memberchk(Word, Covered) ), Markers),
    forall(member(Word, Markers), ( opens_lane(Word) ; pos(Word, adp) ; pos(Word, punct) )),
    append(Words, Markers, All),
    Lane = n(lane(Own, From), Head, Marks, Parts, All).

instead(Old, New, Node, New) :- Node == Old.

% A bare number counts what the first did. One with another noun is no lane of the same statement.
refilled(n(_, Head, Marks, Parts, _), n(Ref, Own, _, Theirs, Words),
         n(Ref, New, Marks, All, Words)) :-
    (   Head = kind(_)
    ->  (   Own = amount(_) -> Number = n(q(Ref), Own, [], [], [])
        ;   Own == Head, memberchk(quantity-Number, Theirs)
        ),
        New = Head, selectchk(quantity-_, Parts, quantity-Number, All),
        forall(member(mod-n(_, Word, _, _, _), Theirs), memberchk(mod-n(_, Word, _, _, _), Parts))
    ;   Own \= kind(_), \+ memberchk(mod-_, Theirs), in_unit_of(Head, Own, New), All = Parts
    ).

in_unit_of(First, Own, Head) :-
    (   Own = amount(quantity(Amount, count, Scope, Span))
    ->  (   First = amount(quantity(_, Unit, _, _))
        ->  Head = amount(quantity(Amount, Unit, Scope, Span))
        ;   First = time(named, duration(_, Unit, _)), Amount = amount(plain, Number, _),
            Head = time(named, duration(Number, Unit, exact))
        )
    ;   Head = Own
    ).

lane_phrase(_, Whole, _, From-To, time, Time) :-
    node_in(Whole, Node), part(Node, time, Written), inside(From-To, Written),
    without_mark(doubtful, Written, Time).
lane_phrase(Reader, _, Carrier, From-To, Label, Phrase) :-
    ref(Carrier, Figure),
    between(From, To, Word), Word \== Figure, nominal(Word), \+ quantity_word(Word),
    \+ time_at(Word, _),
    \+ ( dep(Head, Relation, Word), between(From, To, Head),
         ( Relation == compound ; Relation == flat ; Head \== Figure, \+ quantity_word(Head),
           \+ time_at(Head, _), \+ opens_lane(Head) ) ),
    \+ pos(Word, det),
    call(Reader, Word, Node),
    pruned(has_word(Figure), Node, Within), Next is To+1, pruned(inside(Next-inf), Within, Plain),
    without_mark(doubtful, Plain, Phrase),
    (   preposition(Word, Preposition) -> Label = prep(Preposition) ; Word < Figure, Label = bare ).

has_word(Word, Node) :- words_in(Node, Words), ord_memberchk(Word, Words).

% A phrase takes the place of the one with its preposition, or else of the subject.
in_place(Figure, Label-Phrase, Statement, Changed) :-
    (   Label == time
    ->  parts(Statement, Parts), delete(Parts, time-_, Timeless),
        with_parts(Statement, [time-Phrase|Timeless], Dated),
        pruned([Each]>>head(Each, time(named, interval(_, _, _, _))), Dated, Changed)
    ;   findall(Old, ( node_in(Statement, Node), part(Node, Label, Old), \+ ref(Old, Figure),
                       \+ head(Old, time(_, _)), \+ head(Old, amount(_)), same_sort(Old, Phrase) ),
                [Old])
    ->  replace_nodes(instead(Old, Phrase), Statement, Changed)
    ;   \+ ( node_in(Statement, Node), part(Node, Label, Other), same_sort(Other, Phrase) ),
        ( Label == bare, part(Statement, recipient, _) -> Role = recipient ; Role = subject ),
        parts(Statement, Parts), selectchk(Role-Old, Parts, Role-Phrase, Replaced),
        same_sort(Old, Phrase), \+ ref(Old, Figure),
        ( Label == bare ; Label = prep(Word), word_is_affiliation(Word) )
    ->  with_parts(Statement, Replaced, Changed)
    ).

word_is_affiliation(Preposition) :-
    grammar_word(affiliation, Preposition), \+ grammar_word(genitive, Preposition).

same_sort(One, Other) :-
    head(One, Head), head(Other, Own), functor(Head, Sort, _), functor(Own, Sort, _).

:- module(tacte_figure_stocks, [stock/3, stands_for_a_stock/2, takes_up/1]).

/** <module> A stock, and what other statements add to it or take from it

"Had 900 books, and lost 250" gives the latest figure, and "after hiring 30, had 110 staff" the
earlier one.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(stated).
:- use_module(terms).
:- use_module(topics).

%!  stock(+Views, +Figures, -Figure) is nondet.
%   Figure is one of the Figures on the other side of the changes that the text tells of.
stock(Views, Figures, Figure) :-
    member(Base, Figures), is_stock(Base),
    findall(Way-Flow, ( member(Flow, Figures), flow(Base, Flow, Way) ), Found),
    sort([2, 2], @<, Found, Flows), Flows = [_-First|_],
    \+ ( member(Other, Figures), is_stock(Other), counts_the_same(Other, Base) ),
    \+ ( member(Statement-Items, Views), uncounted_flow(Statement, Items) ),
    \+ ( member(Other, Figures), unplaced(Other, Base, Flows) ),
    (   comes_after(Base, First) -> Cue = earlier, Flows = [_] ; Cue = latest ),
    \+ ( Cue == latest, member(_-Flow, Flows), comes_after(Base, Flow) ),
    other_side(Cue, Base, First, Topic),
    foldl(flowed(Cue, Topic), Flows, Base, Last),
    arg(2, Last, Value), Value = quantity(amount(_, Number, _), _, _, _), Number >= 0,
    assuming(no_other_change(Value), Last, Figure).

tacte_proof:phrasing(no_other_change(Value),
                     ["nothing else changed, to make it other than ", Value]).

flowed(Cue, Topic, Way-Flow, Known, Other) :-
    ( Cue == latest -> Operation = after(Way) ; Operation = before(Way) ),
    worked_figure(Operation, [Known, Flow], level, Topic, Other).

is_stock(Figure) :-
    Figure = figure(level, quantity(_, _, whole, _), topic(Terms, _), [Statement], [_]),
    \+ marked(Statement, tense(future)),
    \+ memberchk(term(_, per(_), key, _), Terms), \+ has_cue(Figure, each),
    word_of(Statement, Verb),
    (   end_verb(Verb, _) -> part(Statement, prep(with), _)
    ;   memberchk(term(_, _, _, end), Terms)                    % "bringing the total to 14"
    ->  findall(Node, ( node_in(Statement, Node), has_number(Node) ), [_]), has_cue(Figure, latest)
    ;   once(( stands_for_a_stock(Verb, Terms) ; holding_phrase(Verb, none, _) ))
    ).

%!  stands_for_a_stock(+Verb, +Terms) is semidet.
%   A figure with this Verb and these Terms is a state, which does not add up over time.
stands_for_a_stock(Verb, Terms) :-
    once(( containing_verb(Verb) ; figure_attribute(Verb, Attribute), Attribute \== toll
         ; keeping_verb(Verb) )),
    \+ ( member(term(_, word(Noun), _, _), Terms), figure_attribute(Noun, revenue) ).

counts_the_same(figure(_, Value, Topic, _, _), figure(_, Other, topic(Terms, _), _, _)) :-
    Value \== Other, dimension(Value, Dimension), dimension(Other, Dimension),
    include([term(_, _, key, _)]>>true, Terms, Main),
    fits(Dimension, Topic, topic(Main, []), _),
    !.

% The text counts more of the same, with a verb that may tell of a flow.
unplaced(Figure, Base, Flows) :-
    Figure = figure(level, Value, topic(Terms, _), [Statement], [_]), arg(2, Base, Stock),
    (   member(_-figure(_, Value, _, _, _), Flows)
    ->  member(term(Role, amount(Other), Weight, _), Terms), Weight \== free,
        Role \== about, dimension(Other, Dimension), dimension(Stock, Dimension)
    ;   Value \== Stock, dimension(Value, Dimension), dimension(Stock, Dimension),
        episode(Statement), \+ marked(Statement, given), \+ memberchk(term(_, _, _, end), Terms),
        forall(counted_noun(Figure, Noun), counts_such(Base, Noun))
    ),
    !.

uncounted_flow(Statement, Items) :-
    word_of(Statement, Verb), stock_change(Verb, Role, _), \+ memberchk(value(_, _, _), Items),
    \+ memberchk(denied, Items), part(Statement, Role, Some), \+ global(Some),
    \+ marked(Statement, given).

flow(Base, Flow, Way) :-
    Base = figure(_, Stock, topic(Known, _), [Opening], _),
    Flow = figure(Slot, Size, topic(Terms, _), [Statement], [_]),
    Statement \== Opening, \+ marked(Statement, tense(future)),
    \+ ( Slot == level, memberchk(term(_, amount(Length), _, Ref), Terms), Ref \== whole,
         ( dimension(Length, time) ; dimension(Length, months) ) ),          % "for a week"
    (   Slot = change(Way)
    ->  of_one_holder(Known, Terms),
        forall(( member(Term, Terms), Term = term(Role, _, Weight, _),
                 memberchk(Weight, [key, holder, narrow]), Role \== verb ),
               ( takes_up(Term) ; of_the_stock(Term, Known) ; of_a_sale(Term, Known) )),
        once(( member(Own, Terms), \+ is_trait(Own), \+ Own = term(verb, _, _, _),
               of_the_stock(Own, Known) )),
        forall(member(term(verb, word(Verb), _, _), Terms),     % a discount is off the usual price
               ( paying_verb(Verb, _), memberchk(term(_, cue(earlier), _, _), Known) ))
    ;   Slot == level, word_of(Statement, Verb), stock_change(Verb, Role, Way),
        once(( dimension(Stock, Dimension), dimension(Size, Dimension) )),
        \+ memberchk(term(_, per(_), _, _), Terms), \+ has_cue(Flow, each),
        (   memberchk(term(counted(Place), _, _, _), Terms) -> bare_role(Place, Role)
        ;   Role == object, \+ paying_verb(Verb, seller)
        ),
        forall(( member(Term, Terms), Term = term(Party, _, key, _),
                 memberchk(Party, [subject, object]), \+ takes_up(Term) ),
               covered(Term, Known, _)),
        forall(counted_noun(Flow, Noun), counts_such(Base, Noun))
    ).

% Ada's loss of weight is not her suitcase's.
of_one_holder(Known, Terms) :-
    \+ ( member(Holder, Terms), Holder = term(_, _, holder, _),
         covered(Holder, Known, term(within(of(_), subject), _, _, _)),
         member(Thing, Known), Thing = term(subject, word(_), _, _), \+ covered(Thing, Terms, _) ).

% "In the winter sale", "to Ada"
of_a_sale(term(Role, _, narrow, _), Known) :-
    member(term(_, word(Word), _, _), Known), figure_attribute(Word, price),
    ( Role = at(_) ; Role = within(_, at(_)) ; bare_role(Role, prep(to)) ),
    !.

%!  takes_up(+Term) is semidet.
%   It only ties a later figure to an earlier one.
takes_up(term(_, Head, _, _)) :-
    (   Head = pronoun(_)
    ;   Head = word(Word), ( figure_cue(Word, addition) ; figure_cue(Word, sequel) )
    ),
    !.

of_the_stock(Term, Known) :-
    (   covered(Term, Known, _)
    ;   Term = term(_, word(Word), _, _), figure_attribute(Word, Attribute),
        ( Attribute == size
        ; member(term(_, word(Own), _, _), Known), figure_attribute(Own, Attribute) )
    ),
    !.

counts_such(Base, Noun) :-
    arg(3, Base, topic(Terms, _)),
    (   member(term(_, word(Word), _, _), Terms), figure_attribute(Word, Attribute),
        ( counted_by(Attribute, Noun) ; counted_by(Attribute, person), noun_class(Noun, person) )
    ;   counted_noun(Base, Own),
        ( word_entails(noun, Noun, Own) ; Own == Noun ; Noun == person, noun_class(Own, person) )
    ),
    !.

% The stock is the figure once Flow had happened.
comes_after(figure(_, _, topic(Terms, Times), [Stock], _),
            figure(_, _, topic(Own, Dates), [Flow], _)) :-
    \+ memberchk(term(_, cue(earlier), _, _), Terms),
    (   marked(Stock, tense(present)), \+ marked(Flow, tense(present))
    ;   word_of(Stock, Verb), holding_phrase(Verb, none, _)
    ;   part(Stock, clause(after), Clause), ref(Flow, Ref), node_in(Clause, n(Ref, _, _, _, _))
    ;   memberchk(term(_, cue(latest), _, _), Terms)
    ;   memberchk(term(_, cue(earlier), _, _), Own)
    ;   member(n(_, time(Tie, Value), _, _, _), Dates),
        ( sub_term(before, Tie)
        ; Value = words(Words), member(Word, Words), figure_cue(Word, prior) )
    ;   member(n(_, time(within, interval(Frame, Start, _, _)), _, _, _), Times),
        member(n(_, time(within, interval(Frame, _, End, _)), _, _, _), Dates), End =< Start
    ),
    !.

% A sale at a discount is told as the sale. Any other figure is the stock's, in the flow's setting.
other_side(Cue, figure(_, _, Stock, _, _), figure(_, _, topic(Told, Dates), _, _),
           topic(All, Times)) :-
    (   memberchk(term(verb, word(_), _, _), Told), memberchk(term(_, _, _, end), Told)
    ->  Cue == latest, without_cue(none, topic(Told, Dates), topic(Own, Times)),
        delete(Own, term(_, level, _, _), Sale),
        maplist(of_this_sale, Sale, Terms), Weight = free
    ;   foldl(without_cue, [earlier, latest], Stock, topic(Known, _)),
        maplist(at_another_time(Known), Known, Kept),
        findall(term(Role, Head, free, Ref),
                ( member(term(Role, Head, _, Ref), Told),
                  ( Role = at(_) ; Role = within(_, at(_)) ) ),
                Setting),
        append(Kept, Setting, Terms),
        (   Cue == latest -> Weight = free, ( Times = [] ; Dates \== [], Times = Dates )
        ;   Weight-Times = key-[]
        ;   Dates = [Time], head(Time, time(within, Value)),
            with_head(Time, time(before, Value), Before), Weight-Times = free-[Before]
        )
    ),
    All = [term(about, cue(Cue), Weight, end)|Terms].

of_this_sale(term(Role, Head, Weight, Ref), term(Role, Head, Kept, Ref)) :-
    ( Weight == narrow -> Kept = soft ; Kept = Weight ).

% "At his first visit" is no part of the figure on the other side.
at_another_time(Terms, term(Role, Head, Weight, Ref), Term) :-
    (   (   Weight == soft ; bare_role(Role, prep(before))
        ;   ( Role = at(_), Place = Role ; Role = within(_, Place), Place = at(_) ),
            member(term(Place, word(Noun), _, _), Terms),
            noun_field(Noun, Field), memberchk(Field, [event, act, time])
        )
    ->  Term = term(prep(aside), Head, free, Ref)
    ;   Term = term(Role, Head, Weight, Ref)
    ).

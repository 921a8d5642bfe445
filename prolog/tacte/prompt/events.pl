:- module(tacte_text_events, [text_event/3, event_named/2]).

/** <module> The events of a text, stated or derived, each with a name

An event is event(Statement, Standing, Steps). Its Standing is `stated` or `derived` when it holds,
`reworded` for another wording of one that holds, and otherwise scoped(Operators).
*/

:- use_module('../logic/world').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../reader/ties/ties', [life_event/3]).
:- use_module('../text').
:- use_module('../verdicts/worlds').
:- use_module(namings).

:- dynamic listed/1, event/3.

%!  text_event(+Doc, ?Name, -Event) is nondet.
%   Doc tells of Event, or its rules conclude it. The text's own events come first, in order.
text_event(Doc, Name, Event) :-
    ( listed(Doc) -> true ; list_events(Doc) ),
    event(Name, Doc, Event).

%!  event_named(+Doc, +Name) is semidet.
event_named(Doc, Name) :- \+ \+ text_event(Doc, Name, _).

list_events(Doc) :-
    findall(Order-(Key-Event), distinct(Key-Form, passage_event(Doc, Order, Key, Form, Event)),
            Found),
    keysort(Found, Sorted),
    pairs_values(Sorted, Events),
    empty_assoc(Empty),
    foldl(list_event(Doc), Events, Empty-Empty, _),
    remember(Doc, listed(Doc)).

passage_event(Doc, Order, Key, Form, event(Statement, Standing, Steps)) :-
    passage_world(Doc, _, World),
    fact(World, Condition, Step),
    scoped(Condition, Statement, Operators),
    origin(Step, Statement, Source, How),
    \+ ( ref(Source, e(Word)),
         ( dep(_, amod, Word) ; head(Source, event(occur)), pos(Word, propn) ) ),
    (   Operators == [], \+ marked(Statement, tense(future))
    ->  Standing = How
    ;   How \== reworded, Standing = scoped(Operators)
    ),
    occasion(Source, Key),
    variant_sha1(Standing-Statement, Form),
    (   ref(Source, e(Word)), integer(Word)
    ->  sentence_of(Word, First), Order = Word,
        Steps = [step(text_says(First), tacte_text_events, []), Step]
    ;   Order = How, Steps = [Step]
    ).

tacte_proof:phrasing(text_says(First), ["the text says ", whole(First, Last)]) :-
    sentence(_, First, Last).
text_says(_).

% What a trusted source says is a fact of its own too.
scoped(Statement, Statement, []) :- statement(Statement).
scoped(not(Box), Statement, [not|Operators]) :-
    member(Inner, Box), scoped(Inner, Statement, Operators), marked(Statement, denied).
scoped(not([under(Operator, Box)]), Statement, [not, Operator]) :-
    member(Statement, Box), statement(Statement).
scoped(under(Operator, Box), Statement, [Operator|Operators]) :-
    \+ ( Operator = said(Grounds), granted(Grounds) ),
    member(Inner, Box), scoped(Inner, Statement, Operators).
scoped(if(If, Then), Statement, [unasserted(conditional)|Operators]) :-
    If \= [thing(_)], member(Inner, Then), scoped(Inner, Statement, Operators).

% A rewording is the event that it rewords.
origin(step(Goal, _, Steps), Statement, Source, How) :-
    (   Goal = reworded(From, _)
    ->  How = reworded,
        (   statement(From), Steps = [Earlier|_]
        ->  origin(Earlier, From, Source, _)
        ;   Source = Statement
        )
    ;   Goal = believed(_), Steps = [Earlier|_]
    ->  origin(Earlier, Statement, Source, How)
    ;   Source = Statement,
        ( Goal = stated(_) -> How = stated ; How = derived )
    ).

% "Ann won in 2018 and Bob in 2019" tells of two events with one word. Rules that conclude the
% same of the same things tell of one.
occasion(Statement, derived-Verb-Roles) :-
    Statement = n(for(_, _), event(Verb), _, Parts, _),
    !,
    findall(Label-Name, ( member(Label-Filler, Parts), node_name(Filler, Name) ), Roles).
occasion(Statement, Ref-Verb-Roles) :-
    Statement = n(Ref, event(Verb), _, Parts, _),
    findall(Own, ( member(Label-n(Own, _, _, _, _), Parts), Label \== time ), Roles).

list_event(Doc, Key-Event, Names0-Counts0, Names-Counts) :-
    (   get_assoc(Key, Names0, Name)
    ->  Names-Counts = Names0-Counts0
    ;   stem(Key, Event, Stem),
        ( get_assoc(Stem, Counts0, Before) -> Count is Before+1 ; Count = 1 ),
        ( Count =:= 1 -> Name = Stem ; atomic_list_concat([Stem, Count], '_', Name) ),
        put_assoc(Stem, Counts0, Count, Counts),
        put_assoc(Key, Names0, Name, Names)
    ),
    remember(Doc, event(Name, Doc, Event)).

stem(_-Verb-_, event(Statement, _, _), Stem) :-
    ref(Statement, Ref),
    (   Ref = e(Word), life_event(Word, Life, _)
    ->  memberchk(Life-Stem, [bear-born, die-died])
    ;   ( Ref = e(Word) ; Ref = for(e(Word), _) ), lower(Word, Form)
    ->  Stem = Form
    ;   marked(Statement, verb_form(Form))
    ->  Stem = Form
    ;   Stem = Verb
    ).

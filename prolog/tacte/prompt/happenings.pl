:- module(tacte_happenings,
          [ read_text/1,
            read_file/1,
            happened/3,
            happened/4,
            mentioned/4,
            event_status/2,
            event_time/2,
            event_place/2,
            event_role/3,
            event_before/2,
            event_sentence/2
          ]).

/** <module> Querying a text

An event is named by its word: `sank`, and `sank_2` for the second. Participants, times and places
are atoms. One that you give may be a part of the name, as 'Mallory' is of 'George Mallory'.
What the rules conclude counts like what the text states. Pronouns are followed, and neutral
reports count as fact, unless set_strict/1 is on.

    ?- read_text("The ship left port on 27 December 2019. Nine days later it sank."),
       happened(Event, ship, sink, _), event_time(Event, When).
    Event = sank,
    When = '5 January 2020'.
*/

:- use_module('../../../ontology/question_words').
:- use_module('../logic/agreement').
:- use_module('../logic/times').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/ties/order').
:- use_module('../text').
:- use_module('../theories/place/places').
:- use_module('../theories/place/readings').
:- use_module('../theories/time/relations').
:- use_module('../theories/time/values').
:- use_module(answers).
:- use_module(events).
:- use_module(namings).
:- use_module(python).
:- use_module(texts).
:- use_module(time_queries).

:- inlined happened/3, happened/4, mentioned/4, event_status/2, event_time/2, event_place/2,
           event_role/3, event_before/2, event_sentence/2.

%!  read_text(+Text) is det.
%!  read_file(+File) is det.
%   Reads the text that the queries below ask about. A TimeML file brings its own date.
read_text(Text) :-
    with_text(Text, _, true),
    hold(text, Text).

read_file(File) :-
    path_string(File, Path),
    ask_python(_{do: file, path: Path}, Text),
    read_text(Text).

%!  happened(?Who, ?Verb, ?What) is nondet.
%!  happened(?Event, ?Who, ?Verb, ?What) is nondet.
%   It is a fact that Who did Verb to What; either is `none` where the text gives none. A passive is
%   turned active. A Verb that you give also finds the wordings that entail it.
happened(Who, Verb, What) :-
    text_answer(Who-Verb-What, Doc, found(Steps), deed(Doc, fact, _, Who, Verb, What, Steps)).

happened(Event, Who, Verb, What) :-
    text_answer(Event-Who-Verb-What, Doc, found(Steps),
                deed(Doc, fact, Event, Who, Verb, What, Steps)).

%!  mentioned(?Event, ?Who, ?Verb, ?What) is nondet.
%   Like happened/4, but also what is denied, planned, attempted or only possible.
mentioned(Event, Who, Verb, What) :-
    text_answer(Event-Who-Verb-What, Doc, found(Steps),
                deed(Doc, any, Event, Who, Verb, What, Steps)).

deed(Doc, Wanted, Event, Who, Verb, What, Steps) :-
    text_event(Doc, Event, event(Own, Standing, Known)),
    ( Wanted == fact -> Standing \= scoped(_) ; true ),
    (   var(Verb)
    ->  Standing \== reworded, head(Own, event(Verb)), Statement-Recast = Own-[]
    ;   atom_string(Lemma, Verb),
        (   head(Own, event(Lemma))
        ->  Statement-Recast = Own-[]
        ;   recast(Own, Lemma, Statement),
            Recast = [step(recast(Own, Lemma, Statement), tacte_agreement_of_nodes, [])]
        )
    ),
    filled_by([subject], Statement, Who, Subject),
    filled_by([object, kind, complement], Statement, What, Object),
    \+ ( head(Statement, event(be)), ( Who == What ; Standing-What == reworded-none ) ),
    append(Subject, Object, Nodes), naming_steps(Nodes, Naming),
    append([Known, Recast, Naming], Steps).

filled_by(Labels, Statement, Name, Nodes) :-
    (   member(Label, Labels), part(Statement, Label, Filler)
    ->  each_member(Filler, Node), goes_by(Node, Name), Nodes = [Node]
    ;   Name = none, Nodes = []
    ).

% "Or" asserts no member, so its members stay together.
each_member(Filler, Node) :-
    (   head(Filler, group(Link)), Link \== or -> part(Filler, member, Node) ; Node = Filler ).

own_event(Doc, Event, Statement, Standing, Steps) :-
    text_event(Doc, Event, event(Statement, Standing, Steps)),
    (   Standing == reworded
    ->  \+ ( text_event(Doc, Event, event(_, Other, _)), Other \== reworded )
    ;   true
    ).

% An event that only a rewording speaks of is found by its name or its verb alone.
asked_event(Doc, Event, Statement, Standing, Steps) :-
    (   var(Event)
    ->  text_event(Doc, Event, event(Statement, Standing, Steps)), Standing \== reworded
    ;   own_event(Doc, Event, Statement, Standing, Steps)
    ).

%!  event_status(?Event, ?Status) is nondet.
%   Status is `fact`, `reported`, `denied`, `future`, `claimed`, `attempted`, `planned`,
%   `conditional`, `possible`, `obliged`, `questioned`, `generic`, `fictional` or `unclear`. What is
%   negated without being denied as a fact has not(Status).
event_status(Event, Status) :-
    text_answer(Event-Status, Doc, found(Steps),
                ( distinct(Event, asked_event(Doc, Event, Statement, Standing, Steps)),
                  once(standing_status(Standing, Statement, Found)), Status = Found )).

standing_status(_, Statement, Status) :-
    ref(Statement, e(Word)), \+ marked(Statement, given),
    factuality(Word, Polarity, Mode),
    status(Polarity, Mode, Status).
standing_status(scoped(Operators), Statement, Status) :-
    (   selectchk(not, Operators, Others) -> Polarity = neg ; Polarity = pos, Others = Operators ),
    (   member(Operator, Others), operator_mode(Operator, Mode) -> true
    ;   marked(Statement, tense(future)) -> Mode = future
    ;   Others == [] -> Mode = fact
    ;   Mode = unclear
    ),
    status(Polarity, Mode, Status).
standing_status(_, _, fact).

operator_mode(unasserted(Mode), Mode).
operator_mode(mode(Mode), Mode).
operator_mode(said(_), reported).
operator_mode(modal(Class), Mode) :-
    ( memberchk(Class, [must, should]) -> Mode = obliged ; Mode = possible ).

status(neg, fact, denied) :- !.
status(neg, Mode, not(Status)) :- !, status(pos, Mode, Status).
status(pos, attributed(_, fact), reported) :- !.
status(pos, attributed(_, future), future) :- !.
status(pos, Mode, Mode) :- !.
status(_, _, unclear).

%!  event_time(?Event, ?When) is nondet.
%   When is the time that the text or a rule gives Event, such as '5 January 2020' or
%   '1990 to 1998'. A When that you give may also be a wider time: 2020.
event_time(Event, When) :-
    text_answer(Event-When, Doc, found(Steps), timed(Doc, Event, When, Steps)).

timed(Doc, Event, When, Steps) :-
    (   nonvar(When), given_time(When, Value) -> Wider = [Value] ; Wider = [] ),
    asked_event(Doc, Event, Statement, _, Known),
    sure_times(Statement, Times), times_name(Times, Stated),
    (   var(When) -> When = Stated, Within = []
    ;   atom_string(When, Text), atom_string(Stated, Text) -> Within = []
    ;   member(Time, Times), time_of(Time, within, Own), member(Value, Wider),
        compared(included, Own, Value)
    ->  Within = [step(compared(included, Own, Value), tacte_time_relations, [])]
    ;   Wider == [], \+ ( asked_event(Doc, _, Other, _, _), sure_times(Other, Theirs),
                          times_name(Theirs, When) ),
        phrase_value(When, _)
    ),
    time_steps(Times, Reading),
    append([Known, Reading, Within], Steps).

given_time(Phrase, Value) :-
    catch(phrase_value(Phrase, Value), tacte_error(input, _), fail).

%!  event_place(?Event, ?Where) is nondet.
%   Event took place Where: 'Lisbon', or 'near Lisbon'. One that you give may contain the place.
event_place(Event, Where) :-
    text_answer(Event-Where, Doc, found(Steps),
                ( asked_event(Doc, Event, Statement, _, Known),
                  part(Statement, prep(Preposition), Filler), each_member(Filler, Place),
                  place_name(Preposition, Place, Stated),
                  once(at_given_place(Preposition-Place, Stated, Where, Within)),
                  append(Known, Within, Steps) )).

at_given_place(_, Where, Where, []).
at_given_place(Preposition-Node, _, Where, Steps) :-
    place_answer(Preposition, inside),
    (   goes_by(Node, Where), Steps = []
    ;   head(Node, name(Name)), likeliest_place(Name, Place), atom_string(Whole, Where),
        ( Place = in(_, Around) -> true ; Around = Place ),
        (   Around == Whole
        ->  Steps = []
        ;   located_in(Around, Whole), Steps = [step(located_in(Around, Whole), tacte, [])]
        )
    ).

%!  event_role(?Event, ?Role, ?Name) is nondet.
%   Name has this Role in Event: `subject`, `object`, `recipient`, `kind` (after "be"),
%   `complement`, `adverb`, or a preposition such as `to`.
event_role(Event, Role, Name) :-
    text_answer(Event-Role-Name, Doc, found(Steps),
                ( asked_event(Doc, Event, Statement, _, Known),
                  part(Statement, Label, Filler),
                  (   Label = prep(Role)
                  ;   atom(Label), \+ memberchk(Label, [time, idle]), Role = Label
                  ),
                  each_member(Filler, Node), goes_by(Node, Name),
                  naming_steps([Node], Naming), append(Known, Naming, Steps) )).

%!  event_before(?Earlier, ?Later) is nondet.
%   Both happened, and their times or the text's "before", "after" and "then" put them in order.
%   Either may be a date: `event_before(Event, "9 March 2024")`.
event_before(Earlier, Later) :-
    text_answer(Earlier-Later, Doc, found(Steps), ordered(Doc, Earlier, Later, Steps)).

ordered(Doc, Earlier, Later, Steps) :-
    findall(Later-Start, moment(Doc, Later, starts, Start), Starts),
    (   is_date(Doc, Earlier)
    ->  Reached = [Earlier-[]]
    ;   distinct(Earlier, fact_event(Doc, Earlier, _, _)),
        onward(Doc, [Earlier-[]], [Earlier], Reached)
    ),
    member(Step-Route, Reached),
    (   Route \== [], Later = Step, Steps = Route
    ;   moment(Doc, Step, ends, End-Over),
        member(Later-(Start-Begun), Starts), Later \== Earlier,
        surely_before(End, Start),
        append([Route, Over, Begun,
                [step(compared(end =< start, End, Start), tacte_time_relations, [])]], Steps)
    ).

is_date(Doc, Given) :- nonvar(Given), \+ event_named(Doc, Given), \+ ( atom(Given), csyms(Given) ).

csyms(Atom) :-
    downcase_atom(Atom, Atom), forall(sub_atom(Atom, _, 1, _, Letter), char_type(Letter, csym)),
    \+ atom_number(Atom, _).

fact_event(Doc, Event, Statement, Steps) :-
    asked_event(Doc, Event, Statement, Standing, Steps), Standing \= scoped(_).

% An event `starts` no earlier than Value, or `ends` no later.
moment(Doc, Event, Edge, Value-Steps) :-
    (   is_date(Doc, Event)
    ->  phrase_value(Event, Value), Steps = []
    ;   fact_event(Doc, Event, Statement, Known),
        sure_times(Statement, Times), member(Time, Times),
        once(time_of(Time, Tie, Value)),
        (   Tie == within -> \+ head(Statement, event(be))
        ;   memberchk(Edge-Tie,
                      [starts-begins, starts-after, starts-since, ends-ends, ends-before, ends-by])
        ),
        time_steps([Time], Reading), append(Known, Reading, Steps)
    ).

% The events that the text's words put after one, each with the steps that lead there.
onward(_, [], _, []).
onward(Doc, [Event-Route|Queue], Seen, [Event-Route|Reached]) :-
    memo(Doc, stated_orders(Doc, Orders)),
    findall(Next-Longer, ( member(order(Event, Next, Step), Orders), \+ memberchk(Next, Seen),
                           append(Route, [Step], Longer) ),
            New),
    pairs_keys(New, Names), append(Names, Seen, Known), append(Queue, New, Later),
    onward(Doc, Later, Known, Reached).

stated_orders(Doc, Orders) :-
    findall(Word-Event, fact_event(Doc, Event, n(e(Word), _, _, _, _), _), Pairs),
    sort(1, @<, Pairs, Events), list_to_assoc(Events, Names),
    findall(order(First, Second, step(told_in_order(One, Other), tacte_happenings, [])),
            ( member(Word-_, Events), stated_order(Word, One-Other),
              get_assoc(One, Names, First), get_assoc(Other, Names, Second) ),
            Orders).

tacte_proof:phrasing(told_in_order(One, Other),
                     ["the text puts ", word(One), " before ", word(Other)]).
told_in_order(_, _).

%!  event_sentence(?Event, -Sentence) is nondet.
%   Event is told in this Sentence of the text, or is derived from it.
event_sentence(Event, Sentence) :-
    text_answer(Event-Sentence, Doc, found(Steps),
                ( asked_event(Doc, Event, Statement, _, Steps),
                  (   ref(Statement, e(Word))
                  ->  true
                  ;   cited_sentences(Steps, Words), member(Word, Words)
                  ),
                  sentence_text(Word, Sentence) )).

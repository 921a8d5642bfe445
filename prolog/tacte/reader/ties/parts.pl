:- module(tacte_time_parts, [time_parts/3, time_readings/2]).

/** <module> The part of a node that each tie makes */

:- use_module('../../../../ontology/anchoring', [exact_adverb/1]).
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/time/relations').
:- use_module('../time/expressions').
:- use_module('../time/mentions').
:- use_module(ties).
:- use_module(values).
:- use_module(words).

%!  time_parts(+EventTies, +Stated, -Parts) is det.
%   The parts for the ties of one occasion, given as Event-Ties. Those not Stated are `inferred`.
time_parts(Event-Ties, Stated, Parts) :-
    maplist(time_part(Event, Stated), Ties, Parts).

time_part(Event, Stated, Tie-Route, time-n(Ref, Head, Marks, Parts, Words)) :-
    tie_node(Tie, n(Ref, Head, Own, Parts, Words)),
    findall(Mark, route_mark(Tie-Route, Stated, Event-Words, Mark), Marks, Own).

route_mark(Tie, Stated, _, inferred) :- \+ memberchk(Tie, Stated).
route_mark(_-doubtful, _, _, doubtful).
route_mark(_-Route, _, Event-_, route(Steps)) :-
    Route \== direct, Route \== doubtful,
    with_options([strict(false)], prove(tie_holds(Event, [tie-Route], _), Steps)).
route_mark(_, _, _-[First|_], Mark) :-
    Before is First-1, lemma(Before, Lemma),
    ( Mark = after(Lemma) ; pos(Before, verb), Mark = after_the_verb ).

tie_node(either(Choices), n(either(Choices), group(or), [], Members, [])) :-
    !,
    findall(member-Node, ( member(Ties, Choices), choice_node(Ties, Node) ), Members).
tie_node(between(From, To), Node) :-
    !,
    tie_node(within(cover(From, To)), Node).
tie_node(Tie, n(Tie, time(Kind, Value), [readings(Readings), sure(Sure)|Marks], [], Words)) :-
    Tie =.. [Kind, Time],
    time_readings(Time, Readings),
    Readings = [Value-_|_],
    (   with_options([strict(false)], sure_value(Time, Found)), Found \== unresolved
    ->  Sure = Found
    ;   integer(Time), time_term(Time, step(_, _, previous)), Value = interval(calendar, _, _, _)
    ->  Sure = Value            % "the previous day" is exact, once its anchor is assumed
    ;   Sure = unresolved
    ),
    findall(Mention, ( sub_term(Mention, Time), integer(Mention) ), Mentions),
    findall(Mark, ( member(Mention, Mentions), mention_mark(Kind, Mention, Mark) ), Marks),
    findall(Word, ( member(Mention, Mentions), tie_word(Mention, Word) ), All),
    sort(All, Words).

mention_mark(_, Mention, twelve_hour) :- time_marked(Mention, twelve_hour).
mention_mark(_, Mention, two_digits) :-         % "11:00"
    time_marked(Mention, twelve_hour), time_mention(Mention, First, Last),
    once(( between(First, Last, Word), form(Word, Form), sub_atom(Form, 2, 1, 2, :) )).
mention_mark(_, Mention, two_calendars) :-      % "25 October (7 November in the new calendar)"
    time_mention(Mention, _, Last), Open is Last+1, form(Open, '('),
    once(( between(1, 4, Step), Inside is Open+Step, time_at(Inside, _) )).
mention_mark(_, Mention, precise) :-
    time_mention(Mention, First, Last), Before is First-1,
    once(( between(Before, Last, Word), lower(Word, Form), exact_adverb(Form) )).
mention_mark(lasts, Mention, doubtful) :-       % "was repaid over six years" may not mean more
    time_mention(Mention, First, _), between(0, 1, Back), Word is First-Back, lower(Word, Form),
    length_opening([Form], more_than), time_preposition([Form], date, within),
    Verb is Word-1, once(dep(Verb, aux_pass, _)).
mention_mark(by, Mention, strictly) :- time_term(Mention, shift(-1, length(_, more_than), speech)).
mention_mark(within, Mention, any_such_day) :- time_term(Mention, any(weekday(_))).
mention_mark(recurs, Mention, at_least_once) :-
    time_mention(Mention, First, _), lower(First, Form), once_in_each(Form).
mention_mark(recurs, Mention, limit(Form)) :- once(rate_limit(Mention, Form)).

% "Almost every day", "every Monday in July", "every day except Sunday"
rate_limit(Mention, Form) :-
    time_mention(Mention, First, Last),
    (   Before is First-1, lower(Before, Form), near_every(Form)
    ;   Next is Last+1, lower(Next, Form),
        (   limiting_period(Form)
        ;   Second is Last+2, time_at(Second, Period), pos(Next, adp),
            sure_time_value(Period, Value), frame_of(Value, year)
        )
    ;   ( Sentence = First ; next_sentence(First, Sentence) ),
        sentence_lemma(Sentence, _, Form), exception_word(Form)
    ).

choice_node([Tie], Node) :- !, tie_node(Tie, Node).
choice_node(Ties, n(Ties, group(and), [], Members, [])) :-
    findall(member-Node, ( member(Tie, Ties), tie_node(Tie, Node) ), Members).

%!  time_readings(+Time, -Readings) is det.
%   Each value that Time may have, with the steps that lead to it. What has none keeps its words.
time_readings(Time, Readings) :-
    with_options([strict(false)],
                 findall(Value-Steps, prove(reference_value(Time, Value), Steps), All)),
    exclude(without_value, All, Found),
    (   Found == []
    ->  findall(Form, ( sub_term(Mention, Time), integer(Mention),
                        time_mention(Mention, First, Last), between(First, Last, Word),
                        lower(Word, Form) ),
                Forms),
        Readings = [words(Forms)-[]]
    ;   Readings = Found
    ).

without_value(Value-_) :- memberchk(Value, [unresolved, reference(past), reference(future)]).

% The words of a mention, and those beside it in its phrase.
tie_word(Mention, Word) :-
    time_mention(Mention, First, Last),
    (   between(First, Last, Word)
    ;   run_from(First, -1, Word)
    ;   run_from(Last, 1, Word)
    ).

run_from(From, Step, Word) :-
    Next is From+Step,
    sentence_of(From, Sentence), sentence_of(Next, Sentence),
    time_word(Next), \+ time_at(Next, _),
    ( Word = Next ; run_from(Next, Step, Word) ).

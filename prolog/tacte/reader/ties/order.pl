:- module(tacte_event_order,
          [ stated_order/2, measured_order/4, after_its_preposition/1, gap_length/3, sequel_of/2,
            done_before/2, flashback_of/2, clause_before/2, elided_length/2, goes_onward/1
          ]).

/** <module> The order in which a text says that things happened */

:- reexport('../../../../ontology/tie_words', [ordering_word/2, sequel_adverb/1]).
:- use_module('../../../../ontology/tie_words',
              [flashback_adverb/1, length_opening/2, onward_word/1]).
:- use_module('../../../../ontology/courses', [order_adverb/2]).
:- use_module('../quantities').
:- use_module('../../../../ontology/time_words').
:- use_module(words).
:- use_module('../verb_groups').
:- use_module('../../text').
:- use_module('../time/mentions').

%!  stated_order(+Event, -Order) is nondet.
%   The words on Event put it before or after another event. Order is Earlier-Later.
stated_order(Event, Order) :-
    dep(Event, Relation, Other),
    memberchk(Relation, [advcl, obl]),
    \+ time_at(Other, _),
    ( predicate_word(Other) -> true ; event_word(Other) ),
    marker(Other, Marker),
    ordering_word(Marker, Side),
    (   Side == before
    ->  Order = Event-Other
    ;   Order = Other-Event
    ).
stated_order(Event, Earlier-Event) :-
    sequel_of(Event, Earlier).

%!  sequel_of(+Event, -Earlier) is semidet.
%   A word such as "then" puts Event after the clause before it.
sequel_of(Event, Earlier) :-
    once(( dep(Event, advmod, Adverb), lower(Adverb, Form), sequel_adverb(Form),
           \+ dep(Adverb, advcl, _), \+ dep(Adverb, obl, _)
         ; dep(Event, obl, That), tag(That, 'DT'), marker(That, Marker),
           ordering_word(Marker, after) )),
    tense_of(Event, Tense),
    aspect_of(Event, none),
    \+ lasting(Event, state),
    (   dep(Noun, acl_relcl, Event)         % "moved to Oslo, where she later married"
    ->  dep(Event, advmod, Later), lower(Later, Word), order_adverb(Word, after),
        dep(Earlier, _, Noun), Earlier < Noun, pos(Earlier, verb)
    ;   clause_before(Event, Earlier)
    ),
    tense_of(Earlier, Tense).

%!  flashback_of(+Event, -Later) is semidet.
%   "Before that" or "had previously" puts Event before the clause before it.
flashback_of(Event, Later) :-
    once(( dep(Event, obl, That), tag(That, 'DT'), marker(That, Marker),
           ordering_word(Marker, before)
         ; dep(Event, advmod, Adverb), \+ dep(Adverb, _, _), lower(Adverb, Form),
           flashback_adverb(Form), aspect_of(Event, perfective) )),
    tense_of(Event, past), clause_before(Event, Later), tense_of(Later, past),
    aspect_of(Later, none).

%!  done_before(+Event, -Earlier) is nondet.
%   A perfect participle tells what came before Event: "having passed the exam, she joined".
done_before(Event, Earlier) :-
    dep(Event, advcl, Earlier), dep(Earlier, aux, Having), tag(Having, 'VBG'), tag(Earlier, 'VBN'),
    \+ dep(Earlier, mark, _), \+ lasting(Earlier, _), tense_of(Event, past).

%!  measured_order(+Event, -Length, -Side, ?Other) is nondet.
%   Event is the duration Length before or after Other: "two days after the vote".
measured_order(Event, Length, Side, Other) :-
    dep(Event, Relation, Child),
    memberchk(Relation, [advcl, obl, obl_tmod, obl_npmod]),
    ( Other = Child ; time_at(Child, _), dep(Child, _, Other) ),
    \+ time_at(Other, _),
    dep(Other, Introduction, Marker),
    memberchk(Introduction, [mark, case]),
    lower(Marker, Form),
    ordering_word(Form, Side),
    Last is Marker-1,
    time_at(Last, Length),
    \+ after_its_preposition(Length),
    sure_time_value(Length, duration(_, _, _)).

%!  after_its_preposition(+Length) is semidet.
%   The mention Length tells how long, as in "for two days before", and so measures no gap.
after_its_preposition(Length) :-
    time_mention(Length, First, _), Last is First-1,
    ( pos(Last, adv) -> Before is Last-1 ; Before = Last ), lower(Before, Preposition),
    once(time_preposition([Preposition], duration, lasts)).

%!  gap_length(+Length, -First, -Duration) is det.
%   With the words from First on that bound it, the mention Length is this Duration.
gap_length(Length, First, Duration) :-
    time_mention(Length, Start, _), sure_time_value(Length, Written),
    (   Written = duration(Amount, Unit, exact), length_opening(Words, Bound),
        length(Words, Count), First is Start-Count, Before is First-1,
        words_between(Before, Start, Words)
    ->  Duration = duration(Amount, Unit, Bound)
    ;   First-Duration = Start-Written
    ).

%!  elided_length(+Number, -Length) is semidet.
%   The bare Number has the unit of the last length before it: "for six years, then five more".
elided_length(Number, duration(Amount, Unit, exact)) :-
    \+ dep(_, nummod, Number), sentence_of(Number, First), Reach is Number-First,
    once(( between(1, Reach, Back), Word is Number-Back, time_at(Word, Time),
           sure_time_value(Time, duration(_, Unit, _)) )),
    time_mention(Time, Start, Last), Last-Start =:= 1,
    quantity_of(Number, quantity(amount(_, Amount, _), _, _, _)), integer(Amount).

%!  goes_onward(+Number) is semidet.
%   Number adds to an earlier one: "another seven", "eleven more".
goes_onward(Number) :-
    member(Step, [-1, 1]), Beside is Number+Step, lower(Beside, Form), onward_word(Form),
    !.

%!  clause_before(+Event, -Earlier) is semidet.
%   Earlier heads the clause that Event is joined to, or the last main clause of the sentence
%   before.
clause_before(Event, Earlier) :-
    (   dep(First, conj, Event)
    ->  last_conjunct(First, Event, Earlier)
    ;   (   dep(First, parataxis, Event)
        ;   dep(Event, Relation, First), memberchk(Relation, [ccomp, parataxis, advcl]),
            \+ dep(First, mark, _)
        ),
        First < Event, dep(First, nsubj, _)
    ->  last_conjunct(First, Event, Earlier)
    ;   root(Sentence, Event),
        Before is Sentence-1,
        sentence_of(Before, Previous),
        root(Previous, First),
        last_conjunct(First, Event, Earlier)
    ).

last_conjunct(First, Limit, Last) :-
    findall(Word, ( dep(First, conj, Word), Word < Limit, predicate_word(Word) ), Words),
    max_list([First|Words], Last).

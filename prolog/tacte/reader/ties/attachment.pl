:- module(tacte_time_attachment, [attached/3]).

/** <module> The event that a time phrase belongs to

A parser hangs "in 1996" from "won" in one sentence and from "the title" in the next. These rules
give it the same home in both, and mark the cases that a reader could take either way.
*/

:- use_module('../../../../ontology/attachment_words').
:- use_module('../../../../ontology/grammar_words').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module(phrases).
:- use_module(words).
:- use_module('../verb_groups').
:- use_module('../../text').
:- use_module('../grammar').
:- use_module('../mendings', [mended_phrase/1]).
:- use_module('../time/mentions').

%!  attached(+Phrase, -Event, -Route) is nondet.
%   Phrase states the time of Event. Route is `direct`, `doubtful`, or shared(Verb) when it modifies
%   a Verb that Event is joined to.
attached(time_phrase(First, Last, _, _), Event, Route) :-
    between(First, Last, Word), mended_phrase(Word),
    !,
    dep(Event, _, Word), Route = direct.
attached(Phrase, Event, Route) :-
    once(home(Phrase, Home, Sureness)),
    \+ quoted_apart(Phrase, Home),
    (   with_complement(Home, Phrase, Event),
        Route = Sureness
    ;   sharing_conjunct(Home, Phrase, Conjunct, Sureness, Route),
        with_complement(Conjunct, Phrase, Event)
    ;   left_with_object(Phrase, Home, Event),
        Route = doubtful
    ),
    phrase_suits(Phrase, Event).

% In "reported a leak on 3 January", the day may as well be that of the report.
left_with_object(time_phrase(First, _, _, [[within(_)]]), Object, Verb) :-
    First > Object,
    ( word_is(First, before_day) -> true ; word_is(First, inside) ),
    dep(Verb, obj, Object),
    predicate_word(Verb).

% "It was in 1961 that he learned to read."
home(time_phrase(First, Last, _, _), Event, direct) :-
    That is Last+1,
    word_is(That, complementizer),
    word_is(First-1, copula),
    word_is(First-2, empty_pronoun),
    dep(Event, mark, That).
home(time_phrase(_, _, Head, _), Head, direct) :-
    dep(Head, cop, _),
    dep(Head, case, _).
% "Mayor of Leeds (1990-1998)", "Ada Reyes, mayor of Leeds from 1990 to 1998,"
home(time_phrase(First, _, _, [Ties]), Office, direct) :-
    memberchk(Ties, [[begins(_), ends(_)], [ends(_)], [since(_)]]),
    Before is First-1,
    (   form(Before, '(') -> Last is Before-1 ; Last = Before ),
    (   Office = Last
    ;   dep(Office, nmod, Last), Office < Last, of_phrase(Last)
    ),
    lemma(Office, Noun), office_noun(Noun),
    (   dep(Office, cop, _) ; dep(Holder, appos, Office), Holder < Office ),
    \+ ( Last \== Before, marked_by(Office, det, indefinite_article) ),     % a life, perhaps
    \+ dep(_, conj, Office).
home(Phrase, Event, Route) :-
    Phrase = time_phrase(First, _, Head, _),
    \+ dep(Head, cop, _),
    dep(Written, Relation, Head),
    adverbial(Relation, Written, Phrase),
    (   word_is(Written, before_age), dep(Above, _, Written)
    ->  Governor = Above
    ;   opens_sentence(Phrase), dep(Main, Clause, Written), memberchk(Clause, [advcl, csubj]),
        Written < Main
    ->  Governor = Main
    ;   Governor = Written
    ),
    (   predicate_word(Governor),
        \+ premodifier(Relation, Governor, Head)
    ->  nearest_conjunct(Governor, First, Verb),
        verb_home(Verb, Phrase, Event, Route)
    ;   Governor > Head
    ->  compound_head(Governor, Event),
        Route = direct
    ;   noun_home(Governor, First, Home),
        (   predicate_word(Home)
        ->  verb_home(Home, Phrase, Event, Route)
        ;   Event-Route = Home-direct
        )
    ).

% "Was fined on Monday over a leak in 2021": a verb that has its date leaves the next to the noun.
verb_home(Verb, time_phrase(First, _, _, Occasions), Event, Route) :-
    (   Occasions = [[within(_)]], dated_before(Verb, First), \+ finer_than_day(Occasions),
        second_home(Verb, First, Home)
    ->  Event-Route = Home-direct
    ;   Event = Verb,
        (   (   contested(Verb, First) ; Occasions = [[within(_)]], outer_claim(Verb, First)
            ;   Occasions = [[lasts(_)]], past_a_new_clause(Verb, First)
            )
        ->  Route = doubtful
        ;   Route = direct
        )
    ).

% The parser may miss the verb of ", and soured relations for a decade".
past_a_new_clause(Verb, First) :-
    between(Verb, First, And), pos(And, cconj), Comma is And-1, form(Comma, ','),
    Next is And+1, Next < First, tag(Next, Tag), memberchk(Tag, ['JJ', 'VBN', 'VBD', 'VBZ', 'NNS']).

second_home(Verb, First, Home) :-
    Before is First-1, path_up(Before, Verb, Path), \+ ( member(Word, Path), predicate_word(Word) ),
    (   include(own_time_noun, Path, [Home])
    ->  true
    ;   Path = [Home|_], event_word(Home), about_a_topic(Home)       % "notice for termination on"
    ->  true
    ;   time_at(Before, _), word_is(First, before_day), dep(Noun, acl, Verb), dep(Home, obj, Noun),
        \+ dated_before(Home, First),       % "paid the invoice dated 3 April on 25 April"
        time_at(Before, Earlier), sure_time_value(Earlier, interval(_, _, _, day))
    ).

dated_before(Verb, Limit) :-
    dep(Verb, Relation, Word), Word < Limit,
    memberchk(Relation, [obl, obl_tmod, obl_npmod, obl_unmarked, advmod]),
    time_at(Word, Time), time_sort(Time, date),
    !.

finer_than_day([[within(Time)]]) :-
    sure_time_value(Time, interval(day, _, _, _)).

% "Visited the house where he was born in 1990", but not "met a man who was born in 1990"
outer_claim(Verb, First) :-
    Verb < First,
    outer_verb(Verb, Outer),
    \+ dated_before(Outer, First),
    (   dep(Verb, _, Word), word_is(Word, place_relative)
    ;   complement(Verb, Word), between(Verb, First, Word)
    ),
    !.

opens_sentence(time_phrase(First, Last, _, _)) :-
    sentence_of(First, First),
    Comma is Last+1,
    form(Comma, ',').

adverbial(Relation, _, _) :-
    memberchk(Relation, [ obl, obl_tmod, obl_npmod, obl_unmarked, obl_agent, advmod, nmod,
                          nmod_tmod, nmod_npmod, nmod_unmarked, nmod_poss, compound, nummod, amod
                        ]).
% "Pygmalion (1913)"
adverbial(appos, Name, time_phrase(First, Last, _, [[within(_)]])) :-
    pos(Name, propn),
    Open is First-1,
    Close is Last+1,
    Name =:= Open-1,
    form(Open, '('),
    form(Close, ')').
adverbial(obj, Verb, time_phrase(_, _, _, [[lasts(_)|_]])) :-
    lemma(Verb, Lemma),
    ( measuring_verb(Lemma) ; lasting_verb(Lemma, _) ).
% "Sails every morning" and "left the next day" are often parsed as objects.
adverbial(obj, Verb, time_phrase(First, Last, _, _)) :-
    Before is First-1, After is Last+1,
    words_between(Before, After, Forms),
    once(( adverb_opening(Opening), prefix(Opening, Forms)
         ; Forms = [Only], frequency_adverb(Only) )),
    verb_name(Verb, Name),
    \+ distant_verb(Name), \+ measuring_verb(Name), \+ time_argument_verb(Name),
    \+ time_object_verb(Name).
adverbial(Relation, _, time_phrase(First, _, Head, _)) :-
    memberchk(Relation, [advcl, dep, obj, xcomp, appos]),
    First < Head,
    lower(First, Preposition),
    time_preposition([Preposition], _, _).

premodifier(Relation, Governor, Head) :-
    Governor > Head,
    memberchk(Relation, [compound, nummod, amod, nmod_poss]).

compound_head(Word, Head) :-
    (   dep(Noun, compound, Word),
        \+ ( pos(Noun, propn), pos(Word, noun) )
    ->  compound_head(Noun, Head)
    ;   Head = Word
    ).

% A time that follows two joined verbs is the second one's.
nearest_conjunct(Verb, First, Nearest) :-
    findall(Other, ( dep(Verb, conj, Other), Other < First, predicate_word(Other) ), Others),
    max_list([Verb|Others], Nearest).

% The words just before the phrase could have it for themselves.
contested(Verb, First) :-
    Verb < First,
    Before is First-1,
    (   form(Before, ',')
    ->  Last is Before-1,
        path_up(Last, Verb, Path),
        member(Rival, Path),
        dep(_, acl_relcl, Rival),
        \+ after_comma(Rival)
    ;   \+ pos(Before, punct),
        path_up(Before, Verb, Path),
        member(Rival, Path),
        ( rival(Rival, Verb) ; distant_object(Rival, Verb, First) )
    ).

after_comma(Head) :-
    extent(Head, First, _),
    Before is First-1,
    ( form(First, ',') ; form(Before, ',') ).

rival(Word, Verb) :-
    pos(Word, verb),
    \+ word_is(Word, before_age),
    dep(_, Relation, Word),
    memberchk(Relation, [acl, acl_relcl, advcl, ccomp, xcomp]),
    \+ ( Relation == xcomp, one_time(Verb) ).
rival(Word, _) :-
    own_time_noun(Word).
rival(Word, _) :-
    standard_of_comparison(Word).

% "After the strike", "over a leak". In "was jailed for fraud" no one event is named.
own_time_noun(Word) :-
    pos(Word, noun), \+ time_at(Word, _),
    (   marked_by(Word, case, event_order)
    ->  event_word(Word)
    ;   about_a_topic(Word),
        once(( dep(Word, det, _) ; dep(Word, nmod_poss, _) ; tag(Word, 'NNS') )),
        once(( event_word(Word) ; marked_by(Word, case, subject_matter)
             ; dep(Verb, _, Word), lemma(Verb, Lemma), reaction_verb(Lemma) ))
    ).
own_time_noun(Word) :-
    pos(Word, propn), \+ time_at(Word, _),
    marked_by(Word, case, event_order),
    event_word(Word).

% A day, as in "announced the merger on Monday", is left where the parser put it.
distant_object(Word, Verb, First) :-
    dep(Verb, obj, Word),
    lemma(Verb, Lemma),
    distant_verb(Lemma),
    event_word(Word),
    pos(First, adp),
    \+ word_is(First, before_day).

% "Up from 300 in 1990"
standard_of_comparison(Word) :-
    word_preposition(Word, Preposition),
    (   comparing_word(Preposition)
    ;   grammar_word(before_standard, Preposition),
        ( pos(Word, num) ; dep(Word, nummod, _) )
    ).

% From a noun the time climbs to the verb, unless it meets an event that has a time of its own.
noun_home(Noun, First, Event) :-
    (   \+ predicate_word(Noun),
        \+ word_is(First, genitive),
        \+ ( Open is First-1, form(Open, '(') ),
        \+ standard_of_comparison(Noun),
        \+ marked_by(Noun, case, subject_matter),
        dep(Governor, Relation, Noun),
        Governor < Noun,
        climbs(Relation, Noun, Governor)
    ->  (   predicate_word(Governor)
        ->  nearest_conjunct(Governor, First, Event)
        ;   noun_home(Governor, First, Event)
        )
    ;   Event = Noun
    ).

climbs(Relation, Noun, _) :-
    memberchk(Relation, [nmod, conj, flat]),
    \+ event_word(Noun).
climbs(conj, Noun, Governor) :-
    event_word(Noun),
    dep(Verb, Relation, Governor),
    Verb < Governor,
    climbs(Relation, Noun, Verb).
climbs(Relation, Noun, Verb) :-
    memberchk(Relation, [obj, xcomp]),
    verb_name(Verb, Name),
    \+ distant_verb(Name),
    (   event_word(Noun)
    ->  ( concurrent_verb(Name) ; phase(Verb, _) ; Relation == xcomp )
    ;   true
    ).
climbs(Relation, Noun, Verb) :-
    memberchk(Relation, [obl, obl_agent]),
    \+ ( lemma(Verb, Lemma), distant_verb(Lemma) ),
    (   event_word(Noun)
    ->  marked_by(Noun, case, circumstance), \+ about_a_topic(Noun)
    ;   true
    ).

% A title in quotation marks keeps its time to itself.
quoted_apart(time_phrase(First, Last, _, _), Event) :-
    Event < First,
    Next is Last+1,
    form(Next, '"'),
    words_between(Event, First, Words),
    include(==('"'), Words, Marks),
    length(Marks, Count),
    Count mod 2 =:= 1.

% The time of "managed to reach" is that of both verbs, wherever it hangs.
with_complement(Verb, _, Event) :-
    dep(Verb, xcomp, Complement),
    lemma(Verb, Lemma),
    scheduling_word(Lemma),
    tense_of(Verb, present),
    dep(Complement, mark, _),
    !,
    Event = Complement.
with_complement(Verb, Phrase, Event) :-
    dep(Aspectual, xcomp, Verb),
    phase(Aspectual, _),
    predicate_word(Verb),
    !,
    with_complement(Aspectual, Phrase, Event).
with_complement(Verb, _, Verb).
with_complement(Verb, _, Event) :-
    (   dep(Verb, xcomp, Event), Upper = Verb
    ;   dep(Event, xcomp, Verb), Upper = Event
    ),
    lemma(Upper, Lemma),
    same_time_verb(Lemma).

% "Wrote and directed the film in 1990"
sharing_conjunct(Verb, time_phrase(First, _, _, _), Conjunct, direct, Route) :-
    First > Verb,
    pos(Verb, verb),
    Conjunct is Verb-2,
    dep(Conjunct, conj, Verb),
    word_is(Verb-1, conjunction),
    (   ( dep(Verb, obj, _) ; dep(Conjunct, obj, _) )
    ->  Route = direct
    ;   Route = shared(Verb)
    ).
% "In 1990 he left school and joined the navy"
sharing_conjunct(Verb, time_phrase(First, _, Head, _), Conjunct, direct, shared(Verb)) :-
    First < Verb,
    predicate_word(Verb),
    \+ ( dep(Verb, Relation, Head), premodifier(Relation, Verb, Head) ),
    dep(Verb, conj, Conjunct),
    predicate_word(Conjunct),
    tense_of(Verb, Tense),
    tense_of(Conjunct, Tense),
    extent(Conjunct, _, End),
    \+ ( between(Verb, End, Word), lower(Word, Form), sequence_word(Form) ).

phrase_suits(time_phrase(_, _, _, Occasions), Event) :-
    forall(( member(Ties, Occasions), member(Tie, Ties) ), tie_suits(Tie, Event)).

tie_suits(Tie, Event) :-
    (   arg(1, Tie, from_now(_))
    ->  ( tense_of(Event, future) -> true ; timetabled(Event) )
    ;   Tie = begins(_), gives_origin(Event)
    ->  true
    ;   ( Tie = begins(_) ; Tie = ends(_) ; Tie = lasts(_) )
    ->  \+ ( verb_name(Event, Verb), time_argument_verb(Verb) )
    ;   true
    ).

% "The trial starts in two weeks"
timetabled(Event) :-
    tense_of(Event, present),
    verb_name(Event, Verb),
    (   phase_verb(Verb, Phase), Phase \== lasts
    ;   timetable_verb(Verb)
    ),
    dep(Event, nsubj, Subject),
    \+ tag(Subject, 'NNS'),
    !.

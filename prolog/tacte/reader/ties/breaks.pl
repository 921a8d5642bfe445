:- module(tacte_breaks, [period_break/2, event_aspect/3]).

/** <module> Whether an event fills its period

A text often gives the whole span first, and takes part of it back in a later sentence.
*/

:- use_module('../../../../ontology/attachment_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../../text').
:- use_module('../../theories/time/relations').
:- use_module('../mentions/participants').
:- use_module('../mentions/pronouns').
:- use_module('../time/mentions').
:- use_module(ties).
:- use_module(words).

%!  event_aspect(+Event, +Ties, -Mark) is semidet.
%   Mark is lasting(Kind), or `may_last` when two end points suggest that Event went on between
%   them.
%   Ties are the names of the ties that it has.
event_aspect(Event, Ties, Mark) :-
    (   lasting(Event, Kind),
        \+ ( Kind == activity, Ties == [within], dep(Event, aux_pass, _),
             dep(Event, nsubj_pass, Fixture),
             event_word(Fixture) )
    ->  Mark = lasting(Kind)
    ;   once(( memberchk(Tie, Ties), Tie = begins ; Tie = since, memberchk(Tie, Ties) )),
        pos(Event, verb), verb_name(Event, Verb),
        (   dep(Event, aux_pass, _)
        ->  state_participle(Verb), Mark = lasting(state)
        ;   memberchk(ends, Ties), \+ tag(Event, 'VBN'), goes_on(Event, Verb), Mark = may_last
        )
    ).

% A verb may go on unless it leads up to a result, a goal or a level.
goes_on(Event, Verb) :-
    (   dep(Event, obj, _)
    ->  holding_verb(Verb)
    ;   \+ change_verb(Verb), \+ happens_once(Verb, _), \+ milestone(Verb), \+ phase(Event, _),
        \+ ( complement(Event, Path), word_preposition(Path, Preposition),
             path_preposition(Preposition) )
    ).

%!  period_break(+Event, -Break) is nondet.
%   The text gives cause to doubt that Event went on: `often`, `anywhere`, or from the time Break.
period_break(Event, Break) :-
    sentence_lemma(Event, Word, Lemma), interruption_word(Lemma), \+ time_word(Word),
    (   ( exception_word(Lemma) ; dep(Event, advmod, Word) ) -> Break = often ; Break = anywhere ).
period_break(Event, anywhere) :-
    once(piecemeal(Event)).
period_break(Event, Break) :-
    nearby_sentence(Event, Sentence),
    findall(Date, other_date(Sentence, Event, Date), Dates),
    (   once(( sentence_lemma(Sentence, Word, Lemma), Word \== Event,
               ( break_word(Lemma) ; part_of_that_time(Word) ) ))
    ->  (   Dates == [] -> Sentence > Event, Break = anywhere ; member(Break, Dates) )
    ;   \+ sentence_of(Event, Sentence), once(speaks_of_it(Sentence, Event)),
        member(Break, Dates)
    ).

% "Directed six films" went on, but not at every moment.
piecemeal(Event) :-
    pos(Event, verb),
    complement(Event, Word),
    (   dep(Word, nummod, _)
    ;   dep(Event, obj, Word), tag(Word, 'NNS'), \+ dep(Word, det, _), \+ dep(Word, nmod_poss, _),
        \+ lasting(Event, state), \+ ( lemma(Event, Verb), trade_verb(Verb) )
    ).

% The sentence before that of Event, its own, and the next two.
nearby_sentence(Event, Sentence) :-
    sentence_of(Event, Own),
    (   Before is Own-1, sentence_of(Before, Sentence)
    ;   Sentence = Own
    ;   next_sentence(Own, Next), ( Sentence = Next ; next_sentence(Next, Sentence) )
    ).

other_date(Sentence, Event, Value) :-
    sentence(_, Sentence, Last), between(Sentence, Last, First),
    time_mention(Time, First, _),
    \+ ( time_tie(Event, Tie), arg(1, Tie, Time) ),
    once(time_value(Time, Value)), frame_of(Value, _).

% Someone else does the same, or does something to the subject of Event: "Bo stood in for her".
speaks_of_it(Sentence, Event) :-
    sentence_lemma(Sentence, Word, Lemma),
    (   lemma(Event, Lemma)
    ;   edge(Event, nsubj, Subject), referent(Subject, Bearer),
        ( referent(Word, Bearer) -> true ; pos(Word, propn), lemma(Bearer, Lemma) ),
        \+ dep(_, nsubj, Word), \+ dep(_, nmod_poss, Word)
    ;   pronoun_kind(Word, Kind), memberchk(Kind, [male, female]),
        \+ dep(_, nsubj, Word), \+ dep(_, nmod_poss, Word)
    ).

% "For two years of that time"
part_of_that_time(Word) :-
    lemma(Word, Noun), period_noun(Noun), of_phrase(Word),
    Before is Word-1, tag(Before, 'DT').

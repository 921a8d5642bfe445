:- module(tacte_factuality, [factuality/3]).
:- reexport(doubts, [belief_licence/2]).
:- reexport(negation, [negator/2]).
:- reexport(nominals, [existence/2]).

/** <module> Whether each event happened */

:- use_module('../../proof').
:- use_module(contexts).
:- use_module(frames).
:- use_module(modes).

:- inlined factuality/3, shown/3.

%!  factuality(+Word, ?Polarity, ?Mode) is det.
%   How the text presents the verb, copular complement, apposition or event noun Word. Polarity is
%   pos or neg. Mode is fact, future, attributed(ReportingWord, fact or future), claimed,
%   attempted, planned, conditional, possible, obliged, questioned, generic, fictional or unclear.
%   Only the first three say what is so. The others name why nothing follows, and two events that
%   share one need not be presented alike.
factuality(Word, Polarity, Mode) :-
    status(Word, Polarity-Mode),
    because(shown(Word, Polarity, Mode)).

% A plain statement needs no step in a proof.
shown(Word, Polarity, Mode) :-
    (   memberchk(Mode, [fact, future]), \+ listed_effect(Word, _, _)
    ->  true
    ;   presented(Word, Polarity, Mode)
    ).

tacte_proof:phrasing(presented(Word, Polarity, Mode), Parts) :-
    mode_english(Mode, Polarity, word(Word), Parts).
presented(Word, _, _) :-
    (   listed_effect(Word, Governor, Fact)
    ->  once(Fact),
        (   listed_effect(Governor, _, _)
        ->  factuality(Governor, _, _)
        ;   true
        )
    ;   true
    ).

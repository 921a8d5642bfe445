:- module(tacte_timeline_happenings, [happenings/2]).

/** <module> What a sentence tells of as having happened, or as planned */

:- use_module('../../reader/factuality/factuality').
:- use_module('../../reader/ties/ties').
:- use_module('../../reader/ties/words').
:- use_module('../../reasoning/statements').
:- use_module('../../text').

%!  happenings(+Sentence, -Happenings) is det.
happenings(Sentence, Happenings) :-
    sentence(_, Sentence, Last),
    findall(happening(Word, Status, Routed, Roles),
            (   between(Sentence, Last, Word),
                (   life_event(Word, _, _) -> Status = happened
                ;   once(( predicate_word(Word) ; pos(Word, noun), event_word(Word) )),
                    factuality(Word, Polarity, Mode), once(status(Polarity, Mode, Status))
                ),
                known_occasions(Word, Occasions),
                ( Occasions == [] -> Routed = [] ; member(occasion(_, Routed), Occasions) ),
                findall(Role-Filler, role(Word, Role, Filler), Roles)
            ),
            Happenings).

status(neg, Mode, denied) :- status(pos, Mode, _).
status(pos, fact, happened).
status(pos, attributed(_, fact), reported).
status(pos, claimed, alleged).
status(pos, unclear, alleged).
status(pos, generic, habitual).
status(pos, obliged, due).
status(pos, future, planned).
status(pos, planned, planned).
status(pos, attributed(_, future), planned).

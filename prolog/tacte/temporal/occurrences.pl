:- module(tacte_occurrences, [sole_alike/3, alike_untimed/2, said_to_repeat/1]).

/** <module> Whether a text tells of such an event only once */

:- use_module('../reader/ties/words').
:- use_module('../proof').
:- use_module('../reasoning/matching').
:- use_module('../../../ontology/occasions').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../reasoning/tenses').

:- inlined alike_untimed/2.

%!  sole_alike(+Text, +Statement, -Frames) is semidet.
%   One statement of Text, and no other, asserts what Statement does but for its time, and has no
%   word of repetition. Frames is TextFrame-Frame.
sole_alike(Text, Statement, Frames) :-
    findall(Word-(TextFrame-Frame),
            ( frame(Statement, Frame),
              once(frame_status(Frame, Polarity, Mode)),
              Polarity == pos,
              memberchk(Mode, [fact, future]),
              candidate(Text, Frame, up, TextFrame),
              once(gives(TextFrame, Frame, [untimed(Statement)])),
              arg(1, TextFrame, Word)
            ),
            Found),
    sort(1, @<, Found, [Event-Frames]),
    \+ said_to_repeat(Event),
    \+ said_to_repeat(Statement).

%!  alike_untimed(+TextFrame, +Frame) is semidet.
%   The text's positive frame gives the other but for its time. The proof shows the steps of the
%   match, and does not say that the whole follows.
alike_untimed(TextFrame, Frame) :-
    arg(1, Frame, Statement),
    \+ \+ gives(TextFrame, Frame, [untimed(Statement)]),
    frame_follows(TextFrame, Frame, view(up, up, [past, untimed(Statement)])),
    tenses_agree(TextFrame, Frame),
    asserted_alike(TextFrame, Frame).

%!  said_to_repeat(+Event) is semidet.
%   The sentence of Event has a word such as "again".
said_to_repeat(Event) :-
    sentence_lemma(Event, _, Lemma),
    repetition_word(Lemma),
    !.

:- module(tacte_candidates,
          [ candidate/4,
            offered_frame/2
          ]).

/** <module> The index of a text's statements

Statements are filed under their predicate. Those with "be" are too many for that, and are filed
under what they say something is, and under whom they say it of.
*/

:- use_module('../quantities').
:- use_module('../text').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module(implications).
:- use_module(matching).
:- use_module(names).
:- use_module(participants).
:- use_module(phrases).
:- use_module(statements).

%!  candidate(+Text, +Frame, +Plain, -TextFrame) is nondet.
%   The text's frames that could give Frame in the direction Plain, the likeliest first.
candidate(Text, Frame, Plain, TextFrame) :-
    Frame = frame(Statement, _, _, _),
    findall(Key, frame_key(Frame, Key), Keys),
    memo(Statement, filed_under(Text, Keys, Plain, Frames)),
    member(TextFrame, Frames).

filed_under(Text, Keys, Plain, Frames) :-
    memo(Text, indexed(Text, TextKeys)),
    findall(TextKey,
            (   member(TextKey, Keys)
            ;   member(Key, Keys), member(TextKey, TextKeys), TextKey \== Key,
                key_follows(Plain, TextKey, Key)
            ),
            Wanted),
    findall(Frame,
            ( member(Key, Wanted), term_hash(Text-Key, Hash), filed(Hash, Key, Kind, Frame),
              arg(1, Frame, Word), document_of(Word, Text),
              ( Kind == stated -> true ; Plain == up ) ),
            Found),
    list_to_set(Found, Frames).

:- dynamic filed/4.

indexed(Text, Keys) :-
    findall(Key,
            ( word_in(Text, Word),
              pos(Word, Pos), \+ memberchk(Pos, [punct, adp, det, cconj, sconj, part, adv]),
              said_at(Word, Kind, Frame),
              frame_key(Frame, Key),
              term_hash(Text-Key, Hash),
              remember(Text, filed(Hash, Key, Kind, Frame)) ),
            All),
    sort(All, Keys).

%!  offered_frame(+Word, -Frame) is nondet.
%   A frame that the text's Word states or implies.
offered_frame(Word, Frame) :-
    said_at(Word, _, Frame).

said_at(Word, stated, Frame) :-
    frame(Word, Frame).
said_at(Word, implied, Frame) :-
    implied_frame(Word, Frame),
    \+ ( arg(2, Frame, Source), Source \== given, Source \= assumed(_), frame_polarity(Frame, neg) ).

frame_key(frame(_, Source, be, Roles), Key) :-
    memberchk(kind-Kind, Roles),
    !,
    (   filler_member(Kind, Word),
        kind_key(Word, Key)
    ;   Source = clause(_),
        memberchk(subject-Subject, Roles),
        filler_member(Subject, Word),
        subject_key(Word, Key)
    ).
frame_key(frame(_, _, Predicate, _), Predicate).

kind_key(Word, Key) :-
    nucleus(Word, Noun),
    (   quantity_word(Noun)
    ->  Key = kind(number, number)
    ;   demonym_of(Noun, _)
    ->  Key = kind(adj, demonym)
    ;   word_key(Noun, Lemma),
        (   pos(Noun, adj) -> Key = kind(adj, Lemma) ; Key = kind(noun, Lemma) )
    ).

subject_key(Word, subject(Key)) :-
    referent(Word, Known),
    (   name_words(Known, Words) -> last(Words, Key) ; pos(Known, pron) -> Key = (-) ; lemma(Known, Key) ).

key_follows(_, subject(-), subject(_)) :- !.
key_follows(Plain, kind(Pos, TextLemma), kind(Pos, Lemma)) :-
    !,
    (   Plain == up -> word_entails(Pos, TextLemma, Lemma) ; word_entails(Pos, Lemma, TextLemma) ).
key_follows(Plain, TextKey, Key) :-
    predicate_key(TextKey), predicate_key(Key),
    once(predicate_follows(Plain, TextKey, Key, _)).

predicate_key(Key) :-
    ( atom(Key) ; Key = relation(_) ),
    !.

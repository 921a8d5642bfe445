:- module(tacte_candidates,
          [ candidate/4,
            indexed_within/2,
            offered_frame/2
          ]).

/** <module> The index of a text's statements

Statements are filed under their predicate. Those with "be" are too many for that, and are filed
under what they say something is, and under whom they say it of.
*/

:- use_module('../quantities').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module(implications).
:- use_module(matching).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module(statements).

%!  candidate(+Text, +Frame, +Plain, -TextFrame) is nondet.
%   The text's frames that could give Frame in the direction Plain, the likeliest first.
candidate(Text, Frame, Plain, TextFrame) :-
    memo(Text, indexed(Text)),
    findall(Key, frame_key(Frame, Key), Keys),
    Frame = frame(Statement, _, _, _),
    memo(Statement, keys_to_try(Text, Keys, Plain, Wanted)),
    findall(Found,
            ( member(Key, Wanted),
              term_hash(Text-Key, Hash),
              filed(Hash, Text-Key, Kind, Found),
              ( Kind == stated -> true ; Plain == up ) ),
            All),
    list_to_set(All, TextFrames),
    member(TextFrame, TextFrames).

keys_to_try(Text, Keys, Plain, Wanted) :-
    findall(TextKey,
            (   member(TextKey, Keys)
            ;   member(Key, Keys), related_key(Plain, Text, Key, TextKey)
            ),
            Found),
    list_to_set(Found, Wanted).

related_key(down, _, Verb, Wider) :-
    atom(Verb),
    !,
    event_entails(Verb, Wider, _).
related_key(up, Text, Verb, Narrower) :-
    atom(Verb),
    !,
    memo(Text, widenings_filed(Text)),
    widens(Verb, Text, Narrower).
related_key(Plain, Text, Key, TextKey) :-
    key_family(Key, Family),
    key_in(Text, Family, TextKey),
    TextKey \== Key,
    key_follows(Plain, TextKey, Key).

% A long text has too many verbs to try each of them for each claim.
widenings_filed(Text) :-
    forall(( key_in(Text, predicate, Verb), atom(Verb),
             distinct(Wider, event_entails(Verb, Wider, _)), Wider \== Verb ),
           remember(Text, widens(Wider, Text, Verb))).

key_family(kind(Pos, _), Pos) :- !.
key_family(subject(_), unnamed) :- !.
key_family(_, predicate).

%!  indexed_within(+Text, +Limit) is semidet.
%   Builds the index. Fails if that takes over Limit inferences and over 2,000 a word.
indexed_within(Text, Limit) :-
    memo(Text, word_count(Text, Words)),
    Bound is max(Limit, 2000*Words),
    call_with_inference_limit(memo(Text, indexed(Text)), Bound, Outcome),
    !,
    Outcome \== inference_limit_exceeded.

word_count(Text, Words) :-
    aggregate_all(count, word_in(Text, _), Words).

:- dynamic filed/4, key_in/3, widens/3.

indexed(Text) :-
    findall(Key,
            ( word_in(Text, Word),
              pos(Word, Pos), \+ memberchk(Pos, [punct, adp, det, cconj, sconj, part, adv]),
              said_at(Word, Kind, Frame),
              frame_key(Frame, Key),
              term_hash(Text-Key, Hash),
              remember(Text, filed(Hash, Text-Key, Kind, Frame)) ),
            All),
    sort(All, Keys),
    forall(( member(Key, Keys), key_family(Key, Family),
             ( Family \== unnamed ; Key == subject(-) ) ),
           remember(Text, key_in(Text, Family, Key))).

%!  offered_frame(+Word, -Frame) is nondet.
%   A frame that the text's Word states or implies.
offered_frame(Word, Frame) :-
    said_at(Word, _, Frame).

said_at(Word, stated, Frame) :-
    frame(Word, Frame).
said_at(Word, implied, Frame) :-
    implied_frame(Word, Frame),
    \+ ( arg(2, Frame, Source), Source \== given, Source \= assumed(_),
         frame_polarity(Frame, neg) ).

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
    ;   pos(Noun, adj)
    ->  word_key(Noun, Lemma), Key = kind(adj, Lemma)
    ;   ( word_key(Noun, Lemma) ; compound_key(Noun, Lemma) ; genre_of(Noun, Genre),
          lemma(Genre, Lemma) ),
        Key = kind(noun, Lemma)
    ;   pos(Noun, propn), place_of(Noun, _),
        Key = kind(adj, demonym)
    ).

subject_key(Word, subject(Key)) :-
    (   referent(Word, Known)
    ;   is_name(Word), described_as(Word, Known), Known \== Word, is_name(Known)
    ),
    (   name_words(Known, Words)
    ->  last(Words, Key)
    ;   pos(Known, pron)
    ->  Key = (-)                       % it may be anyone
    ;   lemma(Known, Key)
    ).

key_follows(_, subject(-), subject(_)) :- !.
key_follows(Plain, kind(Pos, TextLemma), kind(Pos, Lemma)) :-
    !,
    (   Plain == up -> word_entails(Pos, TextLemma, Lemma) ; word_entails(Pos, Lemma, TextLemma) ).
key_follows(Plain, TextKey, Key) :-
    once(predicate_follows(Plain, TextKey, Key, _)).

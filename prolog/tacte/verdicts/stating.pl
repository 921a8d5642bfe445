:- module(tacte_stating,
          [ premise/4,
            premise/5,
            edited_claim/3,
            detail_said/2,
            value_said/2
          ]).

/** <module> What the model reads

The evidence, with the rules' results written in: "Nine days later (5 January 2020) it (the Norda)
sank". An edit is note(Word, String), in brackets after Word, or swap(First, Last, String).
*/

:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/reference_words').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/mentions/pronouns').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../reader/time/placing').
:- use_module('../text').
:- use_module('../theories/time/wording').
:- use_module(block_wording).
:- use_module(detail_mentions).
:- use_module(relations).

%!  premise(+Text, +Sentences, +Hyp, -String) is det.
%!  premise(+Text, +Sentences, +Hyp, +Notes, -String) is det.
%   The Sentences with Notes, and with the dates and referents that bear on Hyp.
premise(Text, Sentences, Hyp, String) :-
    premise(Text, Sentences, Hyp, [], String).

premise(_, Sentences, Hyp, Notes, String) :-
    memo(Hyp, standing_notes(Sentences, Hyp, Standing)),
    append(Standing, Notes, Edits),
    passage_wording(said_sentence(Edits), Sentences, String).

said_sentence(Edits, First, String) :-
    sentence(_, First, Last),
    (   has_markup(First, Last)
    ->  findall(Word-Note, member(note(Word, Note), Edits), Notes),
        words_text(First, Last, Notes, String)
    ;   edited(Edits, First-Last, String)
    ).

standing_notes(Sentences, Hyp, Notes) :-
    findall(Note, ( member(Sentence, Sentences), note(Sentence, Sentences, Hyp, Note) ), Notes).

note(Sentence, _, Hyp, note(Last, Date)) :-
    once(time_in(Hyp, _)),
    details_in(Sentence, Details),
    member(detail(time, _-Last, _, date(_, Time)), Details),
    resolved(Time, Value),
    value_text(Value, Date).
note(Sentence, Sentences, Hyp, note(Word, Name)) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    ( pos(Word, pron) ; pos(Word, noun) ; pos(Word, propn) ; picks_one(Word) ),
    \+ tag(Word, 'PRP$'),
    once(antecedent(Word, _)),
    referent(Word, Mention),
    name_span(Mention, From, To),
    lemma(Mention, Lemma),
    \+ lemma(Word, Lemma),
    once(( between(From, To, Part), pos(Part, propn), lemma(Part, Key), lemma_in(Hyp, Key, _)
         ; picks_one(Word) )),
    sentence_of(Mention, Home),
    ( Home \== Sentence ; \+ memberchk(Home, Sentences) ),
    span_text(From, To, Name).

% The model takes "the latter" and "the Buyer" for whichever party the hypothesis names.
picks_one(Word) :-
    (   lower(Word, Form), order_anaphor(Form, _)
    ->  true
    ;   pos(Word, propn), defined_as(Word, _)
    ).

% The date of a relative or partial time.
resolved(Time, Value) :-
    anchoring(Time, Source, _, Certainty),
    Source \== none,
    Certainty \== doubtful,
    likeliest_value(Time, Value),
    Value = interval(Frame, _, _, _),
    (   Frame == calendar
    ->  true
    ;   memberchk(Frame, [year, week]), time_term(Time, Term), term_needs(Term, previous)
    ),
    !.

%!  edited_claim(+Hyp, +Edits, -String) is det.
%   The hypothesis with these Edits.
edited_claim(Hyp, Edits, String) :-
    (   aggregate_all(min(First)-max(Last), sentence(Hyp, First, Last), Span)
    ->  edited(Edits, Span, Spaced),
        normalize_space(string(Edited), Spaced),
        (   string_concat(Words, " .", Edited)
        ->  string_concat(Words, ".", String)
        ;   String = Edited
        )
    ;   String = ""
    ).

edited(Edits, First-Last, String) :-
    offsets(First, Start, _),
    offsets(Last, _, End),
    findall(From-(To-Put),
            ( member(Edit, Edits), placed(Edit, Word, From, To, Put), between(First, Last, Word) ),
            Placed),
    sort(Placed, Sorted),
    document_of(First, Doc),
    document(Doc, Whole, _),
    pieces(Sorted, Start, End, Whole, Pieces),
    atomics_to_string(Pieces, String).

placed(note(Word, Note), Word, End, End, Put) :-
    offsets(Word, _, End),
    format(string(Put), " (~w)", [Note]).
placed(swap(First, Last, Put), First, Start, End, Put) :-
    offsets(First, Start, _),
    offsets(Last, _, End).

pieces([], Start, End, Whole, [Rest]) :-
    characters(Whole, Start, End, Rest).
pieces([From-(To-Put)|Edits], Start, End, Whole, Pieces) :-
    (   From < Start
    ->  pieces(Edits, Start, End, Whole, Pieces)
    ;   characters(Whole, Start, From, Kept),
        Pieces = [Kept, Put|Later],
        pieces(Edits, To, End, Whole, Later)
    ).

characters(Whole, Start, End, String) :-
    Length is max(0, End-Start),
    sub_string(Whole, Start, Length, _, String).

%!  detail_said(+Detail, -Said) is det.
%   Said is said(Bare, Phrase): the value as the premise has it, without and with its preposition.
detail_said(detail(_, First-Last, Opening, What), said(Bare, Phrase)) :-
    (   What = date(Tie, Time), resolved(Time, Value)
    ->  value_said(Value, said(Bare, Within)),
        (   ( Tie == within ; Opening == First )
        ->  Phrase = Within
        ;   Link is First-1,
            inside_sentence(Opening, Link, Preposition),
            atomics_to_string([Preposition, " ", Bare], Phrase)
        )
    ;   inside_sentence(First, Last, Bare),
        (   What = date(within, Time), lacks_preposition(Opening, First), \+ pos(Last, adv),
            likeliest_value(Time, Value), value_preposition(Value, Preposition)
        ->  atomics_to_string([Preposition, " ", Bare], Phrase)
        ;   inside_sentence(Opening, Last, Phrase)
        )
    ).

% A date such as that of "the 1995 vote" or "the vote of 1995" cannot stand after a verb as it is.
lacks_preposition(Opening, First) :-
    ( pos(First, num) ; pos(First, propn) ),
    \+ ( lower(Opening, Word), grain_preposition(_, Word) ),
    !.

value_preposition(Value, Preposition) :-
    (   Value = interval(_, _, _, Grain), grain_preposition(Grain, Own)
    ->  Preposition = Own
    ;   once(grain_preposition(other, Preposition))
    ).

% The words without the capital that opens a sentence.
inside_sentence(First, Last, String) :-
    span_text(First, Last, Written),
    (   sentence_of(First, First), \+ pos(First, propn), \+ pos(First, adj),
        sub_string(Written, 0, 1, _, Capital), sub_string(Written, 1, _, 0, Rest)
    ->  string_lower(Capital, Lower),
        string_concat(Lower, Rest, String)
    ;   String = Written
    ).

%!  value_said(+Interval, -Said) is det.
%   The same for a derived time.
value_said(Value, said(Bare, Phrase)) :-
    value_text(Value, Bare),
    value_preposition(Value, Preposition),
    atomics_to_string([Preposition, " ", Bare], Phrase).

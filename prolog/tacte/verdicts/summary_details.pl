:- module(tacte_summary_details, [summary_details/5]).

/** <module> The status of each detail of a summary's claim */

:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module(detail_mentions).
:- use_module(details).
:- use_module(figure_notes).
:- use_module(loose_figures).
:- use_module(loose_sums).
:- use_module(rivals).
:- use_module(workings).

%!  summary_details(+Sources, +Sentences, +Hyp, +Read, -Details) is det.
%   A dict for each detail of Hyp, after the Read of summary_step/3 or `none`. One that no source
%   writes is `absent` only if no sum could give it either. Else it is left to the wording.
summary_details(Sources, Sentences, Hyp, Read, Details) :-
    ( Read = read(Standing, _, _, Proof) -> true ; Standing = doubted, Proof = [] ),
    claim_details(Hyp, Claims),
    convlist(detail_json(Sources, Sentences, Standing-Proof), Claims, Details).

detail_json(Sources, Sentences, Standing-Proof, Claim, Json) :-
    Claim = detail(Kind, First-Last, _, _),
    (   memberchk(step(replaces(span(From, To), span(First, Last)), _, _), Proof)
    ->  words_json(From-To, Instead),
        ( stated_value(From-To, Value) -> true ; Value = null ),
        Status = _{kind: Kind, status: differs, instead: Instead, value: Value}
    ;   is_given(Sources, Sentences, Proof, Claim)
    ->  Status = _{kind: Kind, status: follows}
    ;   is_precise(Claim),
        ( is_label(Claim) -> Standing \== accepted ; true ),
        \+ may_be_given(Sources, Sentences, Claim),
        Status = _{kind: Kind, status: absent}
    ),
    words_json(First-Last, Words),
    put_dict(Status, Words, Json).

% A score or a version may be spelt in other ways.
is_label(detail(quantity, First-Last, _, What)) :-
    once(( What = code(_) ; span_text(First, Last, Words), sub_string(Words, _, _, _, "-") )).

is_given(Sources, Sentences, Proof, Claim) :-
    Claim = detail(_, First-_, _, _),
    document_of(First, Hyp),
    (   written_in(Sentences, Claim)
    ;   shown_words(Claim, Span), memberchk(step(offered(_, _, Span), _, _), Proof)
    ;   document_details(Hyp, Known), memberchk(Claim, Known),
        member(Text, Sources), \+ absent_detail(Text, Sentences, Hyp, Claim)
    ),
    !.

may_be_given(Sources, Sentences, Claim) :-
    Claim = detail(Kind, First-Last, _, _),
    (   working(Sentences, Sentences, Claim, _)
    ;   is_derived(Sentences, Claim)
    ;   one_figure(Claim, Count-_), list_length(Sentences, _, Length), Length =:= Count
    ;   First == Last, is_common_word(First)
    ;   First == Last, abbreviates(First, Sentences)
    ;   member(Text, Sources),
        (   memberchk(Kind, [name, place])      % given more fully than the source gives it
        ->  between(First, Last, Word), pos(Word, propn), has_lemma(Text, Word)
        ;   forall(( between(First, Last, Word),
                     ( has_digit(Word) ; pos(Word, num) ; pos(Word, propn) ) ),
                   has_lemma(Text, Word))
        )
    ),
    !.

% The parser takes the capital that opens a sentence for that of a name.
is_common_word(Word) :-
    sentence_of(Word, Word),
    lower(Word, Lower),
    once(( ( Stem = Lower ; atom_concat(Stem, s, Lower) ), known_word(_, Stem)
         ; \+ named_at(Word, _, _, _) )).

% "CFO" for "Chief Financial Officer"
abbreviates(Word, Sentences) :-
    form(Word, Form), upcase_atom(Form, Form),
    lower(Word, Lower), atom_length(Lower, Length), Length > 1,
    member(Sentence, Sentences),
    sentence(_, Sentence, Last),
    findall(Letter,
            ( between(Sentence, Last, Other), \+ pos(Other, adp), \+ pos(Other, cconj),
              lower(Other, Spelt), sub_atom(Spelt, 0, 1, _, Letter) ),
            Letters),
    atom_chars(Initials, Letters),
    sub_atom(Initials, _, _, _, Lower),
    !.

has_lemma(Text, Word) :-
    lemma(Word, Lemma),
    once(lemma_in(Text, Lemma, _)).

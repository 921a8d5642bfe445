:- module(tacte_verdict_details, [details_json/7, absent_detail/4, words_json/2]).

/** <module> The status of each time, quantity, place and name of a hypothesis

A detail `differs` only where a proof or the swap test has tied it to its slot. Otherwise it
`follows` if the text has it anywhere, and else is `absent`.
*/

:- use_module(steps).
:- use_module('../reader/mentions/bearers').
:- use_module('../text').
:- use_module(detail_mentions).
:- use_module(evidence).
:- use_module(finding_kinds).
:- use_module(offers).

%!  details_json(+Text, +Sentences, +Hyp, +Label, +Basis, +Proof, -Details) is det.
%   A dict for each detail of Hyp, given the verdict that was reached on these Sentences of Text.
details_json(Text, Sentences, Hyp, Label, Basis, Proof, Details) :-
    document_details(Hyp, Claims),
    maplist(detail_json(Text, Sentences, Label-Basis, Proof), Claims, Details).

detail_json(Text, Sentences, Ground, Proof, Claim, Json) :-
    Claim = detail(Kind, Span, _, _),
    once(status(Ground, Proof, Text, Sentences, Claim, Found)),
    words_json(Span, Words),
    (   Found = differs(Instead)
    ->  Status = _{kind: Kind, status: differs, instead: Instead}
    ;   Status = _{kind: Kind, status: Found}
    ),
    put_dict(Status, Words, Json).

%!  words_json(+Span, -Json) is det.
%   The characters and offsets of the words First-Last.
words_json(First-Last, _{text: Words, start: Start, end: End}) :-
    span_text(First, Last, Words),
    offsets(First, Start, _),
    offsets(Last, _, End).

status(entailment-rules, _, _, _, _, follows).
status(_, Proof, _, _, Claim, Status) :-
    shown_words(Claim, Own),
    memberchk(step(offered(Relation, Shown, Own), _, Inner), Proof),
    (   Relation == clash
    ->  offered_words(Shown, Inner, Span),
        words_json(Span, Instead),
        Status = differs(Instead)
    ;   Relation == open
    ->  Status = absent
    ;   Status = follows
    ).
status(Label-rules, Proof, _, Sentences, Claim, differs(Instead)) :-
    Claim = detail(Kind, Own, _, _),
    ( Label == contradiction -> true ; Kind \== name ),
    findall(First-Last, ( proof_span(Proof, First, Last), Last-First < 12 ), Quoted),
    quoted(Own, Quoted),
    written_offers(Sentences, Claim, Offers),
    findall(Relation-Span,
            ( member(offer(Relation, written(detail(_, Span, _, _)), _), Offers),
              quoted(Span, Quoted)
            ),
            Cited),
    \+ memberchk(same-_, Cited),
    \+ memberchk(narrower-_, Cited),
    memberchk(clash-Span, Cited),
    words_json(Span, Instead).
status(contradiction-rules, Proof, Text, Sentences, Claim, differs(Instead)) :-
    takes_step(Proof, worked_out),
    absent(Text, Sentences, Claim),
    Claim = detail(_, Word-_, _, _),
    document_of(Word, Hyp),
    derived_offers(Sentences, Hyp, Claim, Offers),
    memberchk(offer(clash, derived(_, Spans, _, _), _), Offers),
    min_member(First-_, Spans),
    max_member(_-Last, Spans),
    words_json(First-Last, Instead).
status(_, _, Text, Sentences, Claim, Status) :-
    (   absent(Text, Sentences, Claim)
    ->  Status = absent
    ;   Status = follows
    ).

quoted(First-Last, Quoted) :-
    member(From-To, Quoted),
    From =< Last, First =< To,
    !.

offered_words(span(First, Last), _, Span) :-
    !,
    sentence_of(First, Sentence),
    details_in(Sentence, Details),
    once(( member(Detail, Details), shown_words(Detail, span(First, Last)) )),
    Detail = detail(_, Span, _, _).
offered_words(_, [step(derives(_, Sources, _), _, _)], First-Last) :-
    msort(Sources, Sorted),
    Sorted = [span(First, _)|_],
    last(Sorted, span(_, Last)).

%!  absent_detail(+Text, +Sentences, +Hyp, -Claim) is nondet.
%   Nothing that Text writes gives the detail Claim.
absent_detail(Text, Sentences, Hyp, Claim) :-
    document_details(Hyp, Claims),
    member(Claim, Claims),
    absent(Text, Sentences, Claim).

absent(Text, Sentences, Claim) :-
    \+ spelt_in(Text, Claim),
    \+ given_in(Sentences, Claim),
    \+ ( indexed(Text, Claim, Sentence), \+ memberchk(Sentence, Sentences),
         given_in([Sentence], Claim) ),
    \+ ( Claim = detail(_, _, _, name(Name)), is_topic(Sentences, Name) ).

given_in(Sentences, Claim) :-
    written_offers(Sentences, Claim, Offers),
    member(Offer, Offers),
    gives(Offer).

indexed(Text, detail(_, First-Last, _, _), Sentence) :-
    between(First, Last, Word),
    \+ pos(Word, punct), \+ pos(Word, det), \+ pos(Word, adp),
    lemma(Word, Lemma),
    sentences_with(Text, Lemma, Having),
    limit(5, member(Sentence, Having)).

% The parser may not have taken the text's words for a name.
spelt_in(Text, detail(Kind, First-Last, _, _)) :-
    memberchk(Kind, [name, place]),
    forall(( between(First, Last, Word), \+ pos(Word, punct) ),
           ( ( lemma(Word, Key) ; lower(Word, Key) ), lemma_in(Text, Key, _) )).

is_topic([Sentence|_], Name) :-
    document_of(Sentence, Text),
    document_option(Text, topic, Topic),
    names_topic(Name, Topic).

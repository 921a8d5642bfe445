:- module(tacte_gaps,
          [ gap/3,
            lacking_in/3,
            new_numeral/2,
            claim_gap/3,
            why_unknown/3,
            lacks/2
          ]).

/** <module> What a failed proof lacks */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../reader/factuality/modes').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module('../temporal/entailment').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module(claims).
:- use_module(clashes).
:- use_module(fillers).
:- use_module(matching).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/mentions/pronouns').
:- use_module(statements).
:- use_module(support).
:- use_module(tenses).
:- use_module(verbatim).

:- inlined why_unknown/3, shown/1.

%!  gap(+Text, +Hypothesis, -Gap) is nondet.
%   A gap of a claim that does not follow; see claim_gap/3.
gap(Text, Hypothesis, Gap) :-
    open_claim(Text, Hypothesis, Statement),
    claim_gap(Text, Statement, Gap).

%!  lacking_in(+Text, +Hypothesis, -Gap) is nondet.
%   Like gap/3, but what is lacking, even where the text has another detail.
lacking_in(Text, Hypothesis, Gap) :-
    open_claim(Text, Hypothesis, Statement),
    lacking(Text, Statement, Gap).

open_claim(Text, Hypothesis, Statement) :-
    claims(Hypothesis, Statements),
    member(Statement, Statements),
    \+ memo(Statement, once(follows_whole(Text, Statement))).

%!  claim_gap(+Text, +Statement, -Gap) is multi.
%   Why Statement does not follow: another detail, or else what is lacking. In the terms, T is the
%   nearest statement of the text:
%
%     - missing(Kind, First, Last): this `name`, `time` or `number` is nowhere in the text;
%     - mismatch(Kind, T): T gives another `time`, `place` or `number`;
%     - changed(TextSpan, Span): a sentence is the same but for this detail;
%     - predicate(Statement, T): no predicate gives Statement's; T may be `none`;
%     - role(Label, Word, T): T has nothing for the phrase at Word;
%     - time(T), polarity(T), factuality(T), tense(T): T is the same but for that;
%     - modifier(T): a part of T cannot be dropped, or a quantifier differs.
claim_gap(Text, Statement, Gap) :-
    memo(Statement, find_gap(Text, Statement, Found)),
    Gap = Found.

find_gap(Text, Statement, Gap) :-
    (   other_detail(Text, Statement, Gap)
    *-> true
    ;   lacking(Text, Statement, Gap)
    ).

other_detail(Text, Statement, mismatch(Kind, TextWord)) :-
    once(near_miss(Text, Statement, TextWord, Difference)),
    functor(Difference, Kind, _).
other_detail(Text, Statement, changed(TextSpan, Span)) :-
    one_detail_changed(Text, Statement, TextSpan, Span).

lacking(Text, Statement, missing(Kind, First, Last)) :-
    claim_word(Statement, Word),
    absent(Text, Word, Kind, First, Last).
lacking(Text, Statement, Gap) :-
    (   nearest_frames(Text, Statement, TextFrame, Frame, Unmatched)
    ->  frame_gap(Unmatched, TextFrame, Frame, Gap)
    ;   most_alike(Text, Statement, TextWord),
        Gap = predicate(Statement, TextWord)
    ).

%!  new_numeral(+Text, +Statement) is semidet.
%   Statement has a numeral that Text nowhere has.
new_numeral(Text, Statement) :-
    claim_word(Statement, Word),
    pos(Word, num),
    lemma(Word, Numeral), Numeral \== one,
    \+ lemma_in(Text, Numeral, _),
    !.

claim_word(Statement, Word) :-
    (   frame(Statement, frame(_, _, _, Roles))
    ->  findall(Inner,
                ( ( Head = Statement ; member(_-Filler, Roles), filler_member(Filler, Head) ),
                  own_part(Head, Inner) ),
                All),
        sort(All, Words),
        member(Word, Words)
    ;   descendant(Statement, Word)
    ).

own_part(Word, Word).
own_part(Head, Word) :-
    dep(Head, Relation, Child),
    \+ side_claim(Child),
    \+ ( Relation == conj, clausal(Head) ),
    own_part(Child, Word).

absent(Text, Word, name, First, Last) :-
    name_span(Word, First, Last),
    \+ dep(_, compound, Word),
    name_words(Word, Spellings),
    \+ ( member(Spelling, Spellings), atom_length(Spelling, Length), Length > 1,
         \+ memberchk(Spelling, [the, of, and]),
         ( lemma_in(Text, Spelling, _) ; between(First, Last, Own), lemma(Own, Lemma),
           pos(Own, propn), lemma_in(Text, Lemma, _) ) ),
    \+ ( memo(Text, distinct_names(Text, Names)), member(Words-Other, Names),
         ( Words = [_] ; Spellings = [_] ), Words = [Initial|_], Spellings = [Own|_],
         sub_atom(Initial, 0, 1, _, Letter), sub_atom(Own, 0, 1, _, Letter),
         name_variant(Other, Word, _) ),
    \+ ( place_of(Word, Place),
         memo(Text, places_told(Text, Places)), ord_memberchk(Place, Places) ),
    \+ ( document_option(Text, topic, _), word_in(Text, Other),
         ( pronoun_kind(Other, _) ; tag(Other, 'NN') ), stands_for_topic(Other, Word) ).
absent(Text, Word, time, First, Last) :-
    time_mention(Time, Word, Last), First = Word,
    \+ time_value(Time, reference(_)),
    \+ ( time_in(Text, TextTime), may_give_time(TextTime, Time) ).
absent(Text, Word, number, First, Last) :-
    quantity_of(Word, Quantity),
    \+ lemma(Word, one),
    \+ ( text_quantity(Text, Other), quantity_follows(Other, Quantity) ),
    own_words(Word, First, _),
    aggregate_all(max(End), ( End = Word ; dep(Word, nummod, End) ), Last).

distinct_names(Text, Names) :-
    findall(Words-Name, ( word_in(Text, Name), pos(Name, propn), name_words(Name, Words) ), Pairs),
    sort(1, @<, Pairs, Names).

% The places that the text names or has a demonym of, and all that contain them.
places_told(Text, Places) :-
    findall(Place, ( word_in(Text, Word), place_told(Word, Place) ), Found),
    sort(Found, Named),
    findall(Whole, ( member(Place, Named), atom(Place), located_in(Place, Whole) ), Wholes),
    append(Named, Wholes, All),
    sort(All, Places).

place_told(Word, Place) :- pos(Word, propn), place_of(Word, Place).
place_told(Word, Place) :- pos(Word, Pos), memberchk(Pos, [adj, propn]), demonym_of(Word, Place).

text_quantity(Text, Quantity) :-
    memo(Text, ( word_in(Text, Word), quantity_of(Word, Quantity) )).

may_give_time(TextTime, Time) :-
    time_value(TextTime, TextValue),
    time_value(Time, Value),
    (   TextValue == Value
    ;   surely_within(TextValue, Value)
    ),
    !.

% Among the statements with a fitting predicate, the one that leaves the fewest parts unmatched.
nearest_frames(Text, Statement, TextFrame, Frame, Unmatched) :-
    findall(Count-(Left-Offered-Wanted),
            limit(60, ( frame(Statement, Wanted),
                        candidate(Text, Wanted, up, Offered),
                        unmatched(Offered, Wanted, Left),
                        length(Left, Count),
                        arg(4, Wanted, Roles), length(Roles, All),
                        once(( Count < max(All, 1) ; of_a_pronoun(Offered) )) )),
            Found),
    keysort(Found, [_-(Unmatched-TextFrame-Frame)|_]).

of_a_pronoun(frame(_, clause(_), Predicate, Roles)) :-
    Predicate \== be,
    member(_-all([Word]), Roles),
    pronoun_kind(Word, _).

unmatched(frame(TextWord, _, TextPredicate, TextRoles), frame(_, _, Predicate, Roles), Left) :-
    predicate_follows(up, TextPredicate, Predicate, Mapping),
    recast(up, Mapping, TextRoles, Roles, Offered, _),
    exclude(role_given(verb(TextWord, Predicate), Offered), Roles, Left).

role_given(Head, Offered, Role) :-
    (   stands_alone(Role)
    ;   member(TextRole, Offered),
        part_follows(Head, TextRole, Role, view(up, up, []))
    ),
    !.

frame_gap([Part|Parts], frame(TextWord, _, _, _), _, role(Label, Word, TextWord)) :-
    member(Label-Filler, [Part|Parts]),
    once(filler_member(Filler, Word)).
frame_gap([], TextFrame, Frame, Gap) :-
    arg(1, TextFrame, TextWord), arg(1, Frame, Word),
    (   \+ ( frame_status(Frame, Polarity, _), frame_status(TextFrame, Polarity, _) )
    ->  Gap = polarity(TextWord)
    ;   \+ asserted_alike(TextFrame, Frame)
    ->  Gap = factuality(TextWord)
    ;   (   frame_polarity(Frame, neg) -> Direction = down ; Direction = up ),
        \+ times_follow(TextWord, Word, Direction)
    ->  Gap = time(TextWord)
    ;   \+ tenses_agree(TextFrame, Frame)
    ->  Gap = tense(TextWord)
    ;   Gap = modifier(TextWord)
    ).

% The text's verb with the most of the statement's words around it.
most_alike(Text, Statement, TextWord) :-
    findall(Verb-Lemma,
            ( claim_word(Statement, Word),
              pos(Word, Pos), memberchk(Pos, [noun, propn, verb, adj, num]),
              lemma(Word, Lemma),
              limit(30, lemma_in(Text, Lemma, Found)),
              clause_of(Found, Verb) ),
            Pairs),
    sort(Pairs, Distinct),
    pairs_keys(Distinct, Verbs),
    clumped(Verbs, Counts),
    (   sort(2, @>=, Counts, [Best-_|_]) -> TextWord = Best ; TextWord = none ).

clause_of(Word, Verb) :-
    (   clausal(Word), frame(Word, _)
    ->  Verb = Word
    ;   dep(Head, _, Word),
        clause_of(Head, Verb)
    ).

%!  why_unknown(+Text, +Statement, -Reason) is det.
%   Reason is `mismatch`, `missing` or `wording`. Under prove/2, the gaps are the steps.
why_unknown(Text, Statement, Reason) :-
    findall(Gap, claim_gap(Text, Statement, Gap), Gaps),
    (   member(Gap, Gaps), ( Gap = mismatch(_, _) ; Gap = changed(_, _) )
    ->  Reason = mismatch, Shown = [Gap]
    ;   memberchk(missing(_, _, _), Gaps)
    ->  Reason = missing, Shown = Gaps
    ;   Reason = wording, Shown = Gaps
    ),
    for_each(member(Each, Shown), lacks(Statement, Each)).

%!  lacks(+Statement, +Gap) is det.
%   The step that words a Gap.
lacks(_, _).

tacte_proof:phrasing(lacks(Statement, Gap), Parts) :-
    gap_phrasing(Gap, Statement, Parts).

gap_phrasing(missing(Kind, First, Last), _,
             ["the ", Kind, " ", span(First, Last), " is nowhere in the text"]).
gap_phrasing(mismatch(Kind, Near), _,
             ["the text gives another ", Kind, ", perhaps for another occasion: ",
              statement(Near)]).
gap_phrasing(changed(TextSpan, Span), _, ["the text has ", TextSpan, " in place of ", Span]).
gap_phrasing(predicate(_, none), Statement, ["nothing in the text is like ", statement(Statement)]).
gap_phrasing(factuality(Near), _, Parts) :-
    once(( frame(Near, Frame), frame_status(Frame, Polarity, Mode) )),
    Mode \== fact,
    mode_english(Mode, Polarity, statement(Near), Parts).
gap_phrasing(Gap, _, ["the nearest statement, ", statement(Near), ", "|Lack]) :-
    lack(Gap, Near, Lack).

lack(predicate(Statement, Near), Near, ["is not known to mean ", word(Statement)]).
lack(role(_, Word, Near),        Near, ["lacks ", own(Word)]).
lack(time(Near),                 Near, ["does not give that time"]).
lack(polarity(Near),             Near, ["differs in negation"]).
lack(factuality(Near),           Near, ["is not asserted in the same way"]).
lack(tense(Near),                Near, ["has another tense"]).
lack(modifier(Near),             Near, ["is limited in a way that cannot be dropped"]).

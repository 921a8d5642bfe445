:- module(tacte_rivals,
          [rivals/3, claim_details/2, values_among/2, written_in/2, stated_value/2,
           is_read_as/2, is_relative/1, in_one_row/3, is_misnamed/3,
           clash_proof/4]).

/** <module> The values of a source that may belong in the place of a claimed one

A summary's wrong value is mostly borrowed from elsewhere in its source. So the likeliest correction
is a value that fits the rest of the claim better than the claimed one does.
*/

:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/function_words').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/values').
:- use_module('../theories/words/lexicon').
:- use_module(block_wording).
:- use_module(detail_mentions).
:- use_module(evidence).
:- use_module(loose_figures).
:- use_module(offers).
:- use_module(relations).
:- use_module(stating).

% A table may be one sentence.
most_weighed(80).

%!  claim_details(+Hyp, -Details) is det.
%   The details of Hyp, with each figure that is part of none, such as a version.
claim_details(Hyp, Details) :-
    findall(Detail, ( sentence(Hyp, Sentence, _), value_in(Sentence, Detail) ), Details).

%!  values_among(+Sentences, -Details) is det.
%   The same for some sentences of a source.
values_among(Sentences, Details) :-
    most_weighed(Most),
    findall(Detail,
            limit(Most, ( member(Sentence, Sentences), value_in(Sentence, Detail) )),
            Details).

value_in(Sentence, Detail) :-
    memo(Sentence, values_in(Sentence, Details)),
    member(Detail, Details).

values_in(Sentence, Details) :-
    details_in(Sentence, Found),
    exclude(is_no_value, Found, Known),
    sentence(_, Sentence, End),
    findall(detail(quantity, Word-Word, Word, code(Word)),
            ( between(Sentence, End, Word), has_digit(Word), \+ numbers_a_clause(Word),
              \+ ( member(detail(_, First-Last, _, _), Known), between(First, Last, Word) ) ),
            Codes),
    append(Known, Codes, All),
    sort(2, @=<, All, Details).

numbers_a_clause(First) :-
    block(First, Last, Kind), memberchk(Kind, [paragraph, heading]), Last > First,
    Next is First+1, form(Next, Form), ( Form == '.' -> true ; \+ lower(Next, Form) ).

% The parser takes a unit or a stray noun for a name.
is_no_value(detail(quantity, First-First, _, _)) :- numbers_a_clause(First).
is_no_value(detail(quantity, First-_, _, _)) :-
    block_of(First, Caption), once(block_under(_, unit, Caption, _)).
is_no_value(detail(name, First-Last, _, _)) :-
    \+ ( between(First, Last, Word), form(Word, Form), \+ lower(Word, Form),
         atom_length(Form, Length), Length > 2 ).

%!  written_in(+Sentences, +Claim) is semidet.
%   The Sentences have the detail Claim, as it stands or in other words.
written_in(Sentences, Claim) :-
    (   written_offers(Sentences, Claim, Offers), member(Offer, Offers), gives(Offer)
    ->  true
    ;   values_among(Sentences, Details), member(Detail, Details), is_read_as(Detail, Claim)
    ->  true
    ;   detail_sort(Claim, Sort), memberchk(Sort, [quantity, length])
    ->  values_among(Sentences, Details), member(Detail, Details), spelt_alike(Detail, Claim)
    ;   spelt_by(Sentences, Claim)
    ),
    !.

%!  is_read_as(+Detail, +Claim) is semidet.
%   The date Detail most likely gives Claim, though the rules may be unsure from when one counts.
is_read_as(detail(_, _, _, date(_, Time)), detail(_, _, _, date(_, Claimed))) :-
    likeliest_value(Time, Value), Value = interval(calendar, _, _, _),
    likeliest_value(Claimed, Outer),
    once(( Value == Outer ; surely_within(Value, Outer) )).

% "Five days" is not written by "five people" or "five weeks".
spelt_alike(Detail, Claim) :-
    \+ detail_sort(Detail, date),
    spelt_by(span(Detail), Claim),
    (   Claim = detail(time, _-Last, _, _)
    ->  lemma(Last, Unit), Detail = detail(_, From-To, _, _), End is To+3,
        between(From, End, Word), lemma(Word, Unit)
    ;   \+ in_block(Detail, heading)
    ).

%!  rivals(+Sentences, +Hyp, -Ranked) is det.
%   Each Gain-(Claim-Rival), the best first. Gain is how much better the detail Rival of Sentences
%   fits the other words of Hyp than its own detail Claim does, wherever that stands in them.
rivals(Sentences, Hyp, Ranked) :-
    memo(Hyp, ranked(Sentences, Hyp, Found)),
    Ranked = Found.

ranked(Sentences, Hyp, Ranked) :-
    claim_details(Hyp, Claims),
    values_among(Sentences, Details),
    findall(Claim-Detail,
            ( member(Claim, Claims), member(Detail, Details),
              stands_for(Sentences, Claim, Detail) ),
            Held),
    findall(Gain-(Claim-Rival),
            ( limit(8, member(Claim, Claims)),
              \+ is_relative(Claim),
              other_words(Claim, Words),
              aggregate_all(max(Fit),
                            ( Fit = 0 ; member(Claim-Same, Held), fit(Same, Words, Fit) ), Own),
              member(Rival, Details),
              \+ memberchk(_-Rival, Held),
              may_replace(Sentences, Claim, Rival, Handicap),
              fit(Rival, Words, Fit),
              ( is_easily_confused(Held, Claim, Rival) -> Bonus = 0.15 ; Bonus = 0 ),
              Gain is Fit+Bonus-Own-Handicap
            ),
            Found),
    sort(1, @>=, Found, Sorted),
    findall(Gain-(Claim-Rival),
            distinct(Claim-Said, ( member(Gain-(Claim-Rival), Sorted), detail_said(Rival, Said) )),
            Ranked).

% Two cells of a row, two days of a month, or two orders of the same digits.
is_easily_confused(Held, Claim, Rival) :-
    member(Claim-Same, Held), same_row(Same, Rival).
is_easily_confused(Held, Claim, Rival) :-
    \+ memberchk(Claim-_, Held),
    Claim = detail(_, First-Last, _, _), Rival = detail(_, From-To, _, _),
    between(First, Last, Word), between(From, To, Other),
    once(( has_digit(Word) ; pos(Word, propn) )),
    maplist(lower, [Word, Other], Forms), maplist(atom_codes, Forms, [Own, Codes]),
    msort(Own, Sorted), msort(Codes, Sorted).

%!  is_relative(+Detail) is semidet.
%   Detail is such as "the day after", which is no wrong way to say "14 January".
is_relative(detail(time, First-Last, _, date(_, _))) :-
    \+ ( between(First, Last, Word), ( has_digit(Word) ; pos(Word, propn) ) ).

stands_for(Sentences, Claim, Detail) :-
    written_offers(Sentences, Claim, Offers),
    Offer = offer(_, written(Detail), _),
    (   ( memberchk(Offer, Offers), gives(Offer) ; is_read_as(Detail, Claim) )
    ->  true
    ;   same_sort(Claim, Detail),
        ( detail_sort(Claim, length) -> spelt_alike(Detail, Claim) ; spelt_by(span(Detail), Claim) )
    ->  true
    ;   Claim = detail(name, _, _, _), Detail = detail(name, _, _, _), spelt_by(span(Claim), Detail)
    ).

same_sort(Claim, Detail) :-
    detail_sort(Claim, Sort),
    detail_sort(Detail, Other),
    msort([Sort, Other], Sorts),
    once(( Sort == Other ; memberchk(Sorts, [[name, place], [code, quantity]]) )).

% The model accepts almost any noun in the place of a name, so the rules must vouch for a rival.
may_replace(Sentences, Claim, Rival, Handicap) :-
    same_sort(Claim, Rival),
    \+ measure_other_things(Claim, Rival),
    written_offers(Sentences, Claim, Offers),
    (   memberchk(offer(Found, written(Rival), _), Offers) -> Relation = Found ; Relation = none ),
    Claim = detail(Kind, _, _, _),
    (   memberchk(Kind, [name, place])
    ->  once(( Relation \== open ; Rival = detail(_, Word-_, _, _), document_of(Word, Text),
                                   is_misnamed(Text, Claim, Rival) )),
        name_doubt(Claim, Rival, Doubt)
    ;   Relation == clash
    ->  Doubt = 0
    ;   \+ spelt_by(span(Claim), Rival),
        (   Kind == time
        ->  \+ overlap(Claim, Rival), Doubt = 0.1
        ;   in_block(Rival, cell), \+ is_share(Rival)       % its unit stands in the head
        ->  Doubt = 0
        ;   (   Relation == open ; detail_sort(Claim, code) ; detail_sort(Rival, code)
            ;   dimension(Claim, money(_)), is_bare(Rival)
            )
        ->  Doubt = 0.2
        )
    ),
    (   in_block(Rival, heading) -> Handicap is Doubt+0.3
    ;   Rival = detail(_, First-_, _, _), block_of(First, Label), member(Role, [row, column]),
        block_under(_, Role, Label, _)
    ->  Handicap is Doubt+0.3
    ;   Handicap = Doubt
    ).

% The parser knows few small places, but their preposition shows them.
name_doubt(Claim, Rival, Doubt) :-
    name_kind(Claim, Own),
    name_kind(Rival, Other),
    (   placed_by(Claim, Preposition), placed_by(Rival, Preposition),
        Rival = detail(_, First-Last, _, _), \+ is_role(First, Last)
    ->  Doubt = 0
    ;   Other \== none,
        ( Own == Other -> Doubt = 0 ; \+ msort([Own, Other], [person, place]), Doubt = 0.3 )
    ).

placed_by(detail(_, First-_, _, _), Preposition) :-
    Before is First-1,
    lemma(Before, Preposition),
    once(( place_preposition(Preposition) ; site_preposition(Preposition) )).

% Neither "nine hospitals" for "304 patients", nor "0.58" for "30%".
measure_other_things(Claim, Rival) :-
    (   counted_noun(Claim, Own), counted_noun(Rival, Other)
    ->  noun_class(Own, Class), noun_class(Other, Else), Class \== Else,
        memberchk(person, [Class, Else])
    ;   is_share(Claim), \+ is_share(Rival), \+ in_block(Rival, cell)
    ).

overlap(detail(_, _, _, date(_, Time)), detail(_, _, _, date(_, Other))) :-
    \+ ( time_value(Time, Value), time_value(Other, Rival), surely_apart(Value, Rival) ).

name_kind(detail(place, _, _, _), place) :- !.
name_kind(detail(_, First-Last, _, _), Kind) :-
    (   block_of(First, Label), block_under(_, speaker, Label, _)
    ->  Kind = person
    ;   ( is_role(First, Last) ; is_common(First, Last) )
    ->  Kind = none
    ;   between(First, Last, Back), Word is First+Last-Back, named_at(Word, _, _, Named)
    ->  Kind = Named
    ;   Kind = other
    ).

% "The Provider" is another name for one of the names.
is_role(First, Last) :-
    Before is First-1,
    once(( tag(First, 'DT'), Last =:= First+1 ; tag(Before, 'DT'), Last == First )).

% The parser takes "Head of Procurement" for a firm.
is_common(First, Last) :-
    \+ ( Last > First, named_at(Last, _, _, _), Before is First-1, pos(Before, adp),
         sentence_of(First, Sentence), root(Sentence, Verb), pos(Verb, verb) ),
    \+ ( between(First, Last, Word), named_at(Word, _, _, Kind), memberchk(Kind, [person, place]) ),
    forall(( between(First, Last, Word), lower(Word, Lower),
             atom_length(Lower, Length), ( Length > 4 ; First == Last, Length > 2 ) ),
           once(( ( Stem = Lower ; atom_concat(Stem, s, Lower) ), known_word(_, Stem) ))).

%!  is_misnamed(+Text, +Claim, +Rival) is semidet.
%   The two names agree but for one word, which Text has nowhere.
is_misnamed(Text, detail(name, First-Last, _, _), detail(name, From-To, _, _)) :-
    Last > First, Last-First =:= To-From,
    findall(Word,
            ( between(First, Last, Word), Other is Word-First+From,
              \+ ( lower(Word, Lower), lower(Other, Lower) ) ),
            [Odd]),
    lemma(Odd, Lemma), \+ lemma_in(Text, Lemma, _), \+ known_word(_, Lemma).

%!  in_one_row(+Sentences, +Claim, +Rival) is semidet.
%   The value Claim stands in another cell of the row that has Rival.
in_one_row(Sentences, Claim, Rival) :-
    values_among(Sentences, Details),
    member(Detail, Details), same_row(Detail, Rival), stands_for(Sentences, Claim, Detail),
    !.

same_row(detail(_, One-_, _, _), detail(_, Other-_, _, _)) :-
    block_of(One, Cell), block_under(Cell, row, Row, _),
    block_of(Other, Beside), block_under(Beside, row, Row, _).

in_block(detail(_, First-_, _, _), Kind) :-
    block_of(First, Block),
    block(Block, _, Kind).

% How much of the claim stands in a detail's sentence and over it, and how near it in the tree.
fit(Detail, Words, Fit) :-
    detail_head(Detail, Head),
    sentence_of(Head, Sentence),
    findall(Under,
            limit(20, ( block_of(Sentence, Block), block_under(Under, _, Block, _) )),
            Statements),
    aggregate_all(max(Share),
                  ( member(Statement, [Sentence|Statements]),
                    with_labels([Statement], Context), covered_share(Context, Words, Share) ),
                  Covered),
    affinity(Head, Words, Affinity),
    length(Words, Count),
    Fit is Covered + 2*Affinity/max(Count, 4).

%!  stated_value(+Span, -Value) is semidet.
%   The words Span say little by themselves, and stand for Value: "nine days later" for a date, or
%   a cell's "8.4" for "£8.4 million".
stated_value(From-To, Value) :-
    sentence_of(From, Sentence),
    Detail = detail(time, From-To, _, _),
    (   value_in(Sentence, Detail), is_relative(Detail)
    ->  detail_said(Detail, said(Value, _))
    ;   scaled_cell(From, Value)
    ).

%!  clash_proof(+Sentences, +Claim, +Rival, -Proof) is det.
%   The rules' proof that the two values differ, or [] if they only differ in their words.
clash_proof(Sentences, Claim, Rival, Proof) :-
    written_offers(Sentences, Claim, Offers),
    Offer = offer(clash, written(Rival), _),
    (   memberchk(Offer, Offers)
    ->  offer_step(Offer, Claim, step(_, _, Proof))
    ;   Proof = []
    ).

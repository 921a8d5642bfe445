:- module(tacte_loose_sums, [reckoned_figure/3, is_chance/1, asks_for_a_sum/1, is_precise/1]).

/** <module> The simple sums by which a claimed figure could have come from the evidence

With enough figures some sum gives any small number. So a sum counts only if the claim's words ask
for it, or its result has too many digits to come by chance. This proves nothing.
*/

:- use_module('../../../ontology/tables').
:- use_module('../text').
:- use_module(block_wording).
:- use_module(loose_figures).

% A table may be one sentence, and any two figures are combined.
most_figures(60).

%!  reckoned_figure(+Details, +Claim, -Working) is nondet.
%   Working is working(Operation, Operands), which gives the one figure of Claim from some Details.
reckoned_figure(Details, Claim, working(Operation, Operands)) :-
    one_figure(Claim, Claimed-Step),
    slack(Claim, Claimed, Step, Slack),
    findall(Scale, scale(Claim, Claimed, Scale), Scales),
    most_figures(Most),
    findall(Detail-Value,
            limit(Most, ( member(Detail, Details), figure_of(Detail, Signed-_),
                          Value is abs(Signed), Value > 0 )),
            Given),
    result(Claim, Given, Operation, Operands, Result),
    once(( member(Scale, Scales), abs(Result*Scale-Claimed) =< Slack )),
    once(is_meant(Operation, Operands, Claim)).

slack(Claim, Claimed, Step, Slack) :-
    (   near_word(Claim, Lemma), hedging_word(Lemma)
    ->  Slack is Claimed/20
    ;   is_share(Claim)
    ->  Slack is min(Step/2, Claimed/50)
    ;   Slack is Claimed/1000
    ).

scale(_, _, 1).
scale(_, Claimed, Scale) :- member(Scale, [1000, 1000000, 1000000000]), Claimed >= Scale/10.
scale(Claim, _, 100) :- once(( near_word(Claim, Unit), hundredth_word(Unit) )).
scale(Claim, Claimed, 1r100) :- is_share(Claim), Claimed < 1.

result(Claim, Given, Operation, Operands, Result) :-
    is_share(Claim),
    select(First-One, Given, Others),
    (   Operation = rest, Operands = [First],
        ( is_share(First), One > 1 -> Result is 100-One ; One < 2, Result is 100*abs(1-One) )
    ;   member(Second-Other, Others), Operands = [First, Second],
        (   Operation = share, One < Other, Result is 100*One/Other
        ;   Operation = change, Result is 100*abs(One-Other)/One
        )
    ).
result(Claim, Given, converted, [First], Result) :-
    near_word(Claim, Lemma), usual_offset(Lemma, Factor, Offset),
    member(First-One, Given),
    Result is One*Factor+Offset.
result(_, Given, Operation, [First|More], Result) :-
    setof(Factor, Word^usual_factor(Word, Factor), Factors),
    select(First-One, Given, Others),
    (   member(Factor, Factors), More = [],
        (   Operation = times(Factor), Result is One*Factor
        ;   Operation = over(Factor), Result is One/Factor
        )
    ;   member(Second-Other, Others), More = [Second],
        (   First @< Second, Operation = sum, Result is One+Other
        ;   Operation = difference, Result is One-Other
        ;   Operation = product, Result is One*Other
        ;   Operation = quotient, Result is One/Other
        ;   Second = detail(_, _, _, quantity(_)), Other < 100, by_share(Other, Operation, Times),
            Result is One*Times
        ;   member(Factor, Factors), Operation = saving(Factor), Result is abs(One*Factor-Other)
        )
    ).
result(Claim, Given, sum, Operands, Result) :-
    findall(Group-(Detail-Value),
            ( member(Detail-Value, Given), same_dimension(Detail, Claim), group(Detail, Group) ),
            Found),
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(_-Members, Groups),
    Members = [_, _, _|_],
    pairs_keys_values(Members, Operands, Values),
    sum_list(Values, Result).

by_share(Value, Operation, Times) :-
    ( Value < 1 -> Share = Value ; Share is Value/100 ),
    member(Operation-Times, [ portion-Share, raised-(1+Share), cut-(1-Share),
                              unraised-1/(1+Share), uncut-1/(1-Share) ]).

% Figures that may be added up all together: those of a column, a list or a sentence.
group(detail(_, First-_, _, _), Group) :-
    (   sentence_of(First, Group)
    ;   block_of(First, Block), member(Role, [column, lead_in]),
        once(block_under(Block, Role, Label, _)), Group = Role-Label
    ).

is_meant(rest, [Operand], Claim) :-
    ( is_share(Operand) -> true ; asks_for_a_sum(Claim), dimension(Operand, count) ).
is_meant(Operation, [One, Other], _) :-
    memberchk(Operation, [share, change]),
    \+ is_share(One), same_dimension(One, Other), are_within(40, One, Other).
is_meant(converted, _, _).
is_meant(Operation, [Operand], Claim) :-
    ( Operation = times(Factor) ; Operation = over(Factor) ),
    same_dimension(Operand, Claim),
    has_factor(Operand, Claim, Factor).
is_meant(Operation, Operands, Claim) :-
    memberchk(Operation, [sum, difference]),
    Operands = [One, Other|_],
    once(( same_dimension(One, Other) ; is_bare(Other), dimension(One, money(_)) )),
    once(( same_dimension(One, Claim) ; maplist(is_bare, Operands), \+ is_share(Claim) )),
    maplist(in_unit_of(Claim), Operands),
    (   asks_for_a_sum(Claim), are_within(40, One, Other)
    ;   is_long(Claim)
    ;   \+ counts_one_of(Claim, Operands),
        (   is_telling(Claim, Operands), are_within(100, One, Other)
        ;   Operation == sum, are_joined(One, Other)
        )
    ).
is_meant(saving(Factor), [One, Other], Claim) :-
    asks_for_a_sum(Claim), are_within(40, One, Other),
    maplist(same_dimension(One), [Other, Claim]),
    has_factor(One, Claim, Factor).
is_meant(product, [Each, Count], Claim) :-
    same_dimension(Each, Claim),
    once(( dimension(Count, count) ; dimension(Count, time) )),
    ( is_distributed(Each) ; is_distributed(Count), are_within(8, Each, Count) ).
is_meant(quotient, [Whole, Count], Claim) :-
    is_distributed(Claim), same_dimension(Whole, Claim), are_within(40, Whole, Count),
    once(( dimension(Count, count) ; dimension(Count, time) )),
    is_telling(Claim, [Claim]).
is_meant(Operation, [Whole, Share], Claim) :-
    by_share(0, Operation, _),
    is_share(Share), same_dimension(Whole, Claim), are_within(40, Whole, Share).

% Weeks do not add up to days.
in_unit_of(detail(Kind, _-Last, _, _), Operand) :-
    (   Kind == time
    ->  Operand = detail(Own, _-End, _, _),
        (   Own == time
        ->  lemma(Last, Unit), lemma(End, Unit)
        ;   block_of(End, Cell), block(Cell, _, cell)
        )
    ;   true
    ).

has_factor(_, Claim, Factor) :-
    near_word(Claim, Lemma), usual_factor(Lemma, Factor).
has_factor(Operand, Claim, Factor) :-
    sentence_word(Operand, Lemma), usual_factor(Lemma, Factor),
    ( Factor < 4 ; sentence_word(Claim, Own), Own \== Lemma, usual_factor(Own, Factor) ).

% "£5 a head", but not "a £5 fee".
is_distributed(Detail) :-
    Detail = detail(_, First-_, _, _),
    near_word(Detail, Word, _), lower(Word, Lower), distributing_word(Lower),
    \+ ( Word =:= First-1, tag(Word, 'DT') ),
    !.

are_within(Words, detail(_, One-_, _, _), detail(_, Other-_, _, _)) :- abs(One-Other) < Words.

% "Five witnesses for the firm and two for the claimant"
are_joined(detail(_, One-_, _, _), detail(_, Other-_, _, _)) :-
    sentence_of(One, Sentence), sentence_of(Other, Sentence),
    From is Other-4,
    between(From, Other, Word), Word > One, pos(Word, cconj).

is_long(Claim) :-
    one_figure(Claim, Value-Step),
    Value >= 100*Step,
    Digits is round(Value/Step),
    Digits mod 10 =\= 0.

% To the precision of its operands, the result is one of twenty or more.
is_telling(Claim, Operands) :-
    \+ ( near_word(Claim, Lemma), hedging_word(Lemma) ),
    \+ memberchk(detail(_, _, _, code(_)), Operands),
    one_figure(Claim, Value-_),
    once(( member(Operand, Operands), one_figure(Operand, _-Step), Value >= 20*Step )).

% 186 passengers and 14 crew are not 200 passengers.
counts_one_of(Claim, Operands) :-
    counted_noun(Claim, Noun),
    maplist(counted_noun, Operands, Nouns),
    memberchk(Noun, Nouns),
    once(( member(Other, Nouns), Other \== Noun )).

%!  is_chance(+Detail) is semidet.
%   Detail is a small number that no word marks as a result. Some difference gives any such.
is_chance(Detail) :-
    Detail = detail(quantity, _, _, _),
    \+ ( is_share(Detail), \+ is_level(Detail) ),
    \+ is_long(Detail),
    \+ asks_for_a_sum(Detail),
    \+ ( near_word(Detail, Lemma), usual_factor(Lemma, _) ).

%!  asks_for_a_sum(+Detail) is semidet.
%   A word beside Detail makes it a sum or a difference, as in "£5 more".
asks_for_a_sum(Detail) :-
    (   near_word(Detail, Lemma),
        ( total_word(Lemma) ; result_word(Lemma), \+ is_level(Detail) )
    ;   Detail = detail(_, _-Last, _, _), counted_noun(Detail, _),
        End is Last+7, between(Last, End, Word), lemma(Word, Lemma), total_word(Lemma)
    ),
    !.

is_level(detail(_, First-_, _, _)) :-
    Before is First-1,
    lemma(Before, Link),
    level_word(Link).

%!  is_precise(+Detail) is semidet.
%   Detail is a name, a figure in digits, or a length or sum in words: the source must give it.
is_precise(Detail) :-
    Detail = detail(Kind, First-Last, _, _),
    (   memberchk(Kind, [name, place])
    ;   between(First, Last, Word), has_digit(Word)
    ;   one_figure(Detail, Value-_), Value >= 2, ( Kind == time ; asks_for_a_sum(Detail) )
    ),
    !.

sentence_word(detail(_, First-_, _, _), Lemma) :-
    sentence_of(First, Own),
    with_labels([Own], Sentences),
    member(Sentence, Sentences),
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    lemma(Word, Lemma).

near_word(Detail, Lemma) :- near_word(Detail, _, Lemma).

near_word(detail(_, First-Last, _, _), Word, Lemma) :-
    From is First-3, To is Last+2,
    sentence_of(First, Sentence),
    between(From, To, Word),
    sentence_of(Word, Sentence),
    \+ ( between(First, Last, Word), pos(Word, num) ),
    lemma(Word, Lemma).

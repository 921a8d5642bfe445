:- module(tacte_workings, [working/4, working_step/3, is_derived/2]).

/** <module> How a value that the source does not write could have been reckoned */

:- use_module('../proof').
:- use_module('../text').
:- use_module('../theories/time/wording').
:- use_module(loose_sums).
:- use_module(loose_times).
:- use_module(offers).
:- use_module(rivals).

%!  working(+Near, +All, +Claim, -Working) is nondet.
%   Working gives the detail Claim from values of the sentences All. It is as in loose_sums.pl, and
%   one on the sentences Near comes first.
working(Near, All, Claim, Working) :-
    Claim = detail(_, First-_, _, _),
    memo(First, workings(Near, All, Claim, Workings)),
    member(Working, Workings).

workings(Near, All, Claim, Workings) :-
    values_among(All, Details),
    findall(Distance-Working,
            ( (   limit(12, reckoned_figure(Details, Claim, Working))
              ;   reckoned_time(Near, All, Claim, Working)
              ),
              Working = working(_, Operands),
              aggregate_all(count,
                            ( member(detail(_, Word-_, _, _), Operands),
                              sentence_of(Word, Sentence), \+ memberchk(Sentence, Near) ),
                            Distance) ),
            Found),
    keysort(Found, Sorted),
    pairs_values(Sorted, Workings).

%!  is_derived(+Sentences, +Claim) is semidet.
%   The wording step's own arithmetic gives Claim, and hardly by chance.
is_derived(Sentences, Claim) :-
    \+ is_chance(Claim),
    Claim = detail(_, First-_, _, _),
    document_of(First, Hyp),
    derived_offers(Sentences, Hyp, Claim, Offers),
    once(( member(Offer, Offers), gives(Offer) )).

%!  working_step(+Claim, +Working, -Step) is det.
working_step(detail(_, First-Last, _, _), working(Operation, Operands),
             step(may_be_worked_out(span(First, Last), Operation, Shown), asserted, [])) :-
    maplist(operand_shown, Operands, Shown).

operand_shown(Operand, Shown) :-
    (   Operand = detail(_, First-Last, _, _)
    ->  Shown = span(First, Last)
    ;   value_text(Operand, Shown)
    ).

tacte_proof:phrasing(may_be_worked_out(Claim, Operation, [First|Others]),
                     [Claim, " is not written, but may be ", Before, First, Rest, After]) :-
    working_english(Operation, Before, Link, After),
    findall([Link, Other], member(Other, Others), Rest).

working_english(sum,            "",                  " plus ",           "").
working_english(difference,     "",                  " less ",           "").
working_english(product,        "",                  " times ",          "").
working_english(quotient,       "",                  " divided by ",     "").
working_english(share,          "",                  " out of ",         "").
working_english(change,         "the change from ",  " to ",             "").
working_english(rest,           "how far ",          "",                 " is from the whole").
working_english(converted,      "",                  "",                 " in another unit").
working_english(times(Factor),  "",                  "",                 [" times ", Factor]).
working_english(over(Factor),   "",                  "",                 [" divided by ", Factor]).
working_english(saving(Factor), "the gap between ",  [" times ", Factor, " and "], "").
working_english(portion,        "",                  " times ",          "").
working_english(raised,         "",                  " raised by ",      "").
working_english(cut,            "",                  " cut by ",         "").
working_english(unraised,       "",                  " before a rise of ", "").
working_english(uncut,          "",                  " before a cut of ", "").
working_english(moved,          "",                  " moved by ",       "").
working_english(elapsed,        "the time from ",    " to ",             "").

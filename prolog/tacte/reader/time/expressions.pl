:- module(tacte_time_expressions,
          [ time_expression/5,
            time_of_document/2,
            time_number/3,
            time_term/2,
            time_marked/2,
            time_head/2,
            time_block/2,
            likely_value/2,
            spoken/2,
            sentences_apart/3
          ]).

/** <module> The time expressions that the tagger found */

:- use_module('../../text').

:- dynamic time_expression/5, likely_value/2, spoken/2.

tacte_text:tagged_fact(time_expression(_, _, _, _, _), tacte_time_expressions).

%!  time_expression(?Time, ?First, ?Last, ?Term, ?Marks) is nondet.
%   The words First to Last mean Term (see placing.pl). The times of a document are numbered in
%   order, above any of its words. Marks may hold these.
%
%   | about, fiscal, phase(Phase)  | around 1400; fiscal 2020; early May |
%   | zone(Zone), twelve_hour      | 5 p.m. EST; 5:30 with no a.m. or p.m. |
%   | quant(Word), pre, post       | each year; pre-1990 |
%   | definite                     | the year |
%   | qualified                    | more is meant than Term says: the day before the vote |
%   | attributive                  | an adjective: the current owner |
%   | tag_only                     | too loose for a proof: at the time, all day |
%   | nowadays                     | "today" in "today's youth" |
%   | opens(Link), closes(Link)    | one end of a `range` or a `list` |
%   | lapse                        | the "two weeks" of "in two weeks", which is also a length |
%   | day_first                    | its text has a date such as 18/03, and none such as 03/18 |
%   | stamp                        | it opens its line or its cell |
%   | quoted, dateline             | where it stands |

%!  likely_value(?Time, ?Value) is nondet.
%   The best guess at the value of Time's term, before its marks are applied.

%!  spoken(?Doc, ?Value) is nondet.
%   Doc is known to have been written at Value.

%!  time_of_document(+Doc, -Time) is nondet.
%   Every expression of Doc, in order.
time_of_document(Doc, Time) :-
    time_number(Zero, Doc, 0),
    time_after(Zero, Time).

time_after(Before, Time) :-
    Next is Before+1,
    time_expression(Next, _, _, _, _),
    (   Time = Next
    ;   time_after(Next, Time)
    ).

%!  time_number(?Time, +Doc, ?Number) is det.
%   Time is the expression with this Number in Doc, counted from 1.
time_number(Time, Doc, Number) :-
    Zero is Doc + (1<<23),
    plus(Zero, Number, Time).

%!  time_term(+Time, -Term) is semidet.
%!  time_marked(+Time, ?Mark) is semidet.
%!  time_head(+Time, -Word) is semidet.
%   The parts of an expression, and the word by which it hangs in its sentence.
time_term(Time, Term) :-
    time_expression(Time, _, _, Term, _).

time_marked(Time, Mark) :-
    time_expression(Time, _, _, _, Marks),
    memberchk(Mark, Marks).

time_head(Time, Head) :-
    time_expression(Time, First, Last, _, _),
    span_head(First, Last, Head).

%!  time_block(+Time, -Block) is semidet.
%   Time stands in Block. Fails in a text of one plain paragraph.
time_block(Time, Block) :-
    time_expression(Time, Word, _, _, _),
    block_of(Word, Block).

%!  sentences_apart(+Earlier, +Later, +Most) is semidet.
%   Two times are in one sentence or, when Most is 1, in two that follow each other.
sentences_apart(Earlier, Later, Most) :-
    time_expression(Earlier, One, _, _, _),
    time_expression(Later, Other, _, _, _),
    sentence_of(One, First),
    sentence_of(Other, Second),
    (   First == Second
    ->  true
    ;   Most > 0,
        Last is Second-1,
        sentence_of(Last, First)
    ).

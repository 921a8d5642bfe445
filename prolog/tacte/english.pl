:- module(tacte_english,
          [ trimmed/2, past_copula/3, across_sentences/1,
            step_english/2,
            step_parts/2,
            part_text/2,
            part_span/3,
            minor_step/1,
            term_text/2,
            written_atom/3,
            run_words/4,
            one_line/2
          ]).
:- encoding(utf8).

/** <module> Proof steps in English */

:- use_module(proof).
:- use_module(rule_sets).
:- use_module(text).

%!  part_text(+Part, -Text) is semidet.
%   How a part of a phrasing reads. A module adds clauses for its own kinds of value.
:- multifile part_text/2.
part_text(whole(First, Last), Text) :-
    span_text(First, Last, Words),
    string_length(Words, Length),
    Length =< 400,
    atomics_to_string(["\"", Words, "\""], Text).
part_text(Part, Text) :-
    (   part_runs(Part, Runs)
    ->  true
    ;   part_span(Part, First, Last),
        Runs = [First-Last]
    ),
    maplist(quotation, Runs, Quotations),
    atomic_list_concat(Quotations, ' … ', Words),
    atomics_to_string(["\"", Words, "\""], Text).

%!  minor_step(+Goal) is semidet.
%   The short view of a proof leaves this step out, and shows the steps inside it in its place.
:- multifile minor_step/1.

%!  part_runs(+Part, -Runs) is semidet.
%   Part quotes several runs of words, each First-Last.
:- multifile part_runs/2.

%!  part_span(+Part, -First, -Last) is semidet.
%   Part quotes these words of a text.
:- multifile part_span/3.
part_span(word(Word), Word, Word).
part_span(span(First, Last), First, Last).
part_span(whole(First, Last), First, Last).
part_span(phrase(Head), First, Last) :-
    extent(Head, From, To),
    inside_stops(From, 1, Head, First),
    inside_stops(To, -1, Head, Last).

inside_stops(Word, Step, Head, Edge) :-
    (   Word \== Head,
        form(Word, Form),
        memberchk(Form, [',', '.', ;, :, !, ?, -, --])
    ->  Next is Word+Step,
        inside_stops(Next, Step, Head, Edge)
    ;   Edge = Word
    ).

% A long quotation keeps its first and last words.
quotation(First-Last, Words) :-
    (   Last-First > 13
    ->  OpeningEnd is First+7,
        ClosingStart is Last-3,
        span_text(First, OpeningEnd, Opening),
        span_text(ClosingStart, Last, Closing),
        atomics_to_string([Opening, " … ", Closing], Words)
    ;   span_text(First, Last, Words)
    ).

%!  step_english(+Goal, -English) is det.
%   Goal as a string of one line: its phrasing, or the term itself when it has none.
step_english(Goal, English) :-
    (   step_parts(Goal, Parts)
    ->  maplist(any_part_text, Parts, Texts),
        atomics_to_string(Texts, Text)
    ;   term_text(Goal, Text)
    ),
    one_line(Text, English).

%!  step_parts(+Goal, -Parts) is semidet.
%   The parts of Goal's phrasing, as a flat list. A user's phrasing comes before a shipped one.
step_parts(Goal, Parts) :-
    (   added_fact(phrasing(Goal, Nested))
    ->  true
    ;   phrasing(Goal, Nested)
    ->  true
    ),
    flatten(Nested, Parts).

any_part_text(Part, Part) :- atomic(Part), !.
any_part_text(Part, Text) :- nonvar(Part), part_text(Part, Text), !.
any_part_text(Part, Text) :- term_text(Part, Text).

%!  term_text(+Term, -Text) is det.
%   Term as a user would type it.
term_text(Term, Text) :-
    copy_term(Term, Copy, _),
    numbervars(Copy, 0, _, [singletons(true)]),
    format(string(Text), "~W", [Copy, [quoted(true), numbervars(true), spacing(next_argument),
                                        module(tacte_english)]]).

% A modifier is no remainder.
:- op(0, yfx, mod).

%!  written_atom(+First, +Last, -Atom) is det.
%   The words from First to Last, on one line.
written_atom(First, Last, Atom) :-
    span_text(First, Last, Text),
    one_line(Text, Line),
    atom_string(Atom, Line).

%!  run_words(+Relations, +First, +Last, -Words) is det.
%   The words of a phrase, less its stop, and less the opening words with these Relations.
run_words(Relations, First, Last, Words) :-
    (   First < Last, dep(_, Relation, First), memberchk(Relation, Relations)
    ->  Next is First+1, run_words(Relations, Next, Last, Words)
    ;   First < Last, pos(Last, punct), form(Last, Mark), memberchk(Mark, ['.', ',', ;])
    ->  Before is Last-1, run_words(Relations, First, Before, Words)
    ;   span_text(First, Last, Words)
    ).

%!  trimmed(+Words, -Inner) is det.
%   The sorted Words without the commas at either end.
trimmed(Words, Inner) :-
    past_pauses(Words, Later), reverse(Later, Backwards),
    past_pauses(Backwards, Earlier), reverse(Earlier, Inner).

past_pauses(Words, Rest) :-
    (   Words = [Word, Next|Others], form(Word, Form), memberchk(Form, [',', ;, :])
    ->  past_pauses([Next|Others], Rest)
    ;   Rest = Words
    ).

%!  past_copula(+Head, +Words, -Own) is det.
%   Of the Words of "is a supplier.", those of the noun. Any other Words stay as they are.
past_copula(Head, Words, Own) :-
    (   member(Verb, Words), dep(Head, cop, Verb)
    ->  findall(Word, ( member(Word, Words), Word > Verb, \+ pos(Word, punct) ), Own)
    ;   Own = Words
    ).

%!  across_sentences(+Words) is semidet.
across_sentences([First|Words]) :-
    sentence_of(First, Sentence), member(Word, Words), \+ sentence_of(Word, Sentence),
    !.

%!  one_line(+Text, -Line) is det.
%   Line is Text with one space for each run of white space and control characters, which would
%   otherwise reach a terminal.
one_line(Text, Line) :-
    blanks(Blanks),
    split_string(Text, Blanks, "", Pieces),
    atomic_list_concat(Pieces, ' ', Spaced),
    normalize_space(string(Line), Spaced).

term_expansion(blanks, blanks(Blanks)) :-
    findall(Code,
            ( member(Low-High, [1-0x1f, 0x7f-0x9f, 0x2028-0x202e, 0x2066-0x2069]),
              between(Low, High, Code)
            ),
            Codes),
    string_codes(Blanks, Codes).

blanks.

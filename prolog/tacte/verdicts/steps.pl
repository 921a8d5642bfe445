:- module(tacte_steps,
          [ proof_steps/3,
            proof_term/3,
            proof_span/3,
            span_json/3
          ]).

/** <module> A proof as plain data, which every view draws

A step is a dict. The short view leaves out a step whose `detail` is true, and shows the steps
inside it in its place.
*/

:- use_module('../english').
:- use_module('../rule_sets').
:- use_module('../text').

% The short view stops at the deepest level that keeps it within this many steps.
screenful(18).

%!  proof_steps(+Sides, +Proof, -Steps) is det.
%   Steps are the dicts for Proof. Sides is Text-Hypothesis, the two documents.
proof_steps(Sides, Proof, Steps) :-
    foldl(levelled(1), Proof, Levelled, [], Shown),
    pairs_values(Shown, Levels),
    msort(Levels, Sorted),
    screenful(Most),
    (   nth0(Most, Sorted, TooDeep)
    ->  Deepest is max(1, TooDeep-1)
    ;   Deepest = Most
    ),
    maplist(step_json(Sides, Deepest), Levelled, Steps).

% A step's level is its depth in the short view, or `none`.
levelled(Depth, step(Goal, Source, Proof), step(Goal, Source, English, Level, Inner),
         Shown0, Shown) :-
    english(Goal, Source, Proof, Plain),
    with_author(Goal, Source, Plain, English),
    (   English \== none,
        Source \== assumed,                 % these are listed apart
        \+ minor_step(Goal),
        split_string(English, "\"", "", Pieces),
        atomic_list_concat(Pieces, Unquoted),
        \+ memberchk(Unquoted-_, Shown0),
        \+ ( Depth > 1, matches_itself(Goal) )
    ->  Level = Depth, Below is Depth+1, Shown1 = [Unquoted-Depth|Shown0]
    ;   Level = none, Below = Depth, Shown1 = Shown0
    ),
    foldl(levelled(Below), Proof, Inner, Shown1, Shown).

% A clause with no phrasing is worth a line only if it is the user's, and no helper speaks for it.
english(Goal, Source, Proof, English) :-
    (   step_parts(Goal, _)
    ->  step_english(Goal, English)
    ;   (   tactes_own(Source)
        ;   Proof = [step(Helper, Written, _)],
            Written \== assumed,
            \+ tactes_own(Written),
            step_parts(Helper, _)
        )
    ->  English = none
    ;   Proof == [],
        readable(_, Goal, Goal)
    ->  step_english(Goal, English)
    ;   functor(Goal, Name, Arity),
        format(string(English), "by your rule for ~q", [Name/Arity])
    ).

with_author(Goal, Source, Plain, English) :-
    (   Plain \== none, \+ sub_string(Plain, 0, _, _, "by your rule"),
        ( Source == asserted ; Source = file(_, _), \+ tactes_own(Source) ),
        \+ \+ editable_predicate(Goal, _)
    ->  ( memberchk(Goal, [whenever(_, _), incompatible(_, _)]) -> Own = rule ; Own = fact ),
        format(string(English), "~w (your ~w)", [Plain, Own])
    ;   English = Plain
    ).

tactes_own(file(File, _)) :-
    \+ shown_file(File, File).

matches_itself(Goal) :-
    step_parts(Goal, Parts),
    include(compound, Parts, [One, Other]),
    maplist(lower_text, [One, Other], [Same, Same]).

lower_text(Part, Lower) :-
    part_span(Part, First, Last),
    span_text(First, Last, Text),
    string_lower(Text, Lower).

step_json(Sides, Deepest, step(Goal, Source, English, Level, Inner), Json) :-
    brief(Goal, Brief),
    readable(Sides, Brief, Readable),
    term_text(Readable, GoalText),
    (   English == none
    ->  one_line(GoalText, Said)
    ;   Said = English
    ),
    functor(Goal, Name, Arity),
    format(string(Rule), "~q/~d", [Name, Arity]),
    truth(Source == assumed, Assumed),
    truth(( Level == none ; Level > Deepest ), Detail),
    source_place(Source, File, Line),
    findall(First-Last, goal_span(Goal, First, Last), All),
    list_to_set(All, Spans),
    maplist(span_json(Sides), Spans, Words),
    maplist(step_json(Sides, Deepest), Inner, Steps),
    Json = _{english: Said, goal: GoalText, rule: Rule, file: File, line: Line,
             assumed: Assumed, detail: Detail, words: Words, steps: Steps}.

% A node is shown by its head, and a meaning not at all.
brief(Term, Brief) :-
    (   \+ compound(Term) -> Brief = Term
    ;   Term = accounted(Label, _, _) -> Brief = accounted(Label)
    ;   Term = name(_, Traits), is_list(Traits), memberchk(written(Text), Traits) -> Brief = Text
    ;   Term = said(_) -> Brief = said
    ;   Term = n(_, Head, _, _, _) -> brief(Head, Brief)
    ;   mapargs(brief, Term, Brief)
    ).

truth(Goal, Truth) :-
    (   call(Goal)
    ->  Truth = true
    ;   Truth = false
    ).

source_place(file(Path, Line), File, Line) :-
    !,
    shown_file(Path, Shown),
    one_line(Shown, File).
source_place(_, null, null).

% The numbers of documents and words differ from run to run, so they are shown by side and place.
readable(Sides, Term, Readable) :-
    (   compound(Term), ( Term = interval(_, _, _, _) ; Term = amount(_, _, _) )
    ->  Readable = Term
    ;   compound(Term)
    ->  mapargs(readable(Sides), Term, Readable)
    ;   integer(Term),
        document(Term, _, _)
    ->  side(Sides, Term, Readable)
    ;   integer(Term),
        form(Term, Form)
    ->  document_of(Term, Doc),
        side(Sides, Doc, Side),
        Place is Term-Doc,
        sub_atom(Side, 0, 1, _, Letter),
        Readable =.. [Letter, Place, Form]
    ;   time_words(Term, First, Last)
    ->  readable(Sides, time(First, Last), Readable)
    ;   Readable = Term
    ).

time_words(Time, First, Last) :-
    integer(Time),
    \+ form(Time, _),
    part_span(mention(Time), First, Last).

side(_-Hypothesis, Doc, Side) :-
    (   Doc == Hypothesis
    ->  Side = hypothesis
    ;   Side = text
    ).

%!  proof_term(+Sides, +Proof, -Term) is det.
%   Proof with its words and files as a user reads them, which outlives the documents.
proof_term(Sides, Proof, Term) :-
    maplist(step_term(Sides), Proof, Term).

step_term(Sides, step(Goal, Source, Proof), step(Readable, Shown, Inner)) :-
    readable(Sides, Goal, Readable),
    (   Source = file(Path, Line)
    ->  shown_file(Path, File),
        Shown = file(File, Line)
    ;   Shown = Source
    ),
    proof_term(Sides, Proof, Inner).

%!  proof_span(+Proof, -First, -Last) is nondet.
%   A step of Proof quotes these words.
proof_span(Proof, First, Last) :-
    member(step(Goal, _, Inner), Proof),
    (   goal_span(Goal, First, Last)
    ;   proof_span(Inner, First, Last)
    ).

goal_span(Goal, First, Last) :-
    step_parts(Goal, Parts),
    member(Part, Parts),
    compound(Part),
    once(part_span(Part, First, Last)).
goal_span(Goal, First, Last) :-
    compound(Goal),
    arg(_, Goal, Time),
    time_words(Time, First, Last).

%!  span_json(+Sides, +Span, -Json) is det.
%   The side, offsets and characters of the words First-Last.
span_json(Sides, First-Last, _{side: Side, start: Start, end: End, text: Text}) :-
    document_of(First, Doc),
    side(Sides, Doc, Side),
    offsets(First, Start, _),
    offsets(Last, _, End),
    span_text(First, Last, Text).

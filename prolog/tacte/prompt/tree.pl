:- module(tacte_tree, [print_verdict/2, print_tree/2]).
:- encoding(utf8).

/** <module> A verdict as an English tree, at the prompt */

%!  print_verdict(+Json, +View) is det.
%   Prints the dict of verdict_json/5. View is `short` or `full`.
print_verdict(Json, View) :-
    print_folded(Json.headline, "", "  "),
    print_steps(Json.proof, "", View),
    _{headline: Headline, assumptions: Assumptions} :< Json,
    forall(( member(Assumption, Assumptions), \+ sub_string(Headline, _, _, _, Assumption) ),
           ( string_concat("assuming that ", Assumption, Line), print_folded(Line, "", "  ") )),
    (   get_dict(suggestion, Json, Fact),
        Fact \== null
    ->  format("If you hold it true, this fact gives a proof:~n    ~w~n", [Fact])
    ;   true
    ).

%!  print_tree(+Heading, +Branches) is det.
%   Prints lines as a proof is printed. Each branch is branch(Line, Branches).
print_tree(Heading, Branches) :-
    maplist(branch_step, Branches, Steps),
    print_folded(Heading, "", "  "),
    print_steps(Steps, "", short).

branch_step(branch(Line, Branches), _{english: Line, detail: false, steps: Steps}) :-
    maplist(branch_step, Branches, Steps).

print_steps(Steps, Indent, View) :-
    findall(Step, shown_step(View, Steps, Step), Shown),
    print_branches(Shown, Indent, View).

shown_step(View, Steps, Shown) :-
    member(Step, Steps),
    (   View == short,
        Step.detail == true
    ->  shown_step(View, Step.steps, Shown)
    ;   Shown = Step
    ).

print_branches([], _, _).
print_branches([Step|Later], Indent, View) :-
    (   Later == []
    ->  maplist(string_concat(Indent), ["└─ ", "   "], [Branch, Trunk])
    ;   maplist(string_concat(Indent), ["├─ ", "│  "], [Branch, Trunk])
    ),
    print_folded(Step.english, Branch, Trunk),
    (   View == full
    ->  print_origin(Step, Trunk)
    ;   true
    ),
    print_steps(Step.steps, Trunk, View),
    print_branches(Later, Indent, View).

print_origin(Step, Indent) :-
    (   Step.assumed == true
    ->  format("~w[assumed", [Indent])
    ;   Step.file == null
    ->  format("~w[~w", [Indent, Step.rule])
    ;   format("~w[~w, ~w:~d", [Indent, Step.rule, Step.file, Step.line])
    ),
    get_dict(words, Step, Words),
    forall(member(_{side: Side, start: Start, end: End, text: _}, Words),
           format("; ~w ~d-~d", [Side, Start, End])),
    format("]~n").

print_folded(Text, First, Later) :-
    (   stream_property(current_output, tty(true)),
        catch(tty_size(_, Columns), error(_, _), fail)
    ->  string_length(First, Taken),
        Room is max(30, Columns-Taken),
        split_string(Text, " ", "", [Word|Words]),
        foldl(fill(Room, Later), Words, First-Word, Indent-Rest),
        format("~w~w~n", [Indent, Rest])
    ;   format("~w~w~n", [First, Text])
    ).

fill(Room, Later, Word, Indent-Line, Next) :-
    atomics_to_string([Line, " ", Word], Longer),
    (   string_length(Longer, Length),
        Length =< Room
    ->  Next = Indent-Longer
    ;   format("~w~w~n", [Indent, Line]),
        Next = Later-Word
    ).

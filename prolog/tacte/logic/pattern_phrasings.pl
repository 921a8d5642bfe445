:- module(tacte_pattern_phrasings, [node_words/2, rule_words/2]).

/** <module> English for a user's rules, and for the nodes that no text has the words of */

:- use_module('../english').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/time/wording').
:- use_module(classes).

tacte_english:part_text(node(Term), Text) :-
    node_words(Term, Words),
    atomics_to_string(["\"", Words, "\""], Text).
tacte_english:part_text(quantity(Amount, Unit, _, Said), Text) :-
    atom(Said),
    amount_words(Amount, Number),
    (   Unit == count -> Text = Number ; format(string(Text), "~w ~w", [Number, Unit]) ).

%!  node_words(+Term, -Words) is semidet.
%   The string that says a node, a condition or a box.
node_words(Term, Words) :-
    once(( node_in(Term, Node),
           ( statement(Node) ; \+ ( node_in(Term, Other), statement(Other) ) ) )),
    (   marked(Node, worded(Pieces)), Pieces \== []
    ->  maplist(piece_words, Pieces, Texts), atomics_to_string(Texts, Words)
    ;   head(Node, name(name(_, Traits))), memberchk(written(Text), Traits)
    ->  Words = Text
    ;   tacte_english:part_runs(node(Node), Runs)
    ->  ( statement(Node) -> Outside = [cc, mark] ; Outside = [cc, case, cop] ),
        findall(Run, ( member(First-Last, Runs), run_words(Outside, First, Last, Run) ), Texts),
        atomic_list_concat(Texts, ' ', Joined), atom_string(Joined, Words)
    ;   bare_words(Node, Words)
    ).

piece_words(Piece, Words) :-
    (   ( Piece = variable(Words) ; Piece = noun(Words) ) -> true
    ;   Piece = node(Node) -> node_words(Node, Words)
    ;   Words = Piece
    ).

bare_words(Node, Words) :-
    head(Node, Head),
    (   Head = time(_, words(Forms)) -> atomic_list_concat(Forms, ' ', Own)
    ;   Head = time(_, Value) -> value_text(Value, Own)
    ;   Head = amount(quantity(Amount, _, _, _)) -> amount_words(Amount, Own)
    ;   word_of(Node, Own) -> true
    ;   Own = something
    ),
    findall(Text, ( part(Node, Label, Part), memberchk(Label, [subject, mod]),
                    node_words(Part, Text) ), Before),
    findall(Text, ( part(Node, Label, Part), \+ memberchk(Label, [subject, mod]),
                    ( Label = prep(Text) ; node_words(Part, Text) ) ),
            After),
    append(Before, [Own|After], All),
    atomic_list_concat(All, ' ', Joined),
    atom_string(Joined, Words).

amount_words(unclear(Words), Text) :- term_text(Words, Text).
amount_words(amount(Bound, Exact, _), Text) :-
    ( integer(Exact) -> Number = Exact ; Number is float(Exact) ),
    (   Bound == plain
    ->  number_string(Number, Text)
    ;   atomic_list_concat(Words, '_', Bound), append(Words, [Number], All),
        atomic_list_concat(All, ' ', Joined), atom_string(Joined, Text)
    ).

%!  rule_words(+Fact, -Words) is det.
%   The string that says a fact of whenever/2 or incompatible/2.
rule_words(whenever(If, Then), Words) :-
    maplist(joined, [If, Then], Sides),
    format(string(Words), "if ~w, then ~w", Sides).
rule_words(incompatible(One, Other), Words) :-
    maplist(joined, [One, Other], Sides),
    format(string(Words), "not both ~w and ~w", Sides).

joined(Sentences, Text) :-
    ( is_list(Sentences) -> atomic_list_concat(Sentences, ' and ', Text) ; Text = Sentences ).

tacte_proof:phrasing(by_rule(_, _, Condition), [node(Condition), Outcome]) :-
    (   Condition = not([Denied]), \+ marked(Denied, denied)
    ->  Outcome = " is ruled out"
    ;   Outcome = " follows"
    ).
tacte_proof:phrasing(whenever(If, Then), [Words]) :- rule_words(whenever(If, Then), Words).
tacte_proof:phrasing(incompatible(One, Other), [Words]) :-
    rule_words(incompatible(One, Other), Words).
tacte_proof:phrasing(one_time_for(One, Other),
                     ["\"", One, "\" and \"", Other, "\" are said of one occasion"]).

% A condition or a question in the text's own words needs no comparing.
tacte_proof:phrasing(established(Premise, Goal), ["the text says ", node(Premise)]) :-
    ref(Premise, e(_)), same_words(Premise, Goal).

tacte_english:minor_step(established(Premise, Goal)) :-
    \+ ref(Premise, e(_)), marked(Premise, worded(_)), same_words(Premise, Goal).
tacte_english:minor_step(alike(Premise, Goal)) :- same_words(Premise, Goal).
tacte_english:minor_step(quantity_follows(Quantity, Quantity)).

same_words(Premise, Goal) :-
    once(( node_in([Premise, Goal], Node), marked(Node, worded(_)) )),
    maplist(plain_words, [Premise, Goal], [Same, Same]).

plain_words(Term, Words) :-
    node_words(Term, Text), string_lower(Text, Lower), split_string(Lower, " ", "", All),
    delete(All, "the", Words).

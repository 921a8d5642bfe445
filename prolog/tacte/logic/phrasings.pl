:- module(tacte_logic_phrasings, []).
:- encoding(utf8).

/** <module> The steps of the logic in English

The part node(Term) quotes the words of a node, a condition or a box.
*/

:- use_module('../english').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module(classes).
:- use_module(gaps).
:- use_module(licences).
:- use_module(pattern_phrasings, []).
:- use_module(scopes).

tacte_english:part_runs(node(Term), Runs) :-
    \+ ( node_in(Term, Node), marked(Node, worded(_)) ),
    findall(Word, quoted_word(Term, Word), All),
    sort(All, Sorted), trimmed(Sorted, [First|Words]),
    runs(Words, First-First, Runs).

tacte_english:part_span(node(Term), First, Last) :-
    tacte_english:part_runs(node(Term), Runs),
    findall(Length-(From-To), ( member(From-To, Runs), Length is From-To ), Sized),
    keysort(Sized, [_-(First-Last)|_]).

% A node that no word stands for alone, such as a number, is quoted through its value.
quoted_word(Term, Word) :-
    (   Term = n(_, Head, _, Parts, Words)
    ->  (   member(Word, Words)
        ;   Head = amount(quantity(_, _, _, First-Last)), between(First, Last, Word)
        ;   Head = clause(Box), quoted_word(Box, Word)
        ;   member(Label-Filler, Parts), Label \== aside, quoted_word(Filler, Word)
        )
    ;   is_list(Term)
    ->  member(Condition, Term), quoted_word(Condition, Word)
    ;   ( Term = under(_, Inner) ; Term = not(Inner) ; Term = thing(Inner) ; Term = if(Inner, _)
        ; Term = if(_, Inner) ),
        quoted_word(Inner, Word)
    ).

% The words of a denied statement include its "not".
as_put(Statement, Parts) :-
    (   marked(Statement, denied) -> Parts = ["what ", node(Statement), " denies"]
    ;   Parts = node(Statement)
    ).

runs([], Run, [Run]).
runs([Word|Words], First-Last, Runs) :-
    (   Word =< Last+3 -> runs(Words, First-Word, Runs)
    ;   Runs = [First-Last|Later], runs(Words, Word-Word, Later)
    ).

% A rule's conclusion has the words of the rule and those of the case.
pieced_together(Statement) :-
    findall(Word, quoted_word(Statement, Word), Words), across_sentences(Words).

% The noun of "is a supplier" has the words of its clause too.
as_a_noun(n(Ref, Head, Marks, Parts, Words), n(Ref, Head, Marks, Parts, Own)) :-
    past_copula(Ref, Words, Own).

tacte_proof:phrasing(established(Premise, Goal), Parts) :-
    maplist(as_put, [Premise, Goal], [Given, Wanted]),
    agreeing(Goal, Same),
    (   marked(Premise, denied) -> Parts = [Given, " would give ", Wanted, ": ", Same]
    ;   pieced_together(Premise) -> Parts = [Wanted, " follows"]
    ;   Parts = [Given, " says ", Wanted, ": ", Same]
    ).
tacte_proof:phrasing(restated(Goal, _), [node(Goal), " holds, as it can be put in other words"]).
tacte_proof:phrasing(exists(Thing, Goal), [node(Thing), " is there for ", node(Goal)]).
tacte_proof:phrasing(denied(Box), ["to suppose the opposite of ", node(Box), " leads to a clash"]).
tacte_proof:phrasing(conditional(If, Then),
                     ["supposing ", node(If), ", it follows that ", node(Then)]).
tacte_proof:phrasing(alike(_, Goal), ["the text presents ", node(Goal), " in the same way"]).
tacte_proof:phrasing(conflict(Denied),
                     ["one side denies what the other gives: ", node(Denied)]).
tacte_proof:phrasing(clash(Premise, Claim), [node(Claim), " clashes with ", node(Premise)]).
tacte_proof:phrasing(ruled_out(Claim), [node(Claim), " is ruled out"]).
tacte_proof:phrasing(worked_out(_, Label, Claim, _, _), [node(Claim), Outcome]) :-
    (   Label == entailment -> Outcome = " can be worked out" ; Outcome = " does not work out" ).
tacte_proof:phrasing(repeated(_, [First|Words]),
                     ["the text has the same words: ", span(First, Last)]) :-
    last([First|Words], Last).
tacte_proof:phrasing(trusted(Hook, Goal),
                     [node(Goal), " is decided by your rule for ", Hook,
                      "/2, which is trusted, not checked"]).
tacte_proof:phrasing(stated(Condition), ["the text says ", node(Condition)]) :-
    once(node_in(Condition, _)).
tacte_proof:phrasing(supposed(Condition), ["suppose ", node(Condition)]) :-
    once(node_in(Condition, _)).
tacte_proof:phrasing(believed(Condition), [node(Condition), " is taken on its source's word"]).
tacte_proof:phrasing(reworded(From, _), [node(From), " can be reworded"]).
tacte_proof:phrasing(recast(From, _), [node(From), " can be said with another verb"]).
tacte_proof:phrasing(applied(Rule, _), ["the rule ", node(Rule), " applies"]).
tacte_proof:phrasing(fills(_-Own, Label-Wanted),
                     [node(Own), " is the ", Role, " for ", node(Wanted)]) :-
    role_name(Label, Role).
tacte_proof:phrasing(apart(_-Filler, _), [node(Filler), " is said of it elsewhere"]).
tacte_proof:phrasing(counts_as(Own, Wanted), [node(Own), " counts as ", node(Wanted)]).
tacte_proof:phrasing(itself(Own, Wanted),
                     [node(Own), " is the very thing that ", node(Wanted), " is"]).
tacte_proof:phrasing(linked(Node, Other), [node(First), " is ", node(Second)]) :-
    maplist(as_a_noun, [Node, Other], [Own, Theirs]),
    (   head(Other, name(_)), head(Node, kind(_)), ( Own \== Node ; marked(Node, aside) )
    ->  First-Second = Theirs-Own
    ;   First-Second = Own-Theirs
    ).
tacte_proof:phrasing(recalls(Own, Known), [node(Own), " takes up ", node(Known)]).
tacte_proof:phrasing(embeds(Own, Wanted), [node(Own), " gives ", node(Wanted)]).
tacte_proof:phrasing(in_each_case(Own, Wanted), ["each of ", node(Own), " gives ", node(Wanted)]).
tacte_proof:phrasing(one_of(Choices, Choice), [node(Choice), " is one of ", node(Choices)]).
tacte_proof:phrasing(accounted(_, _, _),
                     ["each word of the hypothesis and of the sentences cited is accounted for"]).
tacte_proof:phrasing(left_out(_, Premise, _, _-Filler),
                     [node(Own), " can be left out of ", node(Premise)]) :-
    own_words(Premise, Filler, Own).

tacte_proof:phrasing(lacks(_, Gap), Parts) :- gap_english(Gap, Parts).

% The short view leaves these out, and shows the steps inside them.
tacte_english:minor_step(Goal) :-
    functor(Goal, Rule, _),
    memberchk(Rule, [stated, supposed, believed, reworded, recast, fills, itself, accounted, embeds,
                     restated, ruled_out, exists, time_rule, event_time_rule]).
tacte_english:minor_step(counts_as(Own, Wanted)) :-
    ( \+ head(Wanted, kind(_)) ; head(Own, Head), head(Wanted, Head) ),
    !.
tacte_english:minor_step(left_out(_, _, _, idle-_)).

% A clause repeats the noun or the subject that it speaks of, which is not left out with it.
own_words(Host, Filler, Own) :-
    (   nonvar(Filler), head(Filler, clause(_))
    ->  replace_nodes(unquoted(Host), Filler, Own)
    ;   Own = Filler
    ).

unquoted(Host, n(Ref, Head, Marks, _, _), n(Ref, Head, Marks, [], [])) :-
    Head \= clause(_), Head \= amount(_),
    ( ref(Host, Ref) -> true ; part(Host, _, Shared), ref(Shared, Ref) ).

agreeing(Goal, Text) :-
    findall(Role, ( part(Goal, Label, _), Label \== idle, role_name(Label, Role) ), Found),
    (   head(Goal, event(be)) -> All = Found ; All = [verb|Found] ),
    list_to_set(All, Roles),
    (   append(Others, [Last], Roles), Others \== []
    ->  atomic_list_concat(Others, ', ', Start),
        format(string(Text), "~w and ~w agree", [Start, Last])
    ;   Text = "the verb agrees"
    ).

role_name(Label, Role) :-
    (   memberchk(Label-Name, [kind-description, mod-modifier, quantity-number, out_of-total])
    ->  Role = Name
    ;   Label = prep(Preposition)
    ->  atomic_list_concat(Words, '_', Preposition), atomic_list_concat(Words, ' ', Spaced),
        format(atom(Role), "phrase with '~w'", [Spaced])
    ;   compound(Label) -> Role = clause
    ;   Role = Label
    ).

gap_english(missing(Kind, Node), ["the ", Kind, " ", node(Node), " is nowhere in the text"]).
gap_english(mismatch(Kind, Own, Wanted),
            ["the text gives another ", Kind, ", perhaps for another occasion: ", node(Own),
             " for ",
             node(Wanted)]).
gap_english(predicate(Goal, Near), Parts) :-
    (   Near == none
    ->  Parts = ["nothing in the text is like ", node(Goal)]
    ;   Parts = ["the nearest statement, ", node(Near), ", is not known to mean ", node(Goal)]
    ).
gap_english(word(Own, Wanted), [node(Own), " is not known to be ", node(Wanted)]).
gap_english(role(_, Wanted, Near), [node(Near), " lacks ", node(Wanted)]).
gap_english(time(Near), [node(Near), " does not give that time"]).
gap_english(tense(Near), [node(Near), " has another tense"]).
gap_english(polarity(Near), [node(Near), " differs in negation"]).
gap_english(factuality(_, Near), [node(Near), " is not asserted in the same way"]).
gap_english(unlisted(Node, _-Filler),
            ["no fact lets ", node(Own), " be left out of ", node(Node)]) :-
    own_words(Node, Filler, Own).
gap_english(doubt(Why), Parts) :- gap_english(unsafe(Why), Parts).
gap_english(unsafe(left(Node, _-Filler)),
            [node(Node), " says something else without ", node(Own)]) :-
    own_words(Node, Filler, Own).
gap_english(unsafe(widened(Own, Wanted)),
            ["what holds for ", node(Own), " need not for all of ", node(Wanted)]).
gap_english(unsafe(definite(Own, Wanted)),
            [node(Own), " need not be the only one, as ", node(Wanted), " is"]).
gap_english(unsafe(scope(Operator, Near)), Parts) :-
    (   Operator = if(If)
    ->  Parts = [node(Near), " holds only on the condition ", node(If)]
    ;   arg(1, Operator, Mode), ( Mode == may -> Word = possible ; Word = Mode ),
        Parts = [node(Near), " is only ", Word]
    ).

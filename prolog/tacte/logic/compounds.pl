:- module(tacte_compounds, [as_compound/2, compound_gives/3]).

/** <module> Nouns of several words that a user's fact knows, such as letter_of_credit */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../theories/words/lexicon').
:- use_module(classes).

:- inlined compound_gives/3.

%!  as_compound(+Node, -Compound) is nondet.
%   Compound is Node with its last modifiers, or its first phrase, taken into its noun.
as_compound(Node, n(Ref, kind(Compound), Marks, Others, Words)) :-
    Node = n(Ref, kind(_), Marks, [_|_], Words), was_edited(noun_entails(_, _)),
    spelled(Node, Spelling, Others), Spelling = [_, _|_],
    atomic_list_concat(Spelling, '_', Compound),
    once(( member(Fact, [noun_entails(Compound, _), noun_entails(_, Compound)]),
           own_clause(Fact, _, _, _) )).

spelled(Node, Spelling, Others) :-
    Node = n(_, kind(Noun), _, Parts, _),
    partition([Label-_]>>( Label == mod ), Parts, Modifiers, Rest),
    some_in_order(3, Modifiers, Taken, Kept),
    foldl(modifier_words, Taken, Spelling, [Noun|Later]),
    (   Later = [], After = Rest
    ;   select(prep(Preposition)-Phrase, Rest, After), \+ global(Phrase),
        spelled(Phrase, Own, []), written(Phrase, Own, Words), Later = [Preposition|Words]
    ),
    append(Kept, After, Others).

% The parts of a node are not in the order of their words.
some_in_order(_, Others, [], Others).
some_in_order(Most, Parts, [Part|Taken], Others) :-
    Most > 0, Fewer is Most-1, select(Part, Parts, Rest), some_in_order(Fewer, Rest, Taken, Others).

modifier_words(mod-Node) -->
    (   { head(Node, name(name(Words, _))), unmodified(Node) } -> Words
    ;   { head(Node, quality(Word)), unmodified(Node) } -> [Word]
    ;   { spelled(Node, Own, []), written(Node, Own, Words) }, Words
    ).

% A plural inside a compound keeps its ending: bill_of_rights.
written(_, Words, Words).
written(Node, Words, Plural) :-
    marked(Node, plural), append(Start, [Noun], Words), atom_concat(Noun, s, Nouns),
    append(Start, [Nouns], Plural).

%!  compound_gives(+Own, +Claimed, -Filler) is nondet.
%   Own counts as the compound that Claimed spells, and Filler is Own in those words.
compound_gives(Own, Claimed, Filler) :-
    head(Own, kind(_)), as_compound(Claimed, n(_, kind(Wanted), _, Free, _)),
    ( Mention = Own ; as_compound(Own, Mention) ),
    head(Mention, kind(Noun)),
    \+ ( part(Claimed, mod, Modifier), memberchk(mod-Modifier, Free) ),
    word_entails(noun, Noun, Wanted),
    parts(Claimed, All), subtract(All, Free, Taken), parts(Mention, Kept),
    append(Kept, Taken, Parts),
    head(Claimed, Head), with_head(Mention, Head, Renamed), with_parts(Renamed, Parts, Filler).

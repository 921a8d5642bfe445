:- module(tacte_triggers, [pattern_needs/2, condition_keys/2, word_keys/3]).

/** <module> An index from facts to the rules that they may set off

A key is verb(Verb), word(Word), sense(Synset) or `any`. A pattern can follow only from facts that
have certain keys, so most rules are never tried.
*/

:- use_module('../meaning').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/wordnet').
:- use_module(classes).
:- use_module(compounds).
:- use_module(reckonings).
:- use_module(rewordings).

%!  pattern_needs(+Pattern, -Needs) is det.
%   Pattern may follow only from facts that have a key of each ordered set in Needs: one for its
%   predicate, and one for each noun that every wording of it has.
pattern_needs(Pattern, [Keys|Nouns]) :-
    pattern_triggers(Pattern, Keys),
    findall(Own, ( Pattern = [Statement], statement(Statement),
                   \+ reckoning(_, entailment, Statement, _),
                   part(Statement, _, Noun), head(Noun, kind(Word)), unmodified(Noun),
                   forall(restatement(_, Statement, Box), node_in(Box, n(_, kind(Word), _, _, _))),
                   aggregate_all(set(Key), own_trigger(Noun, Key), Own) ),
            Nouns).

pattern_triggers(Pattern, Keys) :-
    findall(Key, ( ( Pattern = either(Boxes) -> member(Box, Boxes) ; Box = Pattern ),
                   last(Box, Condition), trigger(2, Condition, Key) ),
            Found),
    (   Found == [] -> Keys = [any] ; sort(Found, Keys) ).

trigger(Depth, Condition, Key) :-
    once(( node_in(Condition, Main), ( statement(Main) ; Condition = thing(_) ) )),
    (   own_trigger(Main, Key)
    ;   Condition = not(_), Key = verb(not)
    ;   Depth > 0, Less is Depth-1, statement(Main),
        ( restatement(_, Main, Box) ; reckoning(_, entailment, Main, Box) ),
        ( Box = [First|_] -> trigger(Less, First, Key) ; Key = any )
    ).

own_trigger(Node, Key) :-
    head(Node, Head),
    (   Head == event(be), part(Node, kind, Kind), word_of(Kind, _)
    ->  own_trigger(Kind, Key)
    ;   Head = event(Verb)
    ->  Key = verb(Verb)
    ;   word_of(Node, Word)
    ->  (   Key = word(Word)
        ;   wordnet_senses(Word, Senses), member(Sense, Senses), Key = sense(Sense)
        ;   pertains_to(Word, Noun), Key = word(Noun)
        ;   as_compound(Node, n(_, kind(Compound), _, _, _)), Key = word(Compound)
        ;   memberchk(Word, [person, thing]), Key = any
        )
    ;   Key = any
    ).

%!  condition_keys(+Conditions, -Keys) is det.
%   The ordered set of the keys of these facts.
condition_keys(Conditions, Keys) :-
    findall(Word, ( member(Condition, Conditions), word_in_fact(Condition, Word) ), All),
    sort(All, Words),
    findall(Key, ( member(Pos-Word, Words), word_keys(Pos, Word, Own), member(Key, Own) ), Found),
    sort([any|Found], Keys).

word_in_fact(not(_), verb-not).
word_in_fact(Condition, Word) :-
    node_in(Condition, Node), head(Node, Head),
    (   Head = event(Verb) -> Word = verb-Verb
    ;   Head = quality(Adjective) -> Word = adj-Adjective
    ;   Head = name(name(Words, _)) -> last(Words, Last), Word = adj-Last
    ;   Head = kind(Noun)
    ->  (   Word = noun-Noun
        ;   as_compound(Node, n(_, kind(Compound), _, _, _)), Word = noun-Compound
        ;   part(Node, mod, First), word_of(First, Own),
            atomic_list_concat([Own, Noun], '_', Compound),
            known_word(noun, Compound), Word = noun-Compound
        )
    ).

%!  word_keys(+Pos, +Word, -Keys) is det.
%   The keys of a `verb`, a `noun` or an `adj`, and of all that the lexicon leads to from it.
word_keys(verb, Verb, Keys) :-
    findall(verb(Other), ( Other = Verb ; Verb \== be, event_entails(Verb, Other, _) ), Keys).
word_keys(adj, Word, Keys) :-
    findall(word(Other),
            ( Other = Word ; modifier_entails(Word, Other) ; pertains_to(Word, Other) ), Keys).
word_keys(noun, Noun, Keys) :-
    broader_nouns(4, [Noun], Nouns),
    findall(Key, ( member(Own, Nouns),
                   ( Key = word(Own) ; wordnet_above(Own, Sense), Key = sense(Sense) ) ),
            Keys).

broader_nouns(Steps, Known, Nouns) :-
    findall(Broader, ( member(Noun, Known), noun_entails(Noun, Broader), atom(Broader) ), Found),
    sort(Found, Sorted),
    ord_union(Known, Sorted, More),
    (   Steps > 1, More \== Known
    ->  Fewer is Steps-1, broader_nouns(Fewer, More, Nouns)
    ;   Nouns = More
    ).

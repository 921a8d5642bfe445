:- module(tacte_suggestions,
          [ closing_fact/3, gap_fact/2, licence_fact/3, false_gap/1, names_overlap/2,
            with_facts/2 ]).

/** <module> The facts about words and places that would close a gap

A guess is offered only after the pair, read afresh with it, was really proved. What tacte knows to
be false is never guessed.
*/

:- use_module('../logic/classes').
:- use_module('../logic/licences').
:- use_module('../meaning').
:- use_module('../reader/reading').
:- use_module('../rule_sets').
:- use_module('../theories/identity').
:- use_module('../theories/place/places').
:- use_module('../theories/words/lexicon').
:- use_module('../verdicts/findings').

:- meta_predicate with_facts(+, 0).

% Each try costs as much as a verdict.
most_tries(3).

%!  closing_fact(+Text, +Hypothesis, -Fact) is semidet.
%   The rules do not prove Hypothesis from Text, and do once Fact is added.
closing_fact(Text, Hypothesis, Fact) :-
    document_source(Text, TextSource, TextOptions),
    document_source(Hypothesis, Source, Options),
    finding_gaps(Text, Hypothesis, Gaps),
    exclude([missing(name, _)]>>true, Gaps, [Gap]),
    most_tries(Most),
    limit(Most, distinct(Fact, gap_fact(Gap, Fact))),
    with_fact(Fact,
              (   ( of_wording(Fact) -> may_follow(Text, Hypothesis) ; true ),
                  with_document(TextSource, TextOptions, T,
                                with_document(Source, Options, H, rules_finding(T, H, Finding)))
              )),
    Finding = finding(entailment, _, _),
    !.

% Such a fact hardly changes how a text is read, so the meanings in hand sift it cheaply.
of_wording(verb_entails(_, _)).
of_wording(noun_entails(_, _)).
of_wording(modifier_entails(_, _)).

%!  with_facts(+Facts, :Goal) is semidet.
%   Runs Goal once as if the rule set in force had Facts.
with_facts([], Goal) :- once(Goal).
with_facts([Fact|Facts], Goal) :- with_fact(Fact, with_facts(Facts, Goal)).

%!  gap_fact(+Gap, -Fact) is nondet.
%   Fact, which does not hold yet and is not known to be false, links the two words or places of
%   Gap.
gap_fact(Gap, Fact) :-
    \+ false_gap(Gap),
    link(Gap, Fact),
    editable_predicate(Fact, Module), \+ Module:Fact.

link(predicate(Goal, Near), verb_entails(Verb, Other)) :-
    Near \== none, statement(Goal), word_of(Near, Verb), word_of(Goal, Other),
    Verb \== Other, \+ memberchk(be, [Verb, Other]), \+ opposed(verb, Verb, Other).
link(role(Label, Wanted, Near), Fact) :-
    part(Near, Label, Own), link(word(Own, Wanted), Fact).
link(word(Own, Wanted), Fact) :-
    head(Own, Head), head(Wanted, Claimed),
    (   Head = kind(Word), Claimed = kind(Other)
    ->  Word \== Other, Fact = noun_entails(Word, Other)
    ;   Head = quality(Word), Claimed = quality(Other)
    ->  Word \== Other, Fact = modifier_entails(Word, Other)
    ;   names_overlap(Own, Wanted)
    ->  Head = name(Name), Claimed = name(Other),
        once(maplist(name_as_written, [Other, Name], [Short, Full])),
        Fact = same_name(Short, Full)
    ;   maplist(place_name, [Own, Wanted], [Told, Whole]),
        once(( member(Node, [Own, Wanted]), field_of(Node, place) )),
        (   \+ gazetteer_name(Told) -> Fact = part_of(Told, Whole)
        ;   \+ gazetteer_name(Whole), Fact = same_place(Whole, Told)
        )
    ).

%!  names_overlap(+Node, +Other) is semidet.
%   Two names that are spelled nearly alike, or of which one has all the words of the other, or its
%   first and its last. A place is not what is named after it.
names_overlap(n(_, name(Name), _, _, _), n(_, name(Other), _, _, _)) :-
    Name = name(Words, _), Other = name(Theirs, _), Words \== Theirs,
    include(known_place, [Name, Other], Places),
    (   maplist(spelled_alike, Words, Theirs)
    ->  Places \= [_, _]
    ;   Places == [],
        once(( subset(Words, Theirs) ; subset(Theirs, Words)
             ; Words = [First|_], Theirs = [First|_], last(Words, Last), last(Theirs, Last)
             ))
    ).

known_place(Name) :- trait(Name, place(_, [_|_], _)), \+ trait(Name, person).

% One has a letter more.
spelled_alike(Word, Other) :-
    maplist(atom_chars, [Word, Other], [Letters, Theirs]),
    (   Letters == Theirs -> true
    ;   Letters = [_, _, _, _|_], once(( select(_, Letters, Theirs) ; select(_, Theirs, Letters) ))
    ).

place_name(Node, Place) :-
    head(Node, name(Name)), \+ trait(Name, demonym),
    ( marked(Node, after(_)) -> true ; \+ trait(Name, person) ),
    trait(Name, written(Text)), atom_string(Place, Text).

%!  false_gap(+Gap) is semidet.
%   The two words of Gap are known to exclude each other.
false_gap(predicate(Goal, Near)) :-
    Near \== none, word_of(Near, Verb), word_of(Goal, Other), opposed(verb, Verb, Other),
    part(Near, subject, Own), part(Goal, subject, Wanted), says_the_same(Own, Wanted),
    !.
false_gap(word(Own, Wanted)) :-
    word_of(Own, Word), word_of(Wanted, Other),
    once(( disjoint_kinds(Word, Other) ; opposed(adj, Word, Other) )).

opposed(Pos, Word, Other) :- ( opposite(Pos, Word, Other) ; opposite(Pos, Other, Word) ).

%!  licence_fact(+Node, +Part, -Fact) is semidet.
%   Fact may let a proof leave this Part out of Node. What is known to be unsafe has none.
licence_fact(Node, Label-Filler, Fact) :-
    \+ known_unsafe(Node, Label, Filler), word_of(Node, Head),
    (   Label == object
    ->  Fact = optional_object(Head)
    ;   part_word(Label-Filler, Word), Fact = optional_part(Head, Word)
    ),
    editable_predicate(Fact, Module), \+ Module:Fact.

:- module(tacte_background, [given/1, forget_given/0]).

/** <module> Background facts in English */

:- use_module('../../../ontology/drafting_words').
:- use_module('../../../ontology/question_words').
:- use_module('../meaning').
:- use_module('../requests').
:- use_module('../text').
:- use_module('../theories/place/places').
:- use_module('../theories/words/lexicon').
:- use_module('../verdicts/worlds').
:- use_module('../../../ontology/site_words', [locality_noun/1]).
:- use_module(assertions).
:- use_module(english_patterns).
:- use_module(texts).

%!  given(+Sentence) is det.
%   Takes Sentence for true from now on. One of these forms becomes the fact beside it, and any
%   other sentence is read as the end of every text.
%
%     | Gotham is in New Jersey.                | part_of('Gotham', 'New Jersey') |
%     | Big Apple is another name for New York. | same_place('Big Apple', 'New York') |
%     | To greenlight is to approve.            | verb_entails(greenlight, approve) |
%     | A bulk carrier is a kind of ship.       | noun_entails(bulk_carrier, ship) |
%     | If X won, then X qualified.             | whenever("X won", "X qualified") |
%     | Every tanker needs a pilot.             | whenever("X is a tanker", "X needs a pilot") |
given(Sentence) :-
    must_be(text, Sentence),
    text_to_string(Sentence, Text),
    split_string(Text, "", " .\n\t", [Bare]),
    normalize_space(atom(Spaced), Bare),
    atomic_list_concat(Words, ' ', Spaced),
    (   ( phrase(fact(Fact), Words) ; rule(Words, Fact) )
    ->  add_and_tell(Fact)
    ;   with_text(Text, _, true),
        hold(given(Text), true)
    ).

%!  forget_given is det.
%   Drops the sentences of given/1 that did not become facts.
forget_given :-
    release(given(_)).

fact(part_of(Part, Whole)) -->
    name(Part), copula, inside, name(Whole),
    { place_named(Whole, _) }.
fact(same_place(Name, Place)) -->
    name(Name), [is], ( [another] ; [a] ; [an, old] ), [name], ( [for] ; [of] ), name(Place),
    { place_named(Place, _) }.
fact(verb_entails(Verb, Other)) -->
    ( ['To'] ; [to] ), lemma(Verb), ( [is] ; [means] ; [implies] ), [to], lemma(Other).
fact(noun_entails(Noun, Broader)) -->
    article, noun(Noun), [is], article,
    ( ( [kind] ; [type] ; [sort] ), [of], noun(Broader) ; lemma(Broader) ).

rule([First|Words], whenever(If, Then)) :-
    downcase_atom(First, Opener), rule_opener(Opener, Form),
    (   Form == condition
    ->  (   halves(Words, Before, After)
        ->  clauses(Before, If), words_string(After, Then)
        ;   input_fault("write the rule as \"If ..., then ...\"", [])
        )
    ;   every_rule([First|Words], If, Then)
    ).

halves(Words, Before, After) :-
    (   joining_adverb(Then), append(Own, [Then|After], Words), After \== []
    ;   reverse(Words, Backwards), append(Later, [Last|Earlier], Backwards),
        sub_atom(Last, _, _, 0, ','),
        reverse(Later, After), reverse([Last|Earlier], Own)
    ),
    Before = Own, Before \== [].

% "X is a tanker and X entered P" is two conditions, where "X and Y met" is one.
clauses(Words, If) :-
    conjuncts(Words, Strings),
    ( Strings = [If] -> true ; If = Strings ).

conjuncts(Words, [String|Strings]) :-
    (   append([A, B|Start], [and|[C, D|End]], Words),
        maplist(states_something, [[A, B|Start], [C, D|End]])
    ->  words_string([A, B|Start], String), conjuncts([C, D|End], Strings)
    ;   words_string(Words, String), Strings = []
    ).

states_something(Words) :-
    words_string(Words, String), sentences_pieces([String], [Pieces]),
    once(( sort_choices([Pieces], Sorts), read_pattern(Pieces, Sorts, Claims, _) )),
    node_in(Claims, Statement), statement(Statement), part(Statement, Role, _),
    memberchk(Role, [subject, object]),
    ( Role == subject -> true ; marked(Statement, passive) ),
    !.

words_string(Words, String) :-
    atomic_list_concat(Words, ' ', Joined),
    split_string(Joined, "", ", ", [String]).

% The words of "every ..." are the condition, and the rest of the sentence the conclusion.
every_rule(Words, If, Then) :-
    words_string(Words, Sentence), string_concat(Sentence, ".", Whole),
    with_text(Whole, Doc,
              ( meanings(Doc, [sentence(_, Conditions)]),
                memberchk(if([thing(Thing)], _), Conditions),
                words_in(Thing, [Every|Others]), Every =:= Doc+1, last(Others, Last),
                Next is Every+1,
                span_text(Next, Last, Noun), offsets(Last, _, End) )),
    sub_string(Sentence, End, _, 0, Rest),
    article_for(Noun, Article),
    format(string(If), "X is ~w ~w", [Article, Noun]),
    string_concat("X", Rest, Then).

copula --> [is] ; [lies].

inside -->
    [in] ; [located, in] ; [part, of]
  ; [a, Kind, in], { locality_noun(Kind) }.

article --> [Word], { memberchk(Word, ['A', 'An', 'Every', a, an, every]) }.

name(Name) -->
    ( ['The'] ; [the] ; [] ),
    words(capitalized, Words),
    { atomic_list_concat(Words, ' ', Name) }.

% One word, or several that the lexicon joins, as in "take over".
lemma(Lemma) -->
    words(lower_case, Words),
    { atomic_list_concat(Words, '_', Lemma), ( Words = [_] -> true ; known_word(_, Lemma) ) }.

noun(Noun) -->
    words(lower_case, Words),
    { atomic_list_concat(Words, '_', Noun), length(Words, Count), Count =< 4 }.

words(Test, [Word|Words]) -->
    [Word],
    { call(Test, Word) },
    ( words(Test, Words) ; { Words = [] } ).

capitalized(Word) :-
    sub_atom(Word, 0, 1, _, Initial),
    char_type(Initial, upper(_)),
    \+ sub_atom(Word, _, _, _, ',').

lower_case(Word) :-
    downcase_atom(Word, Word).

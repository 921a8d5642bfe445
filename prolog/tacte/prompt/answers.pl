:- module(tacte_answers,
          [text_answer/4, grounds_proof/2, cited_sentences/2, assumptions_english/2]).

/** <module> The answers to a query about the text in hand, each with its grounds

Grounds are found(Steps), as the search leaves them, or proved(Proof). They are worked out only
for why/1, and for the note that an answer rests on a guess.
*/

:- use_module('../english').
:- use_module('../logic/search').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../text').
:- use_module(texts).

:- meta_predicate text_answer(?, -, -, 0), all_answers(?, -, -, 0, -).
:- inlined text_answer/4, on_grounds/1.

%!  text_answer(?Template, -Doc, -Grounds, :Goal) is nondet.
%   Each distinct Template for which Goal holds of the text in hand, Doc, on these Grounds.
text_answer(Template, Doc, Grounds, Goal) :-
    all_answers(Template, Doc, Grounds, Goal, Answers),
    member(Template-Grounds, Answers),
    note_guesses(Doc, Grounds),
    because(on_grounds(Grounds)).

% All are found first, since an edit between two of them would replace the document.
all_answers(Template, Doc, Grounds, Goal, Answers) :-
    document_in_hand(Doc),
    findall(Template-Grounds, distinct(Template, Goal), Answers).

on_grounds(Grounds) :-
    grounds_proof(Grounds, Proof),
    granted(Proof).

%!  grounds_proof(+Grounds, -Proof) is det.
grounds_proof(proved(Proof), Proof).
grounds_proof(found(Steps), Proof) :- once(completed(Steps, Proof)).

note_guesses(Doc, Grounds) :-
    (   current_prolog_flag(verbose, normal), \+ nb_current(tacte_explaining, true),
        document(Doc, _, _),
        grounds_proof(Grounds, Proof)
    ->  assumptions_english(Proof, Guesses),
        forall(member(Guess, Guesses),
               print_message(informational, format("assuming that ~w", [Guess])))
    ;   true
    ).

%!  assumptions_english(+Proof, -Assumptions) is det.
%   The strings that say what Proof assumes.
assumptions_english(Proof, Assumptions) :-
    proof_assumptions(Proof, Assumed),
    maplist(step_english, Assumed, Said),
    list_to_set(Said, Assumptions).

%!  cited_sentences(+Steps, -Sentences) is det.
%   The first words of the sentences whose statements Steps use, in order.
cited_sentences(Steps, Sentences) :-
    findall(Sentence, ( stated_in(Steps, Condition), Condition \= refers(_, _, _),
                        words_in(Condition, Words), last(Words, Word),
                        sentence_of(Word, Sentence) ),
            All),
    sort(All, Sentences).

stated_in(Steps, Condition) :-
    member(step(Goal, logic, Inner), Steps),
    ( Goal = stated(Condition) ; stated_in(Inner, Condition) ).

:- module(tacte_grammar, [word_is/2, marked_by/3, capitalized/1]).

/** <module> Tests of a word's class and spelling */

:- use_module('../../../ontology/grammar_words').
:- use_module('../text').

%!  word_is(+Word, +Class) is semidet.
%   Word, which may be a sum such as `Last+1`, is a grammar_word/2 of Class.
word_is(Place, Class) :-
    Word is Place,
    lower(Word, Form),
    grammar_word(Class, Form),
    !.

%!  marked_by(+Head, +Relation, +Class) is semidet.
%   Head has a dependent of Class, as in `marked_by(Noun, det, definite_article)`.
marked_by(Head, Relation, Class) :-
    dep(Head, Relation, Word),
    word_is(Word, Class),
    !.

%!  capitalized(+Word) is semidet.
capitalized(Word) :-
    form(Word, Form), lower(Word, Lower), Form \== Lower,
    sub_atom(Form, 0, 1, _, Initial),
    \+ sub_atom(Lower, 0, 1, _, Initial).

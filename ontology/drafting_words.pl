:- module(tacte_drafting_words,
          [ tie_opener/2, variable_letter/2, example_value/2, finite_form/3, agreeing_form/2,
            spelled_out/2, grammar_form/2, irregular_participle/2, article_for/2, with_s/2
          ]).

/** <module> The words with which why_not/2 writes a rule */

:- use_module('../prolog/tacte/shorthand').

%!  tie_opener(?Tie, ?Preposition) is nondet.
%   Preposition stands before a time with this Tie.
tie_opener(within/throughout, on).
tie_opener(begins, from).
tie_opener(ends, until).
tie_opener(before, before).
tie_opener(after, after).
tie_opener(since, since).
tie_opener(by, by).
tie_opener(lasts, for).

%!  variable_letter(?Sort, ?Letter) is nondet.
%!  example_value(?Class, ?Value) is nondet.
%   A variable as the user reads it, and as the model does.
variable_letter(thing, 'X'/'Y'/'Z'/'W'/'V'/'U').
variable_letter(time, 'D'/'T').
variable_letter(number, 'N'/'M').
variable_letter(noun, 'K'/'K2').
example_value(person, 'Robert'/'Maria'/'David'/'Susan'/'Thomas'/'Linda').
example_value(place, 'Norland'/'Estmark'/'Valdia'/'Sudholm'/'Westria'/'Ostia').
example_value(thing, 'Zenith'/'Orion'/'Vega'/'Atlas'/'Lyra'/'Nova').
example_value(amount, '40'/'75'/'12'/'90'/'33'/'61').
example_value(time, 'Monday'/'Friday').
example_value(noun, thing/item).

%!  finite_form(?Auxiliary, ?Tense, ?Form) is nondet.
%!  agreeing_form(?Singular, ?Plural) is nondet.
%!  irregular_participle(?Verb, ?Form) is nondet.
%!  spelled_out(?Contraction, ?Word) is nondet.
%   Forms of the verbs that a rule needs and its text may lack.
finite_form(be, past/perfect, was).
finite_form(be, present/none, is).
finite_form(be, future, 'will be').
finite_form(do, past/perfect/none, did).
finite_form(do, present, does).
finite_form(do, future, will).
agreeing_form(is, are).
agreeing_form(was, were).
agreeing_form(has, have).
agreeing_form(does, do).
irregular_participle(write, written).
spelled_out('n\'t', not).
spelled_out('\'re', are).
spelled_out('\'ve', have).
spelled_out('\'ll'/wo, will).
spelled_out(ca, can).

%!  grammar_form(?Use, ?Word) is nondet.
%   The function word with this Use.
grammar_form(existence, there).
grammar_form(agent, by).
grammar_form(complement, that).
grammar_form(relative, which).
grammar_form(possessive, '\'s').
grammar_form(definite, the).

%!  article_for(+Word, -Article) is det.
%   The indefinite article before Word.
article_for(Word, Article) :-
    (   sub_atom(Word, 0, 1, _, Initial), sub_atom(aeioXNM, _, 1, _, Initial)
    ->  Article = an
    ;   Article = a
    ).

%!  with_s(+Word, -Form) is det.
%   The regular plural of a noun, or the third person of a verb.
with_s(Word, Form) :-
    (   agreeing_form(Own, Word) -> Form = Own
    ;   member(End, [s, sh, ch, x, z, go]), atom_concat(_, End, Word) -> atom_concat(Word, es, Form)
    ;   atom_concat(Stem, y, Word), sub_atom(Stem, _, 1, 0, Last), \+ sub_atom(aeou, _, 1, _, Last)
    ->  atom_concat(Stem, ies, Form)
    ;   atom_concat(Word, s, Form)
    ).

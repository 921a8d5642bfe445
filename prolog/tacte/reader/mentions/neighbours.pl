:- module(tacte_neighbours, [before/3, after/3, longest_before/4, longest_after/4, spelling/2]).

/** <module> The few words before and after a word, as a phrase to look up */

:- use_module('../../text').
:- use_module('../../../../ontology/grammar_words').

:- meta_predicate longest_before(+, 2, -, -), longest_after(+, 2, -, -).

%!  before(+Word, +Class, -First) is semidet.
%!  after(+Word, +Class, -Last) is semidet.
%   The words next to Word are of this Class of grammar_word/2.
before(Word, Class, First) :-
    phrase_before(Word, Words, First), grammar_word(Class, Words),
    !.

after(Word, Class, Last) :-
    phrase_after(Word, Words, Last), grammar_word(Class, Words),
    !.

%!  longest_before(+Word, :Table, -Meaning, -First) is semidet.
%!  longest_after(+Word, :Table, -Meaning, -Last) is semidet.
%   The most words next to Word that Table has a Meaning for.
longest_before(Word, Table, Meaning, First) :-
    findall(Found-Start, ( phrase_before(Word, Words, Start), call(Table, Words, Found) ), All),
    last(All, Meaning-First).

longest_after(Word, Table, Meaning, Last) :-
    findall(Found-End, ( phrase_after(Word, Words, End), call(Table, Words, Found) ), All),
    last(All, Meaning-Last).

% The one to four words before or after Word in its sentence, joined by spaces.
phrase_before(Word, Words, First) :-
    sentence_of(Word, Sentence),
    Last is Word-1,
    between(1, 4, Length),
    First is Word-Length,
    First >= Sentence,
    spelling(First-Last, Words).

phrase_after(Word, Words, Last) :-
    sentence_of(Word, Sentence),
    First is Word+1,
    between(1, 3, Length),
    Last is Word+Length,
    sentence_of(Last, Sentence),
    spelling(First-Last, Words).

%!  spelling(+Span, -Words) is det.
%   The words of Span in lower case, joined by spaces.
spelling(Word-Word, Lower) :- !, lower(Word, Lower).
spelling(First-Last, Words) :-
    lower(First, Lower),
    Next is First+1,
    spelling(Next-Last, Rest),
    atomic_list_concat([Lower, Rest], ' ', Joined),
    Words = Joined.

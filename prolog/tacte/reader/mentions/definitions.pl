:- module(tacte_definitions, [defined_as/2, definition/3]).

/** <module> The terms that a text defines

    Corvane Retail Inc. ("Customer")        Acme Ltd, hereinafter the Supplier,
    a purchase order (PO)                   "Supplier" means Acme Ltd

Parsers err around brackets, so the term is read from the words. The tree tells what it stands for.
*/

:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module('../time/mentions').
:- use_module('../../../../ontology/logic_words', [citing_preposition/1]).
:- use_module(name_variants).
:- use_module(names).
:- use_module(place_mentions).

longest_term(5).

%!  defined_as(+Word, -Mention) is semidet.
%   Word heads a use of a term or acronym that the text has defined, earlier, to be Mention.
defined_as(Word, Mention) :-
    capitalized(Word),
    document_of(Word, Doc),
    form(Word, Form),
    findall(Length-End-Found,
            (   memo(Doc, term_with(Doc, Form, term(Forms, End, Found))), End < Word,
                use_of(Forms, Word), length(Forms, Length)
            ),
            Uses),
    max_member(_-_-Latest, Uses),
    \+ dep(Latest, _, Word),
    Mention = Latest.

%!  definition(+Doc, ?Forms, ?Mention) is nondet.
%   Doc defines the term whose words are Forms, as they are written, to be Mention.
definition(Doc, Forms, Mention) :-
    memo(Doc, defined_terms(Doc, Terms)),
    member(term(Forms, _, Mention), Terms).

term_with(Doc, Form, term(Forms, End, Mention)) :-
    memo(Doc, defined_terms(Doc, Terms)),
    member(term(Forms, End, Mention), Terms),
    memberchk(Form, Forms).

% "Customer Data" and "another Customer" are not the Customer.
use_of(Forms, Word) :-
    nth0(Index, Forms, Form), form(Word, Form),
    First is Word-Index,
    length(Forms, Length), Last is First+Length-1,
    forms(First, Last, Forms),
    span_head(First, Last, Word),
    \+ ( dep(Noun, compound, Word), \+ ( acronym(Word), \+ capitalized(Noun) ) ),
    \+ ( dep(Word, Relation, Part), \+ between(First, Last, Part),
         memberchk(Relation, [compound, amod, nummod, flat]) ),
    \+ marked_by(Word, det, new_referent),
    \+ marked_by(Word, det, no_referent).

forms(First, Last, Forms) :-
    findall(Form, ( between(First, Last, Word), form(Word, Form) ), Forms).

defined_terms(Doc, Terms) :-
    findall(term(Forms, Last, Mention),
            ( word_in(Doc, Word), defines(Word, Start-Last, Mention),
              ( Start < Last, word_is(Start, definite_article) -> First is Start+1
              ; First = Start ),
              forms(First, Last, Forms) ),
            Terms).

defines(Open, Term, Mention) :-
    (   form(Open, '(') -> true ; adverb(Open), \+ bracketed(Open) ),
    word_before(Open, Before),
    Next is Open+1,
    (   acronym(Next), Close is Next+1, form(Close, ')')
    ->  Term = Next-Next,
        spelt_out(Next, Before, Mention)
    ;   ( ( adverb(Open) ; party_in_brackets(Next) ) -> Bare = true ; Bare = false ),
        findall(Found, term_from(Next, Bare, Found), Terms),
        once(( member(Telling, Terms), defined_mention(Before, Telling, Mention) )),
        member(Term, Terms)
    ).
defines(Open, First-Last, Mention) :-
    quoted_term(Open, First-Last),
    Verb is Last+2,
    lemma(Verb, Lemma), meaning_verb(Lemma),
    Next is Verb+1,
    (   named(Next, End, _) -> span_head(Next, End, Mention) ; dep(Verb, obj, Mention) ),
    Mention > Verb,
    \+ dep(Mention, conj, _), \+ dep(_, nmod_poss, Mention),
    once(( is_name(Mention) ; time_at(Mention, _) ; marked_by(Mention, det, definite_article) )).

defines(Name, Term, Bearer) :-                          % "Brill, who wrote under the name Corvus"
    capitalized(Name), named(Name, Last, _), Marker is Name-1, lemma(Marker, Lemma),
    alias_noun(Lemma), dep(Verb, obl, Phrase), between(Marker, Last, Phrase),
    once(( dep(Phrase, case, Under), lower(Under, Form), citing_preposition(Form) )),
    once(( edge(Verb, nsubj, Bearer), person_name(Bearer) )),
    ( Term = Name-Last ; Last > Name, Term = Last-Last ).

adverb(Word) :-
    lower(Word, Form),
    naming_adverb(Form).

% "Acme Ltd (the Supplier)"
party_in_brackets(Article) :-
    lower(Article, Form), form(Article, Form), word_is(Article, definite_article),
    Term is Article+1, Close is Term+1, capitalized(Term), form(Close, ')'),
    lower(Term, Noun), noun_class(Noun, Class), memberchk(Class, [person, organization]).

bracketed(Word) :-
    Before is Word-1,
    form(Before, '(').

word_before(Word, Before) :-
    Previous is Word-1,
    pos(Previous, Pos),
    (   Pos == punct -> word_before(Previous, Before) ; Before = Previous ).

% The terms from Word on, among words that only say that they are being defined.
term_from(Word, Bare, Term) :-
    Next is Word+1,
    (   quoted_term(Word, First-Last)
    ->  (   Term = First-Last
        ;   once(( between(1, 2, Step), Close is Last+Step, form(Close, '"') )),
            After is Close+1, term_from(After, false, Term)
        )
    ;   adverb(Word)
    ->  term_from(Next, true, Term)
    ;   lower(Word, Form), ( Form == ',' ; defining_word(Form) )
    ->  term_from(Next, Bare, Term)
    ;   Bare == true, capitalized(Word),
        once(( between(Word, inf, Last), After is Last+1, \+ capitalized(After) )),
        Term = Word-Last
    ).

quoted_term(Open, First-Last) :-
    form(Open, '"'),
    First is Open+1,
    \+ pos(First, punct),
    longest_term(Length), Limit is First+Length,
    between(First, Limit, Last),
    Next is Last+1,
    (   form(Next, '"') ; form(Next, ','), Close is Next+1, form(Close, '"') ),
    !.

acronym(Word) :-
    form(Word, Form),
    atom_length(Form, Length), between(2, 8, Length),
    upcase_atom(Form, Form),
    capitalized(Word).

% The letters come in order from the words that end at Last, and the first is an initial.
spelt_out(Acronym, Last, Mention) :-
    lower(Acronym, Form),
    atom_chars(Form, Characters), include(is_alpha, Characters, [Initial|Letters]),
    length(Letters, Count),
    between(1, 12, Back), Back =< 2*Count+1,
    First is Last-Back,
    lower(First, Opening), sub_atom(Opening, 0, 1, _, Initial),
    Second is First+1,
    initials_among(Second, Last, Letters),
    !,
    span_head(First, Last, Mention).
spelt_out(Acronym, Last, Mention) :-
    phrases_ending(Last, Heads),
    member(Mention, Heads),
    loose_acronym(Mention, Acronym),
    !.

initials_among(Word, Last, []) :- Word > Last, !.
initials_among(Word, Last, Letters) :-
    Word =< Last,
    Next is Word+1,
    (   lower(Word, Form), sub_atom(Form, 0, 1, _, Letter), Letters = [Letter|Rest]
    ;   pos(Word, Pos), memberchk(Pos, [adp, cconj, det, part, punct]), Rest = Letters
    ),
    initials_among(Next, Last, Rest).

% The term's own words choose among the phrases that end before it, if there are several.
defined_mention(Before, First-Last, Mention) :-
    phrases_ending(Before, Heads),
    span_head(First, Last, Term), lemma(Term, Noun),
    (   member(Mention, Heads), is_name(Mention), name_words(Mention, Words), memberchk(Noun, Words)
    ->  true
    ;   member(Head, Heads), lemma(Head, Noun)
    ->  (   dep(Name, appos, Head), is_name(Name) -> Mention = Name ; Mention = Head )
    ;   Heads = [Mention]
    ->  % "as described in Schedule A (the "Services")"
        \+ ( is_name(Mention), \+ place_of(Mention, _), marked_by(Mention, case, inside) )
    ;   Heads = [Mention|_], time_at(Mention, _), noun_class(Noun, time)
    ->  true
    ;   once(( party_noun(Noun) ; firm_noun(Noun) ; noun_class(Noun, person) ))
    ->  include(party_name, Heads, [Mention]),
        \+ marked_by(Mention, case, genitive)
    ;   Heads = [_, Mention], Heads = [Inner|_], marked_by(Inner, case, genitive)
    ).

party_name(Head) :-
    is_name(Head),
    \+ place_of(Head, _),
    \+ ( dep(Head, case, _), \+ dep(Head, appos, _), name_kind(Head, Kind),
         \+ memberchk(Kind, [person, organization]) ).

% The heads of the noun phrases that end at Last, the shortest first.
phrases_ending(Last, Heads) :-
    (   named_at(Last, First, End, _), span_head(First, End, Head) -> true ; Head = Last ),
    findall(Noun, phrase_above(Head, Noun), Heads).

phrase_above(Word, Word) :-
    pos(Word, Pos), memberchk(Pos, [noun, propn, num, sym]),
    \+ ( dep(Head, Relation, Word),
         (   memberchk(Relation, [compound, nummod, flat])
         ;   name_span(Head, First, Last), between(First, Last, Word)
         ) ).
phrase_above(Word, Noun) :-
    dep(Head, Relation, Word),
    (   memberchk(Relation, [nmod, appos, acl, acl_relcl, compound, nummod, flat])
    ->  true
    ;   memberchk(Relation, [obj, obl, obl_agent]),
        dep(_, Clause, Head), memberchk(Clause, [acl, acl_relcl])
    ),
    phrase_above(Head, Noun).

:- module(tacte_operators,
          [ own_mode/2, averted/1, modified_mode/2, modifier_mode/2, fiction_frame/2, fiction/1,
            has_condition/1, predicated/1, question/1, plain_but_for/2, only_a_choice/1
          ]).

/** <module> What a clause's own words say of its factuality

Modals, adverbs, conditions, sources and fictional settings.
*/

:- use_module('../../rule_sets').
:- use_module('../../text').
:- use_module('../discourse/corrections').
:- use_module('../discourse/links').
:- use_module(doubts).
:- use_module('../verb_groups').
:- use_module(modes).
:- use_module(negation).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/licences', [on_terms/2]).

%!  own_mode(+Word, -Mode) is det.
%   The mode that Word's clause would have if it stood alone.
own_mode(Word, Mode) :-
    findall(Found, operator(Word, Found), Modes),
    foldl(inner_mode, Modes, fact, Mode).

inner_mode(Inner, Outer, Mode) :- nested_mode(Outer, Inner, Mode).

operator(Word, Mode) :-
    in_scope(Word, Relation, Child),
    dependent_mode(Relation, Child, Word, Mode).
operator(Word, claimed) :-
    disowned(Word).
operator(Word, fictional) :-
    once(fiction_frame(Word, _)).
operator(Word, Mode) :-
    verb_group(Word, Form, _, _, Modals),
    (   Form == future,
        Mode = future
    ;   member(Modal, Modals),
        modal_in_use(Modal, Word, Mode)
    ).
operator(Word, Mode) :-
    \+ predicated(Word),
    modified_mode(Word, Mode).
operator(Word, unclear) :-
    Last is Word-1,
    pos(Last, Pos), memberchk(Pos, [cconj, adp, adv, sconj]),
    First is Word-2,
    phrase_from(near_miss_phrase, First, Last).
operator(Word, unclear) :-
    disjunct(Word),
    \+ negator(Word, _).

%!  plain_but_for(+Word, +Clauses) is semidet.
%   Nothing gives Word's clause a mode but its own verb group and the Clauses that depend on it.
plain_but_for(Word, Clauses) :-
    aggregate_all(count, operator(Word, _), All),
    aggregate_all(count, ( dep(Word, Relation, Clause), memberchk(Clause, Clauses),
                           dependent_mode(Relation, Clause, Word, _)
                         ; verb_group(Word, Form, _, _, Modals),
                           ( Form == future ; member(_, Modals) ) ),
                  Own),
    Own >= All.

%!  only_a_choice(+Word) is semidet.
%   Nothing gives Word's clause a mode but the "or" that joins it to another.
only_a_choice(Word) :-
    aggregate_all(count, operator(Word, _), 1).

%!  has_condition(+Word) is semidet.
%   An adverbial of Word's clause sets a condition on it.
has_condition(Word) :-
    in_scope(Word, Relation, Child),
    dependent_mode(Relation, Child, Word, Mode),
    Mode == conditional,
    !.

modal_in_use(Modal, Word, Mode) :-
    backshifted_modal(Modal),
    tense_of(Word, Tense),
    memberchk(Tense-Mode, [past-fact, future-future]),
    !.
modal_in_use(Modal, _, Mode) :-
    (   latest(modal_mode(Modal, Listed))
    ->  Mode = Listed
    ;   Mode = unclear
    ).

% What stands before a first conjunct, and a condition after the last, may cover them all.
in_scope(Word, Relation, Child) :-
    dep(Word, Relation, Child).
in_scope(Word, Relation, Child) :-
    dep(First, conj, Word),
    \+ joined(Word, contrast),
    dep(First, Relation, Child),
    Child < First,
    \+ ( Relation == advmod, lemma(Child, Adverb), adverb_mode(Adverb, averted), finite(Word) ).
in_scope(Word, advcl, Child) :-
    dep(Word, conj, Later),
    \+ has_subject(Later),
    \+ joined(Later, contrast),
    verb_group(Word, Form, _, _, _),
    verb_group(Later, Form, _, _, _),
    dep(Later, advcl, Child), Child > Later.
in_scope(Word, advcl, Child) :-
    dep(Word, xcomp, Complement),
    \+ tense_of(Word, past),
    dep(Complement, advcl, Child).

dependent_mode(advmod, Adverb, Word, Mode) :-
    lemma(Adverb, Lemma),
    (   latest(adverb_mode(Lemma, Listed))
    ->  (   Listed == averted
        ->  \+ averted(Word),
            Mode = unclear
        ;   Mode = Listed
        )
    ;   contrast_word(Lemma),
        Mode = unclear
    ).
dependent_mode(advcl, Clause, Word, Mode) :-
    marker(Clause, Marker),
    (   Marker == none
    ->  unmarked_condition(Clause),
        Mode = conditional
    ;   subordinator(Marker, conditional)
    ->  Mode = conditional
    ;   \+ subordinator(Marker, _),
        atomic_list_concat(Parts, '_', Marker), last(Parts, Last), subordinator(Last, conditional)
    ->  Mode = conditional
    ;   marker_use(Marker, likeness),
        (   dep(Clause, nsubj, Source),
            doubtful(Source)
        ;   \+ dep(Clause, ccomp, _),
            \+ dep(Clause, obj, _),
            lexeme(Clause, Verb),
            embeds(Verb, that, claimed),
            \+ tense_of(Word, past)
        )
    ->  Mode = claimed
    ).
dependent_mode(ccomp, Clause, Word, conditional) :-
    Clause < Word,
    \+ embeds_clause(Word),
    unmarked_condition(Clause).
dependent_mode(obl, Noun, Word, conditional) :-
    Noun < Word,
    marked(Noun, lacking),
    \+ ( lemma(Noun, Lemma), marker(Noun, Without), on_terms(Without, Lemma) ),
    \+ tense_of(Word, past).
dependent_mode(obl, Noun, Word, Mode) :-
    marker(Noun, Marker),
    lemma(Noun, Lemma),
    (   marker_use(Marker, source)
    ->  once(dep(Noun, case, Report)),
        (   ( fiction(Noun) ; discredited(Report) )
        ->  Mode = claimed
        ;   Mode = attributed(Report, fact)
        )
    ;   ( marker_use(Marker, condition) ; contingency(Marker, Lemma, Noun) )
    ->  Mode = conditional
    ;   latest(phrase_mode(Marker, Lemma, Listed))
    ->  Mode = Listed
    ;   Noun < Word,
        latest(opening_phrase_mode(Marker, Lemma, Mode))
    ).

% "In the event of fire" sets a condition, and "in the case of Spain" does not.
contingency(Marker, Lemma, Noun) :-
    contingency_noun(Lemma),
    marker_use(Marker, inside),
    dep(Noun, nmod, Case),
    \+ pos(Case, propn),
    \+ dep(Noun, amod, _).

embeds_clause(Word) :-
    lexeme(Word, Verb),
    embeds(Verb, that, _).

% "Had she known", "should it fail", "assuming that it holds".
unmarked_condition(Clause) :-
    dep(Clause, Relation, Helper),
    memberchk(Relation, [aux, aux_pass, cop]),
    dep(Clause, Subject, Noun),
    memberchk(Subject, [nsubj, nsubj_pass]),
    Helper < Noun,
    !.
unmarked_condition(Clause) :-
    lower(Clause, Form),
    subordinator(Form, conditional),
    dep(Clause, ccomp, _),
    !.

disjunct(Word) :-
    (   dep(Word, conj, Conjunct)
    ;   Conjunct = Word
    ),
    (   verb_group(Conjunct, _, _, _, _)
    ;   pos(Conjunct, adv)
    ),
    joined(Conjunct, either),
    !.

%!  averted(+Word) is semidet.
%   The verb Word only nearly happened. In "nearly doubled" it is the degree that falls short,
%   which comes to the same.
averted(Word) :-
    pos(Word, verb),
    dep(Word, advmod, Adverb),
    Adverb < Word,
    lemma(Adverb, Lemma),
    adverb_mode(Lemma, averted),
    Next is Adverb+1,
    (   Next == Word
    ;   pos(Next, aux)
    ),
    !.

%!  modified_mode(+Noun, -Mode) is nondet.
%   A modifier such as "alleged" or "planned" gives Noun this mode.
modified_mode(Noun, Mode) :-
    dep(Noun, Relation, Modifier),
    memberchk(Relation, [amod, compound]),
    modifier_mode(Modifier, Mode).

%!  modifier_mode(+Modifier, -Mode) is nondet.
%   The word Modifier, or the hyphenated word that it ends, has this adjective_mode/2.
modifier_mode(Modifier, Mode) :-
    spelling(Modifier, Form),
    latest(adjective_mode(Form, Mode)).

% The parser cuts "self-styled" into three words.
spelling(Word, Form) :-
    lower(Word, Form).
spelling(Word, Form) :-
    Hyphen is Word-1,
    form(Hyphen, -),
    First is Word-2,
    maplist(lower, [First, Hyphen, Word], Parts),
    atomic_list_concat(Parts, Form).

%!  predicated(+Noun) is semidet.
%   Noun says what something is. That holds with its modifiers: "is an alleged spy".
predicated(Noun) :-
    (   dep(Noun, cop, _)
    ;   dep(_, appos, Noun)
    ;   dep(_, xcomp, Noun)
    ;   verb_group(Noun, _, _, _, _)
    ),
    !.

%!  fiction_frame(+Word, -Work) is nondet.
%   Word's clause tells what happens in Work, as in "In the novel, the city burns".
fiction_frame(Word, Work) :-
    in_scope(Word, obl, Work),
    (   marked(Work, inside)
    ->  once(( fiction(Work) ; word_of_class(staged_noun, Work)
             ; Work < Word, named(_, Work, work)
             ))
    ;   marked(Work, meanwhile),
        word_of_class(staged_noun, Work)
    ),
    lemma(Word, Lemma),
    \+ making_verb(Lemma),
    \+ ( dep(Word, obj, Object), lemma(Object, Noun), making_verb(Noun) ).

%!  fiction(+Noun) is semidet.
%   Noun is a novel, film, dream or the like, or the title of one.
fiction(Noun) :-
    (   Kind = Noun
    ;   pos(Noun, propn),
        dep(Noun, Relation, Kind),
        memberchk(Relation, [compound, nmod, appos, amod]),
        \+ pos(Kind, propn)
    ;   lemma(Noun, Part),
        fiction_part(Part),
        dep(Noun, _, Kind)
    ),
    lemma(Kind, Lemma),
    (   fiction_noun(Lemma)
    ;   Before is Kind-1, lemma(Before, First),
        atomic_list_concat([First, Lemma], '_', Compound),
        fiction_noun(Compound)
    ),
    !.

%!  question(+Word) is semidet.
%   Word's clause ends in a question mark.
question(Word) :-
    (   dep(Word, punct, Mark)
    ;   root(Sentence, Word),
        sentence(_, Sentence, Mark)
    ),
    form(Mark, Form),
    sub_atom(Form, _, _, _, ?),
    !.

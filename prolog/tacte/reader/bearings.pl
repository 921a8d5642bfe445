:- module(tacte_bearings, [with_bearings/3]).

/** <module> Where a sentence puts things: "twelve miles north of Calne", and "there"

Parsers hang a compass word anywhere, so a bearing is read from the order of the words.
*/

:- use_module('../meaning').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/site_words').
:- use_module(factuality/factuality).
:- use_module(grammar).
:- use_module(mentions/names).
:- use_module(mentions/pronouns).
:- use_module(nodes).
:- use_module(phrases).
:- use_module(quantities).
:- use_module(scope).

%!  with_bearings(+Words, +Claims, -Conditions) is det.
%   The Claims of the sentence with these Words, and how it says that places lie to one another.
with_bearings(Words, Claims, Conditions) :-
    findall(Bare-Statement, ( member(Word, Words), bearing_at(Word, Bare, Statement) ), Found),
    (   Found = [true-Only], words_in(Only, Covered), ord_subset(Words, Covered)
    ->  Conditions = [Only]
    ;   findall(implied(Statement), member(_-Statement, Found), Implied),
        findall(Placed, ( member(Claim, Claims), there_in_full(Claim, Placed) ), Named),
        append([Claims, Implied, Named], Conditions)
    ).

there_in_full(Claim, implied(under(said(Grounds), [Placed]))) :-
    statement(Claim),
    once(( node_in(Claim, Host), part(Host, adverb, n(There, quality(_), _, [], _)),
           word_is(There, place_anaphor) )),
    antecedent(There, Place), preposition(Place, Written),
    ( site_preposition(Written) -> Preposition = Written ; Preposition = in ),
    site_node(Place, Named), without_mark(doubtful, Named, Site),
    with_options([strict(false)], prove(assume(refers_to(There, Place)), Grounds)),
    replace_nodes(for_there(There, prep(Preposition)-Site), [Claim], [Placed]).

for_there(There, Part, Host, Placed) :-
    parts(Host, Parts), selectchk(adverb-n(There, _, _, _, _), Parts, Others),
    with_parts(Host, [Part|Others], Placed).

% Bare is `true` where no distance or degree is given.
bearing_at(Word, Bare, n(bearing(Word), event(locate), [tense(Tense)], Parts, Own)) :-
    lower(Word, Form), compass_word(Form, Bearing), \+ ( word_is(Word-1, hyphen) ),
    Of is Word+1, word_is(Of, genitive), dep(Ground, case, Of), \+ dep(Ground, conj, _),
    Before is Word-1, verb_before(Before, Verb, Skipped),
    (   dep(Head, cop, Verb) -> true ; Head = Verb ),
    factuality(Head, pos, fact), clause_tense(Head, Tense),
    once(( edge(Head, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]) )),
    \+ dep(Subject, conj, _),
    site_node(Subject, Thing), site_node(Ground, Landmark), global(Thing), global(Landmark),
    (   forall(member(Other, Skipped), ( lower(Other, Idle), bearing_filler(Idle, plain) ))
    ->  Bare = true
    ;   Bare = false
    ),
    Parts = [object-Thing, prep(Bearing)-Landmark],
    findall(Used, ( between(Verb, Of, Used) ; dep(Head, aux_pass, Used) ), Own).

verb_before(Word, Verb, Skipped) :-
    lemma(Word, Lemma), lower(Word, Form),
    (   lying_verb(Lemma)
    ->  Verb = Word, Skipped = []
    ;   once(( bearing_filler(Form, _) ; quantity_word(Word), \+ pos(Word, punct) )),
        Before is Word-1, verb_before(Before, Verb, Others), Skipped = [Word|Others]
    ).

site_node(Word, Node) :-
    (   relative_antecedent(Word, Noun) -> true ; Noun = Word ),
    (   apposed_name(Noun, Name) -> true ; Name = Noun ),
    phrase_node(Name, Whole),
    (   is_name(Name) -> with_parts(Whole, [], Node) ; Node = Whole ).

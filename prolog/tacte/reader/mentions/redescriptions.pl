:- module(tacte_redescriptions, [redescribed/3]).

/** <module> What in the text a description of the hypothesis picks out, in other words

"The admission swab" is the swab taken on admission, and "the shipwreck" the wreck of the Amaranth.
A link is made only where one thing of the text fits, and has every word of the description.
*/

:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../determiners').
:- use_module('../factuality/factuality').
:- use_module('../phrases').
:- use_module(agreement).
:- use_module(names).
:- use_module(participants).

%!  redescribed(+Words, +Description, -Mention) is semidet.
%   Of the Words of a text, Mention alone is what the noun Description, of another text, describes.
redescribed(Words, Description, Mention) :-             % "Pike borrowed money"
    sentence_of(Description, Description), pos(Description, noun), \+ is_name(Description),
    phrase_parts(Description, []), form(Description, Form),
    findall(Name, ( member(Name, Words), person_name(Name), name_span(Name, First, Last),
                    ( form(First, Form) ; form(Last, Form) ) ),
            [Mention|Others]),
    !,
    one_referent([Mention|Others]).
redescribed(Words, Description, Mention) :-             % "the tenant", for "Tenant"
    tag(Description, 'NN'), \+ is_name(Description), lemma(Description, Noun), contract_party(Noun),
    referential(Description), phrase_parts(Description, []),
    member(Mention, Words), name_words(Mention, [Noun]),
    !.
redescribed(Words, Description, Mention) :-
    pos(Description, noun), mention(Description), \+ is_name(Description), referential(Description),
    phrase_parts(Description, Parts), lemma(Description, Noun),
    \+ measure_noun(Noun), \+ recurring_noun(Noun), \+ personal(Description),
    tag(Description, Tag),
    findall(Word, ( member(Word, Words), lemma(Word, Noun), tag(Word, Tag) ), Same),
    (   Same == []
    ->  include(like_noun(Noun, Tag), Words, Nouns)
    ;   once(( member(Part, Parts), member(Word, Same), \+ worded_alike(Word, Part) )), Nouns = Same
    ),
    include(fits(Parts), Nouns, [Mention|Others]),
    one_referent([Mention|Others]).

like_noun(Noun, Tag, Word) :-
    tag(Word, Tag), pos(Word, noun), lemma(Word, Own),
    once(( called_again(Own, Noun) ; synonym(noun, Own, Noun) )).

worded_alike(Mention, Label-all([Word])) :-
    phrase_parts(Mention, Parts), member(Label-all([Own]), Parts),
    lemma(Own, Lemma), lemma(Word, Lemma).

fits(Parts, Mention) :-
    mention(Mention), \+ is_name(Mention), specific(Mention),
    \+ ( premodifier(Mention, Modifier), lower(Modifier, Form),
         ( privative(Form) ; adjective_mode(Form, _) ; distinguishing_word(Form)
         ; shifting_word(Form) ),
         \+ ( member(before-all([Word]), Parts), lower(Word, Form) ) ),
    forall(member(Part, Parts), has_part(Mention, Part)).

has_part(Mention, Label-all([Word])) :-
    (   Label == before
    ->  \+ ( dep(Word, Relation, _), \+ memberchk(Relation, [compound, amod, punct]) ),
        once(( describing(Mention, Word, Own), akin(Own, Word) ))
    ;   memberchk(Label, [owner, prep(of)]), phrase_parts(Word, []),
        phrase_parts(Mention, Parts), member(Role-all([Own]), Parts),
        memberchk(Role, [owner, prep(of)]),
        referent(Own, Owner), referent(Word, Claimed), lemma(Owner, Lemma), lemma(Claimed, Lemma),
        \+ pos(Owner, pron), phrase_parts(Claimed, [])
    ).

% The words of the text that say what sort of thing Mention is, as the modifier Word might.
describing(Mention, _, Own) :-
    premodifier(Mention, Own).
describing(Mention, Word, Own) :-
    pos(Word, Pos), memberchk(Pos, [noun, propn]),
    (   Host = Mention ; dep(Mention, acl, Host), factuality(Host, pos, fact) ),
    dep(Host, Relation, Own), memberchk(Relation, [nmod, obl]),
    preposition(Own, Preposition), sorting_preposition(Preposition),
    \+ ( dep(Own, det, Negator), lower(Negator, Form), negative_word(Form) ).
describing(Mention, Word, Verb) :-
    tag(Word, 'VBN'),
    edge(Verb, Relation, Mention), memberchk(Relation, [obj, nsubj_pass]),
    factuality(Verb, pos, fact).

akin(Own, Word) :-
    lemma(Own, Theirs), lemma(Word, Lemma),
    (   Theirs == Lemma -> true
    ;   pos(Word, adj) -> word_entails(adj, Theirs, Lemma)
    ;   pos(Word, noun), synonym(noun, Theirs, Lemma)
    ).

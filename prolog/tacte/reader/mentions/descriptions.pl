:- module(tacte_descriptions, [definite/1, repeated_noun/2, broadened/2, may_have_changed/2,
                               told_again/2, party_to/2, described_alike/2]).

/** <module> Descriptions that take up an earlier noun phrase by its noun */

:- use_module('../../../../ontology/function_words', [measure_noun/1]).
:- use_module('../../../../ontology/loose_words').
:- use_module('../../../../ontology/occasions', [recurring_noun/1]).
:- use_module('../../../../ontology/reference_words').
:- use_module('../../../../ontology/time_words', [office_noun/1]).
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module('../phrases').
:- use_module('../time/mentions').
:- use_module(agreement).
:- use_module(names).
:- use_module(participants).
:- use_module(place_mentions).
:- use_module(sections).

% How many words back the same noun, and a narrower one, are looked for.
reach(same, 600).
reach(narrower, 80).

%!  definite(+Word) is semidet.
%   Word is a common noun with "the" or "this", which may take up an earlier mention.
definite(Word) :-
    pos(Word, noun),
    once(( marked_by(Word, det, definite_article) ; marked_by(Word, det, demonstrative) )),
    \+ is_name(Word),                   % a name ends every chain of links, so that none is a circle
    \+ time_at(Word, _),
    \+ ( Next is Word+1, pos(Next, noun), \+ time_at(Next, _), \+ block(Next, _, _) ),
    \+ copular(Word),
    \+ dep(_, appos, Word),
    \+ apposed_name(Word, _).

%!  repeated_noun(+Word, -Link) is semidet.
%   An earlier phrase has the noun of Word and all its modifiers: "a plant in the north ... the
%   plant". Link is to(Mention) when all such phrases are one thing, and else `unsure`.
repeated_noun(Word, Link) :-
    lemma(Word, Noun), tag(Word, Tag),
    modifiers(Word, Own),
    findall(Mention,
            (   earlier(Word, same, Mention), lemma(Mention, Noun), tag(Mention, Tag),
                open_to(Word, Mention),
                modifiers(Mention, Theirs), ord_subset(Own, Theirs)
            ),
            Mentions),
    last(Mentions, Nearest),
    (   one_referent(Mentions), specific(Nearest),
        \+ ( member(Modifier, [Noun|Own]), shifting_word(Modifier) ),
        \+ may_have_changed(Nearest, Word)
    ->  Link = to(Nearest)
    ;   Link = unsure
    ).

%!  told_again(+Mention, +Word) is semidet.
%   The two are not one thing: "the draft report was published in May, and the report in June".
told_again(Mention, Word) :-
    \+ ( modifiers(Mention, Same), modifiers(Word, Same) ),
    dep(Verb, Relation, Mention), dep(Other, Relation, Word), Verb \== Other,
    dep(Verb, conj, Other), lemma(Verb, Lemma), lemma(Other, Lemma).

%!  broadened(+Word, -Mention) is semidet.
%   The bare noun Word is broader than that of Mention, and nothing else nearby could be one: "a
%   cargo drone ... the aircraft".
broadened(Word, Mention) :-
    modifiers(Word, []),
    lemma(Word, Broader), \+ vague_noun(Broader),
    tag(Word, Tag),
    findall(Near, ( earlier(Word, narrower, Near), tag(Near, Tag), open_to(Word, Near) ), Nouns),
    partition(narrower(Broader), Nouns, Fitting, Others),
    last(Fitting, Mention),
    one_referent(Fitting), specific(Mention),
    \+ ( member(Other, Others), may_be_one(Other, Broader) ),
    \+ ( noun_class(Broader, person), earlier(Word, narrower, Name), person_name(Name) ).

narrower(Broader, Mention) :-
    lemma(Mention, Noun),
    once(( called_again(Noun, Broader) ; word_entails(noun, Noun, Broader) )).

% The lexicon does not know every kind of vehicle.
may_be_one(Word, Broader) :-
    once(( marked_by(Word, det, new_referent) ; is_subject(Word) ; dep(_, obj, Word) )),
    lemma(Word, Noun),
    (   noun_class(Noun, Class) -> Class \== other, noun_class(Broader, Class) ; true ).

earlier(Word, Reach, Mention) :-
    reach(Reach, Words),
    document_of(Word, Doc),
    First is max(Doc+1, Word-Words), Last is Word-1,
    between(First, Last, Mention).

open_to(Word, Mention) :-
    mention(Mention),
    in_sight(Word, Mention),
    \+ descendant(Mention, Word),
    \+ barred(Word, Mention).

% The lemmas of all that restricts the noun. Its determiners are not among them.
modifiers(Noun, Lemmas) :-
    findall(Lemma,
            (   dep(Noun, Relation, Child),
                \+ memberchk(Relation, [det, det_predet, case, cc, cc_preconj, conj, punct, mark]),
                \+ ( Child > Noun, set_off(Child) ),
                descendant(Child, Word),
                \+ ( pos(Word, Pos), memberchk(Pos, [det, punct]) ),
                lemma(Word, Lemma)
            ),
            All),
    sort(All, Lemmas).

%!  may_have_changed(+Mention, +Word) is semidet.
%   What is known only as "the manager" or "the price" may be another with each new subject or date:
%   "Acme grew, and the manager stayed. Polk shrank, and the manager left."
may_have_changed(Mention, Word) :-
    definite(Mention),
    lemma(Word, Noun),
    \+ ( noun_class(Noun, Class), memberchk(Class, [artifact, work, organization, place]),
         \+ recurring_noun(Noun), \+ measure_noun(Noun) ),
    sentence_of(Mention, Earlier), sentence_of(Word, Later), sentence(_, Later, Last),
    (   between(Mention, Last, Other), Other > Mention,
        ( is_subject(Other) ; copular(Other) ),
        ( is_name(Other) ; marked_by(Other, det, new_referent) ),
        \+ ( between(Earlier, Mention, Known), one_referent([Known, Other]) )
    ;   between(Mention, Word, Other), place_of(Other, _), measure_noun(Noun)
    ;   once(( office_noun(Noun) ; recurring_noun(Noun) ; measure_noun(Noun) )),
        Earlier \== Later, has_time(Earlier), has_time(Later)
    ),
    !.

has_time(Sentence) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    time_at(Word, _),
    !.

%!  party_to(+Word, -Party) is semidet.
%   The bare noun Word names a side of the act just told: "Ada sued Tom. The plaintiff".
party_to(Word, Party) :-
    lemma(Word, Noun), \+ \+ party_of(Noun, _, _), tag(Word, 'NN'), modifiers(Word, []),
    sentence_of(Word, Sentence), Before is Sentence-1, sentence_of(Before, Start),
    \+ ( between(Start, Word, Same), Same < Word, lemma(Same, Noun) ),
    findall(Found, ( between(Start, Before, Verb), lemma(Verb, Lemma), party_of(Noun, Lemma, Role),
                     played(Role, Verb, Found) ),
            [Party]),
    \+ dep(Party, conj, _), in_sight(Word, Party).

%!  described_alike(+Word, -Name) is semidet.
%   Word repeats what was said of Name: "Calder, the supermarket giant, ... The supermarket group".
described_alike(Word, Name) :-
    is_subject(Word), tag(Word, 'NN'), body_or_its_size(Word),
    findall(Lemma, ( premodifier(Word, Modifier), lemma(Modifier, Lemma) ), [First|Others]),
    \+ ( dep(Word, Relation, Part), Part > Word, Relation \== punct, \+ set_off(Part) ),
    \+ repeated_noun(Word, _),
    sentence_of(Word, Sentence), Before is Sentence-1, sentence_of(Before, Start),
    findall(Named, ( between(Start, Before, Named), is_name(Named), apposition(Named, Noun),
                     body_or_its_size(Noun),
                     forall(member(Lemma, [First|Others]),
                            ( descendant(Noun, Own), lemma(Own, Lemma) )) ),
            [Name]).

body_or_its_size(Word) :-
    ( may_be_body(Word) -> true ; lemma(Word, Noun), firm_noun(Noun) ).

played(subject, Verb, Party) :- ( edge(Verb, nsubj, Party) ; dep(Verb, obl_agent, Party) ).
played(object, Verb, Party) :- ( dep(Verb, obj, Party) ; edge(Verb, nsubj_pass, Party) ).

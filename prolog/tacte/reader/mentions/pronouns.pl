:- module(tacte_pronouns,
          [antecedent/2, relative_antecedent/2, dangling/1, likely_owner/2, pronoun_kind/2]).

/** <module> What a pronoun or a definite description refers to

A link is made only when one candidate is left. An unsure link proves nothing.
*/

:- reexport('../../../../ontology/reference_words', [topic_noun/1]).
:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module('../mendings').
:- use_module('../phrases').
:- use_module('../time/mentions').
:- use_module('../../../../ontology/name_forms', [body_noun/1]).
:- use_module('../../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module(agreement).
:- use_module(bearers).
:- reexport(definitions).
:- use_module(descriptions).
:- use_module(names).
:- reexport(lone_adjectives).
:- use_module(participants).
:- use_module(place_mentions).
:- use_module(salience).
:- use_module(sections).
:- use_module(voices).

%!  pronoun_kind(+Word, -Kind) is semidet.
%   Word is a third-person pronoun for a `male`, a `female`, a `thing` or a `plural`.
pronoun_kind(Word, Kind) :-
    pos(Word, pron),
    lower(Word, Form),
    personal_pronoun(Form, Found),
    memberchk(Found, [male, female, thing, plural]),
    !,
    Kind = Found.

%!  relative_antecedent(+Pronoun, -Noun) is semidet.
%   Pronoun opens a relative clause on Noun.
relative_antecedent(Pronoun, Noun) :-
    tag(Pronoun, Tag),
    memberchk(Tag, ['WP', 'WDT', 'WP$']),
    \+ ( dep(_, acl_relcl, Pronoun), \+ dep(Pronoun, cop, _) ),     % or the noun would hold itself
    relative_clause_above(Pronoun, 3, Noun).

relative_clause_above(Word, Levels, Noun) :-
    Levels > 0,
    dep(Head, Relation, Word),
    (   Relation == acl_relcl
    ->  Noun = Head
    ;   Fewer is Levels-1,
        relative_clause_above(Head, Fewer, Noun)
    ->  true
    ;   dep(Noun, acl_relcl, Head)
    ),
    !.

%!  antecedent(+Word, -Mention) is semidet.
%   Word, a pronoun, a definite description or a defined term, takes up Mention.
antecedent(Word, Mention) :-
    memo(Word, resolve(Word, Link)),
    Link = to(Mention).

%!  dangling(+Word) is semidet.
%   Word refers to something that the text has not mentioned.
dangling(Word) :-
    memo(Word, resolve(Word, Link)),
    Link == dangling.

%!  likely_owner(+Possessive, -Subject) is semidet.
%   Possessive has no sure link, but its verb's subject fits it, and nobody after the verb does.
likely_owner(Word, Subject) :-
    tag(Word, 'PRP$'),
    \+ antecedent(Word, _),
    dep(Noun, nmod_poss, Word), dep(Verb, Relation, Noun), memberchk(Relation, [obj, obl]),
    once(edge(Verb, nsubj, Subject)), Subject < Word,
    pronoun_kind(Word, Kind), fits_kind(Kind, Subject),
    \+ ( between(Verb, Word, Rival), Rival \== Word, mention(Rival), fits_kind(Kind, Rival) ).

resolve(Word, Link) :-
    (   ( mended_reference(Word, Mention, _) ; defined_as(Word, Mention) )
    ->  Link = to(Mention)
    ;   word_is(Word, place_anaphor)
    ->  place_before(Word, Place), Link = to(Place)
    ;   lower(Word, Form), order_anaphor(Form, Place), stands_alone(Word)
    ->  of_the_pair(Word, Place, Mention), Link = to(Mention)
    ;   pos(Word, adj)
    ->  stands_alone(Word), nearby_link(Word, person, Link)
    ;   pronoun_kind(Word, Kind)
    ->  \+ ( Kind == thing, empty_subject(Word) ),
        pronoun_link(Word, Kind, Link)
    ;   pos(Word, pron)
    ->  lower(Word, Form), once(personal_pronoun(Form, Kind)),
        voice_of(Word, Kind, Voice), Link = to(Voice)
    ;   definite(Word), ( party_to(Word, Party) ; described_alike(Word, Party) )
    ->  Link = to(Party)
    ;   definite(Word),
        description_link(Word, Found),
        ( Found = to(Mention), told_again(Mention, Word) -> Link = unsure ; Link = Found )
    ).

pronoun_link(Word, Kind, Link) :-
    (   bound_in_clause(Word, Kind, Mention)
    ->  Link = to(Mention)
    ;   done_to_it_too(Word, Kind, Object)
    ->  Link = to(Object)
    ;   Kind == thing, reports_on_a_thing(Word)
    ->  Link = unsure
    ;   own_report(Word, Kind, Speaker)
    ->  Link = to(Speaker)
    ;   nearby_link(Word, Kind, Found)
    ->  Link = Found
    ;   (   introduced_later(Word, Kind, Mention)
        ;   heading_name(Word, Mention), fits_heading(Kind, Mention)
        ;   unrecognized_person(Word, Kind, Mention)
        )
    ->  Link = to(Mention)
    ;   Link = dangling
    ).

description_link(Word, Link) :-
    (   description_kind(Word, Kind)
    ->  (   ( nearby_link(Word, Kind, Found) ; repeated_noun(Word, Found) )
        ->  Link = Found
        ;   (   broadened(Word, Mention)
            ;   heading_name(Word, Mention), fits_heading(Kind, Mention)
            )
        ->  Link = to(Mention)
        ;   Link = dangling
        )
    ;   repeated_noun(Word, Found)
    ->  Link = Found
    ;   broadened(Word, Mention),
        Link = to(Mention)
    ).

% Fails when nothing nearby could be meant.
nearby_link(Word, Kind, Link) :-
    candidates(Word, Kind, Candidates),
    (   (   sole_referent(Candidates, Mention)
        ;   in_parallel(Word, Candidates, Mention)
        ;   still_the_topic(Word, Kind, Candidates, Mention)
        ;   exclude(passed_over(Word, Kind, Candidates), Candidates, Left),
            sole_referent(Left, Mention)
        ;   given_topic(Word, Candidates, Mention)
        ),
        ( fits_kind(Kind, Mention) -> true ; Kind == thing, \+ place_in_sight(Mention) ),
        ( specific(Mention) -> true ; sentence_of(Word, Sentence), sentence_of(Mention, Sentence) ),
        \+ ( Kind = noun(_), may_have_changed(Mention, Word) ),
        \+ said_to_be_a_place(Word, Mention)
    ->  Link = to(Mention)
    ;   Link = unsure
    ).

% "The firm moved to Lyon. It is a large city."
said_to_be_a_place(Word, Mention) :-
    dep(Predicate, nsubj, Word), copular(Predicate), \+ dep(Predicate, case, _),
    lemma(Predicate, Noun), noun_class(Noun, place),
    place_in_sight(Mention),
    \+ place_of(Mention, _),
    \+ ( lemma(Mention, Own), noun_class(Own, place) ).

place_in_sight(Mention) :-
    sentence_of(Mention, First), sentence(_, First, Last),
    between(First, Last, Place), pos(Place, propn), mention(Place), \+ is_subject(Place),
    argument(Place),
    !.

% The one place or body that someone went to or was at, in this sentence or the last.
place_before(Word, Place) :-
    dep(Verb, advmod, Word), Verb < Word,
    sentence_of(Word, Sentence), Before is Sentence-1,
    (   First = Sentence ; sentence_of(Before, First) ),
    findall(Found, ( between(First, Word, Found), stopped_at(Found), in_sight(Word, Found) ),
            Places),
    Places \== [],
    !,
    Places = [Place].

stopped_at(Place) :-
    dep(Verb, Relation, Place), pos(Verb, verb),
    (   Relation == obl
    ->  marked_by(Place, case, whereabouts), \+ time_at(Place, _),
        \+ ( preposition(Place, to), dep(Verb, nsubj_pass, _), \+ place_of(Place, _) )
    ;   Relation == obj, lemma(Verb, Lemma), arrival_verb(Lemma)
    ).

% A singular description that says too little to pick anything out by itself.
description_kind(Word, Kind) :-
    tag(Word, 'NN'),
    phrase_parts(Word, All),
    exclude(mere_comment, All, Parts),
    lemma(Word, Lemma),
    (   Parts == []
    ->  \+ shifting_word(Lemma), Kind = noun(Lemma)
    ;   once(( firm_noun(Lemma)
             ; based_noun(Lemma), member(before-all([Based]), Parts), pos(Based, verb) )),
        is_subject(Word), maplist(says_which_trade, Parts),
        \+ repeated_noun(Word, _)
    ->  Kind = firm
    ;   Parts = [before-all([Old])], lower(Old, Form), age_adjective(Form), dep(Old, _, _),
        personal(Word), \+ gender_of(Lemma, _), \+ repeated_noun(Word, _)
    ->  Kind = person
    ).

says_which_trade(before-all([Word])) :-
    lemma(Word, Lemma),
    once(( trade_modifier(Lemma) ; pos(Word, noun), \+ party_noun(Lemma) ; demonym_of(Word, _) )).

mere_comment(Label-all([Word])) :-
    memberchk(Label, [apposition, clause]),
    \+ is_name(Word),
    set_off(Word).

% "Helix inspected the dam. Helix said it had collapsed": what does nothing need not be the speaker.
reports_on_a_thing(Word) :-
    is_subject(Word), dep(Verb, _, Word), dep(Saying, ccomp, Verb), speech_word(Saying),
    \+ ( dep(Verb, Relation, _), memberchk(Relation, [obj, xcomp, ccomp]) ),
    sentence_of(Word, Sentence), Before is Sentence-1,
    ( sentence_of(Before, First) -> true ; First = Sentence ),
    between(First, Word, Thing), dep(_, obj, Thing), fits_kind(thing, Thing),
    !.

% "Calloway has said it will protest": a body that tells what "it" will do speaks of itself.
own_report(Word, thing, Speaker) :-
    dep(Verb, nsubj, Word), dep(Saying, ccomp, Verb), speech_word(Saying), Saying < Word,
    once(edge(Saying, nsubj, Speaker)), Speaker < Saying, is_name(Speaker),
    name_kind(Speaker, organization),
    \+ person_name(Speaker),
    \+ ( between(Saying, Word, Rival), Rival \== Word, mention(Rival) ),
    lemma(Verb, Act), agent_verb(Act).

% "She opened the meeting and closed it": one subject does two things to one object.
done_to_it_too(Word, Kind, Object) :-
    memberchk(Kind, [thing, plural]), dep(Verb, obj, Word),
    ( Second = Verb ; dep(Second, xcomp, Verb) ),
    dep(First, conj, Second), \+ dep(Second, nsubj, _), dep(First, obj, Object),
    \+ ( dep(First, conj, Other), Other < Second ),
    \+ pos(Object, pron), \+ dep(Object, conj, _), fits_kind(Kind, Object), specific(Object),
    \+ ( descendant(First, Rival), Rival > Object, Rival < Second, \+ descendant(Second, Rival),
         dep(_, Relation, Rival), memberchk(Relation, [obl, nmod]), mention(Rival),
         tag(Object, Tag), tag(Rival, Tag), lemma(Rival, Noun),
         (   noun_class(Noun, Class), memberchk(Class, [artifact, work, organization, place])
         ;   wordnet_may_be(Noun, artifact)
         ) ).

% "Ada lost her seat": the clause's own subject, with no rival between.
bound_in_clause(Word, Kind, Subject) :-
    ( tag(Word, 'PRP$') ; lower(Word, Form), reflexive_pronoun(Form) ),
    clause_subject(Word, Subject),
    Subject < Word,
    ( stands_alone(Subject) -> antecedent(Subject, Known) ; Known = Subject ),
    fits_kind(Kind, Known),
    \+ ( between(Subject, Word, Rival), Rival \== Subject, Rival \== Word,
         mention(Rival), \+ pronoun_kind(Rival, _), may_own(Kind, Rival) ).

% "Acme bought Polk for its patents"
may_own(thing, Rival) :-
    !,
    dep(_, obj, Rival), \+ tag(Rival, 'NNS'),
    (   is_name(Rival) -> fits_kind(thing, Rival) ; may_be_body(Rival) ).
may_own(Kind, Rival) :-
    fits_kind(Kind, Rival).

clause_subject(Word, Subject) :-
    dep(Head, _, Word),
    (   edge(Head, Relation, Found), memberchk(Relation, [nsubj, nsubj_pass]), Found \== Word
    ->  (   relative_antecedent(Found, Noun) -> Subject = Noun ; Subject = Found )
    ;   clause_subject(Head, Subject)
    ).

% The mentions since the nearest fitting subject, at most three sentences back.
candidates(Word, Kind, Candidates) :-
    sentence_of(Word, Sentence),
    Last is Word-1,
    gather(3, Sentence, Last, Word, Kind, Found),
    once(( member(Fitting, Found), ( Kind == thing ; fits_kind(Kind, Fitting) ) )),
    (   member(Subject, Found), is_subject(Subject)
    ->  include(prominent, Found, Candidates)
    ;   Candidates = Found
    ).

prominent(Mention) :-
    once(( argument(Mention) ; marked_by(Mention, det, new_referent) )).

gather(Sentences, Sentence, Last, Word, Kind, Found) :-
    First is max(Sentence, Last-120),
    findall(Mention,
            (   between(First, Last, Mention), mention(Mention),
                once(( fits_kind(Kind, Mention) ; rivals_kind(Kind, Mention) )),
                in_sight(Word, Mention), \+ barred(Word, Mention)
            ),
            Here),
    Before is Sentence-1,
    (   Sentences > 0,
        \+ ( member(Subject, Here), is_subject(Subject), fits_kind(Kind, Subject) ),
        sentence_of(Before, Previous)
    ->  Fewer is Sentences-1,
        gather(Fewer, Previous, Before, Word, Kind, Earlier),
        append(Earlier, Here, Found)
    ;   Found = Here
    ).

sole_referent(Candidates, Mention) :-
    last(Candidates, Mention),
    one_referent(Candidates).

% "Lakeside won the cup in 2001, and Hillcrest won it in 2002"
in_parallel(Word, Candidates, Mention) :-
    dep(Verb, obj, Word), lemma(Verb, Lemma),
    findall(Object, ( member(Object, Candidates), dep(Other, obj, Object), lemma(Other, Lemma) ),
            [Mention]).

% "The club won its first title. It moved": a pronoun has taken up that subject before.
still_the_topic(Word, Kind, Candidates, Subject) :-
    is_subject(Word),
    include(is_subject, Candidates, [Subject]),
    (   pronoun_kind(Subject, Kind)
    ->  \+ ( member(Rival, Candidates), Rival > Subject, is_name(Rival) )
    ;   Last is Word-1,
        between(Subject, Last, Earlier), tag(Earlier, 'PRP$'), pronoun_kind(Earlier, Kind),
        antecedent(Earlier, Subject),
        forall(( member(Rival, Candidates), Rival \== Subject, Rival \== Earlier ),
               ( dep(Rival, nmod_poss, Earlier), \+ personal(Rival), lemma(Rival, Noun),
                 \+ ( noun_class(Noun, Class),
                      memberchk(Class, [organization, place, artifact, work]) ) ))
    ),
    !.

% In a text about a given topic, a subject pronoun goes on from a subject that is the topic.
given_topic(Word, Candidates, Subject) :-
    document_of(Word, Doc), document_option(Doc, topic, Topic),
    is_subject(Word),
    include(is_subject, Candidates, [Subject]),
    referent(Subject, Known),
    (   is_name(Known) -> names_topic(Known, Topic) ; dangling(Known) ).

% "For their discovery, Warren and Marshall won"
introduced_later(Word, Kind, Subject) :-
    sentence_of(Word, Sentence),
    root(Sentence, Root),
    dep(Root, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]),
    Subject > Word,
    \+ pronoun_kind(Subject, _),
    \+ descendant(Subject, Word),
    fits_kind(Kind, Subject),
    !.

% With nobody else in sight, "he" is the name that the sentence before was about.
unrecognized_person(Word, Gender, Name) :-
    memberchk(Gender, [male, female]),
    sentence_of(Word, Sentence),
    Before is Sentence-1,
    sentence_of(Before, Previous),
    root(Previous, Root),
    dep(Root, _, Name), is_subject(Name), in_sight(Word, Name),
    name_words(Name, [_, Surname]),
    \+ dep(Name, det, _), \+ dep(Name, conj, _), \+ tag(Name, 'NNPS'),
    \+ place_of(Name, _), \+ body_noun(Surname), \+ legal_suffix(Surname),
    \+ ( name_gender(Name, Own), Own \== Gender ),
    !.

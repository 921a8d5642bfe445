:- module(tacte_pronouns,
          [ antecedent/2,
            relative_antecedent/2,
            dangling/1,
            likely_owner/2,
            pronoun_kind/2,
            topic_noun/1
          ]).

/** <module> What a pronoun or a definite description refers to

A link is made only when one candidate is left. An unsure link proves nothing.
*/

:- use_module('../../rule_sets').
:- use_module('../../shorthand').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../time/mentions').
:- use_module(agreement).
:- use_module(names).
:- use_module(participants).
:- use_module('../phrases').
:- use_module('../predications').

:- editable topic_noun/1.

%!  topic_noun(?Noun) is nondet.
%   An article about such a thing calls it "the Noun" without naming it.
topic_noun(film/movie/novel/novella/book/album/song/series/show/play/poem/opera/musical/story/band).

%!  pronoun_kind(+Word, -Kind) is semidet.
%   Word is a third-person pronoun for a `male`, a `female`, a `thing` or a `plural`.
pronoun_kind(Word, Kind) :-
    pos(Word, pron),
    lower(Word, Form),
    pronoun(Forms, Found),
    memberchk(Form, Forms),
    !,
    Kind = Found.

pronoun([he, him, his, himself],              male).
pronoun([she, her, hers, herself],            female).
pronoun([it, its, itself],                    thing).
pronoun([they, them, their, theirs, themselves], plural).

%!  relative_antecedent(+Pronoun, -Noun) is semidet.
%   Pronoun opens a relative clause on Noun.
relative_antecedent(Pronoun, Noun) :-
    tag(Pronoun, Tag),
    memberchk(Tag, ['WP', 'WDT', 'WP$']),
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
%   Word, a pronoun or a bare definite description, takes up the earlier Mention.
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

resolve(Word, to(Place)) :-
    lower(Word, there), dep(Verb, advmod, Word), Verb < Word,
    !,
    sentence_of(Word, Sentence),
    (   sole_place(Sentence, Word, Found)
    ->  true
    ;   Before is Sentence-1, sentence_of(Before, Previous), sole_place(Previous, Word, Found)
    ),
    Found = [Place].
resolve(Word, to(Speaker)) :-
    speaker_of(Word, Speaker),
    !.
resolve(Word, Link) :-
    anaphor(Word, Kind),
    (   bound_in_clause(Word, Kind, Mention)
    ->  Link = to(Mention)
    ;   Kind == thing, reports_on_a_thing(Word)
    ->  Link = unsure
    ;   candidates(Word, Kind, Candidates)
    ->  (   (   sole_referent(Candidates, Mention)
            ;   in_parallel(Word, Candidates, Mention)
            ;   still_the_topic(Word, Kind, Candidates, Mention)
            ;   likeliest(Word, Kind, Candidates, Mention)
            ;   given_topic(Word, Candidates, Mention)
            )
        ->  Link = to(Mention)
        ;   Link = unsure
        )
    ;   introduced_later(Word, Kind, Mention)
    ->  Link = to(Mention)
    ;   unrecognized_person(Word, Kind, Mention)
    ->  Link = to(Mention)
    ;   Link = dangling
    ).

% The places and bodies that someone went to or was at, from First up to Word.
sole_place(First, Word, Places) :-
    findall(Place,
            ( between(First, Word, Place), dep(Verb, Relation, Place), pos(Verb, verb),
              (   Relation == obl
              ->  preposition(Place, Marker), memberchk(Marker, [in, at, to]), \+ time_at(Place, _)
              ;   Relation == obj, lemma(Verb, Lemma), memberchk(Lemma, [join, visit, reach, enter])
              ) ),
            Places),
    Places \== [].

% "I will resign," Reyes said.
speaker_of(Word, Speaker) :-
    lower(Word, Form), memberchk(Form, [i, me, my]), pos(Word, pron),
    reporting_verb_above(Word, Verb),
    dep(Verb, nsubj, Speaker), \+ dep(Speaker, conj, _),
    sentence_of(Word, First),
    aggregate_all(count, ( between(First, Word, Mark), form(Mark, '"') ), Quotes),
    Quotes mod 2 =:= 1,
    \+ ( Speaker > Word, \+ ( between(Word, Speaker, Close), form(Close, '"') ) ),
    \+ ( Speaker < Word, \+ ( between(Speaker, Word, Open), form(Open, '"') ) ),
    ( is_name(Speaker) ; apposed_name(Speaker, _) ; Speaker < Word, pronoun_kind(Speaker, _) ),
    !.

reporting_verb_above(Word, Verb) :-
    sentence_of(Word, Sentence), root(Sentence, Verb),
    speech_verb(Verb).

speech_verb(Verb) :-
    lemma(Verb, Lemma),
    memberchk(Lemma, [say, tell, add, announce, report, state, confirm, explain, deny, warn]).

anaphor(Word, Kind) :-
    pronoun_kind(Word, Kind),
    !,
    \+ ( Kind == thing, empty_subject(Word) ).
anaphor(Word, Kind) :-
    tag(Word, 'NN'),
    \+ is_name(Word),                   % a name ends every chain of links, so that none is a circle
    dep(Word, det, Article),
    lemma(Article, Determiner), memberchk(Determiner, [the, this]),
    \+ time_at(Word, _),
    phrase_parts(Word, Parts),
    \+ copular_head(Word, _),
    lemma(Word, Lemma),
    (   forall(member(Part, Parts), mere_comment(Part))
    ->  Kind = noun(Lemma)
    ;   firm_noun(Lemma), is_subject(Word),
        forall(member(Part, Parts), ( mere_comment(Part) ; says_which_trade(Part) ))
    ->  Kind = noun(company)            % "the Leeds-based lens maker"
    ;   Parts = [before-all([Old])], lemma(Old, old), dep(Old, _, Years), lemma(Years, year),
        personal(Word), \+ gender_of(Lemma, _)
    ->  Kind = noun(person)             % "the 50-year-old designer"
    ).

says_which_trade(before-all([Word])) :-
    (   lemma(Word, base)
    ;   pos(Word, noun), \+ lemma(Word, rival), \+ lemma(Word, parent)
    ;   demonym_of(Word, _)
    ),
    !.

mere_comment(Label-all([Word])) :-
    memberchk(Label, [apposition, clause]),
    \+ is_name(Word),
    set_off(Word).

% "Helix inspected the dam. Helix said it had collapsed": what does nothing need not be the speaker.
reports_on_a_thing(Word) :-
    is_subject(Word), dep(Verb, _, Word), dep(Saying, ccomp, Verb), speech_verb(Saying),
    \+ ( dep(Verb, Relation, _), memberchk(Relation, [obj, xcomp, ccomp]) ),
    sentence_of(Word, Sentence), Before is Sentence-1,
    ( sentence_of(Before, First) -> true ; First = Sentence ),
    between(First, Word, Thing), dep(_, obj, Thing), fits_kind(thing, Thing),
    !.

% "Ada lost her seat": the clause's own subject, with no rival between.
bound_in_clause(Word, Kind, Subject) :-
    Kind \= noun(_),
    ( tag(Word, 'PRP$') ; lower(Word, Form), sub_atom(Form, _, _, _, sel) ),
    clause_subject(Word, Subject),
    Subject < Word,
    fits_kind(Kind, Subject),
    \+ ( Kind \== thing, between(Subject, Word, Rival), Rival \== Subject, Rival \== Word,
         mention(Rival), fits_kind(Kind, Rival), \+ pronoun_kind(Rival, _) ).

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
    Found \== [],
    (   include(argument, Found, Arguments), member(Subject, Arguments), is_subject(Subject)
    ->  Candidates = Arguments
    ;   Candidates = Found
    ).

gather(Sentences, Sentence, Last, Word, Kind, Found) :-
    First is max(Sentence, Last-120),
    findall(Mention,
            ( between(First, Last, Mention), mention(Mention), fits_kind(Kind, Mention),
              \+ barred(Word, Mention) ),
            Here),
    Before is Sentence-1,
    (   Sentences > 0,
        \+ ( member(Subject, Here), is_subject(Subject) ),
        sentence_of(Before, Previous)
    ->  Fewer is Sentences-1,
        gather(Fewer, Previous, Before, Word, Kind, Earlier),
        append(Earlier, Here, Found)
    ;   Found = Here
    ).

mention(Word) :-
    pos(Word, Pos),
    memberchk(Pos, [noun, propn, pron]),
    \+ ( dep(_, Relation, Word),
         memberchk(Relation, [compound, flat, appos, expl, nmod_desc, xcomp]) ),
    \+ copular_head(Word, _),
    \+ time_at(Word, _),
    ( Pos \== pron ; pronoun_kind(Word, _) ),
    !.

% "Tom hit him" is not about Tom twice.
barred(Word, Mention) :-
    \+ tag(Word, 'PRP$'),
    dep(Head, _, Word),
    edge(Head, _, Mention),
    !.

sole_referent(Candidates, Mention) :-
    last(Candidates, Mention),
    referent(Mention, Referent),
    forall(member(Other, Candidates), same_referent(Other, Referent)).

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

% Rivals that a reader passes over: the source in "..., her agent said", whoever is only in a
% phrase after a named subject, and things that cannot speak or plan.
likeliest(Word, Kind, Candidates, Mention) :-
    exclude(passed_over(Word, Kind, Candidates), Candidates, Left),
    Left \== [],
    sole_referent(Left, Mention).

passed_over(Word, Kind, Candidates, Rival) :-
    memberchk(Kind, [male, female]),
    \+ is_name(Rival), \+ pos(Rival, pron), \+ apposed_name(Rival, _),
    dep(Verb, Relation, Rival),
    (   Relation == nsubj
    ->  speech_verb(Verb), dep(Verb, ccomp, Report), Report < Rival, \+ speaks(Word)
    ;   member(Subject, Candidates), is_subject(Subject),
        ( is_name(Subject) ; apposed_name(Subject, _) ; pos(Subject, pron) ),
        (   Relation == obl,            % but "wrote about her mother" brings in someone known
            \+ dep(Rival, nmod_poss, _), \+ preposition(Rival, about)
        ;   Relation == obl_agent, tag(Word, 'PRP$')
        ;   speaks(Word), dep(Earlier, nsubj, Subject), speech_verb(Earlier)
        )
    ),
    !.
passed_over(Word, thing, _, Rival) :-
    ( speaks(Word) ; dep(Verb, nsubj, Word), lemma(Verb, Lemma), memberchk(Lemma, [plan, expect]) ),
    \+ is_subject(Rival),
    !.

speaks(Word) :-
    dep(Verb, nsubj, Word),
    speech_verb(Verb),
    !.

% In a text about a given topic, a subject pronoun goes on from a subject that is the topic.
given_topic(Word, Candidates, Subject) :-
    document_of(Word, Doc), document_option(Doc, topic, Topic),
    is_subject(Word),
    include(is_subject, Candidates, [Subject]),
    referent(Subject, Known),
    (   is_name(Known) -> names_topic(Known, Topic) ; dangling(Known) ).

same_referent(Mention, Referent) :-
    referent(Mention, Own),
    (   Own == Referent
    ->  true
    ;   \+ is_name(Own), lemma(Own, Lemma), lemma(Referent, Lemma), phrase_parts(Own, []),
        dep(Own, det, Article), lemma(Article, the)
    ).

% "For their discovery, Warren and Marshall won"
introduced_later(Word, Kind, Subject) :-
    Kind \= noun(_),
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
    dep(Root, _, Name), is_subject(Name),
    name_words(Name, [_, Surname]),
    \+ dep(Name, det, _), \+ dep(Name, conj, _), \+ tag(Name, 'NNPS'),
    \+ place_of(Name, _), \+ body_noun(Surname), \+ legal_suffix(Surname),
    \+ ( name_gender(Name, Own), Own \== Gender ),
    !.

:- module(tacte_elsewhere, [found_elsewhere/4]).

/** <module> A part of the hypothesis that the text gives in another position */

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/verb_groups').
:- use_module('../reader/ties/ties').
:- use_module(dropping).
:- use_module(event_nouns).
:- use_module(fillers).
:- use_module('../../../ontology/function_words').
:- use_module(harms).
:- use_module(implications).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module(noun_phrases).
:- use_module('../../../ontology/occasions').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/mentions/pronouns').
:- use_module(scenes).
:- use_module(statements).
:- use_module(support).

:- inlined found_elsewhere/4, of_verb/5, said_elsewhere/4.

tacte_proof:phrasing(part_of_topic(Noun, Name),
                     [own(Noun), " is that of ", own(Name), ", which the text never names"]).

%!  found_elsewhere(+TextHead, +Word, +Part, +View) is nondet.
%   The text gives Part of the hypothesis's Word, though not on TextHead, which matched that word.
found_elsewhere(TextHead, Word, Part, View) :-
    View = view(Direction, _, _),
    direction_for(Direction, word, up),
    (   TextHead = verb(Verb, Predicate)
    ->  of_verb(Verb, Predicate, Word, Part, View)
    ;   TextHead = noun(Noun),
        said_elsewhere(Noun, Word, Part, View)
    ).

% After an object, a phrase may belong to the verb or the noun, and does so alike on both sides.
of_verb(Verb, Predicate, Word, prep(Preposition)-Filler, View) :-
    Preposition \== of,
    once(filler_member(Filler, First)),
    (   dep(Word, Relation, Before), memberchk(Relation, [obj, obl]), Word < Before, Before < First
    ->  trailing(Verb, Noun)
    ;   dep(Verb, obl, Noun), preposition(Noun, as)
    ),
    phrase_parts(Noun, Parts),
    member(prep(Marker)-Offered, Parts),
    part_follows(verb(Verb, Predicate), prep(Marker)-Offered, prep(Preposition)-Filler, View).
of_verb(Verb, Predicate, _, prep(Preposition)-all([Word]), View) :-
    memberchk(Preposition, [in, at]),
    \+ stative(Predicate),
    referent(Word, Name), place_of(Name, _),
    scene(Verb, Place),
    member_follows(place, Place, Word, View),
    assume(takes_place_at(Verb, Place)).
% Whatever the text says of someone's death or birth is said of the same event.
of_verb(Verb, Predicate, Word, prep(Preposition)-Filler, view(up, _, Granted)) :-
    atom(Predicate),
    once(happens_once(Predicate, Role)),
    once(( frame(Word, frame(_, _, Predicate, Roles)), memberchk(Role-all([One]), Roles) )),
    is_name(One),
    \+ memberchk(told_twice, Granted),
    Frame = frame(Word, given, Predicate, [Role-all([One]), prep(Preposition)-Filler]),
    document_of(Verb, Text),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, Other), Other \== Verb,
    gives(TextFrame, Frame, [told_twice, untimed(Word)]).
of_verb(Verb, _, Word, adverb-all([Adverb]), _) :-
    lemma(Adverb, Lemma), \+ dep(Adverb, _, _),
    root(Sentence, Word), document_of(Word, Doc), Sentence =:= Doc+1,
    (   memberchk(Lemma, [currently, presently, now])
    ->  tense_of(Verb, present), \+ time_tie(Verb, _)
    ;   memberchk(Lemma, [then, later, subsequently, eventually]),
        \+ dep(Word, advcl, _)
    ),
    assume(only_links(Adverb)).

tacte_proof:phrasing(only_links(Adverb), [word(Adverb), " only links the claim to its context"]).

trailing(Head, Noun) :-
    dep(Head, Relation, Child), Child > Head,
    memberchk(Relation, [obj, obl, nmod, obl_agent]),
    (   Noun = Child ; trailing(Child, Noun) ).

said_elsewhere(_, Noun, clause-Filler, view(_, _, Granted)) :-
    Filler = all(Clauses),
    memberchk(same(Noun, TextNoun), Granted),
    document_of(TextNoun, Text),
    for_each(member(Clause, Clauses),
             ( edge(Clause, _, Noun), supported(Text, Clause, Granted) )).
said_elsewhere(TextNoun, Noun, before-all([Participle]), view(_, _, Granted)) :-
    pos(Participle, verb),
    document_of(TextNoun, Text),
    supported(Text, Participle, [same(Noun, TextNoun)|Granted]).
said_elsewhere(TextNoun, _, prep(by)-Author, View) :-
    lemma(TextNoun, Work),
    authored(Work, Made),
    edge(Verb, nsubj_pass, TextNoun), lemma(Verb, Made),
    factuality(Verb, pos, fact),
    dep(Verb, obl_agent, Agent),
    filler(Agent, Agents),
    part_follows(noun(TextNoun), prep(by)-Agents, prep(by)-Author, View).
said_elsewhere(TextNoun, _, apposition-all([Word]), View) :-
    phrase_follows(TextNoun, Word, View).
said_elsewhere(TextNoun, _, before-all([Word]), View) :-
    demonym_of(Word, _),
    (   stands_for(TextNoun, Mention)
    ;   dep(Mention, conj, TextNoun), copular(Mention)
    ;   described_as(TextNoun, Name), elsewhere_described(Name, Mention)
    ),
    (   premodifier(Mention, TextWord) ; TextWord = Mention, pos(Mention, adj) ),
    demonym_of(TextWord, _),
    modifier_follows(TextWord, Word, View).
said_elsewhere(TextNoun, _, before-all([Word]), _) :-
    name_span(TextNoun, First, _),
    phrase_parts(Word, []),
    between(First, TextNoun, TextWord),
    lower_alike(TextWord, Word).
% "Okafor is a British writer. Okafor, a teacher, ...", "a spelling reform ... the reform"
said_elsewhere(TextNoun, Noun, Part, View) :-
    \+ is_name(Noun), \+ restricted(Noun),
    stands_for(TextNoun, Mention), Mention \== TextNoun,
    lemma(Mention, Lemma), lemma(TextNoun, Lemma),
    phrase_parts(Mention, TextParts), \+ privatively_modified(TextParts),
    member(TextPart, TextParts),
    part_follows(noun(Mention), TextPart, Part, View).
% "The finale aired in May" is about the series that the text never names.
said_elsewhere(TextNoun, _, Label-all([Name]), _) :-
    memberchk(Label, [owner, prep(of)]),
    lemma(TextNoun, Lemma),
    memberchk(Lemma, [finale, premiere, season, episode, soundtrack, filming, cast, screenplay]),
    is_name(Name), \+ person_name(Name),
    dep(TextNoun, det, Article), lemma(Article, the),
    phrase_parts(TextNoun, Parts),
    \+ ( member(Own-Filler, Parts), filler_member(Filler, Word),
         ( memberchk(Own, [owner, prep(of)]) ; is_name(Word) ) ),
    never_named(TextNoun, Name),
    assume(part_of_topic(TextNoun, Name)).
% "the Mir space station" is "the space station Mir"
said_elsewhere(TextNoun, Noun, before-all([Name]), _) :-
    is_name(Name), \+ personal(Noun),
    stands_for(TextNoun, Mention), is_name(Mention),
    name_variant(Mention, Name, same).
% The modifiers of "police" in "the Belden police captain" were counted with those of "captain".
said_elsewhere(TextNoun, _, before-all([Word]), View) :-
    dep(Head, compound, TextNoun), \+ is_name(TextNoun),
    premodifier(Head, TextWord), TextWord < TextNoun,
    ( dep(TextNoun, _, TextWord) -> true ; is_name(TextWord), TextWord =:= TextNoun-1 ),
    phrase_follows(TextWord, Word, View).
% "a deep-sea coral species" is "a species of deep-sea coral"
said_elsewhere(TextNoun, Noun, before-all([Word]), View) :-
    dep(TextNoun, nmod, Inner), preposition(Inner, of),
    dep(Noun, compound, Middle), Middle > Word, lemma(Middle, Lemma), lemma(Inner, Lemma),
    premodifier(Inner, TextWord),
    phrase_follows(TextWord, Word, View).
% "destroyed a bakery on Oak Avenue" gives "a bakery on Oak Avenue was destroyed"
said_elsewhere(TextNoun, Noun, prep(Preposition)-Filler, View) :-
    memberchk(Preposition, [in, at, on, near]),
    dep(_, nsubj_pass, Noun), \+ personal(Noun),
    dep(Verb, obj, TextNoun),
    Case is TextNoun+1, dep(Later, case, Case), dep(Verb, obl, Later),
    preposition(Later, Marker), filler(Later, Places),
    part_follows(noun(TextNoun), prep(Marker)-Places, prep(Preposition)-Filler, View),
    once(filler_member(Filler, Word)),
    assume(same_relation(Later, Word)).
% "banned the trade in ivory", with "in ivory" hung from the verb
said_elsewhere(TextNoun, _, before-all([Word]), View) :-
    pos(Word, noun),
    dep(Verb, obj, TextNoun),
    Case is TextNoun+1, dep(Later, case, Case), dep(Verb, obl, Later),
    preposition(Later, Marker), memberchk(Marker, [in, for]),
    \+ dep(Later, det, _),
    modifier_follows(Later, Word, View),
    assume(same_relation(Later, Word)).
% "A bomb exploded at the mosque" tells of a bomb at the mosque.
said_elsewhere(TextNoun, Noun, prep(Preposition)-Filler, View) :-
    memberchk(Preposition, [in, at, on, near, outside]),
    dep(Verb, Relation, TextNoun), memberchk(Relation, [nsubj, nsubj_pass]),
    lemma(Verb, Lemma), \+ stative(Lemma), \+ personal(TextNoun),
    (   eventive(TextNoun), ( mishap_verb(Lemma) ; harm_verb(Lemma, _) ; Lemma == occur )
    ->  true
    ;   dep(Claimed, _, Noun), Noun < Claimed, lemma(Claimed, Lemma), \+ dep(Verb, obj, _)
    ),
    (   dep(Verb, obl, Place), preposition(Place, Marker)
    ;   place_object_verb(Lemma), dep(Verb, obj, Place), Marker = in
    ),
    filler(Place, Places),
    part_follows(noun(TextNoun), prep(Marker)-Places, prep(Preposition)-Filler, View),
    once(filler_member(Filler, Word)),
    assume(same_relation(Place, Word)).
% "Salt Roads (2005 film)" only tells it from its namesakes.
said_elsewhere(_, Name, other(parataxis)-all([Label]), _) :-
    labels_namesake(Name, Label),
    assume(bears_title(Name, Label)).
said_elsewhere(TextNoun, Noun, Part, View) :-
    Part = prep(Preposition)-_,
    (   is_name(Noun), stands_for(TextNoun, Mention), Mention \== TextNoun,
        phrase_parts(Mention, TextParts)
    ;   Preposition \== of,
        dep(Head, Relation, TextNoun), memberchk(Relation, [obj, obl, nmod]),
        dep(Governor, _, Noun), Governor < Noun,
        findall(prep(Marker)-Filler,
                ( dep(Head, Attachment, Later), memberchk(Attachment, [obl, nmod]),
                  Later > TextNoun, preposition(Later, Marker), filler(Later, Filler) ),
                TextParts)
    ;   Preposition \== of,
        dep(TextNoun, nmod, Inner), Inner > TextNoun, preposition(Inner, of),
        phrase_parts(Inner, TextParts)
    ),
    member(TextPart, TextParts), TextPart = prep(_)-_,
    part_follows(noun(TextNoun), TextPart, Part, View).

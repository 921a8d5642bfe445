:- module(tacte_exclusions, [excluded_by/2]).

/** <module> Hypotheses that shut something out: "only", "zero", "has yet to", "is alive"

Each says that something is not so, without a word of negation. The text refutes it by saying that
it is.
*/

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/ties/ties').
:- use_module(determiners).
:- use_module(figures).
:- use_module(fillers).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module(same_event).
:- use_module(statements).
:- use_module(support).
:- use_module(tenses).

:- inlined excluded_by/2, another/3.

%!  excluded_by(+Text, +Statement) is nondet.
%   Text asserts what Statement shuts out.
excluded_by(Text, Statement) :-
    frame(Statement, Frame),
    shut_out(Frame, Denied),
    frame_status(Frame, pos, fact),
    candidate(Text, Denied, up, TextFrame),
    asserted_instead(TextFrame, Denied, []).
excluded_by(Text, Statement) :-
    root(_, Statement), \+ dep(Statement, aux, _), \+ negator(Statement, _),
    frame(Statement, frame(_, _, Predicate, Roles)),
    memberchk(object-all([Noun]), Roles), zero_of(Noun),
    Denied = frame(Statement, given, Predicate, Roles),
    candidate(Text, Denied, up, TextFrame),
    same_time_of_state(TextFrame, frame(Statement, clause(Statement), Predicate, Roles)),
    \+ ( arg(4, TextFrame, TextRoles), memberchk(object-all([Own]), TextRoles),
         \+ quantities_agree(Own, Statement, view(up, up, [])) ),
    asserted_instead(TextFrame, Denied, [counts(Noun)]).
excluded_by(Text, Statement) :-
    frame(Statement, Frame),
    exclusive(Frame, Only, Plain, Focus),
    frame_status(Frame, pos, fact),
    candidate(Text, Plain, up, TextFrame),
    another(TextFrame, Focus, Granted),
    asserted_instead(TextFrame, Plain, Granted),
    assume(limits_to(Only, Focus)).
excluded_by(Text, Statement) :-
    frame(Statement, Frame),
    Frame = frame(_, _, be, [kind-all([Office]), subject-Subject]),
    lemma(Office, Noun), one_realm(Noun),
    phrase_parts(Office, [Label-all([Realm])]), memberchk(Label, [prep(of), owner]),
    place_of(Realm, _),
    frame_tense(Frame, present), frame_status(Frame, pos, fact),
    candidate(Text, Frame, up, TextFrame),
    arg(4, TextFrame, Roles), memberchk(kind-all([Held]), Roles),
    phrase_parts(Held, Parts), member(_-all([Other]), Parts),
    places_disjoint(Other, Realm),
    asserted_instead(TextFrame, Frame, [same(Realm, Other)]),
    Subject = all([Holder]),
    assume(one_post(Holder, Office)).
excluded_by(Text, Statement) :-
    frame(Statement, Frame),
    Frame = frame(_, _, die, Roles),
    memberchk(subject-all([Person]), Roles), person_name(Person),
    member(prep(Marker)-all([Cause]), Roles), memberchk(Marker, [of, from]),
    names_a_cause(Cause),
    frame_status(Frame, pos, fact),
    candidate(Text, Frame, up, TextFrame),
    arg(4, TextFrame, TextRoles),
    member(prep(Own)-all([Other]), TextRoles), memberchk(Own, [of, from]),
    names_a_cause(Other),
    lemma(Cause, Noun), lemma(Other, OtherNoun), Noun \== OtherNoun,
    \+ word_entails(noun, Noun, OtherNoun), \+ word_entails(noun, OtherNoun, Noun),
    document_of(Other, Doc), \+ lemma_in(Doc, Noun, _),
    asserted_instead(TextFrame, Frame, [same(Cause, Other)]),
    assume(one_cause(Person)).

tacte_proof:phrasing(one_cause(Person), ["the death of ", own(Person), " had one cause"]).

names_a_cause(Word) :-
    lemma(Word, Noun),
    \+ memberchk(Noun, [disease, illness, complication, infection]),
    fills_as(Noun, disease).

tacte_proof:phrasing(one_post(Holder, Office),
                     [own(Holder), " is the ", word(Office), " of one place only"]).

one_realm(Noun) :- memberchk(Noun, [capital, president, mayor, governor, premier]).

tacte_proof:phrasing(asserted_instead(frame(TextWord, _, _, _), _, _),
                     ["the hypothesis shuts out that ", statement(TextWord)]).
asserted_instead(TextFrame, Frame, Granted) :-
    gives(TextFrame, Frame, Granted).

tacte_proof:phrasing(limits_to(Only, focus(_, Word)), [word(Only), " goes with ", own(Word)]).

% shut_out(+Frame, -Denied)
shut_out(frame(Word, _, have, Roles), frame(Verb, given, Predicate, Inner)) :-
    msort(Roles, [adverb-all([Yet]), complement-all([Verb]), subject-_]),
    lemma(Yet, yet),
    tag(Word, Tag), Tag \== 'VBD',
    frame(Verb, frame(_, _, Predicate, Inner)).
shut_out(frame(Word, _, be, _), frame(Verb, given, Predicate, Inner)) :-
    lemma(Word, incapable),
    dep(Word, advcl, Verb), \+ negator(Verb, _),
    frame(Verb, frame(_, _, Predicate, Inner)),
    memberchk(subject-_, Inner).
shut_out(Frame, frame(Word, given, die, [subject-Subject])) :-
    Frame = frame(Word, _, be, [kind-all([Word]), subject-Subject]),
    lemma(Word, alive),
    phrase_parts(Word, []),
    frame_tense(Frame, present),
    Subject = all([Name]), person_name(Name).
shut_out(frame(Word, Source, be, Roles), frame(Word, Source, be, [kind-all([Noun]), Subject])) :-
    (   lemma(Word, anything), But is Word+1, lemma(But, but),
        dep(Word, _, Noun), Noun > But, nominal(Noun)
    ;   lemma(Word, something), dep(Word, amod, Other), lemma(Other, other), dep(Other, obl, Noun)
    ),
    Subject = subject-_, memberchk(Subject, Roles).
shut_out(frame(Word, _, relation(Noun), Roles),
         frame(Word, assumed(one_kinship(One, Another)), relation(Other), Roles)) :-
    Roles = [subject-all([One]), object-all([Another])],
    is_name(One), is_name(Another),
    once(( kinship(Own), ( Noun == Own ; noun_entails(Noun, Own) ) )),
    kinship(Other), Other \== Own.
shut_out(frame(Word, _, Verb, Roles), frame(Word, given, survive, [subject-Name, object-Event])) :-
    memberchk(Verb-Label, [die-subject, kill-object]),
    selectchk(Label-Name, Roles, [prep(in)-Event]),
    Name = all([Person]), person_name(Person),
    Event = all([Noun]), referential(Noun), \+ is_name(Noun).
shut_out(frame(Word, Source, bear, Roles), frame(Word, Source, bear, [Child, prep(in)-Place])) :-
    selectchk(adverb-all([Outside]), Roles, [Child]), lemma(Outside, outside),
    phrase_parts(Outside, [prep(of)-Place]).
shut_out(Frame, Other) :-
    reversed_figure(Frame, Other).
shut_out(frame(Word, _, locate, Roles),
         frame(Word, given, locate, [object-all([Whole]), prep(in)-all([Part])])) :-
    msort(Roles, [object-all([Part]), prep(in)-all([Whole])]),
    place_of(Part, One), place_of(Whole, Other), One \== Other,
    \+ \+ place_within(Whole, Part).

tacte_proof:phrasing(one_kinship(One, Other), [own(One), " and ", own(Other),
                                               " are related in one way only"]).

kinship(Noun) :- member(Noun, [parent, child, spouse, sibling, grandparent, grandchild]).

zero_of(Noun) :-
    dep(Noun, nummod, Zero), lower(Zero, zero).

% exclusive(+Frame, -Only, -Plain, -Focus): Only can go with nothing but the word in Focus.
exclusive(frame(Word, Source, Predicate, Roles), Only, frame(Word, Source, Predicate, Plain),
          focus(Label, Focus)) :-
    (   select(adverb-all([Only]), Roles, Others)
    ;   Others = Roles, member(_-all([Head]), Roles), \+ dep(_, nsubj, Head),
        \+ dep(_, nsubj_pass, Head),
        (   dep(Head, advmod, Only)
        ;   dep(Head, amod, Only), \+ dep(Head, det, _), \+ dep(Head, nmod_poss, _)
        )
    ),
    lemma(Only, Lemma), memberchk(Lemma, [only, solely, exclusively]),
    !,
    (   selectchk(subject-all([Topic]), Others, [Label-all([Noun])])
    ;   selectchk(object-all([Topic]), Others, [Label-all([Noun])])
    ),
    Topic < Noun,
    referential(Topic),
    (   Label == kind, premodifier(Noun, Demonym), demonym_of(Demonym, _)
    ->  Focus = Demonym, Plain = [kind-all([Demonym]), subject-all([Topic])]
    ;   Focus = Noun, Plain = Others
    ).

% another(+TextFrame, +Focus, -Granted): the text has something else in the place of the focus.
another(frame(_, _, _, Roles), focus(Label, Word), [same(Word, Other), untimed(Word)]) :-
    member(TextLabel-Filler, Roles), label_follows(TextLabel, Label),
    Filler = all(Members),
    member(Other, Members),
    (   ( demonym_of(Word, _) ; place_of(Word, _) )
    ->  places_disjoint(Other, Word)
    ;   is_name(Word)
    ->  is_name(Other), names_differ(Other, Word), \+ bears_name(Other, Word),
        name_kind(Word, Kind), name_kind(Other, Kind)
    ;   Label == kind, word_key(Word, Key), word_key(Other, OtherKey), disjoint_kinds(OtherKey, Key)
    ->  true
    ;   beside_it(Other, Members, Word)
    ).

% "a singer and an actress" against "only a singer"
beside_it(Other, Members, Word) :-
    word_key(Word, Key), word_key(Other, OtherKey), OtherKey \== Key,
    (   member(Fellow, Members)
    ;   copular_head(Other, Head), ( Fellow = Head ; dep(Head, conj, Fellow) )
    ),
    word_key(Fellow, Key),
    pos(Other, noun),
    \+ word_entails(noun, OtherKey, Key), \+ word_entails(noun, Key, OtherKey),
    !.

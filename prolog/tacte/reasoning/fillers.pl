:- module(tacte_fillers,
          [ part_follows/4,
            label_follows/2,
            member_follows/4
          ]).

/** <module> One part follows from another: its role, and each member of a coordination

The views are those of matching.pl.
*/

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/time/mentions').
:- use_module('../quantities').
:- use_module('../theories/words/lexicon').
:- use_module(event_nouns).
:- use_module('../../../ontology/function_words').
:- use_module(groups).
:- use_module(harms).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module(noun_phrases).
:- use_module('../../../ontology/occasions').
:- use_module(offices).
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module(whereabouts).

:- inlined part_follows/4, members_follow/4, some_follows/4, some_gives/4,
           member_follows/4.

%!  part_follows(+TextHead, +TextPart, +Part, +View) is semidet.
%   The text's part has the role of the hypothesis's, and its filler gives the other's.
part_follows(TextHead, TextLabel-TextFiller, Label-Filler, view(Outer, Base, Given)) :-
    labels_agree(TextHead, Outer, TextLabel-TextFiller, Label-Filler, Loosely),
    role_direction(TextHead, Label, Outer, Direction),
    role_setting(TextHead, Label, Setting),
    details_within(Label, Filler, Given, Granted),
    members_follow(TextFiller, Filler, Setting, view(Direction, Base, Granted)),
    (   Loosely = loosely(TextWord, Word) -> assume(same_relation(TextWord, Word)) ; true ),
    !.

labels_agree(_, _, Label-_, Label-_, exactly) :- !.
labels_agree(_, Direction, TextLabel-_, Label-_, exactly) :-
    (   Direction == down -> label_follows(Label, TextLabel) ; label_follows(TextLabel, Label) ),
    !.
labels_agree(verb(Verb, Predicate), _, TextLabel-all([TextWord]), Label-all([Word]), exactly) :-
    subset([TextLabel, Label], [prep(by), other(obl_npmod), object]),      % "rose (by) 3%"
    quantity_of(TextWord, _), quantity_of(Word, _),
    \+ ( dep(Verb, obj, Object), Object \== TextWord ),
    scalar_verb(Predicate),
    !.
labels_agree(verb(_, _), _, TextLabel-all([TextWord]), Label-all([Word]), exactly) :-
    msort([TextLabel, Label], [adverb, prep(as)]),              % "fell asleep"
    lower_alike(TextWord, Word), \+ dep(TextWord, case, _), \+ dep(Word, case, _),
    !.
labels_agree(verb(_, _), _, adverb-all([There]), prep(Preposition)-_, exactly) :-
    memberchk(Preposition, [in, at]),
    lower(There, there),
    !.
labels_agree(noun(Noun), _, prep(Own)-all([Body]), prep(Other)-_, exactly) :-
    subset([Own, Other], [at, from, with, of]),                 % "researchers at the university"
    is_name(Body), name_kind(Body, organization),
    lemma(Noun, Post), post_noun(Post),
    !.
labels_agree(noun(Noun), _, prep(by)-_, Label-_, exactly) :-
    memberchk(Label, [owner, before]),
    lemma(Noun, Work), noun_class(Work, work),
    !.
labels_agree(noun(_), _, TextLabel-_, before-_, exactly) :-
    ( vague_relation(TextLabel) ; TextLabel == prep(from) ),
    !.
labels_agree(noun(Noun), _, before-all([TextWord]), Label-Filler, exactly) :-
    (   memberchk(Label, [owner, prep(of)])
    ;   memberchk(Label, [prep(from), prep(in)]), place_of(TextWord, _)
    ;   Label == prep(from), demonym_of(TextWord, _)
    ),
    once(filler_member(Filler, Word)),
    % A "Bosnian Serb leader" does not lead Bosnia.
    document_of(Word, Hypothesis),
    \+ ( premodifier(Noun, Between), Between > TextWord,
         \+ ( Between =:= Noun-1, compound_key(Noun, _),
              ( pos(Between, adj) ; lemma(Between, Office), title_noun(Office) ) ),
         lemma(Between, Lemma), \+ lemma_in(Hypothesis, Lemma, _) ),
    !.
labels_agree(noun(Noun), _, TextLabel-TextFiller, Label-Filler, loosely(TextWord, Word)) :-
    ( vague_relation(TextLabel) ; TextLabel == before ),
    vague_relation(Label),
    \+ eventive(Noun), \+ personal(Noun),
    once(filler_member(TextFiller, TextWord)),
    once(filler_member(Filler, Word)).

tacte_proof:phrasing(same_relation(TextWord, Word),
                     [phrase(Word), " means the same as ", phrase(TextWord)]).

vague_relation(Label) :-
    memberchk(Label, [owner, prep(of), prep(in), prep(at), prep(for)]).

%!  label_follows(+Narrow, +Wide) is semidet.
label_follows(Label, Label) :- !.
label_follows(prep(Narrow), prep(Wide)) :- preposition_entails(Narrow, Wide), !.
label_follows(clause(Marker), prep(Marker)) :- memberchk(Marker, [of, for, with]).
label_follows(prep(Marker), clause(Marker)) :- memberchk(Marker, [of, for, with]).
label_follows(recipient, prep(to)).
label_follows(prep(to), recipient).
label_follows(owner, prep(of)).
label_follows(prep(of), owner).

% Without its modifiers, a subject or a definite phrase may be about something else.
details_within(Label, Filler, Given, Granted) :-
    (   selectchk(core, Given, Whole),
        \+ ( memberchk(Label, [kind, object]), once(filler_member(Filler, Word)),
             \+ dep(_, nsubj_pass, Word), ( Label == kind ; \+ referential(Word) ) )
    ->  Granted = Whole
    ;   Granted = Given
    ).

role_direction(TextHead, Label, Outer, Direction) :-
    head_key(TextHead, Key),
    (   (   Label = prep(Marker), downward_word(Marker)
        ;   Label \== subject, downward_word(Key)
        ;   Label == complement, \+ upward_verb(Key)
        ;   Label = clause(_), Outer == down
        ;   Label = clause(Marker), ( essential_marker(Marker) ; downward_word(Marker) )
        )
    ->  Direction = neither
    ;   Direction = Outer
    ).

head_key(verb(_, Predicate), Predicate).
head_key(noun(Noun), Lemma) :- lemma(Noun, Lemma).

role_setting(_, kind, kind) :- !.
role_setting(_, prep(between), together) :- !.
role_setting(_, prep(Preposition), place) :- locative(Preposition), !.
role_setting(verb(_, Predicate), object, place) :- place_object_verb(Predicate), !.
role_setting(_, Label, clause) :-
    ( Label = clause(_) ; memberchk(Label, [clause, complement]) ),
    !.
role_setting(verb(Verb, Predicate), subject, agent) :-
    atom(Predicate), \+ stative(Predicate),
    once(( dep(Verb, Relation, _), memberchk(Relation, [obj, ccomp, xcomp, obl_agent]) )),
    !.
role_setting(_, _, plain).

% "And" hands a statement to each member, and so does "or" under negation.
members_follow(TextFiller, Filler, Setting, View) :-
    View = view(Direction, _, _),
    arg(1, Filler, Words),
    (   Setting \== together, offered(Direction, TextFiller, Words, TextWords)
    ->  (   Filler = any(_), Direction == up
        ->  \+ ( member(Denied, Words), dep(Denied, cc, Link), lemma(Link, nor) ),
            member(Word, Words),
            some_gives(TextWords, Word, Setting, View)
        ;   ( Filler = any(_) -> Direction == down ; true ),
            for_each(member(Word, Words), some_gives(TextWords, Word, Setting, View))
        )
    ;   TextFiller =.. [Kind, TextWords],
        functor(Filler, Kind, _),
        for_each(member(Word, Words), some_gives(TextWords, Word, Setting, View)),
        for_each(member(TextWord, TextWords), some_follows(TextWord, Words, Setting, View))
    ).

offered(_, all([Word]), _, [Word]) :- !.
offered(up, all(Words), _, Words).
offered(down, any(Words), _, Words).
offered(down, listed([First, Other]), _, [First]) :- contrasted(Other).
offered(up, listed([First|Others]), [Word|_], Words) :-
    document_of(Word, Doc),
    (   \+ time_in(Doc, _), \+ ( member(Other, Others), denied_or_set_apart(Other) )
    ->  Words = [First|Others]
    ;   Words = [First]
    ).

denied_or_set_apart(Word) :-
    (   dep(Word, case, _), dep(Word, nmod, Inner), \+ time_at(Inner, _)
    ;   contrasted(Word)
    ),
    !.

some_gives(TextWords, Word, Setting, View) :-
    once(( member(TextWord, TextWords), member_follows(Setting, TextWord, Word, View) )).

some_follows(TextWord, Words, Setting, View) :-
    once(( member(Word, Words), member_follows(Setting, TextWord, Word, View) )).

%!  member_follows(+Setting, +TextWord, +Word, +View) is semidet.
%   One word of a filler gives another, as a `clause`, `kind`, `place`, `agent` or `plain` phrase.
member_follows(Setting, TextWord, Word, View) :-
    View = view(_, _, Granted),
    (   memberchk(same(Word, Settled), Granted)
    ->  ( TextWord == Settled -> true ; same_participant(TextWord, Settled) )
    ;   Setting == clause
    ->  clause_follows(TextWord, Word, View)
    ;   Setting == kind
    ->  kind_follows(TextWord, Word, View)
    ;   pos(Word, verb), \+ dep(_, amod, Word), \+ is_name(Word), \+ dep(_, compound, Word)
    ->  clause_follows(TextWord, Word, View)
    ;   phrase_follows(TextWord, Word, View)
    ->  true
    ;   Setting == place, place_follows(TextWord, Word, View)
    ->  true
    ;   View = view(counted, _, _), lemma(TextWord, crowd)
    ->  measured_stuff(TextWord, People), phrase_follows(People, Word, View)
    ;   preposition(TextWord, off), lemma(TextWord, Edge), memberchk(Edge, [coast, shore])
    ->  dep(TextWord, nmod, Land), preposition(Land, of), phrase_follows(Land, Word, View)
    ;   View = view(Direction, up, _),
        ( Direction == up ; Direction == counted, ( pos(TextWord, verb) ; Setting == agent ) )
    ->  (   pos(TextWord, verb)
        ->  clause_follows(TextWord, Word, View)
        ;   Setting == agent, acts_for(TextWord, Word, Body), phrase_follows(Body, Word, View)
        ->  assume(in_the_name_of(TextWord, Body))
        ;   part_of_group(TextWord, Word, Member), phrase_follows(Member, Word, View)
        ->  true
        ;   use_of_weapon(Word, Weapon), lemma(Weapon, Arm), lemma(TextWord, Arm)
        ->  phrase_parts(Word, Parts), forall(member(Label-_, Parts), Label == before),
            for_each(( member(_-all([Modifier]), Parts), Modifier \== Weapon ),
                     ( premodifier(TextWord, Own), modifier_follows(Own, Modifier, View) ))
        ;   measured_stuff(TextWord, Stuff), phrase_follows(Stuff, Word, View)
        )
    ).

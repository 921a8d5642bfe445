:- module(tacte_matching,
          [ frame_follows/3,
            clause_follows/3,
            parts_follow/5,
            predicate_follows/4,
            recast/6,
            stands_alone/1,
            left_out/1,
            times_agree/3,
            premodifying_time/1,
            dating/2,
            dating_verb/1
          ]).

/** <module> One statement follows from another

Every part of the hypothesis must find its part of the text, and what is left over on either side
must be safe to drop. The comparison is made under view(Direction, Outer, Granted): the direction
here, the direction outside the clause's own quantifiers, and what the caller has settled:

  - same(HypothesisWord, TextWord): the two are taken to match;
  - counts(HypothesisWord): its quantity is not compared;
  - spent(TextWord): it has a role of its own, and is no part of the phrase that it modifies;
  - toll: the statement tells of harm, whose count is taken to hold of a wider place too;
  - told_twice: a second report of the event is being compared, and no third is looked for;
  - untimed(HypothesisWord): its times are not compared;
  - core: a detail that the text does not give may be left out, where the rest then still follows
    from the hypothesis.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../theories/words/lexicon').
:- use_module('../temporal/entailment').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').
:- use_module(claims).
:- use_module(dropping).
:- use_module(elsewhere).
:- use_module(event_nouns).
:- use_module(fillers).
:- use_module('../../../ontology/function_words').
:- use_module(harms).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/mentions/pronouns').
:- use_module(statements).
:- use_module(tenses).

:- editable dating_verb/1.
:- inlined frame_follows/3, clause_follows/3, parts_follow/5, parts_found/6, part_found/5,
           predicate_follows/4, predicate_implies/3, times_agree/3,
           statement_times/3, leftover/3.

%!  frame_follows(+TextFrame, +HypothesisFrame, +View) is semidet.
%   The text's predicate, roles and times give the hypothesis's.
frame_follows(TextFrame, Frame, view(Outer, _, Given)) :-
    TextFrame = frame(TextWord, Source, TextPredicate, TextRoles),
    (   ( Source == given ; Source = earlier(given) ),
        member(_-all([Head]), TextRoles), member(_-all([Spent]), TextRoles),
        dep(Head, Relation, Spent), memberchk(Relation, [nmod_poss, nmod]), TextPredicate \== be
    ->  Granted = [spent(Spent)|Given]
    ;   does_harm(TextFrame)
    ->  Granted = [toll|Given]
    ;   Granted = Given
    ),
    Frame = frame(Word, _, Predicate, Roles),
    (   Outer == down
    ->  clause_direction(Outer, TextRoles, Direction)
    ;   clause_direction(Outer, Roles, Direction)
    ),
    direction_for(Direction, word, Plain),
    predicate_follows(Plain, TextPredicate, Predicate, Mapping),
    recast(Plain, Mapping, TextRoles, Roles, Offered, Wanted),
    View = view(Direction, Outer, Granted),
    parts_follow(verb(TextWord, Predicate), Word, Offered, Wanted, View),
    statement_times(TextFrame, Frame, View),
    !.

%!  predicate_follows(+Plain, +TextPredicate, +Predicate, -Mapping) is nondet.
%   Mapping is `same`, or the roles of the wider predicate in terms of the narrower's.
predicate_follows(_, Predicate, Predicate, same).
predicate_follows(up, TextPredicate, Predicate, Mapping) :-
    predicate_implies(TextPredicate, Predicate, Mapping).
predicate_follows(down, TextPredicate, Predicate, Mapping) :-
    predicate_implies(Predicate, TextPredicate, Mapping).
predicate_follows(neither, TextPredicate, Predicate, Mapping) :-
    predicate_implies(TextPredicate, Predicate, Mapping),
    \+ \+ predicate_implies(Predicate, TextPredicate, _).

predicate_implies(Narrow, Wide, Mapping) :-
    (   Narrow = relation(Noun)
    ->  Wide = relation(Broader), Mapping = same,
        word_entails(noun, Noun, Broader)
    ;   atom(Wide),
        event_entails(Narrow, Wide, Mapping)
    ).

%!  recast(+Plain, +Mapping, +TextRoles, +Roles, -Offered, -Wanted) is semidet.
%   The roles of both sides, those of the narrower predicate renamed to the wider's.
recast(_, same, TextRoles, Roles, TextRoles, Roles) :- !.
recast(down, Mapping, TextRoles, Roles, TextRoles, Wanted) :- !, renamed(Roles, Mapping, Wanted).
recast(_, Mapping, TextRoles, Roles, Offered, Roles) :- renamed(TextRoles, Mapping, Offered).

renamed(Roles, Mapping, Renamed) :-
    forall(member(Condition, Mapping), meets(Condition, Roles)),
    \+ ( member(needs(Label, _), Mapping), \+ memberchk(_=Label, Mapping),
         member(Label-Filler, Roles), qualified(Filler) ),
    findall(Role, ( member(Old, Roles), renamed_role(Old, Mapping, Role) ), Renamed).

% "found not guilty", "half dead"
qualified(Filler) :-
    filler_member(Filler, Word),
    ( negator(Word, _) ; dep(Word, advmod, _) ),
    !.

% The "dead" of "shot dead in Lagos" is spent in the new verb, and its phrases pass to that.
renamed_role(Old-Filler, Mapping, Role) :-
    (   memberchk(needs(Old, _), Mapping), \+ memberchk(_=Old, Mapping)
    ->  once(filler_member(Filler, Spent)),
        phrase_parts(Spent, Parts),
        Role = prep(_)-_,
        member(Role, Parts)
    ;   new_label(Old, Mapping, New),
        Role = New-Filler
    ).

% A core role that the mapping leaves out has no place with the other verb.
new_label(Old, Mapping, New) :-
    (   member(New=From, Mapping), label_follows(Old, From)
    *-> true
    ;   ( memberchk(Old, [subject, object, recipient]) ; memberchk(Old=_, Mapping) )
    ->  New = lost(Old)
    ;   New = Old
    ).

meets(_=_, _).
meets(needs(Role), Roles) :-
    member(Label-_, Roles), label_follows(Label, Role).
meets(lacks(Role), Roles) :-
    \+ memberchk(Role-_, Roles).
meets(needs(Role, Kind), Roles) :-
    member(Label-Filler, Roles), label_follows(Label, Role),
    once(filler_member(Filler, Word)),
    kind_noun(Word, Noun),
    fills_as(Noun, Kind).

kind_noun(Word, Noun) :-
    referent(Word, Known),
    nucleus(Known, Head),
    (   person_name(Head)
    ->  Noun = person
    ;   described_as(Head, Mention), word_key(Mention, Noun)
    ;   name_kind(Head, Noun)
    ;   pronoun_kind(Head, Kind), memberchk(Kind, [male, female]), Noun = person
    ).

%!  parts_follow(+TextHead, +Word, +TextParts, +Parts, +View) is semidet.
%   TextHead is verb(Word, Predicate) or noun(Word).
parts_follow(TextHead, Word, AllTextParts, AllParts, View) :-
    exclude(stands_alone, AllParts, Parts),
    parts_found(Parts, TextHead, Word, AllTextParts, View, Used),
    for_each(( member(Part, AllTextParts), \+ memberchk(Part, Used) ),
             leftover(TextHead, Part, View)).

%!  stands_alone(+Part) is semidet.
%   This part of the hypothesis is a claim of its own, and is proved apart.
stands_alone(Label-Filler) :-
    ( Label = clause(_) ; Label = other(_) ; memberchk(Label, [clause, apposition, prep(of)]) ),
    once(filler_member(Filler, Word)),
    side_claim(Word),
    !.

parts_found([], _, _, _, _, []).
parts_found([Part|Parts], TextHead, Word, TextParts, View, [TextPart|Used]) :-
    (   part_found(TextHead, TextParts, Part, View, TextPart)
    ->  true
    ;   View = view(down, _, _)
    ->  \+ aside(Part),                 % it narrows nothing, and says something of its own
        \+ ( Part = clause(_)-all([Clause]), set_off(Clause) ),
        counterpart(TextHead, Word, Head),
        droppable(Head, Part)
    ;   found_elsewhere(TextHead, Word, Part, View)
    ->  true
    ;   mere_detail(TextHead, Word, Part, View)
    ->  Part = _-Filler, arg(1, Filler, Words),
        left_out(Words)
    ),
    (   var(TextPart) -> TextPart = none ; true ),
    parts_found(Parts, TextHead, Word, TextParts, View, Used).

mere_detail(TextHead, Word, Part, view(up, _, Granted)) :-
    memberchk(core, Granted),
    Part = Label-_,
    \+ memberchk(Label, [subject, object, recipient]),
    counterpart(TextHead, Word, Head),
    droppable(Head, Part).

%!  left_out(+Words) is det.
%   A step that marks the phrases at Words as not proved.
tacte_proof:phrasing(left_out([Word|_]), ["this leaves aside ", phrase(Word)]).
left_out(_).

counterpart(verb(_, Predicate), Word, verb(Word, Predicate)).
counterpart(noun(_), Word, noun(Word)).

part_found(TextHead, TextParts, Part, View, TextPart) :-
    member(TextPart, TextParts),
    part_follows(TextHead, TextPart, Part, View).

leftover(TextHead, Part, view(Direction, _, Granted)) :-
    (   ( aside(Part) ; Part = _-all([Spent]), memberchk(spent(Spent), Granted) )
    ->  true
    ;   Direction == up
    ->  ( droppable(TextHead, Part) -> true ; in_the_past(Part, Granted) )
    ;   Direction == counted
    ->  droppable(TextHead, Part),
        Part = _-Filler, once(filler_member(Filler, Word)),
        (   TextHead = noun(_) -> true ; assume(whole_count(Word)) )
    ).

in_the_past(before-all([Word]), Granted) :-
    memberchk(past, Granted),
    lemma(Word, Lemma),
    past_marker(Lemma).

tacte_proof:phrasing(whole_count(Word), ["the number is the same without ", phrase(Word)]).

statement_times(frame(TextWord, Source, _, TextRoles), frame(Word, _, _, _), View) :-
    (   Source == earlier(clause(TextWord))     % the text dates only what came after
    ->  \+ time_tie(Word, _)
    ;   times_agree(TextWord, Word, View)
    ->  true
    ;   memberchk(kind-Kind, TextRoles),
        filler_member(Kind, Noun),
        premodifying_time(Word),
        dating(Noun, Verb),
        times_agree(Verb, Word, View)
    ->  true
    ;   View = view(up, _, Granted), memberchk(core, Granted),
        findall(Time, ( edge(Word, _, Time), time_adjunct(Time) ), [First|Others]),
        left_out([First|Others])
    ).

%!  premodifying_time(+Noun) is semidet.
%   A time stands before Noun, as in "a 1984 film".
premodifying_time(Word) :-
    dep(Word, Relation, Time),
    memberchk(Relation, [nummod, compound, nmod]),
    Time < Word,
    time_at(Time, _),
    !.

%!  dating_verb(?Verb) is nondet.
%   Its time is the date of its object, as in "a 1984 film" or "the 2005 prize".
dating_verb(release). dating_verb(publish). dating_verb(win). dating_verb(award).
dating_verb(receive). dating_verb(hold).

%!  dating(+Noun, -Verb) is nondet.
%   The time of Verb, an asserted dating_verb/1, is the date of Noun.
dating(Noun, Verb) :-
    described_as(Noun, Mention),
    edge(Verb, Relation, Mention),
    memberchk(Relation, [obj, nsubj_pass]),
    lemma(Verb, Lemma),
    dating_verb(Lemma),
    factuality(Verb, pos, fact).

%!  times_agree(+TextWord, +Word, +View) is semidet.
%   The times of the two words relate as the direction demands.
times_agree(TextWord, Word, view(Direction, _, Granted)) :-
    direction_for(Direction, time, Plain),
    (   memberchk(untimed(Word), Granted)
    ->  true
    ;   Direction == counted, \+ time_tie(Word, _), time_tie(TextWord, _)
    ->  times_follow(TextWord, Word, up),
        assume(only_occasion(TextWord))
    ;   times_follow(TextWord, Word, Plain)
    ).

tacte_proof:phrasing(only_occasion(Word),
                     ["the number is that of the occasion in ", statement(Word)]).

%!  clause_follows(+TextWord, +Word, +View) is semidet.
%   Two embedded clauses match as they are worded, whatever their factuality.
clause_follows(TextWord, Word, view(Outer, _, Granted)) :-
    local_polarity(TextWord, Polarity),
    local_polarity(Word, Polarity),
    modal(TextWord, Modal),
    modal(Word, Modal),
    (   Polarity == neg -> compose(Outer, neither, Direction) ; Direction = Outer ),
    embedded_frame(Word, Whole),
    embedded_frame(TextWord, TextFrame),
    without_understood_subject(TextFrame, Whole, Frame),
    (   finite(Word), finite(TextWord) -> tenses_agree(TextFrame, Frame) ; true ),
    frame_follows(TextFrame, Frame, view(Direction, Direction, Granted)),
    !.

embedded_frame(Word, Frame) :-
    (   frame(Word, Frame) *-> true ; nominal_frame(Word, Frame) ).

% "Accused of the murder" and "announced plans to build" leave the doer understood.
without_understood_subject(frame(TextWord, _, _, TextRoles), frame(Word, Source, Verb, Roles),
                           frame(Word, Source, Verb, Stated)) :-
    (   \+ memberchk(subject-_, TextRoles),
        ( pos(TextWord, noun) ; dep(_, acl, TextWord), tag(TextWord, 'VB') ),
        shared_dep(Word, nsubj, Subject),
        selectchk(subject-all([Subject|_]), Roles, Others)
    ->  Stated = Others
    ;   Stated = Roles
    ).

local_polarity(Word, Polarity) :-
    (   negator(Word, _) -> Polarity = neg ; Polarity = pos ).

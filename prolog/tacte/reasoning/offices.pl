:- module(tacte_offices,
          [ office_of/5,
            bearer_and_owner/4,
            office_implies/2,
            post_noun/1,
            officer_noun/1,
            has_members/1,
            unit_noun/1
          ]).

/** <module> Nouns that relate two things: "the founder of", "her husband", "a spokesman for" */

:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module('../shorthand').
:- use_module('../proof').
:- use_module(dropping).
:- use_module('../../../ontology/function_words').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').

:- editable post_noun/1, officer_noun/1, has_members/1, unit_noun/1.

%!  post_noun(?Noun) is nondet.
%   Whoever holds this post of, at, for or with a body works for it.
post_noun(employee/worker/official/officer/executive/manager/director/president/chairman/chair).
post_noun(chairwoman/chief/head/ceo/boss/secretary/treasurer/governor/commissioner/administrator).
post_noun(spokesman/spokeswoman/spokesperson/representative/negotiator/envoy/ambassador/diplomat).
post_noun(analyst/economist/strategist/researcher/scientist/engineer/professor/lecturer/teacher).
post_noun(editor/reporter/correspondent/journalist/columnist/anchor/curator/counsel/attorney/aide).
post_noun(adviser/advisor/consultant/coordinator/supervisor/inspector/agent/captain/coach/dean).
post_noun(minister/commander/nurse/doctor/physician/pilot/clerk/specialist/expert/programmer).

%!  officer_noun(?Noun) is nondet.
%   Whoever holds this post in a body that has_members/1 is taken to be one of them.
officer_noun(leader/head/chairman/chairwoman/chair/president/secretary/general/treasurer/captain).
officer_noun(singer/vocalist/guitarist/drummer/bassist/frontman/candidate/senator/lawmaker/mp).

%!  has_members(?Noun) is nondet.
%   A body that is a Noun, or whose name ends in it, is made of its members.
has_members(party/union/committee/commission/council/board/band/gang/movement/club/team/society).

%!  unit_noun(?Noun) is nondet.
%   Who works for the Noun of a body is taken to work for that body.
unit_noun(department/division/office/unit/branch/bureau/desk/center/centre/institute/laboratory).
unit_noun(lab/faculty/school/program/programme/operation/research/marketing/sale/security).

%!  office_of(+Frame, -Noun, -Bearer, -Owner, -Others) is nondet.
%   Frame says that Bearer is the Noun of Owner, with the Others as its further parts.
office_of(Frame, Noun, Bearer, Owner, Others) :-
    office_part(Frame, Noun, Bearer, Label-Owner, Others),
    (   memberchk(Label, [prep(of), owner])
    ->  true
    ;   Label == before, Owner = all([Name]), is_name(Name), \+ place_of(Name, _)
    ).

office_part(frame(_, _, be, Roles), Noun, Bearer, Part, Others) :-
    selectchk(kind-all(Words), Roles, Rest),
    selectchk(subject-Bearer, Rest, Clause),
    member(Word, Words),
    \+ is_name(Word),
    nucleus(Word, Office),
    pos(Office, Pos), memberchk(Pos, [noun, propn]),
    phrase_parts(Office, All),
    exclude(==(apposition-Bearer), All, Parts),
    select(Part, Parts, Modifiers),
    \+ ( member(before-all([Modifier]), Modifiers), privative_word(Modifier),
         \+ ( lower(Modifier, Form), past_marker(Form) ) ),
    (   word_key(Office, Noun), Kept = Modifiers
    ;   compound_key(Office, Noun), Before is Office-1,
        selectchk(before-all([Before]), Modifiers, Kept)
    ),
    append(Clause, Kept, Others).

%!  bearer_and_owner(+Noun, -Verb, -BearerRole, -OwnerRole) is nondet.
%   To be the Noun of something is to be related to it by Verb.
bearer_and_owner(Noun, Verb, subject, object) :- agent_noun(Noun, Verb).
bearer_and_owner(Noun, Verb, Bearer, Owner) :- role_noun(Noun, Verb, Bearer, Owner).

%!  office_implies(+Frame, -Implied) is nondet.
%   What else follows when Frame says that someone holds an office.
office_implies(Frame, frame(Word, Source, Predicate, Roles)) :-
    Frame = frame(Word, Stated, be, _),
    (   office_of(Frame, Noun, Bearer, Owner, Others),
        related(Noun, Bearer, Owner, Others, Predicate, Roles),
        Source = Stated
    ;   office_part(Frame, Noun, Bearer, Part, Others),
        (   otherwise_related(Noun, Bearer, Part, Predicate, Core),
            Source = Stated
        ;   presumably_related(Noun, Bearer, Part, Guess, Predicate, Core),
            Source = assumed(Guess, Stated)
        ),
        append(Core, Others, Roles)
    ).

related(Noun, Bearer, Owner, Others, Verb, [BearerRole-Bearer, OwnerRole-Owner|Others]) :-
    role_noun(Broader, Verb, BearerRole, OwnerRole),
    BearerRole \= prep(_),
    noun_class(Broader, person),
    word_entails(noun, Noun, Broader).
related(Noun, Bearer, Owner, Others, relation(Survivor), [subject-Owner, object-Bearer]) :-
    memberchk(Noun-Survivor, [husband-widow, wife-widower]),
    member(before-all([Late]), Others), lower(Late, late).
related(Noun, Bearer, Owner, Others, relation(Relation), [subject-Owner, object-Bearer]) :-
    inverse_noun(Noun, Inverse),
    \+ privatively_modified(Others),
    (   Relation = Inverse
    ;   Owner = all([Person]), referent(Person, Name), name_gender(Name, Gender),
        gendered_noun(Inverse, Gender, Relation)
    ).

otherwise_related(Noun, Bearer, Label-Body, work, [subject-Bearer, prep(for)-Body]) :-
    memberchk(Label, [prep(of), prep(at), prep(for), prep(with), owner, before]),
    Body = all([First|_]),
    employer(First),
    is_post(Noun).
% "a maker of phones" says the same, but "a phone maker" may be read in other ways.
otherwise_related(Noun, Bearer, before-all([Product]), Verb,
                  [subject-Bearer, object-all([Product])]) :-
    pos(Product, noun),
    dep(Office, compound, Product), word_key(Office, Noun),
    agent_noun(Noun, Verb).

% "head of the art department at Belden University", "chairman of the Green Party"
presumably_related(Noun, all([Person]), Label-all([Unit|_]), employed_by(Person, Body), work,
                   [subject-all([Person]), prep(for)-all([Body])]) :-
    memberchk(Label, [prep(of), prep(at), prep(for), prep(in)]),
    larger_body(Unit, Body),
    is_post(Noun).
presumably_related(Noun, all([Person]), Label-all([Body|_]), member_of(Person, Body), belong,
                   [subject-all([Person]), prep(to)-all([Body])]) :-
    memberchk(Label, [prep(of), owner, before]),
    officer_noun(Noun),
    once(( described_as(Body, Mention), lemma(Mention, Kind), has_members(Kind) )).
presumably_related(Noun, all([Unit]), Label-all([Body]), owner_of(Body, Unit), own,
                   [subject-all([Body]), object-all([Unit])]) :-
    memberchk(Noun, [unit, division, arm]),
    memberchk(Label, [prep(of), owner]),
    is_name(Body), name_kind(Body, organization).
presumably_related(Noun, all([Person]), Label-all([Place]), sited_in(Person, Place), live,
                   [subject-all([Person]), prep(in)-all([Place])]) :-
    memberchk(Label, [prep(of), owner, before]),
    memberchk(Noun, [president, premier, chancellor, mayor, governor, king, queen]),
    ( place_of(Place, _) -> true ; demonym_of(Place, _) ).

tacte_proof:phrasing(member_of(Person, Body), [word(Person), " is a member of ", own(Body)]).

larger_body(Unit, Body) :-
    ( Head = Unit ; dep(Unit, conj, Head) ),
    lemma(Head, Noun), unit_noun(Noun),
    phrase_parts(Head, Parts),
    member(Label-all([Body]), Parts),
    memberchk(Label, [prep(of), prep(at), prep(in), owner, before]),
    is_name(Body), name_kind(Body, organization).

is_post(Noun) :-
    (   post_noun(Noun)
    ;   noun_entails(Noun, Post), post_noun(Post)
    ;   member(Post, [scientist, engineer, doctor, journalist, official, executive, expert]),
        word_entails(noun, Noun, Post)
    ),
    !.

employer(Word) :-
    referent(Word, Known),
    (   is_name(Known)
    ->  \+ ( name_kind(Known, work) ; place_of(Known, Place), \+ place_kind(Place, country) )
    ;   lemma(Known, Noun), ( Noun == police -> true ; noun_class(Noun, organization) )
    ).

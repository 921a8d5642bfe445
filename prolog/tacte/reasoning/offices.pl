:- module(tacte_offices,
          [ office_of/5,
            bearer_and_owner/4,
            office_implies/2,
            post_noun/1
          ]).

/** <module> Nouns that relate two things: "the founder of", "her husband", "a spokesman for" */

:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../knowledge/places').
:- use_module('../knowledge/shorthand').
:- use_module(dropping).
:- use_module(names).
:- use_module(participants).
:- use_module(phrases).

:- editable post_noun/1.

%!  post_noun(?Noun) is nondet.
%   Whoever holds this post of, at, for or with a body works for it.
post_noun(employee/worker/official/officer/executive/manager/director/president/chairman/chair).
post_noun(chairwoman/chief/head/ceo/boss/secretary/treasurer/governor/commissioner/administrator).
post_noun(spokesman/spokeswoman/spokesperson/representative/negotiator/envoy/ambassador/diplomat).
post_noun(analyst/economist/strategist/researcher/scientist/engineer/professor/lecturer/teacher).
post_noun(editor/reporter/correspondent/journalist/columnist/anchor/curator/counsel/attorney/aide).
post_noun(adviser/advisor/consultant/coordinator/supervisor/inspector/agent/captain/coach/dean).
post_noun(minister/commander/nurse/doctor/physician/pilot/clerk/specialist/expert/programmer).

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
    \+ privatively_modified(Modifiers),
    word_key(Office, Noun),
    append(Clause, Modifiers, Others).

%!  bearer_and_owner(+Noun, -Verb, -BearerRole, -OwnerRole) is nondet.
%   To be the Noun of something is to be related to it by Verb.
bearer_and_owner(Noun, Verb, subject, object) :- agent_noun(Noun, Verb).
bearer_and_owner(Noun, Verb, Bearer, Owner) :- role_noun(Noun, Verb, Bearer, Owner).

%!  office_implies(+Frame, -Implied) is nondet.
%   What else follows when Frame says that someone holds an office.
office_implies(Frame, frame(Word, Source, Predicate, Roles)) :-
    Frame = frame(Word, Source, be, _),
    (   office_of(Frame, Noun, Bearer, Owner, Others),
        related(Noun, Bearer, Owner, Others, Predicate, Roles)
    ;   office_part(Frame, Noun, Bearer, Part, Others),
        otherwise_related(Noun, Bearer, Part, Predicate, Core),
        append(Core, Others, Roles)
    ).

related(Noun, Bearer, Owner, Others, Verb, [BearerRole-Bearer, OwnerRole-Owner|Others]) :-
    role_noun(Broader, Verb, BearerRole, OwnerRole),
    BearerRole \= prep(_),
    noun_class(Broader, person),
    word_entails(noun, Noun, Broader).
related(Noun, Bearer, Owner, _, relation(Relation), [subject-Owner, object-Bearer]) :-
    inverse_noun(Noun, Inverse),
    (   Relation = Inverse
    ;   Owner = all([Person]), referent(Person, Name), name_gender(Name, Gender),
        gendered_noun(Inverse, Gender, Relation)
    ).

otherwise_related(Noun, Bearer, Label-Body, work, [subject-Bearer, prep(for)-Body]) :-
    memberchk(Label, [prep(of), prep(at), prep(for), prep(with), owner, before]),
    once(( post_noun(Noun) ; noun_entails(Noun, Post), post_noun(Post) )),
    Body = all([First|_]),
    employer(First).
% "a maker of phones" says the same, but "a phone maker" may be read in other ways.
otherwise_related(Noun, Bearer, before-all([Product]), Verb,
                  [subject-Bearer, object-all([Product])]) :-
    pos(Product, noun),
    dep(Office, compound, Product), word_key(Office, Noun),
    agent_noun(Noun, Verb).

employer(Word) :-
    referent(Word, Known),
    (   is_name(Known)
    ->  \+ ( name_kind(Known, work) ; place_of(Known, Place), \+ place_kind(Place, country) )
    ;   lemma(Known, Noun), noun_class(Noun, organization)
    ).

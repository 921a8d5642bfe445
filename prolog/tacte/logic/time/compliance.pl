:- module(tacte_compliance,
          [is_meant/5, is_about/4, is_period_of/2, comes_under/3, starts_the_clock/4]).

/** <module> Which duty, and which act, a claim about a deadline speaks of

The rule says what an act leaves unsaid, such as to whom a breach is reported or what "hers" is, so
a claim may take its words from either.
*/

:- use_module('../../meaning').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../tenses').
:- use_module(courses).
:- use_module(retellings).

%!  is_meant(+What, +Rule, +Deed, +Act, +Facts) is semidet.
%   What, of deadline_claims.pl, is the Act by which the Deed of Rule was done.
is_meant(parties(Doer, Due), Rule, Deed, Act, Facts) :-
    forall(member(Party, [Doer, Due]), is_meant(party(Party), Rule, Deed, Act, Facts)).
is_meant(What, Rule, Deed, Act, Facts) :-
    act_of(Act, Done, Parties), is_whole(Act),
    Case = case(Act, Parties, Rule, Facts),
    (   What = party(Party)
    ->  (   head(Party, anything) ; takes_part(subject-Party, Case) ; takes_part(object-Party, Case)
        ;   head(Party, kind(Noun)), same_act(Done, noun(Noun), _), described(Party, [Act, Rule])
        )
    ;   What = act(Goal), act_of(Goal, Wanted, Claimed),
        (   does_as_well(Done, Wanted)
        ;   statement(Deed), act_of(Deed, Asked, _), same_act(Asked, Wanted, _), hands_in(Done)
        ;   memberchk(object-Notice, Claimed), word_of(Notice, Noun), notice_noun(Noun)
        ),
        \+ part(Goal, time, _), tense_follows(Act, Goal),
        forall(member(Label-Party, Claimed), is_accounted_for(Label-Party, Wanted, Claimed, Case))
    ),
    !.

% Half of a payment, or one that is nearly made, keeps no deadline.
is_whole(Act) :-
    \+ marked(Act, unsure),
    \+ ( part(Act, Label, Part),
         ( known_unsafe(Act, Label, Part), \+ head(Part, rank(1)) ; marked(Part, partitive) ) ).

is_accounted_for(Label-Party, Wanted, Claimed, Case) :-
    Case = case(Act, _, Rule, _),
    (   takes_part(Label-Party, Case)
    ;   Label == subject, \+ memberchk(object-_, Claimed), takes_part(object-Party, Case)
    ;   Label == object, word_of(Party, Noun), notice_noun(Noun)
    ;   Label == object, Wanted = deed(_)
    ;   Label == prep(to), takes_part(object-Party, Case)
    ;   order_part(n(claim, claim, [], [Label-Party], []), _, before-_, _),
        memberchk(object-Notice, Claimed), word_of(Notice, Noun), notice_noun(Noun)
    ;   \+ memberchk(Label, [subject, object]),
        ( part(Act, Label, Own) ; node_in(Rule, Host), part(Host, Label, Own) ),
        says_the_same(Own, Party)
    ),
    !.

takes_part(Role-Party, case(Act, Parties, Rule, Facts)) :-
    theme(Parties, Theme),
    (   ( member(Role-Own, Parties) ; Role == object, Own = Theme ),
        (   same_thing(Own, Party, parties(Parties, Facts))
        ;   head(Own, kind(_)), head(Party, kind(Noun)), \+ field_of(Party, person),
            ( is_of_kind(Own, Party, Facts) ; paper_noun(Noun) ), described(Party, [Act, Rule])
        )
    ;   Role == subject,                % "the bid from Acme arrived"
        \+ ( memberchk(subject-Other, Parties), Other \== Theme, \+ is_unknown(Other, Facts) ),
        (   Named = Theme
        ;   part(Theme, Whose, Named), memberchk(Whose, [owner, mod, prep(from)])
        ;   \+ ( node_in(Theme, Name), head(Name, name(_)) ),
            ( node_in(Rule, Host), part(Host, subject, Named)
            ; member(Fact, Facts), statement(Fact), part(Fact, object, Same),
              one_thing(Same, Theme, Facts), part(Fact, subject, Named) )
        ),
        same_thing(Named, Party, parties([], Facts))
    ;   Role \== subject, head(Party, kind(Noun)), described(Party, [Act, Rule]),
        (   is_unsaid(Parties) ; field_of(Party, Field), memberchk(Field, [person, organization]) ),
        (   node_in(Rule, Asked), has_noun(Asked, Noun)
        ;   paper_noun(Noun)
        ;   memberchk(subject-Doer, Parties), member(Fact, Facts), statement(Fact),
            part(Fact, subject, Doer), part(Fact, object, Thing), has_noun(Thing, Noun)
        )
    ),
    !.

is_unsaid(Parties) :-
    \+ ( memberchk(object-Thing, Parties), head(Thing, kind(Noun)), \+ general_noun(Noun) ).

% Each word that describes Party stands in one of the Sources too.
described(Party, Sources) :-
    forall(( part(Party, _, Part), node_in(Part, Node), \+ head(Node, pronoun(_)) ),
           ( node_in(Sources, Own), one_head(Own, Node) )).

one_head(Own, Node) :-
    (   head(Node, name(_)) -> with_parts(Node, [], Bare), one_thing(Own, Bare, [])
    ;   word_of(Node, Word) -> has_noun(Own, Word)
    ;   head(Node, Head), head(Own, Head)
    ).

%!  is_about(+Claimed, +Deed, +Sources, +Facts) is semidet.
%   The deed or thing that a claim gives a deadline for is Deed. The Sources are its rule and the
%   event that starts the clock.
is_about(thing(Thing), Own, Sources, Facts) :-
    !,
    (   head(Thing, anything)
    ;   ( Own = thing(Theirs) ; act_of(Own, Act, Asked), due_theme(Act, Asked, Theirs) ),
        with_parts(Thing, [], Bare),
        ( head(Bare, Head), head(Theirs, Head) ; same_thing(Theirs, Bare, parties([], Facts)) )
    ;   word_of(Thing, Noun), statement(Own), act_of(Own, Act, _), same_act(Act, noun(Noun), _)
    ),
    described(Thing, Sources),
    !.
is_about(duty(Deed), Own, Sources, Facts) :-
    !,
    is_about(Deed, Own, Sources, Facts).
is_about(Deed, Own, Sources, Facts) :-
    comes_under(Own, Deed, Facts),
    act_of(Deed, _, Parties),
    forall(member(Role-Party, Parties),
           (   with_parts(Party, [], Bare), node_in(Sources, Told), with_parts(Told, [], Known),
               ( same_thing(Known, Bare, parties([], Facts)) ; one_head(Known, Bare) ),
               \+ ( Role == subject, statement(Own), part(Own, subject, Other), global(Other),
                    \+ same_thing(Other, Bare, parties([], Facts)), \+ one_head(Other, Bare) ),
               described(Party, Sources)
           ;   Role == subject, \+ ( statement(Own), part(Own, subject, _) ), head(Party, kind(_)),
               unmodified(Party)
           )),
    !.

%!  is_period_of(+Noun, +Rule) is semidet.
%   "The Noun period" may be the one that Rule sets.
is_period_of(Node, Rule) :-
    word_of(Node, Noun), node_in(Rule, Own), word_of(Own, Word),
    (   has_noun(Own, Noun) ; names_verb(Noun, Word)
    ;   complying_verb(Kind, Noun), complying_verb(Kind, Word)
    ),
    !.

%!  comes_under(+Deed, +Act, +Facts) is semidet.
%   The statement Act is of the kind that Deed asks for, and is not another party's.
comes_under(Deed, Act, _) :-            % "did so"
    Act = n(_, event(Verb), _, Parts, _), memberchk(adverb-So, Parts), word_of(So, Word),
    doing_so(Verb, Word), statement(Deed),
    !.
comes_under(thing(Thing), Act, Facts) :-
    !,
    act_of(Act, Done, Parties),
    (   head(Thing, kind(Noun)), \+ notice_noun(Noun), same_act(Done, noun(Noun), _)
    ;   head(Thing, kind(Noun)), notice_noun(Noun), Done = verb(Verb), notifying_verb(Verb)
    ;   settles(Done), due_theme(Done, Parties, Theme),
        ( head(Theme, pronoun(_)) -> true ; \+ field_of(Theme, person) ),
        is_of_kind(Theme, Thing, Facts)
    ),
    !.
comes_under(Deed, Act, Facts) :-
    act_of(Deed, Wanted, Asked), act_of(Act, Done, Parties),
    (   does_as_well(Done, Wanted) ; same_act(Wanted, Done, _)
    ;   memberchk(object-Asking, Asked), word_of(Asking, Noun), Wanted = verb(Get),
        event_name(receipt, Get, object), same_act(Done, noun(Noun), _)     % "receive a response"
    ),
    \+ ( Done = deed(_), hands_in(Wanted), memberchk(object-_, Asked) ),
    (   Done = verb(_), due_theme(Wanted, Asked, Thing), head(Thing, kind(_)),
        due_theme(Done, Parties, Theme)
    ->  is_of_kind(Theme, Thing, Facts)
    ;   true
    ),
    \+ ( memberchk(subject-n(_, name(Name), _, _, _), Asked),
         memberchk(subject-n(_, name(Other), _, _, _), Parties), different_bearers(Name, Other),
         \+ ( Name = name([Word], _), known_word(noun, Word) ) ),
    !.

% As far as a deadline goes, Other names Act.
does_as_well(Act, Other) :-
    (   same_act(Act, Other, _) ; hands_in(Act), hands_in(Other)
    ;   Act-Other = verb(Verb)-verb(Like), complying_verb(Kind, Verb), complying_verb(Kind, Like)
    ),
    !.

% What an act with these Parties befalls.
theme(Parties, Theme) :-
    ( memberchk(object-Theme, Parties) -> true ; memberchk(subject-Theme, Parties) ).

% What reaches an office is what is handed in.
due_theme(Act, Parties, Theme) :-
    (   Act = verb(Verb), event_name(delivery, Verb, subject) -> memberchk(subject-Theme, Parties)
    ;   memberchk(object-Theme, Parties)
    ).

settles(verb(Verb)) :- ( hands_in(verb(Verb)) -> true ; settling_verb(Verb) ).

hands_in(verb(Verb)) :- once(( event_name(submission, Verb, _) ; submitting_verb(Verb) )).

% A deadline for Thing may hold of Theme.
is_of_kind(Theme, Thing, Facts) :-
    \+ ( part(Thing, mod, Rank), head(Rank, rank(One)),
         part(Theme, mod, n(_, rank(Other), _, _, _)),
         One \== Other ),
    (   head(Thing, anything)
    ;   word_of(Thing, Noun),
        (   general_noun(Noun)
        ;   ( head(Theme, pronoun(_)) ; head(Theme, name(_)) ), \+ field_of(Theme, place),
            \+ ( head(Theme, name(_)), field_of(Theme, person), \+ marked(Theme, possessive) )
        ;   ref(Thing, Ref),
            same_thing(Theme, n(Ref, kind(Noun), [det(the)], [], []), parties([], Facts))
        ;   field_of(Thing, person), field_of(Theme, person)
        ;   word_of(Theme, Own),
            ( has_noun(Theme, Noun) ; stand_in_noun(Own) )
        )
    ),
    !.

%!  starts_the_clock(+Duty, +Act, +Event, +Facts) is semidet.
%   The limit of Duty for Act may be counted from the statement Event.
starts_the_clock(duty(Deed, gap(Side, _, Anchor)), Act, Event, Facts) :-
    act_of(Event, Done, Parties),
    (   Anchor \== none, \+ is_its_own_date(Anchor)
    ->  is_anchor(Anchor, Done, Parties, Facts)
    ;   Side == before
    ->  ( Done = verb(Verb) ; Done = noun(Noun), names_verb(Noun, Verb) ),
        ( break_word(Verb) ; notified_verb(Verb) )
    ;   ( dates(Done, Parties, Theme)
        ; Done = verb(Step), first_step_verb(Step), theme(Parties, Theme) ),
        (   ( Deed = thing(Due) ; part(Deed, Label, Due), Label \== prep(within) ),
            ( Thing = Due ; part(Due, prep(to), Thing) ),
            head(Thing, kind(Noun)), \+ general_noun(Noun), \+ field_of(Thing, person),
            is_of_kind(Theme, Thing, Facts)
        ;   Act \== none, ( part(Act, object, Thing) -> true ; part(Act, subject, Thing) ),
            \+ field_of(Thing, person), one_thing(Thing, Theme, Facts)
        ;   word_of(Deed, Reply), event_name(reply, Reply, _),
            Done = verb(Receipt), event_name(receipt, Receipt, _)
        )
    ),
    !.

is_its_own_date(n(_, kind(Noun), _, [owner-n(_, pronoun(_), _, _, _)], _)) :- date_noun(Noun).

is_anchor(Anchor, Done, Parties, Facts) :-
    (   ( head(Anchor, clause([Said|_])) ; statement(Anchor), Said = Anchor )
    ->  (   act_of(Said, Wanted, _), same_act(Done, Wanted, _)
        ;   statement(Anchor), Done = verb(Verb), notified_verb(Verb)
        )
    ;   head(Anchor, kind(Noun)), date_noun(Noun)
    ->  part(Anchor, _, Thing), is_anchor(Thing, Done, Parties, Facts)
    ;   head(Anchor, kind(Noun)),
        (   same_act(Done, noun(Noun), _) ; dates(Done, Parties, Theme), has_noun(Theme, Noun)
        ;   Done = verb(Verb), ( Verb == Noun -> true ; starting_event(Noun, Verb) )
        )
    ).

has_noun(Theme, Noun) :-
    ( word_of(Theme, Own) -> true ; head(Theme, name(name([Own], _))) ),
    ( Own == Noun ; near_noun(Own, Noun) ; word_entails(noun, Own, Noun) ).

dates(verb(Verb), Parties, Theme) :- clock_starting_verb(Verb), theme(Parties, Theme).

:- module(tacte_participants,
          [ referent/2,
            fullest_name/2,
            described_as/2,
            elsewhere_described/2,
            stands_for/2,
            same_participant/2,
            name_forms/2,
            told_apart/2,
            naming_verb/1
          ]).

/** <module> Who is who

Within a text, mentions are linked by apposition, "be", name and anaphora.
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module('../../shorthand').
:- use_module('../../text').
:- use_module('../factuality/factuality').
:- use_module('../ties/ties').
:- reexport(bearers).
:- use_module('../../reasoning/monotonicity').
:- use_module(names).
:- use_module('../phrases').
:- use_module('../predications').
:- use_module(pronouns).

:- editable naming_verb/1.
:- inlined stands_for/2, linked/1, same_participant/2.

%!  naming_verb(?Verb) is nondet.
%   In the passive, it gives another name: "known as", "called".
naming_verb(know/call/dub/nickname/name/title/rename).

%!  referent(+Word, -Mention) is det.
%   The mention that best names what Word refers to; Word itself when there is no better.
referent(Word, Mention) :-
    memo(Word, find_referent(Word, Found)),
    Mention = Found.

find_referent(Word, Mention) :-
    (   ( relative_antecedent(Word, Earlier) ; antecedent(Word, Earlier)
        ; apposed_name(Word, Earlier) ),
        Earlier \== Word
    ->  (   pos(Earlier, pron), Earlier > Word -> Mention = Earlier ; referent(Earlier, Mention) )
    ;   is_name(Word)
    ->  fullest_name(Word, Mention)
    ;   Mention = Word
    ).

%!  fullest_name(+Name, -Full) is det.
%   The first mention of the name in its fullest form. A form that two bearers share stays short.
fullest_name(Name, Full) :-
    memo(Name, find_fullest_name(Name, Found)),
    Full = Found.

find_fullest_name(Name, Full) :-
    (   name_forms(Name, Forms),
        name_words(Name, Words),
        memberchk(Words-Own, Forms)
    ->  findall(Other, ( member(_-Other, Forms), name_variant(Other, Name, shorter),
                         \+ told_apart(Own, Other) ),
                Fuller),
        (   member(Fullest, Fuller),
            forall(member(Other, Fuller), ( Other == Fullest
                                          ; name_variant(Fullest, Other, shorter) ))
        ->  Full = Fullest
        ;   Full = Own
        )
    ;   Full = Name
    ).

%!  told_apart(+Short, +Full) is semidet.
%   One sentence has a full name and then a longer one, as in "John Adams's son, John Quincy Adams".
told_apart(Short, Full) :-
    Short < Full,
    sentence_of(Short, Sentence), sentence_of(Full, Sentence),
    name_words(Short, [_, _|_]),
    person_name(Full),
    \+ dep(Short, _, Full).

%!  name_forms(+Name, -Forms) is semidet.
%   Words-Mention for the first mention of each name in the text that shares Name's surname.
name_forms(Name, Forms) :-
    surname(Name, Doc, Key),
    once(lemma_in(Doc, Key, First)),
    memo(First, first_mentions(Doc, Key, Found)),
    Forms = Found.

first_mentions(Doc, Key, Forms) :-
    mentions_with(Doc, Key, Groups),
    findall(Words-First, member(Words-[First|_], Groups), Forms).

surname(Name, Doc, Key) :-
    name_words(Name, Words),
    last(Words, Key),
    document_of(Name, Doc).

mentions_with(Doc, Key, Groups) :-
    findall(Words-Name,
            ( lemma_in(Doc, Key, Word),
              once(( ( dep(Name, compound, Word) ; Name = Word ), name_span(Name, First, Last),
                     between(First, Last, Word) )),
              name_words(Name, Words),
              last(Words, Key) ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups).

%!  described_as(+Word, -Mention) is nondet.
%   Word itself, and what its own sentence says that it is.
described_as(Word, Word).
described_as(Word, Mention) :-
    local_link(Word, Mention, _).

%!  elsewhere_described(+Name, -Mention) is nondet.
%   What the text says beside any mention of Name that it is.
elsewhere_described(Name, Mention) :-
    is_name(Name),
    fullest_name(Name, Full),
    memo(Full, said_of_name(Full, Far)),
    member(Mention-[_|_], Far).

local_link(Word, Mention, Kind) :-
    memo(Word, find_local_link(Word, Found, FoundKind)),
    Mention = Found, Kind = FoundKind.

find_local_link(Word, Mention, Kind) :-
    setof(Statement, near(Word, Statement), Statements),
    member(Statement, Statements),
    identifies(Statement, Subject, Description),
    (   filler_member(Subject, Word)
    ->  filler_member(Description, Mention), Kind = same
    ;   filler_member(Description, Word),
        \+ preposition(Statement, such_as), \+ preposition(Statement, including),
        \+ ( dep(Statement, amod, Other), lemma(Other, other) ),
        filler_member(Subject, Mention),
        (   arg(1, Subject, [_]) -> Kind = same ; Kind = member )
    ).

near(Word, Statement) :-
    (   Head = Word ; dep(Head, conj, Word) ),
    (   Statement = Head
    ;   edge(Governor, _, Head), ( Statement = Governor ; dep(Governor, conj, Statement) )
    ;   dep(Head, _, Statement)
    ;   apposition(Head, Statement)
    ;   name_title(Head, Statement)
    ;   As is Head+2, lower(As, as), dep(Statement, mark, As)
    ).

identifies(Statement, Subject, Description) :-
    once(( predication(Statement, Source, Subject, Description)
         ; \+ pos(Statement, adj), implied_predication(Statement, Source, Subject, Description),
           ( Source == given ; Source = clause(_) )
         ; other_name(Statement, Source, Subject, Description) )),
    Subject \= any(_), Description \= any(_),
    (   Source = clause(Verb)
    ->  factuality(Verb, pos, fact),
        \+ ( dep(Verb, _, Time), dep(Time, case, _), time_adjunct(Time) ),
        \+ ( dep(Statement, advmod, Not), lemma(Not, not) ),
        \+ ( filler_member(Subject, Member), \+ referential(Member) )
    ;   true
    ).

other_name(Verb, Source, all([Bearer]), Names) :-
    tag(Verb, 'VBN'),
    lemma(Verb, Lemma), naming_verb(Lemma),
    \+ ( Lemma == name, dep(Verb, advmod, Also), lemma(Also, also) ),       % a namesake
    once(( edge(Verb, nsubj_pass, Bearer) ; dep(Bearer, acl, Verb) )),
    dep(Verb, Relation, Name), Name > Verb,
    ( memberchk(Relation, [xcomp, obj]) ; preposition(Name, as) ),
    is_name(Name),
    !,
    (   dep(Bearer, acl, Verb), tag(Bearer, 'NN'), \+ negator(Verb, _), \+ dep(Verb, obl_agent, _),
        \+ dep(Verb, advmod, _)
    ->  Source = given
    ;   Source = clause(Verb)
    ),
    filler(Name, Names).
other_name(Verb, given, all([Bearer]), all([Name])) :-      % "Portalis, as the league is known"
    tag(Verb, 'VBN'),
    lemma(Verb, Lemma), memberchk(Lemma, [know, call]),
    dep(Verb, mark, As), lemma(As, as),
    dep(Verb, nsubj_pass, Bearer), \+ dep(Verb, xcomp, _), \+ dep(Verb, obl, _),
    Comma is As-1, form(Comma, ','),
    Name is Comma-1, is_name(Name).
other_name(Name, given, all([Anchor]), all([Name])) :-
    dep(Anchor, Relation, Name),
    (   Relation == appos
    ;   Relation == conj, dep(Name, cc, Or), lemma(Or, or), set_off(Name)
    ),
    ( name_variant(Anchor, Name, acronym) -> true ; loose_acronym(Anchor, Name) ).

%!  stands_for(+Word, -Mention) is nondet.
%   Mention refers to what Word does: Word itself first, and then the nearer links.
stands_for(Word, Word).
stands_for(Word, Mention) :-
    aliases(Word, Aliases),
    member(Mention-Links, Aliases),
    for_each(member(Link, Links), linked(Link)).

aliases(Word, Aliases) :-
    memo(Word, find_aliases(Word, Found)),
    Aliases = Found.

find_aliases(Word, Aliases) :-
    reach([Word-[]], [Word], Near),
    (   member(Name-Links, [Word-[]|Near]), is_name(Name)
    ->  fullest_name(Name, Full),
        memo(Full, said_of_name(Full, Far)),
        findall(Mention-All,
                ( member(Mention-More, Far), Mention \== Word, \+ memberchk(Mention-_, Near),
                  append(Links, More, All) ),
                Distant),
        append(Near, Distant, Aliases)
    ;   Aliases = Near
    ).

reach([], _, []).
reach([Word-Links|Queue], Seen, Reached) :-
    findall(Next-Longer,
            ( step(Word, Links, Next, Link), \+ memberchk(Next, Seen),
              extended(Links, Link, Longer) ),
            Found),
    sort(1, @<, Found, Steps),
    pairs_keys(Steps, Mentions),
    append(Mentions, Seen, Known),
    append(Queue, Steps, Later),
    append(Steps, Others, Reached),
    reach(Later, Known, Others).

extended(Links, none, Links) :- !.
extended(Links, Link, Longer) :- append(Links, [Link], Longer).

step(Word, _, Noun, none) :-
    relative_antecedent(Word, Noun).
step(Word, _, Mention, refers_to(Word, Mention)) :-
    antecedent(Word, Nearest),
    first_of_chain(Nearest, First),
    (   pronoun_kind(Word, plural), filler(First, all(Members))
    ->  member(Mention, Members)
    ;   Mention = First
    ;   referent(First, Mention)
    ).
step(Word, _, Name, so_called(Word, Name)) :-
    named_in_front(Word, Name).
step(Word, Links, Mention, described(Word, Mention)) :-
    local_link(Word, Mention, Kind),
    % From a member to its group and on to another member is no identity.
    \+ ( Kind == member, memberchk(described(_, _), Links) ).

first_of_chain(Word, First) :-
    memo(Word, find_first_of_chain(Word, Found)),
    First = Found.

find_first_of_chain(Word, First) :-
    (   pos(Word, pron), antecedent(Word, Earlier), Earlier < Word
    ->  first_of_chain(Earlier, First)
    ;   First = Word
    ).

% One mention of each form of the name, and all that is said beside any of them.
said_of_name(Full, Far) :-
    findall(Mention-Links,
            ( surname(Full, Doc, Key),
              mentions_with(Doc, Key, Groups),
              member(_-[First|Others], Groups),
              fullest_name(First, Full),
              (   Mention = First, Links = []
              ;   member(Name, [First|Others]),
                  local_link(Name, Mention, same),
                  Links = [described(Name, Mention)]
              ) ),
            Far).

linked(refers_to(Word, Mention)) :- assume(refers_to(Word, Mention)).
linked(so_called(Word, Name)) :- assume(so_called(Word, Name)).
linked(described(Word, Mention)) :- described(Word, Mention).

tacte_proof:phrasing(refers_to(Word, Mention), [own(Word), Link, own(Mention)]) :-
    (   pronoun_kind(Word, plural), \+ tag(Mention, 'NNS') -> Link = " includes " ; Link = " is " ).
tacte_proof:phrasing(described(Word, Mention), ["the text says that ", own(One), Link,
                                                own(Other)]) :-
    (   ( is_name(Mention) ; pos(Mention, pron) ) -> One = Mention, Other = Word ; One = Word,
        Other = Mention ),
    (   tag(Other, 'NNS'), \+ tag(One, 'NNS') -> Link = " is among " ; Link = " is " ).
described(_, _).

%!  same_participant(+Word, +Other) is semidet.
%   Two mentions of one text refer to the same thing.
same_participant(Word, Other) :-
    once(( stands_for(Word, Mention), ( Mention == Other ; of_one_name(Mention, Other) )
         ; stands_for(Other, Mention), ( Mention == Word ; of_one_name(Mention, Word) ) )).

of_one_name(Name, Other) :-
    is_name(Name), is_name(Other),
    fullest_name(Name, Full),
    fullest_name(Other, Full).

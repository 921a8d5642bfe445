:- module(tacte_participants,
          [ referent/2,
            fullest_name/2,
            name_of/2,
            name_forms/2,
            described_as/2,
            elsewhere_described/2
          ]).

/** <module> Who is who

Within a text, mentions are linked by apposition, "be", name and anaphora.
*/

:- use_module('../../text').
:- use_module('../determiners').
:- use_module('../factuality/factuality').
:- use_module('../phrases').
:- use_module('../predications').
:- use_module('../ties/ties').
:- use_module(name_variants).
:- use_module(names).
:- use_module(pronouns).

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

% One sentence has a full name and then a longer one, as in "John Adams's son, John Quincy Adams".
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

%!  name_of(+Head, -Name) is semidet.
%   The value of the name at Head, in the fullest form that its text has.
name_of(Head, name(Words, Traits)) :-
    fullest_name(Head, Short),
    ( lengthened(Short, Full) -> true ; Full = Short ),
    written_name(Full, name(Words, Own)),
    findall(unlike(Theirs), beside_another(Head, Words, Theirs), Rivals, Own),
    (   has_namesake(Full) -> Traits = [namesake|Rivals] ; Traits = Rivals ).

% In "John Avery's son, John Quincy Avery" and "Hansen beat Hanson", the two are two.
beside_another(Head, [First|Later], Theirs) :-
    person_name(Head), sentence_of(Head, Start), sentence(_, Start, End),
    between(Start, End, Other), Other \== Head, name_span(Other, _, _),
    name_words(Other, Theirs), Theirs = [First, _|_], Theirs \== [First|Later],
    \+ apposition(Head, Other), \+ apposition(Other, Head).

has_namesake(Full) :-
    name_forms(Full, Forms),
    member(_-Other, Forms), Other \== Full,
    person_name(Other),
    fullest_name(Other, Theirs), Theirs \== Full,
    name_words(Theirs, [_, _|_]),
    !.

% The text has "Helix Robotics" first, and no other Helix.
lengthened(Short, Full) :-
    name_words(Short, [First]), \+ person_name(Short),
    document_of(Short, Doc),
    once(lemma_in(Doc, First, Opening)),
    Full is Opening+1, name_words(Full, [First, Second]),
    ( omissible_ending(Second) ; body_noun(Second) ),
    written_name(Short, name(_, Traits)), \+ memberchk(place(_, _, _), Traits),
    \+ ( lemma_in(Doc, First, Word), Next is Word+1, name_words(Next, [First, Other]),
         Other \== Second, \+ title_noun(Other) ),
    !.

%!  described_as(+Word, -Mention) is nondet.
%   Word itself, and what its own sentence says that it is.
described_as(Word, Word).
described_as(Word, Mention) :-
    memo(Word, local_link(Word, Found)),
    Mention = Found.

local_link(Word, Mention) :-
    setof(Statement, near(Word, Statement), Statements),
    member(Statement, Statements),
    identifies(Statement, Subject, Description),
    (   filler_member(Subject, Word)
    ->  filler_member(Description, Mention)
    ;   filler_member(Description, Word), Subject = all([Mention])
    ).

near(Word, Statement) :-
    (   Head = Word ; dep(Head, conj, Word) ),
    (   Statement = Head
    ;   edge(Governor, _, Head), ( Statement = Governor ; dep(Governor, conj, Statement) )
    ;   apposition(Head, Statement)
    ;   name_title(Head, Statement)
    ).

identifies(Statement, Subject, Description) :-
    once(predication(Statement, Source, Subject, Description)),
    Subject \= any(_), Description \= any(_),
    (   Source = clause(Verb)
    ->  factuality(Verb, pos, fact),
        \+ ( dep(Verb, _, Time), dep(Time, case, _), time_adjunct(Time) ),
        \+ ( filler_member(Subject, Member), \+ referential(Member) )
    ;   true
    ).

%!  elsewhere_described(+Name, -Mention) is nondet.
%   What the text says beside any mention of Name that it is.
elsewhere_described(Name, Mention) :-
    is_name(Name),
    fullest_name(Name, Full),
    memo(Full, said_of_name(Full, Found)),
    Mention = Found.

said_of_name(Full, Mention) :-
    surname(Full, Doc, Key),
    mentions_with(Doc, Key, Groups),
    member(_-[First|Others], Groups),
    fullest_name(First, Full),
    member(Name, [First|Others]),
    described_as(Name, Mention), Mention \== Name.

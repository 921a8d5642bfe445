:- module(tacte_differences,
          [ differ/4,
            work_date/2
          ]).

/** <module> Where two statements say what cannot both hold of one event */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../temporal/entailment').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module(dropping).
:- use_module(fillers).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module(noun_phrases).
:- use_module('../../../ontology/occasions').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module(statements).
:- use_module(whereabouts).

:- inlined differ/4, counts_differ/2, word_clash/3.

%!  differ(+TextFrame, +Frame, -Difference, -Granted) is nondet.
%   Difference is `time`, number/2, place/2, holder/2, words/2 or roles/1. Granted sets it aside
%   in a comparison of the two frames.
differ(frame(TextWord, _, _, _), frame(Word, _, _, _), time, [untimed(Word)]) :-
    (   times_clash(TextWord, Word)
    ->  true
    ;   work_date(TextWord, TextTime), ( work_date(Word, Time) ; sole_time(Word, Time) )
    ->  dated_apart(TextTime, Time)
    ).
differ(frame(_, _, _, TextRoles), frame(_, _, _, Roles), Difference, Granted) :-
    role_word(Roles, Label, Word),
    role_word(TextRoles, TextLabel, TextWord),
    (   counts_differ(TextWord, Word)
    ->  Difference = number(TextWord, Word), Granted = [counts(Word)]
    ;   label_follows(TextLabel, Label),
        word_clash(Label, TextWord-Word, Difference),
        Granted = [same(Word, TextWord)]
    ).
differ(frame(_, _, Predicate, TextRoles), frame(_, _, Predicate, Roles), roles(Predicate),
       [same(Subject, TextSubject), same(Object, TextObject)]) :-
    one_way(Predicate),
    memberchk(subject-all([Subject]), Roles), memberchk(object-all([Object]), Roles),
    memberchk(subject-all([TextSubject]), TextRoles),
    memberchk(object-all([TextObject]), TextRoles),
    referential(Subject), referential(Object),
    swapped(TextSubject, TextObject, Subject, Object).

tacte_proof:phrasing(one_way(Verb), ["to ", Verb, " goes one way only"]).
tacte_proof:phrasing(swapped(TextSubject, TextObject, _, _),
                     [own(TextSubject), " and ", own(TextObject), " have each other's roles"]).
swapped(TextSubject, TextObject, Subject, Object) :-
    phrase_follows(TextSubject, Object, view(up, up, [])),
    phrase_follows(TextObject, Subject, view(up, up, [])).

counts_differ(TextWord, Word) :-
    quantity_of(Word, Quantity),
    quantity_of(TextWord, TextQuantity),
    \+ lemma(Word, one), \+ lemma(TextWord, one),
    quantities_clash(TextQuantity, Quantity).

% The single words of a statement's roles, and those that modify what it says something is.
role_word(Roles, Label, Word) :-
    member(Outer-Filler, Roles),
    (   Filler = all([Head]) ; Outer == subject, Filler = all([Head, _|_]) ),
    (   Label = Outer, Word = Head
    ;   memberchk(Outer, [kind, object, prep(as)]),
        phrase_parts(Head, Parts),
        member(Inner-all([Modifier]), Parts),
        (   Outer == kind ; Inner == before, restricted(Head) ),
        (   Word = Modifier
        ;   Inner == before, dep(Modifier, advmod, Word), ordinal_word(Word, _)
        ),
        Label = within(Inner)
    ).

word_clash(Label, TextWord-Word, place(TextPlace, Place)) :-
    (   Label = prep(Preposition) ; Label = within(prep(Preposition)) ),
    memberchk(Preposition, [in, at, from]),
    referent(Word, Place), \+ person_name(Place),
    place_span(Place, _, _),
    once(( setting(TextWord, TextPlace), place_span(TextPlace, _, _),
           places_disjoint(TextPlace, Place) )).
word_clash(Label, TextWord-Word, holder(TextWord, Word)) :-
    memberchk(Label, [subject, within(prep(by))]),
    referent(Word, Name), name_words(Name, Words), last(Words, Surname),
    document_of(TextWord, Text),
    (   lemma_in(Text, Surname, _) -> holds_sole_office(Word) ; true ),
    filler(TextWord, Filler),
    forall(filler_member(Filler, Member),
           ( referent(Member, Other), is_name(Other), names_differ(Other, Name),
             \+ bears_name(Member, Name) )).
word_clash(Label, TextWord-Word, words(TextWord, Word)) :-
    memberchk(Label, [kind, within(before)]),
    \+ is_name(TextWord), \+ is_name(Word),
    excludes(TextWord, Word).

% The text may name the claimed holder too, where an office cannot be shared.
holds_sole_office(Word) :-
    dep(Office, nsubj, Word), copular(Office),
    lemma(Office, Noun), sole_office(Noun),
    !.

tacte_proof:phrasing(excludes(TextWord, Word), [word(TextWord), " excludes ", word(Word)]).
excludes(TextWord, Word) :-
    word_key(TextWord, TextKey),
    word_key(Word, Key),
    (   rank_word(Word, Rank)
    ->  rank_word(TextWord, Other), Other =\= Rank
    ;   lemma(Word, Lemma), lemma(TextWord, Lemma), superlative_rank(Word, Rank)
    ->  superlative_rank(TextWord, Other), Other =\= Rank,
        dep(Noun, amod, Word), \+ tag(Noun, 'NNS'), dep(TextNoun, amod, TextWord),
        \+ ( member(Head, [Noun, TextNoun]), ordinal_of(Head, _) )
    ;   pos(Word, adj)
    ->  pos(TextWord, adj),
        lemma(TextWord, TextLemma), lemma(Word, Lemma),
        (   opposite(adj, TextKey, Key)
        ;   tag(Word, Tag), tag(TextWord, Tag), opposite(adj, TextLemma, Lemma)
        ),
        phrase_parts(Word, []), phrase_parts(TextWord, [])
    ;   pos(TextWord, noun), pos(Word, noun), copular_head(Word, _), copular_head(TextWord, _),
        nucleus(Word, Word), nucleus(TextWord, TextWord),
        \+ ( personal(TextWord), personal(Word) ),
        \+ ( agent_noun(Key, _) ; inverse_noun(Key, _) ; role_noun(Key, _, _, _) ),
        phrase_parts(TextWord, Parts),
        \+ privatively_modified(Parts),
        (   compound_key(TextWord, TextKind) ; TextKind = TextKey ),
        (   compound_key(Word, Kind) ; Kind = Key ),
        disjoint_kinds(TextKind, Kind)
    ),
    !.

% "The largest" is the first, and "the second largest" the second.
superlative_rank(Word, Rank) :-
    (   tag(Word, 'JJS') ; dep(Word, advmod, Most), lower(Most, most) ),
    !,
    (   ordinal_of(Word, Found) -> Rank = Found ; phrase_parts(Word, Parts), length(Parts, Count),
        ( tag(Word, 'JJS') -> Count =:= 0 ; Count =:= 1 ), Rank = 1
    ).

%!  work_date(+Noun, -Time) is nondet.
%   Noun is a work with Time before it, as in "a 1984 film".
work_date(Noun, Time) :-
    premodifying_time(Noun),
    lemma(Noun, Lemma),
    noun_class(Lemma, work),
    sole_time(Noun, Time).

tacte_proof:phrasing(dated_apart(TextTime, Time), [time(TextValue), " is outside ", time(Value)]) :-
    time_value(TextTime, TextValue),
    time_value(Time, Value).
dated_apart(TextTime, Time) :-
    time_value(TextTime, TextValue),
    time_value(Time, Value),
    surely_apart(TextValue, Value).

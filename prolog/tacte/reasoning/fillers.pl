:- module(tacte_fillers,
          [ part_follows/4,
            label_follows/2,
            phrase_follows/3,
            name_follows/3,
            setting/2,
            said_elsewhere/4
          ]).

/** <module> One phrase follows from another

Noun phrases, modifiers and their coordinations, under the views of matching.pl.
*/

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../events/factuality').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../temporal/ties').
:- use_module('../time/mentions').
:- use_module(claims).
:- use_module(dropping).
:- use_module(function_words).
:- use_module(implications).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module(names).
:- use_module(participants).
:- use_module(phrases).
:- use_module(predications).
:- use_module(pronouns).
:- use_module(support).

:- inlined part_follows/4, members_follow/4, some_follows/4, some_gives/4, member_follows/4,
           phrase_follows/3, nominal_follows/3, name_follows/3, description_follows/3,
           kind_follows/3, modifier_follows/3, word_follows/3, word_implies/2, place_follows/3,
           quantities_agree/3, noun_times/3, said_elsewhere/4.

%!  part_follows(+TextHead, +TextPart, +Part, +View) is semidet.
%   The text's part has the role of the hypothesis's, and its filler gives the other's.
part_follows(TextHead, TextLabel-TextFiller, Label-Filler, view(Outer, Base, Granted)) :-
    labels_agree(Outer, TextLabel, TextFiller, Label),
    role_direction(TextHead, Label, Outer, Direction),
    role_setting(TextHead, Label, Setting),
    members_follow(TextFiller, Filler, Setting, view(Direction, Base, Granted)),
    !.

labels_agree(_, Label, _, Label) :- !.
labels_agree(down, TextLabel, _, Label) :- label_follows(Label, TextLabel), !.
labels_agree(_, TextLabel, _, Label) :- label_follows(TextLabel, Label), !.
labels_agree(_, TextLabel, _, before) :-
    memberchk(TextLabel, [owner, prep(of), prep(in), prep(at), prep(from), prep(for)]),
    !.
labels_agree(_, before, all([Word]), Label) :-
    (   memberchk(Label, [owner, prep(of)])
    ->  true
    ;   memberchk(Label, [prep(from), prep(in)]), place_of(Word, _)
    ->  true
    ;   Label == prep(from), demonym_of(Word, _)
    ->  true
    ).

%!  label_follows(+Narrow, +Wide) is semidet.
label_follows(Label, Label) :- !.
label_follows(prep(Narrow), prep(Wide)) :- preposition_entails(Narrow, Wide), !.
label_follows(recipient, prep(to)).
label_follows(prep(to), recipient).
label_follows(owner, prep(of)).
label_follows(prep(of), owner).

role_direction(TextHead, Label, Outer, Direction) :-
    head_key(TextHead, Key),
    (   (   Label = prep(Marker), downward_word(Marker)
        ;   Label \== subject, downward_word(Key)
        ;   Label == complement, \+ upward_verb(Key)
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
role_setting(_, _, plain).

% "And" hands a statement to each member, and so does "or" under negation.
members_follow(TextFiller, Filler, Setting, View) :-
    View = view(Direction, _, _),
    arg(1, Filler, Words),
    (   Setting \== together, offered(Direction, TextFiller, Words, TextWords)
    ->  (   Filler = any(_), Direction == up
        ->  member(Word, Words),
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
offered(up, listed([First|Others]), [Word|_], Words) :-
    document_of(Word, Doc),
    (   \+ time_in(Doc, _), \+ ( member(Other, Others), denied_or_set_apart(Other) )
    ->  Words = [First|Others]
    ;   Words = [First]
    ).

denied_or_set_apart(Word) :-
    (   dep(Word, case, _), dep(Word, nmod, Inner), \+ time_at(Inner, _)
    ;   dep(Word, _, Mark), lemma(Mark, Lemma), memberchk(Lemma, [not, but, rather, instead])
    ),
    !.

some_gives(TextWords, Word, Setting, View) :-
    once(( member(TextWord, TextWords), member_follows(Setting, TextWord, Word, View) )).

some_follows(TextWord, Words, Setting, View) :-
    once(( member(Word, Words), member_follows(Setting, TextWord, Word, View) )).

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
    ;   Setting == place,
        place_follows(TextWord, Word, View)
    ).

%!  phrase_follows(+TextWord, +Word, +View) is semidet.
%   The text's phrase gives the hypothesis's.
phrase_follows(TextWord, Word, View) :-
    (   nominal(Word), \+ ( dep(_, Relation, Word), memberchk(Relation, [compound, amod]), \+ is_name(Word) )
    ->  (   nominal_follows(TextWord, Word, View) -> true ; same_wording(TextWord, Word) )
    ;   modifier_follows(TextWord, Word, View)
    ).

% Equal words may have been parsed unlike.
same_wording(TextWord, Word) :-
    lower(TextWord, Head), lower(Word, Head),
    wording(Word, Words),
    wording(TextWord, Words),
    quantifier(Word, Quantifier), quantifier(TextWord, Quantifier),
    \+ ( descendant(Word, Inner), pronoun_kind(Inner, _) ),
    \+ ( dep(Word, _, Inner), set_off(Inner) ),
    \+ antecedent(Word, _).

wording(Head, Spellings) :-
    own_words(Head, First, Last),
    findall(Spelling, ( between(First, Last, Word), \+ pos(Word, punct), lower(Word, Spelling) ),
            Found),
    Spellings = Found.

nominal_follows(TextWord, Word, View) :-
    View = view(Outer, Base, Granted),
    (   ( relative_antecedent(Word, Earlier) ; apposed_name(Word, Earlier)
        ; described_subject(Word, Earlier) )
    ->  member_follows(plain, TextWord, Earlier, View)
    ;   pronoun_kind(Word, Kind)
    ->  (   antecedent(Word, Earlier)
        ->  (   Kind == plural, dep(Earlier, conj, _) -> fail ; true ),
            member_follows(plain, TextWord, Earlier, view(up, up, Granted))
        ;   pronoun_kind(TextWord, Kind)
        ->  true
        ;   stands_for(TextWord, Name), is_name(Name), stands_for_topic(Word, Name)
        )
    ;   pos(Word, pron), word_key(Word, Key), \+ memberchk(Key, [person, thing]),
        nucleus(Word, Word)
    ->  lemma(Word, Lemma), lemma(TextWord, Lemma), phrase_parts(Word, [])
    ;   quantifiers_agree(Base, TextWord, Word),
        quantities_agree(TextWord, Word, View),
        noun_direction(Outer, TextWord, Word, Direction),
        nucleus(TextWord, TextNoun),
        nucleus(Word, Noun),
        Inner = view(Direction, Direction, Granted),
        (   is_name(Noun), name_follows(TextNoun, Noun, Inner)
        ->  true
        ;   \+ is_name(Noun),
            (   Direction == down -> Mention = TextNoun ; stands_for(TextNoun, Mention) ),
            description_follows(Mention, Noun, Inner)
        ->  true
        ;   Direction == down, is_name(Noun), \+ is_name(TextNoun)
        ->  word_key(TextNoun, person), phrase_parts(TextNoun, []), person_name(Noun)
        ;   antecedent(Word, Earlier)
        ->  member_follows(plain, TextWord, Earlier, view(up, up, Granted))
        )
    ).

quantifiers_agree(Base, TextWord, Word) :-
    quantifier(TextWord, Own),
    quantifier(Word, Wanted),
    (   Own == Wanted
    ->  true
    ;   Wanted == the, Own == number, quantity_of(Word, _)
    ->  true
    ;   Wanted == number, Own == the
    ->  true
    ;   Base == down
    ->  quantifier_gives(Wanted, Own, Word, TextWord)
    ;   quantifier_gives(Own, Wanted, TextWord, Word),
        (   Base == neither -> quantifier_gives(Wanted, Own, Word, TextWord) ; true )
    ),
    !.

quantifier_gives(Own, a, Narrow, Wide) :-
    ( Own == some ; quantifier_entails(Own, some) ),
    \+ ( plural(Wide), singular(Narrow) ).
quantifier_gives(Own, the, _, Wide) :-
    memberchk(Own, [a, generic]),
    ( Own == generic ; \+ plural(Wide) ; is_name(Wide) ; true ).
quantifier_gives(the, generic, Narrow, _) :-
    ( is_name(Narrow) ; pos(Narrow, pron) ; \+ plural(Narrow) ).
quantifier_gives(number, Wanted, _, _) :-
    Wanted == several.
quantifier_gives(Own, Wanted, _, _) :-
    quantifier_entails(Own, Wanted).

plural(Word) :- tag(Word, 'NNS').

singular(Word) :-
    tag(Word, 'NN'),
    nucleus(Word, Word),
    dep(Word, det, _).

quantities_agree(TextWord, Word, view(_, Base, Granted)) :-
    direction_for(Base, word, Plain),
    (   memberchk(counts(Word), Granted)
    ->  true
    ;   counted(Word, Quantity)
    ->  counted(TextWord, TextQuantity),
        for_each(oriented(Plain, TextQuantity, Quantity, Narrow, Wide),
                 quantity_follows(Narrow, Wide))
    ;   counted(TextWord, TextQuantity)
    ->  Plain == up,
        quantity_direction(TextQuantity, Direction), Direction \== down,
        \+ ( dep(TextWord, nummod, Number), lower(Number, Zero), memberchk(Zero, [zero, '0']) )
    ;   true
    ).

% "One of the founders" counts nothing.
counted(Word, Quantity) :-
    \+ ( lemma(Word, one), nucleus(Word, Noun), Noun \== Word ),
    quantity_of(Word, Quantity).

%!  name_follows(+TextWord, +Name, +View) is semidet.
%   What the text's word refers to has Name, and all that modifies Name.
name_follows(TextWord, Name, View) :-
    bears_name_or_is_spelled(TextWord, Name, Bearer),
    phrase_parts(Bearer, TextParts),
    phrase_parts(Name, Parts),
    View = view(_, _, Granted),
    parts_follow(noun(Bearer), Name, TextParts, Parts, view(up, up, [same(Name, TextWord)|Granted])),
    noun_times(Bearer, Name, view(up, up, Granted)).

:- inlined bears_name_or_is_spelled/3.
bears_name_or_is_spelled(TextWord, Name, TextWord) :-
    (   spelled_alike(TextWord, Name)
    ->  true
    ;   demonym_of(TextWord, _), \+ nominal(TextWord)
    ->  demonym_of(TextWord, Place), place_of(Name, Place)
    ;   bears_name(TextWord, Name)
    ).

% The text has the name's words, though it was not taken for a name there.
spelled_alike(TextWord, Name) :-
    name_span(Name, First, Last),
    Shift is TextWord-Name,
    forall(( between(First, Last, Word), Other is Word+Shift ),
           ( lower(Word, Spelling), lower(Other, Spelling) )),
    \+ ( name_span(TextWord, Start, End), ( Start < First+Shift ; End > Last+Shift ) ),
    \+ ( place_span(Name, _, PlaceEnd), PlaceEnd > Last ),
    (   is_name(TextWord) ; Last > First ; form(TextWord, Form), form(Name, Form) ),
    !.

kind_follows(TextWord, Word, View) :-
    View = view(Outer, _, Granted),
    (   nominal(Word)
    ->  quantities_agree(TextWord, Word, View),
        nucleus(TextWord, TextNoun),
        nucleus(Word, Noun),
        noun_direction(Outer, TextWord, Word, Found),
        (   Found == up, Outer == down -> Direction = down ; Direction = Found ),
        % One of the best need not be the best.
        \+ ( Direction == neither, TextNoun \== TextWord, Noun == Word ),
        Inner = view(Direction, Direction, [untimed(Word)|Granted]),
        (   is_name(Noun)
        ->  name_follows(TextNoun, Noun, Inner)
        ;   pos(Noun, pron)
        ->  nominal_follows(TextNoun, Noun, Inner)
        ;   description_follows(TextNoun, Noun, Inner)
        ->  true
        ;   same_wording(TextWord, Word)
        )
    ;   (   picks_from_set(Word) ; dep(Word, advmod, Degree), picks_from_set(Degree) )
    ->  modifier_follows(TextWord, Word, view(neither, neither, [untimed(Word)|Granted]))
    ;   modifier_follows(TextWord, Word, view(Outer, Outer, [untimed(Word)|Granted]))
    ).

description_follows(TextNoun, Noun, view(Direction, Base, Granted)) :-
    \+ ( is_name(TextNoun), ( person_name(TextNoun) ; Direction \== up ), \+ word_key(Noun, person) ),
    View = view(Direction, Base, [same(Noun, TextNoun)|Granted]),
    phrase_parts(TextNoun, AllTextParts),
    phrase_parts(Noun, AllParts),
    noun_entry(TextNoun, AllTextParts, TextEntry, TextParts),
    noun_entry(Noun, AllParts, Entry, Parts),
    (   TextEntry = word(_), Entry = word(_), both_amounts(TextNoun, Noun)
    ->  true
    ;   is_name(TextNoun), Direction == up, Entry = word(Noun), word_key(Noun, person)
    ->  person_name(TextNoun)
    ;   word_follows(Direction, TextEntry, Entry)
    ),
    \+ another_standard(TextNoun, Noun),
    parts_follow(noun(TextNoun), Noun, TextParts, Parts, View),
    noun_times(TextNoun, Noun, View),
    !.

% A big mouse is no big animal, and a small business owner no small owner.
another_standard(TextNoun, Noun) :-
    dep(Noun, amod, Adjective),
    lemma(Adjective, Lemma), relative_adjective(Lemma), Lemma \== new,
    (   word_key(TextNoun, TextKey), word_key(Noun, Key), TextKey \== Key,
        \+ synonym(noun, TextKey, Key)
    ;   dep(TextNoun, compound, Middle), lemma(Middle, Second),
        atomic_list_concat([Lemma, Second], '_', Compound), known_word(noun, Compound),
        \+ ( premodifier(Noun, Kept), lemma(Kept, Second) )
    ),
    !.

% The head alone, or with the word before it as one entry of the lexicon.
noun_entry(Noun, Parts, word(Noun), Parts).
noun_entry(Noun, Parts, compound(Compound), Others) :-
    Before is Noun-1,
    selectchk(before-all([Before]), Parts, Others),
    lemma(Before, First),
    word_key(Noun, Second),
    atomic_list_concat([First, Second], '_', Compound),
    known_word(noun, Compound).

both_amounts(TextNoun, Noun) :-
    quantity_word(TextNoun), quantity_word(Noun),
    quantity_of(TextNoun, _), quantity_of(Noun, _).

noun_times(TextNoun, Noun, View) :-
    View = view(Direction, _, _),
    (   \+ time_tie(Noun, _), ( Direction == up ; \+ time_tie(TextNoun, _) ; copular_head(TextNoun, _) )
    ->  true
    ;   times_agree(TextNoun, Noun, View)
    ->  true
    ;   Direction == up,
        dating(TextNoun, Verb),
        times_agree(Verb, Noun, View)
    ->  true
    ).

modifier_follows(TextWord, Word, View) :-
    View = view(Direction, _, _),
    (   demonym_of(Word, Place), \+ lower_alike(TextWord, Word)
    ->  once(( demonym_of(TextWord, Place) ; place_of(TextWord, Place), is_name(TextWord) )),
        phrase_parts(Word, [])
    ;   \+ ( is_name(TextWord), name_span(TextWord, First, Last), First < Last ),
        word_follows(Direction, word(TextWord), word(Word)),
        quantities_agree(TextWord, Word, View),
        phrase_parts(TextWord, TextParts),
        phrase_parts(Word, Parts),
        parts_follow(noun(TextWord), Word, TextParts, Parts, View),
        noun_times(TextWord, Word, View)
    ),
    \+ wrongly_nested(TextWord, Word).

lower_alike(TextWord, Word) :-
    lower(TextWord, Spelling), lower(Word, Spelling).

% A "small business owner" is no "small owner".
wrongly_nested(TextWord, Word) :-
    dep(Middle, Relation, TextWord), memberchk(Relation, [amod, compound]),
    dep(Head, compound, Middle),
    \+ ( lemma(Head, Lemma), noun_class(Lemma, work) ),
    lemma(Middle, MiddleLemma),
    dep(Governor, _, Word),
    \+ lemma(Governor, MiddleLemma),
    \+ ( premodifier(Governor, Other), lemma(Other, MiddleLemma) ).

word_follows(Direction, TextEntry, Entry) :-
    direction_for(Direction, word, Plain),
    for_each(oriented(Plain, TextEntry, Entry, Narrow, Wide), word_implies(Narrow, Wide)).

word_implies(Narrow, Wide) :-
    entry(Narrow, NarrowPos, NarrowKey),
    entry(Wide, Pos, Key),
    (   NarrowKey == Key
    ->  true
    ;   Narrow = word(One), Wide = word(Other), lower_alike(One, Other)
    ->  true
    ;   Narrow = word(One), Wide = word(Other), ordinal_word(Other, Rank)
    ->  ordinal_word(One, Rank)
    ;   Key == thing
    ->  true
    ;   NarrowPos == verb, Pos == verb
    ->  event_entails(NarrowKey, Key, same)
    ;   NarrowPos == Pos
    ->  word_entails(Pos, NarrowKey, Key)
    ;   ( pertains_to(NarrowKey, Key) ; pertains_to(Key, NarrowKey) )
    ->  true
    ).

entry(compound(Key), noun, Key).
entry(word(Word), Pos, Key) :-
    word_key(Word, Key),
    pos(Word, Own),
    (   memberchk(Own, [adj, adv, verb]) -> Pos = Own ; Pos = noun ).

place_follows(TextWord, Word, view(Direction, _, _)) :-
    direction_for(Direction, place, Plain),
    Plain \== neither,
    referent(Word, Place),
    \+ person_name(Place),
    (   Plain == up
    ->  whole_place(Place),
        setting(TextWord, TextPlace),
        (   place_within(TextPlace, Place)
        ->  true
        ;   TextPlace \== TextWord,
            ( same_place_named(TextPlace, Place) ; name_variant(TextPlace, Place, same) )
        )
    ;   whole_place(TextWord),
        place_within(Place, TextWord)
    ),
    !.

% "Northern Iraq" is less than the place that the gazetteer knows.
whole_place(Word) :-
    ( is_name(Word) ; place_span(Word, _, _) ),
    phrase_parts(Word, Parts),
    forall(( member(_-Filler, Parts), filler_member(Filler, Modifier) ),
           ( side_claim(Modifier) ; place_span(Word, First, Last), between(First, Last, Modifier) )),
    !.

%!  setting(+Word, -Place) is nondet.
%   What is at Word is in the named Place: at a hospital in Paris, or in a Paris hotel.
:- inlined setting/2.
setting(Word, Place) :-
    stands_for(Word, Place),
    ( is_name(Place) -> true ; place_span(Place, _, _) ),
    \+ person_name(Place),
    phrase_parts(Place, Parts),
    \+ memberchk(prep(of)-_, Parts),
    \+ privatively_modified(Parts).
setting(Word, Place) :-
    \+ personal(Word),
    word_key(Word, Noun),
    phrase_parts(Word, Parts),
    member(Label-all([Inner|_]), Parts),
    (   memberchk(Label, [prep(in), prep(at)])
    ->  setting(Inner, Place)
    ;   memberchk(Label, [prep(of), owner])
    ->  ( part_noun(Noun) ; Label == owner, place_of(Word, _) ),
        setting(Inner, Place)
    ;   Label == before,
        (   demonym_of(Inner, _)
        ->  part_noun(Noun)
        ;   is_name(Inner), place_of(Inner, _), \+ memberchk(Noun, [embassy, consulate, base, border]),
            noun_class(Noun, Class), memberchk(Class, [place, artifact])
        ),
        Place = Inner
    ).

%!  said_elsewhere(+TextNoun, +Noun, +Part, +View) is semidet.
%   The text gives Part of the hypothesis's Noun, though not on the word that matched that noun.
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
    (   stands_for(TextNoun, Mention) ; dep(Mention, conj, TextNoun), copular(Mention) ),
    (   premodifier(Mention, TextWord) ; TextWord = Mention, pos(Mention, adj) ),
    demonym_of(TextWord, _),
    modifier_follows(TextWord, Word, View).
said_elsewhere(TextNoun, _, before-all([Word]), _) :-
    name_span(TextNoun, First, _),
    phrase_parts(Word, []),
    between(First, TextNoun, TextWord),
    lower_alike(TextWord, Word).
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

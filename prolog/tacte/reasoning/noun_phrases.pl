:- module(tacte_noun_phrases,
          [ phrase_follows/3,
            name_follows/3,
            kind_follows/3,
            modifier_follows/3,
            lower_alike/2
          ]).

/** <module> One noun phrase or modifier follows from another

The views are those of matching.pl.
*/

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/ties/ties').
:- use_module('../reader/mentions/agreement').
:- use_module(claims).
:- use_module(determiners).
:- use_module(dropping).
:- use_module(fillers).
:- use_module('../../../ontology/function_words').
:- use_module(head_counts).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module('../reader/mentions/pronouns').

:- inlined phrase_follows/3, nominal_follows/3, name_follows/3, description_follows/3,
           kind_follows/3, modifier_follows/3, word_follows/3, word_implies/2, noun_times/3,
           shell_follows/3.

%!  phrase_follows(+TextWord, +Word, +View) is semidet.
%   The text's phrase gives the hypothesis's.
phrase_follows(TextWord, Word, View) :-
    (   nominal(Word), \+ ( dep(_, Relation, Word), memberchk(Relation, [compound, amod]),
                            \+ is_name(Word) )
    ->  (   nominal_follows(TextWord, Word, View) -> true ; same_wording(TextWord, Word) )
    ;   modifier_follows(TextWord, Word, View)
    ).

% Equal words may have been parsed unlike.
same_wording(TextWord, Word) :-
    (   lower_alike(TextWord, Word)
    ->  true
    ;   dep(Word, _, Child), lower_alike(Child, TextWord)
    ->  true
    ),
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
        ->  \+ ( Kind == plural, dep(Earlier, conj, _) ),
            (   member_follows(plain, TextWord, Earlier, view(up, up, Granted))
            ->  assume(refers_to(Word, Earlier))
            ;   lower_alike(TextWord, Word), likely_owner(TextWord, Subject),
                member_follows(plain, Subject, Earlier, view(up, up, Granted)),
                assume(refers_to(TextWord, Subject))
            )
        ;   stands_for(TextWord, Name), is_name(Name), stands_for_topic(Word, Name)
        ->  true
        ;   dangling(Word), pronoun_kind(TextWord, Kind),
            referent(TextWord, Known),
            (   dangling(Known)
            ->  true
            ;   document_of(Word, Hypothesis), \+ document_option(Hypothesis, topic, _),
                assume(refers_to(Word, Known))
            )
        )
    ;   pos(Word, pron), word_key(Word, Key), \+ memberchk(Key, [person, thing]),
        nucleus(Word, Word)
    ->  same_pronoun(TextWord, Word), phrase_parts(Word, [])
    ;   quantifiers_agree(Base, TextWord, Word),
        quantities_agree(TextWord, Word, View),
        noun_direction(Outer, TextWord, Word, Direction),
        nucleus(TextWord, TextNoun),
        nucleus(Word, Noun),
        Inner = view(Direction, Direction, Granted),
        shell_follows(TextWord-TextNoun, Word-Noun, Inner),
        (   is_name(Noun), name_follows(TextNoun, Noun, Inner)
        ->  true
        ;   \+ is_name(Noun),
            (   Direction == down
            ->  Mention = TextNoun
            ;   stands_for(TextNoun, Mention)
            ;   elided_noun(TextNoun, Mention)
            ),
            description_follows(Mention, Noun, Inner)
        ->  true
        ;   Direction == down, is_name(Noun), \+ is_name(TextNoun)
        ->  word_key(TextNoun, person), phrase_parts(TextNoun, []), person_name(Noun)
        ;   antecedent(Word, Earlier)
        ->  member_follows(plain, TextWord, Earlier, view(up, up, Granted)),
            assume(refers_to(Word, Earlier))
        ;   stands_in_for(Word, TextWord)
        ->  assume(refers_to(Word, TextWord))
        ;   document_of(Word, Hypothesis), document_option(Hypothesis, topic, _), dangling(Word)
        ->  stands_for(TextWord, Name), is_name(Name), stands_for_topic(Word, Name)
        )
    ).

% What stands around the nucleus counts too: "a large group of", "three of the four", and the
% second "of" in "a total of 40% of the voters".
shell_follows(_, Noun-Noun, _) :- !.
shell_follows(TextWord-TextNoun, Word-Noun, View) :-
    phrase_parts(Word, Parts),
    (   Parts == []
    ->  true
    ;   phrase_parts(TextWord, TextParts),
        parts_follow(noun(TextWord), Word, TextParts, Parts, View)
    ),
    (   \+ nucleus(Noun, Noun)
    ->  nominal_follows(TextNoun, Noun, View)
    ;   quantity_of(Word, _), quantity_of(Noun, _)
    ->  TextNoun \== TextWord,
        quantities_agree(TextNoun, Noun, view(up, up, []))
    ;   lemma(Word, total)
    ->  true
    ;   quantity_of(Noun, _)
    ->  quantities_agree(TextNoun, Noun, View)
    ;   true
    ).

% A bare "the deal" or "the company" takes up what the text has in that role.
stands_in_for(Word, TextWord) :-
    dep(Word, det, Article), lemma(Article, the),
    phrase_parts(Word, []),
    lemma(Word, Noun),
    (   relative_antecedent(TextWord, Head) -> true ; Head = TextWord ),
    referential(Head),
    (   lemma(Head, Other), stand_in(Noun, Other)
    ->  phrase_parts(Head, Parts), \+ memberchk(before-_, Parts)
    ;   memberchk(Noun, [company, firm]),
        referent(TextWord, Name), name_kind(Name, organization),
        \+ ( name_words(Name, Words), member(Part, Words), noun_class(Part, organization),
             \+ firm_noun(Part) )
    ).

same_pronoun(TextWord, Word) :-
    lower(TextWord, TextForm), lower(Word, Form),
    (   TextForm == Form
    ;   member(Forms, [[i, me, my, myself], [we, us, our, ourselves], [you, your, yourself]]),
        memberchk(TextForm, Forms), memberchk(Form, Forms)
    ),
    !.

%!  name_follows(+TextWord, +Name, +View) is semidet.
%   What the text's word refers to has Name, and all that modifies Name.
name_follows(TextWord, Name, View) :-
    bears_name_or_is_spelled(TextWord, Name, Bearer),
    phrase_parts(Bearer, AllTextParts),
    (   pos(Bearer, noun), \+ is_name(Bearer), \+ lower_alike(Bearer, Name)
    ->  exclude(privative_part, AllTextParts, TextParts)    % "the former mayor, Reyes" is Reyes
    ;   TextParts = AllTextParts
    ),
    phrase_parts(Name, Parts),
    View = view(Outer, _, Granted),
    (   Outer == neither, loosely_modified(Bearer) -> Direction = neither ; Direction = up ),
    Inner = view(Direction, Direction, [same(Name, TextWord)|Granted]),
    parts_follow(noun(Bearer), Name, TextParts, Parts, Inner),
    noun_times(Bearer, Name, view(up, up, Granted)).

privative_part(Part) :- privatively_modified([Part]).

:- inlined bears_name_or_is_spelled/3.
bears_name_or_is_spelled(TextWord, Name, TextWord) :-
    (   spelled_alike(TextWord, Name)
    ->  true
    ;   demonym_of(TextWord, _), \+ nominal(TextWord)
    ->  same_place_named(TextWord, Name)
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
    \+ genders_differ(TextWord, Name),
    (   is_name(TextWord)
    ;   Last > First
    ;   form(TextWord, Form), form(Name, Form)
    ;   sentence_of(Name, Name), \+ name_kind(Name, person), \+ place_of(Name, _), nominal(TextWord)
    ),
    !.

%!  kind_follows(+TextWord, +Word, +View) is semidet.
%   What is as the text's word describes is as the hypothesis's does.
kind_follows(TextWord, Word, View) :-
    \+ ( lemma(Word, anything), But is Word+1, lemma(But, but) ),
    View = view(Outer, _, Granted),
    (   nominal(Word), \+ demonym_of(Word, _)
    ->  quantities_agree(TextWord, Word, View),
        nucleus(TextWord, TextNoun),
        nucleus(Word, Noun),
        noun_direction(Outer, TextWord, Word, Found),
        (   Found == up, Outer == down -> Direction = down ; Direction = Found ),
        % One of the best need not be the best.
        \+ ( Direction == neither, TextNoun \== TextWord, Noun == Word ),
        Inner = view(Direction, Direction, [untimed(Word)|Granted]),
        shell_follows(TextWord-TextNoun, Word-Noun, Inner),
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
    \+ ( is_name(TextNoun), ( person_name(TextNoun) ; Direction \== up ),
         \+ ( word_key(Noun, Human), memberchk(Human, [person, man, woman]) ) ),
    View = view(Direction, Base, [same(Noun, TextNoun)|Granted]),
    phrase_parts(TextNoun, AllTextParts),
    phrase_parts(Noun, AllParts),
    noun_entry(TextNoun, AllTextParts, TextEntry, TextParts),
    noun_entry(Noun, AllParts, Entry, Parts),
    (   TextEntry = word(_), Entry = word(_), both_amounts(TextNoun, Noun)
    ->  true
    ;   Direction == up, Entry = word(Noun), lemma(Noun, Key),
        memberchk(Key-Gender, [man-male, woman-female]), person_name(TextNoun)
    ->  name_gender(TextNoun, Gender),
        assume(gender_by_name(TextNoun, Noun))
    ;   both_people(TextNoun, Noun)
    ->  true
    ;   is_name(TextNoun), Direction == up, Entry = word(Noun), word_key(Noun, person)
    ->  person_name(TextNoun)
    ;   word_follows(Direction, TextEntry, Entry)
    ),
    \+ another_standard(TextNoun, Noun),
    parts_follow(noun(TextNoun), Noun, TextParts, Parts, View),
    noun_times(TextNoun, Noun, View),
    !.

tacte_proof:phrasing(gender_by_name(Name, Noun), [own(Name), " is the name of a ", word(Noun)]).

% A big mouse is no big animal, and a small business owner no small owner.
another_standard(TextNoun, Noun) :-
    dep(Noun, amod, Adjective),
    lemma(Adjective, Lemma), relative_adjective(Lemma), Lemma \== new,
    (   word_key(TextNoun, TextKey), word_key(Noun, Key), TextKey \== Key,
        \+ synonym(noun, TextKey, Key)
    ;   dep(TextNoun, compound, Middle), lemma(Middle, Second),
        personal(TextNoun),
        \+ ( premodifier(Noun, Kept), lemma(Kept, Second) )
    ),
    !.

% The head alone, or with the word before it as one entry of the lexicon.
noun_entry(Noun, Parts, word(Noun), Parts).
noun_entry(Noun, Parts, compound(Compound), Others) :-
    Before is Noun-1,
    selectchk(before-all([Before]), Parts, Others),
    phrase_parts(Before, []),           % a "3-year-old boy" is no "old boy"
    lemma(Before, First),
    word_key(Noun, Second),
    atomic_list_concat([First, Second], '_', Compound),
    known_word(noun, Compound).
noun_entry(Noun, Parts, word(Genre), Others) :-
    genre_of(Noun, Genre),
    selectchk(before-all([Genre]), Parts, Others).

both_people(TextNoun, Noun) :-
    counts_staff(TextNoun, Noun),
    !.
both_people(TextNoun, Noun) :-
    (   counts_people(Noun)
    ->  ( counts_people(TextNoun) -> true ; word_key(TextNoun, person) )
    ;   word_key(Noun, person), counts_people(TextNoun)
    ).

both_amounts(TextNoun, Noun) :-
    quantity_word(TextNoun), quantity_word(Noun),
    quantity_of(TextNoun, _), quantity_of(Noun, _).

noun_times(TextNoun, Noun, View) :-
    View = view(Direction, _, _),
    (   \+ time_tie(Noun, _), ( Direction == up ; \+ time_tie(TextNoun, _)
                              ; copular_head(TextNoun, _) )
    ->  true
    ;   times_agree(TextNoun, Noun, View)
    ->  true
    ;   Direction == up,
        dating(TextNoun, Verb),
        times_agree(Verb, Noun, View)
    ->  true
    ).

%!  modifier_follows(+TextWord, +Word, +View) is semidet.
%   An adjective, an adverb or a noun before a noun gives another.
modifier_follows(TextWord, Word, View) :-
    View = view(Direction, _, _),
    (   ( demonym_of(Word, _) ; demonym_of(TextWord, _) )
    ->  phrase_parts(Word, []),
        \+ ( phrase_parts(TextWord, TextParts), privatively_modified(TextParts) ),
        (   demonym_of(TextWord, Place), demonym_of(Word, Place)
        ->  true
        ;   same_place_named(TextWord, Word)
        ->  true
        ;   direction_for(Direction, place, up), demonym_of(TextWord, _),
            place_within(TextWord, Word)
        )
    ;   \+ ( is_name(TextWord), name_span(TextWord, First, Last), First < Last ),
        word_follows(Direction, word(TextWord), word(Word)),
        quantities_agree(TextWord, Word, View),
        phrase_parts(TextWord, TextParts),
        phrase_parts(Word, Parts),
        parts_follow(noun(TextWord), Word, TextParts, Parts, View),
        noun_times(TextWord, Word, View)
    ),
    \+ wrongly_nested(TextWord, Word).

%!  lower_alike(+Word, +Other) is semidet.
%   The two are spelled alike, in any letter case.
lower_alike(TextWord, Word) :-
    lower(TextWord, Spelling), lower(Word, Spelling).

% A "small business owner" is no "small owner".
wrongly_nested(TextWord, Word) :-
    dep(Middle, Relation, TextWord), memberchk(Relation, [amod, compound]),
    dep(Head, compound, Middle), \+ titled(Middle, _),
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
    ;   Narrow = word(One), Wide = word(Other), rank_word(Other, Rank)
    ->  rank_word(One, Rank)
    ;   Narrow = word(One), Wide = word(Other), tag(One, Degree), tag(Other, Degree),
        memberchk(Degree, ['JJS', 'JJR'])
    ->  lemma(One, Plain), lemma(Other, OtherPlain), synonym(adj, Plain, OtherPlain)
    ;   Key == thing
    ->  true
    ;   NarrowPos == verb, Pos == verb
    ->  event_entails(NarrowKey, Key, same)
    ;   Pos == noun, NarrowPos == noun, atom_concat(_, ing, Key), event_noun(Key, Verb),
        event_noun(NarrowKey, Verb)
    ->  true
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

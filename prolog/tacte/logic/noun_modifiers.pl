:- module(tacte_noun_modifiers, [modifier/4, plain/1, describing/1]).

/** <module> Which words before a noun a proof may leave out */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/factuality', [adverb_mode/2, adjective_mode/2]).
:- use_module('../../../ontology/occasions', [sole_office/1, distinguishing_word/1]).
:- use_module('../../../ontology/rewording_words', [post_noun/1, field_noun/1]).
:- use_module('../../../ontology/function_words', [privative/1, relative_adjective/1]).
:- use_module(classes).

:- inlined modifier/4, plain/1, describing/1, takes_a_side/1.

%!  modifier(+Filler, +Premise, +Goal, +Mode) is semidet.
%   In Mode, the thing Goal may do without Filler, which stands before the noun of Premise.
modifier(Filler, Premise, Goal, Mode) :-
    \+ ( ( Mode == refer ; head(Filler, rank(_)), head(Goal, kind(_)), global(Goal),
           unmodified(Goal) ),
         ( restricting(Filler) ; word_of(Filler, Word), distinguishing_word(Word) ) ),
    \+ splits_a_compound(Filler, Premise, Goal),
    head(Filler, Head),
    (   restricting(Filler)
    ->  true
    ;   word_of(Filler, Adjective), word_of(Premise, Sort), by_its_nature(Adjective, Sort)
    ->  true
    ;   Head = quality(Title)
    ->  ( head(Premise, name(_)), noun_class(Title, person), \+ known_word(adj, Title) -> true
        ; plain(Filler)
        )
    ;   Head = kind(Noun)
    ->  (   noun_field(Noun, Field)
        ->  \+ ( Field == person, word_of(Premise, Post), ( post_noun(Post) ; sole_office(Post) ) ),
            sorting_field(Field)
        ;   plain_adjective(Noun)
        )
    ;   memberchk(Head, [name(_), amount(_), time(named, _), group(and)])
    ).

% A "small business owner" is no small owner, and a "sea lion" no lion.
splits_a_compound(Filler, Premise, Goal) :-
    head(Filler, kind(Noun)), \+ genre_noun(Noun), \+ field_of(Premise, event),
    parts(Premise, Parts),
    append(_, [mod-Earlier, mod-Filler|_], Parts),
    word_of(Earlier, Word), part(Goal, mod, Kept), word_of(Kept, Word),
    ( head(Earlier, kind(_)) ; relative_adjective(Word) ).
splits_a_compound(Filler, Premise, Goal) :-             % "a toy grenade launcher"
    word_of(Filler, Word), privative(Word), parts(Premise, Parts),
    nextto(mod-Filler, mod-Next, Parts), head(Next, Head), part(Goal, mod, n(_, Head, _, _, _)).
splits_a_compound(Filler, Premise, Goal) :-
    head(Filler, kind(Noun)), field_noun(Noun),
    part(Goal, mod, Kept), demonym(Kept),
    \+ statement(Premise).
splits_a_compound(Filler, Premise, _) :-
    last_modifier(Premise, Filler),
    word_of(Filler, First), word_of(Premise, Second),
    atomic_list_concat([First, Second], '_', Compound),
    (   noun_class(Compound, Class), \+ noun_class(Second, Class)
    ;   false_compound(First, Second), \+ marked(Filler, participle(_))
    ),
    \+ word_entails(noun, Compound, Second).

last_modifier(Node, Filler) :-
    ref(Node, Noun),
    findall(Modifier, ( part(Node, mod, Modifier), ref(Modifier, Word), Word @< Noun ), Modifiers),
    last(Modifiers, Filler).

%!  plain(+Filler) is semidet.
%   What has the quality Filler is still of its kind.
plain(Filler) :-
    head(Filler, quality(Word)),
    \+ ( part(Filler, adverb, Adverb), word_of(Adverb, Degree), adverb_mode(Degree, _) ),
    (   plain_adjective(Word)
    ->  true
    ;   adjective_field(Word, Field),
        \+ ( marked(Filler, participle(Known)), branding_verb(Known) )
    ->  plain_field(Field)
    ;   takes_a_side(Word)
    ->  true
    ;   adjective_mode(Word, planned)     % known_unsafe/3 leaves only "an upcoming film"
    ->  true
    ;   marked(Filler, capitalized(_)), noun_field(Word, person)       % "Shiite"
    ->  true
    ;   marked(Filler, participle(Verb))
    ->  (   located_verb(Verb) -> true
        ;   branding_verb(Verb) -> true
        ;   handling_verb(Verb) -> true
        ;   verb_field(Verb, Field), handling_field(Field)
        )
    ).

%!  describing(+Filler) is nondet.
%   Filler describes its noun, and tells no two bearers apart.
describing(Filler) :-
    head(Filler, name(name([Prefix, _|_], _))), side_prefix(Prefix).
describing(Filler) :-
    head(Filler, quality(Word)),
    (   ( describing_adjective(Word) ; sole_adjective(Word) ) -> true
    ;   takes_a_side(Word) -> true
    ;   adjective_field(Word, Field), describing_field(Field)
    ).

takes_a_side(Word) :-
    once(sub_atom(Word, Length, 1, _, -)), sub_atom(Word, 0, Length, _, Prefix),
    side_prefix(Prefix).

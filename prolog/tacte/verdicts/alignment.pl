:- module(tacte_alignment,
          [ word_links/3,
            same_participants/2,
            content_word/3,
            stem/2,
            akin/3,
            tree_path/3
          ]).

/** <module> Which words of the text stand for those of the hypothesis

The alignment is loose, since it only feeds an estimate. A link is link(Word, Class, How, Others):
Word is a content word of the hypothesis, and Others are the words of the text that match it.
Class is `name`, `noun`, `verb`, `modifier`, `number` or `time`. How is `same`, `spelling`,
`meaning`, `reference` or `none`.
*/

:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module('../reader/grammar', [word_is/2]).
:- use_module('../text').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module('../reader/quantities').

% Later occurrences of a word add time and little else.
most_matches(6).

%!  word_links(+Text, +Hyp, -Links) is det.
%   A link for each content word of Hyp, in order.
word_links(Text, Hyp, Links) :-
    content_words(Text, Words),
    sort(3, @<, Words, Known),
    content_words(Hyp, Claimed),
    maplist(word_link(Text, Known), Claimed, Links).

content_words(Doc, Words) :-
    findall(content(Word, Class, Lemma, Stem),
            ( word_in(Doc, Word), content_word(Word, Class, Lemma), stem(Lemma, Stem) ),
            Words).

%!  content_word(+Word, -Class, -Lemma) is semidet.
%   Word carries meaning of its own.
content_word(Word, Class, Lemma) :-
    pos(Word, Pos),
    pos_class(Pos, Own),
    lemma(Word, Lemma),
    \+ empty_word(Lemma),
    (   time_at(Word, _)
    ->  Class = time
    ;   Class = Own
    ).

pos_class(propn, name).
pos_class(x,     name).
pos_class(noun,  noun).
pos_class(verb,  verb).
pos_class(adj,   modifier).
pos_class(adv,   modifier).
pos_class(num,   number).

empty_word(be).
empty_word(have).
empty_word(do).
empty_word(not).
empty_word(one).
empty_word(also).
empty_word(very).
empty_word(when).
empty_word(where).

%!  stem(+Lemma, -Stem) is det.
%   What the forms of a word share.
stem(Lemma, Stem) :-
    (   sub_atom(Lemma, 0, 5, _, Start)
    ->  Stem = Start
    ;   Stem = Lemma
    ).

word_link(Text, Known, Content, link(Word, Class, How, Others)) :-
    Content = content(Word, Class, _, _),
    (   member(How, [same, spelling, meaning, reference]),
        findall(Other, occurrence(How, Text, Known, Content, Other), Found),
        Found = [_|_]
    ->  sort(Found, Sorted),
        most_matches(Most),
        (   length(Others, Most), append(Others, _, Sorted)
        ->  true
        ;   Others = Sorted
        )
    ;   How = none,
        Others = []
    ).

% Known has one word of the text for each lemma.
occurrence(How, Text, Known, Content, Other) :-
    match(How, Text, Known, Content, Word),
    (   memberchk(How, [same, reference])
    ->  Other = Word
    ;   lemma(Word, Lemma),
        most_matches(Most),
        limit(Most, lemma_in(Text, Lemma, Other))
    ).

match(same, Text, _, content(Word, _, Lemma, _), Other) :-
    (   lemma_in(Text, Lemma, Other)
    *-> true
    ;   lower(Word, Lower),
        lemma_in(Text, Lower, Other)
    ).
match(spelling, _, Known, content(_, Class, _, Stem), Other) :-
    Class \== number,
    member(content(Other, _, _, Stem), Known).
match(spelling, _, Known, content(_, Class, Lemma, _), Other) :-
    memberchk(Class, [name, noun, modifier]),
    atom_length(Lemma, Length),
    Length > 3,
    member(content(Other, _, Near, _), Known),
    nearly(Class, Lemma, Near).
match(spelling, Text, Known, content(Word, name, Lemma, _), Other) :-
    abbreviates(Text, Known, Word, Lemma, Other).
match(meaning, Text, Known, content(Word, Class, Lemma, _), Other) :-
    meaning_match(Class, Text, Known, Word, Lemma, Other).
match(reference, Text, _, content(Word, name, _, _), Subject) :-
    ( Head = Word ; dep(Head, compound, Word) ),
    dep(_, Relation, Head),
    memberchk(Relation, [nsubj, nsubj_pass, nmod_poss]),
    unnamed_topic(Text, Subject).

% An excerpt may speak of its topic only as "he" or "the film".
unnamed_topic(Text, Subject) :-
    once(sentence(Text, First, _)),
    root(First, Root),
    once(( dep(Root, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]) )),
    (   word_is(Subject, subject_pronoun)
    ->  true
    ;   pos(Subject, noun),
        findall(Child, dep(Subject, _, Child), [Only]),
        word_is(Only, known_referent)
    ).

nearly(_, Lemma, Near) :-
    (   sub_atom(Near, _, _, _, Lemma)
    ->  true
    ;   sub_atom(Lemma, _, Length, _, Near)
    ->  Length > 3
    ).
nearly(name, Lemma, Near) :-
    dwim_match(Lemma, Near).

abbreviates(Text, _, Word, Lemma, Other) :-
    form(Word, Form),
    upcase_atom(Form, Form),
    letters(Lemma, Letters),
    word_in(Text, First),
    named(First, Other, _),
    initials(First, Other, Letters).
abbreviates(_, Known, Word, _, Other) :-
    name_around(Word, First, Last),
    initials(First, Last, Letters),
    member(content(Other, name, Lemma, _), Known),
    letters(Lemma, Letters).

name_around(Word, First, Last) :-
    between(0, 5, Back),
    First is Word-Back,
    named(First, Last, _),
    Last >= Word,
    !.

letters(Lemma, Letters) :-
    atom_chars(Lemma, Characters),
    delete(Characters, '.', Letters).

initials(First, Last, Letters) :-
    Last > First,
    findall(Letter,
            ( between(First, Last, Word),
              pos(Word, propn),
              lemma(Word, Lemma),
              sub_atom(Lemma, 0, 1, _, Letter)
            ),
            Letters),
    Letters = [_, _|_].

meaning_match(time, Text, _, Word, _, Other) :-
    time_at(Word, Time),
    likely_value(Time, Value),
    time_in(Text, Given),
    likely_value(Given, Known),
    surely_within(Known, Value),
    time_mention(Given, _, Other).
meaning_match(number, _, Known, Word, _, Other) :-
    near_quantity(Word, Quantity),
    member(content(Other, number, _, _), Known),
    near_quantity(Other, Given),
    quantity_follows(Given, Quantity).
meaning_match(Class, _, Known, Word, _, Other) :-
    memberchk(Class, [name, modifier]),
    place_meant(Word, Place),
    member(content(Other, OtherClass, _, _), Known),
    memberchk(OtherClass, [name, modifier]),
    place_meant(Other, Given),
    once(( Given == Place ; located_in(Given, Place) )).
meaning_match(Class, Text, _, _, Lemma, Other) :-
    memberchk(Class, [noun, verb, modifier, name]),
    akin(Class, Lemma, Akin),
    lemma_in(Text, Akin, Other).
meaning_match(noun, _, Known, _, Lemma, Other) :-
    member(content(Other, noun, Noun, _), Known),
    word_entails(noun, Noun, Lemma).

near_quantity(Word, Quantity) :-
    (   quantity_of(Word, Quantity)
    ->  true
    ;   dep(Head, _, Word),
        quantity_of(Head, Quantity)
    ).

place_meant(Word, Place) :-
    (   place_of(Word, Place)
    ->  true
    ;   once(demonym_of(Word, Place))
    ).

%!  akin(+Class, +Lemma, -Other) is nondet.
%   Other may stand for Lemma, as "die" does for "death".
akin(verb, Verb, Other) :-
    (   Source = Verb
    ;   verb_entails(Source, Verb)
    ;   verb_entails(Verb, Source)
    ;   verb_maps(Source, Verb, _)
    ),
    (   Other = Source
    ;   event_noun(Other, Source)
    ;   agent_noun(Other, Source)
    ).
akin(verb, Verb, Noun) :- role_noun(Noun, Verb, _, _).
akin(verb, Verb, Noun) :- paper_verbalization(Noun, Verb).
akin(noun, Noun, Verb) :- ( event_noun(Noun, Verb) ; agent_noun(Noun, Verb) ).
akin(noun, Noun, Verb) :- role_noun(Noun, Verb, _, _).
akin(noun, Noun, Other) :- inverse_noun(Noun, Other).
akin(noun, Noun, Verb) :- paper_verbalization(Noun, Verb).
akin(noun, Noun, Adjective) :- pertains_to(Adjective, Noun).
akin(name, Noun, Adjective) :- pertains_to(Adjective, Noun).
akin(modifier, Word, Other) :- ( modifier_entails(Word, Other) ; pertains_to(Word, Other) ).

%!  tree_path(+Word, +Other, -Path) is semidet.
%   Path is path(Up, Top, Down): the Relation-Word steps from each word to their lowest common
%   ancestor Top. Fails for words of different sentences.
tree_path(Word, Other, path(Up, Top, Down)) :-
    sentence_of(Word, Sentence),
    sentence_of(Other, Sentence),
    ancestry(Word, [], [_-Root|One]),
    ancestry(Other, [], [_-Root|Two]),
    fork(One, Two, Root, Top, Up, Down).

ancestry(Word, Below, Line) :-
    (   dep(Head, Relation, Word)
    ->  ancestry(Head, [Relation-Word|Below], Line)
    ;   Line = [root-Word|Below]
    ).

fork([_-Word|One], [_-Word|Two], _, Top, Up, Down) :-
    !,
    fork(One, Two, Word, Top, Up, Down).
fork(Up, Down, Top, Top, Up, Down).

%!  same_participants(+Text, +Hyp) is semidet.
%   Text speaks of someone or something that Hyp does, so that the one can contradict the other.
same_participants(Text, Hyp) :-
    word_links(Text, Hyp, Links),
    findall(How, ( member(link(_, Class, How, _), Links), memberchk(Class, [name, noun]) ), Nouns),
    (   Nouns == []
    ->  once(( member(link(_, _, How, _), Links), How \== none ))
    ;   once(( member(How, Nouns), \+ memberchk(How, [none, reference]) ))
    ->  true
    ;   memberchk(reference, Nouns),
        once(( member(link(_, _, How, _), Links), \+ memberchk(How, [none, reference]) ))
    ).

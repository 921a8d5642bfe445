:- module(tacte_attachment, [doubtful_phrase/1, verb_of_phrase/2]).

/** <module> What a trailing prepositional phrase belongs to

A parser hangs "in Munich" from "opened" in one sentence and from "a bakery" in the next. These
rules look at the words between the verb and the phrase, and answer alike for both trees. Times
have their own rules in ties/.
*/

:- use_module('../../../ontology/attachment_words').
:- use_module('../../../ontology/time_words').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module(mendings).
:- use_module(ties/words).
:- use_module(time/mentions).

%!  doubtful_phrase(+Word) is semidet.
%   The prepositional phrase that Word heads may as well belong to another word than its head in
%   the tree: "discussed the floods in Pakistan", "raised money for victims in Nepal".
doubtful_phrase(Word) :-
    \+ mended_phrase(Word),
    trailing(Word, Preposition, Verb, Between),
    \+ completes(Verb, Preposition, Word, Between),
    (   setting_preposition(Preposition)
    ->  doubtful_setting(Word, Verb, Between)
    ;   dep(Verb, _, Word),
        member(Rival, Between),
        takes_phrases(Rival, Verb)
    ),
    !.

%!  verb_of_phrase(+Word, -Verb) is semidet.
%   The place phrase that Word heads hangs from a noun, and tells where Verb happened too: "opened
%   a bakery in Munich", "died at a hospital in Leeds".
verb_of_phrase(Word, Verb) :-
    dep(Host, nmod, Word), \+ mended_phrase(Word), \+ dep(_, appos, Host),
    trailing(Word, Preposition, Found, Between),
    setting_preposition(Preposition),
    place_like(Word),
    forall(member(Noun, Between), on_the_spot(Noun, Found)),
    Verb = Found.

% Between has the words that could take the phrase, from the nearest up to Verb.
trailing(Word, Preposition, Verb, Between) :-
    dep(Head, Relation, Word), memberchk(Relation, [obl, nmod]), Head < Word,
    \+ time_at(Word, _),
    once(( dep(Word, case, Case), Case < Word )),
    lemma(Case, Preposition),
    verb_above(Head, Verb),
    extent(Word, First, _),
    Before is First-1,
    (   path_up(Before, Verb, Path)
    ->  include(could_take, Path, Between)
    ;   Between = []
    ).

verb_above(Word, Verb) :-
    (   predicate_word(Word)
    ->  pos(Word, verb), Verb = Word
    ;   dep(Head, Relation, Word), Head < Word,
        memberchk(Relation, [obj, iobj, obl, obl_agent, nmod, conj, appos]),
        verb_above(Head, Verb)
    ).

could_take(Word) :-
    pos(Word, Pos), memberchk(Pos, [noun, propn, verb]),
    \+ time_at(Word, _).

completes(Verb, Preposition, Word, Between) :-
    dep(Verb, obl, Word),
    lemma(Verb, Lemma), goal_verb(Lemma, Preposition),
    forall(member(Noun, Between), dep(Verb, obj, Noun)).

doubtful_setting(Word, Verb, Between) :-
    member(Rival, Between),
    \+ on_the_spot(Rival, Verb),
    (   dep(Verb, _, Word)
    ->  has_own_place(Rival, Verb)
    ;   place_like(Word), has_own_place(Rival, Verb), \+ placed_before(Verb, Word),
        \+ ( member(Noun, Between), end_of_path(Noun) )
    ).
doubtful_setting(Word, Verb, [_|_]) :-
    place_like(Word),
    outer_verb(Verb, Outer),
    \+ placed_before(Outer, Word).

% The noun is where the verb happens, so a place of the one is a place of the other.
on_the_spot(Noun, Verb) :-
    \+ pos(Noun, verb),
    dep(Head, Relation, Noun),
    (   word_preposition(Noun, Preposition)
    ->  (   setting_preposition(Preposition)
        ->  \+ ( lemma(Verb, Lemma), topic_verb(Lemma), event_word(Noun) ),
            \+ about_a_topic(Noun)
        ;   company_preposition(Preposition)
        ->  Head == Verb, on_site(Verb)
        ;   of_phrase(Noun), \+ event_word(Noun), Head \== Verb, \+ event_word(Head)
        )
    ;   Relation == obj
    ->  on_site(Verb)
    ;   memberchk(Relation, [conj, appos]), Head \== Verb
    ).

on_site(Verb) :-
    verb_name(Verb, Name),
    on_site_verb(Name).

has_own_place(Rival, Verb) :-
    (   pos(Rival, verb)
    ->  \+ ( dep(Verb, xcomp, Rival), one_time(Verb) )
    ;   pos(Rival, propn)
    ->  named_at(Rival, _, _, Kind), \+ memberchk(Kind, [person, place, organization, work])
    ;   \+ dep(Verb, obj, Rival)
    ->  true
    ;   lemma(Verb, Lemma), ( distant_verb(Lemma) ; remote_verb(Lemma) )
    ->  true
    ;   event_word(Rival)
    ->  true
    ;   lemma(Rival, Noun), noun_class(Noun, Class),
        memberchk(Class, [person, organization, place])
    ).

% Who "flew to a town in Peru" did not fly in Peru, and no reader thinks so.
end_of_path(Noun) :-
    word_preposition(Noun, Preposition),
    path_preposition(Preposition).

placed_before(Verb, Word) :-
    dep(Verb, obl, Place), Place < Word, \+ descendant(Place, Word),
    word_preposition(Place, Preposition), setting_preposition(Preposition),
    place_like(Place).

place_like(Word) :-
    \+ time_at(Word, _),
    (   pos(Word, propn)
    ->  true
    ;   lemma(Word, Noun), noun_class(Noun, Class),
        memberchk(Class, [place, artifact, organization])
    ).

% "Announced a merger with Acme", "apologised for his letter to the mayor"
takes_phrases(Rival, Verb) :-
    (   pos(Rival, verb)
    ->  true
    ;   pos(Rival, noun),
        (   dep(Verb, obj, Rival)
        ->  event_word(Rival), verb_name(Verb, Name), \+ concurrent_verb(Name)
        ;   about_a_topic(Rival)
        )
    ).

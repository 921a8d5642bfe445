:- module(tacte_frames,
          [ frame/4, effect/4, listed_effect/3, host/2, comment_clause/2, side_by_side/3, cleft/2,
            rival_conjunct/3, rival_host/2, forestalls/2, after_pause/1, semicolon_between/2
          ]).

/** <module> The shapes of embedding

How a clause or an event noun hangs from the word above it. Nothing here depends on factuality.
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon', [known_word/2, verb_field/2]).
:- use_module('../verb_groups').
:- use_module(negation).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/factuality').

%!  frame(+Relation, +Governor, +Word, -Frame) is semidet.
%   Word fills this Frame of embeds/3 for Governor, or is an embedded `question`.
frame(Relation, Governor, Word, Frame) :-
    \+ memberchk(Relation, [conj, appos, compound, amod, parataxis]),
    marker(Word, Marker),
    (   verb_group(Word, Form, _, _, _)
    ->  clause_frame(Relation, Marker, Form, Governor, Word, Found)
    ;   noun_frame(Relation, Marker, Found)
    ),
    !,
    Frame = Found.

clause_frame(Relation, Marker, _, _, _, question) :-
    memberchk(Relation, [ccomp, csubj, csubj_pass, xcomp, acl]),
    marker_use(Marker, question).
clause_frame(Relation, Marker, _, _, Word, that) :-
    finite(Word),
    (   memberchk(Relation, [ccomp, csubj, csubj_pass])
    ->  true
    ;   Relation-Marker == acl-none
    ->  true
    ;   memberchk(Relation, [acl, acl_relcl]),
        marker_use(Marker, complement)
    ).
clause_frame(Relation, Marker, Form, Governor, Word, Frame) :-
    memberchk(Form, [infinitive, bare]),
    ( Marker == none ; marker_use(Marker, infinitive) ),
    (   memberchk(Relation, [xcomp, ccomp, acl, acl_relcl])
    ->  true
    ;   Relation == advcl,
        Word > Governor,
        \+ dep(Governor, obj, _),
        \+ dep(Governor, obl, _),
        \+ dep(Governor, xcomp, _),
        \+ ( lemma(Governor, Verb), purpose_verb(Verb) )
    ),
    (   pos(Governor, verb),
        ( dep(Governor, obj, _) ; has_subject(Word) ; verb_group(Governor, _, _, passive, _) )
    ->  Frame = object_infinitive
    ;   Frame = infinitive
    ).
clause_frame(Relation, none, prespart, _, _, gerund) :-
    memberchk(Relation, [xcomp, ccomp]).
clause_frame(Relation, none, pastpart, _, _, predicate) :-
    memberchk(Relation, [xcomp, ccomp]).
clause_frame(Relation, Marker, prespart, _, _, prep(Marker)) :-
    memberchk(Relation, [advcl, acl, obl, nmod, xcomp]).

noun_frame(obj, _, object).
noun_frame(nsubj_pass, _, object).
noun_frame(nsubj, _, subject).
noun_frame(xcomp, _, predicate).
noun_frame(ccomp, _, predicate).
noun_frame(obl, Marker, prep(Marker)).
noun_frame(nmod, Marker, prep(Marker)).

%!  effect(+Governor, +Frame, -Effect, -Fact) is semidet.
%   Governor has Effect on its complement in Frame, by the editable Fact.
effect(Governor, Frame, Effect, Fact) :-
    lexeme(Governor, Lexeme),
    (   pos(Governor, noun), Frame \== subject
    ->  Fact = noun_embeds(Lexeme, Frame, Effect),
        latest(Fact)
    ;   Fact = embeds(Lexeme, Frame, Effect),
        latest(Fact)
    ->  true
    ;   Frame == object_infinitive,
        Fact = embeds(Lexeme, infinitive, Effect),
        latest(Fact),
        atom(Effect)
    ).

%!  listed_effect(+Word, -Governor, -Fact) is semidet.
%   Word is the complement of Governor, and the editable Fact says what follows for it.
listed_effect(Word, Governor, tacte_event_vocabulary:Fact) :-
    dep(Governor, Relation, Word),
    frame(Relation, Governor, Word, Frame),
    effect(Governor, Frame, _, Fact).

tacte_proof:phrasing(embeds(Verb, infinitive, implies(pos, neg)), Parts) :-
    known_word(verb, Verb),
    Parts = ["to ", Verb, " to do something is to do it"].
tacte_proof:phrasing(embeds(Verb, infinitive, implies(neg, pos)), Parts) :-
    Parts = ["to ", Verb, " to do something is not to do it"].
tacte_proof:phrasing(embeds(Word, _, Effect), ["\"", Word, "\" "|Parts]) :-
    effect_english(Effect, Parts).
tacte_proof:phrasing(noun_embeds(Word, _, Effect), ["\"", Word, "\" "|Parts]) :-
    effect_english(Effect, Parts).

effect_english(factive, ["takes the event under it for granted"]) :- !.
effect_english(reports, ["reports what a source says"]) :- !.
effect_english(denies, ["denies the event under it"]) :- !.
effect_english(implies(pos, _), ["tells whether the event under it happens"]) :- !.
effect_english(implies(neg, _), ["rules out the event under it"]) :- !.
effect_english(implies(_, _), ["implies the event under it only when negated"]) :- !.
effect_english(Mode, ["presents the event under it as ", Mode]).

%!  host(+Noun, -Host) is det.
%   Host is the nearest clause or apposition above Noun, or the root of a sentence that has none.
host(Noun, Host) :-
    (   dep(Governor, _, Noun)
    ->  (   ( verb_group(Governor, _, _, _, _) ; dep(_, appos, Governor) )
        ->  Host = Governor
        ;   host(Governor, Host)
        )
    ;   Host = Noun
    ).

%!  comment_clause(+Word, ?Verb) is semidet.
%   Verb hangs from Word and yet governs it, as in "The dam, police said, had leaked".
comment_clause(Word, Verb) :-
    dep(Word, Relation, Comment),
    memberchk(Relation, [parataxis, advcl, dep]),
    finite(Comment),
    marker(Comment, none),
    \+ ( dep(Comment, Complement, _), memberchk(Complement, [ccomp, xcomp]) ),
    (   semicolon_between(Word, Comment)
    ->  effect(Comment, that, _, _), \+ dep(Comment, obj, _),
        \+ ( dep(Comment, nsubj_pass, Subject), \+ pos(Subject, pron) )
    ;   effect(Comment, that, _, _)
    ->  true
    ;   Relation == parataxis,
        pos(Comment, verb),
        \+ ( dep(Comment, Other, _), memberchk(Other, [obj, obl, nsubj_pass]) )
    ),
    !,
    Verb = Comment.

%!  side_by_side(+Relation, +Governor, +Word) is semidet.
%   Word's clause stands beside that of Governor and is no complement of it.
side_by_side(parataxis, _, Word) :-
    finite(Word).
side_by_side(ccomp, Governor, Word) :-
    Word < Governor,
    finite(Word),
    marker(Word, none),
    \+ ( effect(Governor, that, _, _), \+ ( dep(Governor, ccomp, Other), Other > Governor ) ),
    (   semicolon_between(Word, Governor)
    ->  true
    ;   \+ ( between(Word, Governor, Mark), form(Mark, '"') ),
        complete_clause(Governor)
    ).
side_by_side(Relation, Governor, Word) :-
    memberchk(Relation, [advcl, dep]),
    comment_clause(Governor, Word).

% Such a clause has no room for a complement, so it is no unlisted way to say "he said".
complete_clause(Word) :-
    (   dep(Word, cop, _),
        pos(Word, adj)
    ;   dep(Word, nsubj_pass, Subject),
        \+ placeholder(Subject),
        \+ dep(Word, xcomp, _),
        \+ dep(Word, advcl, _),
        \+ effect(Word, object_infinitive, _, _)
    ;   dep(Word, conj, Third), has_subject(Third),     % "It is shut, staff are out, and ..."
        once(( dep(Word, Relation, Rest), Rest > Word, memberchk(Relation, [obl, advmod, xcomp]) )),
        lexeme(Word, Verb), ( verb_field(Verb, Field) -> \+ reporting_field(Field)
                            ; pos(Word, aux) )
    ;   dep(Word, obj, Object),
        tag(Object, 'NN'),
        \+ ( lemma(Object, Lemma), noun_embeds(Lemma, that, _) )
    ),
    !.

placeholder(Word) :-
    lemma(Word, Lemma),
    placeholder_pronoun(Lemma).

%!  semicolon_between(+One, +Other) is semidet.
semicolon_between(One, Other) :-
    First is min(One, Other),
    Last is max(One, Other),
    between(First, Last, Word),
    form(Word, ;),
    !.

%!  cleft(+Governor, +Word) is semidet.
%   "It was in 1961 that Word", or "it was not until 1961 that Word".
cleft(Governor, Word) :-
    Word > Governor,
    finite(Word),
    dep(Governor, Subject, It),
    memberchk(Subject, [nsubj, expl]),
    placeholder(It),
    marked(Word, complement),
    (   dep(Governor, cop, _)
    ->  Focus = Governor
    ;   lemma(Governor, Verb), existence_verb(Verb),
        dep(Governor, obl, Focus)
    ),
    dep(Focus, case, Preposition),
    lemma(Preposition, Lemma),
    marker_use(Lemma, cleft),
    pos(Focus, Pos),
    memberchk(Pos, [num, propn]),
    !.

%!  rival_conjunct(+First, +Word, -Rival) is nondet.
%   The parser joins Word to First, but it may as well continue Rival, a complement of First.
rival_conjunct(First, Word, Rival) :-
    dep(First, Relation, Complement),
    memberchk(Relation, [ccomp, xcomp]),
    between(First, Word, Complement),
    verb_group(Complement, _, _, _, _),
    (   Relation == ccomp
    ->  finite(Complement),
        \+ joined(Word, contrast),
        \+ ( effect(Word, that, _, _), dep(Word, ccomp, _), lemma(Word, Verb),
             ( embeds(Verb, that, claimed) ; plain_saying_verb(Verb) ) )
    ;   tag(Word, Tag),
        tag(Complement, Tag),
        \+ has_subject(Word)
    ),
    Rival = Complement.

%!  rival_host(+Host, +Word) is semidet.
%   The parser hangs Word from Host, but it may as well modify something that Host only plans,
%   claims or the like.
rival_host(Host, Word) :-
    dep(Host, Relation, Complement),
    memberchk(Relation, [ccomp, xcomp]),
    between(Host, Word, Complement),
    verb_group(Complement, _, _, _, _),
    \+ ( frame(Relation, Host, Complement, Frame),
         effect(Host, Frame, Effect, _),
         ( Effect = implies(_, _) ; Effect == attempted ; Effect == factive
         ; Effect == reports, tense_of(Complement, past)
         )
       ),
    \+ ( marked(Word, earlier), tense_of(Word, past), Relation == xcomp ),
    \+ ( marker(Word, none), after_pause(Word), effect(Word, that, _, _) ),
    !.

%!  forestalls(+Host, +Word) is semidet.
%   Host happened before Word and may have kept it from happening.
forestalls(_, Word) :-
    ( Sign = Word ; dep(Word, advmod, Sign) ),
    lemma(Sign, Lemma),
    forestalling_word(Lemma),
    !.
forestalls(Host, _) :-
    (   Predicate = Host
    ;   dep(Host, xcomp, Predicate)
    ),
    lexeme(Predicate, Verb),
    preempting_verb(Verb),
    !.
forestalls(Host, _) :-
    negator(Host, _),
    !.

%!  after_pause(+Word) is semidet.
%   A comma, dash or bracket stands before Word's phrase.
after_pause(Word) :-
    extent(Word, First, _),
    Before is First-1,
    ( form(First, Form) ; form(Before, Form) ),
    pause_mark(Form),
    !.

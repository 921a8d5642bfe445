:- module(tacte_frames,
          [ frame/4, effect/4, listed_effect/3, host/2, comment_clause/2, side_by_side/3, cleft/2,
            rival_conjunct/3, rival_host/2, forestalls/2, set_off/1, relative_place/1, occurs/2,
            definite/1, quantified/1, general/2, ranked/1, opaque/1, undone/1, plot_of/2
          ]).

/** <module> The shapes of embedding

How a clause or an event noun hangs from the word above it. Nothing here depends on factuality.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(mentions).
:- use_module(negation).
:- use_module(operators).
:- use_module(vocabulary).

%!  frame(+Relation, +Governor, +Word, -Frame) is semidet.
%   Word fills this Frame of embeds/3 for Governor, or is an embedded `question`.
frame(Relation, Governor, Word, Frame) :-
    marker(Word, Marker),
    (   verb_group(Word, Form, _, _, _)
    ->  clause_frame(Relation, Marker, Form, Governor, Word, Found)
    ;   noun_frame(Relation, Marker, Found)
    ),
    !,
    Frame = Found.

clause_frame(Relation, Marker, _, _, _, question) :-
    memberchk(Relation, [ccomp, csubj, csubj_pass, xcomp, acl]),
    memberchk(Marker, [if, whether, whether_to, how_to, when_to, where_to]).
clause_frame(Relation, Marker, _, _, Word, that) :-
    finite(Word),
    (   memberchk(Relation, [ccomp, csubj, csubj_pass])
    ->  true
    ;   Relation == acl,
        memberchk(Marker, [that, none])
    ).
clause_frame(Relation, Marker, Form, Governor, Word, Frame) :-
    memberchk(Form, [infinitive, bare]),
    memberchk(Marker, [to, none]),
    (   memberchk(Relation, [xcomp, ccomp, acl])
    ->  true
    ;   Relation == advcl,
        Word > Governor,
        \+ dep(Governor, obj, _),
        \+ dep(Governor, obl, _),
        \+ dep(Governor, xcomp, _),
        \+ lemma(Governor, come)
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

tacte_proof:phrasing(embeds(Word, _, Effect), ["\"", Word, "\" "|Parts]) :-
    effect_english(Effect, Parts).
tacte_proof:phrasing(noun_embeds(Word, _, Effect), ["\"", Word, "\" "|Parts]) :-
    effect_english(Effect, Parts).

effect_english(factive, ["takes its complement for granted"]) :- !.
effect_english(reports, ["reports its complement"]) :- !.
effect_english(denies, ["denies its complement"]) :- !.
effect_english(implies(pos, neg), ["is true just when its complement is"]) :- !.
effect_english(implies(pos, _), ["implies its complement"]) :- !.
effect_english(implies(neg, pos), ["is true just when its complement is not"]) :- !.
effect_english(implies(neg, _), ["implies that its complement is not so"]) :- !.
effect_english(implies(_, _), ["decides its complement only when negated"]) :- !.
effect_english(Mode, ["presents its complement as ", Mode]).

%!  host(+Noun, -Host) is det.
%   Host is the nearest clause above Noun, or the root of a sentence that has none.
host(Noun, Host) :-
    (   dep(Governor, _, Noun)
    ->  (   verb_group(Governor, _, _, _, _)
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
    (   effect(Comment, that, _, _)
    ->  true
    ;   Relation == parataxis,
        pos(Comment, verb),
        \+ ( dep(Comment, Other, _), memberchk(Other, [obj, obl, nsubj_pass]) ),
        \+ semicolon_between(Word, Comment)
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
    semicolon_between(Word, Governor),
    \+ ( effect(Governor, that, _, _), \+ ( dep(Governor, ccomp, Other), Other > Governor ) ).
side_by_side(Relation, Governor, Word) :-
    memberchk(Relation, [advcl, dep]),
    comment_clause(Governor, Word).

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
    lemma(It, it),
    marker(Word, that),
    (   dep(Governor, cop, _)
    ->  Focus = Governor
    ;   lemma(Governor, be),
        dep(Governor, obl, Focus)
    ),
    dep(Focus, case, Preposition),
    lemma(Preposition, Lemma),
    memberchk(Lemma, [until, in, on, at, during, after]),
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
        \+ coordinator(Word, but),
        \+ ( effect(Word, that, _, _), dep(Word, ccomp, _), lemma(Word, Verb),
             ( embeds(Verb, that, claimed) ; memberchk(Verb, [say, add, tell]) ) )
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
    \+ ( marker(Word, after), tense_of(Word, past), Relation == xcomp ),
    \+ ( marker(Word, none), set_off(Word), effect(Word, that, _, _) ),
    !.

%!  forestalls(+Host, +Word) is semidet.
%   Host happened before Word and may have kept it from happening.
forestalls(Host, _) :-
    lexeme(Host, Verb),
    preempting_verb(Verb),
    !.
forestalls(Host, _) :-
    negator(Host, _),
    !.

%!  set_off(+Word) is semidet.
%   A comma, dash or bracket stands before Word's phrase.
set_off(Word) :-
    extent(Word, First, _),
    Before is First-1,
    ( form(First, Form) ; form(Before, Form) ),
    memberchk(Form, [',', -, --, '(']),
    !.

%!  relative_place(+Word) is semidet.
%   Word's relative clause opens with "in which", "where" or "whose".
relative_place(Word) :-
    dep(Word, Relation, Relative),
    (   Relation == obl
    ->  lemma(Relative, which),
        marker(Relative, in),
        lemma(Word, Verb),
        \+ making_verb(Verb)
    ;   lemma(Relative, where)
    ),
    !.

%!  occurs(+Verb, +Noun) is semidet.
%   Verb says that Noun happens.
occurs(Verb, Noun) :-
    dep(Verb, nsubj, Noun),
    lexeme(Verb, Lexeme),
    (   Lexeme == be
    ->  dep(Verb, expl, _)
    ;   occurrence_verb(Lexeme)
    ;   Lexeme == take,
        dep(Verb, obj, Place),
        lemma(Place, place)
    ),
    !.

%!  definite(+Noun) is semidet.
%   Noun's phrase points to something that the reader is taken to know.
definite(Noun) :-
    (   pos(Noun, propn)
    ;   tag(Noun, 'PRP')
    ;   dep(Noun, nmod_poss, _)
    ;   dep(Noun, det, Determiner),
        lower(Determiner, Form),
        memberchk(Form, [the, this, that, these, those])
    ),
    !.

%!  quantified(+Noun) is semidet.
%   Noun's phrase may be true of nothing: "any ship", "no one", "whoever".
quantified(Noun) :-
    (   Word = Noun
    ;   dep(Noun, det, Word)
    ;   dep(Whole, nmod, Noun), lemma(Whole, any), Word = Whole
    ),
    lower(Word, Form),
    (   negative_word(Form)
    ;   memberchk(Form, [any, anyone, anybody, anything, whoever, whatever, whichever])
    ),
    !.

%!  general(+Noun, +Word) is semidet.
%   Word picks out a kind and tells of no event: "people who smoke", "a ship that sinks".
general(Noun, Word) :-
    \+ set_off(Word),
    \+ dep(Noun, nummod, _),
    \+ ( definite(Noun), \+ lemma(Noun, time) ),
    host(Noun, Host),
    tense_of(Host, present),
    aspect_of(Host, none),
    tense_of(Word, present),
    aspect_of(Word, none),
    (   lemma(Noun, time)
    ;   dep(Host, Relation, Noun), memberchk(Relation, [nsubj, nsubj_pass])
    ),
    !.

%!  ranked(+Noun) is semidet.
%   An infinitive after Noun tells what it did, as in "the first woman to fly".
ranked(Noun) :-
    (   Word = Noun
    ;   dep(Noun, amod, Word)
    ),
    (   tag(Word, 'JJS')
    ;   lower(Word, Form),
        memberchk(Form, [first, second, third, fourth, fifth, last, only])
    ),
    lemma(Noun, Lemma),
    \+ noun_embeds(Lemma, infinitive, _),
    \+ memberchk(Lemma, [way, chance, opportunity, time, place, step, thing, option, means, reason]),
    !.

%!  opaque(+Noun) is semidet.
%   Noun is sought, planned, feared or the like, so there may be no such thing.
opaque(Noun) :-
    dep(Governor, Relation, Noun),
    (   frame(Relation, Governor, Noun, Frame),
        effect(Governor, Frame, Effect, _)
    ->  \+ memberchk(Effect, [factive, reports, implies(pos, _)])
    ;   memberchk(Relation, [obl, nmod]),
        marker(Noun, Marker),
        memberchk(Marker, [for, without, like, about, against, instead_of, as_if, than])
    ->  true
    ;   \+ verb_group(Governor, _, _, _, _),
        (   opaque(Governor)
        ;   quantified(Governor)
        ;   lemma(Governor, Lemma), noun_embeds(Lemma, _, Mode), atom(Mode)
        )
    ),
    !.

%!  undone(+Noun) is semidet.
%   A clause on Noun, or a later one with the same subject, says that it was called off or put off.
undone(Noun) :-
    (   dep(Noun, Relation, Verb),
        memberchk(Relation, [acl, acl_relcl]),
        ( verb_group(Verb, _, _, passive, _) ; tag(Verb, 'VBN') ; shared_dep(Verb, obj, Noun) ),
        Frame = object
    ;   shared_dep(Verb, Relation, Noun),
        noun_frame(Relation, none, Frame)
    ),
    (   effect(Verb, Frame, Effect, _)
    ->  \+ memberchk(Effect, [factive, reports, implies(pos, _)])
    ;   occurs_shared(Verb),
        negator(Verb, _)
    ),
    !.

occurs_shared(Verb) :-
    lexeme(Verb, Lexeme),
    (   Lexeme == take
    ;   Lexeme \== be, occurrence_verb(Lexeme)
    ),
    !.

%!  plot_of(+Host, +Noun) is semidet.
%   Noun belongs to the plot that Host recounts, as in "The film follows a thief".
plot_of(Host, Noun) :-
    Noun >= Host,
    (   lemma(Host, Verb),
        plot_verb(Verb)
    ;   dep(Host, case, About),
        lemma(About, about)
    ),
    edge(Host, nsubj, Work),
    fiction(Work),
    !.
plot_of(_, Noun) :-
    dep(Work, nmod, Noun),
    fiction(Work),
    marker(Noun, about).

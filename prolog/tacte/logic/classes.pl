:- module(tacte_classes,
          [ of_kind/2, field_of/2, measure/1, net_result/1, episode/1, existential/1,
            restricting/1, exact_number/1, bare/1, demonym/1, unmodified/1, says_the_same/2,
            manner_adverb/1, word_of/2, capped/1
          ]).

/** <module> The classes of things and statements by which licences are given */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/quantity/comparison').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/time_words').

%!  word_of(+Node, -Word) is semidet.
%   The verb, noun, adjective or adverb that heads Node.
word_of(n(_, Head, _, _, _), Word) :-
    ( Head = event(Word) ; Head = kind(Word) ; Head = quality(Word) ),
    !.

%!  of_kind(+Node, +Kind) is semidet.
%   What Node stands for is a Kind: a noun, a class, or a group of filler_noun/2.
of_kind(Node, Kind) :-
    (   head(Node, group(_))
    ->  forall(part(Node, member, Member), of_kind(Member, Kind))
    ;   ( word_of(Node, Noun) ; marked(Node, is(Nouns)), member(Noun, Nouns) ),
        fills_as(Noun, Kind)
    ->  true
    ).

%!  field_of(+Node, -Field) is semidet.
%   The field of the thing; see noun_field/2. A name of no known class is of the field `name`.
field_of(Node, Field) :-
    head(Node, Head),
    (   Head = kind(Noun)
    ->  noun_field(Noun, Field)
    ;   Head = group(_)
    ->  once(part(Node, member, Member)), field_of(Member, Field)
    ;   marked(Node, is(Nouns))
    ->  (   member(Field, [person, place, organization, work, event]), memberchk(Field, Nouns)
        ->  true
        ;   Field = name
        )
    ).

%!  measure(+Node) is semidet.
%   The noun names a level, so what holds of a part of it need not hold of the whole.
measure(Node) :-
    head(Node, kind(Noun)),
    (   measure_noun(Noun)
    ;   noun_field(Noun, Field), measure_field(Field), \+ part_noun(Noun)
    ;   part(Node, prep(of), n(_, amount(_), _, _, _))
    ),
    !.

%!  net_result(+Statement) is semidet.
%   It sums up a whole area or period, as "prices rose" and "made a profit" do.
net_result(Statement) :-
    head(Statement, event(Verb)),
    (   marked(Statement, net)
    ;   ( scalar_verb(Verb) ; net_verb(Verb) ; territorial_word(Verb) ), \+ bodily(Statement),
        \+ ( part(Statement, object, Thing), field_of(Thing, artifact), \+ marked(Thing, bare) )
    ;   net_phrase(Verb, Word), part(Statement, _, Thing), word_of(Thing, Word)
    ;   part(Statement, Label, Thing), memberchk(Label, [subject, object, kind]),
        word_of(Thing, Word), territorial_word(Word),
        \+ ( part(Thing, owner, _), marked(Thing, parted) )
    ),
    !.

% A dog that jumps, or a man who climbs, is no level.
bodily(Statement) :-
    marked(Statement, tense(ongoing(_))), head(Statement, event(Verb)), verb_field(Verb, motion),
    part(Statement, subject, Mover), head(Mover, kind(_)), \+ bare(Mover), \+ measure(Mover),
    field_of(Mover, Field), memberchk(Field, [person, animal]),
    !.

%!  episode(+Statement) is semidet.
%   It tells of something that happened or is going on, and of no rule, state or prospect.
episode(Statement) :-
    \+ head(Statement, event(be)),
    marked(Statement, tense(Tense)),
    Tense \== present, Tense \== future,
    \+ ( marked(Statement, passive), word_of(Statement, Verb), state_participle(Verb),
         part(Statement, prep(to), _) ).

%!  existential(+Node) is semidet.
%   There is at least one such thing, as there need not be with "few" or "at most ten".
existential(Node) :-
    determiner_of(Node, Determiner),
    \+ memberchk(Determiner, [no, few, not_every]),
    \+ ( quantity_in(Node, Quantity),
         ( quantity_direction(Quantity, down) ; Quantity = quantity(amount(_, 0, _), _, _, _) ) ).

quantity_in(Node, Quantity) :-
    ( head(Node, amount(Quantity)) ; part(Node, quantity, n(_, amount(Quantity), _, _, _)) ).

%!  exact_number(+Node) is semidet.
%   Node has a number that more of the same would make false.
exact_number(Node) :-
    \+ ( marked(Node, det(the)), head(Node, kind(_)) ),
    quantity_in(Node, Quantity),
    \+ quantity_direction(Quantity, up),
    !.

%!  capped(+Node) is semidet.
%   Its number would be false of more, as "only 12", "exactly 12" and "less than half" would.
capped(Node) :-
    part(Node, quantity, n(_, amount(Quantity), _, _, _)),
    ( marked(Node, capped) ; quantity_capped(Quantity) ),
    !.

%!  restricting(+Modifier) is semidet.
%   It picks from a set, as a superlative, an ordinal, a comparative and "only" do.
restricting(Modifier) :-
    (   head(Modifier, rank(_))
    ;   marked(Modifier, degree(_, _))
    ;   word_of(Modifier, Word), exclusive_word(Word)
    ;   part(Modifier, adverb, Degree), restricting(Degree)
    ),
    !.

%!  bare(+Node) is semidet.
%   A plural or a mass noun with no determiner, which may stand for a whole kind.
bare(Node) :-
    head(Node, kind(_)), determiner_of(Node, a),
    ( marked(Node, plural) ; marked(Node, bare) ),
    !.

%!  manner_adverb(+Adverb) is nondet.
%   It is made from an adjective that only says what sort, and so only says how.
:- inlined manner_adverb/1.
manner_adverb(Adverb) :-
    manner_ending(Ending, Own), atom_concat(Stem, Ending, Adverb),
    atom_concat(Stem, Own, Adjective),
    adjective_field(Adjective, Field), Field \== relation,
    \+ privative(Adjective), \+ weakener(Adverb), \+ exclusive_word(Adverb),
    plain_field(Field).

%!  demonym(+Node) is semidet.
demonym(n(_, name(Name), _, _, _)) :- trait(Name, demonym).

%!  unmodified(+Node) is semidet.
unmodified(Node) :- parts(Node, []).

%!  says_the_same(+Node, +Other) is semidet.
%   The two have one head and the same parts, so nothing is left out or widened between them.
says_the_same(n(_, Head, _, Parts, _), n(_, OtherHead, _, OtherParts, _)) :-
    (   Head = name(name(Words, _)) -> OtherHead = name(name(Words, _)) ; Head == OtherHead ),
    maplist(same_part, Parts, OtherParts).

same_part(Label-Node, Label-Other) :- says_the_same(Node, Other).

:- module(tacte_time_gapping, [gapped_statement/2]).

/** <module> Sequences and spells that leave out their verb

"Played first in Ghent, then in Lille", "Ada came at six, Bo at seven" and "spent four years in Rome
and then six in Paris" tell of two events each. Parsers hang the second from any word, so the
words decide what it is.
*/

:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../../meaning').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../nodes').
:- use_module('../phrases').
:- use_module('../time/mentions').
:- use_module(order).
:- use_module(parts).
:- use_module(phrases, [time_sort/2]).
:- use_module(statements).
:- use_module(ties).
:- use_module(words).

%!  gapped_statement(+Verb, -Statement) is nondet.
%   Statement is one of those that the clause of Verb tells in turn.
gapped_statement(Verb, Statement) :-
    sentence_of(Verb, Sentence), memo(Sentence, turns(Sentence, Turns)),
    include({Verb}/[turn(Own, _, _)]>>( Own == Verb ), Turns, Later),
    Later = [turn(_, Start, Item)|_],
    statement_nodes(Verb, [Whole]), \+ marked(Whole, tense(none)),
    sentence(_, Sentence, End), without_words(Start-End, Whole, Opening),
    (   Item = spell(_, _, _)
    ->  part(Opening, time, n(_, time(lasts, _), _, _, _)),
        ( Statement = Opening ; member(turn(_, _, Spell), Later), spell(Opening, Spell, Statement) )
    ;   Item = dated(_, _, _)
    ->  taken_apart(Opening, Shared),
        ( Statement = Opening ; member(turn(_, _, Dated), Later), dated(Shared, Dated, Statement) )
    ;   parts(Opening, Parts), exclude(says_first, Parts, Plain), with_parts(Opening, Plain, First),
        once(place_of(Item, Parts, Label)),
        ( Statement = First ; in_turn(Later, Label, First, Statement) )
    ).

turns(Sentence, Turns) :-
    sentence(_, Sentence, End),
    findall(turn(Verb, Word, Item),
            ( between(Sentence, End, Word), lower(Word, Form), opens_a_turn(Form, Word, Item),
              verb_before(Word, Verb) ),
            Turns).

% An item is next(Noun), follower(Noun), spell(First, Last, Length) or dated(Noun, Case, Time).
opens_a_turn(Form, Word, Item) :-
    (   turn_opening([Form|Words], Kind), Before is Word-1, pos(Before, Pos),
        ( Kind == spell -> true ; memberchk(Pos, [punct, cconj]) ),
        length(Words, Count), Next is Word+Count+1, words_between(Word, Next, Words),
        item_at(Kind, Next, Found)
    ->  Item = Found
    ;   ( Form == (',') ; pos(Word, cconj) ), Start is Word+1, dated_item(Start, Item)
    ).

dated_item(Start, dated(Noun, Case, Time)) :-
    \+ pos(Start, adp), \+ pos(Start, cconj), \+ time_at(Start, _),
    once(( between(1, 7, Step), Case is Start+Step, First is Case+1,
           time_mention(Time, First, Last) )),
    lower(Case, Form), time_preposition([Form], date, within), time_sort(Time, date),
    End is Case-1,
    \+ ( between(Start, End, Word), pos(Word, Pos), \+ dep(_, amod, Word),
         memberchk(Pos, [verb, aux, adp, cconj, sconj, adv]) ),
    \+ ( between(Start, End, Word), form(Word, ',') ),
    Next is Last+1, pos(Next, After), memberchk(After, [punct, cconj]),
    span_head(Start, End, Noun), pos(Noun, Kind), memberchk(Kind, [noun, propn]),
    \+ ( dep(Verb, Relation, Noun), Verb > Noun, memberchk(Relation, [nsubj, nsubj_pass]) ).

item_at(spell, Start, spell(Start, Last, Length)) :-
    !,
    once(( between(0, 6, Step), Number is Start+Step, pos(Number, num) )),
    Before is Start-1, words_between(Before, Number, Forms),
    (   maplist(spell_filler, Forms) -> Sort = next_to_it
    ;   last(Forms, For), time_preposition([For], duration, lasts), Sort = after_a_place
    ),
    (   time_at(Number, Time) -> sure_time_value(Time, Length), Length = duration(_, _, _)
    ;   ( Sort == after_a_place -> Next is Number+1, pos(Next, punct) ; goes_onward(Number) ),
        elided_length(Number, Length)
    ),
    verbless_to(Start, Last), Last >= Number.
item_at(Kind, Start, Item) :-
    verbless_to(Start, Last), span_head(Start, Last, Noun),
    pos(Noun, Pos), memberchk(Pos, [noun, propn]), \+ time_at(Noun, _), \+ dep(Noun, cop, _),
    \+ ( dep(Verb, Relation, Noun), memberchk(Relation, [nsubj, nsubj_pass]), Verb > Noun ),
    Item =.. [Kind, Noun].

% The words from Start to Last have no verb, and a pause or another clause follows.
verbless_to(Start, Last) :-
    sentence_of(Start, Sentence), sentence(_, Sentence, End),
    once(( between(Start, End, Next), pos(Next, Pos), \+ lower(Next, -),
           (   memberchk(Pos, [punct, cconj, sconj, verb, aux]), \+ dep(_, amod, Next)
           ;   lower(Next, Form), ordering_word(Form, _)
           ) )),
    \+ memberchk(Pos, [verb, aux]), Last is Next-1, Last >= Start.

verb_before(Word, Verb) :-
    sentence_of(Word, Sentence), Reach is Word-Sentence,
    between(1, Reach, Back), Verb is Word-Back, pos(Verb, verb),
    \+ ( lower(Verb, Form), turn_opening([Form|_], follower) ), \+ dep(_, amod, Verb),
    \+ ( dep(_, acl_relcl, Verb), between(Verb, Word, Comma), form(Comma, ',') ),
    !.

says_first(adverb-n(_, rank(1), _, [], _)).

% The part of the first statement that the later items take the place of.
place_of(follower(_), Parts, subject) :-
    \+ memberchk(object-_, Parts), memberchk(adverb-n(_, rank(1), _, _, _), Parts).
place_of(next(Noun), Parts, Label) :-
    (   preposition(Noun, Preposition) -> Label = prep(Preposition)
    ;   once(( member(Part, Parts), says_first(Part) )),
        (   memberchk(object-_, Parts) -> Label = object
        ;   \+ memberchk(prep(_)-_, Parts), Label = subject
        )
    ),
    aggregate_all(count, member(Label-_, Parts), 1).

in_turn([turn(_, Start, Item)|Turns], Label, Earlier, Statement) :-
    Item =.. [_, Noun],
    ( Item = next(_), preposition(Noun, Preposition) -> Label = prep(Preposition)
    ; Label \= prep(_) ),
    phrase_node(Noun, Written), sentence_of(Noun, Sentence), sentence(_, Sentence, End),
    ( Turns = [turn(_, Next, _)|_] -> true ; Next = End ),
    without_words(Next-End, Written, Shorter), without_words(Start-Start, Shorter, Aside),
    without_mark(aside, Aside, Party),
    Earlier = n(Ref, Head, Marks, Parts, _), once(ordering_word(After, after)),
    ( Label == subject -> memberchk(subject-Leader, Parts), is_like(Leader, Party) ; true ),
    exclude({Label}/[Own-_]>>memberchk(Own, [Label, time, clause(_)]), Parts, Shared),
    Order = clause(After)-n(c(Noun), clause([Earlier]), [marker(After)], [], []),
    Then = n(turn(Ref, Noun), Head, Marks, [Label-Party|Shared], []),
    (   with_parts(Then, [Label-Party, Order|Shared], Statement)
    ;   in_turn(Turns, Label, Then, Statement)
    ).

% The first statement of a dated list ends with its one date.
taken_apart(Opening, Shared) :-
    parts(Opening, Parts), selectchk(time-n(_, time(within, _), _, _, _), Parts, Others),
    \+ ( member(time-Time, Others), \+ marked(Time, inferred) ),
    exclude([Label-_]>>memberchk(Label, [time, clause(_)]), Others, Kept),
    with_parts(Opening, Kept, Shared).

dated(n(Ref, Head, Marks, Parts, _), dated(Noun, Case, Time), Statement) :-
    phrase_node(Noun, Written), sentence_of(Noun, Sentence), sentence(_, Sentence, End),
    without_words(Case-End, Written, Shorter), without_mark(aside, Shorter, Party),
    include({Party}/[Role-Own]>>( memberchk(Role, [subject, object]), is_like(Own, Party) ),
            Parts, [Label-First]),
    selectchk(Label-First, Parts, Others),
    Ties = [within(Time)-direct], time_parts(Noun-Ties, Ties, Times),
    append([Label-Party|Others], Times, All),
    Statement = n(turn(Ref, Noun), Head, Marks, All, []).

% Both are people, or neither is.
is_like(Node, Other) :- ( is_personal(Node) -> is_personal(Other) ; \+ is_personal(Other) ).

is_personal(Node) :-
    (   marked(Node, is(Nouns)) -> memberchk(person, Nouns)
    ;   head(Node, kind(Noun)), noun_class(Noun, person)
    ).

spell(n(Ref, Head, Marks, Parts, _), spell(First, Last, Length), Statement) :-
    memberchk(subject-Subject, Parts), \+ memberchk(object-_, Parts),
    \+ ( between(First, Last, Word), pos(Word, Pos), memberchk(Pos, [noun, propn]),
         \+ time_at(Word, _), \+ ( between(First, Word, Case), pos(Case, adp) ) ),
    findall(prep(Preposition)-Node,
            ( between(First, Last, Noun), dep(Noun, case, Case), Case >= First,
              \+ time_word(Noun),
              \+ pos(Noun, num), \+ time_at(Noun, _), \+ tag(Case, 'POS'),
              dep(Host, _, Noun), \+ ( Host > First, \+ pos(Host, num), \+ time_at(Host, _) ),
              preposition(Noun, Preposition), phrase_node(Noun, Node) ),
            Places),
    numlist(First, Last, Words), Time = n(t(First), time(lasts, Length), [], [], Words),
    Statement = n(turn(Ref, First), Head, Marks, [subject-Subject, time-Time|Places], []).

:- module(tacte_time_phrases, [time_phrases/2, time_sort/2]).

/** <module> Time phrases

Reads the times of a sentence with their prepositions, ranges and lists. The words decide what a
phrase says, since parsers often err inside one; the tree decides only what it hangs from.

A phrase is time_phrase(First, Last, Head, Occasions). Head is its word that hangs from outside it.
Occasions has a list of ties for each time that the event happened: "on Monday at noon and on
Friday" has two. "Or" gives the one tie either(Occasions).
*/

:- use_module('../../../../ontology/grammar_words').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module(words).
:- use_module('../../text').
:- use_module('../grammar').
:- use_module('../time/expressions').
:- use_module('../time/mentions').

%!  time_phrases(+Sentence, -Phrases) is det.
%   The phrases of Sentence whose every word is understood, in order.
time_phrases(Sentence, Phrases) :-
    sentence(_, Sentence, End),
    findall(mention(First, Last, Time),
            ( between(Sentence, End, First), time_mention(Time, First, Last) ),
            Mentions),
    items(Mentions, Items),
    phrases(Items, Items, Phrases).

%!  time_sort(+Time, -Sort) is det.
%   Time is a `date`, a `duration` or a `recurrence`. What could not be resolved counts as a date.
time_sort(Time, Sort) :-
    sure_time_value(Time, Value),
    (   Value = duration(_, _, _)
    ->  Sort = duration
    ;   Value = recurrence(_, _, _, _)
    ->  Sort = recurrence
    ;   Sort = date
    ).

% An item is one time or one range: item(First, Last, Head, Preposition, Ties).
items([], []).
items([From, To|Mentions], [Item|Items]) :-
    range_item(From, To, Item),
    !,
    items(Mentions, Items).
items([Mention|Mentions], [Item|Items]) :-
    single_item(Mention, Item),
    items(Mentions, Items).

range_item(mention(First, FromLast, From), mention(ToFirst, Last, To), Item) :-
    ToFirst-FromLast =< 4,
    time_sort(From, date),
    time_sort(To, date),
    words_between(FromLast, ToFirst, Between),
    exclude(==(','), Between, Link),
    span_head(First, Last, Head),
    (   modifier(Head)
    ->  Opening-Reach = []-whole
    ;   range_opening(Opening, Reach)
    ),
    preceded_by(First, Opening, Start),
    (   range_link(Link)
    ;   Between == [], time_range(From, To)
    ;   Link = [And], grammar_word(conjunction, And), word_is(First-1, between)
    ),
    !,
    (   Reach == whole
    ->  Ties = [begins(From), ends(To)]
    ;   Ties = [between(From, To)]
    ),
    Item = item(Start, Last, Head, Opening, Ties).

single_item(mention(Written, Last, Time), item(Start, Last, Head, Words, Ties)) :-
    span_head(Written, Last, Own),
    time_sort(Time, Sort),
    with_its_hedge(Time, Sort, Written, First),
    findall(Start-Words-Kind, introduced(First, Own, Sort, Start, Words, Kind), Readings),
    (   min_member(Start-Words-Kind, Readings)
    ->  tie(Kind, Time, Tie),
        Ties = [Tie],
        topmost(Own, Start, First, Head)
    ;   Start-Words-Ties-Head = First-[]-[]-Own
    ).

% "For only three months", "exactly a week later"
with_its_hedge(Time, Sort, Written, First) :-
    (   ( Sort == duration ; time_term(Time, shift(_, _, _)) ),
        Before is Written-1, lower(Before, Form), length_opening([Form], exact)
    ->  First = Before
    ;   First = Written
    ).

% The "earlier" of "no earlier than 1932" heads its phrase.
topmost(Word, Start, First, Head) :-
    (   dep(Governor, _, Word), Governor >= Start, Governor < First
    ->  topmost(Governor, Start, First, Head)
    ;   Head = Word
    ).

introduced(First, Head, Sort, First, [], Kind) :-
    modifier(Head),
    !,
    time_preposition([], Sort, Kind).
introduced(First, _, Sort, Start, Words, Kind) :-
    time_preposition(Words, Sort, Kind),
    preceded_by(First, Words, Start).
introduced(First, Head, Sort, Start, [Of], Kind) :-
    preceded_by(First, [Of], Start), word_is(Start, genitive),
    dep(Noun, nmod, Head),
    event_word(Noun),
    \+ ( lemma(Noun, Lemma), offset_noun(Lemma) ),
    time_preposition([], Sort, Kind).
introduced(First, _, date, Start, Words, within) :-
    first_at(Words),
    preceded_by(First, Words, Start).

tie(ahead(Kind), Time, Tie) :- !, Tie =.. [Kind, from_now(Time)].
tie(not_before, Time, either([[within(Time)], [after(Time)]])) :- !.
tie(within, Time, by(ago(Time))) :-
    time_term(Time, shift(-1, length(_, Bound), speech)),
    memberchk(Bound, [more_than, at_least]),
    !.
tie(recurs, Time, recurs(each(Time))) :-
    time_term(Time, bare(weekday(_))),
    !.
tie(Kind, Time, Tie) :- Tie =.. [Kind, Time].

modifier(Head) :-
    dep(Noun, Relation, Head),
    Noun > Head,
    memberchk(Relation, [compound, nummod, amod, nmod, nmod_poss]),
    \+ ( Relation == nmod, dep(Head, case, _) ).

preceded_by(Word, Forms, Start) :-
    length(Forms, Length),
    Start is Word-Length,
    sentence_of(Word, Sentence),
    Start >= Sentence,
    forms_from(Forms, Start).

forms_from([], _).
forms_from([Form|Forms], Word) :-
    lower(Word, Form),
    Next is Word+1,
    forms_from(Forms, Next).

phrases([], _, []).
phrases([Item|Items], All, Phrases) :-
    Item = item(First, _, Own, _, Ties),
    outer_head(Own, All, Head),
    continued(Items, Item, Head, All, More, End, Rest),
    with_possessive(End, Last),
    (   Ties \== [],
        understood(Item, Last)
    ->  occasions(More, [Ties], Occasions),
        Phrases = [time_phrase(First, Last, Head, Occasions)|Others]
    ;   Phrases = Others
    ),
    phrases(Rest, All, Others).

% One time may hang from another, as in "at noon on Monday".
outer_head(Word, Items, Head) :-
    (   dep(Governor, _, Word),
        member(item(First, Last, _, _, _), Items),
        between(First, Last, Governor)
    ->  outer_head(Governor, Items, Head)
    ;   Head = Word
    ).

% More holds Joint-Ties for each further item, where Joint is `same`, `and` or `or`.
continued([Next|Items], Item, Head, All, [Joint-Ties|More], End, Rest) :-
    joined(Item, Next, Joint, Joined),
    Joined = item(_, _, Own, _, Ties),
    outer_head(Own, All, Other),
    \+ ( dep(Governor, _, Other), \+ dep(Governor, _, Head), \+ adrift(Joint, Other) ),
    \+ ( modifier(Other), \+ modifier(Head) ),
    !,
    continued(Items, Joined, Head, All, More, End, Rest).
continued(Items, item(_, End, _, _, _), _, _, [], End, Items).

% Parsers join the last time of a list to any earlier word.
adrift(Joint, Word) :-
    Joint \== same,
    dep(_, conj, Word),
    \+ predicate_word(Word).
adrift(and, Word) :-
    dep(Adverb, _, Word), Adverb < Word,
    word_is(Adverb, once_more).

joined(item(_, End, _, Before, [Earlier|_]), item(First, Last, Head, Words, Own), Joint, Item) :-
    First-End =< 5,
    Own = [Later|_],
    \+ ( arg(1, Later, from_now(_)), \+ arg(1, Earlier, from_now(_)) ),
    \+ ( Words == [], Later = lasts(_), measures_offset(Last) ),
    words_between(End, First, Between),
    exclude(list_filler, Between, Linking),
    maplist(link_kind, Linking, Conjunction),
    \+ memberchk('(', Between),
    joint(Conjunction, Between, Before-Earlier, Words-Later, Joint),
    \+ ( Joint == same, maplist(is_a_day, [Earlier, Later]) ),       % "dated 3 April on 25 April"
    (   Words == [], Joint \== same, Own = [within(Time)], Earlier =.. [Kind, _], Kind \== either
    ->  tie(Kind, Time, Tie),
        Item = item(First, Last, Head, Before, [Tie])
    ;   Item = item(First, Last, Head, Words, Own)
    ).

is_a_day(within(Time)) :-
    time_term(Time, Term), sub_term(date(_, _), Term), Term \= in(clock(_, _, _), _).

link_kind(Form, and) :- grammar_word(conjunction, Form).
link_kind(Form, or) :- grammar_word(disjunction, Form).

joint([or], _, _, _, or).
joint([and], _, _-Earlier, _-Later, Joint) :-
    (   ( Earlier-Later = after(_)-before(_) ; Earlier-Later = before(_)-after(_) )
    ->  Joint = same
    ;   Joint = and
    ).
joint([], Between, Before-_, Words-_, Joint) :-
    (   Between \== [], ( Words == [] ; Words == Before )
    ->  Joint = and
    ;   Joint = same
    ).

occasions(More, Begun, Occasions) :-
    foldl(add_item, More, Begun, Backwards),
    reverse(Backwards, All),
    (   memberchk(or-_, More)
    ->  Occasions = [[either(All)]]
    ;   Occasions = All
    ).

add_item(Joint-Ties, [Current|Earlier], Occasions) :-
    (   Joint == same
    ->  append(Current, Ties, Longer),
        Occasions = [Longer|Earlier]
    ;   Occasions = [Ties, Current|Earlier]
    ).

with_possessive(End, Last) :-
    Next is End+1,
    (   tag(Next, 'POS')
    ->  Last = Next
    ;   Last = End
    ).

understood(item(First, _, Own, Words, _), Last) :-
    \+ inside_name(First, Own, Last),
    \+ rival_outside(First, Last),
    (   modifier(Own)
    ->  true
    ;   \+ governed_otherwise(First, Own, Words),
        \+ ( Words == [], \+ pos(Own, propn), \+ pos(Own, adv), measures_offset(Last) )
    ).

% Names are opaque, though a year may open one: "the 2005 Nobel Prize".
inside_name(First, Head, Last) :-
    sentence_of(First, Sentence),
    Earliest is max(Sentence, Head-8),
    between(Earliest, First, Start),
    named(Start, End, _),
    End >= Last,
    between(Start, First, Word),
    Word < First,
    pos(Word, propn),
    \+ ( form(Word, Form), lower(Word, Form) ).

% "In 1990 or later" and "in 1990 at the latest" are not in 1990.
rival_outside(_, Last) :-
    grammar_word(disjunction, Or),
    member(Gap, [[Or], [',', Or], ['(', Or]]),
    Next is Last+1,
    forms_from(Gap, Next),
    length(Gap, Length),
    After is Next+Length,
    \+ predicate_word(After).
rival_outside(_, Last) :-
    Next is Last+1,
    limit_phrase(Words),
    forms_from(Words, Next).
rival_outside(First, _) :-
    preceded_by(First, [Form], _),
    grammar_word(disjunction, Form).

governed_otherwise(First, Head, Words) :-
    Before is First-1,
    sentence_of(First, Sentence),
    Before >= Sentence,
    lower(Before, Form),
    (   comparing_word(Form)
    ;   doubting_word(Form)
    ;   Words == [], pos(Before, adp), \+ dep(_, compound_prt, Before)
    ;   Words == [], tag(Before, Tag), memberchk(Tag, ['DT', 'POS', 'PRP$'])
    ;   dep(Head, case, Before), \+ time_preposition([Form], date, within)
    ).

% "The day before the vote" and "two years into the war" are counted from something else.
measures_offset(Last) :-
    Next is Last+1,
    lower(Next, Form),
    offset_word(Form),
    \+ ( time_at(Last, Time), time_term(Time, step(Offset, _, Anchor)),       % "yesterday after"
         ( Anchor == speech ; Offset \== 0 ), \+ time_marked(Time, qualified) ).

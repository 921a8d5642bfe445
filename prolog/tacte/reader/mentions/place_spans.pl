:- module(tacte_place_spans,
          [ place_mention/2,
            place_mentions_in/2,
            name_of_span/3,
            users_place_name/1
          ]).

/** <module> Finding the names of places among a text's words

A mention is mention(First, Last, Name, Qualifier). Qualifier is `none`, or the mention of the
whole in "Paris, Texas" and "Southern France"; then Name may be of no known place.
*/

:- use_module('../../../../ontology/postal_codes').
:- use_module('../../../../ontology/name_words').
:- use_module('../../rule_sets').
:- use_module('../../text').
:- reexport('../grammar', [capitalized/1]).
:- use_module('../grammar').
:- use_module('../../theories/words/lexicon', [noun_class/2]).
:- use_module('../../theories/place/places').

longest_name(7).

%!  place_mention(+Word, -Mention) is semidet.
%   Word is inside Mention. For "Texas" in "Paris, Texas" that is the whole of it.
place_mention(Word, Mention) :-
    sentence_of(Word, Sentence),
    memo(Sentence, sentence_mentions(Sentence, Mentions)),
    member(Found, Mentions),
    Found = mention(First, Last, _, _),
    First =< Word, Word =< Last,
    !,
    Mention = Found.

%!  place_mentions_in(+Sentence, -Mentions) is det.
place_mentions_in(Sentence, Mentions) :-
    memo(Sentence, sentence_mentions(Sentence, Mentions)).

sentence_mentions(Sentence, Mentions) :-
    once(sentence(_, Sentence, End)),
    names_from(Sentence, End, Names),
    qualified(Names, Mentions).

% From left to right, the longest known name that stands alone, or a name that the parser found.
names_from(Word, End, []) :-
    Word > End,
    !.
names_from(Word, End, Names) :-
    (   coded_town(Word, End, Last, Found)
    ->  append(Found, Later, Names),
        Next is Last+1
    ;   name_at(Word, End, Last, Name)
    ->  Names = [Name|Later],
        Next is Last+1
    ;   Names = Later,
        Next is Word+1
    ),
    names_from(Next, End, Later).

% "Dublin, OH" is a town in Ohio. Where the code leaves the state open, it is no known place.
coded_town(First, End, Code, Found) :-
    capitalized(First),
    longest_name(Length),
    Limit is min(End, First+Length-1),
    name_ends(First, Limit, [], Lasts),
    member(Last, Lasts),
    code_after(Last, End, Code, States),
    name_of_span(First, Last, Town),
    (   member(State, States), bearer(Town, Place), located_in(Place, State)
    ->  Meant = [State]
    ;   ( known_name(Town, _), \+ named(First, _, person) ; named(First, _, place) )
    ->  Meant = States
    ),
    !,
    (   Meant = [Whole]
    ->  Found = [mention(First, Code, Town, mention(Code, Code, Whole, none))]
    ;   Found = []
    ).

code_after(Last, End, Code, States) :-
    Next is Last+1,
    (   form(Next, Mark), memberchk(Mark, [',', '(']) -> Code is Next+1 ; Code = Next ),
    Code =< End,
    form(Code, Form),
    findall(State, postal_code(Form, State), States),
    States \== [],
    \+ ( dep(_, Relation, Code), memberchk(Relation, [nsubj, nsubj_pass, nmod_poss]),
         \+ dep(Code, _, Last) ).

name_at(First, End, Last, Name) :-
    may_begin_name(First),
    longest_name(Length),
    Limit is min(End, First+Length-1),
    name_ends(First, Limit, [], Lasts),
    (   member(Last, Lasts),
        name_of_span(First, Last, Spelling),
        known_name(Spelling, Known),
        (   dateline(First, Last, Spelling)
        ->  true
        ;   stands_alone(First, Last),
            \+ title_of_work(Last),
            used_as_place(First, Last, Known)
        )
    ->  Name = mention(First, Last, Known, none)
    ;   side_of_place(First, Last, Whole)
    ->  name_of_span(First, Last, Spelling),
        Name = mention(First, Last, Spelling, Whole)
    ;   capitalized(First), \+ word_is(First, definite_article),
        entity_around(First, Start, Last, Kind), same_start(Start, First),
        may_be_unknown_place(Kind, Start),
        name_of_span(First, Last, Spelling)
    ->  Name = unknown(First, Last, Spelling)
    ).

% "Southern France" is in France. "South Boston" and "East Orange" may be towns of their own.
side_of_place(First, Last, mention(Start, Last, Name, none)) :-
    capitalized(First),
    lower(First, Side),
    compass_word(Side),
    Start is First+1,
    entity_around(First, Entity, Last, place),
    same_start(Entity, First),
    Start =< Last,
    name_of_span(Start, Last, Name),
    bearers(Name, [Place|_], _),
    place_kind(Place, Kind),
    Kind \== city.

may_begin_name(Word) :-
    (   capitalized(Word)
    ->  true
    ;   lemma(Word, Lemma), compass_word(Lemma), Next is Word+1, capitalized(Next)
    ).

% The words at which a name could end, the furthest first.
name_ends(Word, Limit, Found, Lasts) :-
    Next is Word+1,
    (   Word > Limit
    ->  Lasts = Found
    ;   lower(Word, Lower), ( \+ form(Word, Lower) ; place_name_ending(Lower) )
    ->  name_ends(Next, Limit, [Word|Found], Lasts)
    ;   ( Found == [] ; lower(Word, Lower), place_name_link(Lower) )
    ->  name_ends(Next, Limit, Found, Lasts)
    ;   Lasts = Found
    ).

%!  name_of_span(+First, +Last, -Name) is det.
%   The words as one atom, spaced as names are.
name_of_span(First, Last, Name) :-
    findall(Form, ( between(First, Last, Word), form(Word, Form) ), Forms),
    spaced(Forms, Parts),
    atomic_list_concat(Parts, Name).

spaced([Form], [Form]) :- !.
spaced([Form, Next|Forms], Parts) :-
    (   ( Form == (-) ; memberchk(Next, [-, '.']) ; sub_atom(Next, 0, 1, 1, '\'') )
    ->  Parts = [Form|Rest]
    ;   Parts = [Form, ' '|Rest]
    ),
    spaced([Next|Forms], Rest).

known_name(Spelling, Name) :-
    (   Name = Spelling
    ;   title_case(Spelling, Name), Name \== Spelling
    ),
    bearers(Name, Likely, _),
    Likely \== [elsewhere],
    !.

% For "LONDON" in a dateline, "western Europe" and "the Nile river".
title_case(Spelling, Name) :-
    atom_length(Spelling, Length),
    Length > 3,
    atomic_list_concat(Words, ' ', Spelling),
    (   upcase_atom(Spelling, Spelling)
    ->  maplist(downcase_atom, Words, Plain)
    ;   Plain = Words
    ),
    maplist(capital_first, Plain, Capitalized),
    atomic_list_concat(Capitalized, ' ', Name).

capital_first(Word, Capitalized) :-
    (   sub_atom(Word, 0, 1, After, Initial), \+ place_name_link(Word)
    ->  sub_atom(Word, 1, After, 0, Rest),
        upcase_atom(Initial, Capital),
        atom_concat(Capital, Rest, Capitalized)
    ;   Capitalized = Word
    ).

dateline(First, Last, Spelling) :-
    sentence_of(First, First),
    upcase_atom(Spelling, Spelling),
    Next is Last+1,
    pos(Next, punct).

% Names are opaque: "Hotel Lisbon" and "the University of Texas" name no place of the gazetteer.
stands_alone(First, Last) :-
    \+ (   entity_around(First, Start, End, Kind),
           ( \+ same_start(Start, First) ; \+ same_end(Last, End) ),
           \+ ( Kind == place, beside_other_places(Start, First, Last, End) )
       ),
    \+ (   Next is Last+1, continues_name(Last, Next), \+ named(_, Last, place) ),
    \+ (   Before is First-1, continues_name(Before, First), \+ sentence_of(Before, Before),
           \+ named(First, _, place)
       ).

entity_around(Word, Start, End, Kind) :-
    longest_name(Length),
    between(0, Length, Back),
    Start is Word-Back,
    named(Start, End, Kind),
    End >= Word,
    !.

same_start(Start, First) :-
    (   Start =:= First -> true ; Start =:= First-1, word_is(Start, definite_article) ).

same_end(Last, End) :-
    (   End =< Last
    ->  true
    ;   End =:= Last+1, \+ capitalized(End), \+ pos(End, noun)
    ).

% The parser may take "Paris, Texas" or "northern Iraq" for one name.
beside_other_places(Start, First, Last, End) :-
    Before is First-1,
    After is Last+1,
    (   same_start(Start, First) ; form(Before, ',') ; lemma(Before, Lemma), compass_word(Lemma),
        \+ capitalized(Before)
    ),
    (   same_end(Last, End) ; \+ capitalized(After) ),
    !.

continues_name(Word, Next) :-
    dep(Head, compound, Word),
    Head >= Next,
    pos(Word, propn), pos(Next, propn),
    capitalized(Word), capitalized(Next).

% "Jordan", "Chelsea" and "Reading" are places only where the sentence says so.
used_as_place(First, Last, Name) :-
    (   entity_around(First, _, _, Kind)
    ->  true
    ;   Kind = none
    ),
    (   Kind == place
    ->  true
    ;   after_locative(First), \+ ( Kind == person, Next is Last+1, tag(Next, 'POS') )
    ->  ( Kind \== work -> true ; users_place_name(Name) )
    ;   once(bearer(Name, Place)),
        (   ( \+ gazetteer_name(Name) ; users_place_name(Name) )
        ->  true
        ;   Kind \== person, Kind \== work,
            ( Last > First ; pos(Last, propn) ),
            place_kind(Place, Size),
            memberchk(Size, [continent, region, country, state])
        )
    ).

% "starred in Casablanca", "the musical Chicago"
title_of_work(Name) :-
    dep(Head, Relation, Name),
    lemma(Head, Lemma),
    (   Relation == appos
    ->  noun_class(Lemma, work)
    ;   casting_verb(Lemma), pos(Head, verb)
    ).

after_locative(First) :-
    Before is First-1,
    (   word_is(Before, definite_article)
    ->  after_locative(Before)
    ;   word_is(Before, before_place)
    ).

may_be_unknown_place(place, _).
may_be_unknown_place(Kind, Start) :-
    memberchk(Kind, [person, organization]),
    word_is(Start-1, inside).

qualified([], []).
qualified([Name|Names], Mentions) :-
    qualified(Names, Later),
    name_parts(Name, First, Last, Spelling),
    (   Later = [Qualifier|Rest],
        Qualifier = mention(Start, End, _, _),
        comma_between(Last, Start),
        qualifies(Qualifier, Name, Rest)
    ->  Mentions = [mention(First, End, Spelling, Qualifier)|Rest]
    ;   Name = mention(_, _, _, _)
    ->  Mentions = [Name|Later]
    ;   Mentions = Later
    ).

name_parts(mention(First, Last, Name, _), First, Last, Name).
name_parts(unknown(First, Last, Name), First, Last, Name).

comma_between(Last, Start) :-
    Comma is Last+1,
    form(Comma, ','),
    same_start(Comma+1, Start).

% A bearer of the name lies in the qualifier, or else the two are no list.
qualifies(mention(Start, End, Outer, _), Name, Rest) :-
    span_head(Start, End, Head),
    \+ ( dep(_, Relation, Head), memberchk(Relation, [nsubj, nsubj_pass, nmod_poss]) ),
    bearer(Outer, Container),
    name_parts(Name, _, _, Inner),
    place_kind(Container, Kind),
    (   place_named(Inner, Usual), place_kind(Usual, Kind), \+ located_in(Usual, Container)
    ->  Peers = true
    ;   Peers = false
    ),
    (   bearer(Inner, Place),
        located_in(Place, Container),
        \+ ( Peers == true, list_goes_on(End, Rest) )
    ;   Peers == false,
        \+ ( place_named(Inner, Usual), place_kind(Usual, region) ),
        memberchk(Kind, [country, state, county]),
        bearers(Outer, Likely, _), memberchk(Container, Likely),
        \+ list_goes_on(End, Rest)
    ),
    !.

list_goes_on(End, [mention(Next, _, _, _)|_]) :-
    Next-End =< 4,
    From is End+1,
    To is Next-1,
    forall(between(From, To, Word),
           ( form(Word, ',') ; pos(Word, cconj) ; word_is(Word, definite_article) )).

%!  users_place_name(+Name) is semidet.
%   A user's fact knows Name as a place, which outranks the recognizer.
users_place_name(Name) :-
    (   gazetteer_name(Name)
    ->  ( added_fact(part_of(Name, _)) ; added_fact(same_place(Name, _)) )
    ;   place_named(Name, _)
    ),
    !.

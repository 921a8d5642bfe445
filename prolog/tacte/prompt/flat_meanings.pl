:- module(tacte_flat_meanings, [meaning/1, meaning/2, flat_conditions/2, print_conditions/2]).

/** <module> A meaning as a flat list of conditions, for people to read */

:- use_module('../english').
:- use_module('../logic/classes').
:- use_module('../logic/licences').
:- use_module('../logic/pattern_phrasings').
:- use_module('../meaning').
:- use_module('../text').
:- use_module('../theories/identity').
:- use_module('../theories/time/values').
:- use_module('../verdicts/worlds').
:- use_module(texts).

%!  meaning(+Text, -Conditions) is det.
%!  meaning(+Text) is det.
%   What Text means, with things named x1, x2 and events e1, e2. The conditions are named/2,
%   kind/2, quality/2, pronoun/2, amount/2, member/2, same/2, event/2, tense/2, role/3, place/3,
%   time/3, opaque/2, not/1, if/2, under/2 and repaired/2. A modifier that no licence lets go stays
%   inside its term: kind(x2, mod(former, judge)). meaning/1 prints them.
meaning(Text, Conditions) :-
    with_text(Text, Doc, ( meanings(Doc, Meanings), flat_conditions(Meanings, Found) )),
    Conditions = Found.

meaning(Text) :-
    meaning(Text, Conditions),
    print_conditions(Conditions, "").

%!  print_conditions(+Conditions, +Indent) is det.
%   Prints flat Conditions, as many to a line as fit.
print_conditions(Conditions, Indent) :-
    maplist(term_text, Conditions, Texts),
    foldl(print_condition(Indent), Texts, 0, _),
    nl.

print_condition(Indent, Written, Before, After) :-
    one_line(Written, Text), string_length(Text, Length),
    (   Before =:= 0 -> format("~w~w", [Indent, Text]), After = Length
    ;   Before+Length > 88 -> format(",~n~w~w", [Indent, Text]), After = Length
    ;   format(", ~w", [Text]), After is Before+Length+2
    ).

%!  flat_conditions(+Meanings, -Conditions) is det.
%   The Conditions of meaning/2 for these sentences' Meanings.
flat_conditions(Meanings, Conditions) :-
    phrase(foldl(flat_sentence, Meanings), Found),
    arranged(Found, Arranged),
    findall(Id, ( sub_term(Id, Arranged), subsumes_term(id(_, _), Id) ), Ids),
    empty_assoc(Empty),
    foldl(numbered, Ids, Empty-counts(0, 0), Names-_),
    mapsubterms(named_id(Names), Arranged, Conditions).

numbered(Id, Names0-counts(Things0, Events0), Names-counts(Things, Events)) :-
    (   get_assoc(Id, Names0, _)
    ->  Names-Things-Events = Names0-Things0-Events0
    ;   (   Id = id(x, _) -> Things is Things0+1, Events = Events0, atom_concat(x, Things, Name)
        ;   Events is Events0+1, Things = Things0, atom_concat(e, Events, Name)
        ),
        put_assoc(Id, Names0, Name, Names)
    ).

named_id(Names, id(Sort, Key), Name) :- get_assoc(id(Sort, Key), Names, Name).

% Names and definites are bound outside every operator.
arranged(Found, Conditions) :-
    phrase(lifted(Found, Own), Outer),
    append(Outer, Own, All),
    list_to_set(All, Conditions).

lifted([], []) --> [].
lifted([Condition|Later], Kept) -->
    (   { Condition = outer(Box) } -> lifted(Box, Own), Own, { Kept = Rest }
    ;   { Condition = not(Box) } -> lifted_box(Box, Own), { Kept = [not(Own)|Rest] }
    ;   { Condition = under(Operator, Box) }
    ->  lifted_box(Box, Own), { Kept = [under(Operator, Own)|Rest] }
    ;   { Condition = if(If, Then) }
    ->  lifted_box(If, Own), lifted_box(Then, All),
        { subtract(All, Own, New), Kept = [if(Own, New)|Rest] }
    ;   { Kept = [Condition|Rest] }
    ),
    lifted(Later, Rest).

lifted_box(Box, Own) --> lifted(Box, All), { list_to_set(All, Own) }.

flat_sentence(sentence(Words, Conditions)) -->
    foldl(flat(Conditions), Conditions),
    { findall(repaired(Form, Name), ( member(Word, Words), repaired(Word, Name), form(Word, Form) ),
              Repairs) },
    Repairs.

% Of what a sentence implies, only the embedded statements that it vouches for tell more.
flat(Sentence, Condition) -->
    (   { Condition = implied(Inner) }
    ->  (   { once(node_in(Inner, Node)), marked(Node, grounds(_)) } -> flat(Sentence, Inner) ; [] )
    ;   { statement(Condition) } -> statement(Condition, _)
    ;   { Condition = thing(Node) } -> thing(Node, _)
    ;   { Condition = refers(Node, Other, _) }
    ->  thing(Node, One), thing(Other, Two), [same(One, Two)]
    ;   { Condition = not(Box) } -> { box(Box, Flat) }, [not(Flat)]
    ;   { Condition = if(If, Then) } -> { box(If, Own), box(Then, Flat) }, [if(Own, Flat)]
    ;   { Condition = under(Operator, Box) }
    ->  { operator_name(Operator, Name), box(Box, Flat) }, [under(Name, Flat)]
    ;   []
    ).

box(Box, Flat) :- phrase(foldl(flat([]), Box), Flat).

operator_name(Operator, Name) :-
    (   Operator = said(_) -> Name = said
    ;   compound(Operator), arg(1, Operator, Name), atom(Name) -> true
    ;   functor(Operator, Name, _)
    ).

statement(Node, Id) -->
    { Node = n(Ref, event(Verb), _, Parts, _),
      findall(Own, member(_-n(Own, _, _, _, _), Parts), Refs),
      Id = id(e, Ref-Refs),
      partition(wraps(Node), Parts, Wrapping, Free),
      phrase(foldl(flat_part(Id), Free), Roles),
      (   marked(Node, tense(Tense)), memberchk(Tense, [present, perfect, ongoing(_)])
      ->  More = [tense(Id, Tense)]
      ;   More = []
      ),
      append([[event(Id, Verb)], More, Roles], Plain),
      ( marked(Node, tense(future)) -> Box = [under(will, Plain)] ; Box = Plain ),
      foldl(wrapped, Wrapping, Box, Conditions) },
    Conditions.

wraps(Node, Label-Filler) :-
    \+ memberchk(Label, [subject, object, recipient, kind, complement, time, other(stray)]),
    ( known_unsafe(Node, Label, Filler) -> true ; Label == adverb, \+ goes(Node, Label-Filler) ).

wrapped(Part, Box, [under(Operator, Box)]) :- part_term(Part, Operator).

goes(Node, Part) :-
    with_parts(Node, [], Bare),
    \+ \+ left_out(up, Node, Bare, Part).

flat_part(Id, Label-Filler) -->
    (   { Label == idle ; head(Filler, time(sequel(_), _)) } -> []
    ;   { Label == time, head(Filler, time(Tie, Value)) }
    ->  { time_term(Value, Time) }, [time(Id, Tie, Time)]
    ;   { Label == quantity } -> { words_atom(Filler, Amount) }, [amount(Id, Amount)]
    ;   { head(Filler, opaque(Forms)) } -> [opaque(Id, Forms)]
    ;   { head(Filler, clause(Box)) }
    ->  { box(Box, Flat), label_name(Label, Role) }, [under(role(Id, Role), Flat)]
    ;   { Label = prep(Preposition), head(Filler, name(Name)), trait(Name, place(_, _, _)),
          unmodified(Filler) }
    ->  { node_term(Filler, Place) }, [place(Id, Preposition, Place)]
    ;   { memberchk(Label, [mod, adverb]), \+ head(Filler, name(_)) }
    ->  { node_term(Filler, Term) }, [quality(Id, Term)]
    ;   { Label == member } -> thing(Filler, Own), [member(Own, Id)]
    ;   { label_name(Label, Role) }, thing(Filler, Own), [role(Id, Role, Own)]
    ).

label_name(Label, Name) :-
    ( compound(Label), arg(1, Label, Name), Name \== none -> true ; functor(Label, Name, _) ).

thing(Node, Id) -->
    { key(Node, Key), Id = id(x, Key), parts(Node, Parts),
      partition(stays_inside(Node), Parts, Inside, Free),
      with_parts(Node, Inside, Core), node_term(Core, Term), head(Node, Head),
      functor(Head, Sort, _),
      ( memberchk(Sort-Name, [name-named, rank-quality, clause-opaque]) -> true ; Name = Sort ),
      Own =.. [Name, Id, Term],
      (   determiner_of(Node, Determiner), \+ memberchk(Determiner, [a, the, number, title])
      ->  More = [quantified(Id, Determiner)]
      ;   More = []
      ),
      phrase(foldl(flat_part(Id), Free), Others),
      append([[Own], More, Others], Conditions) },
    ( { global(Node), \+ determiner_of(Node, a) } -> [outer(Conditions)] ; Conditions ).

stays_inside(Node, Label-Filler) :-
    \+ memberchk(Label, [member, time, quantity, clause, other(stray)]),
    \+ goes(Node, Label-Filler).

% A phrase as one term.
node_term(Node, Term) :-
    head(Node, Head),
    (   Head = name(Name), trait(Name, written(Text)) -> atom_string(Own, Text)
    ;   Head = time(_, Value) -> time_term(Value, Own)
    ;   ( word_of(Node, Own) ; Head = pronoun(Own) ; Head = opaque(Own) ; Head = group(Own) )
    ->  true
    ;   Head = rank(_) -> Own = Head
    ;   words_atom(Node, Own)
    ),
    parts(Node, Parts), reverse(Parts, Inward),
    foldl(modified, Inward, Own, Term).

modified(Part, Inner, mod(Term, Inner)) :- part_term(Part, Term).

part_term(Label-Filler, Term) :-
    node_term(Filler, Own),
    (   memberchk(Label, [mod, adverb])
    ->  Term = Own
    ;   label_name(Label, Name), Term =.. [Name, Own]
    ).

words_atom(Node, Atom) :-
    ( head(Node, clause(Box)) -> Said = Box ; with_parts(Node, [], Said) ),
    ( node_words(Said, Words) -> atom_string(Atom, Words) ; Atom = '' ).

time_term(Value, Term) :-
    (   Value = interval(calendar, _, _, Grain), value_date(Value, date(Year, Month, Day)),
        memberchk(Grain-Term,
                  [day-day(Year, Month, Day), month-month(Year, Month), year-year(Year)]),
        arg(2, Value, Start), period_at(Grain, Start, Value)
    ->  true
    ;   words_atom(n(time, time(within, Value), [], [], []), Term)
    ).

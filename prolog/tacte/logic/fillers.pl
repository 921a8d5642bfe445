:- module(tacte_fillers, [offers/7]).

/** <module> Which part of a premise fills a role of a goal, and how freely the two compare

The modes are those of licences.pl.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/place/places').
:- use_module('../theories/place/readings').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/denial_words', [welcoming_verb/1, throughout_preposition/1]).
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/party_words', [sorted_by/2]).
:- use_module('../../../ontology/rewording_words').
:- use_module(cases).
:- use_module(classes).
:- use_module(compounds).
:- use_module(licences).
:- use_module(sites).
:- use_module(supplements).
:- use_module(thresholds).

:- inlined offers/7, label_gives/5, variant/5, inner_mode/6, freedom/5, widens_place/2, handles/1.

%!  offers(+Mode, +Premise, +Goal, +Part, +GoalPart, -Filler, -Inner) is nondet.
%   This Part of Premise fills the role of GoalPart with Filler, which compares in the mode Inner.
offers(Mode, Premise, Goal, Label-Own, Wanted-Claimed, Filler, Inner) :-
    once(label_gives(Label, Wanted, Own-Claimed, Premise, Goal)),
    (   Label = prep(Preposition), Preposition \== of,
        \+ ( marked(Goal, denied),
             ( throughout_preposition(Preposition) ; marked(Claimed, fronted) ) )
    ->  read_alike(Own, Claimed)
    ;   true
    ),
    (   says_the_same(Own, Claimed)
    ->  Filler = Own, ( Label == kind -> Inner = kind(neither) ; Inner = neither )
    ;   (   Filler = Own
        ;   allows(Mode, word), \+ head(Claimed, group(and)), \+ marked(Goal, sole),
            shared_out(Premise, Label, Own, Filler)
        ;   variant(Mode, Label, Own, Claimed, Filler),
            ( Label = prep(_), head(Filler, name(_)), \+ head(Own, name(_))
            ->  \+ net_result(Premise), widens_place(Label, Premise-Goal)
            ;   true
            )
        ),
        once(inner_mode(Mode, Premise, Goal, Label, Filler, Inner))
    ).
offers(Mode, Premise, Goal, Part, GoalPart, Filler, neither) :-
    Part = prep(_)-Own, head(Own, name(_)), GoalPart = prep(_)-Claimed, head(Premise, event(Verb)),
    allows(Mode, place), \+ net_result(Premise), read_alike(Own, Claimed),
    widens_place(prep(in), Premise-Goal), placed_as(Verb, Part, GoalPart, Filler).
offers(Mode, Premise, Goal, Part, GoalPart, Filler, neither) :-
    Part = prep(of)-_, head(Premise, kind(Noun)), \+ global(Premise),
    ( marked(Goal, condition) -> true ; allows(Mode, word) ),
    within_bound(Part, GoalPart, Filler), \+ ( event_noun(Noun, Verb), scalar_verb(Verb) ).
% "in the first half of the final"
offers(Mode, Premise, Goal, prep(Own)-Stage, prep(Wanted)-_, Whole, up) :-
    word_of(Stage, Noun), stage_noun(Noun), part(Stage, prep(of), Whole), global(Whole),
    Mode == up, site_preposition(Own), site_preposition(Wanted), \+ marked(Stage, doubtful),
    episode(Premise), \+ net_result(Premise), \+ marked(Goal, unique),
    \+ ( word_of(Premise, Verb), outcome_verb(Verb) ),
    \+ ( part(Premise, _, Best), part(Best, mod, Rank), restricting(Rank), Best \== Stage ).
offers(Mode, Premise, Goal, Label-Own, Label-Claimed, Filler, Inner) :-
    parts(Claimed, [_|_]), allows(Mode, word), read_alike(Own, Claimed),
    compound_gives(Own, Claimed, Filler),
    once(inner_mode(Mode, Premise, Goal, Label, Own, Inner)),
    memberchk(Inner, [up, place, kind(up)]).
% "ate a bowl of rice"
offers(Mode, Premise, Goal, Label-Portion, Label-Claimed, Stuff, Inner) :-
    word_of(Portion, Noun), portion_noun(Noun, When), part(Portion, prep(of), Stuff),
    allows(Mode, word), Label \== kind, statement(Premise), existential(Portion),
    bare(Stuff), \+ marked(Stuff, plural), \+ global(Claimed), read_alike(Portion, Claimed),
    field_of(Stuff, Field), memberchk(Field, [food, substance]),
    ( When == consumed -> word_of(Premise, Verb), verb_field(Verb, consumption) ; true ),
    once(inner_mode(Mode, Premise, Goal, Label, Stuff, Inner)), Inner == up,
    parts(Portion, Parts), selectchk(prep(of)-Stuff, Parts, Others),
    for_each(member(Part, Others), left_out(up, Portion, Stuff, Part)).

% A phrase that may belong to another word proves only the same words in the same place.
read_alike(Own, Claimed) :-
    (   ( marked(Own, doubtful) ; marked(Claimed, moved) )
    ->  marked(Own, after(Word)), marked(Claimed, after(Word))
    ;   true
    ).

label_gives(Label, Label, _, _, _).
label_gives(prep(Own), prep(Wanted), _, _, _) :- preposition_entails(Own, Wanted).
label_gives(Own, Wanted, Filler-_, Premise, _) :-
    head(Filler, quality(_)), statement(Premise), subset([Own, Wanted], [prep(as), adverb]).
label_gives(prep(Own), prep(Wanted), _-Claimed, _, _) :-
    head(Claimed, name(_)), field_of(Claimed, place), Wanted == in, inside_preposition(Own).
label_gives(prep(Own), prep(in), Filler-Claimed, _, _) :- place_around(Own, Filler, Claimed).
label_gives(mod, prep(in), Town-_, Premise, _) :-       % "the Berlin zoo"
    head(Town, name(Name)), \+ demonym(Town), word_of(Premise, Noun), compact_place(Noun),
    global(Premise),
    likeliest_place(Name, Place), place_kind(Place, city).
label_gives(Own, Wanted, Filler-_, Premise, _) :-
    memberchk(Own-Wanted, [mod-prep(Preposition), prep(Preposition)-mod]), head(Filler, kind(_)),
    head(Premise, kind(Noun)), sorted_by(Noun, Preposition).
label_gives(recipient, prep(to), _, _, _).
label_gives(prep(to), recipient, _, _, Goal) :- part(Goal, object, _).
label_gives(Own, Wanted, Filler-Claimed, Premise, _) :-
    head(Premise, kind(Noun)),
    memberchk(Own, [owner, prep(of), mod]), memberchk(Wanted, [owner, prep(of), mod]),
    (   Own \== mod, Wanted \== mod
    ->  true
    ;   ( demonym(Filler) ; demonym(Claimed) )
    ->  realm_noun(Noun)
    ;   ( head(Filler, name(_)) ; head(Claimed, name(_)) )
    ->  true
    ;   head(Filler, kind(_)), Own \== owner, Wanted \== owner, \+ container_noun(Noun)
    ).
label_gives(Own, Wanted, Filler-_, Premise, _) :-
    head(Filler, amount(_)), word_of(Premise, Verb),
    subset([Own, Wanted], [object, prep(by), other(obl_npmod)]),
    scalar_verb(Verb).

% Other words for the same filler, or the same words parsed another way.
variant(_, _, Own, Claimed, n(Ref, Head, Marks, Parts, Words)) :-
    Own = n(Ref, _, Marks, OwnParts, Words), Claimed = n(_, Head, _, ClaimedParts, _),
    spelling(Own, Spelling), Spelling = [_, _|_], spelling(Claimed, Spelling),
    exclude(is_modifier, OwnParts, Others), include(is_modifier, ClaimedParts, Modifiers),
    append(Modifiers, Others, Parts).
variant(_, _, Own, Claimed, Filler) :-
    head(Claimed, kind(_)), ( as_compound(Own, Filler) ; marked(Own, described(Filler)) ).
variant(Mode, _, Own, Claimed, Filler) :-
    Own = n(Ref, kind(Noun), Marks, Parts, Words), head(Claimed, kind(Wanted)), Wanted \== Noun,
    append(Before, [mod-Modifier|After], Parts), \+ memberchk(mod-_, After),
    word_of(Modifier, First), unmodified(Modifier),
    (   atomic_list_concat([First, Noun], '_', Other), known_word(noun, Other)
    ;   noun_class(Noun, work), genre_noun(First), Other = First
    ;   likeness_noun(First), allows(Mode, word), Other = First,
        once(( modelled_kind(Kind), of_kind(Own, Kind) ))
    ),
    append(Before, After, Others),
    Filler = n(Ref, kind(Other), Marks, Others, Words).
variant(_, _, n(Ref, kind(Noun), Marks, Parts, Words), Claimed, Filler) :-
    head(Claimed, kind(Wanted)), Wanted \== Noun,
    findall(Modifier, part(Claimed, mod, Modifier), Modifiers), last(Modifiers, Last),
    word_of(Last, First), atomic_list_concat([First, Wanted], '_', Compound),
    \+ \+ word_entails(noun, Compound, Noun), word_entails(noun, Noun, Compound),
    append(Parts, [mod-Last], All),
    Filler = n(Ref, kind(Wanted), Marks, All, Words).
variant(_, _, Own, Claimed, Filler) :-                % "killed 30 and injured 12 others"
    head(Claimed, kind(_)), marked(Own, counts(Noun)), Own = n(Ref, Head, Marks, Parts, Words),
    (   Head = amount(_) -> All = [quantity-n(q(Ref), Head, [], [], [])|Parts] ; All = Parts ),
    Filler = n(Ref, kind(Noun), Marks, All, Words).
variant(Mode, prep(_), Own, Claimed, Place) :-        % "at Boston's Harbor Park"
    allows(Mode, place), head(Claimed, name(_)), field_of(Claimed, place),
    ( word_of(Own, Noun) ; marked(Own, is(Nouns)), member(Noun, Nouns) ),
    (   ( compact_place(Noun) ; landmark_noun(Noun) )
    ->  part(Own, Label, Place), memberchk(Label, [owner, prep(in)])
    ;   part_noun(Noun), part(Own, Label, Place), memberchk(Label, [owner, prep(of)])
    ),
    head(Place, name(_)), \+ marked(Place, doubtful).
variant(Mode, _, Own, Claimed, Filler) :-
    allows(Mode, word), ( described_place(Own, Claimed, Filler) ; as_a_case(Own, Claimed, Filler) ).
variant(Mode, Label, Own, Claimed, Stuff) :-
    allows(Mode, word), Label \== kind, existential(Own), \+ global(Claimed),
    part(Own, prep(of), Stuff), head(Stuff, kind(_)),
    (   head(Own, amount(_)) -> true ; word_of(Own, Noun), container_noun(Noun) ).

variant(_, _, Own, Claimed, Whole) :-                   % "the whole of the loan"
    global(Claimed), parts(Own, [prep(of)-Whole]), word_of(Own, Noun), whole_noun(Noun),
    global(Whole).

is_modifier(mod-_).

spelling(Node, Words) :-
    ( head(Node, name(name(Own, _))) -> true ; word_of(Node, Word), Own = [Word] ),
    findall(Modifier, part(Node, mod, Modifier), Modifiers),
    maplist(modifier_spelling, Modifiers, Before),
    append(Before, Start), append(Start, Own, All), delete(All, -, Words).

modifier_spelling(Modifier, Words) :-
    \+ ( part(Modifier, Label, _), Label \== mod ), spelling(Modifier, Words).

inner_mode(Mode, Premise, Goal, Label, Filler, Inner) :-
    (   in_company(Filler), sums_up(Premise) -> Free = neither
    ;   allows(Mode, word) -> freedom(Label, Filler, Premise, Goal, Free)
    ;   one_party(Premise, Label, Filler) -> Free = refer
    ;   Free = neither
    ),
    (   Label == kind -> Inner = kind(Free)
    ;   Free == place, \+ allows(Mode, place) -> Inner = up
    ;   Free-Mode == up-refer -> Inner = refer
    ;   Inner = Free
    ).

% However much is said of "the plant in Leeds", it is said of "the plant".
one_party(Statement, Label, Thing) :-
    statement(Statement), memberchk(Label, [subject, object]),
    head(Thing, kind(_)), global(Thing), \+ marked(Thing, plural), \+ measure(Thing),
    field_of(Thing, Field), memberchk(Field, [person, organization, artifact, substance, animal]).

freedom(Label, Filler, Premise, Goal, Free) :-
    (   Label = clause(Marker), downward_word(Marker), head(Filler, clause(Box)), last(Box, not(_))
    ->  Free = up
    ;   Label == complement
    ->  ( word_of(Goal, Verb), upward_verb(Verb) -> Free = up ; Free = neither )
    ;   Label == object, \+ global(Filler), unwelcome(Premise, Goal),
        ( bare(Filler) ; turns_downward(Label, Premise, Goal) )
    ->  assume(denied_throughout(Premise)), Free = up
    ;   turns_downward(Label, Premise, Goal), \+ by_hand(Label, Premise, Filler)
    ->  ( global(Filler), \+ marked(Filler, plural) -> Free = up ; Free = neither )
    ;   statement(Premise), net_result(Premise), Label \== kind
    ->  (   field_of(Filler, Field), memberchk(Field, [person, organization, name]),
            \+ marked(Filler, plural)
        ->  Free = up
        ;   Free = neither
        )
    ;   head(Filler, name(_)), widens_place(Label, Premise-Goal)
    ->  Free = place
    ;   statement(Premise), \+ global(Filler), head(Filler, kind(_)),
        ( Label == object ; Label == subject, \+ episode(Premise) ), \+ handles(Premise-Filler)
    ->  Free = neither
    ;   statement(Premise), Label == object, bare(Filler)
    ->  handles(Premise-Filler), Free = up
    ;   measure(Premise), \+ global(Filler)
    ->  Free = neither
    ;   head(Premise, quality(_)), \+ global(Filler),
        \+ ( part(Goal, Label, Some), marked(Some, any), \+ marked(Some, det(every)) )
    ->  Free = neither
    ;   head(Filler, group(_)), widens_place(Label, Premise-Goal)
    ->  Free = place
    ;   Free = up
    ).

turns_downward(Label, Premise, Goal) :-
    (   ( Label = prep(Word) ; Label = clause(Word) )
    ;   Label \== subject,
        ( word_of(Premise, Word) ; word_of(Goal, Word) ; marked(Premise, was(Word)) )
    ),
    (   downward_word(Word)
    ;   statement(Premise), Label \= prep(Word), verb_field(Word, negative)
    ),
    !.

% Who does not like cheese is taken not to like soft cheese.
unwelcome(Premise, Goal) :-
    marked(Premise, denied), word_of(Premise, Verb), word_of(Goal, Verb), welcoming_verb(Verb).

% A cook who is cutting a ripe melon is not cutting back on it.
by_hand(Label, Premise, Thing) :-
    word_of(Premise, Verb), verb_field(Verb, contact), marked(Premise, tense(ongoing(_))),
    Label == object, field_of(Thing, Field), memberchk(Field, [food, plant, animal, artifact]),
    part(Premise, subject, Doer), head(Doer, kind(_)), field_of(Doer, person),
    \+ marked(Doer, plural).

% Its verb is about some things, and not about a whole kind.
handles(Premise-Filler) :-
    word_of(Premise, Verb),
    (   handling_verb(Verb) -> true
    ;   verb_field(Verb, Field), ( bare(Filler) -> handling_field(Field) ; true )
    ).

widens_place(member, _).
widens_place(mod, Premise-Goal) :-
    part(Goal, mod, Claimed), demonym(Claimed),
    word_of(Premise, Noun), \+ realm_noun(Noun), \+ marked(Goal, unique).
widens_place(object, Premise-_) :-
    word_of(Premise, Verb), place_object_verb(Verb).
widens_place(prep(Preposition), Premise-Goal) :-
    \+ marked(Goal, unique), \+ head(Premise, quality(_)),
    \+ ( word_of(Premise, Word), territorial_word(Word) ), \+ measure(Premise),
    \+ ( part(Premise, kind, Kind), ( head(Kind, quality(_)) ; global(Kind) ) ),
    (   site_preposition(Preposition)
    ->  true
    ;   statement(Premise), word_of(Premise, Verb), Verb \== be
    ->  ( Preposition == from, origin_verb(Verb) -> true
        ; part(Premise, prep(from), _) -> crosses_over(Premise, Goal)
        ; true
        )
    ;   true
    ),
    locative(Preposition).

% Who moved from Porto to Lisbon did not move to Portugal, nor from it.
crosses_over(Premise, Goal) :-
    part(Premise, prep(from), n(_, name(Start), _, _, _)),
    part(Goal, prep(to), n(_, name(End), _, _, _)), \+ \+ lies_outside(Start, End),
    forall(part(Goal, prep(from), n(_, name(Wider), _, _, _)), lies_outside(Wider, End)).

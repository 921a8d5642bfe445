
:- module(tacte_agreement_of_nodes, [agree/4, offers/7, said_apart/5, recast/3, operator_gives/2]).

/** <module> When one node of a premise gives one node of a goal

These are the side conditions of the logic. The search and the checker both call them, and the
facts that they use are steps of the proof. The modes are those of licences.pl; kind(Mode) is the
same after "be".
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/place/places').
:- use_module('../theories/place/readings').
:- use_module('../theories/quantity/comparison').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/discourse', [notional_kind/1]).
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/logic_words', [reaction_phrase/2]).
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module(cases).
:- use_module(classes).
:- use_module(compounds).
:- use_module(licences).
:- use_module(sites).
:- use_module(supplements).
:- use_module(tenses).

:- inlined agree/4, head_gives/5, word_gives/4, determiner_gives/3, offers/7, label_gives/5,
           variant/5, inner_mode/6, freedom/5, widens_place/2, handles/1, said_apart/5, recast/3,
           operator_gives/2.

%!  agree(+Outer, +Premise, +Goal, -Mode) is semidet.
%   The head and the marks of Premise give those of Goal, and their parts compare in Mode.
agree(Outer, Premise, Goal, Mode) :-
    (   Outer = kind(Plain) -> Place = kind ; Plain = Outer, Place = argument ),
    head(Premise, Head), head(Goal, Wanted),
    comparable(Head, Wanted), in_good_time(Premise, Goal),
    own_mode(Plain, Goal, Mode),
    once(head_gives(Head, Wanted, Mode, Premise, Goal)),
    (   statement(Goal)
    ->  tense_follows(Premise, Goal)
    ;   ( Wanted = name(_) ; ( marked(Goal, capitalized(_)) ; marked(Goal, bare) ; marked(Goal, initial(_)) ), Head = name(name([_], _)) )
    ->  true
    ;   ( Wanted = kind(_) ; Wanted = pronoun(_) )
    ->  once(determiner_gives(Place, Premise, Goal))
    ;   determiner_of(Premise, Own), determiner_of(Goal, Claimed),
        ( Own == Claimed -> true ; Wanted = amount(_), existential(Premise) )
    ).

comparable(Head, Wanted) :-
    functor(Head, Sort, _),
    (   functor(Wanted, Sort, _) -> true ; memberchk(Sort, [kind, quality, name, pronoun]) ).

% A number, a superlative or an adverb that the goal keeps may forbid what Outer allows.
own_mode(Outer, Goal, Mode) :-
    findall(Effect, ( part(Goal, Label, Filler), effect(Goal, Label, Filler, Effect) ), Found),
    (   \+ statement(Goal), determiner_of(Goal, Determiner),
        ( quantifier_direction(Determiner, Inner, _), Inner \== up ; \+ existential(Goal) )
    ->  Mode = neither
    ;   foldl(narrowed, Found, Outer, Mode)
    ).

narrowed(Effect, Outer, Mode) :-
    (   ( Effect == Outer ; memberchk(Outer, [up, place, refer]) ) -> Mode = Effect
    ;   Outer-Effect == total-counted -> Mode = total
    ;   Mode = neither
    ).

effect(Goal, Label, Filler, Effect) :-
    (   statement(Goal)
    ->  once(clause_effect(Label, Filler, Effect))
    ;   ( Label == mod, restricting(Filler) ; Label == quantity, exact_number(Goal) )
    ->  Effect = neither
    ).

clause_effect(adverb, Filler, Effect) :-
    (   ( head(Filler, rank(_)) ; word_of(Filler, Word), ranking_adverb(Word) ) -> Effect = ranked
    ;   word_of(Filler, Word), \+ restricting(Filler), 
        ( plain_adverb(Word) ; time_adverb(Word) ; particle(Word) ; manner_adverb(Word) ) -> fail
    ;   Effect = neither
    ).
clause_effect(Label, Filler, neither) :-
    (   \+ existential(Filler)
    ;   determiner_of(Filler, Determiner), quantifier_direction(Determiner, _, neither)
    ;   ( Limited = Filler ; part(Filler, mod, Limited) ), part(Limited, adverb, Focus),
        word_of(Focus, Word), exclusive_word(Word)
    ;   ( Compared = Filler ; part(Filler, mod, Compared) ),
        marked(Compared, degree(comparative, _)), ( Label \== kind ; Compared == Filler )
    ;   part(Filler, mod, Only), \+ global(Filler), word_of(Only, Word), exclusive_word(Word)
    ;   Label == other(stray)
    ;   capped(Filler)
    ).
clause_effect(object, Filler, ranked) :-                % "won the most votes"
    marked(Filler, det(most)).
clause_effect(prep(_), Filler, ranked) :-
    head(Filler, kind(Noun)), repetition_word(Noun).
clause_effect(_, Filler, counted) :-
    ( Counted = Filler ; part(Filler, member, Counted) ; part(Filler, prep(of), Counted) ),
    exact_number(Counted).

head_gives(event(Verb), event(Verb), Mode, Premise, Goal) :-
    \+ ( marked(Goal, sole), marked(Premise, among_others) ),
    ( marked(Premise, widened) -> allows(Mode, word) ; true ).
head_gives(kind(Noun), kind(Wanted), Mode, _, Goal) :-
    (   Noun == Wanted -> true
    ;   part(Goal, mod, Modifier), head(Modifier, quality(Word)),
        ( relative_adjective(Word) ; privative(Word), \+ past_marker(Word) )
    ->  word_gives(noun, neither, Noun, Wanted)
    ;   word_gives(noun, Mode, Noun, Wanted)
    ).
head_gives(quality(Word), quality(Wanted), Mode, _, _) :-
    (   Word == Wanted -> true
    ;   word_gives(adj, Mode, Word, Wanted) -> true
    ;   manner_ending(Ending, ''), atom_concat(Stem, Ending, Word), atom_concat(Other, Ending, Wanted),
        plain_adverb(Wanted), word_gives(adj, neither, Stem, Other)
    ).
head_gives(quality(Word), kind(Noun), _, _, _) :- ( Word == Noun -> true ; pertains_to(Word, Noun) ).
head_gives(kind(Noun), quality(Word), _, _, _) :- ( Word == Noun -> true ; pertains_to(Word, Noun) ).
head_gives(Head, kind(Wanted), Mode, Premise, Goal) :-
    ( Head = name(_) ; Head = pronoun(_) ),
    allows(Mode, word), \+ global(Goal), \+ demonym(Premise),
    marked(Premise, is(Classes)),
    (   indefinite_pronoun(_, some, Wanted), ( memberchk(Wanted, Classes) ; \+ noun_class(Wanted, person) )
    ;   Head = name(name(Words, _)), \+ memberchk(person, Classes), Words = [_, _|_],
        last(Words, Wanted), ( of_kind(Goal, organization) -> true ; named_for_its_kind(Premise, Goal) )
    ).
head_gives(Head, Wanted, _, Premise, Goal) :-         % one side did not see that it is a name
    (   Head = name(name([Word], _)), marked(Goal, capitalized(Word))
    ;   Wanted = name(name([Word], _)), marked(Premise, capitalized(Word))
    ).
head_gives(name(_), kind(_), Mode, Premise, Goal) :-
    marked(Goal, case), allows(Mode, word), may_be_a_case(Premise, Goal).
head_gives(Head, Wanted, _, Premise, Goal) :-         % or took a first word for one
    (   Head = kind(Word), marked(Premise, bare), Wanted = name(Name)
    ;   Wanted = kind(Word), marked(Goal, bare), Head = name(Name)
    ),
    Name = name([Word], _), \+ trait(Name, person), \+ trait(Name, class(_)), \+ trait(Name, place(_, _, _)).
head_gives(name(name([Plural], _)), kind(Noun), _, _, Goal) :-
    marked(Goal, plural), marked(Goal, initial(Plural)), Plural \== Noun.
head_gives(name(Name), name(Wanted), Mode, _, _) :-
    (   same_bearer(Name, Wanted) -> true ; Mode == place, lies_within(Name, Wanted) ).
head_gives(amount(Quantity), amount(Wanted), _, _, _) :-
    quantity_follows(Quantity, Wanted).
head_gives(time(named, Length), time(named, Wanted), _, _, _) :-
    meets_length(Length, Wanted).
head_gives(Head, Head, _, _, _) :-
    functor(Head, Sort, _), memberchk(Sort, [rank, pronoun, opaque, group, time]).

word_gives(Pos, Mode, Word, Wanted) :-
    (   allows(Mode, word)
    ->  ( Pos == noun, indefinite_pronoun(_, some, Wanted), \+ noun_class(Wanted, person) -> true
        ; word_entails(Pos, Word, Wanted)
        )
    ;   \+ \+ word_entails(Pos, Wanted, Word), word_entails(Pos, Word, Wanted)
    ).

determiner_gives(Place, Premise, Goal) :-
    \+ ( marked(Premise, unreal), \+ global(Goal) ),
    determiner_of(Premise, Own), determiner_of(Goal, Wanted),
    (   marked(Goal, plural) -> ( Wanted == a ; Wanted == some ; marked(Premise, plural) )
    ;   Wanted == the, \+ marked(Goal, bare) -> \+ marked(Premise, plural)
    ;   true
    ),
    (   Own == Wanted
    ;   Wanted == a, existential(Premise), \+ ( Own == generic, Place == argument, \+ marked(Goal, plural) )
    ;   Wanted == number, ( part(Premise, quantity, _) ; Own == a )
    ;   quantifier_entails(Own, Wanted)
    ;   Wanted == several, Own == number,
        part(Premise, quantity, n(_, amount(quantity(amount(_, Count, _), count, _, _)), _, _, _)),
        number(Count), between(3, 9, Count), existential(Premise)
    ;   Place == argument, \+ marked(Premise, dependent), \+ relational(Goal),
        \+ ( part(Premise, quantity, Share), head(Share, amount(quantity(_, Unit, Scope, _))),
             ( Unit \== count ; Scope == part ) ),
        \+ marked(Premise, partitive),
        takes_up(Wanted, Own)
    ).

% "A director of Acme" does not make anyone the director of Acme.
relational(Node) :-
    field_of(Node, person),
    part(Node, Label, _), memberchk(Label, [prep(of), owner]).

%!  offers(+Mode, +Premise, +Goal, +Part, +GoalPart, -Filler, -Inner) is nondet.
%   This Part of Premise fills the role of GoalPart with Filler, which compares in the mode Inner.
offers(Mode, Premise, Goal, Label-Own, Wanted-Claimed, Filler, Inner) :-
    once(label_gives(Label, Wanted, Own-Claimed, Premise, Goal)),
    ( Label = prep(_), Label \== prep(of) -> read_alike(Own, Claimed) ; true ),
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
offers(Mode, Premise, Goal, prep(Own)-Stage, prep(Wanted)-_, Whole, up) :-      % "in the first half of the final"
    word_of(Stage, Noun), stage_noun(Noun), part(Stage, prep(of), Whole), global(Whole),
    Mode == up, site_preposition(Own), site_preposition(Wanted), \+ marked(Stage, doubtful),
    episode(Premise), \+ net_result(Premise), \+ marked(Goal, unique),
    \+ ( word_of(Premise, Verb), outcome_verb(Verb) ), \+ ( part(Premise, _, Best), part(Best, mod, Rank), restricting(Rank), Best \== Stage ).
offers(Mode, Premise, Goal, Label-Own, Label-Claimed, Filler, Inner) :-
    parts(Claimed, [_|_]), allows(Mode, word), read_alike(Own, Claimed),
    compound_gives(Own, Claimed, Filler),
    once(inner_mode(Mode, Premise, Goal, Label, Own, Inner)), memberchk(Inner, [up, place, kind(up)]).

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
    head(Town, name(Name)), \+ demonym(Town), word_of(Premise, Noun), compact_place(Noun), global(Premise),
    likeliest_place(Name, Place), place_kind(Place, city).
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
variant(_, _, Own, Claimed, Filler) :-
    Own = n(Ref, kind(Noun), Marks, Parts, Words), head(Claimed, kind(Wanted)), Wanted \== Noun,
    append(Before, [mod-Modifier|After], Parts), \+ memberchk(mod-_, After),
    word_of(Modifier, First), unmodified(Modifier),
    (   atomic_list_concat([First, Noun], '_', Other), known_word(noun, Other)
    ;   noun_class(Noun, work), genre_noun(First), Other = First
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

in_company(Thing) :-
    part(Thing, prep(With), Other),
    ( adding_preposition(With) ; describing_preposition(With), marked(Other, aside) ),
    !.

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
    ;   turns_downward(Label, Premise, Goal)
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
    ;   head(Premise, quality(_)), \+ global(Filler)
    ->  Free = neither
    ;   head(Filler, group(_)), widens_place(Label, Premise-Goal)
    ->  Free = place
    ;   Free = up
    ).

turns_downward(Label, Premise, Goal) :-
    (   ( Label = prep(Word) ; Label = clause(Word) )
    ;   Label \== subject, ( word_of(Premise, Word) ; word_of(Goal, Word) ; marked(Premise, was(Word)) )
    ),
    (   downward_word(Word)
    ;   statement(Premise), Label \= prep(Word), verb_field(Word, negative)
    ),
    !.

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
    ->  ( Preposition == from -> origin_verb(Verb) ; \+ part(Premise, prep(from), _) )
    ;   true
    ),
    locative(Preposition).

%!  said_apart(+Mode, +Premise, +Goal, +Part, -Box) is nondet.
%   The Part of Goal, which Premise lacks, holds of that thing if Box does.
said_apart(Mode, Premise, Goal, Label-Filler, Box) :-
    allows(Mode, word), Mode \== refer, \+ statement(Goal), \+ measure(Goal),
    as_constant(Premise, Thing),
    (   Label == clause
    ->  head(Filler, clause(Box))
    ;   apart(Label, Filler, Thing, Goal, Verb, Parts),
        ref(Filler, Ref),
        Box = [n(apart(Ref), event(Verb), [tense(none)], Parts, [])]
    ).

apart(mod, Filler, Thing, Goal, be, [kind-Filler, subject-Thing]) :-
    \+ marked(Goal, unique),
    (   demonym(Filler) -> true
    ;   head(Filler, quality(Word)), \+ relative_adjective(Word), \+ restricting(Filler),
        \+ privative(Word)
    ).
apart(mod, Filler, Thing, _, Verb, [object-Thing]) :-      % "the sampled wells"
    marked(Filler, participle(Verb)), unmodified(Filler), word_of(Filler, Form), \+ privative(Form),
    \+ adjective_mode(Form, _), \+ sub_atom(Form, _, _, 0, ing).
apart(prep(Preposition), Filler, Thing, _, Verb, [Role-Thing, prep(Preposition)-Filler]) :-
    Preposition \== of,
    (   site_preposition(Preposition) -> Verb-Role = locate-object ; Verb-Role = be-subject ).
apart(aside, Filler, Thing, _, be, [kind-Kind, subject-Thing]) :-
    head(Filler, kind(_)), with_mark(det(a), Filler, Kind).
apart(prep(by), Filler, Thing, Goal, Verb, [subject-Filler, object-Thing]) :-
    word_of(Goal, Noun), authored(Noun, Verb).
apart(owner, Filler, Thing, Goal, own, [subject-Filler, object-Thing]) :-
    \+ field_of(Goal, person).

%!  recast(+Statement, +Verb, -Recast) is nondet.
%   The lexicon leads from Statement to Recast, whose verb is Verb.
recast(Statement, Verb, Recast) :-
    Statement = n(Ref, event(Own), Marks, Parts, Words),
    event_entails(Own, Verb, Roles),
    (   Roles == same -> Mapped = Parts ; remapped(Roles, Parts, Mapped) ),
    (   Roles == same, event_entails(Verb, Own, same) -> Changed = [] ; Changed = [widened] ),
    \+ ( Verb \== Own, verb_misread(Own, Verb, Parts) ),
    append([Changed, [was(Own)], Marks], All),
    (   Roles \== same, \+ memberchk(subject=subject, Roles) -> delete(All, passive, New)
    ;   New = All
    ),
    Recast = n(Ref, event(Verb), New, Mapped, Words).

% One may fire a kiln or a gun, but can dismiss only a person.
verb_misread(Own, Verb, Parts) :-
    memberchk(object-Thing, Parts),
    ( head(Thing, kind(_)) -> field_of(Thing, Field) ; head(Thing, time(_, _)), Field = time ),
    (   ( takes_a_person(Verb) ; takes_a_person(Own) ),
        \+ memberchk(Field, [person, organization, group])
    ;   Field == person, takes_no_person(Verb)
    ;   of_the_mind(Field, Thing), verb_field(Own, Literal), bodily_field(Literal)     % "bought the story"
    ;   takes_the_living(Verb), \+ memberchk(Field, [person, animal, plant, group, tops, body])
    ).

of_the_mind(Field, Thing) :-
    memberchk(Field, [cognition, feeling, communication]),
    word_of(Thing, Noun), once(( notional_kind(Kind), wordnet_may_be(Noun, Kind) )).

bodily_field(Field) :- memberchk(Field, [possession, contact, consumption]).

remapped(Roles, Parts, Mapped) :-
    forall(member(needs(Role), Roles), memberchk(Role-_, Parts)),
    forall(member(needs(Role, Kind), Roles), ( member(Role-Filler, Parts), of_kind(Filler, Kind) )),
    forall(member(lacks(Role), Roles), \+ memberchk(Role-_, Parts)),
    foldl(moved_part(Roles), Parts, Mapped, []).

moved_part(Roles, Label-Filler) -->
    (   { Label = prep(Preposition), memberchk(_=Label, Roles),
          (   memberchk(needs(Label, Kind), Roles) -> \+ of_kind(Filler, Kind)
          ;   word_of(Filler, Noun), reaction_phrase(Preposition, Noun)
          ) }
    ->  [Label-Filler]                      % "in straight sets in the final"
    ;   { memberchk(New=Label, Roles) }
    ->  [New-Filler]
    ;   { memberchk(needs(Label, _), Roles), head(Filler, quality(_)), parts(Filler, Own),
          \+ memberchk(adverb-_, Own) }
    ->  Own                                 % "found guilty of fraud"
    ;   { memberchk(needs(Label, _), Roles), \+ memberchk(Label, [subject, object]),
          \+ ( Label = prep(_), head(Filler, kind(_)) )
        ; memberchk(Label, [subject, object, recipient])
        }
    ->  { existential(Filler), \+ part(Filler, mod, n(_, opaque(_), _, _, _)),
          forall(part(Filler, Inner, Part), \+ known_unsafe(Filler, Inner, Part)) }
    ;   [Label-Filler]
    ).

%!  operator_gives(+Operator, +Wanted) is semidet.
%   What follows from the box under Operator holds under Wanted.
operator_gives(Operator, Wanted) :-
    (   Operator = said(_) -> Wanted = said(_)
    ;   Operator == Wanted -> Operator \= unasserted(_), Operator \== one_occasion
    ;   Operator = modal(Class), Wanted = modal(Other), modal_entails(Class, Other)
    ).

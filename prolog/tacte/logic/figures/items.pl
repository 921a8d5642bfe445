:- module(tacte_figure_items, [statement_items/2, amount_of/2, lighter/3, swapped/4]).

/** <module> A statement as a flat list, however its phrases were nested

Parsers hang the phrases around a number in many ways, and English has many ways to state one. So
figures are compared by these items, each of which accounts for a node of the statement.

| term(Role, Head, Weight, Ref) | a word or name, in the phrase Ref |
| value(Label, Quantity, Ref)   | a figure; Label is `moved` for the size in "up 5%" |
| whole(Quantity)               | what a figure is out of |
| time(Node), total             | a time; "in all" |
| way(Way), factor(Quantity)    | a rise or fall; "twice", "three times" |
| than(Label, Items)            | what something is compared with |

The Head of a term is word(Word), cue(Cue), degree(Degree, Way-Word) or that of a node. Its Weight
tells what a figure says without it: the same (`free`), the same of whoever is the topic (`holder`),
the same by assumption (`soft`), what it says of a part (`narrow`), or something else (`key`). A Role
is that of the phrase in its statement, `verb`, or `about` where it does not matter. It is wrapped in
`counted` for what a figure counts, and in `within` for what hangs on the head of a phrase.
*/

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/detail_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/licences').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../../../../ontology/units').
:- use_module('../classes').
:- use_module('../licences').

%!  statement_items(+Statement, -Items) is semidet.
statement_items(Statement, Items) :-
    with_setting(Statement, Whole),
    once(phrase(told(Whole, key), Items)).

% In "sold more than Bolt in Spain" the place is that of both sales, unless the subject has its own.
with_setting(Statement, Whole) :-
    (   once(( node_in(Statement, Node), part(Node, prep(than), Standard) )),
        parts(Standard, Parts), partition(is_setting, Parts, [Part|Setting], Own),
        \+ ( part(Statement, subject, Subject), part(Subject, prep(Marker), _), Marker \== of )
    ->  with_parts(Standard, Own, Plain),
        replace_nodes(swapped(Standard, Plain), Statement, Changed),
        parts(Changed, Roles), append(Roles, [Part|Setting], All), with_parts(Changed, All, Whole)
    ;   Whole = Statement
    ).

is_setting(Label-Filler) :-
    (   Label = prep(Marker) -> Marker \== of, Marker \== from
    ;   Label == clause, \+ marked(Filler, marker(none))
    ).

%!  swapped(+Old, +New, +Node, -Changed) is semidet.
%   For replace_nodes/3: the node Old becomes New.
swapped(Old, New, Node, New) :- Node == Old.

%!  lighter(+Weight, +Other, -Least) is det.
lighter(Weight, Other, Least) :-
    once(( member(Least, [free, holder, soft, narrow, key]), ( Least == Weight ; Least == Other ) )).

%!  amount_of(+Node, -Quantity) is semidet.
%   The head of Node is a quantity, or a length of time as one.
amount_of(n(_, Head, Marks, _, Words), Quantity) :-
    (   Head = amount(Quantity)
    ->  true
    ;   Head = kind(Noun), memberchk(det(a), Marks), \+ memberchk(plural, Marks), \+ memberchk(bare, Marks)
    ->  unit_name(Noun, Unit), atom_concat(Noun, s, Plural), unit_name(Plural, Unit), Noun \== yard,
        once(( unit_size(Unit, Dimension, _), memberchk(Dimension, [length, mass, volume, area]) )),
        Quantity = quantity(amount(plain, 1, 1), Unit, whole, worked)
    ;   Head = time(Tie, duration(Number, Unit, Written)), memberchk(Tie, [named, lasts]),
        number(Number), unit_size(Unit, _, _),
        ( Written == exact -> Bound = plain ; Bound = Written ),
        ( integer(Number) -> Step = 1 ; Step = 1r10 ),
        Words = [First|_], last(Words, Last),
        Quantity = quantity(amount(Bound, Number, Step), Unit, whole, First-Last)
    ).

told(Statement, Weight) -->
    { Statement = n(Ref, event(Verb), _, Parts, _) },
    (   { changes(Statement, Way) }
    ->  [way(Way)], multiplied(Verb, Statement, Plain)
    ;   { closing_verb(Verb), select(_-Further, Parts, Plain), further(Further, Way),
          \+ ( node_in(Statement, Node), part(Node, prep(than), _) ),
          part(Statement, subject, Level), measure(Level) }
    ->  [way(Way)], { parts(Further, Sizes) }, foldl(of_change(about, key), Sizes)
    ;   { select(prep(Marker)-Place, Parts, Others), atom_concat(Particle, '_of', Marker),     % "dropped out of"
          atomic_list_concat([Verb, Particle], '_', Phrasal), figure_synonym(Phrasal, _) }
    ->  [term(verb, word(Phrasal), Weight, Ref)], { Plain = [prep(in)-Place|Others] }
    ;   { memberchk(complement-_, Parts) } -> [term(verb, governs(Verb), Weight, Ref)], { Plain = Parts }
    ;   [term(verb, word(Verb), Weight, Ref)], { Plain = Parts }
    ),
    foldl(of_statement(Statement, Weight), Plain).

% "Closed higher", "went down"
further(n(_, Head, _, _, _), Way) :-
    ( Head = quality(Word) ; Head = opaque([Word]) ),
    ( Word = Way, change_direction(Way, Way) ; comparative_word(Word, Way, any), \+ scale_end(Word, amount, _) ),
    !.

changes(Statement, Way) :-
    word_of(Statement, Verb), change_direction(Verb, Way),
    (   part(Statement, object, Theme), \+ amount_of(Theme, _), \+ part(Theme, quantity, _)
    ->  \+ ( word_of(Theme, Gathered), gathered_noun(Gathered), Verb == raise )
    ;   \+ caused_change(Verb), part(Statement, subject, Theme), \+ part(Theme, quantity, _),
        \+ ( part(Statement, object, Object), part(Object, quantity, _), \+ word_of(Object, point) )
    ),
    (   measure(Theme) ; word_of(Theme, Noun), figure_attribute(Noun, _) ; multiple_word(Verb, _)
    ;   \+ field_of(Theme, person), node_in(Statement, Node), head(Node, amount(_))
    ;   \+ field_of(Theme, person), head(Theme, kind(_)), bare(Theme), \+ part(Statement, object, _),
        \+ part(Statement, prep(from), _), \+ field_of(Theme, phenomenon), \+ field_of(Theme, plant)
    ),
    !.

% "Nearly doubled" rose by nearly 100%.
multiplied(Verb, Statement, Plain) -->
    { parts(Statement, Parts) },
    (   { multiple_word(Verb, Factor) }
    ->  { hedged(Parts, Bound, Plain), Percent is abs(Factor-1)*100 },
        [value(moved, quantity(amount(Bound, Percent, 1), percent, whole, worked), verb)]
    ;   { Plain = Parts }
    ).

hedged(Parts, Bound, Plain) :-
    (   select(adverb-Hedge, Parts, Plain), word_of(Hedge, Word),
        ( bound_before(Word, Bound) -> true
        ; scale_end(Word, amount, Way), memberchk(Way-Bound, [up-more_than, down-less_than])
        )
    ->  true
    ;   Bound = plain, Plain = Parts
    ).

of_statement(Statement, Most, Label-Filler) -->
    { once(in_statement(Statement, Label, Filler, Role, Own)), lighter(Most, Own, Weight) },
    (   { Own == free, ( Label == object ; marked(Filler, partitive) ) } -> phrase_items(aside, Filler, Role, Weight)
    ;   phrase_items(Label, Filler, Role, Weight)
    ).

in_statement(Statement, Label, Filler, Role, Weight) :-
    (   memberchk(Label, [subject, object, recipient, kind, complement])
    ->  (   Label == complement -> Role = about ; Role = Label ),
        (   Label == subject, part(Statement, object, _), changes(Statement, _) -> Weight = free
        ;   Label == recipient -> Weight = narrow
        ;   Label == object, marked(Filler, aside), global(Filler),        % ", its best result"
            part(Statement, object, First), \+ marked(First, aside)
        ->  Weight = free
        ;   Weight = key
        )
    ;   role_of(Label, Role),
        (   Label = prep(_), word_of(Filler, Noun), backdrop_noun(Noun) -> Weight = free
        ;   Label == other(topic) -> Weight = free
        ;   limits(Statement, Label, Filler) -> Weight = key
        ;   background(Label, Filler) -> Weight = free
        ;   Label = prep(Preposition), \+ cause_preposition(Preposition),
            ( head(Filler, name(_)) ; head(Filler, group(_)) ; measure(Filler) )
        ->  Weight = narrow
        ;   ( Label = prep(_) ; Label == clause ), \+ global(Filler), \+ amount_of(Filler, _),
            ( Role == about, ( field_of(Filler, location) ; word_of(Filler, Noun), settlement_noun(Noun) )
            ; node_in(Statement, Node), part(Node, prep(than), _) )
        ->  Weight = narrow                                                 % "faster at swimming"
        ;   Label = other(_) -> Weight = key
        ;   Label == adverb, \+ ( word_of(Filler, Word), ( plain_adverb(Word) ; time_adverb(Word) ; rival_word(Word, _) ) )
        ->  Weight = key
        ;   Label = prep(Marker), Marker \== during, net_result(Statement) -> Weight = narrow
        ;   Label == adverb, \+ ( word_of(Filler, Word), time_adverb(Word) ),     % "killed 3 instantly"
            part(Statement, _, Counted), part(Counted, quantity, _)
        ->  Weight = narrow
        ;   Weight = soft
        )
    ).

role_of(Label, Role) :-
    (   Label = prep(Preposition), \+ neutral_preposition(Preposition) -> Role = Label
    ;   Label == aside -> Role = prep(aside)
    ;   Role = about
    ).

limits(Host, Label, Filler) :-
    (   Label = prep(Preposition), rate_preposition(Preposition)
    ;   compared_with(Label, Filler, _)
    ;   Label = prep(Site), neutral_preposition(Site), part(Filler, mod, n(_, rank(_), _, _, _))
    ;   with_head(Host, event(occur), Plain), with_parts(Plain, [], Bare),
        \+ background(Label, Filler), known_unsafe(Bare, Label, Filler)
    ;   ( Label = prep(Marker) ; Label = clause(Marker) ),
        ( essential_marker(Marker) ; subordinator(Marker, conditional) )
    ),
    !.

background(Label, Filler) :-
    (   Label == aside
    ;   Label = prep(_), word_of(Filler, Noun), backdrop_noun(Noun)
    ;   ( Label = prep(Marker) ; Label = clause(Marker) ),
        ( cause_preposition(Marker) ; concessive_marker(Marker) )
    ;   marked(Filler, aside), marked(Filler, partitive)                  % ", five of them seriously"
    ;   marked(Filler, aside), \+ head(Filler, name(_)), \+ amount_of(Filler, _),
        \+ ( word_of(Filler, Word), change_direction(Word, _), part(Filler, _, Size), amount_of(Size, _) ),
        ( Label == adverb -> part(Filler, Inner, _), Inner \== adverb, \+ marked(Filler, degree(_, _)) ; true )
    ),
    !.

% phrase_items(+Label, +Node, +Role, +Weight)
phrase_items(idle, _, _, _) --> !.
phrase_items(Label, Node, _, Weight) -->
    { rate_unit(Label, Node, Unit) },
    !,
    { Label == mod -> lighter(Weight, soft, Own) ; Weight == free -> Own = free ; Own = key },
    [term(about, per(Unit), Own, none)].
phrase_items(time, Time, _, Weight) -->
    !,
    (   { amount_of(Time, Length) } -> [value(time, Length, time)]
    ;   { Weight == free } -> []
    ;   [time(Time)]
    ).
phrase_items(Label, Node, Role, free) -->
    { Role \== prep(aside), ( Label == aside ; Label = other(_), marked(Node, aside) ) },
    !,
    phrase_items(Label, Node, prep(aside), free).
phrase_items(Label, Node, _, Weight) -->
    { compared_with(Label, Node, Inner) },
    !,
    (   { Weight == free, \+ marked(Node, aside) } -> []
    ;   { head(Node, clause([Statement])), statement(Statement) }
    ->  { statement_items(Statement, Items) }, [than(clause, Items)]
    ;   { phrase(word_or_value(Node), Items) }, [than(Inner, Items)]
    ).
phrase_items(Label, Node, Role, Weight) -->
    { Node = n(Ref, Head, _, Parts, _) },
    (   { amount_of(Node, Quantity) }
    ->  figure_items(Label, Quantity, Node, Role, Weight)
    ;   { Head = time(_, Value) }
    ->  (   { Weight == free } -> []
        ;   { Role == about } -> { with_head(Node, time(within, Value), Time) }, [time(Time)]
        ;   [term(Role, Head, Weight, Ref)]
        ),
        foldl(of_phrase(Node, Role, Weight), Parts)
    ;   { Head = clause(Box) }
    ->  foldl(embedded(Label, Weight), Box)
    ;   { Head = group(Link) }
    ->  (   { Link == or } -> [term(Role, Head, Weight, Ref)] ; [] ),
        foldl(of_group(Label, Role, Weight), Parts)
    ;   { selectchk(quantity-Number, Parts, Others), head(Number, amount(Quantity)),
          \+ ( member(prep(of)-Same, Others), head(Same, amount(Quantity)) ) }
    ->  { with_parts(Node, Others, Noun) },
        counted_items(Label, Quantity, Noun, Role, Weight)
    ;   word_items(Label, Node, Role, Weight)
    ).

% "A month", "per month", "monthly"
rate_unit(Label, Node, Unit) :-
    (   head(Node, time(_, recurrence(1, Unit, none, 1))) -> unmodified(Node)
    ;   word_of(Node, Word), unmodified(Node),
        (   rate_adjective(Word, Unit) -> true
        ;   Label = prep(Preposition) -> rate_preposition(Preposition), Unit = Word
        ;   Label = other(_), rate_adjective(_, Word), marked(Node, det(a)), \+ marked(Node, plural), Unit = Word
        )
    ).

word_or_value(Node) -->
    { without_mark(marker(_), Node, Plain) },
    phrase_items(subject, Plain, about, key).

compared_with(Label, Node, Inner) :-
    (   Label = prep(Words), atom_concat(than, Rest, Words)
    ->  ( atom_concat('_', Preposition, Rest) -> Inner = prep(Preposition) ; Inner = none )
    ;   marked(Node, marker(than)) -> Inner = clause
    ).

of_group(Label, Role, Weight, Own-Member) -->
    (   { Own == member } -> phrase_items(Label, Member, Role, Weight)
    ;   phrase_items(Own, Member, Role, Weight)
    ).

% The figures of a complement are those of its statement. Any other clause has its own.
embedded(_, _, implied(_)) --> !.
embedded(Label, Weight, Condition) -->
    (   { statement(Condition) }
    ->  (   { Label == complement }
        ->  told(Condition, Weight)
        ;   { phrase(told(Condition, Weight), Items) }, foldl(in_passing(Label, Weight), Items)
        )
    ;   [term(prep(clause), Condition, Weight, none)]
    ).

% What a clause on a noun says is said of the figure, but not what a clause beside it says.
in_passing(Label, Weight, Item) -->
    { Label == clause, Weight \== free -> Role = about ; Role = prep(clause) },
    (   { Item = term(_, Head, Own, Ref) }
    ->  { lighter(Own, Weight, Least), ( Head = cue(_) -> Said = in_passing(Head) ; Said = Head ) },
        [term(Role, Said, Least, Ref)]
    ;   { Item = value(_, Quantity, Ref) } -> [term(Role, amount(Quantity), Weight, Ref)]
    ;   { Item = time(Time), head(Time, Head) } -> [term(Role, Head, Weight, none)]
    ;   [term(Role, in_passing(Item), Weight, none)]
    ).

figure_items(Label, Quantity, Node, Role, Weight) -->
    { parts(Node, Parts) },
    own_value(Label, Quantity, Node, Weight),
    elided(Node, Role),
    foldl(of_figure(Node, Role, Weight), Parts).

own_value(Label, Quantity, Node, Weight) -->
    { ref(Node, Ref) },
    (   { Weight == free, \+ dated(Node) } -> [term(about, amount(Quantity), free, Ref)]
    ;   { Label \== moved, dated(Node) } -> [value(prep(from), Quantity, Ref)]
    ;   [value(Label, Quantity, Ref)]
    ).

% "The router, previously $200"
dated(Node) :-
    marked(Node, aside), part(Node, adverb, Adverb), word_of(Adverb, Word), figure_cue(Word, earlier).

of_figure(Node, Role, Weight, Label-Filler) -->
    (   { Label == adverb, dated(Node) }
    ->  []
    ;   { Label == prep(of), \+ amount_of(Filler, _), \+ head(Filler, time(_, _)) }
    ->  { ref(Node, Ref) }, noun_items(Filler, Ref, Role, Weight)
    ;   { Label == prep(out_of) ; Label == out_of ; Label == prep(of) }
    ->  { ref(Node, Ref) }, noun_items(Filler, Ref, Role, Weight)
    ;   { with_head(Node, event(be), Host) },
        { once(in_statement(Host, Label, Filler, Own, Least)), lighter(Weight, Least, Inner) },
        (   { Label == mod ; Role == prep(aside) } -> phrase_items(Label, Filler, Role, Inner)
        ;   phrase_items(Label, Filler, Own, Inner)
        )
    ).

counted_items(Label, Quantity, Noun, Role, Weight) -->
    { ref(Noun, Ref) },
    (   { word_of(Noun, time), Quantity = quantity(_, count, _, _), memberchk(Label, [adverb, other(_)]) }
    ->  [factor(Quantity)]
    ;   { Label == prep(of), global(Noun), Role == about } % "of the 200 patients, 50 ..."
    ->  [whole(Quantity)], noun_items(Noun, whole, about, soft)
    ;   { global(Noun), \+ ( part(Noun, mod, Word), word_of(Word, Rest), figure_cue(Rest, _) ) }
    ->  [term(Role, amount(Quantity), free, Ref)], word_items(Label, Noun, Role, Weight)
    ;   own_value(Label, Quantity, Noun, Weight),
        noun_items(Noun, Ref, Role, Weight)
    ).

% What a figure counts or measures out.
noun_items(Noun, Ref, Role, Weight) -->
    (   { head(Noun, pronoun(plural)) } -> []
    ;   { amount_of(Noun, Whole) }
    ->  [whole(Whole)], { parts(Noun, Parts) }, foldl(of_figure(Noun, Role, Weight), Parts)
    ;   { parts(Noun, Parts), selectchk(quantity-Number, Parts, Others), head(Number, amount(Whole)) }
    ->  [whole(Whole)], { with_parts(Noun, Others, Plain) }, noun_items(Plain, Ref, Role, Weight)
    ;   { head(Noun, group(and)), parts(Noun, Members), pairs_values(Members, Nouns) }
    ->  foldl(member_items(Ref, Role, Weight), Nouns)
    ;   { phrase(word_items(object, Noun, Role, Weight), Items), ref(Noun, Own) },
        foldl(as_counted(Own, Ref), Items)
    ).

member_items(Ref, Role, Weight, Noun) --> noun_items(Noun, Ref, Role, Weight).

as_counted(Own, Ref, Item) -->
    (   { Item = term(Role, Head, Weight, Own), Role \= counted(_) }
    ->  [term(counted(Role), Head, Weight, Ref)]
    ;   [Item]
    ).

word_items(Label, Node, Role, Weight) -->
    { Node = n(Ref, Head, _, Parts, _), determiner_of(Node, Determiner) },
    (   { Weight \== free ; Label == aside }, { way_word(Label, Node, Way) }
    ->  [way(Way)], foldl(of_change(Role, Weight), Parts)
    ;   { memberchk(Label-Cue, [prep(before)-earlier, prep(after)-latest]), global(Node),
          word_of(Node, Word), change_direction(Word, _) }
    ->  [term(about, cue(Cue), key, Ref)], foldl(of_phrase(Node, about, key), Parts)
    ;   { degree_of(Node, Degree, Word, Others) }
    ->  [term(Role, degree(Degree, Word), Weight, Ref)], elided(Node, Role),
        foldl(of_degree(Node, Role, Weight), Others)
    ;   { Label == adverb ; Label = other(_) }, { word_of(Node, Word), multiple_word(Word, Factor) }
    ->  { hedged(Parts, Bound, []) },
        [factor(quantity(amount(Bound, Factor, 1r10), count, whole, worked))]
    ;   { word_of(Node, Word), level_noun(Word) }
    ->  [term(about, level, free, Ref)], foldl(of_cue(Label-Node, Role, Weight), Parts)
    ;   { word_of(Node, Word) -> true ; Head = opaque([Word]) }
    ->  (   { figure_cue(Word, Cue), of_a_figure(Cue), \+ rival_word(Word, _) -> true ; neutral_word(Word) }
        ->  { Label == mod -> Place = Role ; Place = about }, cue(Cue, Place, Ref, Weight), elided(Node, Role),
            foldl(of_cue(Label-Node, Role, Weight), Parts)
        ;   quantified(Determiner, Node, Role, Weight),
            (   { settlement(Node) }
            ->  [term(Role, word(Word), free, Ref), term(about, scale(population), Weight, Ref)]
            ;   [term(Role, word(Word), Weight, Ref)]
            ),
            foldl(of_phrase(Node, Role, Weight), Parts)
        )
    ;   { Head = pronoun(Word), neutral_word(Word) }
    ->  []
    ;   { Head = pronoun(Word), figure_cue(Word, each) }
    ->  cue(each, about, Ref, Weight)
    ;   { marked(Node, is(Nouns)) -> true ; Nouns = [] },
        [term(Role, Head, Weight, Ref)],
        { findall(term(Role, described(Noun), free, Ref), member(Noun, Nouns), Described) },
        Described,
        foldl(of_phrase(Node, Role, Weight), Parts)
    ).

settlement(Node) :-
    word_of(Node, Noun), settlement_noun(Noun),
    part(Node, prep(of), People), ( amount_of(People, _) ; part(People, quantity, _), field_of(People, person) ),
    !.

of_a_figure(Cue) :- memberchk(Cue, [total, each, rest, addition, earlier, latest, margin, average]).

cue(Cue, Role, Ref, Weight) -->
    (   { var(Cue) ; Cue == margin } -> []
    ;   { Cue == total } -> [total]
    ;   { Cue == latest ; Weight == free, Cue \== each } -> [term(Role, cue(Cue), free, Ref)]
    ;   [term(Role, cue(Cue), key, Ref)]
    ).

% "Eight more", "the rest"
elided(Node, Role) -->
    (   { marked(Node, counts(Noun)), \+ ( part(Node, prep(of), Own), \+ head(Own, pronoun(_)) ), ref(Node, Ref) }
    ->  [term(counted(Role), word(Noun), free, Ref)]
    ;   []
    ).

quantified(Determiner, Node, Role, Weight) -->
    { ref(Node, Ref) },
    (   { Determiner == a, head(Node, kind(Noun)), \+ bare(Node), \+ measured(Node), \+ rival_word(Noun, _) }
    ->  [term(Role, indefinite, free, Ref)]
    ;   { memberchk(Determiner, [a, the, number, generic, title]) } -> []
    ;   { Determiner == most }
    ->  [value(Role, quantity(amount(more_than, 1r2, 1r100), share, whole, worked), Ref)]
    ;   { Determiner == few } -> [term(within(Role), degree(comparative, up-few), Weight, Ref)]  % "fewer"
    ;   { Determiner == every }
    ->  ( { marked(Node, plural) ; Weight == free } -> [] ; [term(about, cue(each), Weight, Ref)] )
    ;   [term(Role, determiner(Determiner), Weight, Ref)]
    ).

% "Up 5%", "a rise of 5%", "a 5% rise in sales"
way_word(Label, Node, Way) :-
    word_of(Node, Word), change_direction(Word, Way), \+ multiple_word(Word, _),
    (   head(Node, quality(_)) -> \+ marked(Node, participle(_)), \+ marked(Node, degree(_, _)), Label \== mod
    ;   Label \= prep(before), Label \= prep(after), Label \== mod, \+ global(Node)
    ;   Label == subject
    ),
    ( part(Node, _, Size), amount_of(Size, _) ; Label == kind ; part(Node, prep(in), _) ),
    !.

of_change(Role, Weight, Label-Filler) -->
    (   { amount_of(Filler, _) }
    ->  ( { memberchk(Label, [prep(from), prep(to)]) } -> phrase_items(Label, Filler, Role, key)
        ; phrase_items(moved, Filler, Role, key)
        )
    ;   { memberchk(Label, [prep(in), prep(of), mod, owner, time]) ; Label = other(_), head(Filler, time(_, _)) }
    ->  phrase_items(Label, Filler, about, Weight)
    ;   phrase_items(Label, Filler, about, free)
    ).

of_cue(Own-Node, Role, Weight, Label-Filler) -->
    (   { Label == prep(of), head(Node, kind(_)) }
    ->  (   { amount_of(Filler, _) ; part(Filler, quantity, _), \+ global(Filler) }
        ->  phrase_items(Own, Filler, Role, Weight)
        ;   { ref(Node, Ref) }, noun_items(Filler, Ref, Role, Weight)
        )
    ;   { Label == quantity } -> []
    ;   { Label == prep(to), \+ amount_of(Filler, _) } -> of_phrase(Node, Role, Weight, prep(at)-Filler)
    ;   of_phrase(Node, Role, Weight, Label-Filler)
    ).

% "Taller", "less effective", "as tall"
degree_of(Node, Degree, Word, Others) :-
    head(Node, quality(Own)), parts(Node, Parts),
    (   select(adverb-Adverb, Parts, Rest), marked(Adverb, degree(Degree, Base)),
        scale_end(Base, amount, Way)
    ->  Word = Way-Own, parts(Adverb, Inner), append(Inner, Rest, Others)
    ;   marked(Node, degree(Degree, Base))
    ->  Word = up-Base, Others = Parts
    ;   select(adverb-Adverb, Parts, Others), word_of(Adverb, as)
    ->  Degree = equal, Word = up-Own
    ).

of_degree(Node, Role, Weight, Label-Filler) -->
    (   { Label == prep(as) } -> phrase_items(prep(than), Filler, Role, Weight)
    ;   { Label = other(_), amount_of(Filler, _) } -> phrase_items(moved, Filler, Role, Weight)
    ;   { Label == prep(of) } -> { ref(Node, Ref) }, noun_items(Filler, Ref, Role, Weight)
    ;   { with_head(Node, event(be), Host) }, of_statement(Host, Weight, Label-Filler)
    ).

of_phrase(Host, Role, Most, Label-Filler) -->
    { once(in_phrase(Host, Label, Filler, Own)), lighter(Most, Own, Weight) },
    (   { Label == out_of } -> noun_items(Filler, whole, Role, Most)
    ;   { Label == aside, marked(Filler, partitive) } -> phrase_items(aside, Filler, Role, free)
    ;   { amount_of(Filler, _) ; Label == prep(of), part(Filler, quantity, _), \+ global(Filler) }
    ->  phrase_items(Label, Filler, Role, Most)
    ;   { Label == time } -> phrase_items(Label, Filler, Role, Most)
    ;   { Label == mod, ref(Host, Ref), ref(Filler, Inner) }
    ->  { phrase(phrase_items(Label, Filler, Role, Weight), Items) },
        foldl(in_same_phrase(Inner, Ref), Items)
    ;   { role_of(Label, Turned), Turned \== about, \+ ( Label == prep(from), measured(Host) ),
          \+ ( Label == prep(to), field_of(Host, person) ) } -> phrase_items(Label, Filler, Turned, Weight)
    ;   { Label = prep(_), Label \== prep(of), Role == about, field_of(Host, person) }  % "for victims in Nepal"
    ->  phrase_items(Label, Filler, Label, Weight)
    ;   { head(Filler, time(_, _)) } -> phrase_items(Label, Filler, about, Most)
    ;   phrase_items(Label, Filler, within(Role), Weight)
    ).

in_same_phrase(Inner, Ref, Item) -->
    (   { Item = term(Role, Head, Weight, Inner) } -> [term(within(Role), Head, Weight, Ref)] ; [Item] ).

in_phrase(Host, Label, Filler, Weight) :-
    (   Label == mod, ( restricting(Filler) ; word_of(Filler, Word), singling(Word, Host) )
    ->  Weight = key
    ;   Label \== mod, limits(Host, Label, Filler) -> Weight = key
    ;   background(Label, Filler) -> Weight = free
    ;   Label = other(_) -> Weight = key
    ;   measured(Host)
    ->  (   holder(Filler) -> Weight = holder
        ;   Label == mod, global(Host), \+ marked(Host, plural), of_kind(Filler, organization) -> Weight = holder
        ;   Weight = narrow
        )
    ;   ( head(Host, name(_)) ; global(Host), \+ marked(Host, plural) ; marked(Host, bare), head(Filler, name(_)), Label == mod,
        \+ demonym(Filler), field_of(Host, artifact) )
    ->  Weight = free
    ;   ( global(Host) ; \+ marked(Host, plural), \+ marked(Host, bare) ) -> Weight = soft
    ;   Label = prep(_), \+ head(Filler, name(_)) -> Weight = soft
    ;   Weight = narrow
    ).

singling(Word, Host) :-
    (   privative(Word) ; exclusive_word(Word)
    ;   known_unsafe(Host, mod, n(none, quality(Word), [], [], [])), \+ measured(Host)
    ),
    !.

measured(Node) :-
    (   ( measure(Node) ; word_of(Node, Level), level_noun(Level) ), \+ of_kind(Node, organization) ; word_of(Node, Noun), figure_attribute(Noun, _) ),
    !.

% Whose figure it is, and not which part of it.
holder(Filler) :-
    (   head(Filler, pronoun(_)) -> true
    ;   head(Filler, name(name(_, Traits))) -> \+ memberchk(place(_, _, _), Traits)
    ;   ( global(Filler) -> true ; part(Filler, mod, Name), head(Name, name(_)), marked(Filler, bare) ),
        \+ marked(Filler, plural), \+ field_of(Filler, location)
    ).

:- module(tacte_figure_items, [statement_items/2]).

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
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(weights).

%!  statement_items(+Statement, -Items) is semidet.
statement_items(Statement, Items) :-
    with_setting(Statement, Whole),
    once(phrase(told(Whole, key), Items)).

told(Statement, Weight) -->
    { Statement = n(Ref, event(Verb), _, Parts, _) },
    (   { changes(Statement, Way) }
    ->  [way(Way)], multiplied(Verb, Statement, Plain)
    ;   { closing_verb(Verb), select(_-Further, Parts, Plain), further(Further, Way),
          \+ ( node_in(Statement, Node), part(Node, prep(than), _) ),
          part(Statement, subject, Level), measure(Level) }
    ->  [way(Way)], { parts(Further, Sizes) }, foldl(of_change(about, key), Sizes)
    % "dropped out of"
    ;   { select(prep(Marker)-Place, Parts, Others), atom_concat(Particle, '_of', Marker),
          atomic_list_concat([Verb, Particle], '_', Phrasal), figure_synonym(Phrasal, _) }
    ->  [term(verb, word(Phrasal), Weight, Ref)], { Plain = [prep(in)-Place|Others] }
    ;   { memberchk(complement-_, Parts) } -> [term(verb, governs(Verb), Weight, Ref)],
          { Plain = Parts }
    ;   [term(verb, word(Verb), Weight, Ref)], { Plain = Parts }
    ),
    foldl(of_statement(Statement, Weight), Plain).

% "Nearly doubled" rose by nearly 100%.
multiplied(Verb, Statement, Plain) -->
    { parts(Statement, Parts) },
    (   { multiple_word(Verb, Factor) }
    ->  { hedged(Parts, Bound, Plain), Percent is abs(Factor-1)*100 },
        [value(moved, quantity(amount(Bound, Percent, 1), percent, whole, worked), verb)]
    ;   { Plain = Parts }
    ).

of_statement(Statement, Most, Label-Filler) -->
    { once(in_statement(Statement, Label, Filler, Role, Own)), lighter(Most, Own, Weight) },
    (   { Own == free, ( Label == object ; marked(Filler, partitive) ) } -> phrase_items(aside, Filler,
                                                                                  Role, Weight)
    ;   phrase_items(Label, Filler, Role, Weight)
    ).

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

word_or_value(Node) -->
    { without_mark(marker(_), Node, Plain) },
    phrase_items(subject, Plain, about, key).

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
    (   { word_of(Noun, time), Quantity = quantity(_, count, _, _),
          memberchk(Label, [adverb, other(_)]) }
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
    ->  (   { figure_cue(Word, Cue), of_a_figure(Cue), \+ rival_word(Word, _) -> true
            ; neutral_word(Word) }
        ->  { Label == mod -> Place = Role ; Place = about }, cue(Cue, Place, Ref, Weight),
              elided(Node, Role),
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

cue(Cue, Role, Ref, Weight) -->
    (   { var(Cue) ; Cue == margin } -> []
    ;   { Cue == total } -> [total]
    ;   { Cue == latest ; Weight == free, Cue \== each } -> [term(Role, cue(Cue), free, Ref)]
    ;   [term(Role, cue(Cue), key, Ref)]
    ).

% "Eight more", "the rest"
elided(Node, Role) -->
    (   { marked(Node, counts(Noun)), \+ ( part(Node, prep(of), Own), \+ head(Own, pronoun(_)) ),
          ref(Node, Ref) }
    ->  [term(counted(Role), word(Noun), free, Ref)]
    ;   []
    ).

quantified(Determiner, Node, Role, Weight) -->
    { ref(Node, Ref) },
    (   { Determiner == a, head(Node, kind(Noun)), \+ bare(Node), \+ measured(Node),
          \+ rival_word(Noun, _) }
    ->  [term(Role, indefinite, free, Ref)]
    ;   { memberchk(Determiner, [a, the, number, generic, title]) } -> []
    ;   { Determiner == most }
    ->  [value(Role, quantity(amount(more_than, 1r2, 1r100), share, whole, worked), Ref)]
    % "fewer"
    ;   { Determiner == few } -> [term(within(Role), degree(comparative, up-few), Weight, Ref)]
    ;   { Determiner == every }
    ->  ( { marked(Node, plural) ; Weight == free } -> [] ; [term(about, cue(each), Weight, Ref)] )
    ;   [term(Role, determiner(Determiner), Weight, Ref)]
    ).

of_change(Role, Weight, Label-Filler) -->
    (   { amount_of(Filler, _) }
    ->  ( { memberchk(Label, [prep(from), prep(to)]) } -> phrase_items(Label, Filler, Role, key)
        ; phrase_items(moved, Filler, Role, key)
        )
    ;   { memberchk(Label, [prep(in), prep(of), mod, owner, time]) ; Label = other(_),
          head(Filler, time(_, _)) }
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
          \+ ( Label == prep(to), field_of(Host, person) ) } -> phrase_items(Label, Filler, Turned,
                                                                             Weight)
    % "for victims in Nepal"
    ;   { Label = prep(_), Label \== prep(of), Role == about, field_of(Host, person) }
    ->  phrase_items(Label, Filler, Label, Weight)
    ;   { head(Filler, time(_, _)) } -> phrase_items(Label, Filler, about, Most)
    ;   phrase_items(Label, Filler, within(Role), Weight)
    ).

in_same_phrase(Inner, Ref, Item) -->
    (   { Item = term(Role, Head, Weight, Inner) } -> [term(within(Role), Head, Weight, Ref)]
        ; [Item] ).

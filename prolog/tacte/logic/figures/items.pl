:- module(tacte_figure_items, [statement_items/2]).

/** <module> A statement as a flat list, however its phrases were nested

Parsers hang the phrases around a number in many ways, and English has many ways to state one. So
figures are compared by these items, each of which accounts for a node of the statement.

| term(Role, Head, Weight, Ref) | a word or name, in the phrase Ref; see terms.pl and weights.pl |
| value(Label, Quantity, Ref)   | a figure; Label is `moved` for the size in "up 5%" |
| whole(Quantity)               | what a figure is out of |
| time(Node), total, capped     | a time; "in all"; "only" before the figure |
| way(Way), factor(Quantity)    | a rise or fall; "twice", "three times" |
| than(Label, Items)            | what something is compared with |

The Head of a term is word(Word), cue(Cue), degree(Degree, Way-Word), per(Unit) or that of a node.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(forms).
:- use_module(terms).
:- use_module(weights).

%!  statement_items(+Statement, -Items) is semidet.
statement_items(Statement, Items) :-
    once(phrase(told(Statement, key), Items)).

told(Written, Weight) -->
    { plain_form(Written, Statement), Statement = n(Ref, event(Verb), _, Parts, _) },
    (   { changes(Statement, Way) }
    ->  [way(Way)], { maplist(changing, Parts, Marked) }, multiplied(Verb, Marked, Plain)
    ;   { closing_verb(Verb), select(_-Further, Parts, Plain), further(Further, Way),
          \+ ( node_in(Statement, Node), part(Node, prep(than), _) ),
          part(Statement, subject, Level), measure(Level) }
    ->  [way(Way)], { parts(Further, Sizes) }, foldl(of_change(about, key), Sizes)
    ;   { select(prep(Marker)-Place, Parts, Others), atom_concat(Particle, '_of', Marker),
          atomic_list_concat([Verb, Particle], '_', Phrasal), figure_synonym(Phrasal, _) }
    ->  [term(verb, word(Phrasal), Weight, Ref)],               % "dropped out of"
        { Plain = [prep(in)-Place|Others] }
    ;   { Plain = Parts,
          ( memberchk(complement-_, Parts) -> Head = governs(Verb) ; Head = word(Verb) ) },
        [term(verb, Head, Weight, Ref)]
    ),
    foldl(of_statement(Statement, Weight), Plain).

changing(Label-Filler, Label-Level) :-
    (   memberchk(Label, [subject, object]), head(Filler, kind(_)), \+ field_of(Filler, artifact)
    ->  with_mark(changing, Filler, Level)
    ;   Level = Filler
    ).

% "Nearly doubled" rose by nearly 100%.
multiplied(Verb, Parts, Plain) -->
    (   { multiple_word(Verb, Factor) }
    ->  { hedged(Parts, Bound, Plain), Percent is abs(Factor-1)*100 },
        [value(moved, quantity(amount(Bound, Percent, 1), percent, whole, worked), verb)]
    ;   { Plain = Parts }
    ).

of_statement(Statement, Most, Label-Filler) -->
    { in_statement(Statement, Label, Filler, Role, Own), lighter(Most, Own, Weight) },
    (   { Label == time, head(Filler, time(recurs, _)), node_in(Statement, Speed),
          head(Speed, amount(quantity(_, hourly(_), _, _))) }
    ->  []                                                      % its unit says "an hour"
    ;   { Label == prep(of), names_the_whole(Statement, Filler) }
    ->  noun_items(Filler, whole, about, named)
    ;   { Weight == background } -> background(Label, Filler, Role)
    ;   phrase_items(Label, Filler, Role, Weight)
    ).

% Nothing in the background is said of the figure, but for ", up 5%" and the like.
background(Label, Node, Role) -->
    (   {   Label == aside,
            (   way_word(Label, Node, _) ; said_of_earlier(Node)
            ;   unmodified(Node), ( word_of(Node, Word) ; head(Node, pronoun(Word)) ),
                figure_cue(Word, _)
            )
        }
    ->  phrase_items(Label, Node, prep(aside), free)
    ;   { phrase(phrase_items(Label, Node, Role, free), Items),
          ( Label = prep(_) -> Place = Label ; Place = prep(aside) ) },
        foldl(in_the_background(Place), Items)
    ).

in_the_background(Place, Item) -->
    (   { Item = term(Role, Head, _, Ref) }
    ->  { Place = prep(Marker), neutral_preposition(Marker), Role \== about -> Kept = Role
        ; Kept = Place },
        [term(Kept, Head, free, Ref)]
    ;   { Item = value(_, Quantity, Ref) } -> [term(Place, amount(Quantity), free, Ref)]
    ;   [term(Place, in_passing(Item), free, none)]
    ).

% phrase_items(+Label, +Node, +Role, +Weight)
phrase_items(idle, _, _, _) --> !.
phrase_items(Label, Node, _, Weight) -->
    { rate_unit(Label, Node, Unit) },
    !,
    { Label == mod -> lighter(Weight, soft, Own) ; Weight == free -> Own = free ; Own = key },
    [term(about, per(Unit), Own, none)].
phrase_items(time, Time, Role, Weight) -->
    !,
    (   { amount_of(Time, Length) } -> [value(time, Length, time)]
    ;   { Weight == free } -> { head(Time, Head) }, [term(Role, Head, free, none)]
    ;   [time(Time)]
    ).
phrase_items(Label, Node, Role, Weight) -->
    { compared_with(Label, Node, Inner) },
    !,
    (   { Weight == free, \+ marked(Node, aside) } -> [term(Role, in_passing(Node), free, none)]
    ;   { head(Node, clause([Statement])), statement(Statement) }
    ->  { statement_items(Statement, Items) }, [than(clause, Items)]
    ;   { without_mark(marker(_), Node, Plain),
          phrase(phrase_items(subject, Plain, about, key), Items) },
        [than(Inner, Items)]
    ).
phrase_items(Label, Node, Role, Weight) -->
    { Node = n(Ref, Head, _, Parts, _) },
    (   { amount_of(Node, Quantity) }
    ->  own_value(Label, Quantity, Node, Weight), elided(Node, Role),
        foldl(of_figure(Node, Role, Weight), Parts)
    ;   { Head = time(_, Value) }
    ->  (   { Weight \== free, ( Role == about ; Role = at(_) ) }
        ->  { with_head(Node, time(within, Value), Time) }, [time(Time)]
        ;   [term(Role, Head, Weight, Ref)]
        ),
        foldl(of_phrase(Node, Role, Weight), Parts)
    ;   { Label == clause(before), Head = clause([Flow]), is_a_flow(Flow) }
    ->  [term(about, cue(earlier), key, Ref)]                   % "before losing the weight"
    ;   { Head = clause(Box) }
    ->  foldl(embedded(Label, Weight), Box)
    ;   { Head = group(and), Parts = [member-First|Later], parts(First, Own),
          selectchk(other(count_of_all)-n(_, amount(Quantity), _, _, _), Own, Others) }
    ->  { with_parts(First, Others, Bare), with_parts(Node, [member-Bare|Later], Nouns) },
        counted_items(Label, Quantity, Nouns, Role, Weight)
    ;   { Head = group(Link) }
    ->  ( { Link == or } -> [term(Role, Head, Weight, Ref)] ; [] ),
        foldl(of_group(Node, Label, Role, Weight), Parts)
    ;   { selectchk(quantity-Number, Parts, Others), head(Number, amount(Quantity)),
          \+ ( member(prep(of)-Same, Others), head(Same, amount(Quantity)) ) }
    ->  { with_parts(Node, Others, Noun) },
        counted_items(Label, Quantity, Noun, Role, Weight)
    ;   word_items(Label, Node, Role, Weight)
    ).

of_group(Group, Label, Role, Weight, Own-Member) -->
    (   { Own \== member } -> phrase_items(Own, Member, Role, Weight)
    ;   { marked(Member, aside), part(Member, prep(of), _), \+ head(Member, kind(_)),
          \+ head(Member, name(_)), ( marked(Member, partitive) ; \+ amount_of(Member, _) ) }
    ->  background(aside, Member, Role)                         % ", most of them new"
    ;   { memberchk(Label, [object, prep(of)]), head(Group, group(and)), head(Member, kind(_)),
          \+ ( node_in(Member, Node), ( has_number(Node) ; marked(Node, degree(_, _)) ) ),
          once(node_in(Group, n(_, amount(Quantity), _, _, _))), \+ dimension(Quantity, money(_)) }
    ->  background(aside, Member, Role)                         % "3 bedrooms and a garden"
    ;   { Label == subject }
    ->  { phrase(phrase_items(Label, Member, Role, Weight), Items) }, foldl(of_a_member, Items)
    ;   phrase_items(Label, Member, Role, Weight)
    ).

% In "the Orsay and Pell libraries lent 900", the names tell apart two that share the figure.
of_a_member(Item) -->
    (   { Item = term(Role, name(Name), Weight, Ref), memberchk(Weight, [named, soft, narrow]) }
    ->  [term(Role, name(Name), key, Ref)]
    ;   [Item]
    ).

% The figures of a complement are those of its statement. Any other clause has its own.
embedded(_, _, implied(_)) --> !.
embedded(Label, Weight, Condition) -->
    (   { \+ statement(Condition) }
    ->  [term(prep(clause), Condition, Weight, none)]
    ;   { Label == complement }
    ->  told(Condition, Weight)
    ;   { phrase(told(Condition, Weight), Items) }, foldl(in_passing(Label, Weight), Items)
    ).

in_passing(Label, Weight, Item) -->
    (   { Item = term(Role, Head, Own, Ref) }
    ->  { lighter(Own, Weight, Least),
          ( Head = name(_), Role = within(of(_), _) -> Bare = Role ; bare_role(Role, Bare) ),
          ( Head = cue(_) -> Said = in_passing(Head) ; Said = Head ) },
        [term(prep(in_clause(Label, Bare)), Said, Least, Ref)]
    ;   { Item = value(_, Quantity, Ref) } -> [term(prep(Label), amount(Quantity), Weight, Ref)]
    ;   { Item = time(Time), head(Time, Head) } -> [term(prep(Label), Head, Weight, none)]
    ;   [term(prep(Label), in_passing(Item), Weight, none)]
    ).

own_value(Label, Quantity, Node, Weight) -->
    { ref(Node, Ref) },
    (   { said_of_earlier(Node), Label \== moved } -> [value(prep(from), Quantity, Ref)]
    ;   { Weight == free } -> [term(about, amount(Quantity), free, Ref)]
    ;   [value(Label, Quantity, Ref)],
        ( { marked(Node, capped) } -> [capped] ; [] )
    ).

of_figure(Node, Role, Weight, Label-Filler) -->
    { ref(Node, Ref) },
    (   { ( Label == adverb ; Label = other(_) ), unmodified(Filler),
          said_of_earlier(Node) }
    ->  []
    ;   { memberchk(Label, [prep(of), prep(out_of), out_of]), \+ head(Filler, time(_, _)) }
    ->  noun_items(Filler, Ref, Role, Weight)
    ;   { Label == mod, marked(Filler, aside), in_phrase(Node, Label, Filler, background) }
    ->  background(Label, Filler, Role)                         % ", payable on signing"
    ;   { Label == mod ; Weight == free ; rate_unit(Label, Filler, _) }
    ->  phrase_items(Label, Filler, Role, Weight)
    ;   { with_head(Node, event(be), Host) }, of_statement(Host, Weight, Label-Filler)
    ).

counted_items(Label, Quantity, Noun, Role, Weight) -->
    { ref(Noun, Ref) },
    (   { word_of(Noun, time), Quantity = quantity(_, count, _, _),
          memberchk(Label, [adverb, other(_)]) }
    ->  [factor(Quantity)]
    ;   { global(Noun), \+ marked(Noun, partitive), \+ dimension(Quantity, share),
          \+ ( part(Noun, mod, Word), word_of(Word, Rest), figure_cue(Rest, _) ) }
    ->  [term(Role, amount(Quantity), free, Ref)], word_items(Label, Noun, Role, Weight)
    ;   own_value(Label, Quantity, Noun, Weight),
        noun_items(Noun, Ref, Role, Weight)
    ).

% What a figure counts or measures out.
noun_items(Noun, Ref, Role, Weight) -->
    { parts(Noun, Parts) },
    (   { head(Noun, pronoun(plural)) }
    ->  []
    ;   { amount_of(Noun, Whole) }
    ->  [whole(Whole)], foldl(of_figure(Noun, Role, Weight), Parts)
    ;   { selectchk(quantity-Number, Parts, Others), head(Number, amount(Whole)) }
    ->  [whole(Whole)], { with_parts(Noun, Others, Plain) }, noun_items(Plain, Ref, Role, Weight)
    ;   { head(Noun, group(and)), pairs_values(Parts, Nouns) }
    ->  foldl(member_items(Ref, Role, Weight), Nouns)
    ;   { ( marked(Noun, partitive) -> with_mark(det(the), Noun, Known) ; Known = Noun ),
          phrase(word_items(object, Known, Role, Weight), Items), ref(Noun, Own) },
        foldl(as_counted(Own, Ref, Noun), Items)
    ).

member_items(Ref, Role, Weight, Noun) --> noun_items(Noun, Ref, Role, Weight).

as_counted(Own, Ref, Noun, Item) -->
    (   { Item = term(_, number(_, _), _, Own) }
    ->  []
    ;   { Item = term(Role, Head, Weight, Own), Role \= counted(_) }
    ->  [term(counted(Role), Head, Weight, Ref)]
    ;   { Item = term(within(site(Marker, Host), _), Head, Weight, Inner), word_of(Noun, Host) }
    ->  [term(at(Marker), Head, Weight, Inner)]                 % it may be the verb's
    ;   [Item]
    ).

word_items(Label, Node, Role, Weight) -->
    { Node = n(Ref, Head, _, Parts, _) },
    ( { marked(Node, called(Pronoun)) } -> [term(Role, called(Pronoun), free, Ref)] ; [] ),
    (   { Weight \== free ; Label == aside }, { way_word(Label, Node, Way) }
    ->  [way(Way)], foldl(of_change(Role, Weight), Parts)
    ;   { side_of_a_change(Label, Node, Cue) }
    ->  [term(about, cue(Cue), key, Ref)], foldl(of_cue(Label-Node, about, key), Parts)
    ;   { degree_of(Node, Degree, Word, Others) }
    ->  [term(Role, degree(Degree, Word), Weight, Ref)], elided(Node, Role),
        foldl(of_degree(Node, Role, Weight), Others)
    ;   { word_of(Node, Word) -> true ; Head = opaque([Word]) }
    ->  plain_word(Word, Label, Node, Role, Weight)
    ;   { Head = pronoun(Word), idle_figure_word(Word) }
    ->  []
    ;   { Head = pronoun(Word), figure_cue(Word, each) }
    ->  cue(each, about, Ref, Weight), foldl(of_cue(Label-Node, Role, Weight), Parts)
    ;   { ( marked(Node, is(Nouns)) -> true ; Nouns = [] ),
          findall(term(Role, described(Noun), free, Ref), member(Noun, Nouns), Described) },
        [term(Role, Head, Weight, Ref)], Described,
        foldl(of_phrase(Node, Role, Weight), Parts)
    ).

plain_word(Word, Label, Node, Role, Weight) -->
    { Node = n(Ref, _, _, Parts, _) },
    (   { Label == adverb ; Label = other(_) }, { multiple_word(Word, Factor) }
    ->  { hedged(Parts, Bound, []) },
        [factor(quantity(amount(Bound, Factor, 1r10), count, whole, worked))]
    ;   (   { level_noun(Word) } -> [term(about, level, free, Ref)]
        ;   { cue_of(Word, Label, Role, Own) }
        ->  { Label == mod -> Place = Role ; Place = about },
            { Own == addition, Label \== mod, global(Node) -> Cue = rest
            ; Cue = Own },  % "the others"
            cue(Cue, Place, Ref, Weight), elided(Node, Role)
        ;   { Label == mod ; Label == adverb ; Label = other(_) }
        ->  (   { idle_figure_word(Word) } -> []
            ;   { neutral_word(Word), ( Role = within(of(_), _) -> Place = Role ; Place = about ) },
                [term(Place, word(Word), free, Ref)]
            )
        )
    ->  foldl(of_cue(Label-Node, Role, Weight), Parts)
    ;   quantified(Node, Role, Weight),
        (   { settlement(Node) }
        ->  [term(Role, word(Word), free, Ref), term(about, scale(population), Weight, Ref)]
        ;   [term(Role, word(Word), Weight, Ref)]
        ),
        foldl(of_phrase(Node, Role, Weight), Parts)
    ).

cue(Cue, Role, Ref, Weight) -->
    (   { Cue == margin } -> []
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

% A thing that is only supposed stands for each of its kind.
quantified(Node, Role, Weight) -->
    { Node = n(Ref, Head, _, _, _), determiner_of(Node, Determiner) },
    (   { Determiner == a, marked(Node, fixed), \+ bare(Node)
        ; Determiner == every, \+ marked(Node, plural) }
    ->  ( { Weight == free } -> [] ; [term(about, cue(each), Weight, Ref)] )
    ;   { Determiner == a, Head = kind(_), \+ bare(Node), \+ measured(Node) }
    ->  [term(Role, indefinite, free, Ref)]
    ;   { Determiner == the, Head = kind(Noun), \+ measured(Node) }
    ->  { marked(Node, plural) -> Number = plural ; Number = singular },
        [term(Role, number(Noun, Number), free, Ref)]
    ;   {   memberchk(Determiner, [a, the, number, generic, title, every])
        ;   ( marked(Node, collective) ; Determiner == few ),
            part(Node, mod, More), marked(More, degree(_, _))
        }                                                       % "a greater number of"
    ->  []
    ;   { Determiner == topmost }
    ->  [term(within(matter, Role), degree(superlative, up-many), Weight, Ref)]
    ;   { Determiner == most }
    ->  [value(Role, quantity(amount(more_than, 1r2, 1r100), share, whole, worked), Ref)]
    ;   { Determiner == few }                                   % "fewer"
    ->  [term(within(matter, Role), degree(comparative, up-few), Weight, Ref)]
    ;   [term(Role, determiner(Determiner), Weight, Ref)]
    ).

of_change(Role, Weight, Label-Filler) -->
    (   { amount_of(Filler, _) }
    ->  { memberchk(Label, [prep(from), prep(to)]) -> End = Label ; End = moved },
        phrase_items(End, Filler, Role, key)
    ;   {   memberchk(Label, [prep(in), prep(of), mod, owner, time])
        ;   Label = other(_), head(Filler, time(_, _))
        }
    ->  phrase_items(Label, Filler, about, Weight)
    ;   { role_of(Label, Own), Own = prep(Marker), basis_marker(Marker), Marker \== from }
    ->  phrase_items(Label, Filler, Own, Weight)                % "up against the yen"
    ;   phrase_items(Label, Filler, about, free)
    ).

of_cue(Own-Node, Role, Weight, Label-Filler) -->
    (   { Label == prep(of), \+ head(Node, quality(_)) }
    ->  (   { amount_of(Filler, _) ; has_number(Filler), \+ global(Filler) }
        ->  phrase_items(Own, Filler, Role, Weight)
        ;   { word_of(Node, Word), figure_cue(Word, outset) }
        ->  phrase_items(Label, Filler, about, Weight)
        ;   { ref(Node, Ref) }, noun_items(Filler, Ref, Role, Weight)
        )
    ;   { Label == quantity } -> []
    ;   { Label == prep(to), \+ amount_of(Filler, _) }
    ->  of_phrase(Node, Role, Weight, prep(at)-Filler)
    ;   of_phrase(Node, Role, Weight, Label-Filler)
    ).

of_degree(Node, Role, Weight, Label-Filler) -->
    (   { as_than(Label, Than) } -> phrase_items(Than, Filler, Role, Weight)
    ;   { Label = other(_), amount_of(Filler, _) } -> phrase_items(moved, Filler, Role, Weight)
    ;   { Label == prep(of) } -> { ref(Node, Ref) }, noun_items(Filler, Ref, Role, Weight)
    ;   { with_head(Node, event(be), Host) }, of_statement(Host, Weight, Label-Filler)
    ).

of_phrase(Host, Role, Most, Label-Filler) -->
    { in_phrase(Host, Label, Filler, Own), lighter(Most, Own, Weight) },
    (   { Label == out_of } -> noun_items(Filler, whole, Role, Most)
    ;   { Weight == background }
    ->  { hanging(Host, Label, Role, Inner) }, background(Label, Filler, Inner)
    ;   { Label == clause } -> phrase_items(relative, Filler, Role, Weight)
    ;   {   Label == time ; amount_of(Filler, _)
        ;   Label == prep(of), has_number(Filler), \+ global(Filler)
        }
    ->  phrase_items(Label, Filler, Role, Most)
    ;   { Label \== mod, head(Filler, time(_, _)), role_of(Label, at(_)) }
    ->  phrase_items(Label, Filler, about, Most)
    ;   { hanging(Host, Label, Role, Inner),
          phrase(phrase_items(Label, Filler, Inner, Weight), Items) },
        ( { Label == mod } -> [] ; [term(Inner, owned, free, none)] ),
        (   { Label == mod, ref(Host, Ref), ref(Filler, Modifier) }
        ->  foldl(in_same_phrase(Modifier, Ref), Items)
        ;   Items
        )
    ).

in_same_phrase(Inner, Ref, Item) -->
    (   { Item = term(Role, Head, Weight, Inner) } -> [term(Role, Head, Weight, Ref)] ; [Item] ).

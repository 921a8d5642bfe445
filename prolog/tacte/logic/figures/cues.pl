:- module(tacte_figure_cues,
          [ amount_of/2, has_number/1, further/2, changes/2, hedged/3, rate_unit/3,
            compared_with/3, as_than/2, settlement/1, cue_of/4, way_word/3, degree_of/4,
            said_of_earlier/1, swapped/4, if_it_applies/3, side_of_a_change/3, names_the_whole/2,
            is_a_flow/1, is_a_label/1, numbered/1, so_far/2, naming/3
          ]).

/** <module> The nodes that make a figure a change, a rate or a comparison */

:- use_module('../../meaning').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/detail_words').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/name_forms', [naming_verb/1]).
:- use_module('../../../../ontology/units').
:- use_module('../classes').

%!  swapped(+Old, +New, +Node, -Changed) is semidet.
%   For replace_nodes/3: the node Old becomes New.
swapped(Old, New, Node, New) :- Node == Old.

%!  if_it_applies(:Change, +Node, -Changed) is det.
:- meta_predicate if_it_applies(2, +, -).
if_it_applies(Change, Node, Changed) :-
    ( call(Change, Node, Found) -> Changed = Found ; Changed = Node ).

%!  amount_of(+Node, -Quantity) is semidet.
%   The head of Node is a quantity, or a length of time as one.
amount_of(n(_, Head, Marks, _, Words), Quantity) :-
    (   Head = amount(Quantity)
    ->  true
    ;   Head = kind(Noun), memberchk(det(a), Marks), \+ memberchk(plural, Marks),
        \+ memberchk(bare, Marks)
    ->  unit_name(Noun, Unit), atom_concat(Noun, s, Plural), unit_name(Plural, Unit), Noun \== yard,
        Quantity = quantity(amount(plain, 1, 1), Unit, whole, worked),
        once(( dimension(Quantity, Dimension), memberchk(Dimension, [length, mass, volume, area]) ))
    ;   Head = time(Tie, duration(Number, Unit, Written)), memberchk(Tie, [named, lasts]),
        number(Number), unit_size(Unit, _, _),
        ( Written == exact -> Bound = plain ; Bound = Written ),
        ( integer(Number) -> Step = 1 ; Step = 1r10 ),
        Words = [First|_], last(Words, Last),
        Quantity = quantity(amount(Bound, Number, Step), Unit, whole, First-Last)
    ).

%!  has_number(+Node) is semidet.
%   Node is a quantity, or a noun that one counts.
has_number(Node) :- ( amount_of(Node, _) -> true ; once(part(Node, quantity, _)) ).

%!  is_a_label(+Head) is semidet.
%   It names one of a series, as "Room 9", "HX-204" and "the attic" do.
is_a_label(word(Word)) :- ( room_noun(Word) -> true ; numbered(Word) ).
is_a_label(name(name(Words, _))) :- last(Words, Last), numbered(Last).

%!  numbered(+Word) is semidet.
numbered(Word) :- atom(Word), sub_atom(Word, _, 1, 0, Digit), char_type(Digit, digit).

%!  further(+Node, -Way) is semidet.
%   "Closed higher", "went down"
further(n(_, Head, _, _, _), Way) :-
    ( Head = quality(Word) ; Head = opaque([Word]) ),
    ( Word = Way, change_direction(Way, Way) ; comparative_word(Word, Way, any),
      \+ scale_end(Word, amount, _) ),
    !.

%!  changes(+Statement, -Way) is semidet.
%   Its verb tells of a figure that went `up` or `down`.
changes(Statement, Way) :-
    word_of(Statement, Verb), change_direction(Verb, Way),
    (   part(Statement, object, Theme), \+ has_number(Theme), \+ marked(Theme, aside)
    ->  \+ ( word_of(Theme, Gathered), gathered_noun(Gathered), Verb == raise )
    ;   \+ caused_change(Verb), part(Statement, subject, Theme), \+ part(Theme, quantity, _),
        \+ ( part(Statement, object, Object), part(Object, quantity, _), \+ marked(Object, aside),
             \+ word_of(Object, point) )
    ),
    (   measure(Theme) ; word_of(Theme, Noun), figure_attribute(Noun, _) ; multiple_word(Verb, _)
    ;   Way == flat
    ;   \+ field_of(Theme, person), node_in(Statement, Node), head(Node, amount(Quantity)),
        \+ ( marked(Statement, tense(present)), figure_attribute(Verb, height),     % a mast rises
             dimension(Quantity, length) )
    ;   \+ field_of(Theme, person), head(Theme, kind(_)), bare(Theme),
        \+ part(Statement, object, _),
        \+ part(Statement, prep(from), _), \+ field_of(Theme, phenomenon), \+ field_of(Theme, plant)
    ),
    !.

%!  hedged(+Parts, -Bound, -Others) is det.
hedged(Parts, Bound, Plain) :-
    (   select(adverb-Hedge, Parts, Plain), word_of(Hedge, Word),
        ( bound_before(Word, Bound) -> true
        ; scale_end(Word, amount, Way), memberchk(Way-Bound, [up-more_than, down-less_than])
        )
    ->  true
    ;   Bound = plain, Plain = Parts
    ).

%!  rate_unit(+Label, +Node, -Unit) is semidet.
%   "A month", "per month", "monthly". The Unit of "twice a day" is times(2, day).
rate_unit(Label, Node, Unit) :-
    (   head(Node, time(_, recurrence(1, Period, none, Times)))
    ->  unmodified(Node),
        ( Times == 1 -> Unit = Period ; integer(Times), Unit = times(Times, Period) )
    ;   word_of(Node, Word), unmodified(Node),
        (   rate_adjective(Word, Unit) -> true
        ;   Label = prep(Preposition) -> rate_preposition(Preposition), Unit = Word
        ;   Label = other(Tie), marked(Node, det(a)), \+ marked(Node, plural),
            ( rate_adjective(_, Word) -> true
            ; memberchk(Tie, [nmod_npmod, nmod_tmod]), \+ marked(Node, bare) ),     % "$5 a box"
            Unit = Word
        )
    ).

%!  compared_with(+Label, +Node, -Marker) is semidet.
%   Node follows "than", with this Marker of its own.
compared_with(Label, Node, Inner) :-
    (   Label = prep(Words), atom_concat(than, Rest, Words)
    ->  ( atom_concat('_', Preposition, Rest) -> Inner = prep(Preposition) ; Inner = none )
    ;   marked(Node, marker(than)) -> Inner = clause
    ).

%!  as_than(+Label, -Than) is semidet.
%   The Label of a phrase after "as" or "as in", and that of the same phrase after "than".
as_than(prep(Words), prep(Than)) :-
    (   Words == as -> Than = than
    ;   atom_concat(as_, Own, Words), neutral_preposition(Own), atom_concat(than_, Own, Than)
    ).

%!  said_of_earlier(+Node) is semidet.
%   "The router, previously $200"
said_of_earlier(Node) :-
    marked(Node, aside), part(Node, _, Adverb), \+ head(Adverb, kind(_)),
    ( word_of(Adverb, Word) ; head(Adverb, opaque([Word])) ), figure_cue(Word, earlier),
    !.

%!  naming(+Statement, -Thing, -Name) is semidet.
%   "The baby was named Iris"
naming(n(_, event(Verb), Marks, Parts, _), Thing, Name) :-
    memberchk(prep(as)-Name, Parts), head(Name, name(_)), memberchk(passive, Marks),
    once(naming_verb(Verb)), memberchk(object-Thing, Parts), head(Thing, kind(_)),
    \+ marked(Thing, plural).

%!  so_far(+Statement, +Adverb) is semidet.
%   Adverb only says what the perfect tense of Statement does.
so_far(Statement, Adverb) :-
    marked(Statement, tense(perfect)), parts(Adverb, [adverb-_]), word_of(Adverb, Word),
    figure_cue(Word, unfinished), scale_end(Word, length, _).

%!  settlement(+Node) is semidet.
%   "A town of 9,000 people"
settlement(Node) :-
    word_of(Node, Noun), settlement_noun(Noun),
    part(Node, prep(of), People),
    ( amount_of(People, _) ; has_number(People), field_of(People, person) ),
    !.

%!  cue_of(+Word, +Label, +Role, -Cue) is semidet.
%   In this place, Word tells which figure is meant. "The old price" is earlier, "old cars" are not.
cue_of(Word, Label, Role, Cue) :-
    figure_cue(Word, Cue),
    (   memberchk(Cue, [total, each, rest, addition, average, undone])
    ;   Cue == margin, Label == prep(by)
    ;   memberchk(Cue, [earlier, latest]), ( Label \== mod ; Role = within(matter, _) )
    ),
    \+ rival_word(Word, _),
    !.

%!  way_word(+Label, +Node, -Way) is semidet.
%   "Up 5%", "a rise of 5%", "a 5% rise in sales"
way_word(Label, Node, Way) :-
    word_of(Node, Word), change_direction(Word, Way), \+ multiple_word(Word, _),
    (   head(Node, quality(_)) -> \+ marked(Node, participle(_)), \+ marked(Node, degree(_, _)),
        Label \== mod
    ;   Label \= prep(before), Label \= prep(after), Label \== mod, \+ global(Node)
    ;   Label == subject
    ),
    ( part(Node, _, Size), amount_of(Size, _) ; Label == kind ; part(Node, prep(in), _) ),
    !.

%!  degree_of(+Node, -Degree, -Word, -Others) is semidet.
%   "Taller", "less effective", "as tall"
degree_of(Node, Degree, Word, Others) :-
    head(Node, quality(Own)), parts(Node, Parts),
    (   select(adverb-Adverb, Parts, Rest), marked(Adverb, degree(Degree, Base)),
        scale_end(Base, amount, Way)
    ->  Word = Way-Own, parts(Adverb, Inner), append(Inner, Rest, Others)
    ;   marked(Node, degree(Degree, Base))
    ->  Word = up-Base, Others = Parts
    ;   select(adverb-Adverb, Parts, Others), word_of(Adverb, as)
    ->  Degree = equal, Word = up-Own
    ;   memberchk(prep(than)-_, Parts), atom_concat(Base, er, Own), scale_end(Base, _, _)
    ->  Degree = comparative, Word = up-Base, Others = Parts      % the tagger missed it
    ).

%!  side_of_a_change(+Label, +Node, -Cue) is semidet.
%   "Before the cuts", "at the start"
side_of_a_change(Label, Node, Cue) :-
    global(Node), word_of(Node, Word),
    (   memberchk(Label-Cue, [prep(before)-earlier, prep(after)-latest])
    ->  ( change_direction(Word, _) -> true ; flow_noun(Word) )
    ;   Label == prep(at), figure_cue(Word, outset), Cue = earlier
    ).

%!  names_the_whole(+Statement, +Whole) is semidet.
%   "Of the 200 patients, 50 ...", "$500, of which $200 ..."
names_the_whole(Statement, Whole) :-
    has_number(Whole),
    (   global(Whole) ; marked(Whole, fronted)
    ;   part(Statement, Label, Part), memberchk(Label, [subject, object]),
        ( amount_of(Part, _) ; word_of(Part, Word), figure_cue(Word, rest) )
    ),
    !.

%!  is_a_flow(+Statement) is semidet.
%   It only recalls that a known figure changed: "losing the weight".
is_a_flow(Statement) :-
    word_of(Statement, Verb), once(( stock_change(Verb, _, _) ; change_direction(Verb, _) )),
    forall(part(Statement, Label, Known),
           (   Label == time
           ;   memberchk(Label, [subject, object]), ( global(Known) ; has_number(Known) )
           )).

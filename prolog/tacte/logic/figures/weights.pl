:- module(tacte_figure_weights,
          [ lighter/3, in_statement/5, role_of/2, in_phrase/4, measured/1
          ]).

/** <module> What a figure says without each of its phrases; see items.pl */

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/licences').
:- use_module('../classes').
:- use_module('../licences').
:- use_module(cues).

%!  lighter(+Weight, +Other, -Least) is det.
lighter(Weight, Other, Least) :-
    once(( member(Least, [free, holder, soft, narrow, key]), ( Least == Weight ; Least == Other ) )).

%!  in_statement(+Statement, +Label, +Filler, -Role, -Weight) is det.
%   The role and the weight of this part of Statement.
in_statement(Statement, Label, Filler, Role, Weight) :-
    (   memberchk(Label, [subject, object, recipient, kind, complement])
    ->  (   Label == complement -> Role = about ; Role = Label ),
        (   Label == subject, part(Statement, object, Theme), \+ amount_of(Theme, _),
            \+ part(Theme, quantity, _), changes(Statement, _)
        ->  Weight = free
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
            ( Role == about, ( field_of(Filler, location) ; word_of(Filler, Noun),
                               settlement_noun(Noun) )
            ; node_in(Statement, Node), part(Node, prep(than), _) )
        ->  Weight = narrow                                                 % "faster at swimming"
        ;   Label = other(_) -> Weight = key
        ;   Label == adverb, \+ ( word_of(Filler, Word), ( plain_adverb(Word) ; time_adverb(Word)
                                                         ; rival_word(Word, _) ) )
        ->  Weight = key
        ;   Label = prep(Marker), Marker \== during, net_result(Statement) -> Weight = narrow
        ;   Label == adverb, \+ ( word_of(Filler, Word), time_adverb(Word) ),     % "killed 3 instantly"
            part(Statement, _, Counted), part(Counted, quantity, _)
        ->  Weight = narrow
        ;   Weight = soft
        )
    ).

%!  role_of(+Label, -Role) is det.
role_of(Label, Role) :-
    (   Label = prep(Preposition), \+ neutral_preposition(Preposition) -> Role = Label
    ;   Label == aside -> Role = prep(aside)
    ;   Label == other(advmod) -> Role = prep(advmod)       % the reader doubts what it goes with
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
        \+ ( word_of(Filler, Word), change_direction(Word, _), part(Filler, _, Size),
             amount_of(Size, _) ),
        ( Label == adverb -> part(Filler, Inner, _), Inner \== adverb, \+ marked(Filler, degree(_, _))
        ; true )
    ),
    !.

%!  in_phrase(+Host, +Label, +Filler, -Weight) is det.
%   The weight of this part of the phrase Host.
in_phrase(Host, Label, Filler, Weight) :-
    (   Label == mod, ( restricting(Filler) ; word_of(Filler, Word), singling(Word, Host) )
    ->  Weight = key
    ;   Label \== mod, limits(Host, Label, Filler) -> Weight = key
    ;   background(Label, Filler) -> Weight = free
    ;   Label = other(_) -> Weight = key
    ;   measured(Host)
    ->  (   holder(Filler) -> Weight = holder
        ;   Label == mod, global(Host), \+ marked(Host, plural),
            of_kind(Filler, organization) -> Weight = holder
        ;   Weight = narrow
        )
    ;   ( head(Host, name(_)) ; global(Host), \+ marked(Host, plural) ; marked(Host, bare),
          head(Filler, name(_)), Label == mod,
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

%!  measured(+Node) is semidet.
%   Its noun names a level, or what a figure measures.
measured(Node) :-
    (   ( measure(Node) ; word_of(Node, Level), level_noun(Level) ), \+ of_kind(Node, organization)
      ; word_of(Node, Noun), figure_attribute(Noun, _) ),
    !.

% Whose figure it is, and not which part of it.
holder(Filler) :-
    (   head(Filler, pronoun(_)) -> true
    ;   head(Filler, name(name(_, Traits))) -> \+ memberchk(place(_, _, _), Traits)
    ;   ( global(Filler) -> true ; part(Filler, mod, Name), head(Name, name(_)), marked(Filler, bare) ),
        \+ marked(Filler, plural), \+ field_of(Filler, location)
    ).

:- module(tacte_figure_views, [views/4, laid_down/2, its_capacity/2, has_figures/1]).

/** <module> The statements of a text in which to look for figures

A view is Statement-Items, with the pronouns of Statement written in. Its items include `denied` if
it stands under `not`.
*/

:- use_module('../../meaning').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module('../supplements', [in_company/1]).
:- use_module(cues).
:- use_module(items).
:- use_module(readings).

%!  has_figures(+Statement) is semidet.
%   It may state a figure, a change, a comparison or one of two rivals.
has_figures(Statement) :-
    node_in(Statement, Node),
    (   amount_of(Node, _)
    ;   marked(Node, degree(_, _))
    ;   head(Node, name(Name)), is_a_label(name(Name))
    ;   part(Node, other(nummod), _)
    ;   head(Node, event(be)), part(Node, prep(Marker), _), comparing_preposition(Marker, _)
    ;   head(Node, opaque([Twice])), multiple_word(Twice, _)
    ;   marked(Node, det(Degree)), memberchk(Degree, [most, topmost, few])
    ;   ( word_of(Node, Word) ; head(Node, opaque([Word])) ), figure_word(Word)
    ;   head(Node, quality(Word)),
        (   figure_cue(Word, same)
        ;   part(Node, Label, _), memberchk(Label, [prep(than), prep(as)])
        ;   part(Node, adverb, As), word_of(As, as)
        )
    ;   head(Node, event(Verb)), part(Node, object, n(_, kind(Noun), _, [], _)),    % "lost money"
        (   figure_idiom(Verb, Noun, Way), change_direction(Way, _)
        ;   atomic_list_concat([Verb, Noun], '_', Phrase), balance_word(Phrase, _)
        )
    ),
    !.

figure_word(Word) :-
    (   change_direction(Word, _) ; rival_word(Word, _) ; figure_cue(Word, rest)
    ;   is_a_label(word(Word)) ; rival_deed(Word, _) ; balance_word(Word, _)
    ;   ranking_verb(Word) ; comparing_verb(Word, _) ; outdoing_verb(Word, _)
    ),
    !.

%!  views(+Facts, +Mode, +Verb, -Views) is det.
%   The views of what is `actual`, or of what is `binding`, for a claim with this Verb. Each is
%   View-Used, where Used are those of the Facts on which View rests.
views(Facts, Mode, Verb, Views) :-
    include(is_a_link, Facts, Links),
    findall((Statement-Items)-[Fact|Used],
            ( member(Fact, Facts), in_mode(Mode, Fact, Written),
              \+ ( part(Written, subject, Subject), in_company(Subject) ),
              include(resolves(Written), Links, Linked),
              (   Linked == [] -> Resolved = Written
              ;   replace_nodes(resolved(Linked), Written, Resolved)
              ),
              (   has_figures(Resolved)
              ->  read_as(Resolved, Verb, Facts, Statement, Others), append(Others, Linked, Used),
                  its_items(Fact, Statement, Verb, Items)
              ;   Statement-Used = Resolved-Linked,
                  (   node_in(Statement, Node), leaves_open(Node)
                  ->  its_items(Fact, Statement, Verb, Items)
                  ;   Fact = not(_) -> Items = [denied]
                  ;   Items = []
                  )
              ) ),
            Views).

read_as(Statement, _, _, Statement, []).
read_as(Statement, Verb, _, Other, []) :- other_reading(Statement, Verb, Other).
read_as(Statement, _, Facts, Other, [Fact]) :- with_another(Statement, Facts, Fact, Other).

in_mode(actual, Fact, Statement) :- told_by(Fact, Statement).
in_mode(actual, Fact, Statement) :-                             % a dose is what is to be taken
    laid_down(Fact, Deed), word_of(Deed, Verb), setting_verb(Verb, dose),
    with_mark(tense(present), Deed, Now), with_mark(ordered, Now, Statement).
in_mode(actual, Fact, Statement) :-                             % "is to be divided"
    laid_down(Fact, Deed), word_of(Deed, Verb), sharing_verb(Verb),
    member(Tense, [future, present]), with_mark(tense(Tense), Deed, Statement).
in_mode(binding, Fact, Statement) :- laid_down(Fact, Statement).

%!  its_capacity(+Condition, -Statement) is semidet.
%   "Can hold 5 litres"
its_capacity(under(modal(can), [Deed]), Statement) :-
    word_of(Deed, Verb), capacity_verb(Verb), with_mark(tense(present), Deed, Statement).

%!  laid_down(+Condition, -Statement) is semidet.
%   Condition says that Statement must or should hold.
laid_down(under(modal(Modal), [Statement]), Statement) :-
    memberchk(Modal, [must, should, 'be to', 'have to']), statement(Statement).

% The figures of a complement serve only a claim with the same verb, and have a view of their own if
% they hold.
its_items(Fact, Statement, Verb, Items) :-
    (   ( head(Statement, event(Verb)) -> true ; \+ part(Statement, complement, _) )
    ->  statement_items(Statement, Own)
    ;   Own = []
    ),
    (   Fact = not(_) -> Items = [denied|Own]
    ;   marked(Statement, borrowing) -> Items = [term(about, borrowed, named, none)|Own]
    ;   Items = Own
    ).

% A statement with no figure can only show that a count is not complete.
leaves_open(Node) :-
    ( word_of(Node, Word) ; marked(Node, det(Word)) ),
    ( figure_cue(Word, open) ; Word == some ).

told_by(Fact, Fact) :-
    statement(Fact),
    \+ marked(Fact, widened), \+ ( head(Fact, event(occur)), marked(Fact, given) ).
told_by(not([Statement]), Denied) :-
    statement(Statement), with_mark(denied, Statement, Denied),
    \+ ( part(Statement, subject, Subject), \+ global(Subject), marked(Subject, plural) ).
told_by(under(mode(generic), [Statement]), Statement) :-        % "normally costs $90"
    statement(Statement), part(Statement, adverb, Adverb), word_of(Adverb, Word),
    figure_cue(Word, earlier).
told_by(Fact, Statement) :- its_capacity(Fact, Statement).
told_by(thing(Thing), n(sized(Ref), event(be), [tense(none)], Parts, [])) :-
    Thing = n(Ref, kind(Noun), _, Own, _), Own \== [],
    \+ measure(n(Ref, kind(Noun), [], [], [])), \+ change_direction(Noun, _),
    \+ has_number(Thing), \+ marked(Thing, plural),
    (   member(Label-Size, Own), memberchk(Label, [mod, prep(of)]),     % "the 10-mile course"
        ( amount_of(Size, _) ; part(Size, quantity, _), \+ global(Size) )
    ->  Parts = [subject-Thing]
    ;   select(mod-Colour, Own, Others), word_of(Colour, Word), colour_word(Word)
    ->  with_parts(Thing, Others, Plain), with_mark(det(the), Plain, Known),
        Parts = [kind-Colour, subject-Known]
    ).

is_a_link(Fact) :- ( Fact = refers(_, _, _) -> true ; link(Fact, _, _) ).

% link(+Fact, ?Ref, -Other): by Fact, the thing at Ref may be called Other.
link(refers(n(Ref, Head, _, Parts, _), Other, _), Ref, Other) :-
    ( Head = pronoun(_) -> true ; Parts == [], head(Other, name(_)) ).
link(Fact, Ref, Name) :-
    naming(Fact, n(Ref, _, _, _, _), Name).

resolves(Statement, Link) :-
    Link \== Statement, link(Link, Ref, _), once(node_in(Statement, n(Ref, _, _, _, _))).

resolved(Links, n(Ref, Head, _, Own, _), n(Other, Named, Marks, Parts, Words)) :-
    once(( member(Link, Links), link(Link, Ref, n(Other, Named, Theirs, Described, Words)) )),
    append(Own, Described, Parts),
    (   Head = kind(Noun), selectchk(is(Nouns), Theirs, Rest) -> Marks = [is([Noun|Nouns])|Rest]
    ;   subtract(Theirs, [aside, trailing], Placed), delete(Placed, det(_), Rest),
        Marks = [det(the), called(Head)|Rest]
    ).

:- module(tacte_generalities,
          [ universal/5, general/2, case_of/5, requirement/3, sole_kind/3, in_a_gap/3,
            has_proviso/1, narrows_the_case/1, free_choice/1, rules_on/1, needed_for/4,
            about_the_case/4, without_clause/3
          ]).

/** <module> What is said of every thing of a kind, read as a rule

The rule's condition is a box, the case: the thing itself, and then each clause or threshold that
narrows it. A thing marked `case` is singled out well enough for its kind to be assumed.
*/

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/denial_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/sharing_words').
:- use_module('../../../ontology/clause_words').
:- use_module('../../../ontology/factuality').
:- use_module('../theories/words/lexicon', [noun_class/2]).
:- use_module(conditionals).
:- use_module(verb_groups, [verb_group/5]).

%!  universal(+Node, +Determiner, -Thing, -Case, -Each) is semidet.
%   The statement Node says Each of any Thing that meets Case, as Thing has this Determiner.
universal(Node, Determiner, Thing, Case, Each) :-
    once(( part(Node, Label, Thing), memberchk(Label, [subject, object, recipient]),
           head(Thing, kind(_)), marked(Thing, det(Determiner)) )),
    \+ ( marked(Thing, plural), together(Node) ),
    case_of(Node, Thing, stated, Case, Each).

% "All the members gathered", "all the players cost $4 million"
together(Node) :-
    (   head(Node, event(Word)) ; part(Node, _, n(_, quality(Word), _, _, _)) ),
    (   collective_verb(Word) ; same_for_all_word(Word)
    ;   reciprocal_verb(Word), \+ part(Node, object, _)
    ;   measuring_verb(Word, object), part(Node, object, n(_, amount(_), _, _, _))
    ),
    !.

%!  general(+Node, -Thing) is semidet.
%   The statement Node lays down a rule for its subject Thing, though it has no "every".
general(Node, Thing) :-
    \+ conditional(Node, necessary, _, _), \+ marked(Node, there), \+ together(Node),
    ( bearer(Node, Thing) ; beneficiary(Node, Thing) ), \+ part(Thing, quantity, _),
    \+ ( part(Thing, _, n(_, quality(Word), _, _, _)), exclusive_word(Word) ),
    determiner_of(Thing, Determiner),
    (   ( Determiner == generic ; free_choice(Thing) ),
        \+ ( beneficiary(Node, Other), Other \== Thing )
    ->  true
    ;   Determiner == every
    ->  conditional(Node, _, _, _)
    ;   Determiner == a, marked(Thing, plural)
    ->  (   \+ dated(Node) -> true
        ;   narrows_the_case(Thing), rules_on(Node)
        )
    ;   Determiner == a, \+ dated(Node), \+ marked(Node, tense(future)),
        ( narrows_the_case(Thing) ; conditional(Node, _, _, _) )
    ),
    !.

% "Is free for anyone who ...", "must not be given to patients who ..."
beneficiary(Node, Thing) :-
    ( Host = Node ; part(Node, kind, Host), head(Host, quality(_)) ),
    part(Host, prep(Preposition), Thing), party_marker(Preposition), head(Thing, kind(Noun)),
    noun_class(Noun, person), narrows_the_case(Thing), \+ dated(Node),
    (   Host \== Node -> true
    ;   marked(Node, passive), ref(Node, e(Word)),
        \+ ( part(Node, object, One), global(One), verb_group(Word, _, _, _, []) )
    ).

%!  rules_on(+Node) is semidet.
%   The statement Node says who is eligible, exempt or the like.
rules_on(Node) :-
    ( head(Node, event(Word)) ; part(Node, kind, n(_, quality(Word), _, _, _)) ),
    ruling_word(Word),
    !.

%!  free_choice(+Thing) is semidet.
free_choice(n(_, _, _, _, Words)) :-
    member(Word, Words), lower(Word, Form), free_choice_word(Form), !.

dated(Node) :-
    marked(Node, tense(Tense)), \+ memberchk(Tense, [present, none, future]).
dated(Node) :-
    marked(Node, tense(future)), \+ marked(Node, binding),
    \+ ( part(Node, _, Thing), part(Thing, clause, _) ).

%!  narrows_the_case(+Thing) is semidet.
%   Thing has a clause, a threshold or a trait that a case must be shown to meet.
narrows_the_case(Thing) :-
    part(Thing, Label, Filler),
    (   Label == clause, \+ marked(Filler, aside) ; Label = prep(With), having_preposition(With)
    ;   threshold(Label, Filler, _) ),
    !.

%!  case_of(+Node, +Thing, +Kind, -Case, -Each) is det.
%   Each is Node said of anything that meets Case. Its Kind must be `stated`, or may be `assumed`.
case_of(Node, Thing, Kind, [thing(Any)|Conditions], Each) :-
    Thing = n(Ref, Head, _, Parts, Own),
    partition(of_the_noun, Parts, Traits, Others), maplist(as_a_test, Traits, Kept),
    exclude(narrows, Others, Unsaid), pairs_values(Unsaid, Idle), words_in(Idle, More),
    append(Own, More, Words),
    findall(Mark, case_mark(Node, Thing, Kind, Mark), Marks),
    Any = n(any(Ref), Head, [det(a)|Marks], Kept, Words),
    as_constant(Any, Same),
    foldl(narrowing(Same), Others, Box, []),
    replace_nodes(instead_of(Ref, Same), Box, Outer),
    replace_nodes(for_nucleus(Own, Same), Outer, Theirs),
    replace_nodes(one_of_theirs(Same), Theirs, Said),
    taken_up([Any], Said, Bound), as_conditions(Bound, Conditions),
    replace_nodes(instead_of(Ref, Same), [Node], Renamed),
    taken_up([Any|Conditions], Renamed, [Each]).

as_a_test(Label-Trait, Label-Test) :-
    (   Label = prep(With), having_preposition(With) -> with_mark(condition, Trait, Test)
    ;   Test = Trait
    ).

% In "each of the wells sampled", the clause is on "wells".
for_nucleus(Words, Same, Node, Case) :-
    ref(Node, Ref), memberchk(Ref, Words), instead_of(Ref, Same, Node, Case).

% Of "passengers whose flights are cancelled", each needs only one.
one_of_theirs(Owner, Things, One) :-
    marked(Things, plural), part(Things, owner, Own), ref(Own, Ref), ref(Owner, Ref),
    without_mark(plural, Things, Single), with_mark(det(a), Single, One).

of_the_noun(Label-Filler) :-
    \+ narrows(Label-Filler), Label \== quantity, Label \== out_of, Label \== other(det_predet),
    Label \== other(nummod),
    \+ ( Label == adverb, head(Filler, opaque([Word])), contrasting_word(Word) ).

narrows(Label-Filler) :-
    (   Label == clause, \+ marked(Filler, aside) -> true
    ;   run_up(Label, Filler) -> true
    ;   threshold(Label, Filler, _)
    ).

% "With five years of service"
run_up(prep(With), Filler) :-
    having_preposition(With),
    ( head(Filler, time(named, _)) -> true ; part(Filler, quantity, _), part(Filler, prep(of), _) ).

narrowing(Thing, Label-Filler) -->
    (   { Label == clause, head(Filler, clause(Box)), \+ marked(Filler, aside) }
    ->  Box
    ;   { run_up(Label, Filler), ref(Filler, Ref) }
    ->  [n(had(Ref), event(have), [tense(none)], [subject-Thing, object-Filler], [])]
    ;   { threshold(Label, Filler, Measure), ref(Filler, Ref) }
    ->  [n(over(Ref), event(be), [tense(none)], [kind-Measure, subject-Thing], [])]
    ;   []
    ).

% "Over $100", "under twelve", "of at least 3 kg", "worth $75 or more"
threshold(Label, Filler, Measure) :-
    Label \== quantity, Label \== out_of,
    (   head(Filler, quality(Word)), comparing_bound(Word, _, _)
    ->  parts(Filler, [prep(than)-n(_, amount(_), _, _, _)]), Measure = Filler
    ;   Label == (mod)
    ->  fail
    ;   head(Filler, amount(quantity(amount(Bound, Value, Step), Unit, Scope, Span)))
    ->  (   Bound \== plain
        ->  Measure = Filler
        ;   Label = prep(Marker), threshold_marker(Marker, New),
            with_head(Filler, amount(quantity(amount(New, Value, Step), Unit, Scope, Span)),
                      Measure)
        )
    ;   head(Filler, quality(Word)), measure_adjective(Word), parts(Filler, [_]),
        Measure = Filler
    ).

instead_of(Ref, n(New, Head, Marks, Parts, Words), n(Ref, _, _, _, Own),
           n(New, Head, Marks, Parts, All)) :-
    union(Own, Words, All).

% Where the text says elsewhere who is of this kind, nobody else is taken to be.
case_mark(_, Thing, assumed, case) :-
    ref(Thing, Ref),
    \+ ( integer(Ref), lemma(Ref, Lemma), document_of(Ref, Doc),
         head(Thing, kind(Lemma)), lemma_in(Doc, Lemma, Other),
         sentence_of(Other, Sentence), \+ sentence_of(Ref, Sentence) ).
case_mark(Node, _, _, as_of(Value)) :-
    once(part(Node, time, n(_, time(within, Value), _, _, _))).

%!  requirement(+Node, -Aim, -Needed) is semidet.
%   Node, under "must" or with "need", says that the box Aim holds only where the statement Needed
%   does.
requirement(Node, Aim, Needed) :-
    parts(Node, Parts),
    (   select(clause(Marker)-Purpose, Parts, Others), subordinator(Marker, planned)
    ;   select(Label-Filler, Parts, Rest), memberchk(Label, [kind, object]),
        parts(Filler, Own), select(clause-Purpose, Own, Kept), infinitive(Purpose),
        with_parts(Filler, Kept, Plain), Others = [Label-Plain|Rest]
    ;   select(complement-Purpose, Parts, Others), memberchk(object-_, Others), infinitive(Purpose)
    ),
    head(Purpose, clause(Written)), Written = [Statement], statement(Statement),
    !,
    ( marked(Node, passive) -> Role = object ; Role = subject ),
    memberchk(Role-Subject, Others),
    with_subject(Statement, Subject, Aim),
    with_parts(Node, Others, Needed).

%!  needed_for(+Main, +If, -Case, -Needed) is semidet.
%   Of "Main only if If": whoever meets Case meets the box Needed. The last of Case is Main itself.
needed_for(Main, If, Case, Needed) :-
    (   marked(Main, passive), \+ part(Main, recipient, _), last(If, Test),
        part(Test, subject, Party), Party = n(_, kind(Noun), _, [], _),
        case_noun(Noun)
    ->  with_mark(det(a), Party, Thing), parts(Main, Parts),
        with_parts(Main, [recipient-Thing|Parts], Aim)
    ;   bearer(Main, Thing), \+ global(Thing), \+ part(Thing, quantity, _), Aim = Main
    ),
    case_of(Aim, Thing, assumed, Whom, Each), as_conditions([Each], Sought),
    append(Whom, Sought, Case), about_the_case(Thing, Whom, If, Bound),
    replace_nodes(as_needed, Bound, Needed).

%!  without_clause(+Node, -If, -Main) is semidet.
%   To deny Node, "enter without a badge", is to allow Main only If its bearer has the thing.
without_clause(Node, [Has], Main) :-
    parts(Node, Parts), select(prep(Without)-Thing, Parts, Others), lacking_preposition(Without),
    head(Thing, kind(_)), determiner_of(Thing, a), \+ marked(Thing, bare), ref(Thing, Ref),
    with_parts(Node, Others, Main),
    (   marked(Node, passive), \+ part(Node, recipient, _)
    ->  head(Node, event(Verb)), handing_verb(Verb), once(case_noun(Noun)),
        Party = n(whoever(Ref), kind(Noun), [], [], [])
    ;   bearer(Node, Party), ref(Node, e(Word)), verb_group(Word, _, _, _, [_])
    ),
    Has = n(had(Ref), event(have), [tense(present)], [subject-Party, object-Thing], []),
    !.

%!  about_the_case(+Thing, +Case, +Box, -Bound) is det.
%   Box with each mention of Thing bound to the thing of its Case.
about_the_case(Thing, [thing(Any)|_], Box, Bound) :-
    ref(Thing, Ref), as_constant(Any, Same),
    replace_nodes(instead_of(Ref, Same), Box, Own), taken_up([Any], Own, Bound).

bearer(Node, Thing) :-
    (   \+ marked(Node, passive) -> Label = subject
    ;   part(Node, recipient, _) -> Label = recipient
    ;   Label = object
    ),
    once(part(Node, Label, Thing)), head(Thing, kind(_)).

infinitive(Clause) :-
    ref(Clause, c(Word)), verb_group(Word, infinitive, _, _, _).

with_subject(Statement, Subject, [Aim]) :-
    ( marked(Statement, passive) -> Role = object ; Role = subject ),
    parts(Statement, Parts), exclude({Role}/[Label-_]>>( Label == Role ), Parts, Others),
    with_parts(Statement, [Role-Subject|Others], Aim).

%!  sole_kind(+Node, -Any, -Membership) is nondet.
%   Node says that only things of a kind do something: of whatever does it (Any), the box
%   Membership holds.
sole_kind(Node, Any, Membership) :-
    bearer(Node, Things), Things = n(Ref, kind(Noun), _, Worded, Words), marked(Things, plural),
    ( global(Things) -> delete(Worded, quantity-_, Own) ; Own = Worded ),
    \+ memberchk(quantity-_, Own),
    select(_-n(_, quality(Only), _, [], _), Own, Kept), only_word(Only),
    !,
    parts(Node, Parts), selectchk(Role-Things, Parts, All), exclude(insists, All, Others),
    Whoever = n(any(Ref), anything, [], [], []),
    with_parts(Node, [Role-Whoever|Others], Plain),
    replace_nodes(instead_of(Ref, Whoever), [Plain], [Any]),
    partition(of_the_noun, Kept, Traits, Limits),
    Kind = n(Ref, kind(Noun), [det(a)], Traits, Words),
    foldl(narrowing(Whoever), Limits, Written, Had),
    findall(n(had(Ref), event(have), [tense(present)], [subject-Whoever, object-Trait], []),
            ( member(prep(With)-Trait, Traits), having_preposition(With) ),
            Had),
    replace_nodes(instead_of(Ref, Whoever), Written, Said), replace_nodes(as_needed, Said, Needs),
    ( Tense = none ; marked(Node, tense(past)), Tense = past ),
    Membership = [n(only(Ref), event(be), [tense(Tense)], [kind-Kind, subject-Whoever], [])|Needs].

insists(prep(Preposition)-n(_, kind(Noun), _, [], _)) :- insisting_phrase(Preposition, Noun).

as_needed(Statement, Needed) :-
    statement(Statement), without_mark(overtaken, Statement, Plain),
    with_mark(condition, Plain, Needed).

%!  in_a_gap(+Outside, +Node, -Plain) is det.
%   In "every guest who left", it is not said that every guest left. call(Outside, Word) tells the
%   phrases that the clause of the statement Node only borrows.
:- meta_predicate in_a_gap(1, +, -).
in_a_gap(Outside, Node, Plain) :-
    parts(Node, Parts), maplist(unquantified(Outside), Parts, New), with_parts(Node, New, Plain).

unquantified(Outside, Label-Thing, Label-Plain) :-
    (   Thing = n(Word, kind(_), _, Parts, _), integer(Word),
        determiner_of(Thing, Determiner),
        (   memberchk(Determiner, [every, nearly_every, not_every, most, few, no])
        ;   memberchk(quantity-n(_, amount(quantity(amount(Bound, _, _), Unit, _, _)), _, _, _),
                      Parts),
            ( Unit == share ; memberchk(Bound, [less_than, at_most]) )
        ),
        call(Outside, Word)
    ->  delete(Parts, quantity-_, Others), with_parts(Thing, Others, Uncounted),
        with_mark(det(a), Uncounted, Plain)
    ;   Plain = Thing
    ).

%!  has_proviso(+Word) is semidet.
%   A word in the rule at Word, or in the two sentences after it, may make an exception to it.
has_proviso(Word) :-
    sentence_of(Word, First), sentence(Doc, First, Last),
    End is Last+40,
    between(First, End, Cue), Cue \== Word, document_of(Cue, Doc),
    lemma(Cue, Lemma), proviso_word(Lemma),
    \+ ( dep(Degree, advmod, Cue), Degree =:= Cue+1, pos(Degree, adj) ),        % "however small"
    Before is Cue-1,
    \+ ( lemma(Before, Denial), ( downward_word(Denial) ; determiner(Denial, a) ) ),
    !.

:- module(tacte_nodes, [phrase_node/2, statement_nodes/2, stands_apart/1, conjoined/2]).

/** <module> The node of each phrase and of each statement

Every dependent of a word is a part of its node, one of the node's own words, or a statement that
stands apart. What is none of these is caught by meanings.pl.
*/

:- use_module('../meaning').
:- use_module(quantities).
:- use_module('../text').
:- use_module('../../../ontology/comparison_words', [parallel_marker/1]).
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/sharing_words').
:- use_module('../../../ontology/name_words', [honorific_gender/2]).
:- use_module(attachment).
:- use_module(borrowed_verbs).
:- use_module(determiners).
:- use_module(discourse/overtaken).
:- use_module(factuality/factuality).
:- use_module(factuality/negation).
:- use_module(figures).
:- use_module(generalities).
:- use_module(mentions/names).
:- use_module(mentions/pronouns).
:- use_module(misparses).
:- use_module(phrases).
:- use_module(roles).
:- use_module(scope).
:- use_module(ties/parts).
:- use_module(ties/statements).
:- use_module(ties/ties).
:- use_module(values).
:- use_module(verb_groups, except([marked/2])).
:- use_module(positions).
:- use_module(occasions).

%!  phrase_node(+Word, -Node) is det.
%   The node of the noun, adjective or adverb phrase that Word heads.
phrase_node(Word, Node) :-
    memo(Word, find_phrase_node(Word, Found)),
    Node = Found.

find_phrase_node(Word, Node) :-
    own_parts(Word, Noun, Parts),
    built(Word, Noun, Parts, Node).

% "Most of the miners" has the head and the parts of its nucleus.
own_parts(Word, Noun, Parts) :-
    nucleus(Word, Inner),
    phrase_parts(Word, Own),
    (   Inner == Word
    ->  Noun = Word, All = Own
    ;   pos(Inner, noun), \+ is_name(Inner), \+ apposed_name(Inner, _)
    ->  Noun = Inner, phrase_parts(Inner, Theirs), append(Theirs, Own, All)
    ;   Noun = Word, All = [prep(of)-all([Inner])|Own]
    ),
    exclude(not_a_part, All, Parts).

not_a_part(_-Filler) :-
    arg(1, Filler, [First|_]),
    ( stands_apart(First) ; verb_of_phrase(First, _)
    ; dep(Amount, _, First), dep(Verb, obj, Amount), floated(Verb, First) ),
    !.

built(Word, Noun, Worded, n(Word, Head, Marks, Parts, Words)) :-
    phrase_head(Noun, Head, HeadMarks, HeadWords),
    phrase_marks(Word, Head, PhraseMarks),
    findall(Mark, position_mark(Word, Mark), Marks, Others),
    append(HeadMarks, PhraseMarks, Others),
    exclude(inside_head(HeadWords), Worded, Outside),
    foldl(part_node(Word), Outside, Parts, Rest),
    findall(Part, value_part(Word, Noun, Head, Part), Rest),
    findall(Own, ( member(Own, [Word|HeadWords]) ; phrase_word(Word, Own)
                 ; Noun \== Word, phrase_word(Noun, Own) ),
            All),
    sort(All, Words).

value_part(Word, _, Head, quantity-n(q(Word), amount(Quantity), [], [], [])) :-
    Head \= amount(_),
    phrase_quantity(Word, Quantity),
    \+ just_some(Quantity).
value_part(Word, Noun, _, out_of-n(q(Noun), amount(Quantity), [], [], [])) :-
    Noun \== Word,
    quantity_of(Noun, Quantity), \+ phrase_quantity(Word, Quantity).
value_part(_, Noun, _, Part) :-
    stated_occasions(Noun, Occasions),
    member(occasion(_, All), Occasions),
    include(of_the_noun(Noun), All, Ties),
    time_parts(Noun-Ties, Ties, Parts),
    member(Part, Parts).
value_part(Word, _, name(_), mod-n(Title, quality(Form), [], [], [Title])) :-        % "Dr"
    name_title(Word, Title), plain_spelling(Title, Form), honorific(Form),
    \+ honorific_gender(Form, _).
value_part(Word, _, _, Part) :-
    \+ copular(Word),
    idle_part(Word, Part).

idle_part(Word, idle-n(Child, quality(Lemma), [], [], [Child])) :-
    dep(Word, Relation, Child), \+ memberchk(Relation, [cc, cc_preconj, det]),
    lemma(Child, Lemma),
    ( idle_word(Lemma) -> true ; closing_word(Lemma), unspoken(Relation, Child) ),
    \+ ( dep(Child, Link, _), Link \== punct ).

% The function words that the head, the marks and the label of a phrase account for.
phrase_word(Word, Own) :-
    dep(Word, Relation, Child),
    \+ ( Relation == punct, content_word(Child) ),
    (   memberchk(Relation, [case, cc, cc_preconj, punct])
    ->  ( Own = Child ; dep(Child, fixed, Own) )
    ;   Relation \== discourse, unspoken(Relation, Child), \+ time_adjunct(Child),
        \+ negator(Word, Child)
    ->  ( Own = Child ; descendant(Child, Own), quantity_word(Own) )
    ;   Relation == det, negator(_, Child), Own = Child
    ).
phrase_word(Word, Own) :-
    quantity_of(Word, quantity(_, _, _, First-Last)),
    between(First, Last, Own), quantity_word(Own).
phrase_word(Word, Hedge) :-
    quantifier(Word, Quantifier),
    near_word(Lemma, _, Quantifier),
    ( Determiner = Word ; dep(Word, _, Determiner), Determiner < Word ),
    Hedge is Determiner-1, lemma(Hedge, Lemma).

% A word that the parser took for punctuation still says something.
content_word(Word) :- pos(Word, Pos), memberchk(Pos, [noun, propn, verb, adj, adv]).

part_node(Host, Worded-Filler) -->
    { label(Worded, Filler, Label), filler_node(Host, Label, Filler, Node) },
    [Label-Node].

label(before, _, mod) :- !.
label(other(parataxis), all([Word]), Label) :- \+ preposition(Word, _), !, Label = aside.
label(apposition, _, aside) :- !.
label(_, all([Word]), aside) :- dep(Word, fixed, _), repaired(Word, unconditional), !.
label(adverb, all([Adverb]), other(advmod)) :-          % ", five of them seriously"
    dep(Verb, _, Adverb), Before is Adverb-1, Before > Verb, pos(Before, Pos),
    memberchk(Pos, [pron, num]), between(Verb, Before, Comma), form(Comma, ','),
    !.
label(Label, _, Label).

filler_node(Host, Label, Filler, Node) :-
    arg(1, Filler, Words), Words = [First|_],
    (   Label \== mod, Label \== kind, First \== Host, clausal(First),
        \+ descendant(First, Host), frame(First, _)
    ->  clause_node(First, Node)
    ;   Words = [First]
    ->  member_node(Host, Label, First, Node)
    ;   functor(Filler, Sort, _),
        memberchk(Sort-Link, [all-and, any-or, listed-listed]),
        findall(member-Member, ( member(Word, Words), member_node(Host, Label, Word, Member) ),
                Members),
        Members = [_-n(_, _, Marks, _, _)|_],
        include(of_the_position, Marks, Shared),
        ( Link == and, counted_as_one(Members, Parts) -> true ; Parts = Members ),
        Node = n(g(First), group(Link), [plural|Shared], Parts, [])
    ).

% The number in "300 cars and vans" is not known to be that of the cars alone.
counted_as_one([member-First|Others], [member-Bare|Others]) :-
    marked(First, det(number)), marked(First, plural),
    parts(First, Parts), selectchk(quantity-Number, Parts, Own),
    forall(member(_-Other, Others),
           ( head(Other, kind(_)), marked(Other, plural), ref(Other, Noun), \+ dep(Noun, det, _),
             \+ part(Other, quantity, _), \+ part(Other, owner, _) )),
    with_parts(First, [other(count_of_all)-Number|Own], Bare).

of_the_position(Mark) :- memberchk(Mark, [aside, trailing, fronted, doubtful, after(_)]).

member_node(Host, Label, Word, Node) :-
    (   relative_antecedent(Word, Noun), descendant(Noun, Host)
    ->  member_node(Host, Label, Noun, n(Ref, Head, Marks, Parts, Words)),
        findall(Own, phrase_word(Word, Own), Prepositions),
        append([[Word], Prepositions, Words], All),
        Node = n(Ref, Head, Marks, Parts, All)
    ;   Label \== kind, apposed_name(Word, Name)
    ->  member_node(Host, Label, Name, n(Ref, Head, Marks, Parts, Words)),
        exclude(of_the_position, Marks, Plain),
        findall(Mark, ( position_mark(Word, Mark), of_the_position(Mark) ), Placed, Plain),
        Named = n(Ref, Head, Placed, Parts, Words),
        ( overtaken(Word, _) -> as_described(Host, Word, Named, Node) ; Node = Named )
    ;   Label \== kind, tag(Word, 'NNS'), apposition(Word, Name), is_name(Name),
        filler(Name, Names), Names = all([_, _|_]), \+ descendant(Word, Host)
    ->  filler_node(Host, Label, Names, Named),
        as_described(Host, Word, Named, Node)
    ;   Label == kind, is_name(Host), apposition(Word, Host)
    ->  phrase_node(Word, Node)
    ;   Word \== Host, descendant(Word, Host), \+ is_name(Word)
    ->  own_parts(Word, Noun, Parts),           % the noun that a clause on it speaks of
        exclude(holds_clause(Host), Parts, Outside),
        built(Word, Noun, Outside, Node)
    ;   Word \== Host, descendant(Word, Host)
    ->  built(Word, Word, [], Node)
    ;   phrase_node(Word, Node)
    ).

% A description that is no other name for the thing, such as a post since lost, fits it here.
as_described(Host, Noun, Named, Node) :-
    (   descendant(Noun, Host) -> Node = Named
    ;   phrase_node(Noun, Description), with_mark(described(Description), Named, Node)
    ).

holds_clause(_, clause-_) :- !.
holds_clause(Host, _-Filler) :-
    filler_member(Filler, Word), descendant(Word, Host),
    !.

clause_node(First, n(c(First), clause(Box), [marker(Marker)|Marks], [], [])) :-
    marker(First, Own),
    (   plain_marker(Own) -> Marker = none ; Marker = Own ),
    (   position_mark(First, trailing) -> Marks = [aside, trailing]
    ;   set_off(First) -> Marks = [aside]
    ;   position_mark(First, fronted) -> Marks = [fronted]
    ;   Marks = []
    ),
    findall(Condition,
            ( conjoined(First, Word), statement_nodes(Word, Nodes), member(Node, Nodes),
              in_a_gap(outside(First), Node, Plain),
              scoped(Word, Plain, Conditions), member(Condition, Conditions) ),
            Box).

outside(Clause, Word) :- \+ descendant(Clause, Word).

%!  conjoined(+Head, -Word) is nondet.
%   Head, and each statement that is joined to it.
conjoined(Head, Head).
conjoined(Head, Word) :-
    clausal(Head),
    filler(Head, Filler),
    arg(1, Filler, [_|Others]),
    member(Other, Others),
    frame(Other, _),
    conjoined(Other, Word).

%!  stands_apart(+Word) is semidet.
%   The statement at Word is a claim of its own, and no part of the phrase that it stands in.
stands_apart(Word) :-
    once(frame(Word, _)),
    memo(Word, once(told_apart(Word))).

told_apart(Word) :-
    once(frame(Word, frame(_, Source, _, _))),
    dep(Head, Relation, Word),
    (   Source == given
    ->  \+ pos(Word, verb)
    ;   in_passing(Relation, Head, Word)
    ).
told_apart(Word) :-
    life_event(Word, _, _).

in_passing(Relation, Head, Word) :-
    memberchk(Relation, [acl, acl_relcl]),
    ( is_name(Head) ; apposed_name(Head, _) ; set_off(Word), Relation == acl_relcl ),
    \+ ( name_span(Head, First, Last), between(First, Last, Word) ).
in_passing(Relation, Head, Word) :-        % ", which angered them"
    memberchk(Relation, [advcl, ccomp, parataxis]), Word > Head, set_off(Word),
    extent(Word, First, _), between(0, 1, Offset), Which is First+Offset, tag(Which, 'WDT').
in_passing(parataxis, Head, Word) :-
    ( marker(Word, none) ; is_name(Head) ).
in_passing(advcl, Head, Word) :-
    tag(Word, Tag), memberchk(Tag, ['VBG', 'VBN']),
    marker(Word, none), set_off_clause(Word), root(_, Head),
    \+ tense_of(Head, future),
    once(( edge(Word, Subject, _), memberchk(Subject, [nsubj, nsubj_pass]) )),
    factuality(Word, pos, fact).

set_off_clause(Word) :- set_off(Word), !.
set_off_clause(Word) :- sentence_of(Word, First), extent(Word, First, _).

%!  statement_nodes(+Word, -Nodes) is det.
%   The statements that the words at Word make, one for each occasion, before any negation or modal.
statement_nodes(Word, Nodes) :-
    (   frame(Word, _) -> memo(Word, find_statement_nodes(Word, Found)) ; Found = [] ),
    Nodes = Found.

find_statement_nodes(Word, Nodes) :-
    findall(Node, ( frame(Word, Frame), frame_node(Frame, Timeless), timed(Frame, Timeless, Node) ),
            Whole),
    in_lanes(phrase_node, Whole, Lanes),
    maplist(tied_times, Lanes, Dated),
    placed_in_time(Word, Dated, Placed),
    findall(Node, ( member(Each, Placed), in_full(statement_nodes, Word, Each, Node) ), Nodes).

frame_node(frame(Word, Source, Predicate, Roles),
           n(e(Word), event(Predicate), Marks, Parts, Words)) :-
    exclude(not_a_role(Word, Source), Roles, Own),
    findall(prep(Preposition)-Filler, lifted_place(Word, Preposition, Filler), Lifted),
    findall(adverb-all([Each]), floated(Word, Each), Floated),
    append([Own, Lifted, Floated], All),
    foldl(part_node(Word), All, Parts0, Idle),
    findall(Part, ( Source = clause(Word), idle_part(Word, Part) ), Idle),
    maplist(beside_its_noun(Parts0), Parts0, Parts1),
    one_each(Source, Parts1, Parts),
    findall(Mark, statement_mark(Word, Source, Mark), Marks),
    findall(Token, statement_word(Word, Source, Token), Words).

% A second object after a comma is an apposition that the parser missed.
beside_its_noun(Parts, Label-Filler, Own-Filler) :-
    (   memberchk(Label, [subject, object]), marked(Filler, aside),
        member(Label-Other, Parts), \+ marked(Other, aside)
    ->  Own = aside
    ;   Own = Label
    ).

not_a_role(Word, clause(_), Label-Filler) :-
    arg(1, Filler, [First|_]), First \== Word,
    \+ memberchk(Label, [subject, object, kind]),
    dep(Word, _, First), stands_apart(First).

% "Cost 480 pounds apiece" says how the subject is shared out.
floated(Verb, Each) :-
    dep(Verb, obj, Amount), dep(Amount, _, Each), Each > Amount, \+ dep(Each, _, _),
    lemma(Each, Word), distributive_word(Word).

lifted_place(Verb, Preposition, Filler) :-
    dep(Verb, Relation, Object), memberchk(Relation, [obj, obl, obl_agent]),
    below_by_nmod(Object, Place), Place \== Object,
    \+ ( name_span(Object, _, Last), Place =< Last ),
    verb_of_phrase(Place, Verb),
    preposition(Place, Preposition),
    filler(Place, Filler).

% "Magistrates Ada and Tom" are a magistrate each, and not one another.
one_each(Source, Parts, Each) :-
    (   Source == given, Parts = [kind-Kinds, subject-Subject], head(Kinds, group(and))
    ->  part(Kinds, member, Kind),
        Each = [kind-Kind, subject-Subject]
    ;   Source == given, Parts = [kind-Kind, subject-Group],
        marked(Kind, plural), Kind = n(Ref, Head, _, Own, Words), \+ memberchk(quantity-_, Own),
        ( head(Group, group(and)) -> true ; dep(_, conj, Ref), \+ marked(Group, plural) )
    ->  ( head(Group, group(and)) -> part(Group, member, Member) ; Member = Group ),
        ref(Member, Id),
        Each = [kind-n(m(Ref, Id), Head, [det(a)], Own, Words), subject-Member]
    ;   Each = Parts
    ).

statement_mark(Word, Source, tense(Tense)) :-
    (   Source = clause(Verb), finite(Verb) -> clause_tense(Verb, Tense)
    ;   life_event(Word, _, _) -> Tense = past
    ;   Tense = none
    ).
statement_mark(Word, _, overtaken) :- overtaken(Word, _).
statement_mark(_, given, given).
statement_mark(Word, clause(Word), accomplished) :-     % "had won", "having won"
    verb_group(Word, Form, perfective, _, _), memberchk(Form, [past, prespart]).
statement_mark(Word, clause(_), in_lanes) :- says_respectively(Word).
statement_mark(Word, _, passive) :-
    once(( verb_group(Word, _, _, passive, _) ; tag(Word, 'VBN'), \+ dep(Word, aux, _) )).
statement_mark(Word, _, retold) :-
    pos(Word, verb), lemma(Word, Lemma), document_of(Word, Doc),
    once(( limit(50, lemma_in(Doc, Lemma, Other)), Other \== Word, pos(Other, verb),
           abs(Other-Word) < 40, edge(Word, _, Party), edge(Other, _, Party) )).
statement_mark(Word, Source, unsure) :- in_doubt(Word, Source).
statement_mark(Word, clause(Word), subject_lost) :-     % the parser took it for something else
    root(_, Word), pos(Word, verb), verb_group(Word, Form, _, active, _), Form \== bare,
    finite(Word),
    \+ role(Word, subject, _), \+ ( dep(Word, nsubj, Choice), dep(Choice, conj, _) ).
statement_mark(Word, clause(_), in_a_list) :-           % "The winners are Ada, Tom and Max."
    is_name(Word), once(( dep(Word, conj, _) ; dep(_, conj, Word) )).
statement_mark(Word, clause(_), follows(e(First))) :-
    dep(First, Relation, Word), First < Word, memberchk(Relation, [conj, advcl, parataxis]),
    ( Relation == advcl -> marker(Word, Marker), parallel_marker(Marker) ; true ).
statement_mark(Word, _, there) :- once(( dep(Word, expl, There), tag(There, 'EX') )).

statement_word(Word, _, Word) :- \+ copular(Word), ( pos(Word, verb) ; pos(Word, aux) ).
statement_word(Word, given, Word) :- life_event(Word, _, _).
statement_word(Word, Source, Own) :-
    ( Source = clause(Verb) -> true ; pos(Word, verb), Verb = Word ),
    (   dep(Verb, Relation, Child),
        (   memberchk(Relation,
                      [aux, aux_pass, cop, mark, cc, cc_preconj, expl, compound_prt, case])
        ;   Relation == advmod,
            ( tag(Child, 'WRB'), \+ root(_, Verb) ; Child =:= Verb+1, \+ lexeme_alone(Verb) )
        ;   Relation == punct, \+ content_word(Child)
        ),
        ( Own = Child ; dep(Child, fixed, Own) )
    ;   own_polarity(Verb, neg), negator(Verb, Own)
    ).

lexeme_alone(Verb) :- lexeme(Verb, Lexeme), lemma(Verb, Lexeme).

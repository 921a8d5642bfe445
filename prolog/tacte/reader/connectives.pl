:- module(tacte_connectives, [connected/2, optional_act/2]).

/** <module> Claims of one sentence that make one claim together

Clauses joined by "or" are one statement, event(either), whose members are the choices. A report is
one statement of saying, whether its source comes first, last, or after "according to".
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../../../ontology/clause_words').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/party_words').
:- use_module('../../../ontology/licences', [sorting_verb/1]).
:- use_module(factuality/contexts).
:- use_module(factuality/operators).
:- use_module(nodes).

%!  connected(+Claims, -Conditions) is det.
%   The Conditions that the separate Claims of a sentence come to.
connected(Claims, Conditions) :-
    (   ( as_one_choice(Claims, Found) ; as_one_report(Claims, Found) ; done_so(Claims, Found)
        ; likewise(Claims, Found) )
    ->  Conditions = Found
    ;   Conditions = Claims
    ).

as_one_choice(Claims, [n(or(Ref), event(either), [tense(none)], Members, [])|Others]) :-
    partition([under(mode(unclear), [under(either, _)])]>>true, Claims, Choices, Others),
    Choices = [_, _|_],
    maplist(choice, Choices, Members),
    Members = [_-n(Ref, _, _, _, _)|_],
    \+ ( node_in(Others, n(e(Verb), _, _, _, _)), Ref = c(First), dep(First, conj, Verb) ).

% "Most passed or withdrew" is not "most passed or most withdrew".
choice(under(_, [under(either, Box)]), member-n(c(Verb), clause(Box), [marker(none)], [], [])) :-
    last(Box, Last), ( Last = not([Statement]) -> true ; Statement = Last ),
    Statement = n(e(Verb), event(_), _, _, _),
    \+ ( part(Statement, _, Party), ref(Party, Word), integer(Word), \+ global(Party),
         \+ descendant(Verb, Word) ),
    \+ ( part(Statement, subject, Subject), \+ global(Subject), ref(Subject, Word),
         shared_dep(_, _, Word) ),
    only_a_choice(Verb).

% "May inspect the goods, but is not required to do so"
done_so([First, Second|Others], [First, Full|Others]) :-
    once(( node_in(Second, Do), head(Do, event(Verb)), standing_in_verb(Verb),
           part(Do, adverb, n(_, quality(So), _, [], _)), so_word(So) )),
    First = under(modal(_), [Act]), statement(Act), part(Act, subject, Doer), ref(Doer, Ref),
    part(Do, subject, Same), ref(Same, Ref), parts(Do, [_, _]),
    Do = n(Own, _, Marks, _, _), Act = n(_, Head, _, Parts, _), words_in(Do, Words),
    replace_nodes(in_place_of(n(Own, Head, Marks, Parts, Words)), Second, Full).

% "Ann signed, and so did Tom", "..., but Tom did not", "..., and neither did Tom"
likewise(Claims, Conditions) :-
    append(Before, [Second|After], Claims), ( Second = not([Do]) -> true ; Do = Second ),
    Do = n(e(Verb), event(Stand), Marks, Own, _), standing_in_verb(Stand),
    selectchk(subject-Party, Own, Rest), global(Party),
    (   Second = not(_) -> Rest == [] ; Rest = [adverb-n(_, quality(So), _, [], _)], so_word(So) ),
    exclude([thing(_)]>>true, Before, [First]), ( First = not([Act]) -> true ; Act = First ),
    Act = n(e(Earlier), Head, Told, Parts, _), dep(Earlier, Link, Verb),
    memberchk(Link, [conj, parataxis]),
    (   memberchk(passive, Told) -> Stand == be, Role = object, Voiced = [passive|Marks]
    ;   ( Head == event(be) -> Stand == be ; Stand \== be ), Role = subject, Voiced = Marks
    ),
    selectchk(Role-Doer, Parts, Others), global(Doer),
    \+ ( member(_-Part, Others),
         ( marked(Part, aside) ; node_in(Part, n(_, pronoun(_), _, _, _))
         ; node_in(Part, n(_, clause(_), _, _, _)) ) ),
    words_in(Do, Words), replace_nodes(without_mark(fixed), Others, Loose),
    ( Second = not(_) -> Kept = Others ; Kept = Loose ),
    replace_nodes(in_place_of(n(e(Verb), Head, Voiced, [Role-Party|Kept], Words)), Second, Full),
    append(Before, [Full|After], Conditions).

in_place_of(Node, n(Ref, _, _, _, _), Node) :- ref(Node, Ref).

as_one_report(Claims, [Saying|Conditions]) :-
    once(( member(under(said(Grounds), _), Claims),
           proof_assumptions(Grounds, [true_report(Report)]) )),
    partition(reported_by(Report, Grounds), Claims, Reported, Rest),
    foldl([under(_, Said), Both, Rest0]>>append(Said, Rest0, Both), Reported, Written, []),
    (   select(Saying0, Rest, Others), Saying0 = n(e(Report), event(_), _, Parts, _)
    ->  \+ memberchk(complement-_, Parts), Box = Written, Bare = Saying0
    ;   cited_source(Written, Source, Box), Others = Rest, once(saying_verb(Say)),
        Bare = n(e(Report), event(Say), [tense(none)], [subject-Source], [])
    ),
    parts(Bare, Own), Clause = n(c(Report), clause(Box), [marker(none)], [], []),
    with_parts(Bare, [complement-Clause|Own], Saying),
    Conditions = [implied(under(said(Grounds), Box))|Others].

% What is joined on after "..., she said" need not be hers.
reported_by(Report, Grounds, under(said(Own), Box)) :-
    Own == Grounds,
    once(node_in(Box, n(e(Verb), _, _, _, _))),
    \+ ( Verb > Report, dep(First, conj, Verb), First < Report ).

cited_source(Written, Source, Box) :-
    once(( node_in(Written, Statement), statement(Statement),
           part(Statement, prep(Marker), Cited), marker_use(Marker, source) )),
    \+ ( head(Statement, event(Verb)), sorting_verb(Verb), marked(Cited, bare) ),
    without_mark(fixed, Cited, Source), ref(Source, Ref),
    exclude({Ref}/[thing(n(Own, _, _, _, _))]>>( Own == Ref ), Written, Told),
    replace_nodes(uncited(Ref), Told, Box),
    \+ node_in(Box, n(Ref, _, _, _, _)).

uncited(Ref, Statement, Plain) :-
    parts(Statement, Parts), selectchk(prep(_)-n(Ref, _, _, _, _), Parts, Others),
    with_parts(Statement, Others, Plain).

%!  optional_act(+Sentence, -Condition) is nondet.
%   Sentence has "may, but is not required to, paint", which no parser reads, and so Condition.
optional_act(First, Condition) :-
    sentence(_, First, Last), root(First, Root), context(Root, pos-fact),
    between(First, Last, Modal), lower(Modal, Form), permitting_modal(Form),
    Start is Modal+1, form(Start, ','), End is Modal+7, Verb is End+1, form(End, ','),
    findall(Lemma, ( between(Start, End, Word), lemma(Word, Lemma) ), Lemmas),
    Lemmas = [_, But, Be, Not, Duty, _, _], contrasting_word(But), standing_in_verb(Be),
    clause_negator(Not), duty_word(Duty, must),
    Before is Modal-1, dep(_, nsubj, Before),
    \+ ( between(First, Before, Other), pos(Other, verb) ),
    statement_nodes(Verb, [n(Ref, Head, _, Own, Words)]), phrase_node(Before, Party), global(Party),
    exclude([Label-_]>>( Label == subject ), Own, Parts),
    Act = n(Ref, Head, [prospect, tense(none)], [subject-Party|Parts], Words),
    (   Condition = under(modal(allowed), [Act]) ; Condition = not([under(modal(must), [Act])]) ).

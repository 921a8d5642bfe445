:- module(tacte_rule_drafts, [rule_draft/4]).

/** <module> Drafting a general rule that leads from the text to a claim

What the claim and the text both speak of becomes a variable, and so does every name and number.
The claim is the conclusion. The conditions are one statement of the text, or two that share a
variable, cut down to the words between the variables.

A draft is a list of pieces: word(Text), content(Text), variable(Id), and needs(Fact) for a licence
without which a part of the text could not be left out.
*/

:- use_module('../../../ontology/question_words').
:- use_module('../logic/classes').
:- use_module('../logic/licences').
:- use_module('../logic/search').
:- use_module('../logic/times').
:- use_module('../logic/world').
:- use_module('../meaning').
:- use_module('../theories/words/lexicon').
:- use_module(drafted_words).
:- use_module(suggestions).

most_content_words(2).
most_free_variables(3).
most_drafts_of_a_statement(40).

%!  rule_draft(+World, +Claim, +Gaps, -Facts) is nondet.
%   Facts are a rule of whenever/2 that may give Claim in World, or close one of its Gaps, and the
%   licences that it needs. The plainest come first.
rule_draft(World, Claim, Gaps, [whenever(If, Then)|Licences]) :-
    aggregate_all(set(Node), ( fact(World, Condition, step(stated(_), _, _)), node_in(Condition, Node) ), Told),
    findall(Cost-(Conditions-Conclusion),
            ( aim(Claim, Gaps, Goal, Known),
              findall(Anchor, anchor(World-Told, Goal, Known, Anchor), Found),
              append(Known, Found, Anchors),
              limit(8, conclusion(Anchors, Goal, Conclusion)),
              findall(Id-Keys, ( member(Id-Keys, Anchors), memberchk(variable(Id), Conclusion) ), Used),
              memberchk(content(_), Conclusion),
              \+ ( member(Id-_, Known), \+ memberchk(Id-_, Used) ),
              conditions(World, Used, Conditions),
              draft_cost(Conditions, Conclusion, Cost) ),
            Drafts),
    keysort(Drafts, Sorted),
    distinct(If-Then, ( member(_-(Conditions-Conclusion), Sorted), rule_sentences(Conditions, Conclusion, If, Then) )),
    If \== Then,
    append(Conditions, Pieces),
    findall(Fact, member(needs(Fact), Pieces), Needed), sort(Needed, Licences).

% The conclusion is the claim, or that a thing of the text is what the claim calls it.
aim(Claim, _, Goal, []) :-
    drafted_statement(Claim, Goal).
aim(Claim, Gaps, n(is, event(be), [tense(present)], [subject-Subject, kind-Wanted], []), [(thing-it)-[Key]]) :-
    distinct(Own-Wanted,
             ( member(Gap, Gaps),
               (   Gap = word(Own, Wanted)
               ;   Gap = role(Label, Part, Own), node_in(Claim, Wanted), part(Wanted, Label, Part)
               ) )),
    head(Wanted, kind(_)), \+ statement(Own), \+ head(Own, group(_)), key(Own, Key),
    Subject = n(it, pronoun(thing), [], [], []).

drafted_statement(Statement, Statement) :- statement(Statement).
drafted_statement(not([Statement]), Statement) :- statement(Statement).
drafted_statement(under(modal(_), [Statement]), Statement) :- statement(Statement).

% A node of the claim, and the keys of the text's nodes that give it. Failing those, the nodes with
% its noun or a part of its name are `near`, and a second fact must close the gap.
anchor(World-Told, Goal, Known, (Sort-Ref)-Keys) :-
    distinct(Ref, ( node_in(Goal, Node), \+ statement(Node), ref(Node, Ref) )),
    \+ memberchk((_-Ref)-_, Known), \+ head(Node, clause(_)), \+ head(Node, quality(_)),
    without_mark(fixed, Node, Wanted),
    (   include(gives(World, Wanted), Told, Givers), Givers \== []
    ->  ( head(Node, time(_, _)) -> Sort = time ; Sort = thing )
    ;   include(resembles(Wanted), Told, Givers), Givers \== [], Sort = near
    ),
    aggregate_all(set(Key), ( member(Own, Givers), ( Other = Own ; alias(World, Own, Other, _) ), key(Other, Key) ), Keys).

gives(World, Wanted, Own) :-
    \+ statement(Own),
    Host = n(host, event(occur), [tense(past)], [], []),
    (   head(Wanted, time(_, _))
    ->  head(Own, time(_, _)), with_parts(Host, [time-Own], Premise), with_parts(Host, [time-Wanted], Goal),
        times_agree(up, Premise, Goal)
    ;   maplist(without_mark(doubtful), [Own, Wanted], [Filler, Claimed]),
        once(phrase(supplied(prep(in)-Claimed, up, Host-Host, World, _, [prep(in)-Filler]-[]), _))
    ).

resembles(Wanted, Own) :-
    (   head(Wanted, kind(Noun))
    ->  head(Own, kind(Other)),
        (   ( Other == Noun ; word_entails(noun, Other, Noun) ; word_entails(noun, Noun, Other) ) -> true
        ;   part(Wanted, _, Part), part(Own, _, Same), says_the_same(Same, Part) -> true
        )
    ;   names_overlap(Own, Wanted)
    ).

conclusion(Anchors, Goal, Pieces) :-
    most_content_words(Most),
    phrase(statement_pieces(claim(Anchors), Goal, Most, _), Pieces).

conditions(World, Anchors, Conditions) :-
    most_content_words(Most),
    findall(Words-Pieces, distinct(Pieces, condition(World, Anchors, Most, Words, Pieces)), Drafts),
    (   member(_-Only, Drafts), Conditions = [Only]
    ;   Anchors = [_|_], include(has_anchor, Drafts, Anchored),
        append(_, [Words-First|Later], Anchored), \+ covers(Anchors, First),
        member(More-Second, Later), Words+More =< Most, \+ covers(Anchors, Second),
        once(( member(variable(Shared), First), memberchk(variable(Shared), Second) )),
        Conditions = [First, Second]
    ),
    append(Conditions, All),
    covers(Anchors, All).

has_anchor(_-Pieces) :- member(variable(Sort-_), Pieces), Sort \== free, !.

covers(Anchors, Pieces) :- forall(member(Id-_, Anchors), memberchk(variable(Id), Pieces)).

condition(World, Anchors, Most, Words, Pieces) :-
    fact(World, Condition, step(How, _, _)),
    (   How = reworded(From, _) -> From = thing(_), statement(Condition) ; true ),
    Side = text(World, Anchors),
    most_drafts_of_a_statement(Drafts),
    (   drafted_statement(Condition, Statement),
        limit(Drafts, phrase(statement_pieces(Side, Statement, Most, Left), Pieces))
    ;   Condition = thing(Thing), head(Thing, kind(_)), anchor_for(Anchors, Thing, Id),
        limit(Drafts, phrase(( [variable(Id), word(is)], spelled(Side, kind-singular, Thing, Most, Left) ), Pieces))
    ;   Condition = thing(Thing), head(Thing, kind(_)),
        limit(Drafts, phrase(( there_is(Thing), spelled(Side, subject-indefinite, Thing, Most, Left) ), Pieces)),
        ( Anchors == [] -> true ; has_anchor(_-Pieces) )
    ),
    Words is Most-Left,
    most_free_variables(Free),
    aggregate_all(count, member(variable(free-_), Pieces), Count), Count =< Free.

% Each of these takes the number of content words that may be spent, and gives the number left.
statement_pieces(Side, Statement, Words0, Words) -->
    { ordered_parts(Statement, Subject, Others), verb_pieces(Statement, Verb), spend(Verb, Words0, Words1) },
    (   { marked(Statement, there) }
    ->  [word(there)], Verb, filler(Side, subject, Subject, Words1, Words2)
    ;   filler(Side, subject, Subject, Words1, Words2), Verb
    ),
    parts(Others, Side, Statement, Words2, Words).

spend(Pieces, Before, After) :-
    aggregate_all(count, member(content(_), Pieces), Count),
    After is Before-Count, After >= 0.

parts([], _, _, Words, Words) --> [].
parts([Part|Parts], Side, Host, Words0, Words) -->
    (   { wanted(Side, Part) }, kept(Side, Host, Part, Words0, Words1)
    ;   dropped(Side, Host, Part), { Words1 = Words0 }
    ;   { \+ wanted(Side, Part), Part \= time-_ },
        kept(Side, Host, Part, Words0, Words1)
    ),
    parts(Parts, Side, Host, Words1, Words).

wanted(claim(_), Label-_) :- Label \== idle.
wanted(text(_, Anchors), Label-Filler) :-
    (   memberchk(Label, [object, kind]) -> true
    ;   node_in(Filler, Node), anchor_for(Anchors, Node, _) -> true
    ).

dropped(Side, Host, Label-Filler) -->
    (   { Label == idle } -> []
    ;   { Side = text(_, _), Label \== kind },
        (   { Label == time ; with_parts(Host, [], Plain), with_mark(det(a), Plain, Bare), left_out(up, Host, Bare, Label-Filler) }
        ->  []
        ;   { once(licence_fact(unlisted(Host, Label-Filler), Fact)) }, [needs(Fact)]
        )
    ).

kept(Side, Host, Label-Filler, Words0, Words) -->
    (   { Label == time }
    ->  { side_anchor(Side, Filler, Id), head(Filler, time(Tie, _)),
          tie_opener(Tie, Opener), Words = Words0 },
        [word(Opener), variable(Id)]
    ;   { head(Filler, clause([Inner])), statement(Inner) }
    ->  clause_pieces(Side, Host, Label, Inner, Words0, Words)
    ;   opening(Host, Label), filler(Side, Label, Filler, Words0, Words), closing(Label)
    ).

% "Agreed to buy Y", "a company based in P" and "said that X left".
clause_pieces(Side, Host, Label, Statement, Words0, Words) -->
    (   { marked(Statement, tense(none)), ordered_parts(Statement, Subject, Others), ref(Subject, Ref),
          ( ref(Host, Ref) ; part(Host, _, n(Ref, _, _, _, _)) ) }
    ->  { bare_verb_pieces(Statement, Verb), spend(Verb, Words0, Words1) },
        Verb, parts(Others, Side, Statement, Words1, Words)
    ;   { Label == complement },
        [word(that)], statement_pieces(Side, Statement, Words0, Words)
    ).

side_anchor(claim(Anchors), Node, Id) :- ref(Node, Ref), Id = _-Ref, memberchk(Id-_, Anchors).
side_anchor(text(_, Anchors), Node, Id) :- anchor_for(Anchors, Node, Id).

anchor_for(Anchors, Node, Id) :- key(Node, Key), member(Id-Keys, Anchors), ord_memberchk(Key, Keys).

filler(Side, Label, Node, Words0, Words) -->
    (   { side_anchor(Side, Node, Id), unit_pieces(Node, Unit), spend(Unit, Words0, Words) }, [variable(Id)], Unit
    ;   { ( Label \== kind ; \+ word_of(Node, _) ), side_anchor(Side, Node, Id), Words = Words0 }, [variable(Id)]
    ;   { Side = text(World, Anchors), \+ anchor_for(Anchors, Node, _), \+ memberchk(Label, [kind, adverb, mod, quantity]),
          head(Node, Head), Head \= clause(_), Head \= opaque(_), Head \= quality(_), Words = Words0,
          aggregate_all(min(Key, Key), ( ( Own = Node ; alias(World, Node, Own, _) ), key(Own, Found), term_hash(Found, Key) ),
                        min(Least, _)) },
        [variable(free-Least)]
    ;   { Side = text(_, _), head(Node, group(and)), part(Node, member, Member) },
        filler(Side, Label, Member, Words0, Words)
    ;   { Side = text(_, _), Article = indefinite ; ( Side = claim(_) ; Label == kind ), Article = own },
        spelled(Side, Label-Article, Node, Words0, Words)
    ;   { Label == kind, Side = claim(_), word_of(Node, _), side_anchor(Side, Node, Id), Words = Words0 }, [variable(Id)]
    ).

spelled(Side, How, Node, Words0, Words) -->
    { head_pieces(How, Node, Head), spend(Head, Words0, Words1), noun_parts(Node, Before, After) },
    { phrase(parts(Before, Side, Node, Words1, Words2), Opening) },
    determiner(How, Node, Opening), Opening, Head,
    parts(After, Side, Node, Words2, Words).

% Few conditions, licences and idle variables; and a condition that says something.
draft_cost(Conditions, Conclusion, Cost) :-
    append(Conditions, Pieces),
    length(Conditions, Count),
    aggregate_all(count, member(needs(_), Pieces), Licences), Licences =< 2,
    aggregate_all(count, member(variable(free-_), Pieces), Free),
    aggregate_all(count, member(content(_), Pieces), Content), Content > 0,
    aggregate_all(count, ( member(variable(Sort-_), Conclusion), Sort \== near ), Shared),
    aggregate_all(count, member(variable(near-_), Conclusion), Near),
    aggregate_all(count, ( member(content(Word), Pieces), member(content(Other), Conclusion),
                           sub_atom(Word, 0, 4, _, Stem), sub_atom(Other, 0, 4, _, Stem) ), Alike),
    Cost is 2*Count + 3*Licences + 2*Near + Free - Content - 3*Shared - 3*Alike.

:- module(tacte_english_rules,
          [ english_rule/1, stored_rule/4, written_rule/3, compile_rule/2, compile_new_rules/0,
            withdraw_from/3, query_readings/3
          ]).

/** <module> Compiling whenever/2 and incompatible/2 to the rules of logic/own_rules.pl */

:- use_module('../../../ontology/occasions').
:- use_module('../logic/classes').
:- use_module('../logic/own_rules').
:- use_module('../logic/patterns').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../requests').
:- use_module('../rule_sets').
:- use_module(english_patterns).
:- use_module(rule_checks).
:- use_module(texts).
:- use_module(time_queries).

:- dynamic compiled_up_to/2.

most_variables(8).

%!  english_rule(@Head) is semidet.
%   Head is that of a rule in English.
english_rule(Head) :-
    compound(Head), compound_name_arity(Head, Name, 2), memberchk(Name, [whenever, incompatible]).

%!  stored_rule(+Written, +Names, -Head, -Body) is det.
%   The clause Written as it is stored. The sentences of an English rule are strings, and its body
%   is tied to them by the Names of its variables, as read_term/2 gives those.
stored_rule((Written :- Own), Names, Head, Body) :-
    (   english_rule(Written)
    ->  mapargs(as_strings, Written, Head),
        (   ( Own == true ; subsumes_term(rule_body(_, _), Own) ; \+ ground(Head) )
        ->  Body = Own
        ;   rule_pieces(Head, Ifs, Thens), piece_variables([Ifs, Thens], English),
            term_variables(Own, Used),
            include(linked(English, Used), Names, Links),
            Body = rule_body(Links, Own)
        )
    ;   Head-Body = Written-Own
    ).

as_strings(Given, Strings) :-
    (   is_list(Given) -> maplist(as_strings, Given, Strings)
    ;   atom(Given) -> atom_string(Given, Strings)
    ;   Strings = Given
    ).

linked(English, Used, Name=Variable) :-
    memberchk(Name, English), member(Own, Used), Own == Variable, !.

%!  written_rule(+Stored, -Written, -Names) is det.
%   The reverse of stored_rule/4.
written_rule(Stored, Written, Names) :-
    (   Stored = (Head :- rule_body(Names, Body))
    ->  Written = (Head :- Body)
    ;   Written-Names = Stored-[]
    ).

%!  withdraw_from(+RuleSet, +Pattern, +Source) is det.
%   Like add_withdrawal/3. All English rules are the user's, so each one that fits Pattern goes.
withdraw_from(RuleSet, Written, Source) :-
    (   english_rule(Written)
    ->  mapargs(as_strings, Written, Pattern),
        findall(Origin-Reference, own_clause(Pattern, _, Origin, Reference), Found),
        forall(member(_-Reference, Found), erase(Reference)),
        (   member(file(_, _)-_, Found) -> add_withdrawal(RuleSet, Pattern, Source) ; true )
    ;   add_withdrawal(RuleSet, Written, Source)
    ).

rule_pieces(Fact, Ifs, Thens) :-
    Fact =.. [Name|Sides],
    (   maplist(sentence_list, Sides, [If, Then])
    ->  true
    ;   rule_fault("each side of ~w/2 is a sentence in double quotes, or a list of them", [Name])
    ),
    append(If, Then, All),
    sentences_pieces(All, Pieces),
    same_length(If, Ifs), append(Ifs, Thens, Pieces).

sentence_list(Side, Sentences) :-
    ( is_list(Side) -> Sentences = Side ; Sentences = [Side] ),
    Sentences \== [], maplist(string, Sentences).

%!  compile_new_rules is det.
%   Compiles the English rules that reached the database by a plain assertz/1.
compile_new_rules :-
    current_option(rule_set, RuleSet),
    findall(Change, ( any_rule(Fact), predicate_property(Fact, last_modified_generation(Change)) ),
            Changes),
    (   compiled_up_to(RuleSet, Changes)
    ->  true
    ;   forall(( any_rule(Fact), own_clause(Fact, Qualified, _, _),
                 \+ ( ground(Fact), is_compiled(Fact) ) ),
               ( strip_module(Qualified, _, Body), compile_rule(Fact, Body) )),
        retractall(compiled_up_to(_, _)), assertz(compiled_up_to(RuleSet, Changes))
    ).

any_rule(whenever(_, _)).
any_rule(incompatible(_, _)).

tacte_texts:before_reading :- compile_new_rules.

%!  compile_rule(+Fact, +Body) is det.
%   Reads the sentences of Fact, and keeps its rules. A fault in them is thrown.
compile_rule(Written, Body) :-
    mapargs(as_strings, Written, Fact),
    rule_pieces(Fact, Ifs, Thens),
    piece_variables(Ifs, Given), piece_variables(Thens, Needed), subtract(Needed, Given, Unbound),
    ( Body = rule_body(Links, Goal) -> true ; Links-Goal = []-Body ),
    check_bound(Fact, Unbound, Links),
    append(Ifs, Thens, All),
    with_options([date(none), strict(false)],
                 ( readings(All, Readings), keep_times(Goal) )),
    findall(Rule, ( member(Sorts-Boxes, Readings), same_length(Ifs, If), append(If, Then, Boxes),
                    findall(Name-Sort, ( member(Name, Unbound), memberchk(Name-Sort, Sorts) ),
                            Outputs),
                    compiled(Fact, If, Then, Outputs, Rule) ),
            Rules),
    keep_rule(Written, Rules).

check_bound(Fact, Unbound, Links) :-
    (   Fact = whenever(_, _), member(Name, Unbound), \+ memberchk(Name=_, Links)
    ->  rule_fault("~w is in the conclusion, but no condition binds it", [Name])
    ;   true
    ).

% A body cannot ask the parser while a pair is decided, so its dates are read now.
keep_times(Body) :-
    forall(( sub_term(Goal, Body), compound(Goal), time_argument(Goal, Phrase), atomic(Phrase) ),
           ( phrase_value(Phrase, Time), atom_string(Text, Phrase), keep_time(Text, Time) )).

time_argument(time_plus(One, _, _, Other), Time) :- member(Time, [One, Other]).
time_argument(time_relation(One, _, Other), Time) :- member(Time, [One, Other]).
time_argument(time_means(One, Other), Time) :- member(Time, [One, Other]).

% Each reading is Sorts-Boxes, with a Claims-Implied for each sentence.
readings(Sentences, Readings) :-
    piece_variables(Sentences, Names), length(Names, Count), most_variables(Most),
    (   Count > Most -> rule_fault("a rule has at most ~d variables", [Most]) ; true ),
    findall(Sorts-Boxes, ( sort_choices(Sentences, Sorts),
                           maplist(read_box(Sorts), Sentences, Boxes) ), Readings),
    (   Readings \== []
    ->  true
    ;   (   member(Pieces, Sentences),
            \+ ( sort_choices(Sentences, Sorts), read_box(Sorts, Pieces, _) )
        ;   last(Sentences, Pieces)
        )
    ->  pieces_text(Pieces, Text),
        rule_fault("cannot read \"~w\"; write one plain statement, with each variable where a \c
                    name could stand, D for a date and N for a number", [Text])
    ).

read_box(Sorts, Pieces, Claims-Implied) :-
    Pieces \== [],
    read_pattern(Pieces, Sorts, Claims, Implied).

%!  query_readings(+Sentences, -Names, -Readings) is det.
%   Each of Readings is a list of patterns for a sentence or a list of them, whose variables have
%   these Names.
query_readings(Given, Names, Readings) :-
    as_strings(Given, Strings),
    (   sentence_list(Strings, Sentences) -> true
    ;   input_fault("expected a sentence in double quotes, or a list of them", [])
    ),
    sentences_pieces(Sentences, Pieces),
    piece_variables(Pieces, Names),
    catch(readings(Pieces, Found), tacte_error(rules, Message), throw(tacte_error(input, Message))),
    findall(Patterns, ( member(_-Pairs, Found), pairs_keys(Pairs, Own), with_references(Own, Boxes),
                        maplist(as_pattern, Boxes, Patterns) ),
            Readings).

compiled(whenever(_, _), If, Then, Outputs, rule(if(Patterns, Conclusion), Outputs)) :-
    pairs_keys(If, Conditions),
    findall(Box, ( member(Claims-Implied, Then), append(Claims, Implied, Box) ), Results),
    append(Conditions, Results, Apart), with_references(Apart, Linked),
    same_length(Conditions, Own), append(Own, Later, Linked), append(Later, Stated),
    replace_nodes(tenseless(condition), Own, Boxes),
    (   Boxes == Own
    ->  Conclusion = Stated
    ;   replace_nodes(tenseless(conclusion), Stated, Conclusion)
    ),
    maplist(as_pattern, Boxes, Patterns).
compiled(incompatible(One, Other), First, Second, _, rule(if(Patterns, Conclusion), [])) :-
    ( If-Then = First-Second ; If-Then = Second-First ),
    append(If, Then, Pairs), pairs_keys(Pairs, Apart), with_references(Apart, Linked),
    same_length(If, Own), append(Own, Later, Linked), append(Later, Excluded),
    (   forall(( member(Box, [Own, Excluded]), main_statement(Box, Main) ),
               marked(Main, tense(present))),
        Boxes = Own, denial(Excluded, Conclusion)
    ;   on_one_occasion(Own, Excluded, Boxes, Timed), denial(Timed, Denial),
        Conclusion = [under(said([step(one_time_for(One, Other), assumed, [])]), Denial)]
    ),
    variables_in(Boxes, Bound), variables_in(Conclusion, Names),
    ( node_in(Conclusion, Node), marked(Node, undenied) -> subtract(Names, Bound, []) ; true ),
    maplist(as_pattern, Boxes, Patterns).

main_statement(Box, Statement) :- once(( node_in(Box, Statement), statement(Statement) )).

denial(Box, Denial) :-
    (   memberchk(not([Denied]), Box), statement(Denied)
    ->  without_mark(denied, Denied, Plain), without_mark(worded(_), Plain, Bare),
        with_mark(undenied, Bare, Statement), Denial = [Statement]
    ;   Denial = [not(Box)]
    ).

% What held once excludes the other only then.
on_one_occasion(If, Then, Dated, Timed) :-
    maplist(main_statement, [If, Then], [One, Other]),
    (   ( part(One, time, _) ; part(Other, time, _) )
    ->  \+ marked(One, tense(present)), Dated-Timed = If-Then
    ;   replace_nodes(on_the_occasion(One), If, Dated),
        replace_nodes(on_the_occasion(Other), Then, Timed)
    ;   \+ marked(One, tense(present)),
        with_mark(undated, One, Undated), replace_nodes(swapped(One, Undated), If, Dated),
        Timed = Then
    ).

swapped(Old, New, Old, New).

on_the_occasion(Statement, Statement, Dated) :-
    parts(Statement, Parts),
    with_parts(Statement, [time-n(v(occasion), time(within, any), [], [], [])|Parts], Timed),
    ( marked(Timed, tense(present)) -> with_mark(tense(past), Timed, Dated) ; Dated = Timed ).

% "If a ship berths, it pays" is about any occasion, and so says that a ship which berthed paid.
tenseless(Side, Node, Tenseless) :-
    statement(Node), marked(Node, tense(present)), word_of(Node, Verb), Verb \== be,
    \+ ( Side == condition, ( marked(Node, lasting(_)) ; stative(Verb) ; habitual(Verb) ) ),
    with_mark(tense(none), Node, Tenseless).

% "X is a tanker" is also met by what the text just calls a tanker.
as_pattern(Box, Pattern) :-
    (   Box = [Statement], head(Statement, event(be)), marked(Statement, tense(present)),
        parts(Statement, Parts), msort(Parts, [kind-Kind, subject-Subject]),
        open_variable(Subject, Name), unmodified(Subject), head(Kind, kind(_)),
        determiner_of(Kind, a)
    ->  ref(Kind, Ref), replace_nodes(as_variable(Ref, Name), Kind, Variable),
        with_mark(described, Variable, Described),
        Pattern = either([Box, [thing(Described)]])
    ;   Pattern = Box
    ).

as_variable(Ref, Name, Node, Variable) :-
    ref(Node, Ref),
    inside_node(replace_nodes(as_variable(Ref, Name)), Node, n(_, Head, Marks, Parts, Words)),
    Variable = n(v(Name), Head, Marks, Parts, Words).

% A pronoun stands for the first subject, and "the port" for an earlier sentence's port.
with_references(Boxes, Linked) :-
    (   append(Before, [Box|After], Boxes), node_in(Box, Mention),
        referent(Mention, Before, Box, Thing)
    ->  ref(Thing, Ref), ( Ref = v(Name) -> true ; Name = Ref ),
        ref(Mention, Own), marked(Mention, worded(Words)),
        replace_nodes(referring(Own, Words, Name), Box, Changed),
        exclude([thing(Node)]>>open_variable(Node, _), Changed, Kept),
        append(Before, [Kept|After], All),
        replace_nodes(as_variable(Ref, Name), All, Renamed),
        with_references(Renamed, Linked)
    ;   Linked = Boxes
    ).

referent(Mention, Before, Box, Thing) :-
    \+ variable_node(Mention, _), unmodified(Mention),
    (   head(Mention, pronoun(Kind)), memberchk(Kind, [male, female, thing, plural])
    ->  append(Before, [Box], Boxes), main_statement(Boxes, Statement),
        ( marked(Statement, passive) -> Role = object ; Role = subject ),
        part(Statement, Role, Thing), ( variable_node(Thing, _) ; head(Thing, kind(_)) )
    ;   head(Mention, kind(Noun)), marked(Mention, det(the)),
        node_in(Before, Thing), head(Thing, kind(Noun)),
        \+ ( node_in(Before, Statement), part(Statement, kind, Thing) )
    ).

referring(Ref, Words, Name, Node, Changed) :-
    (   ref(Node, Ref)
    ->  Changed = n(v(Name), anything, [det(the), worded([variable(Name)])], [], [])
    ;   once(node_in(Node, n(Ref, _, _, _, _))),
        inside_node(replace_nodes(referring(Ref, Words, Name)), Node, Inner),
        (   Words = [Text], marked(Node, worded(Pieces)), append(Start, [Piece|End], Pieces),
            string(Piece),
            atomics_to_string([" ", Piece, " "], Padded), atomics_to_string([" ", Text, " "], Word),
            sub_string(Padded, Place, Length, _, Word), \+ marked(Node, det(_))
        ->  sub_string(Piece, 0, Place, _, Opening), Resume is Place+Length-2,
            sub_string(Piece, Resume, _, 0, Closing),
            append(Start, [Opening, variable(Name), Closing|End], Said),
            with_mark(worded(Said), Inner, Changed)
        ;   Changed = Inner
        )
    ).

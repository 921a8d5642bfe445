:- module(tacte_shorthand, [shorthand_facts/2]).

/** <module> Two ways to write many facts in a line

They apply in the files that import this module, which are those of `ontology/`.

    verb_entails(murder/slay, kill).        % one fact for each choice
    mutual(verb_entails, buy/purchase).     % one fact for each two, both ways
*/

%!  shorthand_facts(+Written, -Facts) is semidet.
%   Facts are those that Written stands for. Fails on a rule or a directive.
shorthand_facts(mutual(Name, Choices), Facts) :-
    !,
    findall(Fact,
            (   choice(Choices, One), choice(Choices, Other), One \== Other,
                Name =.. Start, append(Start, [One, Other], Whole), Fact =.. Whole
            ),
            Facts).
shorthand_facts(Written, Facts) :-
    compound(Written),
    Written =.. [Name|Arguments],
    Name \== (:-),
    findall(Fact, ( maplist(choice, Arguments, Chosen), Fact =.. [Name|Chosen] ), Facts).

choice(Choices, Choice) :-
    (   nonvar(Choices), Choices = Earlier/Last
    ->  ( choice(Earlier, Choice) ; Choice = Last )
    ;   Choice = Choices
    ).

:- multifile system:term_expansion/2.
system:term_expansion(Written, Facts) :-
    prolog_load_context(module, Module),
    Module \== tacte_shorthand,
    current_predicate(Module:shorthand_facts/2),
    shorthand_facts(Written, Facts).


:- module(tacte_agreement_of_nodes, [agree/4, said_apart/5, operator_gives/2]).

/** <module> When one node of a premise gives one node of a goal

These are the side conditions of the logic. The search and the checker both call them, and the
facts that they use are steps of the proof. The modes are those of licences.pl; kind(Mode) is the
same after "be".
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/place/places').
:- use_module('../theories/place/readings').
:- use_module('../theories/quantity/comparison').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/denial_words', [emphatic_word/1]).
:- use_module('../../../ontology/party_words', [made_of/2]).
:- use_module('../../../ontology/modifier_licences', [whole_adjective/1]).
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module(cases).
:- use_module(classes).
:- use_module(licences).
:- use_module(tenses).
:- reexport(recasting).
:- reexport(fillers).

:- inlined agree/4, head_gives/5, word_gives/4, determiner_gives/3, said_apart/5, operator_gives/2.

%!  agree(+Outer, +Premise, +Goal, -Mode) is semidet.
%   The head and the marks of Premise give those of Goal, and their parts compare in Mode.
agree(Outer, Premise, Goal, Mode) :-
    (   Outer = kind(Plain) -> Place = kind ; Plain = Outer, Place = argument ),
    head(Premise, Head), head(Goal, Wanted),
    comparable(Head, Wanted), in_good_time(Premise, Goal),
    own_mode(Plain, Goal, Mode),
    once(head_gives(Head, Wanted, Mode, Premise, Goal)),
    (   statement(Goal)
    ->  tense_follows(Premise, Goal)
    ;   ( Wanted = name(_) ; ( marked(Goal, capitalized(_)) ; marked(Goal, bare)
                             ; marked(Goal, initial(_)) ; marked(Premise, opening) ),
          Head = name(name([_], _)) )
    ->  true
    ;   ( Wanted = kind(_) ; Wanted = pronoun(_) )
    ->  once(determiner_gives(Place, Premise, Goal))
    ;   determiner_of(Premise, Own), determiner_of(Goal, Claimed),
        ( Own == Claimed -> true ; Wanted = amount(_), existential(Premise) )
    ).

comparable(Head, Wanted) :-
    functor(Head, Sort, _),
    (   functor(Wanted, Sort, _) -> true ; memberchk(Sort, [kind, quality, name, pronoun]) ).

% A number, a superlative or an adverb that the goal keeps may forbid what Outer allows.
own_mode(Outer, Goal, Mode) :-
    findall(Effect, ( part(Goal, Label, Filler), effect(Goal, Label, Filler, Effect) ), Found),
    (   \+ statement(Goal), determiner_of(Goal, Determiner),
        ( quantifier_direction(Determiner, Inner, _), Inner \== up ; \+ existential(Goal) )
    ->  Mode = neither
    ;   foldl(narrowed, Found, Outer, Mode)
    ).

narrowed(Effect, Outer, Mode) :-
    (   ( Effect == Outer ; memberchk(Outer, [up, place, refer]) ) -> Mode = Effect
    ;   Outer-Effect == total-counted -> Mode = total
    ;   Mode = neither
    ).

effect(Goal, Label, Filler, Effect) :-
    (   statement(Goal)
    ->  once(clause_effect(Label, Filler, Effect))
    ;   (   Label == mod, restricting(Filler)
        ;   Label == quantity, exact_number(Goal), \+ marked(Goal, in_view)
        )
    ->  Effect = neither
    ).

clause_effect(adverb, Filler, Effect) :-
    (   ( head(Filler, rank(_)) ; word_of(Filler, Word), ranking_adverb(Word) ) -> Effect = ranked
    ;   word_of(Filler, Word), \+ restricting(Filler), 
        ( plain_adverb(Word) ; time_adverb(Word) ; emphatic_word(Word) ; particle(Word)
        ; manner_adverb(Word) ) -> fail
    ;   Effect = neither
    ).
clause_effect(Label, Filler, neither) :-
    (   \+ existential(Filler)
    ;   determiner_of(Filler, Determiner), quantifier_direction(Determiner, _, neither)
    ;   ( Limited = Filler ; part(Filler, mod, Limited) ), part(Limited, adverb, Focus),
        word_of(Focus, Word), exclusive_word(Word)
    ;   ( Compared = Filler ; part(Filler, mod, Compared) ),
        marked(Compared, degree(comparative, _)), ( Label \== kind ; Compared == Filler )
    ;   part(Filler, mod, Only), \+ global(Filler), word_of(Only, Word), exclusive_word(Word)
    ;   Label == other(stray)
    ;   capped(Filler)
    ).
clause_effect(object, Filler, ranked) :-                % "won the most votes"
    marked(Filler, det(most)).
clause_effect(prep(_), Filler, ranked) :-
    head(Filler, kind(Noun)), repetition_word(Noun).
clause_effect(_, Filler, counted) :-
    ( Counted = Filler ; part(Filler, member, Counted) ; part(Filler, prep(of), Counted) ),
    exact_number(Counted).

head_gives(event(Verb), event(Verb), Mode, Premise, Goal) :-
    \+ ( marked(Goal, sole), marked(Premise, among_others) ),
    ( marked(Premise, widened) -> allows(Mode, word) ; true ).
head_gives(kind(Noun), kind(Wanted), Mode, _, Goal) :-
    (   Noun == Wanted -> true
    ;   part(Goal, mod, Modifier), head(Modifier, quality(Word)),
        ( relative_adjective(Word) ; privative(Word), \+ past_marker(Word) )
    ->  word_gives(noun, neither, Noun, Wanted)
    ;   word_gives(noun, Mode, Noun, Wanted)
    ).
head_gives(quality(Word), quality(Wanted), Mode, _, _) :-
    (   Word == Wanted -> true
    ;   word_gives(adj, Mode, Word, Wanted) -> true
    ;   ( Plain = Word ; same_manner(Plain, Word) ), ( Plain = Wanted ; same_manner(Plain, Wanted) )
    ->  true
    ;   manner_ending(Ending, ''), atom_concat(Stem, Ending, Word),
        atom_concat(Other, Ending, Wanted),
        plain_adverb(Wanted), word_gives(adj, neither, Stem, Other)
    ).
head_gives(quality(Word), kind(Noun), _, _, _) :-
    ( Word == Noun -> true ; pertains_to(Word, Noun) ).
head_gives(kind(Noun), quality(Word), _, _, _) :-
    ( Word == Noun -> true ; pertains_to(Word, Noun) ).
head_gives(Head, kind(Wanted), Mode, Premise, Goal) :-
    ( Head = name(_) ; Head = pronoun(_) ),
    allows(Mode, word), \+ global(Goal), \+ demonym(Premise),
    marked(Premise, is(Classes)),
    (   indefinite_pronoun(_, some, Wanted),
        ( memberchk(Wanted, Classes) ; \+ noun_class(Wanted, person) )
    ;   Head = name(name(Words, _)), \+ memberchk(person, Classes), Words = [_, _|_],
        last(Words, Wanted),
        ( of_kind(Goal, organization) -> true ; named_for_its_kind(Premise, Goal) )
    ).
head_gives(Head, Wanted, _, Premise, Goal) :-         % one side did not see that it is a name
    (   Head = name(name([Word], _)), marked(Goal, capitalized(Word))
    ;   Wanted = name(name([Word], _)), marked(Premise, capitalized(Word))
    ).
head_gives(name(_), kind(_), Mode, Premise, Goal) :-
    allows(Mode, word),
    (   marked(Goal, case), may_be_a_case(Premise, Goal)
    ;   \+ global(Goal), word_of(Goal, Noun), titled(Premise, Noun)
    ).
head_gives(Head, Wanted, _, Premise, Goal) :-         % or took a first word for one
    (   Head = kind(Word), Wanted = name(Name), Common-Named = Premise-Goal
    ;   Wanted = kind(Word), Head = name(Name), Common-Named = Goal-Premise
    ),
    Name = name([Word], _), \+ trait(Name, person), \+ trait(Name, place(_, _, _)),
    (   marked(Named, opening)
    ->  ( marked(Common, bare) -> true ; Common == Goal, \+ global(Goal), \+ trait(Name, class(_)) )
    ;   marked(Common, bare), \+ trait(Name, class(_))
    ).
head_gives(name(name([Plural], _)), kind(Noun), _, _, Goal) :-
    marked(Goal, plural), marked(Goal, initial(Plural)), Plural \== Noun.
head_gives(name(Name), name(Wanted), Mode, _, _) :-
    (   same_bearer(Name, Wanted) -> true ; Mode == place, lies_within(Name, Wanted) ).
head_gives(amount(Quantity), amount(Wanted), _, _, _) :-
    quantity_follows(Quantity, Wanted).
head_gives(time(named, Length), time(named, Wanted), _, _, _) :-
    meets_length(Length, Wanted).
head_gives(Head, Head, _, _, _) :-
    functor(Head, Sort, _), memberchk(Sort, [rank, pronoun, opaque, group, time]).

word_gives(Pos, Mode, Word, Wanted) :-
    (   allows(Mode, word)
    ->  ( Pos == noun, indefinite_pronoun(_, some, Wanted), \+ noun_class(Wanted, person) -> true
        ; word_entails(Pos, Word, Wanted)
        )
    ;   \+ \+ word_entails(Pos, Wanted, Word), word_entails(Pos, Word, Wanted)
    ).

determiner_gives(Place, Premise, Goal) :-
    \+ ( marked(Premise, unreal), \+ global(Goal) ),
    determiner_of(Premise, Own), determiner_of(Goal, Wanted),
    (   marked(Goal, plural) -> ( Wanted == a ; Wanted == some ; marked(Premise, plural) )
    ;   Wanted == the, \+ marked(Goal, bare) -> \+ marked(Premise, plural)
    ;   true
    ),
    (   Own == Wanted
    ;   Wanted == a, existential(Premise),
        \+ ( Own == generic, Place == argument, \+ marked(Goal, plural) )
    ;   Wanted == number, ( part(Premise, quantity, _) ; Own == a )
    ;   quantifier_entails(Own, Wanted)
    ;   Wanted == several, Own == number,
        part(Premise, quantity, n(_, amount(quantity(amount(_, Count, _), count, _, _)), _, _, _)),
        number(Count), between(3, 9, Count), existential(Premise)
    ;   Place == argument, \+ marked(Premise, dependent), \+ relational(Goal),
        \+ ( part(Premise, quantity, Share), head(Share, amount(quantity(_, Unit, Scope, _))),
             ( Unit \== count ; Scope == part ) ),
        \+ marked(Premise, partitive), \+ ( marked(Goal, plural), Own \== a ),
        takes_up(Wanted, Own)
    ).

% "A director of Acme" does not make anyone the director of Acme.
relational(Node) :-
    field_of(Node, person),
    part(Node, Label, _), memberchk(Label, [prep(of), owner]).

%!  said_apart(+Mode, +Premise, +Goal, +Part, -Box) is nondet.
%   The Part of Goal, which Premise lacks, holds of that thing if Box does.
said_apart(_, Premise, _, mod-Filler, []) :-            % "total sales", where the text has "sales"
    word_of(Filler, Word), unmodified(Filler), measure(Premise), \+ part(Premise, mod, _),
    ( global(Premise) ; bare(Premise) ), \+ marked(Premise, in_part), whole_adjective(Word).
said_apart(Mode, Premise, Goal, Label-Filler, Box) :-
    allows(Mode, word), Mode \== refer, \+ statement(Goal), \+ measure(Goal),
    as_constant(Premise, Thing),
    (   Label == clause
    ->  head(Filler, clause(Box))
    ;   apart(Label, Filler, Thing, Goal, Verb, Parts),
        ref(Filler, Ref),
        Box = [n(apart(Ref), event(Verb), [tense(none)], Parts, [])]
    ).

apart(mod, Filler, Thing, Goal, be, [kind-Filler, subject-Thing]) :-
    \+ marked(Goal, unique),
    (   demonym(Filler) -> true
    ;   head(Filler, quality(Word)), \+ restricting(Filler), \+ privative(Word),
        \+ ( relative_adjective(Word), \+ ( head(Thing, Noun), head(Goal, Noun) ) )
    ).
apart(mod, Stuff, Thing, Goal, Verb, [object-Thing, prep(Preposition)-Stuff]) :-    % "a stone wall"
    ( head(Stuff, kind(_)) ; head(Stuff, quality(_)) ), field_of(Goal, artifact),
    made_of(Verb, Preposition).
apart(mod, Filler, Thing, _, Verb, [object-Thing]) :-      % "the sampled wells"
    marked(Filler, participle(Verb)), unmodified(Filler), word_of(Filler, Form), \+ privative(Form),
    \+ adjective_mode(Form, _), \+ sub_atom(Form, _, _, 0, ing).
apart(prep(Preposition), Filler, Thing, _, Verb, [Role-Thing, prep(Preposition)-Filler]) :-
    Preposition \== of,
    (   site_preposition(Preposition) -> Verb-Role = locate-object ; Verb-Role = be-subject ).
apart(aside, Filler, Thing, _, be, [kind-Kind, subject-Thing]) :-
    head(Filler, kind(_)), with_mark(det(a), Filler, Kind).
apart(prep(by), Filler, Thing, Goal, Verb, [subject-Filler, object-Thing]) :-
    word_of(Goal, Noun), authored(Noun, Verb).
apart(owner, Filler, Thing, Goal, own, [subject-Filler, object-Thing]) :-
    \+ field_of(Goal, person).

%!  operator_gives(+Operator, +Wanted) is semidet.
%   What follows from the box under Operator holds under Wanted.
operator_gives(Operator, Wanted) :-
    (   Operator = said(_) -> Wanted = said(_)
    ;   Operator == Wanted -> Operator \= unasserted(_), Operator \== one_occasion
    ;   Operator = modal(Class), Wanted = modal(Other), modal_entails(Class, Other)
    ).

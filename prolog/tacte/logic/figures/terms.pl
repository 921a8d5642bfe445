:- module(tacte_figure_terms,
          [ bare_role/2, is_counted/1, is_trait/1, same_head/2, covered/3, like_roles/3,
            exchanged/1, leads_to//4, verb_and_noun//2
          ]).

/** <module> When one term of a figure's topic gives another

A term is term(Role, Head, Weight, Ref); see items.pl. Its Role is one of these.

| verb, subject, object, kind, recipient | it heads that part of its statement |
| prep(Marker)                           | it heads a phrase whose marker gives it a role |
| at(Preposition)                        | it heads a setting; see neutral_preposition/1 |
| about                                  | it has no place of its own: an adverb, a table's label |
| counted(Role)                          | the figure counts it or measures it out |
| within(Tie, Role)                      | it hangs on another word of the phrase |

A Tie is of(Noun), `holder` or `matter` ("Helix's oil exports"), or site(Preposition, Noun).
A Context is context(Dimension, Verbs), where Verbs is `both` if each topic has a verb of its own.
*/

:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/event_nouns', [near_noun/2]).
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/wordnet', [wordnet_above/2, wordnet_senses/2]).

%!  bare_role(+Role, -Bare) is det.
%   The role of the whole phrase in its statement.
bare_role(Role, Bare) :-
    (   ( Role = counted(Inner) ; Role = within(_, Inner) ) -> bare_role(Inner, Bare)
    ;   Role == recipient -> Bare = prep(to)
    ;   ( Role == kind ; Role = at(_) ) -> Bare = about
    ;   Bare = Role
    ).

%!  is_counted(+Term) is semidet.
is_counted(term(counted(_), _, _, _)).

%!  is_trait(+Term) is semidet.
%   It tells what else is known of a word, and so is no claim.
is_trait(term(_, Head, _, _)) :-
    memberchk(Head, [described(_), called(_), indefinite, owned, number(_, _)]).

%!  same_head(+Head, +Other) is semidet.
%   The two are one word or name. A parser may take a name for a noun.
same_head(Head, Other) :-
    (   Head == Other -> true
    ;   Head = name(name(Words, _)), Other = name(name(Wanted, _)) -> Words == Wanted
    ;   spelt(Head, Word), spelt(Other, Another)
    ->  (   Word == Another -> true
        ;   Other = name(_) -> singular_of(Another, Word)
        ;   Head = name(_), singular_of(Word, Another)
        )
    ;   Head = described(Noun) -> Other == word(Noun)
    ;   Head == called(Other)
    ).

spelt(name(name([Word], _)), Word).
spelt(opaque([Word]), Word).
spelt(word(Word), Word).

singular_of(Plural, Noun) :-
    ( atom_concat(Noun, s, Plural) ; atom_concat(Stem, ies, Plural), atom_concat(Stem, y, Noun) ),
    !.

%!  covered(+Term, +Terms, -Other) is nondet.
%   Other is one of the Terms, and has the head of Term.
covered(term(_, Head, _, _), Terms, Other) :-
    member(Other, Terms), Other = term(_, Own, _, _),
    once(( same_head(Own, Head) ; same_head(Head, Own)
         ; Own = name(Name), Head = name(Another), same_bearer(Name, Another) )).

%!  like_roles(+Context, +Term, +Goal) is semidet.
%   What Term is to its figure, Goal is to the hypothesis's.
like_roles(Context, term(Role, Head, _, _), term(Other, _, _, _)) :-
    bare_role(Role, One), bare_role(Other, Another),
    (   ( One = prep(_) ; Another = prep(_) ) -> One == Another ; true ),
    tie(Role, Tie), tie(Other, Wanted),
    once(( like_ties(Tie, Wanted, Head, Context) ; like_ties(Wanted, Tie, Head, Context)
         ; Head = name(_), ( Tie = of(_) ; Wanted = of(_) )     % "the Arvo mill"
         )).

tie(Role, Tie) :-
    (   Role = counted(at(_)) -> Tie = any
    ;   Role = counted(Inner) -> tie(Inner, Tie)
    ;   Role = within(Tie, _) -> true
    ;   Role = at(Preposition) -> Tie = site(Preposition, none)
    ;   Role == about -> Tie = any
    ;   Role == recipient -> Tie = top(prep(to))
    ;   Tie = top(Role)
    ).

like_ties(Tie, Tie, _, _).
like_ties(any, Tie, _, _) :- Tie \== top(verb).
like_ties(of(Noun), Tie, _, _) :-
    ( Tie = of(Other) ; Tie = site(_, Other) ),
    (   Noun == Other
    ;   permutation([Noun, Other], [Narrow, Wide]),
        ( figure_synonym(Narrow, Wide) ; word_entails(noun, Narrow, Wide)
        ; near_noun(Narrow, Wide) ; in_some_sense(Narrow, Wide) )
    ).
like_ties(of(_), Tie, _, _) :- memberchk(Tie, [holder, matter]).
like_ties(site(One, _), site(Other, _), Head, context(Dimension, Verbs)) :-
    (   One == Other
    ;   Verbs == none, \+ ( like_prepositions(One, _, place), aiming_preposition(Other) ),
        \+ aiming_preposition(One)
    ;   like_prepositions(One, Other, Sort),
        (   Sort == money -> Dimension = money(_)
        ;   Head = word(Noun) -> noun_field(Noun, Field), Field \== artifact
        ;   true
        )
    ).
like_ties(Tie, Other, _, context(_, Verbs)) :-
    memberchk(Tie, [holder, matter]),
    ( memberchk(Other, [holder, matter, site(_, none)]) ; Verbs == none, Other = top(_) ).
like_ties(top(Role), Other, _, context(_, none)) :-
    Role \== verb, ( Other = top(Own), Own \== verb ; Other = site(_, none) ).

%!  exchanged(+Matches) is semidet.
%   Two of the Matches, each Term-Goal, change places: "Helix's stake in Corin" and the reverse.
exchanged(Matches) :-
    append(_, [One-First|Later], Matches), member(Other-Second, Later),
    One = term(_, Head, _, _), Other = term(_, Own, _, _),
    functor(Head, Sort, _), functor(Own, Sort, _), Head \== Own,
    (   maplist(standing, [One, Second, Other, First], [Place, Place, Another, Another])
    ;   maplist(arg(1), [One, Second, Other, First], [Place, Place, Another, Another])
    ),
    Place \== Another,
    !.

standing(term(Role, _, _, _), Standing) :-
    tie(Role, Tie),
    once(( member(Tie-Standing, [ holder-holder, top(subject)-holder, site(_, _)-site,
                                  top(_)-matter, matter-matter ]) )).

%!  leads_to(+Term, +Goal, +Topic, -Weight)// is nondet.
%   The word or number of Term gives another in Goal. Weight is that of what is lost on the way,
%   and Topic is Dimension-Terms.
leads_to(term(_, amount(Quantity), _, _), term(_, amount(Claimed), _, _), _, free) -->
    shown(quantity_follows(Quantity, Claimed)).
leads_to(term(_, name(Name), _, _), term(_, name(Other), _, _), _, free) -->
    (   shown(same_bearer(Name, Other)) -> []
    ;   { Name = name([First, Last], _), Other = name([Short], _),      % "Helix" for "Helix Energy"
          ( Short == First ; Short == Last, \+ known_word(noun, Last) ),
          \+ ( member(Trait, [person, namesake, place(_, _, _)]), member(Own, [Name, Other]),
               trait(Own, Trait) ) },
        [assume(one_bearer(Name, Other))]
    ).
leads_to(term(_, cue(latest), _, end), term(_, word(Word), _, _), _, free) -->
    { figure_cue(Word, resulting) }.
leads_to(term(Role, Head, Own, _), term(Other, word(Word), _, _), Topic, Weight) -->
    { Head = word(Said) ; Head = described(Said) },
    (   shown(figure_synonym(Said, Word)) -> { Weight = free }
    ;   { Role == verb }
    ->  { Other == verb }, verb_leads_to(Said, Word, Topic, Weight)
    ;   { Other \== verb },
        (   shown(word_entails(noun, Said, Word)) -> []
        ;   { Word == person, ( noun_class(Said, person) -> true ; people_noun(Said) ) } -> []
        ;   { Role \= counted(_), near_noun(Said, Word) } -> [assume(meant_as(Said, Word))]
        ;   { Topic = _-Terms,
              (   Role = counted(_), memberchk(term(_, listed, _, _), Terms) -> true
              ;   noun_field(Said, Field), noun_field(Word, Field)
              ),
              in_some_sense(Said, Word) },
            [assume(meant_as(Said, Word))]
        ),
        {   ( memberchk(Own, [free, named, holder]) ; Role == subject
            ; word_entails(noun, Word, Said) )
        ->  Weight = free
        ;   Weight = narrow
        }
    ).
leads_to(term(counted(_), word(Said), _, _), term(counted(_), word(Noun), _, _), _-Terms, free) -->
    { noun_class(Said, person), member(term(_, Head, _, _), Terms),
      ( Head = word(Word) ; Head = attribute(Word) ) },
    shown(called_there(Word, Noun)).
leads_to(term(Role, Head, _, _), term(Other, Wanted, _, _), _, free) -->
    {   Head = attribute(Attribute), Wanted = word(Word), Other \== verb
    ;   Head = word(Word), Wanted = attribute(Attribute), Role \== verb
    },
    { figure_attribute(Own, Attribute), figure_synonym(Own, Word) }.

% A rarer sense will do in the noun's own field, or in a list: a tanker may be a truck.
in_some_sense(Noun, Broader) :-
    Noun \== Broader, wordnet_senses(Broader, Senses),
    once(( ( wordnet_above(Noun, Sense) ; wordnet_senses(Noun, [Sense|_]) ),
           memberchk(Sense, Senses) )).

tacte_proof:phrasing(meant_as(Noun, Broader),
                     [lemma(Noun), " here names a kind of ", lemma(Broader)]).

%!  verb_and_noun(+Term, +Goal)// is semidet.
%   One is a verb, and the other the noun for how much of that is done: "sold", "sales".
verb_and_noun(term(Role, word(Said), _, _), term(Other, word(Word), _, _)) -->
    (   { Role == verb } -> { memberchk(Other, [subject, object]) }, shown(figure_noun(Said, Word))
    ;   { Other == verb, memberchk(Role, [subject, object]) }, shown(figure_noun(Word, Said))
    ).

verb_leads_to(Verb, Other, Dimension-Terms, Weight) -->
    (   { figure_sort(Dimension, Terms, Sort) }, shown(verb_of_figure(Sort, Verb, Other))
    ->  { Weight = free }
    ;   { Dimension == length, journey_verb(Other), verb_field(Verb, motion) }
    ->  { Weight = soft }
    ;   shown(event_entails(Verb, Other, same)),
        { event_entails(Other, Verb, same) -> Weight = free ; Weight = soft }
    ).

figure_sort(Dimension, Terms, Sort) :-
    (   Sort = any ; functor(Dimension, Sort, _)
    ;   member(term(counted(_), word(Noun), _, _), Terms),
        ( Sort = Noun ; noun_class(Noun, person), Sort = person )
    ).

:- meta_predicate shown(0, ?, ?).
shown(Goal) --> { once(Goal) }, [Goal].

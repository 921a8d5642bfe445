:- module(tacte_figure_rivals, [rival_verdict//3, one_rank/2, one_value/2]).

/** <module> Two words for one slot: left and right, red and blue, second and fourth */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../classes').
:- use_module(claims).
:- use_module(cues).
:- use_module(forms).
:- use_module(lookup).
:- use_module(stated).
:- use_module(terms).
:- use_module(topics).

%!  rival_verdict(+Claim, +Items, +Views)// is semidet.
%   The text says what Claim does but for one word, whose rival it has.
rival_verdict(Claim, Items, Views) -->
    { plain_topic(Items, topic(Terms, Times)),
      in_its_slot(Claim, Terms, Views, Ref, Asked, Step),
      about_known_things_but(Ref, Claim),
      member(Statement-Own, Views), plain_topic(Own, Told),
      \+ marked(Statement, tense(future)),
      (   \+ marked(Statement, overtaken), tense_allows(Statement, Claim), Topic-Goals = Told-Asked
      ;   as_it_is_found(Told, Topic), as_it_is_had(Asked, Goals)
      ),
      (   Wanted = topic(Goals, Times), Others = []
      ;   only_one(Views, Other), Others = [cites(Other)],
          exclude(of_the_setting, Goals, Main), Wanted = topic(Main, [])
      ),
      phrase(fit(any, Topic, Wanted, Fit), Links),
      (   in_full(Fit) -> true
      ;   \+ head(Statement, event(be)), Step \= rival_deed(_, _),
          ( Fit == loose -> true ; Fit == part, Step = one_value(Room, _), room_noun(Room) )
      ),
      call(Step)
    },
    [cites(Statement)], Others, Links, [Step, assume(same_event(Statement, Claim))].

plain_topic(Items, Topic) :-
    \+ ( member(Item, [than(_, _), way(_), denied]), memberchk(Item, Items) ),
    convlist(as_a_value, Items, Plain), topic_items(Plain, Topic).

% A score is a value like any other, and "O negative" is negative.
as_a_value(Item, Plain) :-
    (   Item = value(_, quantity(unclear(Score), _, _, _), Ref)
    ->  Plain = term(about, score(Score), named, Ref)
    ;   Item = term(Role, word(Letter), _, Ref), grade_letter(Letter)
    ->  Plain = term(Role, word(Letter), free, Ref)
    ;   Plain = Item
    ).

% Asked are the Terms with a rival for the word of the phrase Ref, by Step.
in_its_slot(Claim, Terms, Views, Ref, Asked, rival_word(Word, Rival)) :-
    select(term(Role, word(Word), Weight, Ref), Terms, term(Role, word(Rival), Weight, Ref), Asked),
    rival_word(Word, Rival), \+ balance_word(Word, Word), Role \== verb,
    ( colour_word(Word) -> Role == kind ; true ),
    \+ ( Role = within(_, Place), \+ one_of_a_pair(Place, Claim) ),
    findall(Statement, ( member(Statement-Items, Views),
                         memberchk(term(_, word(Word), _, _), Items) ),
            Mentions),
    (   Mentions == [] -> true
    ;   colour_word(Word)
    ->  \+ ( member(Statement, Mentions), memberchk(Statement-Items, Views),
             member(term(Own, word(Word), Said, _), Items), Said \== free, Own \== about,
             member(Thing, Terms), Thing = term(subject, _, key, _), covered(Thing, Items, _) )
    ;   include(unharmed, Mentions, [_|_]), \+ ( member(Statement, Mentions), head(Statement, Head),
                                                head(Claim, Head), Head \== event(be) )
    ).
in_its_slot(Claim, Terms, Views, Ref, Asked, rival_deed(Verb, Rival)) :-
    selectchk(term(verb, word(Verb), Weight, Ref), Terms, term(verb, word(Rival), Weight, Ref),
              Asked),
    rival_deed(Verb, Rival), episode(Claim),
    part(Claim, object, Thing), global(Thing), \+ marked(Thing, plural),
    \+ ( field_of(Thing, Field), memberchk(Field, [artifact, possession]) ),
    \+ ( member(Statement-_, Views), head(Statement, event(Verb)), part(Statement, object, Same),
         head(Same, Head), head(Thing, Head) ).
in_its_slot(Claim, Terms, Views, Ref, Asked, one_value(Value, Other)) :-
    select(term(Role, Head, Weight, Ref), Terms, term(Role, Rival, Weight, Ref), Asked),
    ( Head = score(_) -> true ; is_a_label(Head), has_one(Claim, Role) ),
    member(Told-Items, Views),
    \+ ( Head = score(_), node_in(Told, Node), part(Node, prep(at), _) ),
    member(Item, Items), as_a_value(Item, term(_, Rival, _, _)),
    Head =.. [Sort, Value], Rival =.. [Sort, Other], other_value(Head, Rival),
    \+ ( member(Statement-Own, Views), head(Statement, Verb), head(Claim, Verb), Verb \== event(be),
         member(term(_, Same, Kept, _), Own), Kept \== free, same_head(Same, Head) ).
in_its_slot(Claim, Terms, Views, Ref, Asked, one_rank(Claimed, Rank)) :-
    \+ ( node_in(Claim, Node), ( marked(Node, partitive) ; marked(Node, plural) ) ),
    once(( member(term(Bound, _, _, _), Terms),                 % it says among what
           ( Bound = at(_) ; Bound = within(site(_, _), _) ) )),
    select(term(Role, degree(superlative, Turn-Word), Weight, Ref), Terms, Rest),
    ( selectchk(term(_, rank(Claimed), _, _), Rest, Others) -> true ; Claimed = 1, Others = Rest ),
    member(_-Items, Views), member(Degree, Items),
    Degree = term(_, degree(superlative, Turn-Own), _, _),
    ( Own == Word -> true ; scale_end(Word, Attribute, Way), scale_end(Own, Attribute, Way) ),
    (   memberchk(term(Place, rank(Rank), _, Id), Items)
    ->  Ranked = [term(Place, rank(Rank), key, Id)]
    ;   Rank = 1, Ranked = []
    ),
    append([[term(Role, degree(superlative, Turn-Own), Weight, Ref)], Ranked, Others], Asked).

% One thing has one number, and one event one place.
has_one(Written, Role) :-
    plain_form(Written, Claim), word_of(Claim, Verb), part(Claim, Label, Thing),
    head(Thing, kind(Noun)), global(Thing),
    \+ marked(Thing, plural), memberchk(Label, [subject, object, kind]),
    (   Verb == be -> memberchk(Role, [subject, kind]), \+ room_noun(Noun)
    ;   one_site_verb(Verb), ( Role = at(_) ; Role == prep(from) ; Role == about ),
        (   Verb == locate -> Label == object, marked(Claim, tense(present))
        ;   \+ field_of(Thing, person), ( Label == subject -> true ; marked(Claim, passive) )
        )
    ),
    !.

other_value(word(Word), word(Other)) :-
    Word \== Other, ( numbered(Word) -> numbered(Other) ; room_noun(Other) ).
other_value(name(name(Words, _)), name(name(Others, _))) :-
    append(Series, [Last], Words), append(Series, [Other], Others), numbered(Other), Last \== Other.
other_value(score(Score), score(Other)) :-
    maplist(goals, [Score, Other], [One, Another]), One \== Another.

goals(Score, Goals) :-
    atomic_list_concat(Sides, ' - ', Score), Sides = [_, _], maplist(atom_number, Sides, Numbers),
    msort(Numbers, Goals).

%!  one_value(+Value, +Other) is semidet.
tacte_proof:phrasing(one_value(Value, Other), [Other, " is not ", Value]).
one_value(Value, Other) :- Value \== Other.

%!  one_rank(+Rank, +Other) is semidet.
tacte_proof:phrasing(one_rank(Rank, Other), ["what ranks ", Other, " does not rank ", Rank]).
one_rank(Rank, Other) :- Rank =\= Other.

% Both engines may fail, and one may score with either foot.
one_of_a_pair(Place, Claim) :-
    bare_role(Place, Bare),
    ( Bare == object -> \+ marked(Claim, passive) ; Bare == about ).

% "The only injury", "no other injuries", or the other of the pair is sound.
only_one(Views, Statement) :-
    member(Statement-Items, Views),
    (   unharmed(Statement)
    ;   node_in(Statement, Harm), word_of(Harm, Noun), lesion_noun(_, Noun),
        part(Harm, mod, Only), word_of(Only, Word),
        ( only_word(Word) ; figure_cue(Word, else), memberchk(denied, Items) )
    ),
    !.

of_the_setting(term(at(Marker), Head, _, _)) :-
    ( Marker == during ; Head = word(Noun), ( noun_class(Noun, event) ; noun_field(Noun, act) ) ),
    !.

% "The right ankle is intact"
unharmed(Statement) :-
    node_in(Statement, Node),
    ( word_of(Node, Word) ; head(Node, opaque(Words)), member(Word, Words) ),
    sound_word(Word),
    !.

% "The scan showed a tumour in the left kidney" says where it is, and what its patient has.
as_it_is_found(topic(Terms, Times), topic(Found, Times)) :-
    selectchk(term(verb, word(Verb), _, _), Terms, Others), showing_verb(Verb),
    exclude(of_the_subject, Others, Kept), maplist(beside_the_finding, Kept, Found).

beside_the_finding(term(Role, Head, Weight, Ref), term(Role, Head, Kept, Ref)) :-
    ( Role = prep(_) -> Kept = free ; Kept = Weight ).

as_it_is_had(Terms, Found) :-
    selectchk(term(verb, word(Verb), _, _), Terms, Others),
    ( figure_verb(Verb) ; showing_verb(Verb) ),
    (   memberchk(term(object, _, _, _), Others) -> exclude(of_the_subject, Others, Found)
    ;   Found = Others
    ).

of_the_subject(term(Role, _, _, _)) :- bare_role(Role, subject).

about_known_things_but(Ref, Claim) :-
    replace_nodes(taken_as_known(Ref), Claim, Plain),
    about_known_things(Plain).

taken_as_known(Ref, Node, Known) :-
    head(Node, kind(_)), once(node_in(Node, n(Ref, _, _, _, _))), with_mark(bare, Node, Known).

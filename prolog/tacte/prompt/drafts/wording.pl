:- module(tacte_draft_wording, [rule_wording/4]).

/** <module> The English of a drafted rule

A sketch is first written as pieces: word(Form), content(Form), variable(Id) and `article`.
*/

:- use_module('../../logic/classes').
:- use_module('../../meaning').
:- use_module('../../text').
:- use_module('../../../../ontology/drafting_words').
:- use_module('../../../../ontology/question_words').
:- use_module('../english_patterns').
:- use_module(sketches).

%!  rule_wording(+Conditions, +Conclusion, -Rule, -Example) is semidet.
%   Rule is the whenever/2 of these sketches, and Example is [Premise, Claim] for one case of it.
rule_wording(Conditions, Conclusion, whenever(If, Then), [Premise, Claim]) :-
    append(Conditions, [Conclusion], Sketches),
    findall(Inner, ( member(Sketch, Sketches), sketch_in(Sketch, Inner) ), All),
    findall(Id, ( member(_-Sketch, All), variable_sketch(Sketch, Id, _) ), Ids),
    list_to_set(Ids, Distinct), maplist(variable_sort(All), Distinct, Sorts),
    maplist(readable_pieces(text-Sorts), Conditions, Ifs),
    readable_pieces(claim-Sorts, Conclusion, Thens),
    append(Ifs, Joined), maplist(few_words, [Joined, Thens]),
    named_in_order(variable_letter, Sorts, [Joined, Thens], Letters),
    maplist(sentence_text(Letters), [Thens|Ifs], [Then|Texts]),
    ( Texts = [If] -> true ; If = Texts ), \+ memberchk(Then, Texts), is_set(Texts),
    maplist(example_class(All), Sorts, Classes),
    named_in_order(example_value, Classes, [Joined, Thens], Values),
    maplist(sentence_text(Values), [Thens|Ifs], Bare),
    maplist(capitalized_sentence, Bare, [Claim|Premises]),
    atomic_list_concat(Premises, ' ', Atom), atom_string(Atom, Premise).

variable_sketch(variable(Id, Node), Id, Node).
variable_sketch(noun(Id, Node, _), Id, Node).

variable_sort(All, Id, Id-Sort) :-
    (   memberchk(_-noun(Id, _, _), All) -> Sort = noun
    ;   member(_-variable(Id, Node), All), head(Node, time(Tie, _))
    ->  ( Tie == lasts -> Sort = number ; Sort = time )
    ;   member(Label-variable(Id, Node), All), head(Node, amount(_)), before_its_head(Label)
    ->  Sort = number
    ;   Sort = thing
    ).

% The model is to judge the rule, so it is told no more of a thing than the rule says.
example_class(All, Id-Sort, Id-Class) :-
    findall(Node, member(_-variable(Id, Node), All), Nodes),
    (   memberchk(Sort, [time, noun]) -> Class = Sort
    ;   ( Sort == number ; Nodes = [n(_, amount(_), _, _, _)|_] ) -> Class = amount
    ;   member(Class, [person, place]), member(Node, Nodes), field_of(Node, Class) -> true
    ;   Class = thing
    ).

named_in_order(Names, Sorts, Sentences, Named) :-
    findall(Id, ( member(Pieces, Sentences), member(variable(Id), Pieces) ), All),
    list_to_set(All, Ids),
    foldl(next_name(Names, Sorts), Ids, [], Named).

next_name(Names, Sorts, Id, Taken, [Id-Name|Taken]) :-
    memberchk(Id-Sort, Sorts),
    once(( call(Names, Sort, Name), \+ memberchk(_-Name, Taken) )).

few_words(Pieces) :-
    findall(Form, member(content(Form), Pieces), Forms), length(Forms, Count),
    most_content_words(Most), Count =< Most,
    \+ ( member(Form, Forms), sub_atom(Form, _, 1, _, Character), char_type(Character, digit) ).

% The parser may take "heads" in "X heads an office" for a noun, but not so in "does head".
readable_pieces(Side-Sorts, Sketch, Pieces) :-
    Sketch = spelled(Statement, _),
    findall(Own, ( member(Style, [plain, emphatic]),
                   once(phrase(clause_pieces(how(Side, Sorts, Style), Sketch), Own)) ),
            Found),
    list_to_set(Found, Wordings),
    once(( member(Pieces, Wordings),
           ( last(Wordings, Pieces) ; is_read_with(Statement, Sorts, Pieces) ) )).

is_read_with(n(_, Head, _, _, _), Sorts, Pieces) :-
    named_in_order(variable_letter, Sorts, [Pieces], Letters),
    sentence_text(Letters, Pieces, Text), sentences_pieces([Text], [Read]),
    findall(Letter-Sort, ( member(Id-Letter, Letters), memberchk(Id-Sort, Sorts) ), Own),
    read_pattern(Read, Own, Claims, _),
    member(Claim, Claims), main_statement(Claim, _, Main), head(Main, Head).

sentence_text(Names, Pieces, Sentence) :-
    foldl(piece_text(Names), Pieces, Texts, []),
    phrase(spaced(Texts), [_|Spaced]),
    atomics_to_string(Spaced, Sentence).

piece_text(Names, Piece) -->
    (   { Piece = variable(Id) } -> { memberchk(Id-Name, Names) }, [Name]
    ;   { Piece = content(Form) ; Piece = word(Form) } -> [Form]
    ;   [[Piece]]
    ).

spaced([]) --> [].
spaced([Text|Texts]) -->
    (   { Text == [article] } -> { Texts = [Next|_], article_for(Next, Article) }, [' ', Article]
    ;   { grammar_form(possessive, Text) ; Text == '%' } -> [Text]
    ;   [' ', Text]
    ),
    spaced(Texts).

grammar(Use) --> { grammar_form(Use, Form) }, [word(Form)].

spaced_word(Joined) -->
    { atomic_list_concat(Words, '_', Joined), atomic_list_concat(Words, ' ', Spaced) },
    [word(Spaced)].

clause_pieces(How, spelled(Statement, Parts)) -->
    { front_part(Statement, Parts, Label-Front, Others), number_of(How, Front, Others, Number) },
    (   { marked(Statement, there) }
    ->  grammar(existence), predicate(How, finite(Number), Statement, [existent-Front|Others])
    ;   phrase_pieces(How, Label, Front), predicate(How, finite(Number), Statement, Others)
    ).

front_part(Statement, Parts, Label-Front, Others) :-
    (   passive(Statement) -> Labels = [recipient, object, subject] ; Labels = [subject] ),
    once(( member(Label, Labels), selectchk(Label-Front, Parts, Others) )).

passive(Statement) :-
    (   marked(Statement, passive)
    ->  true
    ;   \+ part(Statement, subject, _), \+ marked(Statement, gap(_))
    ).

number_of(How, Front, Others, Number) :-
    (   (   Front = spelled(Node, _), marked(Node, plural)
        ;   Front = variable(_, _), memberchk(kind-spelled(Node, Parts), Others),
            \+ memberchk(quantity-_, Parts), stays_plural(How, kind, Node)
        )
    ->  Number = plural
    ;   Number = singular
    ).

predicate(How, Form, Statement, Parts) -->
    { verb_pieces(How, Form, Statement, Auxiliaries, Verb),
      partition(before_the_verb(Statement), Parts, Adverbs, Later),
      map_list_to_pairs(place_after_verb, Later, Ranked), keysort(Ranked, Sorted),
      pairs_values(Sorted, Others) },
    Auxiliaries, foldl(part_pieces(How, Statement), Adverbs),
    Verb, foldl(part_pieces(How, Statement), Others).

before_the_verb(n(e(Verb), _, _, _, _), adverb-spelled(n(Word, _, _, _, _), _)) :- Word @< Verb.

place_after_verb(Label-Sketch, Rank) :-
    (   Sketch = spelled(n(_, clause(_), _, _, _), _) -> Rank = 7
    ;   nth1(Rank, [existent, recipient, object, kind], Label) -> true
    ;   Label == time -> Rank = 6
    ;   Rank = 5
    ).

% A verb keeps the form that the text gives it, where that can stand in the rule.
verb_pieces(how(_, _, Style), Form, Statement, Auxiliaries, Verb) :-
    verb_words(Statement, Words), partition(auxiliary(Statement), Words, Before, Own),
    maplist(word_piece, Before, Given),
    (   Own = [Main|Particles]
    ->  lower(Main, Written), lemma(Main, Lemma), maplist(word_piece, Particles, After)
    ;   word_of(Statement, Lemma), After = []
    ),
    (   Form = finite(Number), \+ ( member(Word, Before), is_finite(Word) )
    ->  made_finite(Style, Statement, Own-Lemma, Number, Auxiliaries, Forms)
    ;   ( Form = finite(Number) -> agreeing(Number, Given, Auxiliaries) ; Auxiliaries = Given ),
        ( Own == [] -> Forms = [] ; Forms = [content(Written)] )
    ),
    append(Forms, After, Verb).

made_finite(Style, Statement, Words-Lemma, Number, Auxiliaries, Verb) :-
    marked(Statement, tense(Marked)), ( Marked = ongoing(Tense) -> true ; Tense = Marked ),
    (   Words = [Main|_] -> lower(Main, Written), tag(Main, Tag) ; Tag = none ),
    (   Lemma == be
    ->  Use = be, Verb = []
    ;   ( passive(Statement) ; Marked = ongoing(_), Tag == 'VBG' )
    ->  Use = be, Verb = [content(Form)],
        (   Tag \== none -> Form = Written
        ;   irregular_participle(Lemma, Form) -> true
        ;   regular_past(Lemma, Past), atom_string(Form, Past)
        )
    ;   ( Style == emphatic ; Tense == future ; marked(Statement, denied) )
    ->  Use = do, Verb = [content(Lemma)]
    ;   memberchk(Tag, ['VBD', 'VBN']), Tense == past
    ->  Use = none, Verb = [content(Written)]
    ;   memberchk(Tense, [past, perfect]), marked(Statement, lasting(_))
    ->  Use = do, Verb = [content(Lemma)]
    ;   Use = none, Verb = [content(Form)],
        ( Number == plural -> Form = Lemma ; with_s(Lemma, Form) )
    ),
    (   Use == none
    ->  Auxiliaries = []
    ;   finite_form(Use, Tense, Auxiliary),
        ( marked(Statement, denied) -> Denial = [word(not)] ; Denial = [] ),
        agreeing(Number, [word(Auxiliary)|Denial], Auxiliaries)
    ).

agreeing(Number, [word(Own)|Others], [word(Form)|Others]) :-
    (   Number == singular, agreeing_form(Form, Own) -> true
    ;   Number == plural, agreeing_form(Own, Form) -> true
    ;   Form = Own
    ).

verb_words(n(Ref, _, _, _, All), Words) :-
    findall(Word, ( Ref = e(Verb), member(Word, All), once(verb_word(Verb, Word)) ), Found),
    sort(Found, Words).

verb_word(Verb, Verb) :- pos(Verb, Pos), memberchk(Pos, [verb, aux]).
verb_word(_, Word) :-
    dep(_, Relation, Word), memberchk(Relation, [aux, aux_pass, cop, compound_prt, advmod]),
    \+ tag(Word, 'WRB').
verb_word(_, Word) :- tag(Word, 'TO'), dep(_, mark, Word).

auxiliary(Statement, Word) :-
    ( head(Statement, event(be)) -> true ; ref(Statement, e(Verb)), Word < Verb ).

is_finite(Word) :- tag(Word, Tag), memberchk(Tag, ['VBD', 'VBZ', 'VBP', 'MD']).

word_piece(Word, word(Form)) :-
    lower(Word, Written), ( spelled_out(Written, Form) -> true ; Form = Written ).

part_pieces(How, Host, Label-Sketch) -->
    (   { Sketch = spelled(Clause, [inner-Inner]) }
    ->  embedded(How, Label, Clause, Inner)
    ;   opener(Host, Label, Sketch), phrase_pieces(How, Label, Sketch),
        ( { Label == owner } -> grammar(possessive) ; [] )
    ).

opener(Host, Label, Sketch) -->
    (   { Label == prep(as), arg(_, Sketch, n(Word, _, _, _, _)), integer(Word),
          \+ dep(Word, case, _) }
    ->  []                                  % "became popular"
    ;   { Label = prep(Preposition) } -> spaced_word(Preposition)
    ;   { Label == subject, passive(Host) } -> grammar(agent)
    ;   { Sketch = variable(_, n(_, time(Tie, _), _, _, _)) }
    ->  { tie_opener(Tie, Word) }, [word(Word)]
    ;   []
    ).

embedded(How, Label, Clause, Inner) -->
    { Inner = spelled(Statement, Parts), verb_words(Statement, Words),
      once(( Label = prep(Marker) ; Label = clause(Marker) ; marked(Clause, marker(Marker)) )) },
    (   { Marker == none ; member(Word, Words), lower(Word, Marker) } -> [] ; spaced_word(Marker) ),
    (   { \+ ( member(Word, Words), is_finite(Word) ) }
    ->  (   { \+ marked(Statement, gap(_)), front_part(Statement, Parts, Role-Front, Others) }
        ->  phrase_pieces(How, Role, Front)
        ;   { Others = Parts }
        ),
        predicate(How, bare, Statement, Others)
    ;   { marked(Statement, gap(Gap)) }
    ->  (   { Gap = prep(Preposition) }
        ->  spaced_word(Preposition), grammar(relative)
        ;   grammar(complement)
        ),
        (   { Gap == subject ; Gap == object, passive(Statement) }
        ->  predicate(How, bare, Statement, Parts)
        ;   clause_pieces(How, Inner)
        )
    ;   ( { Marker == none, Label \= other(_) } -> grammar(complement) ; [] ),
        clause_pieces(How, Inner)
    ).

phrase_pieces(How, Label, variable(Id, Node)) -->
    { How = how(_, Sorts, _), memberchk(Id-Sort, Sorts) },
    ( { Sort == noun, Label \== mod } -> grammar(definite) ; [] ),
    [variable(Id)],
    ( { Sort == number } -> unit(Node) ; [] ).
phrase_pieces(How, Label, noun(Id, Node, Parts)) -->
    { around_the_head(Parts, Before, After) },
    (   { memberchk(owner-_, Parts) }
    ->  []
    ;   { memberchk(Label, [kind, existent]) }
    ->  [article]
    ;   grammar(definite)
    ),
    foldl(part_pieces(How, Node), Before), [variable(Id)], foldl(part_pieces(How, Node), After).
phrase_pieces(How, Label, spelled(Node, Parts)) -->
    (   { Node = n(_, time(_, _), _, _, Words) }
    ->  { max_list(Words, Last), selectchk(Last, Words, Others), lower(Last, Form) },
        { maplist(word_piece, Others, Opening) }, Opening, [content(Form)]
    ;   { head(Node, opaque([Form])) }
    ->  [word(Form)]
    ;   { head(Node, group(Link)) }
    ->  { Parts = [_-First|Others] },
        phrase_pieces(How, Label, First), foldl(member_pieces(How, Label, Link), Others)
    ;   { around_the_head(Parts, Before, After), head_form(How, Label, Node, Form) },
        determiner(How, Label, Node, Parts),
        foldl(part_pieces(How, Node), Before), [content(Form)], foldl(part_pieces(How, Node), After)
    ).

member_pieces(How, Label, Link, _-Member) --> [word(Link)], phrase_pieces(How, Label, Member).

unit(n(Word, Head, _, _, _)) -->
    (   { Head = time(_, duration(_, Unit, _)) } -> { with_s(Unit, Units) }, [content(Units)]
    ;   { Head = amount(quantity(_, count, _, _)) } -> []
    ;   { Head = amount(quantity(_, percent, _, _)) } -> [word('%')]
    ;   { integer(Word), pos(Word, noun), lemma(Word, Unit), with_s(Unit, Units) }, [content(Units)]
    ).

around_the_head(Parts, Before, After) :-
    partition([Label-_]>>before_its_head(Label), Parts, Early, After),
    map_list_to_pairs(place_before_head, Early, Keyed), keysort(Keyed, Sorted),
    pairs_values(Sorted, Before).

before_its_head(Label) :-
    memberchk(Label, [owner, quantity, mod, adverb, other(obl_npmod), other(nmod_npmod)]).

place_before_head(Label-Sketch, Rank-Ref) :-
    ( nth1(Rank, [owner, quantity], Label) -> true ; Rank = 3 ),
    once(arg(_, Sketch, n(Ref, _, _, _, _))).

% After "X is", a noun is singular unless the text speaks of the whole kind.
stays_plural(how(Side, _, _), Label, Node) :-
    marked(Node, plural),
    (   Label \== kind -> true
    ;   marked(Node, det(generic)) -> true
    ;   Side == claim, \+ determiner_of(Node, a)
    ).

head_form(How, Label, Node, Form) :-
    ref(Node, Word), ( word_of(Node, Lemma) -> true ; lemma(Word, Lemma) ),
    (   integer(Word), ( lemma(Word, Lemma) ; lower(Word, Lemma) ),
        ( marked(Node, plural) -> stays_plural(How, Label, Node) ; true )
    ->  lower(Word, Form)
    ;   atomic_list_concat(Words, '_', Lemma), atomic_list_concat(Words, ' ', Singular),
        ( stays_plural(How, Label, Node) -> with_s(Singular, Form) ; Form = Singular )
    ).

determiner(How, Label, Node, Parts) -->
    { How = how(Side, _, _), determiner_of(Node, Own) },
    (   { \+ head(Node, kind(_)) ; Label == mod ; memberchk(owner-_, Parts)
        ; memberchk(quantity-_, Parts), Own \== the }
    ->  []
    ;   { memberchk(Own, [the, title]),
          (   Side == claim, \+ ( Own == title, Parts == [] )
          ;   member(mod-spelled(Best, _), Parts), restricting(Best)
          ;   memberchk(prep(of)-_, Parts)
          ) }
    ->  grammar(definite)
    ;   { Side == claim, \+ memberchk(Own, [a, generic, number, title]) }
    ->  spaced_word(Own)
    ;   { stays_plural(How, Label, Node) ; marked(Node, bare), memberchk(Own, [a, generic]) }
    ->  []
    ;   [article]
    ).

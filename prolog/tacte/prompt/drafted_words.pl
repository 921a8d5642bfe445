:- module(tacte_drafted_words,
          [ ordered_parts/3, noun_parts/3, verb_pieces/2, bare_verb_pieces/2, head_pieces/3, unit_pieces/2,
            there_is//1, opening//2, closing//1, determiner//3, rule_sentences/4
          ]).

/** <module> The English of a drafted rule; rule_drafts.pl has the pieces */

:- use_module('../../../ontology/question_words').
:- use_module('../logic/classes').
:- use_module('../meaning').
:- use_module('../text').
:- use_module('../theories/words/lexicon').

%!  ordered_parts(+Statement, -Subject, -Others) is semidet.
%   The node that stands before the verb, and the other parts as they follow it.
ordered_parts(Statement, Subject, Others) :-
    parts(Statement, Parts),
    (   passive(Statement) -> selectchk(object-Subject, Parts, Rest) ; selectchk(subject-Subject, Parts, Rest) ),
    map_list_to_pairs([Label-_, Rank]>>( nth1(Rank, [recipient, object, kind, complement], Label) -> true
                                       ; Label == time -> Rank = 6 ; Rank = 5 ),
                      Rest, Ranked),
    keysort(Ranked, Sorted), pairs_values(Sorted, Others).

passive(Statement) :-
    ( marked(Statement, passive) -> part(Statement, object, _) ; \+ part(Statement, subject, _) ).

%!  noun_parts(+Node, -Before, -After) is det.
%   The parts that stand before the head of a phrase, and those after it.
noun_parts(Node, Before, After) :-
    parts(Node, Parts),
    partition([Label-_]>>( Label == owner ), Parts, Owners, Others),
    partition([Label-_]>>( Label == quantity ), Others, Numbers, Rest),
    partition([Label-_]>>memberchk(Label, [mod, adverb, other(obl_npmod)]), Rest, Unordered, After),
    map_list_to_pairs([_-n(Ref, _, _, _, _), Ref]>>true, Unordered, Keyed), keysort(Keyed, Sorted),
    pairs_values(Sorted, Modifiers),
    append([Owners, Numbers, Modifiers], Before).

%!  verb_pieces(+Statement, -Pieces) is nondet.
%!  bare_verb_pieces(+Statement, -Pieces) is semidet.
%   The verb group of Statement: made finite, or as it stands in an embedded clause.
verb_pieces(Statement, Pieces) :-
    verb_words(Statement, Words),
    maplist(verb_piece(Statement), Words, Own),
    (   member(Word, Words), tag(Word, Tag), memberchk(Tag, ['VBD', 'VBZ', 'VBP', 'MD'])
    ->  Pieces = Own
    ;   auxiliary(Statement, Words, Auxiliary),
        (   Own == [] -> wordless_verb(Statement, Verb) ; exclude(==(word(to)), Own, Verb) ),
        append(Auxiliary, Verb, Pieces)
    ).

bare_verb_pieces(Statement, Pieces) :-
    verb_words(Statement, Words), Words \== [],
    maplist(verb_piece(Statement), Words, Pieces).

verb_words(n(Ref, _, _, _, All), Words) :-
    findall(Word, ( Ref = e(Verb), member(Word, All), once(verb_word(Verb, Word)) ), Found),
    sort(Found, Words).

verb_word(Verb, Verb) :- pos(Verb, Pos), memberchk(Pos, [verb, aux]).
verb_word(_, Word) :- dep(_, Relation, Word), memberchk(Relation, [aux, aux_pass, cop, compound_prt, advmod]).
verb_word(_, Word) :- tag(Word, 'TO'), dep(_, mark, Word).

verb_piece(Statement, Word, Piece) :-
    lower(Word, Written), ( spelled_out(Written, Form) -> true ; Form = Written ),
    (   ref(Statement, e(Word)), \+ head(Statement, event(be)) -> Piece = content(Form) ; Piece = word(Form) ).

auxiliary(Statement, Words, Pieces) :-
    marked(Statement, tense(Tense)),
    (   Words = [First|_]
    ->  tag(First, Tag),
        (   Tag == 'VBG' -> Use = be ; Tag == 'VBN' -> ( passive(Statement) -> Use = be ; Use = have ) ; Use = do )
    ;   ( head(Statement, event(be)) ; passive(Statement) ) -> Use = be
    ;   Use = none
    ),
    (   Use == none -> Pieces = []
    ;   (   finite_form(Use, Tense, Form) -> true
        ;   finite_form(Use, present, Form)
        ;   Tense == none, finite_form(Use, past, Form)
        ),
        Pieces = [word(Form)]
    ).

wordless_verb(Statement, Pieces) :-
    head(Statement, event(Verb)),
    (   Verb == be -> Pieces = []
    ;   ( passive(Statement) -> Use = participle ; Use = present ),
        (   verb_form(Verb, Use, Form) -> true
        ;   Use == present -> atom_concat(Verb, s, Form)
        ;   regular_past(Verb, Form)
        ),
        Pieces = [content(Form)]
    ).

%!  head_pieces(+How, +Node, -Pieces) is semidet.
%   The noun, adjective or adverb that heads Node, as the text has it.
head_pieces(_-Article, Node, [content(Form)]) :-
    ( word_of(Node, Lemma) -> true ; head(Node, rank(_)) ),
    Node = n(Ref, _, _, _, Words),
    (   Article \== singular, member(Word, [Ref|Words]), integer(Word), ( lemma(Word, Lemma) ; lower(Word, Lemma) )
    ->  lower(Word, Form)
    ;   nonvar(Lemma), atomic_list_concat(Parts, '_', Lemma), atomic_list_concat(Parts, ' ', Form)
    ).

%!  unit_pieces(+Node, -Pieces) is semidet.
%   The unit of an amount, where it is a word.
unit_pieces(n(Word, amount(_), _, [], _), [content(Units)]) :-
    integer(Word), pos(Word, noun), lemma(Word, Unit), once(known_word(noun, Unit)),
    ( tag(Word, 'NNS') -> lower(Word, Units) ; atom_concat(Unit, s, Units) ).

%!  there_is(+Thing)// is det.
%!  opening(+Host, +Label)// is semidet.
%!  closing(+Label)// is det.
%!  determiner(+How, +Node, +Opening)// is det.
%   The function words around a part. How is Label-Article, where Article is `own`, `indefinite` or `singular`,
%   and Opening the pieces between the determiner and the noun.
there_is(Thing) --> [word(there)], ( { marked(Thing, plural) } -> [word(are)] ; [word(is)] ).

opening(Host, Label) -->
    (   { Label = prep(Preposition) }
    ->  { atomic_list_concat(Words, '_', Preposition), atomic_list_concat(Words, ' ', Spaced) }, [word(Spaced)]
    ;   { Label == subject, passive(Host) } -> [word(by)]
    ;   { atom(Label), Label \== aside ; Label == other(obl_npmod) }
    ).

closing(Label) --> ( { Label == owner } -> [word('\'s')] ; [] ).

determiner(Label-Article, Node, Opening) -->
    (   { \+ head(Node, kind(_)) ; Label == mod ; memberchk(word('\'s'), Opening)
        ; part(Node, quantity, _), Opening = [variable(_)|_] }
    ->  []
    ;   { marked(Node, det(Own)), memberchk(Own, [the, title]),
          ( Article == own ; part(Node, mod, Best), restricting(Best) ) }
    ->  [word(the)]
    ;   { Article \== singular, ( marked(Node, plural) ; marked(Node, bare), \+ marked(Node, det(title)) ) } -> []
    ;   [article]
    ).

%!  rule_sentences(+Conditions, +Conclusion, -If, -Then) is semidet.
%   The two sides of whenever/2 for these drafts.
rule_sentences(Conditions, Conclusion, If, Then) :-
    append(Conditions, Pieces),
    findall(Id, member(variable(Id), Pieces), All), list_to_set(All, Ids),
    foldl(lettered(Pieces-Conclusion), Ids, [], Letters),
    maplist(drafted_sentence(Letters), [Conclusion|Conditions], [Then|Ifs]),
    ( Ifs = [If] -> true ; If = Ifs ).

lettered(Pieces-Conclusion, Id, Taken, [Id-Letter|Taken]) :-
    (   Id = time-_ -> Sort = time
    ;   member(Draft, [Pieces, Conclusion]), nextto(variable(Id), content(Noun), Draft),
        ( Id = _-q(_) ; Id = _-Word, integer(Word), unit_pieces(n(Word, amount(_), [], [], []), [content(Noun)]) )
    ->  Sort = number
    ;   Sort = thing
    ),
    once(( variable_letter(Sort, Letter), \+ memberchk(_-Letter, Taken) )).

drafted_sentence(Letters, Pieces, Sentence) :-
    phrase(words(Pieces, Letters), Words),
    atomic_list_concat(Words, ' ', Spaced),
    atomic_list_concat(Halves, ' \'s', Spaced), atomic_list_concat(Halves, '\'s', Joined),
    atom_string(Joined, Sentence).

words([], _) --> [].
words([Piece|Pieces], Letters) -->
    (   { Piece = variable(Id) } -> { memberchk(Id-Letter, Letters) }, [Letter]
    ;   { Piece == article }
    ->  { phrase(words(Pieces, Letters), [Next|_]), article_for(Next, Article) }, [Article]
    ;   { Piece = needs(_) } -> []
    ;   { arg(1, Piece, Word) }, [Word]
    ),
    words(Pieces, Letters).

:- module(tacte_question_forms, [question_form/3]).

/** <module> A question as a statement with a hole

The parser is poor at "When did the ship sink?", so the auxiliary is put back after each word that
may end the subject, and the statements that can be read are kept. The hole is the variable `asked`.
*/

:- use_module('../../../ontology/question_words').
:- use_module('../logic/patterns').
:- use_module('../meaning').
:- use_module('../theories/words/lexicon').
:- use_module(english_patterns).

%!  question_form(+Question, -Asked, -Box) is nondet.
%   Question asks of the pattern Box for its `truth`, a `thing`, a `kind` of thing, a `count`, how
%   many are `named`, an `amount`, a `time`, a `length`, a place(Preposition) or the `events`.
question_form(Question, Asked, Box) :-
    split_string(Question, " \n\t", " \n\t?", Strings),
    exclude(==(""), Strings, Words),
    worded(Words, Opening, Verb, Statement),
    ( Opening == count -> Sort = number ; Sort = thing ),
    foldl(spaced, Statement, [_|Pieces], []),
    read_pattern(Pieces, [asked-Sort], Claims, _),
    once(( node_in(Claims, Main), statement(Main) )),
    head(Main, event(Own)),
    \+ ( part(Main, adverb, n(_, quality(Cue), _, _, _)), verb_cue(Text), atom_string(Cue, Text) ),
    ( Verb == any -> true ; sub_atom(Own, 0, _, _, Verb) ),
    replace_nodes(anyone, Claims, Open),
    shaped(Opening, Main, Open, Asked, Shaped),
    ( Box = Shaped ; replace_nodes(as_a_clause, Shaped, Box), Box \== Shaped ).

spaced(Word) --> ( { Word == "'s" } -> [] ; [" "] ), [Word].

worded(Words, truth, Verb, Statement) :-
    uninverted(Words, Verb, Start, Rest),
    append(Start, Rest, Statement).
worded(Words, Asked, Verb, Statement) :-
    ( Fronted = [] ; Fronted = [_] ),
    append(Fronted, Question, Words),
    question_word(Opening, Kind),
    same_length(Opening, Written), append(Written, Later, Question),
    maplist(downcase_atom, Written, Opening),
    maplist(string_lower, Fronted, Preposition),
    hole(Kind, Asked, Later, Hole, Clause),
    (   Hole \== [], Fronted == [], Verb = any, \+ inverted(Clause),
        append(Hole, Clause, Statement)
    ;   uninverted(Clause, Verb, Start, Rest),
        (   Hole == [] -> Fronted == [], Parts = [Start, Rest]
        ;   Parts = [Start, Rest, Preposition, Hole]
        ;   Fronted == [], Rest \== [], Parts = [Start, Hole, Rest]
        ;   Fronted == [], Rest = [Next|Others], Others \== [],
            Parts = [Start, [Next], Hole, Others]
        ),
        append(Parts, Statement)
    ).

inverted([Word, Next|_]) :-
    atom_string(Auxiliary, Word), auxiliary_word(Auxiliary, do(_)), Next \== "not".

% "Which ship" is read as "X's ship".
hole(Kind, Asked, Later, Hole, Clause) :-
    (   memberchk(Kind, [time, length, place])
    ->  Asked-Hole-Clause = Kind-[]-Later
    ;   ( Kind == thing ; Kind == amount ),
        Asked-Hole-Clause = Kind-[variable(asked)]-Later
    ;   Kind \== thing,
        (   append(Nouns, Clause, Later), Clause = [Word|_], atom_string(Auxiliary, Word),
            auxiliary_word(Auxiliary, _)
        ->  Nouns \== []
        ;   Later = [Noun|Clause], Nouns = [Noun]
        ),
        (   Kind == amount -> Asked = amount, Hole = [variable(asked), "'s"|Nouns]
        ;   Kind == count, Asked = count, Hole = [variable(asked)|Nouns]
        ;   ( Kind == count -> Asked = named ; Asked = kind ), Hole = [variable(asked), "'s"|Nouns]
        )
    ).

% Start is the subject, the auxiliary and, after "do", the Verb.
uninverted([First|Words], Verb, Start, Rest) :-
    downcase_atom(First, Auxiliary), once(auxiliary_word(Auxiliary, Use)),
    atom_string(Auxiliary, Lower),
    append([Opening|Others], After, Words), Subject = [Opening|Others],
    (   Use == kept
    ->  Verb = any, append(Subject, [Lower], Start), Rest = After,
        last(Subject, Last), downcase_atom(Last, Word), \+ time_opener(Word, _),
        \+ article_word(Word)
    ;   ( After = ["not", Word|Rest], Group = [Lower, "not", Word]
        ; After = [Word|Rest], once(verb_cue(Cue)),
          (   Group = [Lower, Word]
          ;   Group = [Lower, Cue, Word]
          ;   Use == do(past), regular_past(Word, Past), Group = [Past]
          )
        ),
        atom_string(Verb, Word), may_be_verb(Verb),
        append(Subject, Group, Start)
    ).

may_be_verb(Lemma) :-
    (   known_word(verb, Lemma) -> true ; downcase_atom(Lemma, Lemma), \+ known_word(_, Lemma) ).

anyone(n(Ref, pronoun(_), _, [], _), n(v(Ref), anything, [det(the)], [], [])).

% "What did she say?" and "When did he attempt it?" are met by a clause too.
as_a_clause(Statement, Other) :-
    statement(Statement), parts(Statement, Parts),
    select(object-Hole, Parts, Others), open_variable(Hole, _),
    with_parts(Statement, [complement-Hole|Others], Other).

shaped(Opening, Main, Open, Asked, Box) :-
    (   Opening == thing, head(Main, event(Verb)), asks_for_events(Verb),
        part(Main, subject, n(v(asked), _, _, _, _))
    ->  Asked = events, Box = [Main]
    ;   Opening == place
    ->  place_answer(Preposition, _), Asked = place(Preposition),
        replace_nodes(with_place(Main, Preposition), Open, Box)
    ;   Asked = Opening,
        replace_nodes(of_that_kind, Open, Box),
        \+ ( memberchk(Opening, [kind, named]), Box == Open )
    ).

with_place(n(Ref, _, _, _, _), Preposition, n(Ref, Head, Marks, Parts, Words),
           n(Ref, Head, Marks, All, Words)) :-
    append(Parts, [prep(Preposition)-n(v(asked), anything, [det(the)], [], [])], All).

of_that_kind(n(_, kind(Noun), _, Parts, _),
             n(v(asked), kind(Noun), [det(a), worded([Noun])], Others, [])) :-
    select(owner-Hole, Parts, Others), variable_node(Hole, asked).

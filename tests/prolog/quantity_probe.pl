:- module(quantity_probe, [probe/0]).

/** <module> Prints what test_quantities.py asks about the documents on standard input */

:- use_module('../../prolog/tacte', []).
:- use_module('../../prolog/tacte/proof').
:- use_module('../../prolog/tacte/reader/quantities').
:- use_module('../../prolog/tacte/reader/reading').
:- use_module('../../prolog/tacte/text').

%!  probe is det.
%   Answers each term of the input on a line.
probe :-
    read(Question),
    (   Question == end_of_file
    ->  true
    ;   answer(Question, Answer),
        writeln(Answer),
        probe
    ).

answer(carriers(Document), Answer) :-
    read_document(Document, [], Doc),
    findall(Found,
            ( word_in(Doc, Word), quantity_of(Word, quantity(_, _, _, First-Last)),
              form(Word, Form), span_text(First, Last, Text),
              format(atom(Found), "~w: ~w", [Form, Text])
            ),
            All),
    atomic_list_concat(All, '; ', Answer).
answer(relation(Text, Hypothesis), Answer) :-
    maplist(first_quantity, [Text, Hypothesis], [One, Other]),
    findall(Name,
            ( member(Name-Rule, [follows-quantity_follows(One, Other),
                                 clashes-quantities_clash(One, Other)]),
              once(Rule),
              once(prove(Rule, _))
            ),
            Names),
    atomic_list_concat(Names, ' ', Answer).

first_quantity(Document, Quantity) :-
    read_document(Document, [], Doc),
    word_in(Doc, Word),
    quantity_of(Word, Quantity),
    !.
first_quantity(_, none).

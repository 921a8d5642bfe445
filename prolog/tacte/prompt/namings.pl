:- module(tacte_namings,
          [ node_name/2, has_a_name/1, goes_by/2, naming_steps/2, times_name/2, sure_times/2,
            time_steps/2,
            place_name/3, sentence_text/2
          ]).

/** <module> The atoms by which an answer names a thing, a time and a place */

:- use_module('../../../ontology/question_words').
:- use_module('../english').
:- use_module('../logic/classes').
:- use_module('../logic/pattern_phrasings').
:- use_module('../logic/times').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../reader/mendings').
:- use_module('../reader/mentions/bearers').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/mentions/pronouns').
:- use_module('../reader/phrases').
:- use_module('../reader/ties/wording').
:- use_module('../text').
:- use_module('../verdicts/worlds').

%!  node_name(+Node, -Name) is det.
%   The atom that best names what Node refers to. The members of a group stay together.
node_name(Node, Name) :-
    (   named_by(Node, Mention)
    ->  once(mention_span(Mention, First, Last)),
        written_atom(First, Last, Name)
    ;   head(Node, group(Link))
    ->  findall(Own, ( part(Node, member, Member), node_name(Member, Own) ), Names),
        ( Link == or -> Between = ' or ' ; Between = ' and ' ),
        atomic_list_concat(Names, Between, Name)
    ;   ref(Node, c(Word)), is_word(Word)
    ->  part_span(phrase(Word), First, Last), written_atom(First, Last, Name)
    ;   node_words(Node, Words), one_line(Words, Line), atom_string(Name, Line)
    ).

%!  has_a_name(+Node) is semidet.
%   Node is a name, or refers to what has one.
has_a_name(Node) :- ( head(Node, name(_)) -> true ; named_by(Node, Mention), is_name(Mention) ).

is_word(Ref) :- integer(Ref), form(Ref, _).

% A pronoun's link is an assumption.
named_by(Node, Mention) :-
    ref(Node, Word), is_word(Word),
    (   current_option(strict, true), \+ is_name(Word)
    ->  Mention = Word
    ;   referent(Word, Own), ( topic_name(Own, Name) -> Mention = Name ; Mention = Own )
    ).

topic_name(Word, Name) :-
    document_of(Word, Doc), topic_document(Doc, Named), \+ is_name(Word),
    word_in(Named, Name), is_name(Name), referent(Name, Name), stands_for_topic(Word, Name).

mention_span(Word, First, Last) :- name_span(Word, First, Last).
mention_span(Word, First, Last) :-
    own_words(Word, First, End),
    (   between(Word, End, Mark), form(Mark, Form), memberchk(Form, [',', :, ;, '('])
    ->  Last is max(Word, Mark-1)
    ;   Last = End
    ).

%!  naming_steps(+Nodes, -Steps) is det.
%   The side conditions on which the names of Nodes rest.
naming_steps(Nodes, Steps) :-
    findall(Step, ( member(Node, Nodes), named_by(Node, Mention), ref(Node, Word), Mention \== Word,
                    (   mended_reference(Word, _, Module:Fact)
                    ->  Step = step(Fact, Module, [])
                    ;   antecedent(Word, _), \+ defined_as(Word, _),
                        Step = step(assume(refers_to(Word, Mention)), tacte_proof, [])
                    ) ),
            Steps).

%!  goes_by(+Node, ?Name) is semidet.
%   Name is node_name/2, or is given as some of its words with its head among them.
goes_by(Node, Name) :-
    node_name(Node, Full),
    (   var(Name)
    ->  Name = Full
    ;   maplist(plain_words, [Name, Full], [Given, Words]),
        (   Given == Words
        ;   head_word(Node, Head), selectchk(Head, Given, Others), subset(Others, Words)
        )
    ->  true
    ).

head_word(Node, Head) :-
    (   named_by(Node, Named), ref(Node, Own), member(Word, [Named, Own]),
        ( lower(Word, Head) ; lemma(Word, Head) )
    ;   word_of(Node, Head)
    ;   head(Node, name(name(Words, _))), last(Words, Head)
    ).

plain_words(Text, Words) :-
    must_be(atomic, Text),
    downcase_atom(Text, Lower),
    atomic_list_concat(All, ' ', Lower),
    subtract(All, ['', a, an, the], Words).

%!  sure_times(+Statement, -Times) is det.
%   The dates and lengths of Statement that surely belong to it, and that `strict` allows.
sure_times(Statement, Times) :-
    findall(Time, ( part(Statement, time, Time), \+ marked(Time, doubtful),
                    (   head(Time, group(_)) -> true
                    ;   once(time_of(Time, Tie, _)), atom(Tie),
                        \+ memberchk(Tie, [age, broken, now])
                    ) ),
            Times).

%!  time_steps(+Times, -Steps) is det.
%   The side conditions by which these time nodes have their values.
time_steps(Times, Steps) :-
    findall(step(time_of(Time, Tie, Value), tacte_times, []),
            ( member(Time, Times), once(time_of(Time, Tie, Value)) ),
            Steps).

%!  times_name(+Times, -When) is semidet.
%   When names the time nodes of one occasion, as '5 January 2020' and '1990 to 1998' do.
times_name(Times, When) :-
    Times \== [],
    maplist(worded_tie, Times, Ties),
    ties_text(Ties, Text),
    atom_string(When, Text).

worded_tie(Time, Tie) :-
    (   Time = n(Own, time(Kind, _), _, _, [_|_]), Own =.. [Kind, _]
    ->  Tie = Own
    ;   head(Time, time(Kind, Value))
    ->  node_words(n(none, time(Kind, Value), [], [], []), Text),
        Tie =.. [Kind, at(Value, Text)]
    ;   ref(Time, Tie), Tie = either(_)
    ).

%!  place_name(+Preposition, +Node, -Where) is semidet.
%   What has this phrase happened Where, such as 'Lisbon' or 'near Lisbon'.
place_name(Preposition, Node, Where) :-
    place_answer(Preposition, Side),
    \+ marked(Node, doubtful),
    (   head(Node, name(name(_, Traits)))
    ->  \+ memberchk(person, Traits), ( memberchk(place(_, _, _), Traits) ; field_of(Node, place) )
    ;   field_of(Node, place)
    ),
    !,
    node_name(Node, Name),
    (   Side == inside -> Where = Name ; atomic_list_concat([Preposition, Name], ' ', Where) ).

%!  sentence_text(+Word, -Sentence) is det.
%   The sentence that has Word, as an atom.
sentence_text(Word, Sentence) :-
    sentence_of(Word, First),
    sentence(_, First, Last),
    written_atom(First, Last, Sentence).

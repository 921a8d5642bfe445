:- module(tacte_details,
          [ vouched_for/1,
            participant_name/2,
            goes_by/2,
            filler_name/2,
            stated_time/2,
            stated_place/3,
            written_atom/3
          ]).

/** <module> The details of a statement, as the names and dates that answer a query */

:- use_module('../english').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reasoning/statements').
:- use_module('../temporal/tie_wording').
:- use_module('../reader/ties/ties').
:- use_module('../text').

%!  vouched_for(+Frame) is semidet.
%   The text states the frame as fact, or reports it neutrally and assumptions are allowed.
vouched_for(Frame) :-
    once(frame_status(Frame, Polarity, Mode)),
    Polarity == pos,
    (   Mode == fact
    ->  true
    ;   Mode = attributed(Report, fact),
        assume(true_report(Report))
    ).

%!  participant_name(+Word, -Name) is det.
%   The atom that best names what Word refers to.
participant_name(Word, Name) :-
    named_by(Word, Mention),
    (   clausal(Mention), \+ nominal(Mention)
    ->  part_span(phrase(Mention), First, Last)
    ;   name_span(Mention, First, Last)
    ->  true
    ;   own_words(Mention, First, End),
        before_aside(Mention, End, Last)
    ),
    !,
    written_atom(First, Last, Name).

before_aside(Head, End, Last) :-
    (   between(Head, End, Word),
        form(Word, Form),
        memberchk(Form, [',', :, ;, '('])
    ->  Last is max(Head, Word-1)
    ;   Last = End
    ).

% A pronoun's link is an assumption.
named_by(Word, Mention) :-
    (   current_option(strict, true),
        \+ is_name(Word)
    ->  Mention = Word
    ;   referent(Word, Mention)
    ).

%!  goes_by(+Word, ?Name) is semidet.
%   Name is participant_name/2, or is given as some of its words with its head among them.
goes_by(Word, Name) :-
    participant_name(Word, Full),
    (   var(Name)
    ->  Name = Full
    ;   maplist(plain_words, [Name, Full], [Given, Words]),
        (   Given == Words
        ;   named_by(Word, Named),
            member(Mention, [Named, Word]),
            ( lower(Mention, Head) ; lemma(Mention, Head) ),
            selectchk(Head, Given, Others),
            subset(Others, Words)
        )
    ->  true
    ).

%!  filler_name(+Filler, ?Name) is nondet.
%   A member of Filler goes by Name. "Or" asserts no member, so its members stay together.
filler_name(any(Words), Name) :-
    !,
    maplist(participant_name, Words, Names),
    atomic_list_concat(Names, ' or ', Joined),
    Name = Joined.
filler_name(Filler, Name) :-
    filler_member(Filler, Word),
    goes_by(Word, Name).

plain_words(Text, Words) :-
    must_be(atomic, Text),
    downcase_atom(Text, Lower),
    atomic_list_concat(All, ' ', Lower),
    subtract(All, ['', a, an, the], Words).

%!  stated_time(+Statement, -When) is nondet.
%   When is the time of one occasion of Statement, such as '5 January 2020' or '1990 to 1998'. The
%   occasions of one member of a coordination are left out, since they are not those of the others.
stated_time(Statement, When) :-
    known_occasions(Statement, Occasions),
    member(occasion(all, Routed), Occasions),
    findall(Tie, tie_holds(Statement, Routed, Tie), Ties),
    Ties \== [],
    ties_text(Ties, Text),
    atom_string(When, Text).

%!  stated_place(+Statement, -Inside, -Where) is nondet.
%   Statement happened Where, such as 'Lisbon' or 'near Lisbon'. Inside is the word that heads a
%   place which it happened in, or `none`.
stated_place(Statement, Inside, Where) :-
    role(Statement, prep(Preposition), Word),
    place_word(Word),
    participant_name(Word, Name),
    (   memberchk(Preposition, [in, at, on, inside])
    ->  Inside-Where = Word-Name
    ;   memberchk(Preposition, [near, off, outside, above, below, under, behind, beside]),
        Inside = none,
        atomic_list_concat([Preposition, Name], ' ', Where)
    ).

place_word(Word) :-
    \+ time_adjunct(Word),
    named_by(Word, Mention),
    once((   place_span(Mention, _, _), \+ person_name(Mention)
         ;   name_kind(Mention, place)
         ;   lemma(Mention, Noun), noun_class(Noun, place)
         )).

%!  written_atom(+First, +Last, -Atom) is det.
%   The words from First to Last, on one line.
written_atom(First, Last, Atom) :-
    span_text(First, Last, Text),
    one_line(Text, Line),
    atom_string(Atom, Line).

:- module(tacte_support,
          [ follows/2,
            follows_whole/2,
            supported/3,
            gives/3,
            alike_but_for_time/2,
            asserted_alike/2,
            polarity_direction/4
          ]).

/** <module> A statement of the hypothesis follows from the text */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/ties/ties').
:- use_module('../reader/verb_groups').
:- reexport(candidates).
:- use_module('../../../ontology/function_words').
:- use_module(locations).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module(noun_phrases).
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module(statements).
:- use_module(tenses).
:- use_module(verbatim).

:- multifile follows/2.
:- editable follows/2.
:- inlined follows_whole/2, frame_supported/3.
:- inlined follows/2, supported/3, alike_but_for_time/2, asserted_alike/2, modes_agree/4.

%!  follows_whole(+Text, +Statement) is nondet.
%   Like follows/2, but with "respectively" each of the pairs must follow.
follows_whole(Text, Statement) :-
    (   \+ respective(Statement)
    ->  follows(Text, Statement)
    ;   said_in_the_same_words(Text, Statement, _)
    ->  true
    ;   findall(Frame, clause_frame(Statement, Frame), [First|Others]),
        for_each(member(Each, [First|Others]), frame_supported(Text, Each, []))
    ).

%!  follows(+Text, +Statement) is nondet.
%   The hypothesis's Statement follows from the document Text. Add a clause to add a rule.
follows(Text, Statement) :-
    said_in_the_same_words(Text, Statement, _).
follows(Text, Statement) :-
    \+ disjoined(Statement),
    supported(Text, Statement, []).
follows(Text, Statement) :-
    frame(Statement, Frame),
    frame_status(Frame, pos, fact),
    \+ dated(Statement),
    (   naming(Frame, Bearer, Name)
    ->  so_named(Text, _, Bearer, Name)
    ;   existential(Frame, Noun)
    ->  mentioned(Text, _, Noun)
    ;   frame_tense(Frame, present),
        known_location(Text, Frame)
    ).
follows(Text, Headline) :-
    root(_, Headline),
    ( pos(Headline, noun) -> true ; is_name(Headline), apposition(Headline, _) ),
    \+ frame(Headline, _), \+ dep(Headline, conj, _), \+ dep(Headline, case, _),
    \+ copular(Headline),
    mentioned(Text, _, Headline).

naming(frame(Word, _, Verb, Roles), Bearer, Name) :-
    (   naming_verb(Verb), \+ dep(Word, obl_agent, _)
    ->  msort(Roles, [object-all([Bearer]), prep(as)-all([Name])])
    ;   Verb == stand
    ->  msort(Roles, [subject-all([Name]), prep(for)-all([Bearer])]),
        name_variant(Name, Bearer, acronym)
    ;   Verb == be,
        Roles = [kind-all([Noun]), subject-all([Name])],
        lemma(Noun, name),
        phrase_parts(Noun, [Label-all([Bearer])]), memberchk(Label, [owner, prep(of)])
    ),
    is_name(Name).

tacte_proof:phrasing(so_named(_, Word, _, Name), [own(Word), " has the name ", own(Name)]).
so_named(Text, Word, Bearer, Name) :-
    name_words(Name, Words), last(Words, Key),
    lemma_in(Text, Key, Word),
    is_name(Word),
    name_follows(Word, Name, view(up, up, [])),
    phrase_follows(Word, Bearer, view(up, up, [])),
    !.

existential(frame(Word, _, Verb, [subject-all([Noun])]), Noun) :-
    (   Verb == be -> dep(Word, expl, _) ; Verb == exist ),
    \+ quantity_of(Noun, _).

tacte_proof:phrasing(mentioned(_, Word, _), ["the text speaks of ", own(Word)]).
mentioned(Text, Word, Noun) :-
    lemma(Noun, Lemma),
    lemma_in(Text, Lemma, Word),
    \+ dep(_, compound, Word),
    existence(Word, fact),
    \+ ( edge(Verb, _, Word), negator(Verb, _) ),
    phrase_follows(Word, Noun, view(up, up, [])),
    !.

disjoined(Statement) :-
    filler(Statement, any(Members)),
    member(Other, Members), Other \== Statement,
    ( clausal(Other) ; \+ copular(Statement) ),
    !.

%!  supported(+Text, +Statement, +Granted) is nondet.
%   One statement of Text gives every part of Statement; see matching.pl for Granted.
supported(Text, Statement, Granted) :-
    frame(Statement, Frame),
    \+ ( first_frame(Statement, Plain), several_kinds(Plain), \+ several_kinds(Frame) ),
    frame_supported(Text, Frame, Granted).

% A rewording of "the firm's president and treasurer" keeps only one of the two.
several_kinds(frame(_, _, be, Roles)) :-
    memberchk(kind-all([_, _|_]), Roles).

frame_supported(Text, Frame, Granted) :-
    frame_polarity(Frame, Polarity),
    (   Polarity == pos -> Plain = up ; Plain = down ),
    candidate(Text, Frame, Plain, TextFrame),
    gives(TextFrame, Frame, Granted).

%!  gives(+TextFrame, +Frame, +Granted) is semidet.
%   The text's frame, as it is asserted, gives the hypothesis's.
tacte_proof:phrasing(gives(frame(TextWord, _, _, _), frame(Word, _, _, _), _),
                     [statement(Word), " follows from ", statement(TextWord)]).
gives(TextFrame, Frame, Granted) :-
    frame_polarity(Frame, Polarity),
    frame_polarity(TextFrame, Polarity),
    polarity_direction(Polarity, TextFrame, Frame, Direction),
    (   frame_tense(Frame, past) -> Known = [past|Granted] ; Known = Granted ),
    frame_follows(TextFrame, Frame, view(Direction, Direction, Known)),
    tenses_agree(TextFrame, Frame),
    asserted_alike(TextFrame, Frame).

%!  polarity_direction(+Polarity, +TextFrame, +Frame, -Direction) is semidet.
%   The direction in which two statements of one polarity are compared.
polarity_direction(pos, _, _, up).
polarity_direction(neg, frame(TextWord, _, _, TextRoles), frame(Word, _, _, Roles), Direction) :-
    (   dep(Word, advmod, Adverb), lemma(Adverb, Lemma), memberchk(Lemma, [almost, nearly])
    ->  Direction = neither             % it denies the event, but asserts that it came close
    ;   negation_has_wide_scope(TextWord, TextRoles)
    ->  negation_has_wide_scope(Word, Roles),
        Direction = down
    ;   \+ negation_has_wide_scope(Word, Roles),
        Direction = neither
    ).

%!  asserted_alike(+TextFrame, +Frame) is semidet.
%   The text vouches for its statement as far as the hypothesis does.
asserted_alike(TextFrame, Frame) :-
    once(frame_status(Frame, _, Mode)),
    once(frame_status(TextFrame, _, TextMode)),
    modes_agree(TextMode, Mode, TextFrame, Frame).

modes_agree(TextMode, Mode, TextFrame, Frame) :-
    (   memberchk(Mode, [fact, future])
    ->  (   TextMode == Mode
        ->  true
        ;   TextMode = attributed(Report, Mode)
        ->  assume(true_report(Report))
        ;   Mode == future, TextMode == planned, arg(1, TextFrame, TextWord), scheduled(TextWord)
        ->  assume(goes_as_planned(TextWord))
        )
    ;   Mode == possible, TextMode == fact
    ->  arg(1, Frame, Word), modal(Word, [Modal]),      % what is so can be so
        memberchk(Modal, [can, may]),
        frame_tense(TextFrame, present)
    ;   Mode = attributed(_, Inner)
    ->  TextMode = attributed(_, Inner)
    ;   TextMode == Mode,
        arg(1, TextFrame, TextWord), arg(1, Frame, Word),
        modal(TextWord, Modal), modal(Word, Modal),
        main_clause(TextWord)
    ).

tacte_proof:phrasing(true_report(Report), ["what is reported with ", word(Report), " is true"]).

tacte_proof:phrasing(goes_as_planned(Word), [statement(Word), " will go as arranged"]).

% "is to open", "is set to open": no mere wish, and not yet due.
scheduled(Verb) :-
    dep(Head, xcomp, Verb),
    lemma(Head, Lemma), memberchk(Lemma, [be, set, schedule, slate, due]),
    tense_of(Head, Tense), memberchk(Tense, [present, future]),
    \+ dep(Head, conj, _), \+ dep(Head, advcl, _), \+ dep(Verb, advcl, _),
    factuality(Head, pos, _),
    main_clause(Head),
    document_of(Verb, Text),
    \+ ( member(Setback, [cancel, postpone, delay, scrap, abandon, shelve, suspend, off, doubt]),
         lemma_in(Text, Setback, _) ).

main_clause(Word) :-
    (   root(_, Word)
    ->  true
    ;   dep(Head, conj, Word)
    ->  filler(Head, all(_)), main_clause(Head)
    ;   dep(Noun, acl_relcl, Word),
        referential(Noun)
    ).

%!  alike_but_for_time(+TextStatement, +Statement) is semidet.
%   The two say the same, in the same polarity and mode, if their times are left aside.
alike_but_for_time(TextWord, Word) :-
    once(( frame(Word, Frame),
           offered_frame(TextWord, TextFrame),
           gives(TextFrame, Frame, [untimed(Word)]) )).

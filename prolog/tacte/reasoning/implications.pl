:- module(tacte_implications,
          [ implied_frame/2,
            authored/2,
            suits/2,
            parting_verb/1
          ]).

/** <module> What a text says by the way

An implied frame says less than the words that it comes from, so only the text offers it. One whose
source is assumed(Assumption) is a guess, and is listed as that.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../shorthand').
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../reader/time/mentions').
:- use_module('../quantities').
:- use_module('../theories/place/places').
:- use_module(figures).
:- use_module('../../../ontology/function_words').
:- use_module(harms).
:- use_module(head_counts).
:- use_module(locations).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module(event_nouns).
:- use_module(offices).
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module(preconditions).
:- use_module('../reader/predications').
:- use_module(presupposed).
:- use_module('../reader/mentions/pronouns').
:- use_module(rewordings).
:- use_module(statements).

:- editable authored/2, suits/2, parting_verb/1.

%!  authored(?Noun, ?Verb) is nondet.
%   "A Noun by X" is one that X did Verb to.
authored(novel/novella/book/poem/play/story/essay/memoir/article/biography/screenplay, write).
authored(film/movie/documentary, direct).
authored(album/single/song, record).
authored(album/single, release).
authored(painting/portrait/mural, paint).
authored(opera/symphony/concerto, compose).

%!  suits(?Verb, ?Class) is nondet.
%   Verb is done only to things of this noun_class/2, which settles what its participle modifies.
suits(release/direct/write/publish/produce/record/film/create/star/broadcast/edit, work).
suits(found/establish/headquarter/form, organization).
suits(bear, person).

%!  parting_verb(?Verb) is nondet.
%   Afterwards, its object is no longer its owner's.
parting_verb(sell/lose/give/donate/return/abandon/cede/surrender/auction/transfer/leave).

%!  implied_frame(+Word, -Frame) is nondet.
%   The words at Word imply Frame.
implied_frame(Word, frame(Head, Source, Predicate, Roles)) :-
    by_the_way(Word, frame(Head, Own, Predicate, Roles)),
    (   ( Own == given ; Own = earlier(given) ; Own = assumed(_) ),
        \+ is_name(Word), \+ pos(Word, verb),
        existence(Word, attributed(Report, _))
    ->  Source = assumed(true_report(Report), Own)
    ;   Source = Own
    ).

by_the_way(Word, Frame) :-
    pos(Word, Pos),
    (   implied(Pos, Word, Frame)
    ;   Pos == verb, ( incident_frame(Word, Frame) ; precondition_frame(Word, Frame) )
    ;   figure_frame(Word, Frame)
    ;   memberchk(Pos, [noun, propn]),
        (   location_frame(Word, Frame)
        ;   presupposed_frame(Word, Frame)
        ;   toll_frame(Word, Frame)
        )
    ).

implied(_, Word, Frame) :-
    implied_predication(Word, Source, Subject, Kind),
    (   Source = clause(Verb), Verb == Word
    ->  clause_roles(Verb, Roles),
        exclude(filled_by([Subject, Kind]), Roles, Rest),
        delete(Rest, subject-_, Others)         % who elects a mayor is none
    ;   Others = []
    ),
    Plain = frame(Word, Source, be, [kind-Kind, subject-Subject|Others]),
    (   Frame = Plain
    ;   word_key(Word, Key), linking_verb(Key, object), \+ memberchk(Key, [employ, rank]),
        Frame = frame(Word, Source, become, [subject-Subject, prep(as)-Kind|Others])
    ;   demonym_of(Word, _), Subject = all([Noun]),
        once(( personal(Noun) ; lemma(Noun, Lemma), noun_class(Lemma, Class),
               memberchk(Class, [work, organization]) )),
        Frame = frame(Word, assumed(national_of(Noun, Word)), be,
                      [subject-Subject, prep(from)-Kind])
    ;   \+ pos(Word, adj), ( equivalent_frame(Plain, Frame) ; office_implies(Plain, Frame) )
    ).
implied(_, Word, Frame) :-
    frame(Word, Plain),
    office_implies(Plain, Frame).
implied(verb, Verb, frame(Verb, Source, Predicate, [Label-all([Head])|Others])) :-
    dep(Anchor, acl, Verb),
    lemma(Verb, Lemma), suits(Lemma, Class),
    \+ of_class(Anchor, Class),
    modified_noun(Anchor, Head),
    of_class(Head, Class),
    frame(Verb, frame(_, Source, Predicate, Roles)),
    select(Label-all([Anchor]), Roles, Others).
implied(verb, Verb, frame(Verb, assumed(native_of(Person)), be,
                          [subject-all([Person]), prep(from)-Place])) :-
    lemma(Verb, bear),
    frame(Verb, Frame),
    frame_status(Frame, pos, fact),
    arg(4, Frame, Roles),
    memberchk(object-all([Person]), Roles),
    memberchk(prep(in)-Place, Roles).
implied(verb, Verb, frame(Verb, Source, relation(Spouse), [subject-all([One]), object-Other])) :-
    lemma(Verb, marry),
    frame(Verb, frame(_, Source, marry, Roles)),
    select(Own-all([One]), Roles, Rest), member(Label-Other, Rest),
    subset([Own, Label], [subject, object, prep(to)]),
    (   Spouse = spouse
    ;   referent(One, Name), name_gender(Name, Gender), gendered_noun(spouse, Gender, Spouse)
    ).
implied(verb, Verb, frame(Verb, Source, Predicate, [Label-all([Other])|Objects])) :-
    gapped_subject(Verb, Other),
    frame(Verb, frame(_, Source, Predicate, Roles)),
    (   dep(Verb, nsubj_pass, _)
    ->  Label = object, Objects = []
    ;   Label = subject, findall(object-Filler, member(object-Filler, Roles), Objects)
    ).
implied(verb, Verb, frame(Verb, Source, plan, [complement-Clause|Others])) :-
    dep(Verb, obj, Plan), lemma(Plan, Noun), memberchk(Noun, [plan, intention]),
    lemma(Verb, Lemma), memberchk(Lemma, [announce, have, unveil, reveal, confirm, outline]),
    phrase_parts(Plan, Parts), memberchk(clause-Clause, Parts),
    \+ ( member(owner-all([Owner]), Parts), \+ pos(Owner, pron) ),
    frame(Verb, frame(_, clause(Verb), _, Roles)),
    Source = timeless(Verb),
    findall(subject-Subject, member(subject-Subject, Roles), Others).
implied(verb, Verb, frame(Verb, Source, Joint, Roles)) :-
    lemma(Verb, Lemma), memberchk(Lemma, [found, write, create, direct, produce, own, host]),
    once(frame(Verb, frame(_, Source, Lemma, Roles))),
    memberchk(subject-all([_, _|_]), Roles),
    memberchk(object-all([Work]), Roles), \+ tag(Work, 'NNS'),
    atom_concat('co-', Lemma, Joint).
implied(adj, Dead, frame(Dead, earlier(clause(Verb)), die, [subject-all([Body])])) :-
    lemma(Dead, dead),
    dep(Verb, xcomp, Dead), lemma(Verb, Lemma), memberchk(Lemma, [find, pronounce, confirm]),
    once(( edge(Verb, nsubj_pass, Body) ; dep(Verb, obj, Body) )).
implied(noun, Noun, frame(Noun, assumed(refers_to(Noun, Name)), be,
                          [kind-all([Noun]), subject-all([Name])])) :-
    dep(_, Relation, Noun), memberchk(Relation, [nsubj, nsubj_pass]),
    antecedent(Noun, Name), is_name(Name).
implied(adj, Late, frame(Late, given, die, [subject-all([Noun])])) :-
    lower(Late, late),
    dep(Noun, amod, Late), personal(Noun),
    lemma(Noun, Lemma),
    once(( is_name(Noun) ; titled(Noun, _) ; title_noun(Lemma) ; inverse_noun(Lemma, _) )).
implied(noun, Part, frame(Part, given, have, [subject-all([Whole]), object-all([Part])])) :-
    dep(Whole, compound, Part),         % "a seven-member band"
    quantity_of(Part, Quantity), quantity_dimension(Quantity, count),
    lemma(Part, Noun), memberchk(Noun, [member, story, storey, floor, room, bed, seat, page]),
    spoken_of(Whole).
implied(noun, Work, frame(Work, assumed(dated_by_release(Work)), release, [object-all([Work])])) :-
    premodifying_time(Work),
    lemma(Work, Noun), noun_class(Noun, work),
    spoken_of(Work).
implied(Pos, Word, Frame) :-
    memberchk(Pos, [noun, propn, pron, adj]),
    (   of_event(Word, Frame)
    ;   dep(Noun, Relation, Word),
        of_modifier(Relation, Noun, Word, Source, Predicate, Roles),
        Frame = frame(Word, Source, Predicate, Roles)
    ).

filled_by(Fillers, _-Filler) :-
    memberchk(Filler, Fillers).

modified_noun(Word, Head) :-
    dep(Above, Relation, Word),
    memberchk(Relation, [nmod, obl, obl_agent, appos, acl, conj]),
    (   Head = Above ; modified_noun(Above, Head) ).

of_class(Word, Class) :-
    (   is_name(Word)
    ->  (   person_name(Word) -> Class == person ; name_kind(Word, Class), Class \== organization )
    ;   lemma(Word, Lemma), noun_class(Lemma, Class)
    ).

of_event(Noun, Frame) :-
    nominal_frame(Noun, Plain),
    Plain = frame(_, _, _, [Label-_|_]), memberchk(Label, [subject, object]),
    (   Frame = Plain ; equivalent_frame(Plain, Frame) ).
of_event(Noun, frame(Noun, nominal(Noun), occur, [subject-all([Noun])|Places])) :-
    \+ pos(Noun, adj),
    eventive(Noun),
    \+ dep(_, compound, Noun),
    \+ time_at(Noun, _),
    phrase_parts(Noun, Parts),
    findall(Place, ( member(Part, Parts), as_place(Part, Place) ), Places).

as_place(Part, Part) :-
    Part = prep(Preposition)-_,
    memberchk(Preposition, [in, at, near]).
as_place(before-all([Name]), prep(in)-all([Name])) :-
    is_name(Name),
    place_of(Name, _).

% of_modifier(+Relation, +Noun, +Modifier, -Source, -Predicate, -Roles)
of_modifier(nmod_poss, Noun, Owner, Source, Predicate, Roles) :-
    \+ eventive(Noun),
    spoken_of(Noun),
    (   Source = given, Predicate = have,
        phrase_parts(Noun, Parts),
        findall(Place, ( member(Part, Parts), as_place(Part, Place) ), Places),
        Roles = [subject-all([Owner]), object-all([Noun])|Places]
    ;   place_of(Owner, _), \+ person_name(Owner)
    ->  (   person_name(Noun)
        ->  national(Noun, Owner, Source, Predicate, Roles)
        ;   sited(Noun, Owner, Source, Predicate, Roles)
        )
    ;   name_words(Noun, Words), last(Words, party), referent(Owner, Member), personal(Member)
    ->  Source = assumed(member_of(Owner, Noun)), Predicate = belong,
        Roles = [subject-all([Owner]), prep(to)-all([Noun])]
    ;   work_of_kind(Noun, Predicate),
        memberchk(Predicate, [write, compose, paint])
    ->  Source = assumed(author_of(Owner, Noun)),
        once(( is_name(Noun) ; apposed_name(Noun, _) )),
        Roles = [subject-all([Owner]), object-all([Noun])]
    ;   lemma(Noun, Lemma), noun_class(Lemma, artifact),
        \+ ( edge(Verb, _, Noun), lemma(Verb, Parting), parting_verb(Parting) ),
        Source = assumed(owner_of(Owner, Noun)), Predicate = own,
        Roles = [subject-all([Owner]), object-all([Noun])]
    ).
of_modifier(Relation, Noun, Place, Source, Predicate, Roles) :-
    memberchk(Relation, [amod, compound]),
    \+ is_name(Noun),
    (   Relation == amod -> demonym_of(Place, _) ; is_name(Place), place_of(Place, _) ),
    known_thing(Noun),
    (   lemma(Noun, Lemma), seat_noun(Lemma)
    ->  seated(Noun, all([Place]), Source, Predicate, Roles)
    ;   sited(Noun, Place, Source, Predicate, Roles)
    ).
of_modifier(Relation, Noun, Word, Source, Predicate, Roles) :-
    memberchk(Relation, [nmod, obl]),
    Word > Noun,
    nominal(Noun),
    preposition(Word, Preposition),
    \+ time_at(Word, _),
    known_thing(Noun),
    filler(Word, Filler),
    of_phrase(Preposition, Noun, Filler, Source, Predicate, Roles).

known_thing(Noun) :-
    (   referential(Noun) ; copular_head(Noun, _) ; dep(_, appos, Noun) ; titled(Noun, _) ),
    !,
    spoken_of(Noun).

of_phrase(Preposition, Noun, Place, given, locate, [object-all([Noun]), prep(Preposition)-Place]) :-
    memberchk(Preposition, [in, at, near]),
    stationary(Noun).
of_phrase(in, Noun, Place, Source, Predicate, Roles) :-
    lemma(Noun, Lemma), seat_noun(Lemma),
    seated(Noun, Place, Source, Predicate, Roles).
of_phrase(Preposition, Noun, Filler, given, be, [subject-all([Noun]), prep(Preposition)-Filler]) :-
    memberchk(Preposition, [from, about, by]),
    once(( copular_head(Noun, _) ; dep(_, appos, Noun) ; is_name(Noun) ; dep(_, nsubj, Noun) )).
of_phrase(by, Noun, Author, given, Verb, [subject-Author, object-all([Noun])]) :-
    work_of_kind(Noun, Verb).
of_phrase(Preposition, Noun, all([Country]), Source, Predicate, Roles) :-
    memberchk(Preposition, [of, from]),
    person_name(Noun),
    national(Noun, Country, Source, Predicate, Roles).
of_phrase(of, Noun, all([Body]), assumed(Assumption), Predicate, Roles) :-
    is_name(Noun),
    ( is_name(Body) -> Name = Body ; named_in_front(Body, Name) ),
    (   \+ person_name(Noun)
    ->  place_of(Name, _),
        Assumption = sited_in(Noun, Name), Predicate = base,
        Roles = [object-all([Noun]), prep(in)-all([Body])]
    ;   ( place_of(Name, _) ; name_kind(Name, place) ; set_off(Name) )
    ->  Assumption = sited_in(Noun, Name), Predicate = live,
        Roles = [subject-all([Noun]), prep(in)-all([Body])]
    ;   name_kind(Name, organization),
        Assumption = employed_by(Noun, Name), Predicate = work,
        Roles = [subject-all([Noun]), prep(for)-all([Body])]
    ).

work_of_kind(Work, Verb) :-
    (   is_name(Work) -> described_as(Work, Noun), Noun \== Work ; Noun = Work ),
    lemma(Noun, Lemma),
    authored(Lemma, Verb).

% "Sweden's Rolf Lund", "Rolf Lund of Sweden"
national(Person, Country, assumed(national_of(Person, Country)), be, Roles) :-
    place_of(Country, Place), place_kind(Place, country),
    (   Roles = [kind-all([Country]), subject-all([Person])]
    ;   Roles = [subject-all([Person]), prep(from)-all([Country])]
    ).

seated(Seat, Place, given, base, [object-Body, prep(in)-Place]) :-
    phrase_parts(Seat, Parts),
    member(Label-Body, Parts), Body \== Place,
    memberchk(Label, [owner, prep(of), before]).

% "Japan's Toshiba", "the Indian city of Madras". An American embassy is not in America.
sited(Noun, Place, assumed(sited_in(Noun, Place)), Predicate,
      [object-all([Noun]), prep(in)-all([Place])]) :-
    (   is_name(Noun)
    ->  \+ person_name(Noun),
        (   place_of(Noun, _)
        ->  Predicate = locate
        ;   name_kind(Noun, organization), Predicate = base
        )
    ;   lemma(Noun, Lemma),
        (   named_by_of(Lemma, _)
        ->  Predicate = locate
        ;   once(( Lemma == company ; word_entails(noun, Lemma, company) )),
            Predicate = base
        )
    ).

tacte_proof:phrasing(sited_in(Noun, Place), [word(Place), " tells where ", word(Noun), " is"]).
tacte_proof:phrasing(national_of(Person, Country),
                     [word(Country), " gives the nationality and origin of ", word(Person)]).
tacte_proof:phrasing(native_of(Person), [own(Person), " is from where they were born"]).
tacte_proof:phrasing(dated_by_release(Work), ["the date in ", own(Work),
                                              " is that of its release"]).
tacte_proof:phrasing(author_of(Owner, Noun), [own(Owner), " is the author of that ", word(Noun)]).
tacte_proof:phrasing(owner_of(Owner, Noun), [own(Owner), " owns ", word(Noun)]).
tacte_proof:phrasing(employed_by(Person, Body), [word(Person), " works for ", own(Body)]).

% "met the minister in Paris" locates no minister, whatever the parser makes of it.
stationary(Noun) :-
    (   place_of(Noun, _), \+ person_name(Noun)
    ->  true
    ;   \+ person_name(Noun),
        lemma(Noun, Lemma),
        noun_class(Lemma, Class),
        (   Class == place
        ->  true
        ;   memberchk(Class, [artifact, organization]),
            \+ dep(_, obj, Noun)
        )
    ).

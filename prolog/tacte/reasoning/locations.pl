:- module(tacte_locations,
          [ location_frame/2,
            known_location/2
          ]).

/** <module> Where a named thing is, as a text shows in passing */

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/time/mentions').
:- use_module('../../../ontology/function_words').
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').

%!  location_frame(+Word, -Frame) is nondet.
%   The words at Word say where something is.
location_frame(Name,
               frame(Name, Source, locate, [object-all([Name]), prep(Marker)-all([Place])])) :-
    pos(Name, propn),
    name_span(Name, _, Last),
    placed_after(Name, Last, Marker, Place, Source),
    \+ person_name(Name).
location_frame(Noun, frame(Noun, Source, locate, [object-Thing, prep(in)-Place])) :-
    lemma(Noun, Lemma),
    ( Lemma == home -> true ; part_noun(Lemma) ),
    once(predication(Noun, Source, Subject, all([Noun]))),
    phrase_parts(Noun, Parts),
    member(Label-Filler, Parts),
    (   Lemma == home
    ->  memberchk(Label, [prep(of), prep(to)]), Thing = Filler, Place = Subject
    ;   memberchk(Label, [prep(of), owner]), Thing = Subject, Place = Filler,
        Subject = all([Name]), is_name(Name), \+ person_name(Name),
        \+ ( member(before-all([Modifier]), Parts), lemma(Modifier, former) ),
        once(( filler_member(Filler, Whole), ( place_of(Whole, _) ; name_kind(Whole, place) ) ))
    ).
location_frame(Album, frame(Album, Source, Predicate, Roles)) :-
    lemma(Album, album),
    preposition(Album, Marker), memberchk(Marker, [from, for, on]),
    sentence_of(Album, Sentence), root(Sentence, Song),
    lemma(Song, Kind), memberchk(Kind, [song, single, track]),
    once(predication(Song, Source, Subject, all([Song]))),
    \+ ( between(Song, Album, Word), ( lemma(Word, Lemma), memberchk(Lemma, [not, but, intend]) ) ),
    member(Predicate-Roles, [locate-[object-Subject, prep(on)-all([Album])],
                             be-[subject-Subject, prep(from)-all([Album])],
                             contain-[subject-all([Album]), object-Subject]]).

% "Tinkerby, Kansas"
placed_after(Name, Last, in, Place, given) :-
    Comma is Last+1, form(Comma, ','),
    Next is Comma+1,
    place_span(Name, _, End), End >= Next,
    once(( between(Next, End, Place), name_span(Place, Next, _) )).
% "at the Delmar Theatre in Leeds", wherever the parser hung the second phrase
placed_after(Name, Last, Marker, Place, assumed(sited_in(Name, Place))) :-
    ( Case is Last+1 ; Comma is Last+1, form(Comma, ','), Case is Comma+1 ),
    lemma(Case, Marker), memberchk(Marker, [in, on, near, outside]),
    dep(Place, case, Case),
    \+ time_at(Place, _),
    names_a_place(Place),
    preposition(Name, Own),
    (   place_of(Name, _)
    ->  memberchk(Own, [in, at, near, of, on]),
        \+ ( Own == of, \+ ( dep(Part, nmod, Name), lemma(Part, Noun), part_noun(Noun) ) ),
        \+ ( below_by_nmod(Place, Other), \+ \+ ( places_disjoint(Name, Other)
                                                ; place_within(Other, Name) ) )
    ;   memberchk(Own, [in, at, near]),
        name_kind(Name, Kind), memberchk(Kind, [place, organization])
    ).

names_a_place(Word) :-
    below_by_nmod(Word, Name),
    ( place_of(Name, _) ; name_kind(Name, place) ),
    !.

%!  known_location(+Text, +Frame) is semidet.
%   Frame puts one place in another, as the gazetteer does, and a sentence of Text names both.
tacte_proof:phrasing(known_location(_, frame(Word, _, _, _)),
                     [statement(Word), " agrees with the gazetteer"]).
known_location(Text, frame(_, _, locate, Roles)) :-
    msort(Roles, [object-all([Part]), prep(in)-all([Whole])]),
    phrase_parts(Part, []), phrase_parts(Whole, []),
    told_place(Text, Part, TextPart),
    told_place(Text, Whole, TextWhole),
    sentence_of(TextPart, Sentence), sentence_of(TextWhole, Sentence),
    place_within(TextPart, TextWhole),
    assume(borders_as_today(TextPart)),
    !.

tacte_proof:phrasing(borders_as_today(Place), [own(Place), " is where the gazetteer has it"]).

told_place(Text, Name, Word) :-
    place_of(Name, Place),
    lemma(Name, Lemma),
    lemma_in(Text, Lemma, Word),
    place_of(Word, Place).

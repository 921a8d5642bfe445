:- module(tacte_name_variants, [written_name/2, name_variant/3, loose_acronym/2, names_differ/2]).

/** <module> A name in a text, as a value of the theory of identity */

:- use_module('../../text').
:- use_module('../../theories/identity').
:- reexport('../../../../ontology/name_forms').
:- use_module(names).
:- use_module(place_mentions).

%!  written_name(+Head, -Name) is semidet.
%   The name at Head, as it is written there.
written_name(Head, Name) :-
    memo(Head, find_written_name(Head, Found)),
    Name = Found.

find_written_name(Head, name(Words, Traits)) :-
    name_words(Head, Words),
    findall(Trait, name_trait(Head, Trait), Traits).

name_trait(Head, Trait) :-
    (   person_name(Head)
    ->  ( Trait = person ; name_gender(Head, Gender), Trait = gender(Gender) )
    ;   place_traits(Head, Traits), name_span(Head, First, _),
        ( place_span(Head, Start, _) -> Start =< First ; demonym_span(Head, First, _) )
    ->  member(Trait, Traits)
    ).
name_trait(Head, written(Text)) :-
    name_span(Head, First, Last),
    span_text(First, Last, Text).
name_trait(Head, class(Class)) :-
    name_kind(Head, Class).
name_trait(Head, in_full) :-
    name_span(Head, First, Last), sentence_of(Head, First),
    Next is Last+1, form(Next, Mark), memberchk(Mark, ['(', ',']).
name_trait(Head, capitals) :-
    form(Head, Form),
    upcase_atom(Form, Form).

%!  name_variant(+Head, +Other, -How) is semidet.
%   The name at Other is a form of that at Head; see name_form/3.
name_variant(Head, Other, How) :-
    written_name(Head, Name),
    written_name(Other, OtherName),
    name_form(Name, OtherName, How).

%!  loose_acronym(+Head, +Acronym) is semidet.
%   Acronym fits the name at Head well enough where it stands right after that name.
loose_acronym(Head, Acronym) :-
    written_name(Head, Name),
    written_name(Acronym, Letters),
    initials_fit(Name, Letters).

%!  names_differ(+Head, +Other) is semidet.
%   The two names cannot be forms or misspellings of one name.
names_differ(Head, Other) :-
    written_name(Head, Name),
    written_name(Other, OtherName),
    different_bearers(Name, OtherName).

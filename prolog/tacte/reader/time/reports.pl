:- module(tacte_time_reports, [report_date/2, of_a_writing/1]).

/** <module> When reported speech was spoken or written */

:- use_module(expressions).
:- use_module(placing).
:- use_module(tense).
:- use_module('../../../../ontology/anchoring').
:- use_module('../grammar').
:- use_module('../../text').

%!  report_date(+Time, -Date) is semidet.
%   Time stands in reported speech, and an earlier Date that names its year tells when that was
%   said: "in 1865 he wrote that ...", "the letter of 9 May 1960 said that ...".
report_date(Time, Date) :-
    between(1, 3, Back),
    Date is Time-Back,
    time_term(Date, Term),
    term_needs(Term, nothing),
    term_grain(Term, _),
    sentences_apart(Date, Time, 1),
    time_head(Time, Head),
    reporting_verb(Head, Verb),
    dates_report(Date, Time, Verb),
    !.

reporting_verb(Word, Verb) :-
    dep(Governor, Relation, Word),
    (   Relation == ccomp,
        Verb = Governor
    ;   reporting_verb(Governor, Verb)
    ).

dates_report(Date, _, Verb) :-
    time_verb(Date, Verb).
dates_report(Date, Time, Verb) :-
    time_head(Date, Head),
    Head < Verb,
    dep(Verb, nsubj, Subject),
    lemma(Subject, Lemma),
    (   writing_noun(Lemma)
    ;   word_is(Subject, empty_pronoun),
        time_verb(Date, Earlier),
        lemma(Earlier, Publishing),
        publishing_verb(Publishing)
    ),
    \+ dated_otherwise(Date, Time, Verb).
% "In an email sent on 9 May 2024, he wrote", "Speaking on 9 May 2024, he said"
dates_report(Date, Time, Verb) :-
    time_head(Date, Head),
    dep(Verb, Relation, Fronted),
    Fronted < Head, Head < Verb,
    descendant(Fronted, Head),
    lemma(Fronted, Lemma),
    (   Relation == obl -> writing_noun(Lemma) ; Relation == advcl, addressing_verb(Lemma) ),
    \+ dated_otherwise(Date, Time, Verb).

dated_otherwise(Date, Time, Verb) :-
    between(Date, Time, Other),
    Other > Date,
    time_verb(Other, Verb).

%!  of_a_writing(+Date) is semidet.
%   Date is that of a letter or the like, whose own words are reported: "in a letter of 9 May 1960".
of_a_writing(Date) :-
    time_head(Date, Head), dep(Above, _, Head), ( Noun = Above ; dep(Noun, acl, Above) ),
    lemma(Noun, Lemma), writing_noun(Lemma),
    !.

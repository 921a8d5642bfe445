:- module(tacte_timeline_summaries,
          [ clause_summary/3, phrase_summary/2, line_summary/2, sentence_words/2, parties/2,
            place/3
          ]).
:- encoding(utf8).

/** <module> The words by which an event is shown, and who took part in it */

:- use_module('../../../../ontology/timelines').
:- use_module('../../reader/mentions/names').
:- use_module('../../reader/mentions/place_mentions').
:- use_module('../../reader/mentions/participants').
:- use_module('../../reader/phrases').
:- use_module('../../reader/ties/ties').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').
:- use_module('../block_wording').

longest_summary(30).

%!  clause_summary(+Word, +Ties, -Summary) is det.
%   The clause or phrase of Word, less the dates of Ties, its asides and the clauses beside it. A
%   verb with no subject of its own is shown after the one that it shares.
clause_summary(Word, _, Summary) :-
    life_event(Word, Verb, Person),
    !,
    life_wording(Verb, Wording),
    name_text(Person, Who),
    atomics_to_string([Who, " ", Wording], Summary).
clause_summary(Word, _, Summary) :-
    time_at(Word, _),
    dep(Word, cop, _),
    dep(Word, nsubj, Noun),
    pos(Noun, noun),
    !,
    phrase_summary(Noun, Summary).
clause_summary(Word, Ties, Summary) :-
    findall(Dating, dating_word(Ties, Dating), Left),
    findall(Inner, ( clause_word(Word, Inner), \+ memberchk(Inner, Left) ), Found),
    sort([Word|Found], All),
    exclude(stranded(All), All, Words),
    words_summary(Words, Clause),
    (   edge(Word, Relation, Subject),
        memberchk(Relation, [nsubj, nsubj_pass]),
        \+ memberchk(Subject, Words),
        \+ relative_word(Subject),
        \+ ( pos(Subject, pron), dep(Governor, xcomp, Word), dep(Governor, nsubj_pass, Subject) )
    ->  name_text(Subject, Word, Who),
        (   Relation == nsubj_pass, \+ dep(Word, aux_pass, _)
        ->  tag(Subject, Tag),
            ( memberchk(Tag, ['NNS', 'NNPS']) -> Link = " were " ; Link = " was " )
        ;   verb_group(Word, infinitive, _, _, _), dep(Word, mark, _)
        ->  leading_words(Word, Link)
        ;   tag(Word, 'VBG'), \+ dep(Word, aux, _)
        ->  Link = " … "
        ;   Link = " "
        ),
        (   Words = [First|_], sentence_of(First, First), \+ pos(First, propn)
        ->  uncapitalized(Clause, Rest)
        ;   Rest = Clause
        ),
        atomics_to_string([Who, Link, Rest], Summary)
    ;   dep(Noun, acl_relcl, Word), dep(Word, obj, Which), relative_word(Which),
        \+ time_at(Noun, _)
    ->  name_text(Noun, Word, What),
        atomics_to_string([What, " that ", Clause], Summary)
    ;   Summary = Clause
    ).

% The " is due to " of "is due to start".
leading_words(Verb, Link) :-
    findall(Form,
            (   dep(Governor, xcomp, Verb),
                (   member(Relation, [aux, aux_pass, cop]), dep(Governor, Relation, Word)
                ;   Word = Governor
                ),
                form(Word, Form)
            ),
            Forms),
    append([''|Forms], [to, ''], Parts),
    atomic_list_concat(Parts, ' ', Link).

uncapitalized(Text, Plain) :-
    sub_string(Text, 0, 1, _, Initial),
    sub_string(Text, 1, _, 0, Rest),
    string_lower(Initial, Lower),
    string_concat(Lower, Rest, Plain).

clause_word(Word, Inner) :-
    dep(Word, Relation, Child),
    \+ memberchk(Relation, [cc, mark, case, parataxis]),
    \+ ( Relation == conj, ( predicate_word(Child) ; \+ predicate_word(Word) ) ),
    \+ ( Relation == advcl, ( Child < Word ; set_off(Child) ; dep(Child, nsubj, _) ) ),
    \+ ( Child < Word, memberchk(Relation, [obl, obl_tmod, ccomp]), \+ ends_sentence(Word) ),
    \+ relative_word(Child),
    \+ ( Child > Word, Relation \== ccomp, aside(Child) ),
    kept(Child, Inner).
clause_word(Word, Preposition) :-
    dep(Word, cop, _),
    dep(Word, case, Preposition).

stranded(Words, Preposition) :-
    dep(Noun, case, Preposition),
    \+ ord_memberchk(Noun, Words).
stranded(Words, Preposition) :-
    pos(Preposition, adp),
    \+ dep(_, compound_prt, Preposition),
    Next is Preposition+1,
    \+ ord_memberchk(Next, Words),
    pos(Next, noun).

% "..., police said."
ends_sentence(Verb) :-
    dep(Verb, ccomp, _),
    \+ ( dep(Verb, Relation, Other), Other > Verb, memberchk(Relation, [ccomp, obj]) ).

kept(Word, Word).
kept(Word, Inner) :-
    dep(Word, Relation, Child),
    \+ ( Relation \== conj, Child > Word, aside(Child) ),
    kept(Child, Inner).

aside(Word) :-
    life_event(Word, _, _),
    !.
aside(Word) :-
    \+ pos(Word, punct),
    \+ time_word(Word),
    set_off(Word),
    \+ ( Before is Word-1, form(Before, -), offsets(Before, _, Start), offsets(Word, Start, _) ).

% The words of a date with its preposition, unless it stands before a noun: "the 1998 cup".
dating_word(Ties, Word) :-
    member(Tie-_, Ties),
    Tie \= lasts(_), Tie \= recurs(_),
    Tie \= within(moved(_, _, _)),
    sub_term(Time, Tie),
    integer(Time),
    time_mention(Time, First, Last),
    \+ time_marked(Time, qualified),
    span_head(First, Last, Head),
    \+ ( dep(Noun, Relation, Head), Noun > Last,
         memberchk(Relation, [compound, nummod, amod, nmod_poss]) ),
    ( between(First, Last, Word) ; before_date(First, Word) ).

before_date(First, Word) :-
    Before is First-1,
    sentence_of(First, Sentence),
    sentence_of(Before, Sentence),
    \+ time_at(Before, _),
    once(( time_word(Before)
         ; pos(Before, adp), time_at(First, _)
         ; lower(Before, Form), ( effect_word(Form) ; pos(First, adp), nearness_adverb(Form) )
         )),
    ( Word = Before ; before_date(Before, Word) ).

relative_word(Word) :-
    tag(Word, Tag),
    memberchk(Tag, ['WP', 'WDT', 'WRB']).

% Marks are kept only between words that were neighbours.
words_summary(Words, Summary) :-
    runs(Words, Runs),
    convlist(trimmed, Runs, Spans),
    longest_summary(Most),
    within_length(Spans, Most, Texts),
    atomic_list_concat(Texts, ' ', Joined),
    normalize_space(string(Summary), Joined).

runs([], []).
runs([First|Words], [First-Last|Runs]) :-
    run(Words, First, Last, Rest),
    runs(Rest, Runs).

run([Next|Words], Word, Last, Rest) :-
    Next =:= Word+1,
    !,
    run(Words, Next, Last, Rest).
run(Rest, Last, Last, Rest).

trimmed(First-Last, Span) :-
    First =< Last,
    (   stray_mark(First, First, Last)
    ->  Next is First+1, trimmed(Next-Last, Span)
    ;   stray_mark(Last, First, Last)
    ->  Before is Last-1, trimmed(First-Before, Span)
    ;   Span = First-Last
    ).

stray_mark(Word, First, Last) :-
    pos(Word, punct),
    form(Word, Form),
    \+ ( member(Form-Other, ['('-')', ')'-'(', '"'-'"', '“'-'”', '”'-'“']),
         between(First, Last, Partner), Partner \== Word, form(Partner, Other) ).

within_length([], _, []).
within_length([First-Last|Spans], Room, [Text|Texts]) :-
    Left is Room - (Last-First+1),
    (   Left >= -3
    ->  words_text(First, Last, [], Text),
        Rest is max(Left, 1),
        within_length(Spans, Rest, Texts)
    ;   End is First+Room-1,
        words_text(First, End, [], Text),
        Texts = ['…']
    ).

%!  phrase_summary(+Noun, -Summary) is det.
%   The phrase of Noun, less any clause on it.
phrase_summary(Noun, Summary) :-
    findall(Word,
            (   dep(Noun, Relation, Child),
                memberchk(Relation, [det, amod, compound, nummod, nmod, nmod_poss]),
                kept(Child, Word)
            ),
            Words),
    sort([Noun|Words], Sorted),
    words_summary(Sorted, Summary).

%!  line_summary(+Span, -Summary) is det.
%   The words First-Last, cut short if they are many.
line_summary(First-Last, Summary) :-
    numlist(First, Last, Words),
    words_summary(Words, Summary).

%!  sentence_words(+Sentence, -Span) is det.
%   Span is First-Last, the sentence without the marks around it.
sentence_words(Sentence, Span) :-
    sentence(_, Sentence, Last),
    ( trimmed(Sentence-Last, Found) -> Span = Found ; Span = Sentence-Last ).

%!  parties(+Roles, -Parties) is det.
%   Each party(Role, Mention, Name) among the Role-Word pairs of an event, with pronouns resolved.
parties(Roles, Parties) :-
    findall(party(Role, Mention, Name),
            (   member(Role-Filler, Roles),
                memberchk(Role, [subject, object, recipient]),
                \+ time_word(Filler),
                referent(Filler, Mention),
                name_text(Mention, Name)
            ),
            Parties).

%!  place(+Word, +Roles, -Place) is semidet.
%   The event Word happened in the named Place.
place(Word, Roles, Place) :-
    (   member(prep(Preposition)-Filler, Roles)
    ;   dep(Word, obj, Object),
        dep(Object, nmod, Filler),
        word_preposition(Filler, Preposition)
    ),
    venue_preposition(Preposition),
    \+ person_name(Filler),
    (   place_span(Filler, First, Last)
    ->  words_text(First, Last, [], Place)
    ;   name_kind(Filler, place),
        name_text(Filler, Place)
    ),
    !.

name_text(Word, Text) :-
    name_text(Word, none, Text).

% The name or the phrase at Word, up to a time, a comma or the Verb of a clause on it.
name_text(Word, Verb, Text) :-
    (   name_span(Word, First, Last)
    ->  true
    ;   own_words(Word, First, End),
        once(( between(Word, End, Last),
               Next is Last+1,
               ( Last == End ; Next == Verb ; time_word(Next) ; form(Next, ',')
               ; relative_word(Next) ) ))
    ),
    line_summary(First-Last, Text).

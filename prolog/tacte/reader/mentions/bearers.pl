:- module(tacte_bearers, [bears_name/2, names_topic/2, stands_for_topic/2]).

/** <module> Whom in the text a name of the hypothesis names */

:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../time/mentions').
:- use_module(names).
:- use_module(participants).
:- use_module(pronouns).

:- inlined bears_name/2.

%!  bears_name(+TextWord, +Name) is semidet.
%   What the text's word refers to has the hypothesis's Name.
bears_name(Word, Name) :-
    referent(Word, Mention),
    (   name_of(Mention, Own)
    ->  ( antecedent(Word, _) -> assume(refers_to(Word, Mention)) ; true ),
        name_of(Name, Claimed),
        same_bearer(Own, Claimed)
    ;   stands_for_topic(Mention, Name)
    ).

tacte_proof:phrasing(refers_to(Word, Mention), [own(Word), " is ", own(Mention)]).

%!  stands_for_topic(+Word, +Name) is semidet.
%   Word refers to nothing in its own text, and Name, of the other text, is the topic. With no
%   topic given, the hypothesis's first name is assumed to be it, if the text never uses that name.
tacte_proof:phrasing(stands_for_topic(Word, Name),
                     [own(Word), " stands for the topic, ", own(Name)]).
stands_for_topic(Word, Name) :-
    document_of(Word, Doc), document_option(Doc, topic, Topic),
    pronoun_kind(Word, Kind), memberchk(Kind, [male, female]),
    \+ dangling(Word), \+ antecedent(Word, _),
    dep(_, Relation, Word), memberchk(Relation, [nsubj, nsubj_pass]),
    names_topic(Name, Topic),
    \+ ( name_gender(Name, Gender), Gender \== Kind ),
    assume(refers_to(Word, Name)),
    !.
stands_for_topic(Word, Name) :-
    dangling(Word),
    document_of(Word, Doc),
    (   document_option(Doc, topic, Topic)
    ->  ( pronoun_kind(Word, _) ; \+ person_name(Name), lemma(Word, Noun), unnamed_kind(Noun) ),
        names_topic(Name, Topic)
    ;   may_stand_for(Word, Name),
        \+ ( word_before(Word, Earlier), dangling(Earlier), may_stand_for(Earlier, Name) ),
        \+ ( word_before(Name, Earlier), is_name(Earlier), \+ dep(_, compound, Earlier),
             ( pronoun_kind(Word, _) ; never_named(Word, Earlier) ) ),
        never_named(Word, Name),
        assume(unnamed_subject(Word, Name))
    ),
    !.

tacte_proof:phrasing(unnamed_subject(Word, Name),
                     [own(Word), ", which the text never names, is ", own(Name)]).

% The text of Word does not have the last word of Name.
never_named(Word, Name) :-
    document_of(Word, Doc),
    name_words(Name, Words), last(Words, Key),
    \+ lemma_in(Doc, Key, _).

unnamed_kind(Noun) :-
    (   topic_noun(Noun)
    ->  true
    ;   noun_class(Noun, Class), memberchk(Class, [organization, place, work])
    ).

%!  names_topic(+Name, +Topic) is semidet.
%   Name is a form of the heading Topic.
names_topic(Name, Topic) :-
    downcase_atom(Topic, Lower),
    split_string(Lower, "(,", " ", [Heading|_]),        % "Ada Reyes (activist)"
    (   names_heading(Name, Heading) -> true ; names_heading(Name, Lower) ).

names_heading(Name, Heading) :-
    split_string(Heading, " _", ".,\"'()", Pieces),
    findall(Word, ( member(Piece, Pieces), Piece \== "", atom_string(Word, Piece) ), TopicWords),
    name_words(Name, Words),
    (   subset(Words, TopicWords), last(Words, Last), last(TopicWords, Last)
    ->  true
    ;   subtract(TopicWords, [the], Bare), subtract(Words, [the], Bare)
    ).

word_before(Word, Earlier) :-
    document_of(Word, Doc),
    Word-Doc =< 60,
    First is Doc+1, Last is Word-1,
    between(First, Last, Earlier).

may_stand_for(Word, Name) :-
    document_of(Word, Doc),
    Word-Doc =< 60,
    document_of(Name, Other),
    Name-Other =< 60,
    \+ time_at(Name, _),
    (   pronoun_kind(Word, Kind)
    ->  (   memberchk(Kind, [male, female])
        ->  \+ name_kind(Name, place), \+ ( name_gender(Name, Gender), Gender \== Kind ),
            ( person_name(Name) ; name_words(Name, [_]) )
        ;   Kind == thing, \+ ( person_name(Name), name_gender(Name, _) )
        )
    ;   lemma(Word, Noun), topic_noun(Noun)
    ),
    !.

:- module(tacte_bearers,
          [ bears_name/2,
            omissible_ending/1,
            never_named/2,
            names_topic/2,
            stands_for_topic/2
          ]).

/** <module> Whom in the text a name of the hypothesis names */

:- use_module('../../rule_sets').
:- use_module('../../shorthand').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../time/mentions').
:- use_module(names).
:- use_module(participants).
:- use_module(pronouns).

:- inlined bears_name/2, same_name/2, names_agree/3.
:- editable omissible_ending/1.

%!  omissible_ending(?Word) is nondet.
%   The name of a firm or club may lose this last word, unlike "Norway" or "Foundation".
omissible_ending(robotics/optics/electronics/dynamics/logistics/analytics/therapeutics/genetics).
omissible_ending(pharmaceuticals/pharma/biotech/biosciences/sciences/chemicals/materials/metals).
omissible_ending(united/rovers/wanderers/athletic).
omissible_ending(systems/technologies/technology/software/networks/communications/semiconductor).
omissible_ending(industries/enterprises/brands/foods/stores/resources/energy/petroleum/mining).
omissible_ending(motors/motor/airlines/airways/aerospace/instruments/devices/computer/platforms).

%!  bears_name(+TextWord, +Name) is semidet.
%   What the text's word refers to has the hypothesis's Name.
bears_name(Word, Name) :-
    once(( stands_for(Word, Mention),
           (   is_name(Mention) -> same_name(Mention, Name) ; stands_for_topic(Mention, Name) ) )).

same_name(Mention, Name) :-
    (   name_variant(Mention, Name, How)
    ->  names_agree(How, Mention, Name)
    ;   \+ person_name(Mention), same_place_named(Mention, Name)
    ->  true
    ;   shortened_in_text(Mention, Name)
    ->  assume(same_bearer(Mention, Name))
    ;   ( spelling_variant(Mention, Name) ; named_with_its_kind(Mention, Name) )
    ->  name_words(Name, Words), document_of(Mention, Text),
        \+ ( last(Words, Last), lemma_in(Text, Last, Other), name_variant(Other, Name, _) ),
        assume(same_bearer(Mention, Name))
    ).

% The text has "Helix Robotics", and then calls it "Helix".
shortened_in_text(Mention, Name) :-
    name_words(Mention, [First|Rest]), name_words(Name, [First|Others]),
    msort([Rest, Others], [[], [Second]]),
    omissible_ending(Second),
    document_of(Mention, Text),
    findall(Word, ( lemma_in(Text, First, Word), pos(Word, propn) ), [Opening|Later]),
    Full is Opening+1, name_words(Full, [First, Second]), \+ person_name(Full),
    once(( member(Short, Later), name_words(Short, [First]) )),
    \+ ( member(Word, Later), Next is Word+1, name_words(Next, [First, Other]), Other \== Second,
         \+ title_noun(Other) ),
    \+ place_of(Short, _).

% "The Pharos, a lighthouse" is "the Pharos Lighthouse".
named_with_its_kind(Mention, Name) :-
    name_words(Mention, Words),
    name_words(Name, Fuller),
    append(Words, [Kind], Fuller),
    \+ person_name(Mention),
    described_as(Mention, Noun), Noun \== Mention,
    lemma(Noun, Kind).

names_agree(same, Mention, Name) :-
    (   qualifier(Name, Region)
    ->  (   qualifier(Mention, _)
        ->  same_place_named(Mention, Name)
        ;   same_place_named(Mention, Name)
        ->  true
        ;   lemma(Region, Lemma), document_of(Mention, Text), once(lemma_in(Text, Lemma, _)),
            assume(same_bearer(Mention, Name))
        )
    ;   true
    ).
names_agree(shorter, Mention, Name) :-
    (   person_name(Mention), name_words(Name, Words), last(Words, Surname),
        name_words(Mention, [_|Later]), memberchk(Surname, Later)
    ->  short_form(Name, Mention)
    ;   assume(same_bearer(Mention, Name))
    ).
names_agree(fuller, Mention, Name) :-
    fullest_name(Mention, Full),
    name_variant(Full, Name, fuller),
    \+ ( name_forms(Mention, Forms), member(_-Other, Forms),
         name_variant(Other, Mention, shorter), Other \== Full ),
    assume(same_bearer(Mention, Name)).
names_agree(acronym, Mention, Name) :-
    (   same_place_named(Mention, Name)
    ->  true
    ;   assume(same_bearer(Mention, Name))
    ).

% The "Texas" of "Paris, Texas"
qualifier(Name, Last) :-
    name_span(Name, _, End),
    place_span(Name, _, Last),
    Last > End.

tacte_proof:phrasing(same_bearer(Mention, Name), [own(Mention), " is ", own(Name)]).
tacte_proof:phrasing(short_form(Name, Mention), [own(Name), " is short for ", own(Mention)]).
short_form(Name, Mention) :-
    \+ ( name_forms(Mention, Forms), member(_-Other, Forms),
         (   name_variant(Other, Name, shorter), \+ name_variant(Other, Mention, _)
         ;   told_apart(Other, Mention), name_variant(Other, Name, same)
         ) ).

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

%!  never_named(+TextWord, +Name) is semidet.
%   The text of TextWord does not have the last word of Name.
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

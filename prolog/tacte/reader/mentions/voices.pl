:- module(tacte_voices, [voice_of/3]).

/** <module> Who "I" and "we" are */

:- use_module('../../../../ontology/function_words', [past_marker/1]).
:- use_module('../../../../ontology/name_words').
:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module(appositions).
:- use_module(definitions).
:- use_module(name_variants).
:- use_module(names).
:- use_module(place_mentions).

%!  voice_of(+Word, +Kind, -Mention) is semidet.
%   Word, a pronoun for the `speaker` or the `speakers`, is Mention: who is quoted or whose turn it
%   is, and for "we" the body that they speak for, or that issued the text. The `hearer` is whom
%   the text greets.
voice_of(Word, Kind, Mention) :-
    (   Kind == hearer
    ->  \+ quotation(Word, _, _), document_of(Word, Doc), memo(Doc, addressee(Doc, Mention))
    ;   quotation(Word, Open, Close)
    ->  quoted_speaker(Open, Close, Speaker),
        once(( Kind == speakers ; is_name(Speaker) ; pos(Speaker, pron) ; personal(Speaker) )),
        voiced(Kind, Speaker, Mention)
    ;   block_of(Word, Block), block_under(Block, speaker, From, To)
    ->  once(( between(From, To, Speaker), is_name(Speaker) ; span_head(From, To, Speaker) )),
        ( Kind == speaker -> true ; body_ending(To) ),    % the recognizer errs on a lone name
        Mention = Speaker
    ;   Kind == speakers,
        document_of(Word, Doc),
        memo(Doc, issuer(Doc, Mention))
    ).

% The one person whom the text greets.
addressee(Doc, Name) :-
    findall(First-Last, ( sentence(Doc, First, Last), lower(First, Form), greeting_word(Form),
                          Last-First < 6 ),
            [First-Last]),
    findall(Word, ( between(First, Last, Word), Word > First, is_name(Word),
                    name_span(Word, From, To), span_head(From, To, Word) ),
            [Name]),
    \+ ( between(First, Last, Link), pos(Link, cconj) ).

voiced(speaker, Speaker, Speaker).
voiced(speakers, Speaker, Body) :-
    (   body_name(Speaker)
    ->  Body = Speaker
    ;   lemma(Speaker, Noun), firm_noun(Noun)
    ->  Body = Speaker
    ;   setof(Found, employer(Speaker, Found), [Body])
    ).

body_name(Word) :-
    is_name(Word),
    \+ place_of(Word, _),
    (   name_kind(Word, organization)
    ->  \+ person_name(Word)
    ;   name_span(Word, _, Last), body_ending(Last)
    ->  true
    ;   name_words(Word, [First, _|_]), \+ gender_of(First, _), \+ person_name(Word)
    ).

body_ending(Word) :-
    plain_spelling(Word, Ending),
    once(( legal_suffix(Ending) ; firm_ending(Ending) ; body_noun(Ending) )).

% "Ana Voss, chief executive of Acme", "Acme's chairman", "an Acme spokesman"
employer(Speaker, Body) :-
    (   Post = Speaker ; apposition(Speaker, Post) ; name_title(Speaker, Post) ),
    plain_spelling(Post, Noun), once(( title_noun(Noun) ; insider_noun(Noun) )),
    \+ ( ( dep(Post, _, Modifier) ; dep(Speaker, _, Modifier) ),
         lemma(Modifier, Lemma), past_marker(Lemma) ),
    (   dep(Post, nmod, Body), marked_by(Body, case, affiliation)
    ;   member(Head, [Post, Speaker]), member(Relation, [nmod_poss, compound]),
        dep(Head, Relation, Body), Body < Post
    ),
    is_name(Body), \+ place_of(Body, _), \+ demonym_of(Body, _),
    \+ ( named_at(Body, First, Last, _), \+ span_head(First, Last, Body) ),
    (   body_name(Body) -> true ; name_words(Body, [Word]), \+ known_word(_, Word) ).

% Close is the end of the paragraph where a quotation runs on into the next.
quotation(Word, Open, Close) :-
    (   block_of(Word, Start) -> true ; document_of(Word, Start) ),
    memo(Start, quotation_between(Start, Open, Close)),
    Open < Word, Word < Close,
    !.

quotation_between(Start, Open, Close) :-
    findall(Word, word_from(Start, Word), Words),
    include([Mark]>>form(Mark, '"'), Words, Marks),
    last(Words, End),
    paired(Marks, End, Open, Close).

word_from(Start, Word) :-
    (   block(Start, Last, _) -> between(Start, Last, Word) ; word_in(Start, Word) ).

paired([Open], End, Open, End).
paired([Open, Close|_], _, Open, Close).
paired([_, _|Marks], End, Open, Close) :- paired(Marks, End, Open, Close).

% The verb is in the sentence that the quotation ends or begins, or follows the one just before.
quoted_speaker(Open, Close, Speaker) :-
    (   Inner is Close-1, sentence_of(Inner, Sentence), sentence(_, Sentence, Last),
        said_by(Close, Last, Found)
    ->  true
    ;   sentence_of(Open, Sentence), said_by(Sentence, Open, Found)
    ->  true
    ;   Before is Open-1, form(Before, '.'),
        \+ ( block_of(Open, Block), \+ block_of(Before, Block) ),
        sentence_of(Before, Sentence),
        once(( between(Sentence, Before, Mark), form(Mark, '"') )),
        said_by(Mark, Before, Found)
    ),
    Speaker = Found.

said_by(From, To, Speaker) :-
    findall(Verb,
            (   between(From, To, Verb), pos(Verb, verb),
                \+ ( tag(Verb, 'VBG'), dep(_, advcl, Verb) ),
                lemma(Verb, Lemma), speech_verb(Lemma),
                \+ quotation(Verb, _, _)
            ),
            [Verb]),
    (   dep(Verb, nsubj, Speaker), between(From, To, Speaker)
    ->  true
    ;   Before is Verb-1, form(Before, '"'), dep(Verb, obj, Speaker)
    ),
    \+ dep(Speaker, conj, _),
    \+ ( pos(Speaker, pron), \+ ( lower(Speaker, Form), personal_pronoun(Form, Kind),
                                  memberchk(Kind, [male, female]) ) ).

% A text that only tells of one body may be by its customer, so the body must show as its author.
issuer(Doc, Body) :-
    (   definition(Doc, [Form], Defined), downcase_atom(Form, Lower),
        personal_pronoun(Lower, speakers)
    ->  Body = Defined
    ;   findall(Found, issued_by(Doc, Found), [Body|Others]),
        forall(member(Other, Others), name_variant(Body, Other, _))
    ).

% "We at Acme"
issued_by(Doc, Body) :-
    sentence(Doc, First, _), root(First, Verb),
    dep(Verb, nsubj, We), lower(We, Form), personal_pronoun(Form, speakers),
    \+ quotation(We, _, _),
    dep(We, nmod, Body), marked_by(Body, case, affiliation),
    is_name(Body), \+ place_of(Body, _).
% "Acme today announced", "Acme Ltd reports its results"
issued_by(Doc, Body) :-
    limit(2, sentence(Doc, First, _)), root(First, Verb),
    lemma(Verb, Lemma), issuing_verb(Lemma),
    dep(Verb, nsubj, Body), body_name(Body), \+ dep(Body, conj, _),
    once(( dep(Verb, obj, Object), issued(Object) ; word_is(Verb-1, day_of_issue) )).
% "Acme Ltd annual report"
issued_by(Doc, Body) :-
    once(sentence(Doc, First, _)), block(First, Last, heading),
    once(( between(First, Last, Word), issued(Word) )),
    \+ ( between(First, Last, Other), pos(Other, adp) ),
    between(First, Last, Body), body_name(Body), \+ issued(Body).

% "Annual report of Acme." "From the annual report of Acme:"
issued_by(Doc, Body) :-
    once(sentence(Doc, First, Last)),
    once(( between(First, Last, Word), issued(Word) )),
    \+ ( between(First, Word, Verb), pos(Verb, verb) ),
    dep(Word, nmod, Body), marked_by(Body, case, genitive), name_span(Body, _, End),
    Next is End+1, ( Next >= Last ; form(Next, :) ), \+ place_of(Body, _), \+ person_name(Body).

issued(Word) :-
    lemma(Word, Noun),
    issued_noun(Noun).

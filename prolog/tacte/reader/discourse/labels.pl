:- module(tacte_labels, [label_scope/2, leads_in/2, past_a_colon/2]).

/** <module> The scope of a heading, a lead-in, a key or a speaker's name

A label passes facts through only when it is known to be harmless.
*/

:- use_module('../../rule_sets').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon', [noun_class/2, known_word/2]).
:- use_module('../../../../ontology/wordnet', [wordnet_may_be/2, wordnet_derivation/3]).
:- use_module('../factuality/frames').
:- use_module('../factuality/negation').
:- use_module('../time/mentions', [time_at/2]).
:- use_module('../grammar', [marked_by/3]).
:- use_module('../verb_groups').
:- use_module(links).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').

%!  label_scope(+Root, -Scope) is nondet.
%   A label has Scope over the sentence of Root, the nearest first. Scope is mode(Mode),
%   speaker(Name), listed_by(Verb) or complement_of(Verb).
label_scope(Root, Scope) :-
    inline_label(Root, From, To),
    (   listed_mode(From, To, Mode)
    ->  Scope = mode(Mode)
    ;   To < Root, dep(Root, parataxis, Head), Head =< To,
        (   names_a_speaker(Head) -> scope(speaker, From, To, Scope)
        ;   dep(Head, nsubj_pass, Topic), \+ finite(Head), neutral(Topic)
        ->  \+ plain_title(From, To, Topic), Scope = mode(unclear)
        ;   ( neutral(Head) ; time_at(Head, _) ; named_at(Head, _, _, _) ; finite(Head) )
        ->  scope(heading, From, To, Scope)
        ;   Scope = mode(unclear)
        )
    ).
label_scope(Root, mode(unclear)) :-
    unanswered_key(Root).
label_scope(Root, mode(unclear)) :-     % "Each of the following is a breach: (a) ..."
    sentence_of(Root, From), once(( sentence_word(From, Colon), form(Colon, :) )),
    once(( between(From, Colon, Word), phrase_from(forward_phrase, Word, Noun), pos(Noun, noun),
           between(Noun, Colon, Kind), dep(Kind, cop, _), tense_of(Kind, present),
           marked_by(Kind, det, indefinite_article) )).
label_scope(Root, Scope) :-
    block_of(Root, Block),
    block_under(Block, Role, From, To),
    memo(From, scope(Role, From, To, Found)),
    \+ escapes(Root, Block, Role, Found),
    Scope = Found.

% Under "Plans" or "Risks", running prose in the past tense still tells what happened.
escapes(Root, Block, heading, mode(Mode)) :-
    memberchk(Mode, [planned, possible, obliged]),
    block(Block, _, paragraph),
    tense_of(Root, past).

% "Myth: ..." inside a paragraph. A longer label has no verb, and a sentence of its own after it.
inline_label(Root, From, To) :-
    sentence_of(Root, From),
    label_colon(From, Colon),
    ( Colon < Root -> true ; starts_afresh(Colon) ),
    To is Colon-1.

label_colon(From, Colon) :-
    once(( sentence_word(From, Colon), form(Colon, :) )),
    (   ( Colon < From+5 ; root(From, Root), Root > Colon )
    ->  true
    ;   starts_afresh(Colon), Last is Colon-1, pos(Last, adj), word_mode(Last, _)  % "to be false:"
    ->  true
    ;   \+ ( between(From, Colon, Word), finite(Word), has_subject(Word) ),
        once(( sentence_word(From, Verb), Verb > Colon, finite(Verb) ))
    ).

neutral(Word) :- once(( spelling(Word, Title), neutral_title(Title) )).

%!  past_a_colon(+Clause, -Mode) is semidet.
%   Clause follows a colon, and the clause before that casts this Mode on it.
past_a_colon(Clause, Mode) :-
    dep(Earlier, Relation, Clause), memberchk(Relation, [parataxis, conj]), root(From, Earlier),
    once(( between(Earlier, Clause, Colon), form(Colon, :) )),
    once(( edge(Earlier, Role, Noun), memberchk(Role, [nsubj, nsubj_pass, obj]), Noun >= From,
           word_mode(Noun, Mode) )).

names_a_speaker(Head) :-
    (   named_at(Head, _, _, Kind) -> memberchk(Kind, [person, organization])
    ;   lemma(Head, Noun), noun_class(Noun, Class), memberchk(Class, [person, organization])
    ).

starts_afresh(Colon) :-
    Next is Colon+1, form(Next, Form), \+ lower(Next, Form).

%!  leads_in(+Root, -Mode) is semidet.
%   Root's sentence points on to the next ones, "as follows" or by a label for several or for an
%   example, and casts this Mode on them.
leads_in(Root, Mode) :-
    block_of(Root, Field), block(Field, Last, field), block_under(Field, key, Key, Key),
    word_of_class(title_key, Key),
    !,
    once(( between(Field, Last, Word), word_mode(Word, Mode),
           memberchk(Mode, [claimed, fictional, conditional]) )).
leads_in(Root, Mode) :-
    sentence_of(Root, From), once(sentence(_, From, Last)),
    (   between(From, Last, Word), phrase_from(forward_phrase, Word, End),
        \+ ( between(Word, End, Inner), time_at(Inner, _) ),
        \+ ( between(End, Last, Colon), form(Colon, :), Colon < Last )
    ->  listed_mode(From, Last, Mode)
    ;   label_colon(From, Colon), starts_afresh(Colon),
        listed_mode(From, Colon, Mode),
        once(( Mode == fictional
             ; between(From, Colon, Noun), tag(Noun, Tag), memberchk(Tag, ['NNS', 'NNPS']) ))
    ->  true
    ;   Last-From < 12, once(( between(From, Last, Noun), pos(Noun, noun) )),  % a run-in heading
        \+ ( between(From, Last, Verb), finite(Verb), ( dep(Verb, obj, _) ; dep(Verb, aux, _)
                                                     ; dep(Verb, cop, _)
                                                    ;   dep(Verb, aux_pass, _) ) ),
        \+ dep(Noun, det, _), word_mode(Noun, Mode), memberchk(Mode, [claimed, fictional])
    ).

% A statement that is a form's key, or a row's header, holds only if its value bears it out.
unanswered_key(Root) :-
    verb_group(Root, _, _, _, _),
    block_of(Root, Key),
    block(Key, Last, label),
    Value is Last+1,
    once(block_under(Value, _, Key, _)),
    \+ word_of_class(affirming_answer, Value),
    once(block(Value, End, _)),
    \+ elaborates(Value, End).

% The value is a date, a name or a number, or goes on at length with no word of doubt.
elaborates(First, Last) :-
    \+ phrase_from(refusing_answer, First, _),
    \+ listed_mode(First, Last, _),
    ( Last-First >= 4 -> true ; span_head(First, Last, Head), particular(Head) ).

particular(Word) :-
    (   time_at(Word, _)
    ;   named_at(Word, _, _, _)
    ;   pos(Word, num), \+ word_of_class(zero_word, Word)
    ;   dep(Word, nummod, Number), particular(Number)
    ),
    !.

% scope(+Role, +From, +To, -Scope) fails for a harmless label.
scope(Role, From, To, Scope) :-
    Role \== stamp,
    \+ phrase_from(page_phrase, From, _),
    (   Role == lead_in
    ->  sentence_of(To, Sentence), root(Sentence, Head)
    ;   span_head(From, To, Head)
    ),
    (   form(From, '['), To =:= From+1  % a box that is not ticked
    ->  Scope = mode(planned)
    ;   verb_group(Head, _, _, _, _), has_subject(Head), ( To-From > 1 ; Role == lead_in )
    ->  clause_scope(Role, From, To, Head, Scope)
    ;   listed_mode(From, To, Mode)
    ->  Scope = mode(Mode)
    ;   memberchk(Role, [heading, lead_in, key, speaker]),
        \+ plain_title(From, To, Head)
    ->  Scope = mode(unclear)
    ;   reporting_label(Role),
        \+ word_of_class(neutral_title, Head),
        Scope = speaker(Head)
    ).

clause_scope(Role, From, To, Head, Scope) :-
    (   Role == heading,
        headline(From, Head)
    ->  fail
    ;   effect(Head, that, _, _), \+ dep(Head, ccomp, _), Role \== heading,
        \+ ( between(Head, To, Word), Word > Head, word_mode(Word, _) )
    ->  Scope = complement_of(Head)
    ;   listed_mode(From, To, Mode)
    ->  Scope = mode(Mode)
    ;   memberchk(Role, [heading, row, column, unit])
    ->  effect(Head, that, Mode, _), \+ memberchk(Mode, [factive, reports, implies(_, _)]),
        Scope = mode(unclear)
    ;   lists(Head),
        \+ ( edge(Head, Relation, Noun), memberchk(Relation, [nsubj, nsubj_pass, obj]),
             notional(Noun) )
    ->  Scope = listed_by(Head)
    ;   form(To, Mark), Mark \== (:), Role == lead_in, \+ effect(Head, _, _, _)
    ->  Scope = listed_by(Head)         % an outer item that is a statement of its own
    ;   Scope = mode(unclear)
    ).

% A headline states a thing of its own. "What critics say" and "These claims are false" point on.
headline(From, Head) :-
    \+ ( tag(From, Tag), memberchk(Tag, ['WP', 'WRB', 'WDT']) ),
    once(( subject_of(Head, First), extent(First, From, _)
         ; dep(Head, aux, From)
         ; pos(From, adp)
         )),
    \+ ( lemma(From, Marker), subordinator(Marker, conditional) ),
    \+ ( subject_of(Head, Subject),
         ( notional(Subject) ; word_mode(Subject, Mode), ( Mode == claimed ; dep(Head, cop, _) ) ) ),
    \+ ( dep(Head, obj, Object), \+ dep(Object, det, _), word_mode(Object, fictional) ).

lists(Head) :-
    \+ dep(Head, xcomp, _),
    (   dep(Head, cop, _)
    ->  \+ notional(Head),
        ( pos(Head, adj) -> tense_of(Head, past) ; true )
    ;   word_of_class(listing_verb, Head)
    ;   word_of_class(narrating_verb, Head),
        \+ verb_group(Head, present, none, _, _)
    ).

listed_mode(From, To, Mode) :-
    between(From, To, Word),
    word_mode(Word, Mode),
    !.

word_mode(Word, Mode) :-
    Before is Word-1,
    lower(Before, First),
    spelling(Word, Second),
    atomic_list_concat([First, Second], '_', Both),
    latest(scope_word(Both, Mode)),
    !.
word_mode(Word, Mode) :-
    \+ word_of_class(neutral_title, Word),
    \+ part_of_name(Word),
    \+ time_at(Word, _),
    spelling(Word, Spelling),
    spelling_mode(Spelling, Word, Mode),
    !.
word_mode(To, planned) :-
    tag(To, 'TO'),
    dep(Verb, _, To),
    root(_, Verb).

% The parser takes most title-case phrases for names, so only a person's or a place's is trusted.
part_of_name(Word) :-
    named_at(Word, First, Last, Kind),
    (   memberchk(Kind, [person, place])
    ->  Last > First
    ;   Word < Last,
        lemma(Last, Noun),
        noun_class(Noun, Class),
        memberchk(Class, [organization, place])
    ).

spelling(Word, Spelling) :-
    (   lemma(Word, Spelling)
    ;   lower(Word, Spelling)
    ;   pos(Word, propn),               % its lemma keeps its ending
        lower(Word, Form),
        inflection(Ending, Base),
        atom_concat(Stem, Ending, Form),
        atom_concat(Stem, Base, Spelling)
    ).

spelling_mode(Spelling, Word, Mode) :-
    (   latest(scope_word(Spelling, Mode))
    ;   latest(adjective_mode(Spelling, Mode))
    ;   ( doubtful_source(Spelling), \+ tag(Word, 'DT') ; retracting_word(Spelling) ),
        Mode = claimed
    ;   ( clause_negator(Spelling) ; negative_word(Spelling) ; discrediting_word(Spelling) ),
        Mode = unclear
    ;   tag(Word, 'MD'),
        latest(modal_mode(Spelling, Mode))
    ;   latest(adverb_mode(Spelling, Mode)), Mode \== averted
    ;   \+ pos(Word, verb),
        noun_embeds(Spelling, _, Mode), atom(Mode), Mode \== attempted,
        \+ settled_noun(Spelling)
    ;   subordinator(Spelling, conditional), \+ pos(Word, verb),
        Mode = conditional
    ).

% A name, a date, or a noun phrase that names nothing notional and has no unknown participle.
plain_title(From, To, Head) :-
    \+ ( ( Noun = Head ; dep(Head, conj, Noun) ), notional(Noun) ),
    \+ ( between(From, To, Word), doubting_modifier(Word) ).

notional(Noun) :-
    pos(Noun, Pos),
    memberchk(Pos, [noun, propn]),
    \+ part_of_name(Noun),
    \+ time_at(Noun, _),
    \+ ( spelling(Noun, Title), ( neutral_title(Title) ; settled_noun(Title) ) ),
    (   once(( spelling(Noun, Lemma), known_word(noun, Lemma) ))
    ->  \+ ( Pos == propn, named_at(Noun, _, _, person) ),
        \+ ( subject_kind(Subject), wordnet_may_be(Lemma, Subject) ),
        notional_kind(Kind),
        wordnet_may_be(Lemma, Kind)
    ;   tag(Noun, 'NNS'),
        \+ named_at(Noun, _, _, _)
    ),
    !.

doubting_modifier(Word) :-
    \+ word_of_class(neutral_title, Word),
    \+ part_of_name(Word),
    lemma(Word, Lemma),
    (   pos(Word, adj)
    ->  wordnet_derivation(negation, Lemma, _)
    ;   pos(Word, verb),
        embeds(Lemma, Frame, Effect),
        memberchk(Frame, [that, object, infinitive]),
        \+ memberchk(Effect, [factive, reports, implies(pos, _)])
    ).

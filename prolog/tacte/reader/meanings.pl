:- module(tacte_meanings, [sentence_meaning/2, topic_links/3]).

/** <module> What a sentence means

Its claims are its main statements and what it says in passing. It also implies the embedded
statements that factuality vouches for, the things that it speaks of, and what they refer to.
*/

:- use_module('../meaning').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../../../ontology/licences', [concessive_marker/1]).
:- use_module('../../../ontology/reversals', [final_negator/1]).
:- use_module('../../../ontology/rewording_words').
:- use_module(conditionals).
:- use_module(connectives).
:- use_module(attachment).
:- use_module(bearings).
:- use_module(bridging).
:- use_module(cells).
:- use_module(determiners).
:- use_module(factuality/contexts).
:- use_module(factuality/factuality).
:- use_module(factuality/modes).
:- use_module(factuality/negation).
:- use_module(factuality/operators).
:- use_module(generalities).
:- use_module(grammar).
:- use_module(mendings).
:- use_module(mentions/bearers).
:- use_module(mentions/definitions).
:- use_module(mentions/names).
:- use_module(mentions/participants).
:- use_module(mentions/places_after).
:- use_module(mentions/pronouns).
:- use_module(mentions/redescriptions).
:- use_module(nodes).
:- use_module(phrases).
:- use_module(predications).
:- use_module(roles).
:- use_module(scenes).
:- use_module(scope).
:- use_module(ties/implied).
:- use_module(ties/ties).
:- use_module(ties/words, [event_word/1]).
:- use_module(time/mentions).
:- use_module(verb_groups, except([marked/2])).

:- meta_predicate grounds(0, -).

%!  sentence_meaning(+Sentence, -Meaning) is det.
%   Meaning is sentence(Words, Conditions); see meaning.pl. Its claims account for all its Words.
sentence_meaning(First, Meaning) :-
    memo(First, find_meaning(First, Found)),
    Meaning = Found.

find_meaning(First, sentence(Words, Conditions)) :-
    sentence(_, First, Last),
    findall(Word, ( between(First, Last, Word), \+ pos(Word, punct) ), Words),
    exclude(function_word, Words, Heads),
    findall(Word, claimed_at(First, Heads, Word), Found),
    list_to_set(Found, Claimed),
    findall(Claim, ( member(Word, Claimed), claim(Word, Claim) ), Separate),
    connected(Separate, Joined), with_bearings(Words, Joined, Placed),
    partition([implied(_)]>>true, Placed, Beside, Claims),
    findall(Other, ( member(Word, Heads), by_the_way(Word, Claimed, Other)
                   ; in_context(First, Other) ),
            Others),
    findall(Wording, wording(First, Last, Wording), Wordings),
    append([Claims, Beside, Others, Wordings], All),
    with_strays(Words, Claims, All, Conditions).

function_word(Word) :-
    dep(_, Relation, Word), memberchk(Relation, [det, case, cc, mark, aux, aux_pass, cop]),
    pos(Word, Pos), memberchk(Pos, [det, adp, cconj, sconj, part, aux]),
    \+ dep(Word, _, _).

claimed_at(First, Words, Word) :-
    ( root(First, Head), memberchk(Head, Words) ; member(Head, Words), stands_apart(Head) ),
    conjoined(Head, Word).

claim(Word, Claim) :-
    (   statement_nodes(Word, Nodes), Nodes \== []
    ->  member(Node, Nodes),
        in_its_mode(Word, Node, Conditions),
        member(Claim, Conditions)
    ;   filler(Word, Filler), filler_member(Filler, Member),
        phrase_node(Member, Node),
        Claim = under(mentioned, [thing(Node)])
    ).

% A claim holds within the context that the rest of the text sets for it.
in_its_mode(Word, Node, Conditions) :-
    status(Word, Node, _-Mode),
    hoisted(Word, Node, Hoisted),
    scoped(Word, Hoisted, Box),
    (   asserted(Mode)
    ->  vouched(Mode, Box, Conditions)
    ;   copular_or_own(Word, Verb), \+ marked(Node, given), scope_is_shown(Verb, Box),
        context(Verb, pos-Outer), asserted(Outer)
    ->  vouched(Outer, Box, Conditions)
    ;   copular_or_own(Word, Verb), \+ marked(Node, given),
        context(Verb, pos-Outer), asserted(Outer), own_mode(Verb, Mode)
    ->  ( shown_by(Box, Mode) -> Own = Box ; Own = [under(mode(Mode), Box)] ),
        vouched(Outer, Own, Conditions)
    ;   Conditions = [under(unasserted(Mode), Box)]
    ).

% Box itself shows all that keeps the clause from being a plain fact.
scope_is_shown(Verb, Box) :-
    once(( member(Condition, Box),
           ( Condition = if(_, _) ; Condition = not(_), own_polarity(Verb, open)
           ; ( Condition = under(modal(_), _) ; Condition = not([under(modal(_), _)]) ) ) )),
    lifted_clauses(Box, Lifted), plain_but_for(Verb, Lifted).

shown_by(Box, Mode) :-
    Mode \== claimed, Mode \== fictional, Mode \== unclear,
    last(Box, Last),
    ( Last = under(modal(_), _) ; Last = not([under(modal(_), _)]) ),
    !.

copular_or_own(Word, Verb) :- ( copular_head(Word, Head) -> Verb = Head ; Verb = Word ).

status(Word, Node, Polarity-Mode) :-
    (   marked(Node, unsure)
    ->  Polarity-Mode = pos-unclear
    ;   \+ marked(Node, given)
    ->  copular_or_own(Word, Verb), factuality(Verb, Polarity, Mode)
    ;   pos(Word, verb), dep(Noun, amod, Word)
    ->  Polarity = pos, existence(Noun, Mode)
    ;   part(Node, _, n(Name, name(_), _, _, _))
    ->  Polarity = pos, existence(Name, Mode)
    ;   factuality(Word, Polarity, Mode)
    ).

% On its own, a clause with no tense has that of the clause above it.
hoisted(Word, Node, Hoisted) :-
    (   marked(Node, tense(none)), \+ marked(Node, given),
        copular_or_own(Word, Verb),
        (   factuality(Verb, _, Mode), ( Mode == future ; Mode = attributed(_, future) )
        ->  Tense = future
        ;   \+ ( dep(_, acl, Verb), \+ dep(Verb, aux, _) ), \+ pos(Verb, propn),
            clause_tense(Verb, Tense)
        )
    ->  with_mark(tense(Tense), Node, Hoisted)
    ;   Hoisted = Node
    ).

vouched(attributed(Report, _), Box, [under(said(Grounds), Box)]) :-
    !,
    grounds(believed_speaker(Report), Grounds).
vouched(_, Box, Box).

:- inlined believed_speaker/1.
believed_speaker(Report) :-
    (   belief_licence(Report, Fact) -> once(Fact) ; true ),
    assume(true_report(Report)).

tacte_proof:phrasing(true_report(Report), ["what is reported with ", word(Report), " is true"]).

% What a reading rests on is kept whatever the option `strict`, which counts when it is used.
grounds(Goal, Steps) :-
    with_options([strict(false)], prove(Goal, Steps)).

by_the_way(Word, Claimed, implied(Condition)) :-
    statement_nodes(Word, Nodes), member(Node, Nodes),
    (   laid_down(Word, Node, Written)
    ;   \+ memberchk(Word, Claimed),
        in_a_gap(above(Word), Node, Plain),
        embedded(Word, Plain, Conditions), member(Written, Conditions)
    ),
    ( Written = implied(Condition) -> true ; Condition = Written ).
by_the_way(Word, _, implied(Condition)) :-
    mention(Word),
    existence(Word, Mode), asserted(Mode),
    phrase_node(Word, Node),
    (   vouched(Mode, [thing(Node)], [Condition])
    ;   dep(Word, nmod, Place), verb_of_phrase(Place, _), preposition(Place, Preposition),
        phrase_node(Place, Site), parts(Node, Parts),
        with_parts(Node, [prep(Preposition)-Site|Parts], Sited),
        vouched(Mode, [thing(Sited)], [Condition])
    ;   happening(Word, Node, Condition)
    ).
by_the_way(Word, _, implied(Condition)) :-
    time_condition(Word, Mode, Own),
    asserted(Mode), vouched(Mode, [Own], [Condition]).
by_the_way(Word, _, implied(under(said(Grounds), [Lies]))) :-
    place_after(Word, Part, Whole),
    existence(Word, Mode), asserted(Mode),
    grounds(assume(sited_in(Part, Whole)), Grounds),
    Lies = n(in(Word), event(locate), [tense(none), given], [object-Part, prep(in)-Whole], []).
by_the_way(Word, _, implied(under(said(Grounds), [Placed]))) :-
    scene(Word, Place),
    statement_nodes(Word, Nodes), member(Node, Nodes),
    status(Word, Node, pos-Mode), actual(Mode),
    phrase_node(Place, Site), without_mark(doubtful, Site, Scene),
    grounds(( vouching(Mode), assume(same_incident(Node, Scene)) ), Grounds),
    hoisted(Word, Node, Hoisted), parts(Hoisted, Parts),
    with_parts(Hoisted, [prep(in)-Scene|Parts], Placed).
by_the_way(Word, _, refers(Node, Other, Grounds)) :-
    mention(Word),
    link(Word, Mention, Reason),
    grounds(Reason, Grounds),
    phrase_node(Word, Node),
    mention_node(Word, Mention, Other).

above(Word, Noun) :- descendant(Noun, Word).
% What the sentence says only with its labels, or with the sentence before it.
in_context(First, implied(Condition)) :-
    cell_statement(First, Statement),
    root(First, Root), context(Root, pos-Mode), asserted(Mode),
    vouched(Mode, [Statement], [Condition]).
in_context(First, implied(Condition)) :-
    optional_act(First, Condition).
in_context(First, implied(under(said(Grounds), [Statement]))) :-
    bridged(First, Assumption, Statement),
    grounds(assume(Assumption), Grounds).

:- inlined vouching/1.
vouching(Mode) :- ( Mode = attributed(Report, _) -> believed_speaker(Report) ; true ).

tacte_proof:phrasing(same_incident(Harm, Scene), [node(Scene), " is the scene of ", node(Harm)]).

embedded(Word, Node, Conditions) :-
    status(Word, Node, Polarity-Mode),
    (   asserted(Mode), marked(Node, given)
    ->  vouched(Mode, [Node], Conditions)
    ;   asserted(Mode), \+ averted(Word)
    ->  \+ ( Polarity == neg, \+ marked(Node, passive), \+ head(Node, event(locate)),
             \+ part(Node, subject, _) ),              % it is not denied of everyone
        hoisted(Word, Node, Hoisted),
        grounds(factuality(Word, _, _), Grounds),
        with_mark(grounds(Grounds), Hoisted, Grounded),
        (   Polarity == neg, on_one_occasion(Word)
        ->  with_mark(overtaken, Grounded, Placed)
        ;   Placed = Grounded
        ),
        with_polarity(Polarity, Placed, Box),
        vouched(Mode, Box, Conditions)
    ;   in_its_mode(Word, Node, Conditions)
    ).

% Who refused on Monday to sign may have signed on Tuesday.
on_one_occasion(Word) :-
    dep(Above, xcomp, Word),
    stated_occasions(Word, []),
    (   stated_occasions(Above, [_|_])
    ;   tense_of(Above, past), dep(Above, Relation, Setting), Setting < Above,
        memberchk(Relation, [obl, advcl]),
        \+ ( preposition(Setting, Despite), concessive_marker(Despite) ),
        \+ ( negator(Above, Never), lemma(Never, Lemma), final_negator(Lemma) )
    ),
    !.

% "Employees who left are paid" is taken to hold of each of them.
laid_down(Word, Node, Condition) :-
    \+ marked(Node, given), copular_or_own(Word, Verb), finite(Verb),
    \+ ( dep(_, Relation, Verb), memberchk(Relation, [acl_relcl, advcl]) ),
    rules_implied(Word, Node, Trust, Rules),
    context(Verb, pos-Outer), asserted(Outer),
    lifted_clauses(Rules, Lifted), plain_but_for(Verb, Lifted),
    (   Trust == assumed
    ->  grounds(assume(without_exception(Word)), Grounds), Box = [under(said(Grounds), Rules)]
    ;   Box = Rules
    ),
    vouched(Outer, Box, Conditions), member(Condition, Conditions).

tacte_proof:phrasing(without_exception(Word),
                     ["what is said with ", word(Word), " has no exception"]).

mention(Word) :-
    pos(Word, Pos),
    ( memberchk(Pos, [noun, propn, pron]) -> true ; is_name(Word) ; word_is(Word, place_anaphor)
    ; stands_alone(Word) ),
    \+ time_at(Word, _),
    \+ relative_antecedent(Word, _),
    \+ ( dep(Head, _, Word), name_span(Head, First, Last), between(First, Last, Word) ),
    \+ ( dep(_, compound, Word), \+ is_name(Word) ),
    !.

happening(Noun, Node, Condition) :-
    event_word(Noun), \+ copular(Noun),
    Happens = n(e(Noun), event(occur), [tense(none), given], [subject-Node], []),
    factuality(Noun, pos, Mode),
    (   actual(Mode)
    ->  vouched(Mode, [Happens], [Condition])
    ;   memberchk(Mode, [unclear, claimed]), lemma(Noun, Lemma), reported_event_noun(Lemma),
        referential(Noun), once(( part(Node, _, Party), global(Party) )),
        \+ ( preposition(Noun, Marker), unreal_marker(Marker), Mode == unclear ),
        grounds(assume(took_place(Noun)), Grounds),
        Condition = under(said(Grounds), [Happens])
    ).

tacte_proof:phrasing(took_place(Noun), [own(Noun), " took place"]).

link(Word, Mention, Fact) :-
    mended_reference(Word, Own, Fact),
    !,
    ( is_name(Own) -> referent(Own, Mention) ; Mention = Own ).
link(Word, Mention, defined(Word, Mention)) :-
    defined_as(Word, Mention), Mention \== Word,
    !.
link(Word, Mention, assume(refers_to(Word, Mention))) :-
    antecedent(Word, _),
    referent(Word, Mention), Mention \== Word.
link(Word, Mention, assume(refers_to(Word, Mention))) :-
    likely_owner(Word, Owner), referent(Owner, Mention).

tacte_proof:phrasing(defined(Term, Mention),
                     ["the text defines ", own(Term), " as ", own(Mention)]).
defined(_, _).

% "They" may take up a whole coordination.
mention_node(Word, Mention, Node) :-
    (   pronoun_kind(Word, plural), filler(Mention, all([First, Second|Others]))
    ->  findall(member-Member, ( member(Each, [First, Second|Others]), phrase_node(Each, Member) ),
                Members),
        Node = n(g(First), group(and), [plural], Members, [])
    ;   phrase_node(Mention, Node)
    ).

% A sentence follows from itself whatever its parse, unless the text around it takes it back.
wording(First, Last, wording(Forms)) :-
    root(First, Root),
    context(Root, pos-Outer), ( asserted(Outer) ; \+ clausal(Root) ),
    factuality(Root, _, Mode),
    ( asserted(Mode) ; own_mode(Root, Mode), Mode \== claimed ),
    Outer \= attributed(_, _),
    !,
    findall(Form, ( between(First, Last, Word), said_form(Word, Last, Form) ), Forms).

said_form(Word, Last, Form) :-
    lower(Word, Lower),
    \+ ( pos(Word, punct), ( Word == Last, Lower \== (?) ; Lower == ',' ) ),
    (   time_mention(Time, Word, _)
    ->  sure_time_value(Time, Value), Form = Lower-Value
    ;   pronoun_kind(Word, _), referent(Word, Name), name_words(Name, Words)
    ->  Form = Lower-Words
    ;   Form = Lower
    ).

% A word that no rule took up becomes an opaque part of the nearest node above it.
with_strays(Words, Claims, All, Conditions) :-
    words_in(Claims, Covered),
    ord_subtract(Words, Covered, Strays),
    (   Strays == []
    ->  Conditions = All
    ;   findall(Anchor-Stray, ( member(Stray, Strays), anchor(Stray, Covered, Anchor) ), Pairs),
        keysort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        replace_nodes(with_opaque(Groups), All, Marked),
        (   memberchk(none-Loose, Groups)
        ->  opaque_node(Loose, Opaque),
            Conditions = [under(mentioned, [thing(Opaque)])|Marked]
        ;   Conditions = Marked
        )
    ).

anchor(Word, Covered, Anchor) :-
    (   dep(Head, _, Word)
    ->  ( ord_memberchk(Head, Covered) -> Anchor = Head ; anchor(Head, Covered, Anchor) )
    ;   Anchor = none
    ).

with_opaque(Groups, n(Ref, Head, Marks, Parts, Words), n(Ref, Head, Marks, All, Words)) :-
    findall(Stray,
            ( member(Anchor-Strays, Groups), memberchk(Anchor, Words), member(Stray, Strays) ),
            Own),
    Own \== [],
    opaque_node(Own, Opaque),
    replace_nodes(with_opaque(Groups), Parts, Inner),
    append(Inner, [other(stray)-Opaque], All).

opaque_node(Words, n(o(First), opaque(Forms), Marks, [], Words)) :-
    Words = [First|_], Before is First-1,
    ( tag(Before, ',') -> Marks = [beyond] ; Marks = [] ),
    maplist(lower, Words, Forms).

%!  topic_links(+Meanings, +Hypothesis, -Links) is det.
%   The conditions by which a pronoun or a description of the text's Meanings, which the text never
%   names, stands for a name of the Hypothesis.
topic_links(Meanings, Hypothesis, Links) :-
    findall(refers(Node, Named, Grounds),
            ( member(sentence(Words, _), Meanings), member(Word, Words),
              ( pronoun_kind(Word, _) ; tag(Word, 'NN') ), \+ antecedent(Word, _),
              ( dangling(Word) -> true ; pos(Word, pron) ),
              word_in(Hypothesis, Name), mention(Name), is_name(Name),
              grounds(stands_for_topic(Word, Name), Grounds),
              phrase_node(Word, Node), phrase_node(Name, Named) ),
            Links, Converse),
    findall(refers(Node, Named, Grounds),       % the hypothesis may call the topic "he" too
            ( document_option(Hypothesis, topic, _),
              word_in(Hypothesis, Word), pronoun_kind(Word, _), \+ antecedent(Word, _),
              member(sentence(Words, _), Meanings), member(Name, Words), is_name(Name),
              grounds(stands_for_topic(Word, Name), Grounds),
              phrase_node(Word, Node), phrase_node(Name, Named) ),
            Converse, Described),
    findall(Word, ( member(sentence(Words, _), Meanings), member(Word, Words), mention(Word) ),
            Nouns),
    findall(refers(Node, Other, Grounds),
            ( word_in(Hypothesis, Word), redescribed(Nouns, Word, Mention),
              grounds(assume(refers_to(Word, Mention)), Grounds),
              phrase_node(Mention, Node), phrase_node(Word, Other) ),
            Described).

:- module(tacte_cautions, [caution/4]).

/** <module> What the rules know that outranks the model

The model believes a hypothesis whose words are all in the text, and denies one that differs from
it anywhere. These rules need no proof to come near: they follow the shared words into the text's
tree, and find what stands over them or was left out.
*/

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/change_words').
:- use_module('../../../ontology/deadlines').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/licences').
:- use_module('../proof').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/factuality/operators').
:- use_module('../reader/ties/order').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/values').
:- use_module(detail_mentions).
:- use_module(details).
:- use_module(offers).
:- use_module(omissions).
:- use_module(parties).
:- use_module(ranking).
:- use_module(relations).
:- use_module(shared_words).
:- use_module(slots).

%!  caution(+Case, +Label, -Kind, -Reason) is nondet.
%   The text does not support Label, whatever the model says. Reason is the goal of a step.
caution(Case, Label, Kind, Reason) :-
    omission(Case, Label, Kind, Reason).
caution(Case, Label, Kind, Reason) :-
    claim_root(Case, Root),
    (   of_the_clause(Kind, Label, Case, Root, Reason)
    ;   other_party(Kind, Label, Case, Root, Reason)
    ).

of_the_clause(scope, entailment, Case, Root, only_in_mode(Word, Mode)) :-
    factuality(Root, pos, Claimed), memberchk(Claimed, [fact, future, generic]),
    in_each(Case, Root, unreal(Case), Word-Mode).
of_the_clause(context, _, Case, Root, only_in_mode(Word, Mode)) :-
    factuality(Root, _, fact),
    in_each(Case, Root, set_aside, Word-Mode).
of_the_clause(condition, _, Case, Root, hangs_on(First, Last)) :-
    Case = case(_, [_], Hyp),
    in_each(Case, Root, proviso(Hyp), Proviso),
    extent(Proviso, First, Last).
of_the_clause(occasion, Label, Case, Root, denied_for(First, Last)) :-
    factuality(Root, Polarity, _),
    (   Label == contradiction
    ->  Polarity == pos
    ;   Polarity == neg, has_lemma(sweeping_word, Root, _)
    ),
    in_each(Case, Root, denied_once(Case, Root), Occasion),
    extent(Occasion, First, Last).
of_the_clause(attachment, entailment, Case, Root, belongs_to(First, Last, Verb)) :-
    Case = case(_, _, Hyp),
    counterparts(Case, Root, [Main]),
    document_details(Hyp, Claims), member(Claim, Claims),
    Claim = detail(time, First-Last, _, date(within, _)),
    detail_head(Claim, Own), party(Root, object, Own),
    in_each(Case, Own, of_inner_verb(Hyp, Main), Verb).
of_the_clause(repeats, contradiction, Case, Root, may_repeat(Root)) :-
    Case = case(_, _, Hyp),
    pos(Root, verb), lemma(Root, Verb), returned_act(Verb), \+ has_lemma(ranks, Root, _),
    once(( dep(Root, obj, _) ; dep(Root, obl_agent, _) )),
    \+ has_value(Hyp),
    plainly_done(Root, _),
    in_each(Case, Root, plainly_done, _).
of_the_clause(unranked, _, Case, Root, each_against(Third)) :-
    Case = case(_, Sentences, Hyp),
    once(has_lemma(ranks, Root, _)),
    \+ has_value(Hyp),
    findall(Lemma-Word, ( member(Sentence, Sentences), has_lemma(ranks, Sentence, Word),
                          lemma(Word, Lemma) ),
            Markers),
    to_a_third(Markers, Hyp, Third).
of_the_clause(undated, _, case(_, Sentences, Hyp), Root, no_order(First, Last)) :-
    once(has_lemma([Lemma]>>ordering_word(Lemma, _), Root, _)),
    member(Sentence, Sentences),
    (   has_lemma(moment_noun, Sentence, Last),
        First is Last-1, lemma(First, Word), loose_moment_word(Word)
    ;   has_lemma(date_noun, Sentence, Last), tag(Last, 'NNS'),        % "without giving dates"
        From is Last-3, To is Last+2, has_lemma(negating_word, From-To, Denial),
        First is min(Denial, Last)
    ),
    \+ ( Next is Last+1, has_lemma(ranks, Next-Next, _),
         ranked_against(Next, Other), echoed(Hyp, Other) ).
of_the_clause(pace, _, case(_, Sentences, _), Root, not_a_level(Word)) :-
    member(Sentence, Sentences), has_lemma(changes_level, Sentence, Verb), pos(Verb, verb),
    descendant(Verb, Word), lower(Word, Form), comparative_word(Form, _, speed),
    once(has_lemma(than_word, Root, _)),
    \+ has_lemma([Lemma]>>change_direction(Lemma, _), Root, _),
    \+ ( has_lemma(atom, Root, Own), lower(Own, Pace), comparative_word(Pace, _, speed) ).
of_the_clause(tie, _, case(_, Sentences, Hyp), Root, may_tie(Word)) :-
    member(Sentence, Sentences), tying_words(Bound, Link),
    has_lemma(==(Link), Sentence, Next), Word is Next-1, lower(Word, Bound),
    once(has_lemma(than_word, Root, _)), \+ has_value(Hyp), factuality(Root, pos, _).
of_the_clause(untold, _, Case, Root, left_untold(Word)) :-
    Case = case(_, Sentences, Hyp), \+ nth1(3, Sentences, _),
    member(Sentence, Sentences), has_lemma(question_word, Sentence, Word),
    From is Word-3, has_lemma(telling_word, From-Word, Telling), withheld(Telling),
    \+ echoed(Hyp, Telling), \+ ( dep(Noun, det, Word), echoed(Hyp, Noun) ),
    \+ ( counterparts(Case, Root, Verbs), member(Verb, Verbs), Verb < Word,
         party(Verb, subject, Subject), echoed(Hyp, Subject), \+ has_lemma(ranks, Root, _) ).
of_the_clause(opposite, entailment, case(_, [Sentence], Hyp), Root, not_the_opposite(Verb)) :-
    factuality(Root, pos, _),
    has_lemma([Lemma]>>( changes_level(Lemma) ; contest_verb(Lemma) ), Sentence, Verb),
    factuality(Verb, neg, _), \+ echoed(Hyp, Verb), dep(Verb, aux, _), \+ dep(Verb, obj, _),
    \+ ( has_lemma(atom, Sentence, Other), pos(Other, verb), echoed(Hyp, Other) ),
    \+ has_lemma(negating_word, Root, _).
of_the_clause(bound, entailment, case(Text, Sentences, Hyp), _, unbounded(First, Last)) :-
    absent_detail(Text, Sentences, Hyp, Claim),
    Claim = detail(_, _-Last, First, What),
    is_bound(What), \+ in_unknown_unit(Claim),
    What \= quantity(quantity(amount(_, 1, _), count, _, _)),
    \+ ( derived_offers(Sentences, Hyp, Claim, Offers), member(Offer, Offers), gives(Offer) ),
    \+ ( between(First, Last, Word), pos(Word, num),
         counterparts(case(Text, Sentences, Hyp), Word, [_|_]) ).

telling_word(Lemma) :- ( untold_word(Lemma) ; record_word(Lemma) ).

% "Did not say", "unclear"
withheld(Word) :-
    (   lemma(Word, Lemma), untold_word(Lemma)
    ;   dep(Word, _, Denial), lemma(Denial, Lemma), negating_word(Lemma)
    ;   dep(Verb, xcomp, Word), lemma(Verb, Lemma), negating_word(Lemma)
    ),
    !.

has_value(Hyp) :-
    document_details(Hyp, Claims), member(detail(Kind, _, _, _), Claims),
    memberchk(Kind, [time, quantity]).

% "A came before C, and B also came before C"
to_a_third([Lemma-One, Lemma-Other], Hyp, Third) :-
    maplist(ranked_against, [One, Other], [Third, Again]),
    lemma(Third, Name), lemma(Again, Name),
    \+ echoed(Hyp, Third).

% A condition that another sentence may meet is left to conditions.pl.
unreal(case(_, Sentences, _), Word, Word-Mode) :-
    factuality(Word, _, Mode),
    (   Mode == conditional
    ->  \+ ( dep(Word, aux, Modal), lemma(Modal, Lemma), modal_mode(Lemma, conditional) ),
        \+ has_lemma(conceding_word, Word, _),
        ( Sentences = [_] -> true ; \+ has_lemma(rule_word, Word, _) )
    ;   Mode == possible
    ->  dep(Word, aux, Modal), lemma(Modal, Lemma), guessing_modal(Lemma)
    ;   memberchk(Mode, [claimed, unclear])
    ->  \+ dep(_, amod, Word), has_lemma(unvouched_word, Word, Cue), Cue < Word,
        once(( ( Over = Cue ; dep(Over, _, Cue) ), descendant(Over, Word), \+ pos(Over, adj) ))
    ;   memberchk(Mode, [fictional, questioned, attempted])
    ).

% A plain sentence that is no fact stands under a lead-in, or is taken back.
set_aside(Word, Word-Mode) :-
    root(_, Word),
    own_mode(Word, fact),
    factuality(Word, _, Mode),
    (   Mode == unclear
    ->  sentence_of(Word, Sentence), block_of(Sentence, Block),
        once(( block_under(Block, Role, _, _), memberchk(Role, [lead_in, key]) ))
    ;   memberchk(Mode, [claimed, fictional, planned, possible])
    ),
    \+ ( dep(Word, Relation, Child), memberchk(Relation, [advmod, parataxis]),
         \+ ( Relation == parataxis, Child < Word, pos(Child, noun) ) ),
    \+ repaired(Word, _).

rule_word(Lemma) :- subordinator(Lemma, Kind), memberchk(Kind, [conditional, temporal, generic]).

proviso(Hyp, Verb, Proviso) :-
    \+ told_as_fact(Verb, _),
    dep(Verb, Relation, Proviso), memberchk(Relation, [obl, advcl]),
    \+ echoed(Hyp, Proviso),
    \+ ( case_word(Proviso, Preposition), lemma(Proviso, Noun), idle_phrase(Preposition, Noun) ),
    (   case_word(Proviso, Marker), proviso_marker(Marker), ( Proviso < Verb ; Relation == advcl )
    ;   pos(Proviso, adj), lemma(Proviso, Marker), proviso_marker(Marker)     % "subject to"
    ;   Relation == advcl, extent(Proviso, First, _), tag(First, 'MD')        % "should it rain"
    ;   extent(Proviso, First, _), Last is min(First+2, Proviso), First < Last,
        lemma(First, Opening), place_preposition(Opening), has_lemma(proviso_noun, First-Last, _)
    ).

% The text denies the act for one time, which the hypothesis does not keep to.
denied_once(Case, Root, Word, Occasion) :-
    Case = case(_, _, Hyp),
    factuality(Word, neg, Mode), Mode \== future,
    \+ ( has_lemma(sweeping_word, Word, Sweeping), \+ time_at(Sweeping, _) ),
    ( Act = Word ; dep(Act, xcomp, Word) ),
    ( Clause = Act ; dep(Act, advcl, Clause), Clause < Act, \+ case_word(Clause, _) ),
    party(Clause, object, Occasion),
    (   time_at(Occasion, Time)
    ->  \+ ( time_value(Time, Value), \+ nominal_interval(Value, _), Value \== unresolved ),
        \+ ( case_word(Occasion, Limit), limit_marker(Limit) )
    ;   lemma(Occasion, Noun), one_time_noun(Noun)
    ->  true
    ;   dep(Occasion, nmod_poss, Day), time_at(Day, _)
    ),
    \+ echoed(Hyp, Occasion),
    \+ ( party(Root, object, Own), time_at(Own, Claimed), time_at(Occasion, Given),
         likeliest_value(Claimed, Inside), likeliest_value(Given, Around),
         surely_within(Inside, Around) ).

% "Identified the ship that sank in 1788" does not say when it was identified.
of_inner_verb(Hyp, Main, Time, Verb) :-
    party(Verb, object, Time), Time > Verb, Verb > Main, pos(Verb, verb), \+ echoed(Hyp, Verb),
    dep(Head, Relation, Verb),
    (   memberchk(Relation, [acl_relcl, acl])
    ->  descendant(Main, Head), \+ time_at(Head, _)
    ;   memberchk(Relation, [xcomp, ccomp]), Head == Main,
        party(Main, object, Other), ( Own = Other ; dep(Other, nmod_poss, Own) ), time_at(Own, _)
    ).

plainly_done(Word, Word) :-
    told_as_fact(Word, pos),
    \+ has_lemma(narrowing_word, Word, _), \+ has_lemma(totality_word, Word, _).

tacte_proof:phrasing(only_in_mode(Word, Mode), ["the text has ", word(Word), " only as ", Mode]).
tacte_proof:phrasing(not_a_level(Word), [word(Word), " compares changes, and not levels"]).
tacte_proof:phrasing(may_tie(Word), ["with ", word(Word), ", the two may be equal"]).
tacte_proof:phrasing(left_untold(Word), ["the text says that it does not tell ", word(Word)]).
tacte_proof:phrasing(not_the_opposite(Verb),
                     ["to deny ", word(Verb), " is not to say the opposite"]).
tacte_proof:phrasing(no_order(First, Last), [span(First, Last), " does not tell which came first"]).
tacte_proof:phrasing(unbounded(First, Last), ["no value of the text gives ", span(First, Last)]).
tacte_proof:phrasing(hangs_on(First, Last), ["the text says so only ", span(First, Last)]).
tacte_proof:phrasing(denied_for(First, Last),
                     ["the text denies it only for one occasion: ", span(First, Last)]).
tacte_proof:phrasing(belongs_to(First, Last, Verb),
                     ["in the text, ", span(First, Last), " is the time of ", word(Verb)]).

:- module(tacte_omissions, [omission/4, changes_level/1]).

/** <module> Words that a hypothesis leaves out, and without which the text says something else */

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../proof').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module(shared_words).

%!  omission(+Case, +Label, -Kind, -Reason) is nondet.
%   As caution/4, for a word of the hypothesis that the text has only with more to it.
omission(Case, Label, Kind, matters(First, Last, Head)) :-
    Case = case(_, _, Hyp),
    word_in(Hyp, Own),
    pos(Own, Pos), memberchk(Pos, [noun, propn]),
    omitted(Kind, Label, Case, Own, Head-Part),
    (   descendant(Part, Head) -> First-Last = Part-Part ; extent(Part, First, Last) ).

omitted(measure, _, Case, Own, Found) :-
    pos(Own, noun), is_level(Own), plain(Case, Own),
    in_each(Case, Own, restricted(Case), Found).
omitted(denial, _, Case, Own, Found) :-
    pos(Own, noun), \+ definite(Own), plain(Case, Own),
    in_each(Case, Own, denied_of_some(Case), Found).
omitted(imitation, entailment, Case, Own, Found) :-
    pos(Own, noun), \+ definite(Own),
    in_each(Case, Own, imitated(Case), Found).
omitted(rate, _, Case, Own, Head-Unit) :-
    Case = case(_, _, Hyp),
    once(( dep(Own, nummod, _) ; case_word(Own, Than), than_word(Than) )),
    \+ has_lemma(rate_word, Own, _),
    in_each(Case, Own, for_each_unit(Hyp), Head-Unit).
omitted(widening, _, Case, Own, Found) :-
    case_word(Own, Preposition), place_preposition(Preposition), plain(Case, Own),
    claim_root(Case, Root), is_net_result(Root),
    in_each(Case, Own, only_a_part(Case), Found).
omitted(widening, contradiction, Case, Own, Word-Part) :-
    time_at(Own, _), claim_root(Case, Root), is_net_result(Root),
    in_each(Case, Own, finer_time(Case), Word-Part).

rate_word(Lemma) :- ( rate_marker(Lemma) ; derivation_cue(quotient, Lemma) ).

% The hypothesis has put no words of its own in the place of the text's.
plain(case(Text, _, _), Own) :-
    \+ ( (   descendant(Own, Part), pos(Part, Pos), memberchk(Pos, [noun, propn, adj, verb])
         ;   party(Verb, subject, Own), dep(Verb, obl, Part), \+ quantity_of(Part, _)
         ),
         \+ time_at(Part, _), lemma(Part, Lemma), \+ lemma_in(Text, Lemma, _) ).

% It goes up or down, or has a figure: "revenue fell", "a budget of $3 million".
is_level(Noun) :-
    \+ dep(Noun, nummod, _),
    (   party(Verb, subject, Noun), lemma(Verb, Lemma), changes_level(Lemma),
        \+ ( lemma(Noun, Thing), noun_field(Thing, artifact) ),
        \+ dep(Verb, obj, _), \+ dep(Verb, aux_pass, _)
    ;   dep(Noun, nmod, Figure), quantity_of(Figure, _), case_word(Figure, Of), whole_word(Of),
        is_measure(Noun)
    ;   party(Verb, subject, Noun), is_measure(Noun),
        ( Figure = Verb ; party(Verb, object, Figure) ), quantity_of(Figure, _)
    ;   dep(Level, nmod, Noun), lemma(Level, Lemma), measure_noun(Lemma), is_level(Level),
        case_word(Noun, Of), whole_word(Of)
    ),
    !.

is_measure(Noun) :- lemma(Noun, Lemma), ( measure_noun(Lemma) ; noun_field(Lemma, possession) ).

%!  changes_level(+Verb) is semidet.
%   The lemma Verb tells of a rise, a fall or a net result.
changes_level(Verb) :- ( scalar_verb(Verb) ; net_verb(Verb) ; change_verb(Verb, _, _) ), !.

is_net_result(Verb) :-
    (   lemma(Verb, Lemma),
        ( changes_level(Lemma) ; atom_concat(out, Plain, Lemma), known_word(verb, Plain) )
    ;   party(Verb, _, Thing), \+ case_word(Thing, _), lemma(Thing, Lemma),
        ( measure_noun(Lemma) ; joint_word(Lemma) )
    ),
    !.

restricted(case(_, _, Hyp), Noun, Noun-Part) :-
    dep(Noun, Relation, Part),
    ( memberchk(Relation, [amod, compound, nmod, obl]) -> true
    ; Relation == acl, case_word(Part, _) ),
    pos(Part, Pos), memberchk(Pos, [noun, adj, verb]),
    \+ time_at(Part, _), \+ quantity_word(Part), \+ quantity_of(Part, _),
    \+ named_at(Part, _, _, _),
    \+ ( dep(Part, det, All), lemma(All, Every), sweeping_word(Every) ),
    \+ ( ( Word = Part ; dep(Part, compound, Word) ), echoed(Hyp, Word) ),
    \+ ( Relation == nmod, definite(Part) ),
    lower(Part, Form),
    \+ ( idle_restrictor(Form) ; whole_adjective(Form) ; describing_adjective(Form) ).

% "A toy pony"
imitated(case(_, _, Hyp), Noun, Noun-Word) :-
    dep(Noun, Relation, Word), memberchk(Relation, [amod, compound]),
    lemma(Word, Lemma), imitating_word(Lemma),
    \+ ( word_in(Hyp, Own), lemma(Own, Other), imitating_word(Other) ).

denied_of_some(Case, Noun, Found) :-
    \+ definite(Noun),
    restricted(Case, Noun, Found),
    under_denial(Noun).

under_denial(Noun) :-
    (   dep(Noun, det, Article), lemma(Article, Lemma), negative_word(Lemma)
    ;   dep(Head, Relation, Noun), memberchk(Relation, [obj, nmod, obl, nsubj_pass]),
        (   Relation == obj, factuality(Head, neg, _)
        ;   lemma(Head, Lemma), denying_word(Lemma), ( Relation == obl -> pos(Head, adj) ; true )
        ;   Relation == obj, \+ dep(Head, nsubj, _),
            dep(Word, Link, Head), memberchk(Link, [xcomp, advcl, acl]),
            lemma(Word, Lemma), denying_word(Lemma)
        )
    ),
    !.

for_each_unit(Hyp, Noun, Noun-Unit) :-
    Next is Noun+1, lemma(Next, Marker), rate_marker(Marker),
    dep(Unit, case, Next), \+ echoed(Hyp, Unit).

% "In the second half of the final", "in Sulby, the capital of Trevonia"
only_a_part(case(_, _, Hyp), Whole, Whole-Part) :-
    (   dep(Part, nmod, Whole), case_word(Whole, Of), whole_word(Of)
    ;   dep(Part, nmod_poss, Whole), \+ pos(Whole, pron)
    ),
    pos(Part, noun), \+ echoed(Hyp, Part),
    ( Setting = Part ; dep(Setting, appos, Part) ),
    dep(_, Relation, Setting), memberchk(Relation, [obl, nmod]),
    \+ quantity_of(Part, _), lemma(Part, Noun), \+ totality_word(Noun), \+ idle_restrictor(Noun).

% "In the winter of 1911"
finer_time(case(_, _, Hyp), Word, Word-Part) :-
    time_at(Word, Time), time_mention(Time, First, Last),
    between(First, Last, Part), ( pos(Part, noun) ; pos(Part, propn) ), \+ echoed(Hyp, Part).

tacte_proof:phrasing(matters(First, Last, Head),
                     ["what the text says of ", word(Head), " need not hold without ",
                      span(First, Last)]).

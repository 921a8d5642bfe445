:- module(tacte_mendings,
          [ refers_in/3, attaches_in/3, mend_tree/1, mended_reference/3, mended_phrase/1,
            mendings_in/2 ]).

/** <module> Facts that correct how a text is read

A correction quotes some words of a text as its context, and counts wherever they stand, in a text
or a hypothesis. Case, spacing and punctuation do not matter.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').

:- editable refers_in/3, attaches_in/3.
:- dynamic mended/2.
:- multifile tacte_rule_checks:fact_fault/2.

%!  refers_in(?Context, ?Words, ?Referent) is nondet.
%   In Context, the pronoun or description Words stands for the nearest Referent of the text:
%   `refers_in("then it sank", "it", "the ferry")`.
refers_in(_, _, _) :- fail.

%!  attaches_in(?Context, ?Phrase, ?Head) is nondet.
%   In Context, Phrase belongs to the verb or noun Head:
%   `attaches_in("discussed the floods in Geneva", "in Geneva", "discussed")`.
attaches_in(_, _, _) :- fail.

tacte_proof:phrasing(refers_in(_, Words, Referent), ["\"", Words, "\" is \"", Referent, "\""]).
tacte_proof:phrasing(attaches_in(_, Phrase, Head), ["\"", Phrase, "\" belongs to \"", Head, "\""]).

tacte_rule_checks:fact_fault(Fact, Message) :-
    (   Fact = refers_in(Context, Words, _), Inside = [Words]
    ;   Fact = attaches_in(Context, Phrase, Head), Inside = [Phrase, Head]
    ),
    (   arg(_, Fact, Text), \+ ( is_of_type(text, Text), letters(Text, Letters), Letters \== "" )
    ->  Message = "each argument is some words of the text, in double quotes"
    ;   member(Part, Inside), maplist(plain_words, [Part, Context], [Own, All]),
        \+ append([_, Own, _], All)
    ->  format(string(Message), "\"~w\" is not in the context \"~w\"", [Part, Context])
    ).

plain_words(Text, Words) :-
    string_lower(Text, Lower), string_chars(Lower, Characters),
    maplist([Character, Kept]>>( char_type(Character, alnum) -> Kept = Character ; Kept = ' ' ),
            Characters, Spaced),
    string_chars(Plain, Spaced), split_string(Plain, " ", " ", All), exclude(==(""), All, Words).

letters(Text, Letters) :- plain_words(Text, Words), atomics_to_string(Words, Letters).

% Text is the words First-Last, which lie between From and To.
quoted(Text, From-To, First-Last) :-
    letters(Text, Letters),
    between(From, To, First),
    form(First, Form), letters(Form, Start), Start \== "",
    spells(Letters, First, To, Last).

spells(Letters, Word, To, Last) :-
    Word =< To, form(Word, Form), letters(Form, Own), string_concat(Own, Rest, Letters),
    (   Rest == "" -> Last = Word ; Next is Word+1, spells(Rest, Next, To, Last) ).

%!  mend_tree(+Doc) is det.
%   Applies the corrections in force to Doc, before anything else has read its trees.
mend_tree(Doc) :-
    forall(( refers_in(Context, Words, Referent), whole(Doc, All), quoted(Context, All, Span),
             once(quoted(Words, Span, First-Last)), span_head(First, Last, Word),
             aggregate_all(min(Distance, Mention), nearness(Referent, All, Word, Mention, Distance),
                           min(_, Nearest)) ),
           remember(Doc, mended(Word, refers(Nearest, refers_in(Context, Words, Referent))))),
    forall(( attaches_in(Context, Phrase, Head), whole(Doc, All), quoted(Context, All, Span),
             once(quoted(Phrase, Span, From-To)),
             once(( quoted(Head, Span, First-Last), \+ between(From, To, Last) )) ),
           ( span_head(From, To, Word), span_head(First, Last, Governor),
             (   attached(Word, Governor)
             ->  remember(Doc, mended(Word, attaches(attaches_in(Context, Phrase, Head))))
             ;   true
             ) )).

whole(Doc, First-Last) :- First is Doc+1, aggregate_all(max(End), sentence(Doc, _, End), Last).

% An earlier mention comes before any later one.
nearness(Referent, All, Word, Mention, Distance) :-
    quoted(Referent, All, First-Last), span_head(First, Last, Mention), Mention \== Word,
    ( Mention < Word -> Distance is Word-Mention ; Distance = Mention ).

attached(Word, Governor) :-
    sentence_of(Word, Sentence), sentence_of(Governor, Sentence), \+ descendant(Word, Governor),
    dep(_, Old, Word),
    (   pos(Governor, verb) -> Kinds = [nmod-obl, acl-advcl] ; Kinds = [obl-nmod, advcl-acl] ),
    ( memberchk(Old-Relation, Kinds) -> true ; Relation = Old ),
    reattach(Word, Governor, Relation).

%!  mended_reference(+Word, -Mention, -Fact) is semidet.
%!  mended_phrase(+Word) is semidet.
%   By the user's Fact, Word stands for Mention; or the phrase that Word heads is surely in its
%   place.
mended_reference(Word, Mention, tacte_mendings:Fact) :-
    aggregate_all(bag(Own), mended(Word, refers(Own, _)), Mentions), last(Mentions, Mention),
    once(mended(Word, refers(Mention, Fact))).
mended_phrase(Word) :-
    once(mended(Word, attaches(_))).

%!  mendings_in(+Sentence, -Steps) is det.
%   The steps for the attachments of Sentence that the user corrected.
mendings_in(Sentence, Steps) :-
    findall(Step, ( mended(Word, attaches(Fact)), sentence_of(Word, Sentence),
                    once(prove(Fact, [Step])) ), Steps).

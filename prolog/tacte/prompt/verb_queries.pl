:- module(tacte_verb_queries, [verb_follows/2]).

/** <module> Querying verbs alone */

:- use_module('../theories/words/lexicon').
:- use_module('../proof').

:- inlined verb_follows/2.

%!  verb_follows(?Verb, ?Other) is nondet.
%   The rules lead from Verb to Other, perhaps in several links or with the roles changed, as from
%   `assassinate` to `die`.
verb_follows(Verb, Other) :-
    distinct(Verb-Other,
             ( (   var(Verb)
               ->  distinct(Verb, leads_to(3, Verb, Other))
               ;   true
               ),
               event_entails(Verb, Other, _),
               Other \== Verb
             )),
    because(event_entails(Verb, Other, _)).

leads_to(Links, Verb, Other) :-
    (   var(Other)
    ->  link(Verb, _)
    ;   distinct(Near, link(Near, Other)),
        (   Verb = Near
        ;   Links > 1,
            Fewer is Links-1,
            leads_to(Fewer, Verb, Near)
        )
    ).

link(Verb, Other) :- verb_entails(Verb, Other).
link(Verb, Other) :- verb_maps(Verb, Other, _).

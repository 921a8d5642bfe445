:- module(tacte_profiles,
          [ voter/2,
            profile/1,
            backup_module/1,
            rule_module/1,
            module_rank/2,
            ranked_voters/1
          ]).

/** <module> Which modules vote, and in what order */

:- use_module('../options').
:- use_module('../requests').
:- use_module('../rule_sets').
:- use_module(trained).

:- editable voter/2, backup_module/1, rule_module/1, module_rank/2.

%!  voter(?Profile, ?Module) is nondet.
%   Module takes part in the vote of Profile. Withdraw a fact to switch a module off.
:- include('../../profiles/default').
:- include('../../profiles/paper').
:- include('../../profiles/paper_runs').

%!  backup_module(?Module) is nondet.
%   Module takes only the pairs that no other kind of module covers.
backup_module(bow_bm).
backup_module(content_bm).
backup_module(tri_bm).
backup_module(backups).
backup_module(both_backups).

%!  rule_module(?Module) is nondet.
%   Module derives its answers, so they have the basis `rules` and need no estimates.
rule_module(rules).
rule_module(tac_m).
rule_module(ne_m).
rule_module(ne_m_partial).

%!  module_rank(?Module, ?Rank) is nondet.
%   Module votes at this Rank, from 0 to 1, and not at its confidence. The paper's specialists keep
%   their published order, whatever training measures.
module_rank(tac_m,        0.8).
module_rank(ts_m,         0.7).
module_rank(ne_m,         0.6).
module_rank(ne_m_partial, 0.6).

%!  profile(?Profile) is nondet.
%   Profile has a voter.
profile(Profile) :-
    setof(Name, Module^voter(Name, Module), Profiles),
    member(Profile, Profiles).

%!  ranked_voters(-Modules) is det.
%   The modules that may vote under the options in force, the most trusted first.
ranked_voters(Modules) :-
    current_option(profile, Profile),
    must_be_profile(Profile),
    findall(Rank-Module, ( voter(Profile, Module), allowed(Module), rank(Module, Rank) ), Ranked),
    sort(0, @>, Ranked, Sorted),
    pairs_values(Sorted, Modules).

tacte_requests:request(check_profile(Profile), true) :-
    must_be_profile(Profile).

must_be_profile(Profile) :- voter(Profile, _), !.
must_be_profile(Profile) :-
    findall(Known, profile(Known), Profiles),
    atomic_list_concat(Profiles, ', ', Names),
    format(string(Message), "there is no profile ~q; the profiles are ~w", [Profile, Names]),
    throw(tacte_error(input, Message)).

allowed(Module) :-
    (   current_option(estimates, false)
    ->  once(rule_module(Module))
    ;   Module == neural
    ->  current_option(neural, true),
        \+ trained_without_neural
    ;   true
    ).

% Whoever trained only `linear` wants it to answer.
trained_without_neural :-
    added_fact(model_format(_)),
    added_fact(module_confidence(linear, _)),
    \+ added_fact(module_confidence(neural, _)).

rank(rules, rank(2, 1.0)) :- !.
rank(Module, rank(Tier, Rank)) :-
    (   backup_module(Module)
    ->  Tier = 0
    ;   Tier = 1
    ),
    (   latest(module_confidence(Module, Given))
    ->  (   latest(module_rank(Module, Fixed))
        ->  Rank is float(Fixed)
        ;   Rank is float(Given)
        )
    ;   format(string(Message),
               "the module ~q needs a confidence from 0 to 1, as in module_confidence(~q, 0.8)",
               [Module, Module]),
        throw(tacte_error(rules, Message))
    ).

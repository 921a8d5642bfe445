:- module(tacte_temporal_rules, []).

/** <module> Whole rules about time

Each of these modules adds clauses to follows/2 and refuted/2.
*/

:- use_module(ages).
:- use_module(courses).
:- use_module(delays).
:- use_module(expectations).
:- use_module(incidents).
:- use_module(lifetimes).
:- use_module(sequences).
:- use_module(stretches).

:- module(tacte, []).
:- encoding(utf8).

/** <module> Textual entailment with proofs

The front door: loads the knowledge base and exports what users may call or edit.
*/

:- use_module(tacte/requests).
:- use_module(tacte/english).
:- use_module(tacte/reading).
:- use_module(tacte/estimates/pair_requests).
:- use_module(tacte/prompt/rule_files).
:- use_module(tacte/prompt/verdicts).
:- use_module(tacte/time/wording).
:- use_module(tacte/prompt/saved_facts).
:- use_module(tacte/events/annotations).

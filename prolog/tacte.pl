:- module(tacte, []).
:- encoding(utf8).

/** <module> Textual entailment with proofs

The front door: loads the knowledge base and exports what users may call or edit.

    ?- use_module(library(tacte)).
    ?- why("The museum opened on 6 May 1983.", "The museum opened in 1983.").
*/

% Case follows the locale, and in the C locale "Łódź" would begin with no capital.
:- once((   char_type('Ł', upper(_))
        ;   member(Locale, ['C.UTF-8', 'en_US.UTF-8']),
            catch(setlocale(ctype, _, Locale), error(_, _), fail)
        ;   true
        )).

% Arithmetic is compiled, in this file and those that it loads.
:- set_prolog_flag(optimise, true).

:- reexport(tacte/prompt/asking, except([last_pair/2])).
:- reexport(tacte/logic/checker).
:- reexport(tacte/prompt/happenings).
:- reexport(tacte/prompt/questions).
:- reexport(tacte/prompt/why_not).
:- reexport(tacte/prompt/flat_meanings, [meaning/1, meaning/2]).
:- reexport(tacte/prompt/time_queries, except([phrase_value/2])).
:- reexport(tacte/prompt/verb_queries).
:- reexport(tacte/prompt/background).
:- reexport(tacte/prompt/help, [tacte_help/1]).
:- reexport(tacte/prompt/editing).
:- reexport(tacte/prompt/settings).
:- reexport(tacte/prompt/repl).
:- use_module(tacte/prompt/python_queries).
:- use_module(tacte/prompt/vocabulary, [export_editable/1]).

:- use_module(tacte/requests).
:- use_module(tacte/english).
:- use_module(tacte/reader/reading).
:- use_module(tacte/service/verification).
:- reexport(tacte/theories/place/places, [located_in/2, disjoint_places/2]).
:- use_module(tacte/theories/fact_checks).
:- use_module(tacte/theories/table_checks).
:- use_module(tacte/theories/words/lexicon).
:- use_module(tacte/reader/attachment).
:- use_module(tacte/reader/mentions/place_mentions).
:- use_module(tacte/paper/ne_m, []).
:- use_module(tacte/paper/tac_m, []).
:- use_module(tacte/service/pairs).
:- use_module(tacte/reader/discourse/overtaken).
:- use_module(tacte/service/tags).
:- use_module(tacte/verdicts/timeline).

% This comes last, when every editable predicate is known.
:- export_editable(tacte).

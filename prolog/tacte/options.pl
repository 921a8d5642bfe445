:- module(tacte_options,
          [ current_option/2,
            current_options/1,
            set_option/2,
            with_options/2
          ]).

/** <module> The options in force

The options are `profile`, `strict`, `estimates`, `date`, `topic`, `neural` and `rule_set`.
`python` says who parses: `tacte` on PATH, a command(Program, Arguments), or the `caller`.
*/

:- meta_predicate with_options(+, 0).

default_option(profile,   default).
default_option(strict,    false).
default_option(estimates, true).
default_option(date,      none).
default_option(topic,     none).
default_option(neural,    true).
default_option(rule_set,  prompt).
default_option(python,    tacte).

%!  current_options(-Options) is det.
%   The options that were set, as a list of Name=Value, the one in force first.
current_options(Options) :-
    (   nb_current(tacte_options, Current)
    ->  Options = Current
    ;   Options = []
    ).

%!  current_option(+Name, ?Value) is semidet.
%   Value is that of the option Name.
current_option(Name, Value) :-
    current_options(Options),
    (   memberchk(Name=Chosen, Options)
    ->  Value = Chosen
    ;   default_option(Name, Value)
    ).

%!  set_option(+Name, +Value) is det.
%   Sets an option until it is set again.
set_option(Name, Value) :-
    current_options(Options),
    (   selectchk(Name=_, Options, Others)
    ->  true
    ;   Others = Options
    ),
    nb_setval(tacte_options, [Name=Value|Others]).

%!  with_options(+Options, :Goal) is semidet.
%   Runs Goal once under Options, a list such as `[strict(true)]`.
with_options(Options, Goal) :-
    current_options(Before),
    foldl(add_option, Options, Before, During),
    setup_call_cleanup(nb_setval(tacte_options, During),
                       once(Goal),
                       nb_setval(tacte_options, Before)).

add_option(Option, Options, [Name=Value|Options]) :-
    Option =.. [Name, Value].

:- module(tacte_settings,
          [ set_date/1,
            set_topic/1,
            set_profile/1,
            set_strict/1,
            set_estimates/1,
            settings/0
          ]).

/** <module> Settings

Each is an option of the command line, and holds until it is set again.
*/

:- use_module('../verdicts/profiles').
:- use_module('../options').
:- use_module(python).

%!  set_date(+Date) is det.
%   The reference time, such as "2024-03-01", or `none` for an unknown one.
set_date(none) :-
    !,
    set_option(date, none).
set_date(Date) :-
    must_be(ground, Date),
    (   memberchk(Date, [Year-Month-Day, date(Year, Month, Day)])
    ->  format(string(Text), "~d-~|~`0t~d~2+-~|~`0t~d~2+", [Year, Month, Day])
    ;   format(string(Text), "~w", [Date])
    ),
    ask_python(_{do: date, text: Text}, Iso),
    set_option(date, Iso).

%!  set_topic(+Name) is det.
%   What an unresolved "he" or "the film" stands for, or `none`.
set_topic(Name) :-
    must_be(text, Name),
    text_to_string(Name, Text),
    atom_string(Topic, Text),
    set_option(topic, Topic).

%!  set_profile(+Name) is det.
%   `default`, `paper`, or a profile that your own voter/2 facts define.
set_profile(Name) :-
    must_be(atomic, Name),
    atom_string(Profile, Name),
    with_options([profile(Profile)], ranked_voters(_)),
    set_option(profile, Profile).

%!  set_strict(+Boolean) is det.
%   When `true`, nothing is proved that needs an assumption.
set_strict(Boolean) :-
    must_be(boolean, Boolean),
    set_option(strict, Boolean).

%!  set_estimates(+Boolean) is det.
%   When `false`, whatever is not proved is `unknown`.
set_estimates(Boolean) :-
    must_be(boolean, Boolean),
    set_option(estimates, Boolean).

%!  settings is det.
%   Prints the settings in force.
settings :-
    forall(( member(Name, [date, topic, profile, strict, estimates]), current_option(Name, Value) ),
           format("set_~w(~q).~n", [Name, Value])).

:- module(tacte_python,
          [ ask_python/2,
            python_within_reach/0,
            start_python/0,
            path_string/2
          ]).

/** <module> Asking Python what a text contains

At the prompt, Python is a child process that keeps the parser loaded. Under `Engine.query` it is
the caller, and the query waits in a Prolog engine for its reply.
*/

:- use_module('../options').
:- use_module('../requests').
:- autoload(library(process), [process_create/3, process_kill/2, process_wait/2]).

:- dynamic child/3.

%!  ask_python(+Request, -Value) is det.
%   Value answers the dict Request, as `tacte.callbacks` defines them.
ask_python(Request, Value) :-
    (   current_option(python, caller)
    ->  engine_yield(needs(Request)),
        engine_fetch(Reply)
    ;   with_mutex(tacte_python, ask_child(Request, Reply))
    ),
    (   Reply = fault(Message)
    ->  input_fault("~w", [Message])
    ;   Reply = value(Value)
    ).

%!  python_within_reach is semidet.
%   ask_python/2 has somebody to ask.
python_within_reach :-
    (   current_option(python, caller)
    ;   reader_command(_, _)
    ),
    !.

%!  path_string(+Path, -String) is det.
%   Path as Python needs it, whose working folder does not follow cd/1.
path_string(Path, String) :-
    must_be(text, Path),
    text_to_string(Path, Given),
    (   string_concat("~/", Rest, Given)
    ->  expand_file_name(~, [Home]),
        atomics_to_string([Home, /, Rest], String)
    ;   absolute_file_name(Given, Absolute),
        atom_string(Absolute, String)
    ).

%!  start_python is det.
%   Starts the child unless it runs. It loads the parser while the user types.
start_python :-
    child(_, _, _),
    !.
start_python :-
    (   reader_command(Program, Arguments)
    ->  true
    ;   input_fault("reading English needs the `tacte` command on PATH; or use load_facts/1", [])
    ),
    % A session of its own keeps Ctrl-C from the child, which ends when its input does.
    process_create(Program, Arguments,
                   [ stdin(pipe(To)), stdout(pipe(From)), process(Process), detached(true) ]),
    set_stream(To, encoding(utf8)),
    assertz(child(Process, To, From)).

reader_command(Program, Arguments) :-
    current_option(python, command(Program, Arguments)),
    !.
reader_command(Program, [reader]) :-
    absolute_file_name(path(tacte), Program, [access(execute), file_errors(fail)]).

% An interrupted child would go on parsing, and its reply would answer the wrong request.
ask_child(Request, Reply) :-
    start_python,
    json_text(Request, Line),
    setup_call_catcher_cleanup(true, exchange(Line, Reply), exception(_), stop_python).

exchange(Line, Reply) :-
    child(_, To, From),
    catch(( format(To, "~w~n", [Line]), flush_output(To), read_term(From, Reply, []) ),
          error(io_error(_, _), _),
          Reply = end_of_file),
    Reply \== end_of_file,
    !.
exchange(_, _) :-
    input_fault("the parser's process ended; the next query starts another", []).

stop_python :-
    forall(retract(child(Process, To, From)),
           ( close(To, [force(true)]),
             close(From, [force(true)]),
             process_kill(Process, kill),
             process_wait(Process, _)
           )).

:- module(tacte_requests, [serve/3, input_fault/2, error_text/2, json_text/2]).

/** <module> What Python asks of Prolog

A request comes in as one term, and its reply goes out as one JSON atom.
*/

:- if(exists_source(library(json))).
:- use_module(library(json)).
:- else.
:- use_module(library(http/json)).
:- endif.
:- use_module(options).

%!  request(+Request, -Value) is det.
%   Value, made of dicts, lists, strings and numbers, answers Request. Each module adds the
%   requests that it serves, and throws tacte_error(Kind, Message) for a fault of the user's.
:- multifile request/2.

%!  serve(+Options, +Request, -Json) is det.
%   Json holds the `value` that answers Request under Options, or an `error` and its `kind`.
serve(Options, Request, Json) :-
    catch(answer(Options, Request, Reply), Error, error_reply(Error, Reply)),
    json_text(Reply, Json).

%!  json_text(+Value, -Json) is det.
%   Json is an atom of one line.
json_text(Value, Json) :-
    atom_json_dict(Json, Value, [as(atom), width(0)]).

answer(Options, Request, _{value: Value}) :-
    (   with_options(Options, request(Request, Value))
    ->  true
    ;   functor(Request, Name, Arity),
        throw(error(determinism_error(Name/Arity, det, fail, property_declaration), _))
    ).

error_reply(tacte_error(Kind, Message), _{kind: Kind, error: Message}) :- !.
error_reply(Error, _{kind: Kind, error: Message}) :-
    (   Error == inference_limit_exceeded
    ->  Kind = rules
    ;   Kind = prolog
    ),
    error_text(Error, Message).

%!  input_fault(+Format, +Arguments)
%   Throws a fault in what the user gave.
input_fault(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(tacte_error(input, Message)).

:- multifile prolog:message//1.
prolog:message(tacte_error(_, Message)) --> ['~w'-[Message]].
prolog:message(unhandled_exception(tacte_error(_, Message))) --> ['~w'-[Message]].

%!  error_text(+Error, -Message) is det.
%   Message tells of an exception in one line.
error_text(Error, Message) :-
    phrase('$messages':translate_message(Error), Lines),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Message), Text).

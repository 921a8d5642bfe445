:- module(tacte_repl, [tacte_help/0]).

/** <module> The prompt of `tacte repl` */

:- use_module('../english').
:- use_module('../options').
:- use_module('../requests').
:- use_module(assertions).
:- use_module(editing).
:- use_module(help).
:- use_module(python).
:- use_module(settings).
:- use_module(vocabulary).

:- public start/2.

% A script's query may have no end of answers.
most_answers(1000).

% `tacte repl` runs this.
start(Options, Files) :-
    catch(prepare(Options, Files), tacte_error(_, Message),
          ( format(user_error, "tacte: ~w~n", [Message]), halt(2) )),
    (   stream_property(user_input, tty(true))
    ->  greet
    ;   run_script(Status),
        halt(Status)
    ).

prepare(Options, Files) :-
    forall(member(Stream, [user_input, user_output, user_error]),
           set_stream(Stream, encoding(utf8))),
    set_prolog_flag(encoding, utf8),
    forall(member(Name=Value, Options), set_option(Name, Value)),
    open_vocabulary(user),
    load_rules(Files),
    current_option(profile, Profile),
    set_profile(Profile).

greet :-
    start_python,
    set_prolog_flag(debug_on_error, false),
    asserta((user:expand_query(Query, Checked, Bindings, Bindings) :-
                tacte_repl:top_level_query(Query, Bindings, Checked))),
    format("tacte, in SWI-Prolog. `help.` lists what you can ask, and `halt.` leaves. Try:~n~n"),
    format("    why(\"The museum opened on 6 May 1983.\", \"The museum opened in 1983.\").~n~n").

:- public top_level_query/3.

% `--quiet` keeps SWI-Prolog's banner away, and must not silence the answers' notes too.
top_level_query(Query, Names, Checked) :-
    set_prolog_flag(verbose, normal),
    user_query(Query, Names, Checked),
    Checked \== Query.

user_query(Query, _, tacte_help) :- Query == help, !.
user_query(Query, _, tacte_help(Topic)) :-
    nonvar(Query), Query = help(Topic), about_tacte(Topic),
    !.
user_query(Query, Names, Checked) :- checked_query(user, Names, Query, Checked).

% SWI-Prolog keeps its own help on its own predicates.
about_tacte(Topic) :-
    \+ ( nonvar(Topic), Topic = Name/_, \+ vocabulary_predicate(Name/_, _) ).

% The top level would take the next query's first letter as a request for another answer.
run_script(Status) :-
    set_prolog_flag(verbose, normal),
    prompt(_, ''),
    set_stream(user_input, record_position(false)),     % or it would count as output
    run_queries(0, Status).

run_queries(Status0, Status) :-
    catch(run_query(More), Error, true),
    flush_output,
    (   nonvar(Error)
    ->  report(Error),
        run_queries(1, Status)
    ;   More == true
    ->  run_queries(Status0, Status)
    ;   Status = Status0
    ).

run_query(More) :-
    read_term(user_input, Term, [module(user), variable_names(Bindings)]),
    (   ( Term == end_of_file ; Term == halt )
    ->  More = false
    ;   (   nonvar(Term), Term = (?- Query)
        ->  true
        ;   Query = Term
        ),
        user_query(Query, Bindings, Checked),
        print_answers(user:Checked, Bindings),
        More = true
    ).

report(Error) :-
    (   Error = unwind(_)
    ->  throw(Error)
    ;   query_error_text(Error, Message),
        format(user_error, "tacte: ~w~n", [Message])
    ).

print_answers(Goal, Bindings) :-
    exclude(hidden, Bindings, Shown),
    most_answers(Most),
    (   Shown == []
    ->  findall([], once(Goal), Answers)
    ;   once(findnsols(Most, Shown, Goal, Answers))
    ),
    maplist(answer_text, Answers, Texts),
    (   Texts == []
    ->  format("false.~n")
    ;   atomic_list_concat(Texts, ' ;\n', Joined),
        format("~w.~n", [Joined])
    ),
    (   length(Answers, Most)
    ->  print_message(informational, format("stopped after ~D answers", [Most]))
    ;   true
    ).

hidden(Name=_) :- sub_atom(Name, 0, _, _, '_').

answer_text(Bindings, Text) :-
    findall(Line,
            ( member(Name=Value, Bindings),
              nonvar(Value),
              term_text(Value, Written),
              format(string(Line), "~w = ~w", [Name, Written])
            ),
            Lines),
    (   Lines == []
    ->  Text = true
    ;   atomic_list_concat(Lines, ',\n', Text)
    ).

%!  tacte_help is det.
%   Prints the commonest queries. In `tacte repl`, `help.` does the same.
tacte_help :-
    forall(help_line(Query, Purpose),
           ( format(string(Line), "~w~t~45|~w", [Query, Purpose]), writeln(Line) )).

help_line('why("Text.", "Hypothesis.").',             'the verdict and its proof').
help_line('why.   why(full).',                        'the last pair again; with rules').
help_line('why_not(T, H).   accept.',                 'what a proof lacks; add what it proposes').
help_line('entails(T, H).   verdict(T, H, Label).',   'as a truth value; as a label').
help_line('meaning("Text.").',                        'how a text was read').
help_line('load_pair("pairs.xml", 17).',              'a pair from a file').
help_line('read_text("Text.").   read_file("a.txt").', 'a text to ask about').
help_line('ask("When did it sink?").',                'a question in English').
help_line('holds("X sank in P", Bindings).',          'a sentence with variables').
help_line('happened(Event, Who, Verb, What).',        'its facts, stated or derived').
help_line('event_time(Event, When).',                 'also event_place, event_before').
help_line('why(Query).',                              'the steps of any answer').
help_line('time_relation("May 1983", Rel, "1983").',  'times alone').
help_line('located_in(\'Hanover\', Place).',          'places alone').
help_line('given("If X won, then X qualified.").',    'a fact or a rule in English').
help_line('assertz(verb_entails(greenlight, approve)).', 'add a fact or a rule').
help_line('withdraw(verb_entails(snore, sleep)).',    'take one away').
help_line('help(happens_once).   help(allegedly).',   'a predicate; the facts that have a word').
help_line('list_editable.   list_edits.',             'what you can edit; what you did').
help_line('save_rules("my.pl").   load_rules("my.pl").', 'rule files').
help_line('set_date("2024-03-01").   settings.',      'also set_profile, set_strict').

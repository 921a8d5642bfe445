/** <module> Imports go one way

    swipl scripts/check_imports.pl

Loads the knowledge base, and reports each import that goes against the layers or closes a cycle.
*/

:- use_module('../prolog/tacte').
:- use_module(library(ugraphs)).

:- initialization(main, main).

%!  builds_on(?Layer, ?Lower) is nondet.
%   Layer may import Lower, and all that Lower may. A layer is a folder, or else a file.
builds_on(front_door, service).
builds_on(service,    prompt).
builds_on(service,    paper).
builds_on(prompt,     verdicts).
builds_on(paper,      verdicts).
builds_on(verdicts,   profiles).
builds_on(verdicts,   logic).
builds_on(verdicts,   reader).
builds_on(logic,      theories).
builds_on(reader,     theories).
builds_on(reader,     text).
builds_on(text,       base).
builds_on(theories,   ontology).
builds_on(ontology,   base).

%!  recursive(?Files) is nondet.
%   These files of `reader/` hold one recursive definition, and so import each other.
recursive([adverbials, contexts, nominals]).
recursive([appositions, phrases]).
recursive([agreement, bearers, descriptions, participants, pronouns, salience]).

main :-
    findall(File-Used, imports(File, Used), Imports),
    findall(Fault, fault(Imports, Fault), Faults),
    forall(member(Format-Arguments, Faults), print_message(error, format(Format, Arguments))),
    Faults == [].

fault(Imports, "~w may not import ~w"-[File, Used]) :-
    member(File-Used, Imports),
    \+ allowed(File, Used).
fault(Imports, "~w imports ~w, which leads back to it"-[File, Used]) :-
    vertices_edges_to_ugraph([], Imports, Graph),
    transitive_closure(Graph, Closure),
    member(File-Used, Imports),
    neighbours(Used, Closure, Reached),
    memberchk(File, Reached),
    \+ one_definition(File, Used).

% A proof quotes its texts only when it is put into English.
allowed('prolog/tacte/english', 'prolog/tacte/text') :- !.
allowed('prolog/tacte/logic/checker', 'prolog/tacte/logic/search') :- !, fail.
allowed(File, Used) :-
    layer(File, Layer),
    layer(Used, Lower),
    reaches(Layer, Lower).

reaches(Layer, Layer).
reaches(Layer, Lower) :- builds_on(Layer, Next), reaches(Next, Lower).

one_definition(File, Used) :-
    maplist(layer, [File, Used], [reader, reader]),
    maplist(file_base_name, [File, Used], Names),
    recursive(Group),
    subset(Names, Group).

layer(File, Layer) :-
    atomic_list_concat(Parts, /, File),
    once(parts_layer(Parts, Layer)).

parts_layer([ontology|_], ontology).
parts_layer([prolog, tacte], front_door).
parts_layer([prolog, profiles, _], profiles).
parts_layer([prolog, tacte, Folder, _|_], Folder).
parts_layer([prolog, tacte, text], text).
parts_layer([prolog, tacte, _], base).

imports(File, Used) :-
    source_file(UsedPath),
    own_file(UsedPath, Used),
    source_file_property(UsedPath, load_context(_, Path:_, _)),
    own_file(Path, File),
    File \== 'scripts/check_imports'.

own_file(Path, File) :-
    module_property(tacte, file(FrontDoor)),
    atom_concat(Root, 'prolog/tacte.pl', FrontDoor),
    atom_concat(Root, Relative, Path),
    file_name_extension(File, pl, Relative).

:- module(tacte_compiled, [load_compiled/1, load_rules/1]).

/** <module> Loading from the cache

Prolog reads compiled code much faster than source. The rules, and each large file of facts, are
compiled once into the user's cache, under a name that changes with their sources and with
SWI-Prolog itself.
*/

:- meta_predicate load_compiled(:), load_rules(:).
:- dynamic loaded/1.

%!  load_compiled(:File) is det.
%   Loads File, the absolute path of a file that loads no other, unless that is done already.
%   Without a writable cache the source is loaded.
load_compiled(Module:File) :-
    load_compiled(Module, File, [File]).

%!  load_rules(:File) is det.
%   The same for `tacte.pl`, with the rules and the ontology that it loads. SWI-Prolog 9.0 crashes
%   on some of those once they are compiled, so an older release reads the source.
load_rules(Module:File) :-
    (   current_prolog_flag(version, Version), Version >= 90209
    ->  findall(Source, source_near(File, Source), Sources),
        load_compiled(Module, File, Sources)
    ;   ensure_loaded(Module:File)
    ).

source_near(File, Source) :-
    member(Relative, ['.', '../ontology']),
    absolute_file_name(Relative, Folder, [relative_to(File), file_type(directory)]),
    directory_member(Folder, Source, [recursive(true), extensions([pl]), access(read)]).

load_compiled(_, File, _) :-
    loaded(File),
    !.
load_compiled(Module, File, Sources) :-
    (   compiled_name(File, Sources, Family, Stem)
    ->  (   whole_file(Stem, Compiled)
        ->  load_files(Module:Compiled, [])
        ;   compile(Module, File, Family, Stem)
        )
    ;   ensure_loaded(Module:File)
    ),
    assertz(loaded(File)).

% The versions of one source, for one SWI-Prolog, share the start of their names.
compiled_name(File, Sources, Family, Stem) :-
    compiled_folder(Folder),
    current_prolog_flag(version, Version),
    current_prolog_flag(home, Home),
    variant_sha1(source(File, Version, Home), Identity),
    aggregate_all(set(stamp(Source, Size, Time)),
                  ( member(Source, Sources), size_file(Source, Size), time_file(Source, Time) ),
                  Stamps),
    variant_sha1(Stamps, State),
    atomic_list_concat([Folder, /, Identity, -], Family),
    atomic_list_concat([Family, State, -], Stem).

% Prolog aborts on a compiled file that was cut short, so the name ends in the size when whole.
whole_file(Stem, Compiled) :-
    family_file(Stem, Compiled),
    catch(sized_name(Stem, Compiled, Compiled), error(existence_error(_, _), _), fail).

sized_name(Stem, File, Name) :-
    size_file(File, Size),
    atomic_list_concat([Stem, Size, '.qlf'], Name).

family_file(Start, Path) :-
    file_directory_name(Start, Folder),
    directory_files(Folder, Entries),
    member(Entry, Entries),
    atomic_list_concat([Folder, /, Entry], Path),
    atom_concat(Start, _, Path).

compiled_folder(Folder) :-
    cache_folder(Cache),
    atom_concat(Cache, '/compiled', Folder),
    (   exists_directory(Folder)
    ->  access_file(Folder, write)
    ;   catch(make_directory_path(Folder), error(_, _), exists_directory(Folder))
    ).

% Python sets the flag. The variables serve a plain swipl.
cache_folder(Folder) :-
    (   current_prolog_flag(tacte_cache, Folder)
    ->  true
    ;   getenv('TACTE_CACHE', Given), Given \== ''
    ->  absolute_file_name(Given, Folder)
    ;   getenv('XDG_CACHE_HOME', Caches), Caches \== ''
    ->  atom_concat(Caches, '/tacte', Folder)
    ;   getenv('HOME', Home),
        atom_concat(Home, '/.cache/tacte', Folder)
    ).

% qcompile/2 loads as it compiles, and writes beside its source: hence the loader. The result takes
% its name only when it is whole and drew no complaint.
compile(Module, File, Family, Stem) :-
    current_prolog_flag(pid, Process),
    format(atom(Loader), '~wdraft-~d.pl', [Family, Process]),
    format(atom(Draft), '~wdraft-~d.qlf', [Family, Process]),
    complaints(Before),
    setup_call_cleanup(
        write_loader(Loader, File),
        (   qcompile(Module:Loader, [include(user)]),
            (   complaints(Before)
            ->  sized_name(Stem, Draft, Compiled),
                rename_file(Draft, Compiled),
                delete_outdated(Family, Compiled)
            ;   true
            )
        ),
        ( discard(Loader), discard(Draft) )).

write_loader(Loader, File) :-
    setup_call_cleanup(
        open(Loader, write, Out, [encoding(utf8)]),
        format(Out, ':- encoding(utf8).~n:- ensure_loaded(~q).~n', [File]),
        close(Out)).

complaints(Errors-Warnings) :-
    statistics(errors, Errors),
    statistics(warnings, Warnings).

delete_outdated(Family, Current) :-
    forall(( family_file(Family, Path), Path \== Current, \+ draft_in_use(Path) ), discard(Path)).

% A draft older than an hour was left by a process that was stopped.
draft_in_use(Path) :-
    sub_atom(Path, _, _, _, '-draft-'),
    catch(time_file(Path, Written), error(existence_error(_, _), _), fail),
    get_time(Now),
    Now-Written < 3600.

discard(File) :-
    catch(delete_file(File), error(existence_error(_, _), _), true).

:- module(tacte_generated, [load_generated/1]).

/** <module> The facts that scripts generate

They are compiled apart from the rules, so that a change to a rule does not recompile them.
*/

:- use_module(compiled).

:- meta_predicate load_generated(:).

%!  load_generated(:Name) is det.
%   Loads and imports the module `ontology/generated/Name.pl`. Call it from initialization/1.
load_generated(Importer:Name) :-
    module_property(tacte_generated, file(Here)),
    atomic_list_concat(['../../ontology/generated/', Name, '.pl'], Path),
    absolute_file_name(Path, Source, [relative_to(Here), access(read)]),
    load_compiled(Importer:Source).

:- module(tacte_reading,
          [ read_document/3,
            with_document/4,
            document_source/3
          ]).

/** <module> Reading a text

Stores a document's facts and runs the stages that need the whole of it. What can wait until a
rule asks for it is left to memo/2.
*/

:- use_module(mendings).
:- use_module(quantities).
:- use_module('../text').
:- use_module(time/mentions).

:- meta_predicate with_document(+, +, -, 0).
:- dynamic document_source/3.

%!  read_document(+Document, +Options, -Doc) is det.
%   Stores and reads document(Text, Facts). Options are date(Date) and topic(Name).
read_document(Document, Options, Doc) :-
    store_document(Document, Options, Doc),
    keep_source(Document, Options, Doc),
    catch(read_stages(Doc), Error, ( forget_document(Doc), throw(Error) )).

read_stages(Doc) :-
    mend_tree(Doc),
    read_times(Doc),
    read_quantities(Doc).

%!  with_document(+Document, +Options, -Doc, :Goal) is semidet.
%   Runs Goal once on the document, which is then forgotten.
with_document(Document, Options, Doc, Goal) :-
    read_document(Document, Options, Doc),
    call_cleanup(once(Goal), forget_document(Doc)).

%!  document_source(?Doc, ?Document, ?Options) is nondet.
%   Doc was read from these, and is short enough to be read again for a trial of other rules.
keep_source(Document, Options, Doc) :-
    (   Document = document(Text, _),
        string_length(Text, Length),
        Length =< 2500
    ->  remember(Doc, document_source(Doc, Document, Options))
    ;   true
    ).

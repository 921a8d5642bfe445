:- module(tacte_texts,
          [ with_pair/5,
            with_text/3,
            hold/2,
            held/2,
            release/1,
            keep_saved/1,
            text_in_hand/1,
            document_in_hand/1,
            given_steps/2,
            forget_texts/1
          ]).

/** <module> The texts that a user names in queries

A text is given in English, as file(Path), or as saved(Name) after load_facts/1. Parses are kept
for the next query. What Prolog derived from one is kept only until an edit.
*/

:- use_module('../options').
:- use_module('../proof').
:- use_module('../reader/mendings').
:- use_module('../reader/time/mentions', [share_fiscal_year/2]).
:- use_module('../reader/reading').
:- use_module('../requests').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/time/conventions').
:- use_module('../verdicts/worlds').
:- use_module('../../../ontology/question_words').
:- use_module(python).

:- meta_predicate with_pair(+, +, -, -, 0), with_text(+, -, 0).
:- dynamic holding/3, parsed/4, stored/3.

parses_kept(300).

%!  before_reading is det.
%   A hook, run before a text or a pair is read for a query.
:- multifile before_reading/0.

%!  hold(+Key, +Value) is det.
%!  held(?Key, ?Value) is nondet.
%!  release(+Key) is det.
%   What the prompt, or one Engine, keeps from one query to the next. Each Python thread has its
%   own text, pair and saved texts.
hold(Key, Value) :-
    release(Key),
    holder(Key, Holder),
    assertz(holding(Key, Holder, Value)).

held(Key, Value) :-
    holder(Key, Holder),
    holding(Key, Holder, Value).

release(Key) :-
    holder(Key, Holder),
    retractall(holding(Key, Holder, _)).

holder(Key, RuleSet-Thread) :-
    current_option(rule_set, RuleSet),
    (   memberchk(Key, [text, pair, proposals, saved(_)]),
        current_option(thread, Asking)
    ->  Thread = Asking
    ;   Thread = all
    ).

%!  forget_texts(+Holder) is det.
%   Frees all that was kept for Holder, which is RuleSet-Thread with either one unbound.
forget_texts(RuleSet-Thread) :-
    retractall(holding(_, RuleSet-Thread, _)),
    (   var(Thread) -> retractall(parsed(_, RuleSet, _, _)) ; true ),
    forall(retract(stored(RuleSet-Thread, _, Doc)), forget_with_topic(Doc)).

%!  keep_saved(+Saved) is det.
%   From now on, the name or the very words of saved(Name, Options, Document) stand for it.
keep_saved(saved(Name, Options, Document)) :-
    Document = document(Text, _),
    hold(saved(Name), Options-Document),
    hold(saved_words(Text), Document).

%!  with_pair(+Text, +Hypothesis, -TextDoc, -HypDoc, :Goal) is semidet.
%   Runs Goal once while both are read. The background sentences follow the text.
with_pair(Text, Hypothesis, TextDoc, HypDoc, Goal) :-
    forall(before_reading, true),
    with_background(Text, Whole),
    parse_together([text-Whole, hypothesis-Hypothesis]),
    source_document(Whole, text, TextOptions, TextDocument),
    source_document(Hypothesis, hypothesis, HypOptions, HypDocument),
    append(HypOptions, TextOptions, Shared),
    with_source(TextDocument, TextOptions, TextDoc,
                with_source(HypDocument, Shared, HypDoc,
                            ( share_fiscal_year(TextDoc, HypDoc), Goal ))).

%!  with_text(+Text, -Doc, :Goal) is semidet.
%   Runs Goal once while Text is read.
with_text(Text, Doc, Goal) :-
    source_document(Text, text, Options, Document),
    with_source(Document, Options, Doc, Goal).

with_source(Document, Own, Doc, Goal) :-
    reading_options(Own, Options),
    with_document(Document, Options, Doc, Goal).

% A text's own date and topic come before those that the user set.
reading_options(Own, [date(Date), topic(Topic)]) :-
    maplist(reading_option(Own), [date, topic], [Date, Topic]).

reading_option(Own, Name, Value) :-
    Option =.. [Name, Value],
    (   member(Option, Own),
        Value \== none
    ->  true
    ;   current_option(Name, Value)
    ).

%!  text_in_hand(-Text) is det.
%   Text is what read_text/1 was given.
text_in_hand(Text) :-
    (   held(text, Own)
    ->  Text = Own
    ;   input_fault("no text has been read; use read_text/1, read_file/1 or load_pair/2", [])
    ).

%!  document_in_hand(-Doc) is det.
%   Doc is the text of read_text/1, read under the rules and options now in force.
document_in_hand(Doc) :-
    text_in_hand(Text),
    forall(before_reading, true),
    holder(text, Holder),
    edit_stamp(Edits),
    findall(Name=Value, ( member(Name, [date, topic, strict]), current_option(Name, Value) ), Set),
    findall(Sentence, held(given(Sentence), _), Given),
    Stamp = stamp(Text, Edits, Set, Given),
    (   stored(Holder, Stamp, Stored)
    ->  true
    ;   with_background(Text, Whole),
        source_document(Whole, text, Own, Document),
        reading_options(Own, Options),
        forall(retract(stored(Holder, _, Stale)), forget_with_topic(Stale)),
        read_document(Document, Options, Stored),
        read_topic(Stored),
        assertz(stored(Holder, Stamp, Stored))
    ),
    Doc = Stored.

% The text may never name its topic, so a sentence that does is read beside it.
read_topic(Doc) :-
    (   document_option(Doc, topic, Topic)
    ->  split_string(Topic, "(", " ", [Name|_]), topic_sentence(Format),
        format(string(Sentence), Format, [Name]),
        source_document(Sentence, hypothesis, _, Document),
        read_document(Document, [date(none), topic(none)], Named),
        remember(Doc, topic_document(Doc, Named))
    ;   true
    ).

forget_with_topic(Doc) :-
    forall(topic_document(Doc, Named), forget_document(Named)),
    forget_document(Doc).

%!  given_steps(+Sentences, -Steps) is det.
%   A step for each of these Sentences of a text that came from given/1, and for each of the
%   user's corrections to them.
given_steps(Sentences, Steps) :-
    aggregate_all(sum(Length+2), ( held(given(Text), _), string_length(Text, Length) ), Added),
    findall(step(you_gave(First, Last), logic, []),
            ( Added > 0, member(First, Sentences), sentence(Doc, First, Last),
              document(Doc, Whole, _), atom_length(Whole, End), offsets(First, Start, _),
              Start >= End-Added, span_text(First, Last, Sentence),
              once(( held(given(Own), _), sub_string(Own, _, _, _, Sentence) )) ),
            Given),
    maplist(mendings_in, Sentences, Mendings),
    append([Given|Mendings], Steps).

tacte_proof:phrasing(you_gave(First, Last), [whole(First, Last), " is your own sentence"]).

with_background(Text, Whole) :-
    findall(Sentence, held(given(Sentence), _), Given),
    (   Given == []
    ->  Whole = Text
    ;   source_document(Text, text, Options, document(Words, _)),
        atomic_list_concat([Words|Given], '\n\n', Joined),
        Whole = english(Joined, Options)
    ).

source_document(Source, _, _, _) :-
    var(Source),
    !,
    input_fault("a text cannot be a variable; write it in double quotes", []).
source_document(saved(Name), _, Options, Document) :-
    !,
    atom_string(Atom, Name),
    (   held(saved(Atom), Options-Document)
    ->  true
    ;   input_fault("no text is saved as ~q; use load_facts/1", [Name])
    ).
source_document(file(Path), Side, Options, Document) :-
    !,
    path_string(Path, Name),
    ask_python(_{do: file, path: Name}, Source),
    source_document(Source, Side, Options, Document).
source_document(english(Text, Options), Side, Options, Document) :-
    !,
    source_document(Text, Side, _, Document).
source_document(Text, Side, [], Document) :-
    (   is_of_type(text, Text)
    ->  text_to_string(Text, Words)
    ;   input_fault("the ~w must be in double quotes, not ~q", [Side, Text])
    ),
    (   held(saved_words(Words), Saved)
    ->  Document = Saved
    ;   parse(Words, Side, Document)
    ).

parse(Words, Side, Document) :-
    parse_together([Side-Words]),
    parse_key(RuleSet, Holidays),
    once(parsed(Words, RuleSet, Holidays, Document)).

parse_key(RuleSet, Holidays) :-
    current_option(rule_set, RuleSet),
    holiday_names(Names),
    maplist(atom_string, Names, Holidays).

% Most of the time that a short text takes to parse goes to the call itself.
parse_together(Texts) :-
    parse_key(RuleSet, Holidays),
    findall([Side, Words],
            ( member(Side-Words, Texts), string(Words), \+ held(saved_words(Words), _),
                             \+ parsed(Words, RuleSet, Holidays, _) ),
            New),
    (   New == []
    ->  true
    ;   ask_python(_{do: read, texts: New, holidays: Holidays}, Documents),
        maplist(keep_parse(RuleSet, Holidays), New, Documents)
    ).

keep_parse(RuleSet, Holidays, [_, Words], Document) :-
    assertz(parsed(Words, RuleSet, Holidays, Document)),
    parses_kept(Most),
    predicate_property(parsed(_, _, _, _), number_of_clauses(Count)),
    ( Count > Most -> once(retract(parsed(_, _, _, _))) ; true ).

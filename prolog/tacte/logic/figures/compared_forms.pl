:- module(tacte_compared_forms, [plain_comparison/2, comparative/4, standard/2]).

/** <module> The plain form of a comparison

It has one word with a degree, and after "than" the whole of what is compared: "outsold Bolt",
"sold twice as many as Bolt" and "than Bolt did" are all put so.
*/

:- use_module('../../meaning').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(weights).

%!  plain_comparison(+Statement, -Plain) is det.
plain_comparison(Statement, Plain) :-
    foldl(if_it_applies, [without_its_verb, with_a_degree, as_equal], Statement, Graded),
    (   standard(Graded, _)
    ->  foldl(if_it_applies, [whole_standard, of_one_sort, with_setting], Graded, Plain)
    ;   Plain = Graded
    ).

with_a_degree(n(Ref, event(Verb), Marks, Parts, Words), n(Ref, event(Plain), Kept, All, Words)) :-
    ( selectchk(passive, Marks, Kept) -> Voice = passive ; Voice-Kept = active-Marks ),
    once(worded(Verb, Voice, Parts, Plain, All)).

% worded(+Verb, +Voice, +Parts, -PlainVerb, -PlainParts)
worded(Verb, active, Parts, be, [kind-Degree|Others]) :-        % "outnumber", "exceeded imports"
    comparing_verb(Verb, Word), selectchk(object-Standard, Parts, Others), \+ has_number(Standard),
    comparative(Word, Standard, [], Degree).
worded(be, _, Parts, be, [kind-Degree|Others]) :-               % "rents are below those in York"
    select(prep(Marker)-Standard, Parts, Others), comparing_preposition(Marker, Word),
    measure(Standard), \+ node_in(Standard, n(_, amount(_), _, _, _)),
    \+ memberchk(kind-_, Others), comparative(Word, Standard, [], Degree).
worded(Verb, active, Parts, Plain, [object-Degree|Others]) :-   % "outsold"
    outdoing_verb(Verb, Plain), selectchk(object-Standard, Parts, Others),
    once(scale_end(More, amount, up)), comparative(More, Standard, [], Degree).
worded(Verb, active, Parts, Plain, [Label-Degree|Others]) :-    % "charges more", "takes longer"
    select(Own-Said, Parts, Others), \+ memberchk(object-_, Others),
    \+ memberchk(complement-_, Others), \+ ( part(Said, clause, _) ; part(Said, prep(to), _) ),
    degree_of(Said, Kind, _-Word, _), scale_end(Word, Attribute, Way),
    compares_by(Verb, Attribute, Adjective), Own \== subject,
    once(( Attribute \== amount ; setting_verb(Verb, price) ; Own == prep(for) )),
    ( Way == up -> Base = Adjective ; scale_end(Adjective, Scale, End),
                                      once(( scale_end(Base, Scale, Back), Back \== End )) ),
    with_head(Said, quality(Base), Renamed), Label-Plain = kind-be,
    ( Kind == equal -> Degree = Renamed ; with_mark(degree(Kind, Base), Renamed, Degree) ).
worded(Verb, active, Parts, Plain, Others) :-                   % "takes less time"
    selectchk(object-Time, Parts, Rest), word_of(Time, Noun), compares_by(Verb, Noun, _),
    parts(Time, Own), selectchk(mod-More, Own, Standard), marked(More, degree(Kind, Word)),
    scale_end(Word, amount, Way), once(scale_end(Long, length, Way)),
    with_parts(More, Standard, Compared), with_mark(degree(Kind, Long), Compared, Longer),
    worded(Verb, active, [adverb-Longer|Rest], Plain, Others).
worded(be, _, Parts, be, [kind-Graded|Others]) :-               % "was the most experienced"
    select(adverb-Most, Parts, Rest), marked(Most, degree(_, Word)), scale_end(Word, amount, _),
    selectchk(kind-Quality, Rest, Others), head(Quality, quality(_)),
    \+ degree_of(Quality, _, _, _),
    parts(Quality, Own), with_parts(Quality, [adverb-Most|Own], Graded).
worded(Verb, active, Parts, Verb, [adverb-Degree|Others]) :-    % "finished ahead of Luis"
    ranking_verb(Verb), select(Label-Said, Parts, Others),
    (   Label = prep(Word), Standard = Said
    ;   Label == adverb, word_of(Said, Adverb), parts(Said, [prep(of)-Standard]),
        atom_concat(Adverb, '_of', Word)
    ),
    scale_end(Word, placing, _), global(Standard), \+ head(Standard, time(_, _)),
    \+ measure(Standard),
    comparative(Word, Standard, [], Degree).
worded(Verb, passive, Parts, Earn, [subject-Earner|Others]) :-  % "is paid less"
    earning_form(Verb, Earn), \+ memberchk(subject-_, Parts),
    (   selectchk(recipient-Earner, Parts, Others) -> true
    ;   selectchk(object-Earner, Parts, Rest), select(adverb-Better, Rest, Kept),
        marked(Better, degree(comparative, Word)), scale_end(Word, merit, Way),
        once(scale_end(More, amount, Way)), with_mark(degree(comparative, More), Better, Degree),
        Others = [object-Degree|Kept]
    ).

% "As many points as", "the same price as"
as_equal(Statement, Equal) :-
    once(( node_in(Statement, Host), parts(Host, Parts),
           select(As-Standard, Parts, Than-Standard, Compared), as_than(As, Than),
           \+ head(Standard, quality(_)) )),
    with_parts(Host, Compared, New), replace_nodes(swapped(Host, New), Statement, Marked),
    \+ ( node_in(Marked, Thing), part(Thing, mod, Same), word_of(Same, Word),
         figure_cue(Word, same),
         \+ measured(Thing) ),
    node_in(Marked, Node), equal_degree(Node, Plain),
    !,
    replace_nodes(swapped(Node, Plain), Marked, Equal).

equal_degree(Node, Plain) :-
    (   word_of(Node, Word), figure_cue(Word, same)
    ->  once(scale_end(Much, amount, up)), with_head(Node, quality(Much), Renamed),
        with_mark(degree(same, Much), Renamed, Plain)
    ;   parts(Node, Parts), select(mod-Many, Parts, mod-Degree, Kept), equal_degree(Many, Degree)
    ->  with_parts(Node, Kept, Described), with_mark(det(a), Described, Plain)
    ;   degree_of(Node, _, _, _), part(Node, adverb, As), word_of(As, as),
        parts(Node, Parts), exclude(at_least, Parts, Kept), with_parts(Node, Kept, Bare),
        without_mark(det(_), Bare, Plain)
    ).

at_least(adverb-Least) :-
    marked(Least, degree(superlative, Word)), scale_end(Word, amount, down), part(Least, _, _).

% "Than Bolt does"
without_its_verb(Statement, Plain) :-
    node_in(Statement, Host), parts(Host, Parts), select(_-Clause, Parts, prep(than)-Subject, New),
    marked(Clause, marker(than)), head(Clause, clause([Inner])), parts(Inner, [subject-Subject]),
    word_of(Inner, Verb), figure_cue(Verb, stand_in),
    with_parts(Host, New, Changed), replace_nodes(swapped(Host, Changed), Statement, Plain).

% In "the Alder tower is taller than the Cedar", the Cedar is a tower.
of_one_sort(Statement, Known) :-
    standard(Statement, Standard), head(Standard, name(_)),
    part(Statement, subject, Subject), head(Subject, kind(Noun)), \+ field_of(Subject, person),
    part(Subject, mod, n(_, name(_), _, _, _)),
    ( marked(Standard, is(Nouns)) -> true ; Nouns = [] ),
    with_mark(is([Noun|Nouns]), Standard, Sorted),
    replace_nodes(swapped(Standard, Sorted), Statement, Known).

%!  comparative(+Word, +Standard, +Parts, -Node) is det.
%   Node is the adjective Word, with these Parts, compared with Standard.
comparative(Word, Standard, Parts, n(than(Ref), quality(Word), Marks, All, [])) :-
    ref(Standard, Ref), Marks = [degree(comparative, Word)], All = [prep(than)-Standard|Parts].

% "Than Bolt's" and "than the blue" stand for the subject's noun.
whole_standard(Statement, Whole) :-
    standard(Statement, Standard), part(Statement, subject, Subject), head(Subject, kind(_)),
    Subject = n(_, Head, Marks, Parts, _), Standard = n(Ref, Own, _, Theirs, Words),
    (   marked(Standard, possessive)
    ->  partition(is_setting, Theirs, Setting, Naming), with_parts(Standard, Naming, Owner),
        selectchk(owner-_, Parts, owner-Owner, Kept), append(Kept, Setting, All)
    ;   ( Own = quality(_) ; Own = rank(_) ; Own = kind(Side), rival_word(Side, _) ),
        global(Standard),
        selectchk(mod-_, Parts, Kept), \+ memberchk(mod-_, Kept),
        append([mod-n(Ref, Own, [], [], Words)|Kept], Theirs, All)
    ),
    replace_nodes(swapped(Standard, n(than(Ref), Head, Marks, All, Words)), Statement, Whole).

%!  standard(+Statement, -Standard) is semidet.
%   What follows "than".
standard(Statement, Standard) :-
    once(( node_in(Statement, Node),
           ( part(Node, prep(than), Standard) ; marked(Node, marker(than)), Standard = Node ) )).

% In "sold more than Bolt in Spain" the place is that of both sales, unless the subject has its own.
with_setting(Statement, Whole) :-
    standard(Statement, Standard),
    \+ ( head(Standard, kind(_)), global(Standard), \+ marked(Standard, plural),
         forall(part(Standard, prep(_), Site), global(Site)) ),
    \+ ( head(Standard, Head), part(Statement, subject, Same), head(Same, Head) ),
    parts(Standard, Parts), partition(is_setting, Parts, [Part|Setting], Own),
    \+ ( part(Statement, subject, Subject), part(Subject, prep(Marker), _), Marker \== of ),
    with_parts(Standard, Own, Plain),
    replace_nodes(swapped(Standard, Plain), Statement, Changed),
    parts(Changed, Roles), append(Roles, [Part|Setting], All), with_parts(Changed, All, Whole).

is_setting(Label-Filler) :-
    (   Label = prep(Marker) -> Marker \== of, Marker \== from
    ;   Label == clause, \+ marked(Filler, marker(none))
    ).

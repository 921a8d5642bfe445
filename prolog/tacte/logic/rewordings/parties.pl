:- module(tacte_party_rewordings, [party_paraphrase/4, of_party/4]).

/** <module> Rewordings of who takes part: a phrase that completes its verb, and membership */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words', [change_direction/2]).
:- use_module('../../../../ontology/attachment_words').
:- use_module('../../../../ontology/denial_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/licences').
:- use_module('../../../../ontology/logic_words').
:- use_module('../../../../ontology/party_words').
:- use_module('../../../../ontology/rewording_words', [has_members/1]).
:- use_module('../../../../ontology/site_words').
:- use_module('../classes').
:- use_module('../../../../ontology/factuality', [embeds/3]).
:- use_module(tools).

:- inlined party_paraphrase/4, of_party/4.

%!  party_paraphrase(?Name, +Verb, +Statement, -Other) is nondet.
%   Other says just what Statement does.
party_paraphrase(completing_phrase, Verb, Statement, Other) :-
    goal_verb(Verb, Preposition), \+ site_preposition(Preposition),
    taken(Statement, object, Thing, Rest), \+ memberchk(prep(Preposition)-_, Rest),
    \+ marked(Thing, fixed), taken(Thing, prep(Preposition), Party, Own),
    field_of(Party, Field), memberchk(Field, [person, organization, name]),
    path_word(Preposition), \+ ( field_of(Thing, Sort), memberchk(Sort, [communication, work]) ),
    with_parts(Thing, Own, Plain), without_mark(doubtful, Party, Sure),
    with_parts(Statement, [object-Plain, prep(Preposition)-Sure|Rest], Other).
party_paraphrase(particle, Verb, Statement, Other) :-
    taken(Statement, adverb, Particle, Rest),
    ( word_of(Particle, Word) -> true ; head(Particle, opaque([Word])) ), verb_particle(Word),
    atomic_list_concat([Verb, Word], '_', Joined), known_word(verb, Joined),
    parts(Particle, Own), \+ memberchk(adverb-_, Own), append(Rest, Own, Parts),
    with_parts(Statement, Parts, Plain), with_head(Plain, event(Joined), Named),
    absorbed(Particle, Named, Other).
party_paraphrase(doer, Verb, Statement, Other) :-
    marked(Statement, passive), \+ part(Statement, subject, _),
    (   taken(Statement, prep(by), Doer, Rest), \+ marked(Doer, moved)
    ;   taken(Statement, Label, Host, Others), Label = prep(_), \+ global(Host),
        taken(Host, prep(by), Doer, Own), with_parts(Host, Own, Plain), Rest = [Label-Plain|Others],
        of_kind(Host, award)
    ),
    (   field_of(Doer, Field), memberchk(Field, [person, organization]) -> \+ bare(Doer)
    ;   always_names_a_doer(Verb) -> true
    ;   global(Doer), word_of(Doer, Noun), fills_as(Noun, institution), verb_field(Verb, Sort),
        institution_field(Sort), \+ ( part(Statement, object, Victim), field_of(Victim, person) )
    ),
    \+ ( head(Doer, name(name(Words, _))), last(Words, Last), noun_field(Last, time),
         \+ field_of(Doer, person) ),                   % "by the Closing Date"
    \+ ( change_direction(Verb, _), part(Doer, quantity, _) ),
    \+ placing_verb(Verb), \+ sorting_verb(Verb), \+ located_verb(Verb),
    without_mark(doubtful, Doer, Sure), with_parts(Statement, [subject-Sure|Rest], Other).
party_paraphrase(habit, be, Statement, Other) :-
    taken(Statement, kind, n(_, kind(Noun), _, [], _), Rest), habit_noun(Noun, Verb),
    \+ marked(Statement, given), restated(Statement, Verb, Rest, Other).
party_paraphrase(as_a_state, Verb, Statement, Other) :-
    result_verb(Verb, Back), taken(Statement, prep(as), Result, Rest), word_of(Result, Word),
    once(( test_result(Word, _) ; test_result(_, Word) )),
    taken(Result, adverb, n(_, quality(Back), _, _, _), Own), with_parts(Result, Own, State),
    restated(Statement, be, [kind-State|Rest], Other).
party_paraphrase(seat_on, Verb, Statement, Other) :-
    seating_verb(Verb, Role, Preposition), taken(Statement, prep(Preposition), Body, Rest),
    word_of(Body, Kind), has_members(Kind), global(Body), selectchk(Role-Person, Rest, Others),
    field_of(Person, person), once(employed_verb(belong, _, Noun)),
    kind_node(Statement, Noun, a, [prep(of)-Body], Member),
    restated(Statement, be, [kind-Member, subject-Person|Others], Other).
party_paraphrase(stance, be, Statement, Other) :-
    taken(Statement, prep(Preposition), Matter, Rest), stance_preposition(Preposition, Verb),
    \+ memberchk(kind-_, Rest), memberchk(subject-Party, Rest),
    field_of(Party, Field), memberchk(Field, [person, organization]),
    \+ ( field_of(Matter, Rival), memberchk(Rival, [person, organization, name]) ),
    restated(Statement, Verb, [object-Matter|Rest], Other).
party_paraphrase(there_in, be, Statement, Other) :-
    marked(Statement, there), taken(Statement, subject, Written, Rest), \+ global(Written),
    (   select(prep(in)-Whole, Rest, Others) -> Thing = Written
    ;   taken(Written, prep(in), Whole, Own), with_parts(Written, Own, Thing), Others = Rest
    ),
    global(Whole), head(Whole, kind(_)), field_of(Whole, Field),
    memberchk(Field, [place, artifact]),
    without_mark(doubtful, Whole, Sure),
    restated(Statement, have, [subject-Sure, object-Thing|Others], Other).
party_paraphrase(place_of_birth, Verb, Statement, Other) :-
    ( Verb == locate -> Role = object ; Verb == be, Role = subject ),
    taken(Statement, Role, n(_, kind(Noun), _, [Label-Person], _), [Site-Place]),
    birthplace_noun(Noun, Born),
    memberchk(Label, [owner, prep(of)]), memberchk(Site, [prep(in), kind]), head(Place, name(_)),
    restated(Statement, Born, [object-Person, prep(in)-Place], Plain),
    with_mark(tense(past), Plain, Other).
party_paraphrase(bare_figure, Verb, Statement, Other) :-
    scoring_verb(Verb), taken(Statement, Label, Figure, Rest), Label \== object,
    Figure = n(_, amount(quantity(amount(Own, Value, Step), Unit, Scope, Span)), _, _, _),
    \+ memberchk(object-_, Rest),
    (   Label = prep(Marker)
    ->  Own == plain, threshold_marker(Marker, Bound)
    ;   Label = other(_), Bound = Own
    ),
    with_head(Figure, amount(quantity(amount(Bound, Value, Step), Unit, Scope, Span)), Score),
    with_parts(Statement, [object-Score|Rest], Other).

%!  of_party(?Name, +Verb, +Statement, -Other) is nondet.
%   By Statement, a known thing is of some kind, or a speaker said something.
of_party(told, Verb, Statement, Other) :-
    telling_verb(Verb), \+ marked(Statement, passive),
    part(Statement, complement, n(_, clause(Box), _, _, _)),
    once(node_in(Box, n(_, event(_), Marks, _, _))),
    ( memberchk(prospect, Marks) -> true ; \+ memberchk(tense(none), Marks) ),
    parts(Statement, Parts), exclude([Label-_]>>memberchk(Label, [object, recipient]), Parts, Said),
    once(saying_verb(Say)), restated(Statement, Say, Said, Other).
of_party(among, Verb, Statement, Other) :-
    including_verb(Verb), \+ marked(Statement, passive),
    taken(Statement, subject, Group, Rest), selectchk(object-Named, Rest, Others),
    marked(Group, plural), head(Group, kind(_)), known_member(Named, Member),
    one_of(Statement, Member, Group, Others, Other).
of_party(among, be, Statement, Other) :-
    taken(Statement, subject, Member, Rest), global(Member), \+ marked(Member, plural),
    (   selectchk(prep(Among)-Group, Rest, Others), among_preposition(Among), marked(Group, plural)
    ;   selectchk(kind-Kind, Rest, Others), word_of(Kind, Noun), member_noun(Noun, Body),
        parts(Kind, [prep(of)-Group]), word_of(Group, Body)
    ),
    head(Group, kind(_)), one_of(Statement, Member, Group, Others, Other).
of_party(among, be, Statement, Other) :-                % "was among those affected"
    parts(Statement, Parts), selectchk(subject-Member, Parts, [Label-Among]), global(Member),
    (   Label = prep(Marker) -> among_preposition(Marker), Those = Among
    ;   Label == kind, parts(Among, [prep(of)-Those]), \+ head(Among, kind(_))
    ),
    Those = n(Ref, pronoun(_), _, [clause-n(_, clause([Act]), _, _, _)], _),
    taken(Act, Role, n(Ref, _, _, _, _), Others), marked(Statement, tense(Tense)),
    with_parts(Act, [Role-Member|Others], Plain),
    ( marked(Act, tense(none)) -> with_mark(tense(Tense), Plain, Other) ; Other = Plain ).
of_party(managed, Verb, Statement, Other) :-
    marked(Statement, tense(past)), embeds(Verb, infinitive, implies(pos, neg)),
    taken(Statement, complement, n(_, clause([Act]), _, _, _), Rest), marked(Act, tense(none)),
    \+ marked(Statement, passive),
    forall(member(Label-_, Rest), part(Act, Label, _)),
    with_mark(tense(past), Act, Other).
of_party(so_called, be, Statement, thing(Kind)) :-
    parts(Statement, Parts), selectchk(kind-Kind, Parts, [subject-Subject]),
    head(Subject, pronoun(_)),
    head(Kind, kind(_)), marked(Statement, tense(present)), field_of(Kind, person).
of_party(succession, Verb, Statement, Other) :-
    succeeding_verb(Verb, Before, After), episode(Statement),
    part(Statement, prep(as), Post), part(Statement, subject, Later),
    part(Statement, object, Earlier),
    member(Holder-Order-Rival, [Earlier-Before-Later, Later-After-Earlier]),
    parts(Post, Own),
    (   with_parts(Post, [prep(Order)-Rival|Own], Kind), Rest = []
    ; Kind = Post, Rest = [prep(Order)-Rival] ),
    restated(Statement, be, [kind-Kind, subject-Holder|Rest], Timed),
    with_mark(overtaken, Timed, Other).
of_party(employee, Verb, Statement, Other) :-
    employed_verb(Verb, Preposition, Noun), \+ marked(Statement, overtaken),
    part(Statement, subject, Worker), head(Worker, name(_)),
    \+ ( marked(Worker, is(Nouns)), member(Own, Nouns), outsider_noun(Own) ),
    \+ part(Statement, prep(as), _),
    part(Statement, prep(Preposition), Body), global(Body), \+ field_of(Body, place),
    (   marked(Statement, tense(present)) -> true
    ;   marked(Statement, tense(perfect)), part(Statement, time, n(_, time(Tie, _), _, _, _)),
        memberchk(Tie, [since, lasts])
    ),
    assume(counted_among(Worker, Body)),
    kind_node(Statement, Noun, a, [prep(of)-Body], Kind),
    restated(Statement, be, [kind-Kind, subject-Worker], Timed),
    with_mark(tense(present), Timed, Other).

known_member(Named, Member) :-
    (   head(Named, group(and)) -> part(Named, member, Member) ; Member = Named ),
    global(Member), \+ marked(Member, plural).

one_of(Statement, Member, n(Ref, Head, _, Own, Words), Others, Other) :-
    delete(Own, quantity-_, Parts), ref(Member, Id),
    Kind = n(m(Ref, Id), Head, [det(a)], Parts, Words),
    restated(Statement, be, [kind-Kind, subject-Member|Others], Other).

tacte_proof:phrasing(counted_among(Person, Body),
                     [node(Person), " counts among the people of ", node(Body)]).

tacte_rewording_tools:reads_as(completing_phrase, ["the phrase names the other party to the act"]).
tacte_rewording_tools:reads_as(particle, ["the verb and its adverb make one verb"]).
tacte_rewording_tools:reads_as(stance, ["to be against a thing is to oppose it"]).
tacte_rewording_tools:reads_as(there_in, ["a place has what there is in it"]).
tacte_rewording_tools:reads_as(bare_figure, ["the figure after the verb is its score"]).
tacte_rewording_tools:reads_as(among, ["who is among the things of a kind is of that kind"]).
tacte_rewording_tools:reads_as(employee, ["who works for a body is its employee"]).
tacte_rewording_tools:reads_as(told, ["to tell someone a thing is to say it"]).
tacte_rewording_tools:reads_as(place_of_birth, ["one's birthplace is where one was born"]).
tacte_rewording_tools:reads_as(succession,
                               ["who is succeeded in a post held it before the successor"]).
tacte_rewording_tools:reads_as(so_called, ["who is said to be of a kind may then be called by it"]).
tacte_rewording_tools:reads_as(doer, ["after a passive, \"by\" names the doer"]).
tacte_rewording_tools:reads_as(habit, ["a smoker is one who smokes, and so on"]).
tacte_rewording_tools:reads_as(seat_on, ["who is on a body is a member of it"]).
tacte_rewording_tools:reads_as(as_a_state, ["a test that comes back so is so"]).
tacte_rewording_tools:reads_as(managed, ["who manages to do a thing does it"]).

:- module(tacte_time_totals, [without_total/2, count_in/2]).

/** <module> Sums of spans

"For fifteen years in total" asks for the sum of the spells that agree with the claim. Between them
they must have all that it names. A whole lasts as long as the parts that it consists of.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/spans').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../reckonings').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module('../tenses').
:- use_module(constraints).
:- use_module(courses).
:- use_module(retellings).

:- inlined length_of/2, lengths/2, spell_lengths/3.

tacte_reckonings:reckoning(time_total(Length, Plain), Label, Written, []) :-
    once(node_in(Written, n(_, time(lasts, _), _, _, _))),
    (   without_total(Written, Claim) -> Said = true ; Claim = Written ),
    taken(Claim, time, Time, Parts), head(Time, time(lasts, Length)), \+ memberchk(time-_, Parts),
    with_parts(Claim, Parts, Plain),
    once((   Said == true ; marked(Time, joint) ; phase_of(Claim, lasts, _)
         ;   word_of(Claim, Verb), total_word(Verb)
         ;   Label == entailment, Length = duration(_, _, Bound),
             memberchk(Bound, [more_than, at_least])
         )).

%!  without_total(+Statement, -Plain) is semidet.
%   Statement has a word such as "altogether", and Plain is the rest.
without_total(Statement, Plain) :-
    taken(Statement, Label, Filler, Others),
    (   ( Total = Filler ; head(Filler, clause([Total])) ),
        ( word_of(Total, Word) ; head(Total, pronoun(Word)) ), total_word(Word),
        Label \== object, Label \== subject, forall(part(Filler, Inner, _), Inner == time)
    ->  parts(Filler, Times), append(Others, Times, Rest)
    ;   Label \== time, \+ part(Filler, mod, _), without_total(Filler, Fewer),
        Rest = [Label-Fewer|Others]
    ),
    !,
    with_parts(Statement, Rest, Plain).

tacte_reckonings:relevant(time_total(_, Plain), _, _, Facts, Chosen) :-
    include(tells_of_time, Facts, Timed),
    (   member(Whole, Timed), consists(Plain, Whole, Timed, _)
    ->  Spells = [Whole]
    ;   include({Plain, Timed}/[Fact]>>agrees(Plain, Fact, Timed), Timed, Agreeing),
        foldl(one_telling(Agreeing), Agreeing, [], Backwards), reverse(Backwards, Spells),
        \+ ( node_in(Timed, Node), overlaps(Node) )
    ),
    Works = {Plain, Spells}/[Links]>>( append(Spells, Links, Told),
                                       spell_lengths(Plain, Told, _) ),
    findall(Link, ( member(Link, Timed), Link = refers(_, _, _) ), All),
    \+ \+ call(Works, All), fewest(Works, All, Needed), append(Spells, Needed, Chosen).

% A statement is told once, in its shortest form, which has no words of the next spell.
one_telling(All, Fact, Spells, More) :-
    (   member(Known, Spells), one_spell(Known, Fact) -> More = Spells
    ;   aggregate_all(min(Size, Other),
                      ( member(Other, All), one_spell(Other, Fact), words_in(Other, Words),
                        length(Words, Size) ),
                      min(_, Shortest)),
        More = [Shortest|Spells]
    ).

one_spell(Statement, Other) :-
    (   points(Statement, Points), points(Other, Points), \+ phase_of(Statement, _, _) -> true
    ;   part(Statement, time, n(_, time(lasts, _), _, _, Words)),
        part(Other, time, n(_, time(lasts, _), _, _, Theirs)), intersection(Words, Theirs, [_|_])
    ->  true
    ;   ref(Statement, Ref), ref(Other, Ref), \+ marked(Other, one_of_several)
    ).

overlaps(Node) :-
    ( word_of(Node, Word) ; marked(Node, marker(Word)) ), overlap_word(Word).

% Fact is a spell of what Plain tells, by one of its parties and at one of its places.
agrees(Plain, Fact, Facts) :-
    statement(Fact), \+ marked(Fact, given), tense_follows(Fact, Plain),
    word_of(Plain, Verb), word_of(Fact, Own),
    once(( same_act(verb(Own), verb(Verb), same)
         ; whiling_verb(Verb), part(Fact, time, n(_, time(lasts, _), _, _, _))
         ; phase_of(Fact, lasts, _), ( stretch_verb(Verb, length) ; total_word(Verb) ) )),
    forall(part(Plain, Label, Claimed),
           ( one_named(Claimed, Member), has_party(Fact, Label, Member, Facts) )).

% The things that Claimed names together: "Ghent and Leiden", "the Lyon and Turin offices".
one_named(Claimed, Member) :-
    (   head(Claimed, group(and)) -> part(Claimed, member, Member)
    ;   marked(Claimed, plural), Claimed = n(Ref, Head, _, Parts, Words),
        exclude([quantity-_]>>true, Parts, Own),
        include([mod-n(_, name(_), _, _, _)]>>true, Own, Names),
        ( Names = [_, _|_] ; Own \== Parts )
    ->  (   Names = [_, _|_]
        ->  member(Name, Names), subtract(Own, Names, Others), Kept = [Name|Others]
        ;   Kept = Own
        ),
        Member = n(Ref, Head, [det(the)], Kept, Words)
    ;   Member = Claimed
    ).

has_party(Fact, Label, Member, Facts) :-
    part(Fact, Own, Party),
    ( Own == Label ; ( Own = prep(_) ; Own == other(conj) ), Label = prep(_) ),
    (   same_thing(Party, Member, parties([], Facts))
    ;   says_the_same(Party, Member)
    ;   head(Member, kind(Noun)), head(Party, kind(Noun)), unmodified(Member),
        part(Party, mod, n(_, rank(_), _, _, _))
    ),
    !.

spell_lengths(Plain, Facts, Lengths) :-
    include(statement, Facts, Spells),
    (   Spells = [Whole]
    ->  consists(Plain, Whole, Facts, Lengths)
    ;   Spells = [_, _|_],
        forall(member(Spell, Spells),
               ( agrees(Plain, Spell, Facts),
                 \+ ( part(Spell, Label, Part), \+ part(Plain, Label, _),
                      ( known_unsafe(Spell, Label, Part)
                      ; Label == other(stray), ref(Spell, Ref),
                        \+ memberchk(n(turn(Ref, _), _, _, _, _), Spells) ) ) )),
        forall(( part(Plain, Label, Claimed), one_named(Claimed, Member) ),
               ( member(Spell, Spells), has_party(Spell, Label, Member, Facts) )),
        forall(( node_in(Plain, Things), part(Things, quantity, Number), count_in(Number, Count) ),
               length(Spells, Count)),
        lengths(Spells, Lengths)
    ).

%!  count_in(+Number, -Count) is semidet.
count_in(n(_, amount(quantity(amount(plain, Count, _), count, _, _)), _, _, _), Count).

tacte_reckonings:reckoned(time_total(Claimed, Plain), Label, _, found(_, _, Chosen)) :-
    spell_lengths(Plain, Chosen, Lengths), include(statement, Chosen, Spells),
    for_each(member(Given, Spells), time_given(Given)), summed(Lengths, Total),
    (   Label == entailment -> compared(as_long, Total, Claimed)
    ;   compared(unlike_length, Total, Claimed),
        forall(( Spells \= [_], member(Spell, Spells),
                 \+ part(Spell, time, n(_, time(lasts, _), _, _, _)) ),
               ( Total = duration(Amount, Unit, _), length(Spells, Slack),
                 Low is Amount-Slack, High is Amount+Slack,
                 once(( lengths_clash(duration(Low, Unit, at_least), Claimed)
                      ; lengths_clash(duration(High, Unit, at_most), Claimed) )) ))
    ),
    assume(whole_and_apart(Spells)).

lengths([], []).
lengths([Spell|Spells], [Length|Lengths]) :-
    once(length_of(Spell, Length)),
    lengths(Spells, Lengths).

length_of(Spell, Length) :-
    (   findall(Own, part(Spell, time, n(_, time(lasts, Own), _, _, _)), [Stated|Others])
    ->  Others == [], Length = Stated
    ;   network(likely, [Spell], Net), points(Spell, Start-End),
        length_between(Net, Start, End, usual, span(From, To, _)),
        span_lengths(From, To, [Length|_]), assume(counted_as(From, To, Length))
    ).

% Whole says that the subject of Plain consists of pieces with these Lengths, or names those.
consists(Plain, Whole, Facts, Lengths) :-
    statement(Whole), word_of(Whole, Verb), consisting_verb(Verb, Role),
    parts(Plain, [subject-Claimed]), word_of(Plain, Lasting),
    once(( phase_verb(Lasting, lasts) ; stretch_verb(Lasting, length) ; total_word(Lasting) )),
    part(Whole, subject, Thing), part(Whole, Role, Pieces),
    (   same_thing(Thing, Claimed, parties([], Facts)) -> true
    ;   global(Claimed), unmodified(Claimed), marked(Claimed, plural),
        head(Claimed, Head), head(Pieces, Head)
    ),
    (   part(Pieces, quantity, Number)          % "four sessions of 45 minutes each"
    ->  count_in(Number, Count), between(2, 20, Count), part(Pieces, time, Each),
        head(Each, time(lasts, Length)), length(Lengths, Count), maplist(=(Length), Lengths),
        \+ ( node_in(Pieces, Node), word_of(Node, Word), total_word(Word) )
    ;   findall(Sequel, ( part(Whole, clause(none), Sequel), node_in(Sequel, Follows),
                          word_of(Follows, Order), ordering_verb(Order, _) ),
                Sequels),
        lengths_in([Pieces|Sequels], Lengths), Lengths = [_, _|_]
    ).

% Each piece is a length or has one, and the next is joined to it or follows it.
lengths_in(Pieces, Lengths) :-
    forall(( node_in(Pieces, Node), part(Node, member, Member) ),
           node_in(Member, n(_, time(_, _), _, _, _))),
    \+ ( node_in(Pieces, Node), ( head(Node, group(or)) ; part(Node, quantity, _)
                                ; statement(Node), word_of(Node, Verb),
                                  \+ ordering_verb(Verb, _) ) ),
    findall(Words-Length, ( node_in(Pieces, n(_, time(_, Length), _, _, Words)) ), Found),
    sort(1, @<, Found, Distinct), pairs_values(Distinct, Lengths).

summed(Lengths, Total) :- lengths_total(Lengths, Total).

tacte_proof:phrasing(summed([First|Others], Total), [time(First), Terms, " is ", time(Total)]) :-
    findall([" plus ", time(Other)], member(Other, Others), Terms).
tacte_proof:phrasing(whole_and_apart(_), ["these spells do not overlap, and there is no other"]).

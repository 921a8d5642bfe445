:- module(tacte_course_words,
          [ carrying_verb/1, needs_life/1, stretch/3, life_phase/3, age_comparative/2, entered_by/2,
            course_phrase/2, total_word/1, at_the_time/1, ordering_verb/2, order_adverb/2,
            order_link/1, order_phrase/3, order_marker/2, already_word/1, stands_for_a_verb/1,
            facing_verb/1, attained/1, spell/2, consisting_verb/2, onset_verb/1, age_ratio/2,
            trailing_word/1, racing_verb/1, term_noun/1, term_part/2, term_verb/1, whiling_verb/1,
            overlap_word/1, night_noun/1, spell_sort/1, origin_verb/2, older_verb/2,
            length_adjective/2, turn_noun/1, couple_noun/1,
            prison_noun/1, sentence_noun/1, sentencing_verb/3, age_superlative/2, sequence_end/2, place_noun/1,
            adjacent_word/1, post_noun/2, falling_verb/1, length_comparative/2, elapsing_verb/1
          ]).

/** <module> The words for how long things last */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  carrying_verb(?Verb) is nondet.
%   Verb lasts as long as the event that is its object: "gave a speech for an hour".
carrying_verb(have).
carrying_verb(give).
carrying_verb(hold).
carrying_verb(make).
carrying_verb(take).

%!  needs_life(?Predicate) is nondet.
%   Its subject is alive at the time, as the winner of a prize need not be.
needs_life(alive/live/reside/marry/divorce/retire/resign/graduate/emigrate/study/attend/visit).
needs_life(write/compose/paint/direct/found/join).

%!  stretch(?Stretch, ?Opening, ?Closing) is nondet.
%   Stretch runs from Opening to Closing. Each is Predicate-Roles, and an adjective is a predicate.
%   An atom among the Roles is a noun that fills it.
stretch(live-[subject-Who], bear-[object-Who], die-[subject-Who]).
stretch(alive-[subject-Who], bear-[object-Who], die-[subject-Who]).
stretch(Holding, Entry-[Role-Who, prep(as)-Post], leave_office-[subject-Who]) :-
    member(Holding, [be-[subject-Who, kind-Post], serve-[subject-Who, prep(as)-Post]]),
    member(Entry-Role, [become-subject, appoint-object, elect-object]).
stretch(serve-[subject-Who], take_office-[subject-Who], leave_office-[subject-Who]).
stretch(Reign, come_to_throne-[subject-Who], Exit-[Role-Who]) :-
    member(Reign, [reign-[subject-Who], rule-[subject-Who], locate-[object-Who, prep(on)-throne]]),
    member(Exit-Role, [die-subject, abdicate-subject, depose-object]).
stretch(married-[subject-Who], marry-[subject-Who], divorce-[subject-Who]).
stretch(marry-[object-Who], marry-[subject-Who], divorce-[subject-Who]).
stretch(Strike, walk_out-[subject-Who], return-[subject-Who]) :-
    member(Strike, [strike-[subject-Who], locate-[object-Who, prep(on)-strike]]).
stretch(Stay, jail-[object-Who], release-[object-Who]) :-
    (   member(Verb-Role, [spend-subject, serve-subject, locate-object]),
        member(Jail, [prison, jail]),
        Stay = Verb-[Role-Who, prep(in)-Jail]
    ;   Stay = imprison-[object-Who]
    ).
stretch(closed-[subject-What], close-[subject-What], reopen-[subject-What]).
stretch(Closed-[object-What], close-[subject-What], reopen-[subject-What]) :-
    member(Closed, [close, shut]).
stretch(Halted-[object-What], stop-[object-What], resume-[subject-What]) :-
    member(Halted, [stop, halt, suspend, interrupt, pause]).
stretch(stop-[subject-What], stop-[Role-What], resume-[subject-What]) :-
    member(Role, [subject, object]).
stretch(Stay-[Role-Who, prep(in)-hospital], admit-[object-Who], discharge-[Side-Who]) :-
    member(Side, [object, subject]),
    member(Stay-Role, [stay-subject, remain-subject, spend-subject, locate-object]).
stretch(hospitalize-[object-Who], admit-[object-Who], discharge-[object-Who]).
stretch(Down-[subject-What], Fault-[subject-What], Repair-[Role-What]) :-
    member(Down, [down, offline, unavailable]), member(Fault, [go_down, crash, fail]),
    member(Repair-Role,
           [come_up-subject, up-subject, come_back-subject, recover-subject, restore-object]).
stretch(Keep-[subject-Who, object-What], Take-[subject-Who, object-What],
        return-[subject-Who, object-What]) :-
    member(Keep, [keep, have]), member(Take, [collect, borrow, rent, hire]).
stretch(Stay-[subject-Who, prep(Preposition)-Where], admit-[object-Who], discharge-[object-Who]) :-
    member(Stay, [stay, spend]), member(Preposition-Where, [on-ward, in-clinic]).
stretch(Idle, Stop-[object-What], Restart-[Role-What]) :-
    member(Idle, [closed-[subject-What], shut_down-[object-What], off-[subject-What],
                  down-[subject-What], cut_off-[object-What],
                  be-[subject-What, prep(out_of)-action], be-[subject-What, prep(out_of)-service]]),
    member(Stop, [shut_down, cut_off]),
    member(Restart-Role, [resume-subject, resume-object, restore-object]).
stretch(Valid, Start-[Role-What], End-[Side-What]) :-
    member(Noun, [force, effect, place]), Valid = locate-[object-What, prep(in)-Noun],
    member(Start-Role, [impose-object, introduce-object, take_effect-subject]),
    member(End-Side, [repeal-object, expire-subject]).
stretch(Sleep-[subject-Who], fall_asleep-[subject-Who], wake-[subject-Who]) :-
    member(Sleep, [sleep, asleep]).
stretch(own-[subject-Who, object-What], buy-[subject-Who, object-What],
        sell-[subject-Who, object-What]).
stretch(Live-[subject-Who, prep(in)-Where], move-[subject-Who, prep(to)-Where],
        Exit-[subject-Who]) :-
    member(Live, [live, spend]), member(Exit, [leave, return, move_back]).
stretch(Held, arrest-[object-Who], release-[object-Who]) :-
    member(Held, [hold-[object-Who], detain-[object-Who], locate-[object-Who, prep(in)-custody]]).
stretch(deliberate-[subject-Who], Exit-[subject-Who], return-[subject-Who]) :-
    member(Exit, [retire, go_out]).
stretch(away-[subject-Who], leave-[subject-Who], return-[subject-Who]).
stretch(locate-[object-Who, prep(in)-Post], Entry-[Role-Who], leave_office-[subject-Who]) :-
    member(Post, [office, power]), member(Entry-Role, [take_office-subject, elect-object]).
stretch(exist-[subject-What], found-[object-What], dissolve-[object-What]).
stretch(open-[subject-What], open-[subject-What], close-[subject-What]).
stretch(travel-[subject-Who], depart-[subject-Who], arrive-[subject-Who]).
stretch(travel-[subject-What], send-[object-What], Arrival) :-
    member(Arrival, [arrive-[subject-What], deliver-[object-What]]).
stretch(Going-[subject-Who, prep(from)-From, prep(to)-To], leave-[subject-Who, object-From],
        reach-[subject-Who, object-To]) :-
    member(Going, [travel, fly]).
stretch(Flight-[subject-Who], take_off-[subject-Who], land-[subject-Who]) :-
    member(Flight, [fly, airborne]).
stretch(fly-[subject-Who], depart-[subject-Who], land-[subject-Who]).
stretch(stay-[subject-Who], arrive-[subject-Who], leave-[subject-Who]).
stretch(Stay-Roles, Arrival-[subject-Who, Goal-Where], leave-[subject-Who, object-Where]) :-
    (   Stay-Roles = visit-[subject-Who, object-Where]
    ;   member(Stay-Label, [stay-subject, remain-subject, spend-subject, locate-object]),
        member(Preposition, [in, at, on]),
        Roles = [Label-Who, prep(Preposition)-Where]
    ),
    member(Arrival-Goal, [reach-object, arrive-prep(in)]).
stretch(Absence-[Label-Who, prep(on)-Leave], Departure-[subject-Who, Role-Leave],
        Return-[subject-Who]) :-
    member(Absence-Label, [go-subject, be-subject, locate-object]),
    member(Departure-Role, [leave-prep(on), go-prep(on), start-object, begin-object]),
    member(Return, [return, come_back, back]).
stretch(Work-[subject-Who, prep(Preposition)-Where], join-[subject-Who, object-Where],
        leave-[subject-Who, object-Where]) :-
    member(Work-Preposition,
           [work-at, work-for, play-for, spend-at, spend-with, stay-with, be-with]).

%!  entered_by(?Verb, ?Label) is nondet.
%   To be something from a time on is to Verb it then. Label is that of what one comes to be.
entered_by(become, prep(as)).

%!  life_phase(?Verb, ?Role, ?Phase) is nondet.
%   By Verb, the life of who has Role `begins` or `ends`.
life_phase(bear, object, begins).
life_phase(come_into_world/hatch, subject, begins).
life_phase(die/pass_away, subject, ends).
life_phase(kill/assassinate/murder, object, ends).

%!  age_comparative(?Adjective, ?Side) is nondet.
%   Who is Adjective than another was born on this Side of them.
age_comparative(older, before).
age_comparative(younger, after).

%!  age_ratio(?Adverb, ?Factor) is nondet.
%   Who is Adverb as old as another has Factor times their age.
age_ratio(twice, 2).
age_ratio(half, 1r2).

%!  onset_verb(?Verb) is nondet.
%   When a person Verbs something that happens, it begins: "developed a fever".
onset_verb(develop/contract).

%!  course_phrase(?Verb, ?Preposition) is nondet.
%   Verb lasts as long as the event after Preposition: "went on strike for a week".
course_phrase(go/be/locate, on).

%!  total_word(?Word) is nondet.
%   With Word, a length is a sum: "altogether", "in total".
total_word(total/altogether/all/combined/combine/overall).

%!  consisting_verb(?Verb, ?Label) is nondet.
%   What Verbs some pieces, which have this Label, has no others.
consisting_verb(consist, prep(of)).
consisting_verb(comprise, object).

%!  at_the_time(?Marker) is nondet.
%   A clause with Marker says at what time a state holds: "was 17 when he made his debut".
at_the_time(when).

%!  ordering_verb(?Verb, ?Side) is nondet.
%   When one event Verbs another, it is on this Side of it.
ordering_verb(precede/predate, before).
ordering_verb(follow, after).

%!  order_adverb(?Adverb, ?Side) is nondet.
%!  order_link(?Preposition) is nondet.
%   With such a Preposition, Adverb puts an event on this Side of another: "earlier than".
order_adverb(earlier/sooner/prior/ahead, before).
order_adverb(later, after).

order_link(than/to/of).

%!  order_phrase(?Preposition, ?Noun, ?Side) is nondet.
%!  order_marker(?Marker, ?Side) is nondet.
%   What happened is on this Side of the clause after these words: "by the time", "once".
order_phrase(by, time, before).
order_phrase(as, soon, after).
order_phrase(in, wake/aftermath, after).

order_marker(once, after).

%!  already_word(?Adverb) is nondet.
%   It says only that something was so by then.
already_word(already/yet/still).

%!  stands_for_a_verb(?Verb) is nondet.
%   Alone after "before" or "after", it repeats the verb of the main clause: "before Bo did".
stands_for_a_verb(do/be/have).

%!  facing_verb(?Verb) is nondet.
%   "Before" or "after" with it need not be about time: "appeared before the judge".
facing_verb(appear/stand/kneel/bow/lie/sit/bring/put/place/lay/testify/argue/hear).
facing_verb(name/call/model/look/run/chase/go/ask/inquire/take/seek/clean_up/shout/hanker).

%!  attained(?Word) is nondet.
%   Who is Word at a time has just come to be so: "was back in June".
attained(back/up).

%!  spell(?Noun, ?Stretch) is nondet.
%   Noun names a stretch/3 with this predicate, which has only a subject.
spell(journey/trip/voyage/crossing/ride/drive, travel).
spell(climb/ascent/hike/walk/trek, travel).
spell(flight/mission, fly).
spell(marriage, married).
spell(stay/visit/stopover, stay).
spell(strike/walkout/stoppage, strike).
spell(outage/downtime/disruption, down).
spell(closure/shutdown, closed).
spell(suspension/stoppage/interruption/pause, stop).
spell(reign, reign).
spell(tenure/term/presidency, serve).
spell(life/lifetime, live).
spell(blackout, down).

%!  trailing_word(?Preposition) is nondet.
%!  racing_verb(?Verb) is nondet.
%   Who Verbs Preposition another does so after them: "finished behind".
trailing_word(behind).

racing_verb(finish/come/come_in/cross_line/arrive/place).

%!  term_noun(?Noun) is nondet.
%!  term_verb(?Verb) is nondet.
%!  term_part(?Adjective, ?Adverb) is nondet.
%   What has an Adjective Noun of some length Verbs so long, Adverb.
term_noun(term/duration).

term_verb(run).

term_part(initial, initially).

%!  whiling_verb(?Verb) is nondet.
%!  overlap_word(?Word) is nondet.
%   Verb may sum up spells of any kind. None are summed in a text that has Word.
whiling_verb(spend).

overlap_word(while/meanwhile/simultaneously/concurrently/concurrent/overlap/also/alongside).
overlap_word(parallel/same/other/elsewhere).

%!  night_noun(?Noun) is nondet.
%   So many of them are days that are counted from one date up to the other.
night_noun(night).

%!  spell_sort(?Word) is nondet.
%   A journey or a stay that a claim calls Word is the one that the text tells of.
spell_sort(overnight/night/whole/entire/rail/sea/hospital/hotel).

%!  origin_verb(?Verb, ?Role) is nondet.
%!  older_verb(?Verb, ?Adjective) is nondet.
%   The age of what has Role counts from its origin_verb/2. A thing that has another for the object
%   of an older_verb/2 is Adjective than it.
origin_verb(build/construct/erect/found/establish/plant, object).
origin_verb(go_up, subject).

older_verb(predate/antedate, older).
older_verb(postdate, younger).

%!  length_adjective(?Adjective, ?Verb) is nondet.
%   What is two hours Adjective Verbs for two hours.
length_adjective(long, last).

%!  sentencing_verb(?Verb, ?Role, ?Jail) is nondet.
%!  sentence_noun(?Noun) is nondet.
%!  prison_noun(?Noun) is nondet.
%   With such a term, Verb says what the verb Jail does of who has this Role.
sentencing_verb(sentence, object, jail).
sentencing_verb(receive/get, subject, jail).
sentencing_verb(give/hand, recipient, jail).
sentence_noun(term/sentence).
prison_noun(prison/jail).

%!  couple_noun(?Noun) is nondet.
%   "The Noun" may be two people whom a text names together.
couple_noun(couple/pair).

%!  turn_noun(?Noun) is nondet.
%   "In Noun" only links one step of a sequence to the last.
turn_noun(turn).

%!  age_superlative(?Adjective, ?Side) is nondet.
%!  sequence_end(?Word, ?Side) is nondet.
%   The Adjective of some was born on this Side of the rest, and the Word of them came on that Side.
age_superlative(oldest/eldest/older/elder, before).
age_superlative(youngest/younger, after).

sequence_end(first/earliest, before).
sequence_end(last/latest, after).

%!  place_noun(?Noun) is nondet.
%!  adjacent_word(?Adverb) is nondet.
%   The order of a finish is counted in Nouns, and who is Adverb behind another is one behind.
place_noun(place/position/spot).

adjacent_word(immediately/directly).

%!  post_noun(?Noun, ?Verb) is nondet.
%   Who is in Noun of something Verbs it.
post_noun(charge/helm, head).

%!  falling_verb(?Verb) is nondet.
%   An event that Verbs on a day is held on it.
falling_verb(fall).

%!  length_comparative(?Word, ?Side) is nondet.
%   What lasts Word than another takes `more` time, or `less`.
length_comparative(longer/lengthier, more).
length_comparative(shorter/briefer, less).

%!  elapsing_verb(?Verb) is nondet.
%   A length that Verbs between two events is the time from one to the other.
elapsing_verb(pass/elapse/go_by).

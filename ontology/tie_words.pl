:- module(tacte_tie_words,
          [ ordering_word/2, sequel_adverb/1, other_time_word/1, range_opening/2, first_at/1,
            limit_phrase/1, list_filler/1, offset_word/1, offset_noun/1, spell_noun/1,
            adverb_opening/1, frequency_adverb/1, time_object_verb/1, timetable_verb/1,
            date_from_verb/1, dated_by_object/1, dates_object/1, event_phase_verb/3, stretch_verb/2,
            sudden_complement/1, life_word/2, life_abbreviation/2, once_in_each/1, inclusive_word/1,
            near_every/1, limiting_period/1, period_noun/1, length_opening/2, order_degree/1,
            turn_opening/2, spell_filler/1, onward_word/1, flashback_adverb/1
          ]).

/** <module> The words by which a time phrase is read, and passed from one event to another */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  ordering_word(?Word, ?Side) is nondet.
%   In "X Word Y", X is on this Side of Y: `before` or `after`.
ordering_word(before/prior_to/ahead_of, before).
ordering_word(after/following, after).

%!  sequel_adverb(?Adverb) is nondet.
%   A clause with Adverb tells what came after the clause before it.
sequel_adverb(then/later/afterwards/afterward/subsequently/thereafter/finally/next).

%!  flashback_adverb(?Adverb) is nondet.
%   A past perfect with Adverb tells what came before the clause before it.
flashback_adverb(previously/earlier/beforehand).

%!  other_time_word(?Word) is nondet.
%   From Word on, a paragraph may tell of another time than that of its stamp or heading.
other_time_word(earlier/previously/originally/formerly/once/ago/before/already/recently/first).
other_time_word(later/afterwards/afterward/subsequently/thereafter/eventually/since/when/overnight).
other_time_word(scheduled/planned/expected/due/postponed/born/founded).

%!  range_opening(?Words, ?Reach) is nondet.
%   After Words, an event fills the `whole` range, or lies in `part` of it. The first to fit counts.
range_opening([sometime, between]/[between], part).
range_opening([from], whole).
range_opening([in]/[during]/[on], part).
range_opening([], whole).

%!  first_at(?Words) is nondet.
%   The event after Words and a date happened at that date: "not until 1961 did he read".
first_at([not, until]/['n\'t', until]).

%!  limit_phrase(?Words) is nondet.
%   The time before Words is only a limit: "in 1990 at the latest".
limit_phrase([at, the, latest]/[at, the, earliest]/[at, the, least]/[at, the, most]).

%!  list_filler(?Word) is nondet.
%   It may stand between the times of a list: "in 1990 and then again in 1995".
list_filler(again/once/more/then/also/(',')/'('/')').

%!  offset_word(?Word) is nondet.
%   The time before Word is counted from something else: "two years into the war".
offset_word(before/after/prior/into/ahead/behind/earlier/later/early/late/following/old/older).
offset_word(younger/apart/away/off).

%!  offset_noun(?Noun) is nondet.
%   It does not happen at the time after its "of": "the eve of 1914".
offset_noun(turn/eve/anniversary/aftermath).

%!  spell_noun(?Noun) is nondet.
%   It is a stretch of time that is named for its year: "in the 2004 season".
spell_noun(season).

%!  adverb_opening(?Words) is nondet.
%   A time that starts with Words says when, even where the parser took it for an object.
adverb_opening([every]/[each]/[last]/[next]/[this]/[yesterday]/[today]).
adverb_opening([the, next]/[the, following]/[the, previous]/[the, same]).
adverb_opening([the, day, before]/[the, day, after]).

%!  frequency_adverb(?Word) is nondet.
%   Alone it says how often, even where the parser took it for an object.
frequency_adverb(hourly/daily/nightly/weekly/monthly/yearly).

%!  time_object_verb(?Verb) is nondet.
%   A time may really be its object: "enjoyed every day".
time_object_verb(enjoy/love/hate/dread/count/waste/celebrate/miss/choose/have).

%!  timetable_verb(?Verb) is nondet.
%   In the present tense it may tell of what is to come: "the shop opens in two weeks".
timetable_verb(open/close/reopen/expire/arrive/leave/depart/retire).

%!  date_from_verb(?Verb) is nondet.
%   "From" after it says when its subject was made.
date_from_verb(date).

%!  dated_by_object(?Verb) is nondet.
%   It is assumed to have the time that its object is named for: "won the 1998 cup".
dated_by_object(win/lose/attend/host/hold/contest/survive).

%!  dates_object(?Verb) is nondet.
%   The event that is its object has its time: "gave a concert in 1998".
dates_object(win/lose/attend/host/hold/have/give/stage/survive/suffer).

%!  event_phase_verb(?Verb, ?Relation, ?Phase) is nondet.
%   Verb is a phase_verb/2 when an event is its `nsubj` or `nsubj_pass`: "the trial opened".
event_phase_verb(open, nsubj, begins).
event_phase_verb(close, nsubj, ends).
event_phase_verb(come/follow, nsubj, occurs).
event_phase_verb(launch, nsubj_pass, begins).
event_phase_verb(close/complete/resolve/adjourn/lift/call_off, nsubj_pass, ends).
event_phase_verb(adjourn/break_down/break_up, nsubj, ends).
event_phase_verb(convene/open, nsubj_pass, begins).
event_phase_verb(appear/emerge/develop/set_in/erupt, nsubj, begins).
event_phase_verb(subside/resolve/clear_up, nsubj, ends).
event_phase_verb(hold/burn/rage, nsubj, lasts).
event_phase_verb(extinguish/put_out, nsubj_pass, ends).

%!  stretch_verb(?Verb, ?With) is nondet.
%   With an `end` or a `length` after it, Verb says how long its subject lasts: "took an hour".
stretch_verb(go, end).
stretch_verb(take, length).

%!  sudden_complement(?Word) is nondet.
%   With Word after it, a lasting_verb/2 tells of one moment: "ran aground".
sudden_complement(aground).

%!  life_word(?Word, ?Verb) is nondet.
%   In brackets after a name, Word gives the date of a birth (`bear`) or a death (`die`).
life_word(born, bear).
life_word(died, die).

%!  life_abbreviation(?Word, ?Verb) is nondet.
%   The short form of a life_word/2, which need not come last in the brackets.
life_abbreviation('b.', bear).
life_abbreviation('d.', die).

%!  once_in_each(?Word) is nondet.
%   A rate that starts with Word is a least: what is daily happens "every week", but not "weekly".
once_in_each(every/each).

%!  inclusive_word(?Word) is nondet.
%   After a range, Word says that both its ends count.
inclusive_word(inclusive/inclusively).

%!  near_every(?Word) is nondet.
%   A rate after Word has exceptions: "almost every day".
near_every(almost/nearly/virtually/practically).

%!  limiting_period(?Word) is nondet.
%   A rate before Word holds only some of the time: "every day but Sunday".
limiting_period(but/during/when/while/whenever).

%!  period_noun(?Noun) is nondet.
%   After "of that", it takes up a period that was just told.
period_noun(time/period/year/spell/term).

%!  length_opening(?Words, ?Bound) is nondet.
%   The length after Words has this Bound: "within ten days after", "only two weeks after".
length_opening([within]/[no, later, than]/[not, later, than]/[no, more, than], at_most).
length_opening([no, earlier, than]/[no, sooner, than], at_least).
length_opening([only]/[just]/[exactly]/[precisely], exact).
length_opening([under]/[below], less_than).
length_opening([over]/[above], more_than).

%!  order_degree(?Adverb) is nondet.
%   Before an ordering_word/2 it says only how long before or after: "shortly after".
order_degree(only/just/shortly/soon/long/immediately/directly/well/right/straight/sometime).

%!  turn_opening(?Words, ?Kind) is nondet.
%   With no verb after them, Words bring in the `next` item of a sequence, a `follower` who does the
%   same, or a further `spell`.
turn_opening([and], spell).
turn_opening([then]/[next]/[finally]/[lastly]/[later]/[afterwards], next).
turn_opening([followed, by]/[followed, immediately, by]/[followed, closely, by], follower).

%!  spell_filler(?Word) is nondet.
%!  onward_word(?Word) is nondet.
%   Word may stand before the length of a further spell. Beside a onward_word/1, a bare number has
%   the unit of the length before it: "another seven", "eleven more".
spell_filler(then/later/for/a/another/further).

onward_word(another/further/more).

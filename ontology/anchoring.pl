:- module(tacte_anchoring_words,
          [ looks_ahead/1, looks_back/1, forward_word/1, proposing_verb/1, destining_verb/1,
            goal_preposition/1, deadline_preposition/1, foreseeing_preposition/1, timetable_word/1,
            requesting_verb/1, rescheduling_verb/1, planning_noun/1, planned_occasion/1,
            writing_noun/1, publishing_verb/1, addressing_verb/1, exact_adverb/1, dateline_key/1,
            distant_key/1, message_key/1, message_verb/1, fiscal_edge_word/2, fiscal_link_word/1,
            local_holiday/1, interim_verb/1
          ]).

/** <module> The words that tell what a time counts from */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  looks_ahead(?Lemma) is nondet.
%   A time that depends on this word lies ahead, whatever its tense: "was postponed until May".
looks_ahead(schedule/expect/plan/due/slate/set/postpone/delay/adjourn/extend/hope/intend/propose).
looks_ahead(promise/pledge/vow/threaten/agree/want/likely/aim/payable/effective/deadline/upcoming).
looks_ahead(forecast/predict/project/prepare).

%!  looks_back(?Preposition) is nondet.
%   A time after this preposition lies behind, whatever the tense.
looks_back(since).

%!  forward_word(?Word) is nondet.
%!  proposing_verb(?Verb) is nondet.
%!  destining_verb(?Verb) is nondet.
%   What follows is still to come: "ahead of Monday's talks", "let us meet", "is to open".
forward_word(ahead/ahead_of).

proposing_verb(let).

destining_verb(be).

%!  goal_preposition(?Preposition) is nondet.
%   It brings in the time that a word of looks_ahead/1 looks to: "set for Monday".
goal_preposition(for/until/to/through).

%!  deadline_preposition(?Preposition) is nondet.
%   What follows it is still to come: "before Monday's deadline", "had grown by December".
deadline_preposition(before/by/until).

%!  foreseeing_preposition(?Preposition) is nondet.
%   A time after it is only looked at, and the story stays where it was: "set the trial for 9 May".
foreseeing_preposition(for/until/than).

%!  timetable_word(?Verb) is nondet.
%   With no complement, Verb still looks ahead: "the ruling, expected in May".
timetable_word(expect/schedule/slate).

%!  requesting_verb(?Verb) is nondet.
%   The infinitive after Verb is probably still to come: "ordered the bank to close on Monday".
requesting_verb(order/ask/urge/decide/tell/offer).

%!  rescheduling_verb(?Verb) is nondet.
%   "To" or "until" after Verb leads to the new date of a plan: "was moved to 9 May".
rescheduling_verb(postpone/delay/defer/reschedule/move/adjourn/push/slip).

%!  planning_noun(?Noun) is nondet.
%   The infinitive after Noun is probably still to come: "a plan to open in May".
planning_noun(agreement/plan/proposal/promise/pledge/intention/deadline/commitment/option).

%!  planned_occasion(?Noun) is nondet.
%   As the subject of a verb in the future, Noun is itself to come: "the vote in May will be close".
planned_occasion(ceremony/conference/debate/election/game/hearing/launch/match/meeting).
planned_occasion(referendum/summit/talk/trial/visit/vote).

%!  writing_noun(?Noun) is nondet.
%!  publishing_verb(?Verb) is nondet.
%   What such a writing says counts from its own date: "the letter, sent on 9 May 1960, said".
writing_noun(article/bulletin/cable/column/diary/dispatch/edition/editorial/email/entry/issue).
writing_noun(letter/memo/message/newspaper/note/notice/obituary/paper/post/report/statement).
writing_noun(story/telegram/newsletter/interview/speech/filing/release/update).

publishing_verb(print/publish/write/date/issue/send/appear/post).

%!  addressing_verb(?Verb) is nondet.
%   Its date is that of the report after it: "Speaking on 9 May, she said".
addressing_verb(speak/write/testify).

%!  exact_adverb(?Adverb) is nondet.
%   After Adverb, "a week later" is seven days and no more or fewer.
exact_adverb(exactly/precisely/full).

%!  dateline_key(?Word) is nondet.
%   A "Key: value" line whose key has only such words, in lower case, tells when the text was
%   written.
dateline_key(date/dated/sent/published/posted/written/issued/updated/last/report/of/on).
dateline_key(review/reviewed/publication/issue/meeting/created).

%!  distant_key(?Word) is nondet.
%   A key with Word names another day than the one that its report tells of: "Date of birth".
distant_key(birth/due/expiry/next/previous/last/start/hire/effective).

%!  message_key(?Word) is nondet.
%!  message_verb(?Word) is nondet.
%   Each message of a thread counts from its own date, which stands near such a key or in a line
%   such as "On 3 May, Ann wrote:".
message_key(from/subject).

message_verb(wrote).

%!  fiscal_edge_word(?Lemma, ?Edge) is nondet.
%!  fiscal_link_word(?Word) is nondet.
%   A text defines its fiscal year by one word for the `first` or `last` day, among any of the
%   linking words: "our fiscal year, which ends on 30 June".
fiscal_edge_word(begin/beginning/start/commence/from, first).
fiscal_edge_word(end/ending/close, last).

fiscal_link_word(','/'('/(:)/(-)/which/that/will/shall/be/on/in/at/of/each/every/run/cover/mean).

%!  local_holiday(?Name) is nondet.
%   Countries keep this holiday on different days, so a proof only assumes its date.
local_holiday('Independence Day'/'Mother\'s Day'/'Father\'s Day'/'Labor Day'/'Memorial Day').

%!  interim_verb(?Verb) is nondet.
%   It tells what went on meanwhile, so "five days later" counts from the event before it.
interim_verb(improve/respond/recover/tolerate/deteriorate/worsen/remain/say/confirm).

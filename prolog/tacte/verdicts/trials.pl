:- module(tacte_trials,
          [ slot_threshold/2,
            tried/4,
            found_slot/1,
            entailed_share/2,
            likeliest_label/2,
            best_fit/2,
            reading_step/3
          ]).

/** <module> One question to the model, and what its answer shows

A case is case(Text, Sentences, Hyp). A trial is trial(Claim, Score), for the string Claim.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(evidence).
:- use_module(judging).
:- use_module(stating).

:- editable slot_threshold/2.

%!  slot_threshold(?Source, ?Probability) is nondet.
%   A swapped hypothesis has found its slot when the model gives its entailment this Probability.
%   The Source of the value is `written` or `derived`, whose wording is the less natural.
slot_threshold(written, 0.85).
slot_threshold(derived, 0.55).

%!  tried(+Case, +Notes, +Claim, -Trial) is semidet.
%   The model reads the evidence with the edits Notes against Claim, which is a string or the edits
%   to make to the hypothesis.
tried(case(Text, Sentences, Hyp), Notes, Claim, trial(String, Score)) :-
    (   is_list(Claim)
    ->  edited_claim(Hyp, Claim, String)
    ;   String = Claim
    ),
    premise(Text, Sentences, Hyp, Notes, Premise),
    judged(Hyp, Premise, String, Score).

%!  entailed_share(+Trial, -Probability) is det.
%!  found_slot(+Trial) is semidet.
%!  likeliest_label(+Trial, -Label) is det.
%   How likely the claim is to follow; that is enough to build on; and the model's own label.
entailed_share(trial(_, [Share|_]), Share).

found_slot(Trial) :-
    entailed_share(Trial, Share),
    latest(slot_threshold(written, Threshold)),
    Share >= Threshold.

likeliest_label(trial(_, [Entailed, Contradicted, Open, _]), Label) :-
    max_member(_-Label, [Entailed-entailment, Contradicted-contradiction, Open-unknown]).

%!  best_fit(+Trials, -Best) is semidet.
%   Best is the Key-Trial whose claim is the likeliest to follow.
best_fit(Trials, Key-Trial) :-
    map_list_to_pairs([_-Each, Share]>>entailed_share(Each, Share), Trials, Weighed),
    sort(1, @>=, Weighed, [_-(Key-Trial)|_]).

%!  reading_step(+Case, +Trial, -Step) is det.
%   The step of wording, which quotes the two sentences that bear on it most.
reading_step(case(_, Sentences, Hyp), Trial, step(Reading, asserted, [])) :-
    findall(Word, word_in(Hyp, Word), Words),
    nearest_first(Sentences, Words, Nearest),
    findall(Sentence, limit(2, member(Sentence, Nearest)), Leading),
    msort(Leading, Quoted),
    length(Sentences, Count),
    Trial = trial(Claim, [Entailed, Contradicted, Open, _]),
    likeliest_label(Trial, Label),
    max_list([Entailed, Contradicted, Open], Share),
    Reading = model_reads(Quoted, Count, Claim, Label, Share).

tacte_proof:phrasing(model_reads(Quoted, Count, Claim, Label, Share),
                     ["the model reads", Quotations, Rest, Reading, "\"", Claim, "\" (",
                      percent(Share), ")"]) :-
    findall([" ", whole(First, Last)], ( member(First, Quoted), sentence(_, First, Last) ),
            Quotations),
    length(Quoted, Shown),
    More is Count-Shown,
    (   More =:= 0 -> Rest = ""
    ;   More =:= 1 -> Rest = " and one more sentence"
    ;   Rest = [" and ", More, " more sentences"]
    ),
    reading_english(Label, Reading).

reading_english(entailment,    " as saying ").
reading_english(contradiction, " as denying ").
reading_english(unknown,       " as not saying ").

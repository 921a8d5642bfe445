:- module(tacte_verb_roles, [verb_maps/3]).

/** <module> Verbs that follow from others, with the roles rearranged */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/knowledge/shorthand').
:- use_module('../prolog/tacte/knowledge/wordnet').

:- editable verb_maps/3.

%!  verb_maps(?Verb, ?Other, ?Roles) is nondet.
%   Verb entails Other. In Roles, `New=Old` gives Other's role New to what fills Verb's role Old.
%   `needs(Old)` asks that Verb has that role, `needs(Old, Noun)` that a kind of Noun fills it,
%   and `lacks(Old)` that Verb is without it.
%   A role is `subject` (the logical one), `object`, `recipient` or `prep(Preposition)`. A
%   preposition that Roles does not mention keeps its phrase.

% What the object then does
verb_maps(kill, die/perish/lose_life, [subject=object, needs(object)]).
verb_maps(lose_life, die, [subject=subject]).
verb_maps(die, kill, [object=subject, subject=prep(of), needs(prep(of))]).
verb_maps(die, kill, [object=subject, subject=prep(from), needs(prep(from))]).
verb_maps(die/lose_life/perish, kill, [object=subject, subject=prep(in), needs(prep(in), mishap)]).
verb_maps(kill, kill, [object=object, subject=prep(in), needs(prep(in), mishap)]).
verb_maps(kill, kill, [object=object, prep(in)=subject, needs(subject, mishap)]).
verb_maps(kill, die, [subject=object, prep(in)=subject, needs(subject, mishap)]).
verb_maps(kill, die, [subject=object, prep(of)=subject, needs(subject, disease)]).
verb_maps(die, die, [subject=subject, prep(of)=prep(from), needs(prep(from))]).
verb_maps(die, die, [subject=subject, prep(from)=prep(of), needs(prep(of))]).
verb_maps(succumb, die, [subject=subject, prep(of)=prep(to), needs(prep(to), disease)]).
verb_maps(execute, die, [subject=object, needs(object, person)]).
verb_maps(execute, kill, [subject=subject, object=object, needs(object, person)]).
verb_maps(raise/boost/increase, rise, [subject=object, needs(object, figure)]).
verb_maps(reduce/lower/cut, fall/drop, [subject=object, needs(object, figure)]).
verb_maps(found/establish, form/start, [subject=object, needs(object)]).
verb_maps(Verb, Verb, [subject=object, needs(object)]) :- alternating(Verb).
verb_maps(Verb, Verb, [object=subject, lacks(object)]) :- needs_no_agent_named(Verb).
verb_maps(form, found/establish/create, [object=subject, lacks(object)]).

% Giving, getting and owning
verb_maps(sell, buy/purchase/acquire, [subject=prep(to), object=object, prep(from)=subject]).
verb_maps(sell, buy/purchase/acquire, [subject=recipient, object=object, needs(recipient)]).
verb_maps(buy/purchase, sell, [subject=prep(from), object=object, prep(to)=subject]).
verb_maps(buy/purchase/acquire/take_over/inherit, own, [subject=subject, object=object]).
verb_maps(own, belong, [subject=object, prep(to)=subject]).
verb_maps(give/award/grant, receive/get, [subject=recipient, object=object, prep(from)=subject]).
verb_maps(give/award/grant, receive/get, [subject=prep(to), object=object, prep(from)=subject]).
verb_maps(receive, give, [recipient=subject, prep(to)=subject, object=object, subject=prep(from)]).
verb_maps(lend/loan, borrow, [subject=prep(to), object=object, prep(from)=subject]).
verb_maps(borrow, lend, [subject=prep(from), object=object, prep(to)=subject]).
verb_maps(export, import, [subject=prep(to), object=object, prep(from)=subject, needs(prep(to))]).
verb_maps(import, export, [subject=prep(from), object=object, prep(to)=subject, needs(prep(from))]).
verb_maps(provide/supply, provide/supply/give,
          [subject=subject, object=prep(with), prep(to)=object, needs(prep(with))]).

% Prizes and contests
verb_maps(receive/get/earn/garner/collect, win, [subject=subject, object=object, needs(object, award)]).
verb_maps(win, receive/earn, [subject=subject, object=object, needs(object, award)]).
verb_maps(receive/win/get/earn/garner, award/give,
          [recipient=subject, prep(to)=subject, object=object, needs(object, award)]).
verb_maps(award/give, win/earn, [subject=recipient, object=object, needs(object, award)]).
verb_maps(award/give/present, win/earn, [subject=prep(to), object=object, needs(object, award)]).
verb_maps(honor/honour/present/award, receive/win,
          [subject=object, object=prep(with), needs(prep(with), award)]).
verb_maps(earn/win, receive/win, [subject=recipient, object=object, prep(for)=subject,
                                  needs(recipient), needs(object, award)]).
verb_maps(earn, receive/earn, [subject=recipient, object=object, prep(for)=subject, needs(recipient)]).
verb_maps(receive/earn/get/garner, nominate, [object=subject, needs(object, nomination)]).
verb_maps(defeat/beat, lose, [subject=object, prep(to)=subject, prep(against)=subject]).
verb_maps(defeat/beat, win, [subject=subject, prep(against)=object, prep(over)=object]).
verb_maps(lose, defeat/beat, [subject=prep(to), object=subject, needs(prep(to), rival)]).
verb_maps(lose, defeat/beat, [subject=prep(to), object=subject, needs(prep(to)), lacks(object)]).
verb_maps(win, defeat/beat, [subject=subject, object=prep(against), needs(prep(against))]).

% Work and membership
verb_maps(employ/hire, work, [subject=object, prep(for)=subject, prep(at)=subject,
                              needs(object, person)]).
verb_maps(work, employ, [subject=prep(for), object=subject, needs(prep(for))]).
verb_maps(work, employ, [subject=prep(at), object=subject, needs(prep(at))]).
verb_maps(work, work, [subject=subject, prep(for)=prep(at), needs(prep(at))]).
verb_maps(work, work, [subject=subject, prep(at)=prep(for), needs(prep(for))]).
verb_maps(teach, work, [subject=subject, prep(at)=prep(at), prep(for)=prep(at), needs(prep(at))]).
verb_maps(join, belong, [subject=subject, prep(to)=object, needs(object, organization)]).
verb_maps(resign/retire/withdraw/depart, leave, [subject=subject, object=prep(from), needs(prep(from))]).
verb_maps(preside, chair/lead/head, [subject=subject, object=prep(over), needs(prep(over))]).
verb_maps(graduate, attend, [subject=subject, object=prep(from), needs(prep(from))]).
verb_maps(graduate, study, [subject=subject, prep(at)=prep(from), needs(prep(from))]).
verb_maps(study/enroll/enrol, attend, [subject=subject, object=prep(at), needs(prep(at))]).
verb_maps(educate, attend, [subject=object, object=prep(at), needs(prep(at))]).
verb_maps(educate, study, [subject=object, needs(object)]).
verb_maps(attend, study, [subject=subject, prep(at)=object, needs(object, school)]).
verb_maps(attend, go, [subject=subject, prep(to)=object, needs(object)]).
verb_maps(attend, participate/take_part, [subject=subject, prep(in)=object, needs(object, meeting)]).
verb_maps(succeed, precede, [subject=object, object=subject, needs(object, person)]).

% Stage and screen
verb_maps(star, appear/act/perform/play/feature, [subject=subject, needs(prep(in)), lacks(object)]).
verb_maps(star, star/appear/act/perform, [subject=object, prep(in)=subject, needs(object)]).
verb_maps(star, star/feature, [subject=prep(in), object=subject, needs(prep(in)), lacks(object)]).
verb_maps(star, feature, [subject=subject, object=object, needs(object)]).
verb_maps(feature, appear, [subject=object, prep(in)=subject, needs(object)]).
verb_maps(feature, appear, [subject=object, needs(prep(in))]).
verb_maps(appear, feature, [subject=prep(in), object=subject, needs(prep(in))]).
verb_maps(act/perform, appear, [subject=subject, needs(prep(in)), lacks(object)]).
verb_maps(play/portray, appear/act, [subject=subject, prep(as)=object, needs(prep(in)), needs(object)]).
verb_maps(star/appear, play/portray, [subject=subject, object=prep(as), needs(prep(as)), lacks(object)]).
verb_maps(release/publish, come_out, [subject=object, needs(object)]).
verb_maps(come_out, release, [object=subject]).
verb_maps(premiere, air/come_out, [subject=subject, lacks(object)]).
verb_maps(make_debut, debut, [subject=subject]).
verb_maps(debut, make_debut, [subject=subject]).
verb_maps(adapt, base, [object=object, prep(on)=prep(from), needs(prep(from))]).
verb_maps(adapt, base, [object=prep(into), prep(on)=object, needs(prep(into))]).

% Family
verb_maps(Verb, Verb, [subject=object, object=subject, needs(object), needs(subject)]) :-
    reciprocal(Verb).
verb_maps(marry, marry, [object=subject, prep(to)=object, needs(subject), needs(object)]).
verb_maps(marry, marry, [object=object, prep(to)=subject, needs(subject), needs(object)]).
verb_maps(marry, marry, [subject=object, object=prep(to), needs(prep(to))]).
verb_maps(marry, marry, [subject=prep(to), object=object, needs(prep(to))]).
verb_maps(marry, marry, [object=prep(to), prep(to)=object, needs(prep(to))]).
verb_maps(marry, marry, [object=subject, needs(subject)]).
verb_maps(give_birth, bear, [object=prep(to), prep(to)=subject, needs(prep(to))]).
verb_maps(raise/bring_up, grow_up, [subject=object, needs(object, person)]).
verb_maps(grow_up, raise/bring_up, [object=subject]).
verb_maps(grow_up/settle, live, [subject=subject, needs(prep(in)), lacks(object)]).

% Together
verb_maps(meet, meet, [subject=subject, prep(with)=object, needs(object, person)]).
verb_maps(meet, meet, [subject=subject, object=prep(with), needs(prep(with))]).
verb_maps(meet, meet, [subject=prep(with), object=subject, needs(prep(with))]).
verb_maps(Verb, Verb, [subject=prep(with), prep(with)=subject, needs(prep(with)), lacks(object)]) :-
    joint(Verb).
verb_maps(collaborate/cooperate/team_up, work, [subject=subject, needs(prep(with))]).
verb_maps(talk/speak, talk/speak, [subject=subject, prep(with)=prep(to), needs(prep(to))]).
verb_maps(talk/speak, talk/speak, [subject=subject, prep(to)=prep(with), needs(prep(with))]).
verb_maps(fight, fight, [subject=subject, object=prep(against), needs(prep(against))]).
verb_maps(fight, fight, [subject=subject, prep(against)=object, needs(object)]).
verb_maps(protest, protest, [subject=subject, object=prep(against), needs(prep(against))]).

% Going and coming
verb_maps(visit, go/travel, [subject=subject, prep(to)=object, needs(object, place)]).
verb_maps(pay_visit, visit, [subject=subject, object=prep(to)]).
verb_maps(arrive, reach, [subject=subject, object=prep(in), needs(prep(in))]).
verb_maps(arrive, reach, [subject=subject, object=prep(at), needs(prep(at))]).
verb_maps(arrive, come/go, [subject=subject, prep(to)=prep(in), needs(prep(in))]).
verb_maps(land, arrive, [subject=subject, lacks(object)]).
verb_maps(flee, flee/escape/leave, [subject=subject, object=prep(from), needs(prep(from))]).
verb_maps(inhabit, live, [subject=subject, prep(in)=object]).
verb_maps(lie/stand/sit, locate/situate, [object=subject, needs(subject, site), lacks(object)]).
verb_maps(originate/hail/derive/stem, come, [subject=subject, needs(prep(from))]).
verb_maps(originate, come, [subject=subject, prep(from)=prep(in), needs(prep(in))]).
verb_maps(hold/stage/host, take_place/occur/happen, [subject=object, needs(object, occasion)]).
verb_maps(take_place, hold, [object=subject, needs(subject, occasion)]).
verb_maps(host, take_place, [subject=object, prep(in)=subject, needs(subject, place)]).
verb_maps(host, hold, [object=object, prep(in)=subject, needs(subject, place)]).
verb_maps(hit/strike/shake/rock, occur/happen/take_place,
          [subject=subject, prep(in)=object, needs(subject, mishap)]).
verb_maps(break_out/erupt, occur/happen/take_place, [subject=subject]).

% Causes and wholes
verb_maps(lead, cause, [subject=subject, object=prep(to), needs(prep(to)), lacks(object)]).
verb_maps(result, cause, [subject=subject, object=prep(in), needs(prep(in))]).
verb_maps(result/stem, cause, [subject=prep(from), object=subject, needs(prep(from))]).
verb_maps(give_rise, cause, [subject=subject, object=prep(to)]).
verb_maps(cause, lead, [subject=subject, prep(to)=object]).
verb_maps(cause, result, [subject=subject, prep(in)=object]).
verb_maps(consist, comprise/include/contain/have, [subject=subject, object=prep(of), needs(prep(of))]).
verb_maps(compose/make_up, consist, [subject=object, needs(prep(of))]).
verb_maps(compose/make_up, comprise/include/have, [subject=object, object=prep(of), needs(prep(of))]).
verb_maps(comprise, consist, [subject=subject, prep(of)=object]).
verb_maps(suffer, have, [subject=subject, object=prep(from), needs(prep(from), disease)]).
verb_maps(diagnose, have, [subject=object, object=prep(with), needs(prep(with))]).
verb_maps(diagnose, suffer, [subject=object, prep(from)=prep(with), needs(prep(with))]).
verb_maps(have/contract/develop, suffer, [subject=subject, prep(from)=object, needs(object, disease)]).

% Law and names
verb_maps(charge/indict, accuse, [subject=subject, object=object, prep(of)=prep(with), needs(prep(with))]).
verb_maps(indict/arrest/try, accuse, [object=object, prep(of)=prep(for), needs(prep(for)), needs(object)]).
verb_maps(convict, accuse, [object=object, needs(object)]).
verb_maps(sentence, convict, [object=object, prep(of)=prep(for), needs(object)]).
verb_maps(name, name, [subject=subject, object=object, prep(after)=prep(for), needs(prep(for))]).
verb_maps(name, name, [subject=subject, object=object, prep(for)=prep(after), needs(prep(after))]).
verb_maps(call, demand/urge/request, [subject=subject, object=prep(for), needs(prep(for)), lacks(object)]).
verb_maps(ask, request, [subject=subject, object=prep(for), needs(prep(for))]).
verb_maps(vote, support, [subject=subject, object=prep(for), needs(prep(for))]).
verb_maps(vote/object, oppose, [subject=subject, object=prep(against), needs(prep(against))]).
verb_maps(object, oppose, [subject=subject, object=prep(to), needs(prep(to))]).

verb_maps(Verb, Effect, [subject=object, needs(object)]) :- wordnet_effect(Verb, Effect).

% "They opened the shop", so "the shop opened".
alternating(open/reopen/close/shut/shut_down/close_down/begin/start/end/stop/resume/continue).
alternating(break/sink/melt/freeze/burn/burn_down/explode/detonate/blow_up/collapse/crash/derail).
alternating(capsize/flood/drown/increase/decrease/double/triple/expand/improve/change/spread/form).
alternating(dissolve/disband/merge/move/relocate/launch/air/premiere/debut/land/sell/reunite).

% "The shop opened", so "the shop was opened".
needs_no_agent_named(open/reopen/close/shut_down/close_down/form/dissolve/disband/launch/air).
needs_no_agent_named(premiere/start/merge).

reciprocal(marry/wed/divorce/meet/date/border/resemble/fight).

joint(merge/collaborate/cooperate/work/meet/negotiate/compete/clash/collide/fight/talk/team_up).

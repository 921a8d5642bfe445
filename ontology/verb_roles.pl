:- module(tacte_verb_roles, [verb_maps/3]).

/** <module> Verbs that follow from others, with the roles rearranged */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').
:- use_module(paraphrases).
:- use_module(wordnet).

:- editable exports.

%!  verb_maps(?Verb, ?Other, ?Roles) is nondet.
%   Verb entails Other. In Roles, `New=Old` gives Other's role New to what fills Verb's role Old.
%   `needs(Old)` asks that Verb has that role, `needs(Old, Noun)` that a kind of Noun fills it,
%   and `lacks(Old)` that Verb is without it.
%   A role is `subject` (the logical one), `object`, `recipient`, `complement` or
%   `prep(Preposition)`; "found guilty" and "called Ada" have `prep(as)`.
%   A preposition that Roles does not mention keeps its phrase. A role that it names only in
%   needs/2 is used up, as "dead" is in "shot dead".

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
verb_maps(fall/drop, decline/decrease, [subject=subject, needs(subject, figure), lacks(object)]).
verb_maps(rise/increase, gain/climb/grow/rise,
          [subject=subject, needs(subject, figure), lacks(object)]).
verb_maps(found/establish, form/start, [subject=object, needs(object)]).
verb_maps(Verb, Verb, [subject=object, needs(object)]) :- alternating(Verb).
verb_maps(Verb, Verb, [object=subject, lacks(object)]) :- needs_no_agent_named(Verb).
verb_maps(form, found/establish/create, [object=subject, lacks(object)]).
verb_maps(shoot/stab/beat/stone/burn/hack/crush/put, kill,
          [subject=subject, object=object, needs(object), needs(prep(to), death)]).
verb_maps(shoot/stab/beat/stone/burn/hack/crush/put, die, [subject=object, needs(prep(to), death)]).
verb_maps(shoot/leave, kill, [subject=subject, object=object, needs(prep(as), dead)]).
verb_maps(shoot/leave, die, [subject=object, needs(prep(as), dead)]).
verb_maps(leave, die,
          [subject=object, prep(in)=subject, needs(prep(as), dead), needs(subject, mishap)]).
verb_maps(kill, murder, [subject=subject, object=object, needs(subject, criminal)]).
verb_maps(starve/freeze/bleed/burn, die, [subject=subject, needs(prep(to), death), lacks(object)]).
verb_maps(set_fire, burn, [subject=subject, object=prep(to), needs(prep(to))]).
verb_maps(injure/wound, injure/wound, [object=object, subject=prep(in), needs(prep(in), mishap)]).
verb_maps(injure/wound, injure/wound, [object=object, prep(in)=subject, needs(subject, mishap)]).
verb_maps(destroy, destroy, [object=object, subject=prep(in), needs(prep(in), mishap)]).
verb_maps(destroy, destroy, [object=object, prep(in)=subject, needs(subject, mishap)]).
verb_maps(damage, damage, [object=object, subject=prep(in), needs(prep(in), mishap)]).
verb_maps(damage, damage, [object=object, prep(in)=subject, needs(subject, mishap)]).
verb_maps(collide, hit, [subject=subject, object=prep(with), needs(prep(with))]).
verb_maps(crash/slam, hit, [subject=subject, object=prep(into), needs(prep(into))]).

% Giving, getting and owning
verb_maps(sell, buy/purchase/acquire, [subject=prep(to), object=object, prep(from)=subject]).
verb_maps(sell, buy/purchase/acquire, [subject=recipient, object=object, needs(recipient)]).
verb_maps(buy/purchase, sell,
          [subject=prep(from), object=object, prep(to)=subject, lacks(prep(to))]).
verb_maps(buy/purchase/acquire/take_over/inherit, own, [subject=subject, object=object]).
verb_maps(own, belong, [subject=object, prep(to)=subject]).
verb_maps(give/award/grant, receive/get, [subject=recipient, object=object, prep(from)=subject]).
verb_maps(give/award/grant, receive/get, [subject=prep(to), object=object, prep(from)=subject]).
verb_maps(receive, give, [recipient=subject, prep(to)=subject, object=object, subject=prep(from),
                          lacks(prep(to))]).
verb_maps(lend/loan, borrow, [subject=prep(to), object=object, prep(from)=subject]).
verb_maps(borrow, lend, [subject=prep(from), object=object, prep(to)=subject, lacks(prep(to))]).
verb_maps(export, import, [subject=prep(to), object=object, prep(from)=subject, needs(prep(to))]).
verb_maps(import, export, [subject=prep(from), object=object, prep(to)=subject, needs(prep(from))]).
verb_maps(provide/supply, provide/supply/give,
          [subject=subject, object=prep(with), prep(to)=object, needs(prep(with))]).
verb_maps(sell, sell, [object=subject, needs(prep(for)), lacks(object)]).
verb_maps(sell, buy/purchase, [object=subject, subject=prep(to), needs(prep(to)), lacks(object)]).
verb_maps(take_over, acquire/buy, [subject=subject, object=object, needs(object, organization)]).
verb_maps(acquire, buy/purchase, [subject=subject, object=object, needs(object, asset)]).
verb_maps(belong, own, [subject=prep(to), object=subject, needs(subject, artifact)]).
verb_maps(take_control, take_over/control, [subject=subject, object=prep(of), needs(prep(of))]).
verb_maps(pay, cover, [subject=subject, object=object, needs(object, cost)]).
verb_maps(pay, pay, [subject=subject, prep(to)=recipient, object=object, needs(recipient)]).
verb_maps(go, win/receive, [subject=prep(to), object=subject, needs(subject, award)]).
verb_maps(make, produce/manufacture, [subject=subject, object=object, needs(object, artifact)]).
verb_maps(make, produce/create, [subject=subject, object=object, needs(object, film)]).
verb_maps(produce, manufacture, [subject=subject, object=object, needs(object, artifact)]).
verb_maps(start/create/launch, found/establish,
          [subject=subject, object=object, needs(object, organization)]).

% Prizes and contests
verb_maps(receive/get/earn/garner/collect, win,
          [subject=subject, object=object, needs(object, award)]).
verb_maps(win, receive/earn, [subject=subject, object=object, needs(object, award)]).
verb_maps(receive/win/get/earn/garner, award/give,
          [recipient=subject, prep(to)=subject, object=object, needs(object, award)]).
verb_maps(award/give, win/earn, [subject=recipient, object=object, needs(object, award)]).
verb_maps(award/give/present, win/earn, [subject=prep(to), object=object, needs(object, award)]).
verb_maps(honor/honour/present/award, receive/win,
          [subject=object, object=prep(with), needs(prep(with), award)]).
verb_maps(earn/win, receive/win,
          [subject=recipient, object=object, prep(for)=subject,
           needs(recipient), needs(object, award)]).
verb_maps(earn, receive/earn,
          [subject=recipient, object=object, prep(for)=subject, needs(recipient)]).
verb_maps(receive/earn/get/garner, nominate, [object=subject, needs(object, nomination)]).
verb_maps(defeat/beat, lose, [subject=object, prep(to)=subject, prep(against)=subject]).
verb_maps(defeat/beat, win, [subject=subject, prep(against)=object, prep(over)=object]).
verb_maps(lose, defeat/beat, [subject=prep(to), object=subject, needs(prep(to), rival),
                              needs(object, contest)]).
verb_maps(lose, defeat/beat, [subject=prep(to), object=subject, needs(prep(to)), lacks(object)]).
verb_maps(triumph/prevail, defeat/beat, [subject=subject, object=prep(over), needs(prep(over))]).
verb_maps(win, defeat/beat, [subject=subject, object=prep(against), needs(prep(against))]).
verb_maps(share/take/capture/claim/scoop/take_home/pick_up, win,
          [subject=subject, object=object, needs(object, award)]).
verb_maps(win/lose, participate/compete/take_part,
          [subject=subject, prep(in)=object, needs(object, contest)]).
verb_maps(play/fight/run/race, participate/take_part,
          [subject=subject, prep(in)=prep(in), needs(prep(in), contest)]).
verb_maps(involve, participate/take_part,
          [subject=object, prep(in)=prep(in), needs(prep(in), event)]).
verb_maps(participate/take_part, involve, [object=subject, needs(prep(in))]).
verb_maps(defeat/beat, play/face, [subject=subject, object=object, needs(object, team)]).
verb_maps(play, play, [subject=subject, object=prep(against), needs(prep(against))]).
verb_maps(peak, reach, [subject=subject, object=prep(at), needs(prep(at))]).

% Work and membership
verb_maps(employ/hire, work,
          [subject=object, prep(for)=subject, prep(at)=subject, needs(object, person)]).
verb_maps(work, employ, [subject=prep(for), object=subject, needs(prep(for))]).
verb_maps(work, employ, [subject=prep(at), object=subject, needs(prep(at))]).
verb_maps(work, employ, [object=subject, prep(at)=prep(for), needs(prep(for))]).
verb_maps(work, work, [subject=subject, prep(for)=prep(at), needs(prep(at))]).
verb_maps(work, work, [subject=subject, prep(at)=prep(for), needs(prep(for))]).
verb_maps(teach, work, [subject=subject, prep(at)=prep(at), prep(for)=prep(at), needs(prep(at))]).
verb_maps(join, belong, [subject=subject, prep(to)=object, needs(object, organization)]).
verb_maps(resign/retire/withdraw/depart, leave,
          [subject=subject, object=prep(from), needs(prep(from))]).
verb_maps(preside, chair/lead/head, [subject=subject, object=prep(over), needs(prep(over))]).
verb_maps(graduate, attend, [subject=subject, object=prep(from), needs(prep(from))]).
verb_maps(graduate, study, [subject=subject, prep(at)=prep(from), needs(prep(from))]).
verb_maps(study/enroll/enrol, attend, [subject=subject, object=prep(at), needs(prep(at))]).
verb_maps(educate, attend, [subject=object, object=prep(at), needs(prep(at))]).
verb_maps(educate, study, [subject=object, needs(object)]).
verb_maps(attend, study, [subject=subject, prep(at)=object, needs(object, school)]).
verb_maps(attend, go, [subject=subject, prep(to)=object, needs(object)]).
verb_maps(attend, participate/take_part,
          [subject=subject, prep(in)=object, needs(object, meeting)]).
verb_maps(succeed, precede, [subject=object, object=subject, needs(object, person)]).
verb_maps(serve/enlist, belong,
          [subject=subject, prep(to)=prep(in), needs(prep(in), organization)]).
verb_maps(enlist, join, [subject=subject, object=prep(in), needs(prep(in))]).
verb_maps(play, belong, [subject=subject, prep(to)=prep(for), needs(prep(for), organization)]).
verb_maps(sign, join, [subject=subject, object=prep(with), needs(prep(with)), lacks(object)]).
verb_maps(sign, join, [subject=subject, object=prep(for), needs(prep(for)), lacks(object)]).
verb_maps(play, play, [subject=subject, prep(for)=prep(with), needs(prep(with), organization)]).
verb_maps(resign, resign, [subject=subject, prep(from)=object, needs(object)]).
verb_maps(succeed, become, [subject=subject, prep(as)=prep(as), needs(prep(as)), needs(object)]).
verb_maps(replace, succeed, [subject=subject, object=object, needs(object, person)]).
verb_maps(take_over, succeed/replace,
          [subject=subject, object=prep(from), needs(prep(from), person)]).
verb_maps(reign, rule, [subject=subject, object=prep(over)]).
verb_maps(rule, rule, [subject=subject, object=prep(over), needs(prep(over))]).
verb_maps(dismiss, fire/sack, [subject=subject, object=object, needs(object, person)]).
verb_maps(educate, go, [subject=object, prep(to)=prep(at), needs(prep(at))]).
verb_maps(belong, locate,
          [object=subject, prep(in)=prep(to),
           needs(prep(to), organization), needs(subject, person)]).
verb_maps(earn/receive/obtain/gain/complete, earn/receive/obtain/gain/get,
          [subject=subject, object=object, needs(object, qualification)]).
verb_maps(major, study, [subject=subject, object=prep(in), needs(prep(in))]).
verb_maps(lecture, teach, [subject=subject, needs(prep(at))]).
verb_maps(drop_out, leave/attend, [subject=subject, object=prep(of), needs(prep(of), school)]).

verb_maps(fire/sack/dismiss/lay_off/promote, work,
          [subject=object, prep(for)=subject, needs(subject, organization), needs(object, person)]).
verb_maps(resign/retire, work,
          [subject=subject, prep(for)=prep(from), needs(prep(from), organization)]).
verb_maps(quit, resign/step_down, [subject=subject, lacks(object), lacks(complement)]).
verb_maps(turn_down/reject, decline/refuse, [subject=subject, object=object, needs(object, offer)]).
verb_maps(quit, work, [subject=subject, prep(for)=object, needs(object, organization)]).
verb_maps(graduate, graduate, [subject=subject, object=prep(from), needs(prep(from))]).
verb_maps(play, participate/take_part/compete,
          [subject=subject, prep(in)=prep(in), needs(prep(in), league)]).
% Stage and screen
verb_maps(star, appear/act/perform/play/feature, [subject=subject, needs(prep(in)), lacks(object)]).
verb_maps(star, star/appear/act/perform, [subject=object, prep(in)=subject, needs(object)]).
verb_maps(star, star/feature, [subject=prep(in), object=subject, needs(prep(in)), lacks(object)]).
verb_maps(star, feature, [subject=subject, object=object, needs(object)]).
verb_maps(feature, appear, [subject=object, prep(in)=subject, needs(object)]).
verb_maps(feature, appear, [subject=object, needs(prep(in))]).
verb_maps(appear, feature, [subject=prep(in), object=subject, needs(prep(in))]).
verb_maps(act/perform, appear, [subject=subject, needs(prep(in)), lacks(object)]).
verb_maps(play/portray, appear/act,
          [subject=subject, prep(as)=object, needs(prep(in)), needs(object)]).
verb_maps(star/appear, play/portray,
          [subject=subject, object=prep(as), needs(prep(as)), lacks(object)]).
verb_maps(release/publish, come_out, [subject=object, needs(object)]).
verb_maps(come_out, release, [object=subject]).
verb_maps(premiere, air, [subject=subject, needs(subject, show), lacks(object)]).
verb_maps(make_debut, debut, [subject=subject]).
verb_maps(debut, make_debut, [subject=subject]).
verb_maps(adapt, base, [object=object, prep(on)=prep(from), needs(prep(from))]).
verb_maps(adapt, base, [object=prep(into), prep(on)=object, needs(prep(into))]).
verb_maps(base, adapt,
          [object=object, prep(from)=prep(on), needs(prep(on), work), needs(object, work)]).
verb_maps(voice, play, [subject=subject, object=object, needs(object, person)]).
% To be in something is read as to be located in it.
verb_maps(star/appear/act, locate,
          [object=subject, needs(prep(in)), needs(subject, person), lacks(object)]).
verb_maps(star, locate, [object=object, prep(in)=subject, needs(object), needs(subject)]).
verb_maps(adapt, make, [object=object, needs(prep(into))]).
verb_maps(play_role/play_part, play/portray, [subject=subject, object=prep(of), needs(prep(of))]).
verb_maps(play_role/play_part, appear/act,
          [subject=subject, prep(in)=prep(in), needs(prep(in), work)]).
verb_maps(play, portray,
          [subject=subject, object=object, prep(in)=prep(in),
           needs(object, person), needs(prep(in), work)]).
verb_maps(play/portray, play_role/play_part,
          [subject=subject, prep(of)=object, needs(object, person)]).
verb_maps(write_screenplay/write_script, write,
          [subject=subject, object=prep(for), needs(prep(for))]).
verb_maps(shoot, film, [subject=subject, object=object, needs(object, work)]).
verb_maps(shoot, film, [subject=subject, object=object, needs(object, scene)]).
verb_maps(film, shoot, [subject=subject, object=object, needs(object, work)]).
verb_maps(air/premiere, broadcast/show,
          [object=subject, subject=prep(on), needs(prep(on)), lacks(object)]).
verb_maps(broadcast/air, air/broadcast,
          [subject=prep(on), object=object, needs(prep(on), organization)]).
verb_maps(broadcast/televise, air, [subject=object, needs(object)]).
verb_maps(take_place, set, [object=subject, needs(subject, work)]).
verb_maps(set, take_place, [subject=object, needs(object, work), needs(prep(in))]).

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
verb_maps(give_birth, have, [subject=subject, object=prep(to), needs(prep(to))]).
verb_maps(raise/bring_up, grow_up, [subject=object, needs(object, person)]).
verb_maps(grow_up, raise/bring_up, [object=subject]).
verb_maps(grow_up/settle, live, [subject=subject, needs(prep(in)), lacks(object)]).
verb_maps(spend_childhood, grow_up, [subject=subject, needs(prep(in))]).
verb_maps(move/relocate/emigrate/immigrate, live,
          [subject=subject, prep(in)=prep(to),
           needs(prep(to)), needs(subject, person), lacks(object)]).
verb_maps(divorce, divorce, [object=subject, prep(from)=object, needs(subject), needs(object)]).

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
verb_maps(demonstrate/march/rally, protest, [subject=subject, needs(prep(against)), lacks(object)]).
verb_maps(hold_talk, talk/meet, [subject=subject]).
verb_maps(hold_talk, meet, [subject=subject, object=prep(with), needs(prep(with))]).
verb_maps(reach_agreement/reach_deal, agree, [subject=subject]).
verb_maps(gather/convene/assemble, meet, [subject=subject, lacks(object)]).
verb_maps(go, strike, [subject=subject, needs(prep(on), strike)]).
verb_maps(border, border, [subject=subject, object=prep(on), needs(prep(on))]).
verb_maps(border, border, [subject=subject, prep(on)=object, needs(object)]).
verb_maps(pay_tribute, honor/honour/praise, [subject=subject, object=prep(to)]).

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
verb_maps(be, come/hail, [subject=subject, needs(prep(from)), lacks(kind)]).
verb_maps(enter, participate/take_part, [subject=subject, prep(in)=object, needs(object, contest)]).
verb_maps(originate, come, [subject=subject, prep(from)=prep(in), needs(prep(in))]).
verb_maps(hold/stage/host, take_place/occur/happen, [subject=object, needs(object, occasion)]).
verb_maps(take_place, hold, [object=subject, needs(subject, occasion)]).
verb_maps(host, take_place, [subject=object, prep(in)=subject, needs(subject, place)]).
verb_maps(host, hold, [object=object, prep(in)=subject, needs(subject, place)]).
verb_maps(hit/strike/shake/rock, occur/happen/take_place,
          [subject=subject, prep(in)=object, needs(subject, mishap)]).
verb_maps(break_out/erupt, occur/happen/take_place, [subject=subject]).
verb_maps(travel, visit,
          [subject=subject, object=prep(to), needs(prep(to), place), needs(subject, person)]).
verb_maps(reach, arrive, [subject=subject, prep(in)=object, prep(at)=object, needs(object, place)]).
verb_maps(sail/march/move/cross, enter/reach,
          [subject=subject, object=prep(into), needs(prep(into), place), lacks(object)]).
verb_maps(station/deploy, locate/base, [object=object, needs(prep(in))]).
verb_maps(hold, host,
          [object=object, subject=prep(in), needs(prep(in), place), needs(object, occasion)]).
verb_maps(occur, host,
          [object=subject, subject=prep(in), needs(prep(in), place), needs(subject, occasion)]).
verb_maps(hang, locate, [object=subject, needs(subject, work), lacks(object)]).
verb_maps(house, locate, [object=object, needs(prep(in))]).
verb_maps(play_host, host, [subject=subject, object=prep(to)]).
verb_maps(fight, take_place/occur/happen, [subject=object, needs(object, mishap)]).
verb_maps(flow, run/pass, [subject=subject, needs(prep(through))]).
verb_maps(run/pass, flow, [subject=subject, needs(subject, river)]).
verb_maps(empty/drain, flow, [subject=subject, needs(prep(into)), lacks(object)]).

% Causes and wholes
verb_maps(lead, cause, [subject=subject, object=prep(to), needs(prep(to)), lacks(object)]).
verb_maps(result, cause, [subject=subject, object=prep(in), needs(prep(in))]).
verb_maps(result/stem, cause, [subject=prep(from), object=subject, needs(prep(from))]).
verb_maps(blame, blame, [subject=subject, object=prep(on), prep(for)=object, needs(prep(on))]).
verb_maps(blame, blame, [subject=subject, object=prep(for), prep(on)=object, needs(prep(for))]).
verb_maps(give_rise, cause, [subject=subject, object=prep(to)]).
verb_maps(cause, lead, [subject=subject, prep(to)=object]).
verb_maps(cause, result, [subject=subject, prep(in)=object]).
verb_maps(consist, comprise/include/contain/have,
          [subject=subject, object=prep(of), needs(prep(of))]).
verb_maps(compose/make_up, consist, [subject=object, needs(prep(of))]).
verb_maps(compose/make_up, comprise/include/have,
          [subject=object, object=prep(of), needs(prep(of))]).
verb_maps(comprise, consist, [subject=subject, prep(of)=object]).
verb_maps(suffer, have, [subject=subject, object=prep(from), needs(prep(from), disease)]).
verb_maps(diagnose, have, [subject=object, object=prep(with), needs(prep(with))]).
verb_maps(diagnose, suffer, [subject=object, prep(from)=prep(with), needs(prep(with))]).
verb_maps(have/contract/develop, suffer,
          [subject=subject, prep(from)=object, needs(object, disease)]).

% Law and names
verb_maps(charge/indict, accuse,
          [subject=subject, object=object, prep(of)=prep(with), needs(prep(with))]).
verb_maps(indict/arrest/try, accuse,
          [object=object, prep(of)=prep(for), needs(prep(for)), needs(object)]).
verb_maps(name, name, [subject=subject, object=object, prep(after)=prep(for), needs(prep(for))]).
verb_maps(name, name, [subject=subject, object=object, prep(for)=prep(after), needs(prep(after))]).
verb_maps(call, demand/urge/request,
          [subject=subject, object=prep(for), needs(prep(for)), lacks(object)]).
verb_maps(ask, request, [subject=subject, object=prep(for), needs(prep(for))]).
verb_maps(vote, support, [subject=subject, object=prep(for), needs(prep(for))]).
verb_maps(vote/object, oppose, [subject=subject, object=prep(against), needs(prep(against))]).
verb_maps(object, oppose, [subject=subject, object=prep(to), needs(prep(to))]).

verb_maps(file_suit/file_lawsuit, sue, [subject=subject, object=prep(against)]).
verb_maps(sue, file_suit/file_lawsuit, [subject=subject, prep(against)=object]).
verb_maps(find, convict, [subject=subject, object=object, needs(prep(as), guilty)]).
verb_maps(convict, convict, [subject=subject, object=object, prep(of)=prep(for), needs(prep(for))]).
verb_maps(convict, convict, [subject=subject, object=object, prep(for)=prep(of), needs(prep(of))]).
verb_maps(send, jail/imprison, [subject=subject, object=object, needs(prep(to), prison)]).
verb_maps(take, arrest/detain, [subject=subject, object=object, needs(prep(into), custody)]).
verb_maps(release, free, [subject=subject, object=object, needs(object, person)]).
verb_maps(pass, approve/adopt, [subject=subject, object=object, needs(object, measure)]).
verb_maps(approve/adopt, pass/approve, [subject=subject, object=object, needs(object, measure)]).
verb_maps(lift, remove/end, [subject=subject, object=object, needs(object, restriction)]).
verb_maps(warn/add/note/explain/stress/argue, say,
          [subject=subject, complement=complement, needs(complement), lacks(object)]).
verb_maps(decline, refuse, [subject=subject, complement=complement, needs(complement)]).
verb_maps(know, call, [object=object, needs(prep(as))]).
verb_maps(refer, call/know, [object=object, needs(prep(as)), needs(object), lacks(subject)]).
verb_maps(call/nickname/dub/know, refer, [subject=subject, object=object, needs(prep(as))]).
verb_maps(detain, arrest, [subject=subject, object=object, needs(object, person)]).
verb_maps(decide, plan, [subject=subject, complement=complement, needs(complement)]).
verb_maps(refer, call, [subject=subject, object=prep(to), needs(prep(as))]).
verb_maps(call/nickname/dub, know, [object=object, needs(prep(as)), lacks(subject)]).
verb_maps(regard/view/see, consider, [subject=subject, object=object, needs(prep(as))]).
verb_maps(consider, regard, [subject=subject, object=object, needs(prep(as))]).

verb_maps(refuse, decline, [subject=subject, complement=complement, needs(complement)]).
verb_maps(fine, fine, [subject=subject, object=recipient, needs(recipient)]).
verb_maps(pay/repay/reimburse/compensate, pay,
          [subject=subject, object=recipient, needs(recipient)]).
verb_maps(pay, pay, [subject=subject, object=prep(to), needs(prep(to), rival)]).
verb_maps(sentence, jail/imprison, [subject=subject, object=object, needs(prep(in), prison)]).
verb_maps(sentence, jail/imprison, [subject=subject, object=object, needs(prep(to), prison)]).
verb_maps(take, capture, [subject=subject, object=object, needs(prep(as), prisoner)]).
verb_maps(fit/equip/furnish, have, [subject=object, object=prep(with), needs(prep(with))]).
verb_maps(defeat/beat/knock_out, lose, [subject=object, object=prep(in), needs(prep(in), match)]).
verb_maps(defeat/beat/knock_out, win, [subject=subject, object=prep(in), needs(prep(in), match)]).
verb_maps(win/lose, play, [subject=subject, prep(in)=object, needs(object, match)]).
verb_maps(go, win/receive/get, [subject=prep(to), object=subject, needs(subject, grant)]).
verb_maps(award, win, [subject=prep(to), object=object, needs(object, grant)]).
verb_maps(award, win, [subject=recipient, object=object, needs(object, grant)]).
verb_maps(administer, receive, [subject=prep(to), object=object, needs(prep(to))]).
verb_maps(treat, receive, [subject=object, object=prep(with), needs(prep(with), drug)]).
verb_maps(receive, donate, [subject=prep(from), object=object, prep(to)=subject,
                            needs(prep(from), person), needs(object, organ)]).
verb_maps(hang/stand/sit/lie, locate, [object=subject, needs(subject, fixture), lacks(object)]).
verb_maps(keep/store/display/exhibit, locate,
          [object=object, needs(prep(in)), needs(object, fixture)]).
verb_maps(come/go/turn_up, attend, [subject=subject, object=prep(to), needs(prep(to), occasion)]).
verb_maps(lie, locate, [object=subject, needs(subject, place), lacks(object)]).
verb_maps(lie, locate, [object=subject, needs(prep(within)), lacks(object)]).
verb_maps(take_part/participate, compete, [subject=subject, needs(prep(in), contest)]).
verb_maps(succeed, pass, [subject=subject, object=prep(in), needs(prep(in), test), lacks(object)]).
verb_maps(get, reach, [subject=subject, object=prep(to), needs(prep(to)), lacks(object)]).
verb_maps(reach, get, [subject=subject, prep(to)=object, needs(object, place)]).
verb_maps(leave, inherit, [subject=prep(to), object=object, prep(from)=subject,
                           needs(prep(to), person), needs(object, legacy)]).
verb_maps(fall/become, get/become,
          [subject=subject, prep(as)=prep(as), needs(prep(as)), lacks(object)]).
verb_maps(come_back, test, [subject=subject, needs(prep(as)), needs(subject, sample)]).
verb_maps(play, take_place/occur, [subject=object, needs(object, contest)]).
verb_maps(operate, treat, [subject=subject, object=prep(on), needs(prep(on), person)]).
verb_maps(approve/pass/adopt, pass, [subject=object, needs(object, measure)]).
verb_maps(return, give_back, [subject=subject, object=object, recipient=recipient, needs(object)]).
verb_maps(let/rent_out/sublet/rent, lease, [subject=subject, object=object, needs(prep(to))]).
verb_maps(present/issue/provide, give, [subject=subject, recipient=object, object=prep(with),
                                        needs(prep(with))]).
verb_maps(present/issue, receive, [subject=object, object=prep(with), prep(from)=subject,
                                   needs(prep(with))]).
verb_maps(present/issue, give, [subject=subject, object=object, needs(prep(to))]).
verb_maps(receive, pay, [recipient=subject, object=object, subject=prep(from), needs(object, pay)]).
verb_maps(pay, cost, [subject=prep(for), recipient=subject, object=object, needs(prep(for)),
                      needs(object)]).
verb_maps(cost, pay, [subject=recipient, object=object, prep(for)=subject, needs(recipient)]).
verb_maps(take_over, precede, [subject=prep(from), object=subject, needs(prep(from), person)]).
verb_maps(precede, succeed, [subject=object, object=subject, needs(object, person)]).
verb_maps(tell/inform, inform/notify,
          [subject=subject, object=object, prep(of)=prep(about), needs(prep(about))]).
verb_maps(inform/notify, tell,
          [subject=subject, object=object, prep(about)=prep(of), needs(prep(of))]).
verb_maps(let/allow, admit,
          [subject=subject, object=object, prep(to)=prep(into), needs(prep(into))]).
verb_maps(admit, let,
          [subject=subject, object=object, prep(into)=prep(to), needs(prep(to), building)]).
verb_maps(get, pass, [subject=subject, object=prep(through), needs(prep(through), test)]).
verb_maps(pass, get, [subject=subject, prep(through)=object, needs(object, test)]).
verb_maps(apply, cover, [subject=subject, object=prep(to), needs(prep(to)), needs(subject, cover)]).
verb_maps(cover, apply, [subject=subject, prep(to)=object, needs(subject, cover)]).
verb_maps(deliver, arrive, [subject=object, needs(object, consignment)]).
verb_maps(locate, attend, [subject=object, object=prep(at), needs(prep(at), occasion)]).
verb_maps(work, locate, [object=subject, needs(prep(on), shift)]).
verb_maps(sit/stand/lie, locate, [object=subject, needs(subject, artifact), lacks(object)]).
verb_maps(move, relocate,
          [subject=subject, prep(to)=prep(to), needs(prep(to), place), lacks(object)]).
verb_maps(qualify, entitle, [object=subject, prep(to)=prep(for), needs(prep(for), pay)]).
verb_maps(entitle, qualify, [subject=object, prep(for)=prep(to), needs(prep(to))]).
verb_maps(require/need, require/need, [object=object, prep(for)=subject, needs(object)]).
verb_maps(Verb, Other, Roles) :- paraphrase_maps(Verb, Other, Roles).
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

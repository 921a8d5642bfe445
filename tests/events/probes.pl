:- module(test_probes, []).

% Requests by which the tests ask the reader about single words.

tacte_requests:request(probe(Name, Document, Starts), Answers) :-
    tacte_reading:with_document(Document, [], Doc, test_probes:answers(Name, Doc, Starts, Answers)).

answers(Name, Doc, Starts, Answers) :-
    findall(Answer,
            (   tacte_text:word_in(Doc, Word),
                tacte_text:offsets(Word, Start, _),
                memberchk(Start, Starts),
                once(call(Name, Word, Answer))
            ),
            Answers).

cue(Word, Form) :- tacte_overtaken:overtaken(Word, Cue), tacte_text:form(Cue, Form).
cue(_, -).

status(Word, Status) :-
    tacte_factuality:factuality(Word, Polarity, Mode),
    memberchk(Polarity-Sign, [pos-(+), neg-(-)]),
    functor(Mode, Name, _),
    atom_concat(Sign, Name, Status).

licence(Word, Text) :-
    tacte_factuality:factuality(Word, _, attributed(Report, _)),
    tacte_factuality:belief_licence(Report, Module:Fact),
    call(Module:Fact),
    term_string(Fact, Text).
licence(_, -).

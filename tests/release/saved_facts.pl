% Read this with load_facts/1 of library(tacte).
tacte_facts(1).

saved(text, [date('2024-03-01'),topic(none)], document("Ada Reyes bought 42 cows in Lyon. Her ship sank yesterday.", [
    sentence(w(0),[['Ada',ada,propn,'NNP',1,compound,0,3],['Reyes',reyes,propn,'NNP',2,nsubj,4,9],[bought,buy,verb,'VBD',none,root,10,16],['42','42',num,'CD',4,nummod,17,19],[cows,cow,noun,'NNS',2,obj,20,24],[in,in,adp,'IN',6,case,25,27],['Lyon',lyon,propn,'NNP',2,obl,28,32],['.','.',punct,'.',2,punct,32,33]]),
    sentence(w(8),[['Her',her,pron,'PRP$',9,nmod_poss,34,37],[ship,ship,noun,'NN',10,nsubj,38,42],[sank,sink,verb,'VBD',none,root,43,47],[yesterday,yesterday,noun,'NN',10,obl_tmod,48,57],['.','.',punct,'.',10,punct,57,58]]),
    named(w(0),w(1),person),
    named(w(6),w(6),place),
    verb_group(w(2),past,none,active,[]),
    verb_group(w(10),past,none,active,[]),
    numeral(w(3),w(3),number(cardinal,42,1,1)),
    time_expression(w(8388608),w(11),w(11),step(-1,day,speech),[])
])).

saved(hypothesis, [date('2024-03-01'),topic(none)], document("The ship sank in February 2024.", [
    sentence(w(0),[['The',the,det,'DT',1,det,0,3],[ship,ship,noun,'NN',2,nsubj,4,8],[sank,sink,verb,'VBD',none,root,9,13],[in,in,adp,'IN',4,case,14,16],['February',february,propn,'NNP',2,obl,17,25],['2024','2024',num,'CD',4,nummod,26,30],['.','.',punct,'.',2,punct,30,31]]),
    verb_group(w(2),past,none,active,[]),
    numeral(w(5),w(5),number(cardinal,2024,1,1)),
    time_expression(w(8388608),w(4),w(5),in(month(2),period(year,2024)),[])
])).

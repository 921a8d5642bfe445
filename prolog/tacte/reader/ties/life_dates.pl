:- module(tacte_life_dates, [life_dates/2]).

/** <module> Dates of birth and death in brackets */

:- use_module('../../../../ontology/name_words').
:- use_module('../../../../ontology/tie_words').
:- use_module(phrases).
:- use_module(words).
:- use_module('../../text').
:- use_module('../time/mentions').
:- use_module('../../theories/time/values').

%!  life_dates(+Sentence, -Date) is nondet.
%   Date is life_date(Word, Verb, Person, Time, Route): the brackets after a name say that Person
%   was born or died at Time, whose head is Word. Route is `bare_years` when nothing but their
%   distance tells the dates from a reign or a term of office, and otherwise `direct`.
life_dates(Sentence, life_date(Word, Verb, Person, Time, Route)) :-
    sentence(_, Sentence, End),
    between(Sentence, End, Next),
    form(Next, '('),
    name_before(Next, Person),
    brackets(Next, End, Open, Close),
    findall(First-Last-Inner,
            ( between(Open, Close, First),
              time_mention(Inner, First, Last),
              time_sort(Inner, date)
            ),
            Dates),
    (   bracket_date(Dates, Person, Verb, First-Last-Time, Route),
        event_token(Verb, Dates, First, Last, Word)
    ;   last(Dates, First-Last-Time),
        forall(( between(Last, Close, Place), Last < Place, Place < Close ),    % "in Basel"
               ( pos(Place, propn) ; pos(Place, adp) ; form(Place, ',') )),
        Word is First-1, Before is Word-1,
        once(( pos(Before, punct) ; pos(Before, cconj) )),      % not "his father died"
        lower(Word, Form),
        life_word(Form, Verb),
        Route = direct
    ;   % "(born Ada Smith; 4 May 1941)"
        Dates = [First-Last-Time], Last =:= Close-1,
        Born is Open+1, lower(Born, Form), life_word(Form, bear),
        Stop is First-1, form(Stop, Mark), memberchk(Mark, [;, ',']), Stop > Born+1,
        span_head(First, Last, Word), Verb-Route = bear-direct
    ).

% A title may stand between the name and its brackets: "Ada Reyes, Countess of Belden, (".
name_before(Bracket, Person) :-
    Before is Bracket-1,
    (   form(Before, ',') -> Last is Before-1 ; Last = Before ),
    pos(Last, propn),
    (   ( Title = Last ; dep(Title, nmod, Last), Title < Last ),
        dep(Bearer, appos, Title), Bearer < Title, named(_, Bearer, person),
        lower(Title, Form), noble_title(Form)
    ->  Person = Bearer
    ;   Last == Before,
        Person = Last
    ).

% A name may have its pronunciation in one pair of brackets, and its dates in the next.
brackets(Opening, End, Open, Close) :-
    closing_bracket(Opening, End, 0, Closing),
    (   Open-Close = Opening-Closing
    ;   Next is Closing+1,
        form(Next, '('),
        brackets(Next, End, Open, Close)
    ).

closing_bracket(Word, End, Depth, Close) :-
    Word =< End,
    form(Word, Form),
    (   Form == '(' -> Inner is Depth+1 ; Form == ')' -> Inner is Depth-1 ; Inner = Depth ),
    (   Inner =:= 0
    ->  Close = Word
    ;   Next is Word+1,
        closing_bracket(Next, End, Inner, Close)
    ).

bracket_date(Dates, _, Verb, First-Last-Time, direct) :-
    member(First-Last-Time, Dates),
    Before is First-1,
    lower(Before, Form),
    life_abbreviation(Form, Verb).
bracket_date([FromFirst-FromLast-From, ToFirst-ToLast-To], Person, Verb, Date, Route) :-
    Before is FromFirst-1,
    form(Before, Opening),
    memberchk(Opening, ['(', ;, ',']),
    words_between(FromLast, ToFirst, Link),
    memberchk(Link, [[], [-], [--]]),
    person(Person),
    sure_time_value(From, Birth),
    sure_time_value(To, Death),
    lifetime(Birth, Death, Person, Route),
    member(Verb-Date, [bear-(FromFirst-FromLast-From), die-(ToFirst-ToLast-To)]).

person(Word) :-
    (   named(_, Word, Kind)
    ->  Kind == person
    ;   dep(Word, compound, _)
    ).

lifetime(Birth, Death, Person, Route) :-
    value_date(Birth, date(Born, _, _)),
    value_date(Death, date(Died, _, _)),
    Years is Died-Born,
    (   Birth = interval(_, _, _, day)
    ->  between(10, 125, Years),
        Route = direct
    ;   between(18, 125, Years),
        \+ ( dep(Person, compound, Title), lower(Title, Form), reigning_title(Form) ),
        Route = bare_years
    ).

% "1927-1941" may be one word, and each event needs its own: the death has the closing bracket.
event_token(die, [First-Last-_, First-Last-_], First, Last, Word) :- !, Word is Last+1.
event_token(_, _, First, Last, Word) :- span_head(First, Last, Word).

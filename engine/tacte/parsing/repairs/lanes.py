"""Repairs of a clause that says several things with one verb, which parsers nest at random.

"Ada won three and Tom two" and "Ada and Tom won three and two, respectively" get one tree: that of
"Ada won three", with each later phrase hung from the one whose place it takes, as a `conj:lane`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tacte.parsing.repairs.chunks import Chunk, chunks, cut_out
from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import SUBJECTS, Node, Sentence, is_finite, is_predicate
from tacte.parsing.words import TIME_NOUNS, word_set

LANE = "conj:lane"
_DENYING = word_set("not n't never no neither nor")

_Piece = Chunk | Node


def _is_word(piece: _Piece, *forms: str) -> bool:
    return isinstance(piece, Node) and piece.lower in forms


def _leading_chunks(pieces: Sequence[_Piece]) -> list[Chunk]:
    leading = takewhile(lambda piece: isinstance(piece, Chunk), pieces)
    return [piece for piece in leading if isinstance(piece, Chunk)]


def _hung_from(words: Sequence[Node]) -> list[Node]:
    return [child for word in words for child in word.children if child not in words]


def _is_rate(noun: Node) -> bool:
    return noun.lemma in TIME_NOUNS and [word.lower for word in noun.children] in (["a"], ["an"])


def _to_verb(child: Node, verb: Node) -> None:
    child.attach(verb, {"nmod": "obl", "nmod:unmarked": "obl:unmarked"}.get(child.relation))


@tried_at(lower=("and", "but"))
def spell_out(sentence: Sentence, link: Node) -> None:
    """Mend the lanes that the conjunction `link` joins, if there are any."""
    pairing = next((word for word in sentence if word.lower == "respectively"), None)
    if (pairing or _is_verbless(sentence, link)) and all(w.relation != LANE for w in sentence):
        pieces = chunks(sentence)
        if pairing:
            _pair_lists(pieces, pairing)
        elif link in pieces:
            _fill_gaps(pieces, pieces.index(link))


def _is_verbless(sentence: Sentence, link: Node) -> bool:
    """Whether two phrases may follow before any verb. Most sentences stop here."""
    later = sentence[sentence.index(link) + 1 :]
    run = list(takewhile(lambda word: word.upos not in ("VERB", "AUX") and word.form != ",", later))
    return any(word.upos in ("NUM", "DET", "ADP") for word in run[1:])


def _fill_gaps(pieces: list[_Piece], link: int) -> None:
    last = _leading_chunks(pieces[link + 1 :])
    if len(last) < 2 or not _ends_lane(pieces[link + 1 + len(last) :], last):
        return
    lanes = [last]
    end = link - _is_word(pieces[link - 1], ",")
    while (run := _leading_chunks(pieces[:end][::-1])[::-1]) and len(run) < end:
        end -= len(run) + 1
        if not _is_word(pieces[end], ",") or len(run) < 2:
            break
        lanes.insert(0, run)
    word = pieces[end]
    if not run or not isinstance(word, Node):
        return
    verb = word.head if word.relation in ("cop", "compound:prt") and word.head else word
    subject = verb.dependent(*SUBJECTS)
    later = [each for lane in lanes for chunk in lane for each in chunk.whole]
    if not (subject and is_predicate(verb) and is_finite(verb)) or subject.dependent("conj"):
        return
    if {verb, subject, *verb.ancestors()} & set(later) or subject.start > word.start:
        return
    if any(each.lower in _DENYING for each in (*verb.children, *subject.children, *later)):
        return
    pairs = [_counterparts(lane, run, subject, lanes) for lane in lanes]
    if all(pairs) and len({len(each) for each in pairs}) == 1:
        marks = pieces[end + len(run) + 1 : link + 1]
        _hang_lanes(verb, run, lanes, pairs, [each for each in marks if isinstance(each, Node)])


def _ends_lane(rest: Sequence[_Piece], lane: list[Chunk]) -> bool:
    if not rest or not isinstance(stop := rest[0], Node):
        return not rest
    is_aside = stop.xpos in ("VBN", "WDT") and len(lane) > 2
    return is_aside or stop.form in (",", ".", ";") or stop.relation == "mark"


def _likeness(chunk: Chunk, other: Node) -> int:
    """How surely the chunk names the same sort of thing as the phrase that `other` heads."""
    head, article = chunk.head, other.dependent("det")
    if chunk.sort == "modifier" or head.lemma == other.lemma:
        return 3 if chunk.sort != "modifier" or other.dependent("amod") else 0
    if chunk.sort == "name":
        kinds = {word.entity[2:] for word in (head, other)} - {""}
        return 0 if other.upos != "PROPN" else 2 if len(kinds) < 2 else 1
    if chunk.words[0].xpos == "PRP$" and other.upos == "PROPN":  # "Ada ... and her husband"
        return 1
    is_indefinite = chunk.words[0].lower in ("a", "an")
    return other.upos == "NOUN" and is_indefinite == bool(article and article.lower in ("a", "an"))


def _are_parallel(chunk: Chunk, other: Chunk) -> bool:
    if chunk.preposition != other.preposition:
        return False
    if chunk.sort == other.sort == "figure":
        units = [(each.head.xpos == "$", each.head.lower == "%") for each in (chunk, other)]
        are_times = {each.head.lemma in TIME_NOUNS for each in (chunk, other)}
        return chunk.head.upos == "NUM" or (units[0] == units[1] and len(are_times) == 1)
    if chunk.marker:
        return chunk.sort == other.sort or {chunk.sort, other.sort} == {"name", "noun"}
    if chunk.words[0].lower == other.words[0].lower in ("each", "every"):
        return True
    is_date = chunk.head.lemma in TIME_NOUNS and chunk.words[0].lower != "a"
    return chunk.sort == other.sort == "noun" and not is_date


def _counterparts(
    lane: list[Chunk], first: list[Chunk], subject: Node, lanes: list[list[Chunk]]
) -> list[tuple[Chunk, Chunk | Node]]:
    """The phrases of the lane, each with that of the first clause whose place it takes."""
    party, main = lane[:2]
    old = next((each for each in reversed(first) if _are_parallel(main, each)), None)
    if not old or party.marker or party.sort == "time":
        return []
    if party.sort == "figure":  # "£5 to Ada and £3 to Tom"
        earlier = first[: first.index(old)]
        figures = [each for each in earlier if _are_parallel(party, each)]
        if len(figures) != 1 or figures[0].head.dependent("cop") or main.preposition == "of":
            return []
        is_dated = main.sort == "time" or lane[-1].head.lemma in TIME_NOUNS
        is_last = len(lane) == 2 or (lane is lanes[-1] and len(lane) == 3 and is_dated)
        return [(party, figures[0]), (main, old)] if is_last and old is first[-1] else []
    if party.head.lemma == subject.lemma and len(party.words) <= 1 + party.is_determined:
        return []  # "the draft report ... and the report" would be taken for one thing
    rivals = [each for each in first[: first.index(old)] if each.sort not in ("figure", "time")]
    bare = [each for each in rivals if not each.marker]
    likeness = max(_likeness(each[0], subject) for each in lanes)
    pairs: list[tuple[Chunk, Chunk | Node]] = [(party, subject), (main, old)]
    if main.marker:
        least = 1 + bool(bare) + (main.sort != "figure" and main.preposition != "to")
        if likeness < least or any(_likeness(party, each.head) >= likeness for each in rivals):
            return []
        if main.sort != "figure" and party.head.relation in SUBJECTS:
            return []
    elif bare:  # "gave Ada five and Tom six"
        pairs[0] = party, bare[0]
    elif likeness < (main.sort != "figure" or main.head.upos == "ADJ") or any(
        _likeness(party, each.head) > likeness for each in rivals
    ):
        return []
    for chunk in lane[2:]:
        like = (each for each in first if _are_parallel(chunk, each) and each is not old)
        if chunk.preposition != "of" and (other := next(like, None)):
            pairs.append((chunk, other))
        elif not chunk.marker and lane is not lanes[-1]:
            return []
        elif chunk.preposition != "of" and any(
            each.preposition not in ("", "of") and each is not old for each in first
        ):
            return []  # "30 in Leeds and Jones 12 at the depot" may not share the first place
    return pairs


def _hang_lanes(
    verb: Node,
    first: list[Chunk],
    lanes: list[list[Chunk]],
    pairs: list[list[tuple[Chunk, Chunk | Node]]],
    marks: list[Node],
) -> None:
    placed = [word for lane in (first, *lanes) for chunk in lane for word in chunk.whole]
    loose = _hung_from([word for word in placed if word is not verb])
    heads = {chunk.head: chunk.head for chunk in first if verb in chunk.words}
    for lane in (first, *lanes):
        for chunk in (each for each in lane if each.head not in heads):
            heads[chunk.head] = cut_out(chunk)
    for lane in (first, *lanes):
        for place, chunk in enumerate(lane):
            is_own = chunk.preposition == "of" or (chunk.marker and lane in lanes[:-1])
            if place and _is_rate(chunk.head) and lane[place - 1].sort == "figure":
                heads[chunk.head].attach(heads[lane[place - 1].head], "nmod:tmod")
            elif place and is_own:
                heads[chunk.head].attach(heads[lane[place - 1].head], "nmod")
            else:
                heads[chunk.head].attach(verb, _role(chunk, lane[place + 1 :]))
    for chunk, old in (pair for lane in pairs for pair in lane):
        host = old if isinstance(old, Node) else heads[old.head]
        if chunk.sort == "modifier":
            host = host.dependent("amod") or host
        heads[chunk.head].attach(host, LANE)
    for child in (each for each in loose if each not in placed):
        if child.relation in ("acl", "acl:relcl", "appos") and child.start > placed[-1].start:
            child.attach(heads[lanes[-1][-1].head])
        else:
            _to_verb(child, verb)
    for mark in marks:
        mark.attach(verb, "punct" if mark.upos == "PUNCT" else "cc")


def _role(chunk: Chunk, later: list[Chunk]) -> str:
    if chunk.marker:
        return "obl"
    if chunk.head.lemma in TIME_NOUNS and chunk.sort != "figure":
        return "obl:unmarked"
    is_first_of_two = later and not later[0].marker and later[0].head.lemma not in TIME_NOUNS
    return "iobj" if is_first_of_two else "obj"


def _lists(pieces: list[_Piece]) -> Iterator[list[Chunk]]:
    """The longest run of like chunks that each "and" closes."""
    for link, piece in enumerate(pieces[:-1]):
        last = pieces[link + 1]
        if not _is_word(piece, "and") or not isinstance(last, Chunk):
            continue
        items, at = [last], link - 1 - _is_word(pieces[link - 1], ",")
        while at >= 0 and isinstance(item := pieces[at], Chunk) and _is_like(item, last):
            items.insert(0, item)
            if at < 2 or (item.marker and not last.marker) or not _is_word(pieces[at - 1], ","):
                break
            at -= 2
        if len(items) > 1:
            yield items


def _is_like(item: Chunk, last: Chunk) -> bool:
    sorts = {item.sort, last.sort}
    has_marker = last.preposition in ("", item.preposition)
    return has_marker and (sorts <= {"figure", "time"} or sorts.isdisjoint({"figure", "time"}))


def _pair_lists(pieces: list[_Piece], pairing: Node) -> None:
    stops = [piece.start for piece in pieces if isinstance(piece, Node) and piece.form == ";"]
    opening = max((stop for stop in stops if stop < pairing.start), default=-1)
    lists = [items for items in _lists(pieces) if items[0].head.start > opening]
    earlier = [items for items in lists if items[0].head.start < pairing.start]
    lists = earlier if len(earlier) > 1 else lists
    if len(lists) != 2 or len(lists[0]) < (count := len(lists[1])):
        return
    lists[0] = lists[0][-count:]
    after = pieces[pieces.index(lists[0][-1]) + 1]
    is_uneven = lists[0][0].marker and isinstance(after, Chunk) and after.marker
    if is_uneven and after is not lists[1][0]:
        return
    for items in lists:
        between = pieces[pieces.index(items[0]) : pieces.index(items[-1])]
        _hang_list(items, [each for each in between if isinstance(each, Node)])
    if verb := next(filter(is_predicate, lists[1][0].head.ancestors()), None):
        verb = lists[1][0].head if is_predicate(lists[1][0].head) else verb
        pairing.attach(verb, "advmod")
        for each in pieces[pieces.index(pairing) + 2 :][:1] if pairing in pieces else ():
            if isinstance(each, Chunk) and each.head.relation.startswith("obl"):
                each.head.attach(verb)


def _shared_noun(items: list[Chunk]) -> int:
    """Where the noun begins in the last item of "the Leeds and Derby plants", or else 0."""
    *earlier, last = items
    if last.sort != "noun" or last.head.xpos != "NNS" or last.is_determined:
        return 0
    if any(item.head.xpos == "NNS" for item in earlier):
        return 0
    if not (items[0].is_determined or items[0].sort in ("name", "modifier")):
        return 0
    named = len(list(takewhile(lambda word: word.form[0].isupper(), last.words)))
    return min(named or len(earlier[-1].words) - earlier[-1].is_determined, len(last.words) - 1)


def _hang_list(items: list[Chunk], marks: list[Node]) -> None:
    words = [*marks, *(word for item in items for word in item.whole)]
    top = min(words, key=lambda word: (len(list(word.ancestors())), word.relation not in SUBJECTS))
    place, loose = (top.head, top.relation), _hung_from(words)
    for word in (*loose, *marks):
        word.attach(None)
    noun = None
    if start := _shared_noun(items):
        first, *middle, last = items
        noun = Chunk(first.marker, first.words[: first.is_determined] + last.words[start:])
        items = [Chunk(None, first.words[first.is_determined :]), *middle]
        items.append(Chunk(None, last.words[:start]))
    head, *others = map(cut_out, items)
    for other in others:
        other.attach(head, LANE)
    for mark in marks:
        mark.attach(others[-1], "punct" if mark.upos == "PUNCT" else "cc")
    if noun:
        modifier, head = head, cut_out(noun)
        modifier.attach(head, "amod" if modifier.upos == "ADJ" else "compound")
    head.attach(*place)
    if head.relation == "obl:unmarked" and any(child.dependent("case") for child in loose):
        head.relation = "obj"
    verb = place[0] if place[1].startswith(("obj", "obl")) else None
    for child in loose:
        marker = child.dependent("case")
        is_own = child.start < head.start or (marker and marker.lower == "of")
        if _is_rate(child) and items[-1].sort == "figure":
            child.attach(head, "nmod:tmod")
        elif verb and not is_own and child.relation not in ("acl", "acl:relcl"):
            _to_verb(child, verb)
        else:
            child.attach(head)

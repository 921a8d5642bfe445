"""What a chat model writes around its claims."""

from __future__ import annotations

import re

from tacte.parsing.edited_text import Edit, EditedText

_SOURCE = r"""(?:the|this|these|your) \s (?:(?:provided|given|above|attached|retrieved|supplied)\s)?
    (?: (?:source\s)? (?:documents?|texts?|materials?) | contexts?|sources?|passages?|articles?
      | excerpts?|transcripts?|information|reports?|minutes|notes?|summary|search\sresults )
    (?:\s(?:provided|given|above|you\s(?:provided|shared|sent|gave)))?"""
_EXCLAMATION = r"""sure(?:\sthing)?|certainly|of\scourse|absolutely|ok(?:ay)?|yes|no\sproblem
    |hello|hi(?:\sthere)?|hey|(?:that's\sa\s)?(?:great|good|excellent)\squestion|got\sit"""
_TALK = re.compile(
    rf"""(?:(?:{_EXCLAMATION})[,!.]?\s*)? (?:(?:based\son|according\sto)\s{_SOURCE},\s)?
    (?: $ | (?:thanks(?!\sto)|thank\syou|dear|best\sregards|kind\sregards)\b
      | (?:here(?:'s|\sis|\sare)|below\s(?:is|are)|the\sfollowing\sis) \b.{{0,60}}?
        \b(?:summar|overview|points|takeaways|highlights|breakdown|answer|recap|details|what\s|:$)
      | (?:please\s)? (?:let\sme\s|feel\sfree|(?:don't|do\snot)\shesitate) | as\san\sai\b
      | if\syou(?:'d|\swould)?\s(?:have|need|want|like)\b.*
        \b(?:let\sme|feel\sfree|I\scan|I'll|I'm|ask)\b
      | (?:I\s)?hope\s(?:this|that)\b
      | (?:I(?:'d|\swould)\sbe\s|I(?:'m|\sam)\s)?(?:happy|glad)\sto\b
      | I(?:'m|\sam)\s(?:sorry|unable|not\sable|here\sto) | I\sapologi[sz]e
      | (?:(?:unfortunately|however|sorry),\s)?
        (?: I\s(?:can|will|could)(?:\salso)?\s(?:help|provide|give|summari[sz]e|expand|explain)
          | I\s(?:don't|do\snot|can't|cannot|couldn't|could\snot)
            \s(?:know|have|find|answer|see|tell|say|determine)
          | {_SOURCE}\s(?:does|do)(?:\snot|n't)
            \s(?:say|mention|specify|state|contain|provide|include|give|indicate)
            (?!.*(?:;|\bbut\b)) ) \b )""",
    re.VERBOSE | re.IGNORECASE,
)
_OPENING = re.compile(
    rf"""(?: (?:{_EXCLAMATION}|no|in\s(?:summary|short|brief|conclusion|addition)|overall
              |to\ssum(?:mari[sz]e|\sup)|additionally|furthermore|moreover|also|notably|finally
              |however|lastly) ,\s
           | (?:tl;dr|summary|answer|note):\s
           | (?: according\sto|based\son|per|from|as\s(?:per|\w+ed\s(?:in|by)) ) \s{_SOURCE}
             (?:\s?,\s|:\s)
           | (?:{_SOURCE}|it)\s(?:also\s|further\s)?
             (?:says?|states?|notes?|mentions?|indicates?|explains?|shows?|confirms?)\sthat\s )+
        (?=\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSING = re.compile(
    rf",\s(?:according\sto|per|as\s\w+ed\sin)\s{_SOURCE}(?:,|(?=\.?$))", re.VERBOSE | re.IGNORECASE
)
_REFERENCES = re.compile(r"(?:sources?|references?|citations?)(?: used| cited)?:?", re.IGNORECASE)
_SIGNPOST = re.compile(
    r"\b(?:key|main|following|follows|below|summary|points|takeaways|highlights)\b", re.IGNORECASE
)


def is_talk(sentence: str) -> bool:
    """Whether a sentence in plain spelling greets, asks, offers help or declines to answer."""
    return sentence.endswith("?") or bool(_TALK.match(sentence))


def is_signpost(lead_in: str) -> bool:
    """Whether the words before a list only announce it."""
    return is_talk(lead_in) or bool(_SIGNPOST.search(lead_in))


def lists_references(title: str) -> bool:
    return bool(_REFERENCES.fullmatch(title))


def without_framing(sentence: EditedText) -> EditedText:
    """A sentence in plain spelling, less "According to the document" and the like."""
    if opening := _OPENING.match(sentence.text):
        sentence = sentence.part(opening.end(), len(sentence.text))
        sentence = sentence.edit([Edit(0, 1, sentence.text[0].title()[0])])
    return sentence.substitute(_CLOSING, "")

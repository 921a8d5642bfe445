"""The closed classes of English words that several stages of parsing need."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def is_headline(sentence: str) -> bool:
    """Whether several words all have capitals, the small ones of a title apart."""
    words = [word for word in sentence.split() if word[0].isalpha()]
    return len(words) > 2 and all(word in _TITLE_WORDS for word in words if word[0].islower())


DETERMINERS = word_set("a an the his her its their our my your")
PREPOSITIONS = word_set(
    """about above across after against along among around as at before behind below between by
    despite during for from in inside into near of off on onto over since through throughout to
    toward towards under until upon with within without"""
)
_TITLE_WORDS = DETERMINERS | PREPOSITIONS | {"and", "or"}
AUXILIARIES = word_set(
    "am is are was were be been being has have had do does did will would can could should must"
)
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | AUXILIARIES
    | word_set(
        """i you he she it we they there this that these those some many most all both each every no
        not and or but nor yet so if unless because although though while when where who whom whose
        which what why how than then however meanwhile later now"""
    )
)
MONTHS = word_set(
    "january february march april may june july august september october november december"
)
WEEKDAYS = word_set("monday tuesday wednesday thursday friday saturday sunday")
TIME_NOUNS = (
    MONTHS
    | WEEKDAYS
    | word_set(
        """second minute hour day week weekend month quarter season year decade century time morning
        afternoon evening night today tonight tomorrow yesterday spring summer autumn fall winter"""
    )
)
# Without an object, the past form of these can only be a passive.
TRANSITIVE_VERBS = word_set(
    """abduct accuse acquire acquit appoint arrest assassinate award ban behead build capture catch
    convict create defeat destroy detain discover elect establish execute find found free grant
    hijack hospitalize identify imprison indict injure invent jail kidnap kill murder name nominate
    oust postpone purchase release renovate rescue restore sack seize sentence slaughter stab
    suspend target torture unveil wound"""
)
PASTIMES = word_set(
    "dancing singing smiling laughing walking running talking smoking reading typing swimming"
)
"""Participles that the tagger takes for nouns."""

"""The words beside a match that tell what it is."""


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


ONLY_OF_TIME = words("in since until till during before after throughout circa")
PREPOSITIONS = ONLY_OF_TIME | words("on at by from to of for through between and or around -")
BEFORE_LENGTHS = words("for in within after over of take takes took taken spend spent")
LABELS = words(
    "number room suite flight route page pages section article model version box resolution "
    "extension code serial item unit score port"
)
SHORT_LABELS = words("no pp ext art vol")
MEASURES = words(
    "% percent million billion thousand dollars euros pounds yen points miles mile km kilometres "
    "kilometers metres meters m feet ft tons tonnes kg acres people men troops soldiers times "
    "votes shares mph rpm cc mhz watts calories words pages copies"
)
SPORT = words(
    "goal goals goalless score scored scoring touchdown touchdowns game match kick penalty yard "
    "yards rebounds halftime minute seconds coach trailed"
)
ACCOUNTS = words(
    "profit profits loss losses sales revenue revenues earnings income growth results output "
    "exports imports demand production economy prices % percent million billion year fiscal"
)
TITLES = words("mr mrs ms dr")
ALSO_COMMON_WORDS = words("may march august mar sat sun wed dec sep")
ALSO_GIVEN_NAMES = words("april may june august jan")

NUMBERS = words("DAY_NUMBER NUMBER YEAR_NUMBER DECIMAL SPELLED")
"""The terminals of cardinal numbers."""

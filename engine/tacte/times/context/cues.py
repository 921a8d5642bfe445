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
BEFORE_HOURS = words("at @ around about until till til by from between before after for to")
APPOINTMENTS = words(
    "meet meets met meeting meetings appointment appointments call calls schedule scheduled "
    "reschedule book booked alarm wake woke awake remind arrive arrives arrived arriving depart "
    "departs departed leave leaves leaving breakfast lunch dinner supper train bus flight ferry "
    "available busy free shift doors tonight tomorrow morning afternoon evening o'clock clinic "
    "office bed see 'll ll"
)
"""Words beside which a bare number may be an hour."""
GATHERINGS = words("meeting meetings review reviews call conference inspection audit check visit")
PRICES = words(
    "$ £ € % percent pence penny price prices priced share shares stock stocks dividend cost "
    "costs sold sells traded trading yen dollar dollars euro euros rate rates yield index points "
    "score scored ratio age aged odds"
)
CHANGES = words(
    "rose rise fell fall increase increased raised cut reduced grew dropped improved lowered "
    "changed range ranged ranges ranging won lost beat led lead aged ages pages pain"
)
CODES = words(
    "tel telephone phone fax mobile call dial pin id ref reference invoice ticket account bleep "
    "zip postcode version serial code iso sku isbn ext extension"
)
TITLES = words("mr mrs ms dr")
ALSO_COMMON_WORDS = words("may march august mar sat sun wed dec sep")
ALSO_GIVEN_NAMES = words("april may june august jan")

NUMBERS = words("DAY_NUMBER NUMBER YEAR_NUMBER DECIMAL DOTTED SPELLED")
"""The terminals of cardinal numbers."""

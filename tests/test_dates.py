"""Reference dates as people write them."""

from datetime import date, datetime

import pytest

from tacte import InputError
from tacte.dates import iso_date

WORDINGS = {
    "2024-03-01": [
        *["2024-03-01", " 2024-3-1 ", "2024/03/01", "20240301", "01.03.2024", "1 March 2024"],
        *["March 1st, 2024", "Friday, 1 Mar 2024", "01-MAR-2024", date(2024, 3, 1)],
    ],
    "2024-09-25": ["25/09/2024", "9/25/2024", "Sept. 25, 2024"],
    "2024-03-01T16:20": [
        *["2024-03-01T16:20", "2024-03-01 16:20:00", "2024-03-01T16:20:00.000+02:00"],
        *["1 March 2024 4:20 PM", "Fri, 01 Mar 2024 16:20:00 GMT", datetime(2024, 3, 1, 16, 20)],
    ],
    "2024-03": ["2024-03", "March 2024"],
    "1997": ["1997"],
    None: [None, "", " "],
}


@pytest.mark.parametrize(
    ("wording", "iso"), [(wording, iso) for iso, some in WORDINGS.items() for wording in some]
)
def test_wordings(wording, iso):
    assert iso_date(wording) == iso
    assert iso_date(iso) == iso


@pytest.mark.parametrize(
    "wording", ["2023-02-29", "soon", "2024-13", "1/2/24", "45352", "2024-03-01T25:00", 20240301]
)
def test_unreadable(wording):
    with pytest.raises(InputError, match="date"):
        iso_date(wording)


def test_day_or_month_first_is_never_guessed():
    with pytest.raises(InputError, match="--date-order"):
        iso_date("01/02/2024")
    assert iso_date("01/02/2024", "dmy") == "2024-02-01"
    assert iso_date("01/02/2024", "mdy") == "2024-01-02"

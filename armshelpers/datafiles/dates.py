"""Columns of dates, however they are spelled."""

import re

import pandas as pd

_TIME = r"([ T]\d\d?:\d\d(:\d\d(\.\d+)?)?)?"
_SPELLINGS = {
    r"\d{4}-\d\d-\d\d": ["ISO8601"],
    r"\d{4}/\d\d?/\d\d?": ["%Y/%m/%d"],
    r"\d\d? [A-Za-z]{3} \d{4}": ["%d %b %Y"],
    **{rf"\d\d?[{s}]\d\d?[{s}]\d{{4}}": [f"%d{s}%m{s}%Y", f"%m{s}%d{s}%Y"] for s in "/.-"},
}


def date_readings(words: list[str | None]) -> list[pd.DatetimeIndex]:
    """Each way to read all the words as dates: two for 01/02/2024, none for other text."""
    first = next(filter(None, words))
    if not first[0].isdigit():
        return []
    formats = next((f for day, f in _SPELLINGS.items() if re.fullmatch(day + _TIME, first)), [])
    if not formats or min(map(len, filter(None, words))) < 8:  # pandas takes "2024" and "today"
        return []
    time = ("", " %H:%M", " %H:%M:%S")[first.count(":")]
    readings: list[pd.DatetimeIndex] = []
    for day in formats:
        try:
            dates = pd.to_datetime(words, format=day + time * (day != "ISO8601"), cache=False)
        except ValueError:
            continue
        if not any(map(dates.equals, readings)):
            readings.append(dates)
    return readings

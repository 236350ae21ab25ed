"""A simulation's results as one HTML page, with its charts."""

from collections import Counter
from functools import partial
from math import ceil

from fracas.core.state.fighter import HEROES
from fracas.simulator.reports import text_report
from fracas.simulator.reports.assumptions import assumptions
from fracas.simulator.reports.difficulty import verdict_line
from fracas.simulator.reports.plots import TEMPLATES, curve_plot
from fracas.simulator.reports.results import Results

_MOST_BARS = 20


def _bars(counts: dict[int, int], low: int, high: int) -> list[tuple[str, float]]:
    """Each bar's label and share, with neighbours put together when there are too many."""
    width = ceil((high - low + 1) / _MOST_BARS)
    binned: Counter[int] = Counter()
    for value, count in counts.items():
        binned[(value - low) // width] += count
    return [
        (f"{start}+" if width > 1 else str(start), binned[index] / binned.total())
        for index, start in enumerate(range(low, high + 1, width))
    ]


def html_report(result: Results, weights: tuple[str, list[list[str]]] | None = None) -> str:
    """`weights` is their plot, and their table under its headings."""
    words, rows = result.words, result.rows()
    party = [fighter for fighter in result.encounters[0].fighters if fighter.hero]
    headings, *cells = text_report.creature_table(result)
    return TEMPLATES.get_template("report.html.j2").render(
        verdict=verdict_line(result),
        stalls=text_report.stall_lines(result),
        curve=curve_plot(result),
        weights=weights,
        words=words,
        span=partial(text_report.span, words),
        result=result,
        title=text_report.title(result),
        heading=text_report.heading(result),
        chances=text_report.chances(result),
        rounds_line=text_report.rounds_line(result),
        rounds=_bars(result.rounds, min(result.rounds), max(result.rounds)),
        deaths=_bars(result.totals.deaths, 0, len(party)) if party else [],
        assumptions=assumptions(result),
        headings=headings,
        creatures=[
            (row, shown, row["side"] == HEROES) for row, shown in zip(rows, cells, strict=True)
        ],
        most_damage=max(1.0, *(max(row["dealt"], row["taken"]) for row in rows)),
    )

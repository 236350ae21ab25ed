"""A verdict in a word, from what a fight costs the heroes."""

from fracas.core.state.fighter import HEROES
from fracas.simulator.reports.results import Results

UNDECIDED, TRIVIAL = "undecided", "trivial"
# The first verdict for which any one measure reaches its threshold.
THRESHOLDS = {
    "hopeless": {"defeat": 0.5},
    "deadly": {"defeat": 0.1, "death": 0.25},
    "hard": {"defeat": 0.02, "death": 0.05, "down": 0.5, "hp": 0.5},
    "fair": {"down": 0.1, "hp": 0.25, "resources": 0.5},
    "easy": {"hp": 0.1, "resources": 0.2},
}


def difficulty(result: Results) -> tuple[str, str]:
    """The verdict, and the measure that decides it; both are empty if there are no heroes."""
    if HEROES not in result.sides:
        return "", ""
    if 2 * result.draws >= result.fights:
        return UNDECIDED, ""
    reached = (
        (verdict, measure)
        for verdict, limits in THRESHOLDS.items()
        for measure, limit in limits.items()
        if result.measure(measure).rate >= limit
    )
    return next(reached, (TRIVIAL, ""))


def verdict_line(result: Results) -> str:
    words, (verdict, measure) = result.words, difficulty(result)
    if not measure:
        return verdict and words(f"verdict.all.{verdict}")
    return words(
        "verdict.line",
        verdict=words(f"verdict.word.{verdict}"),
        reason=words(f"verdict.{measure}", share=words.percent(result.measure(measure).rate)),
        threshold=words.percent(THRESHOLDS[verdict][measure]),
    )

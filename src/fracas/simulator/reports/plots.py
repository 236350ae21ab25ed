"""Two plots in SVG, for the report and the page alike. Their colours are the page's own."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from fracas.locales import Words
from fracas.simulator.reports.results import Results
from fracas.simulator.reports.text_report import points

Bar = tuple[str, float, tuple[float, float]]  # a label, a difference and its interval
TEMPLATES = Environment(
    loader=PackageLoader("fracas.simulator.reports", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_LINES = {"win": "good", "down": "plain", "death": "bad"}


def curve_plot(result: Results) -> str:
    """Empty if the simulation has no curve."""
    words = result.words
    lines = [
        (
            words("result.heroes_win" if name == "win" else f"result.{name}"),
            colour,
            [(share, each.measure(name)) for share, each in result.curve],
        )
        for name, colour in _LINES.items()
    ]
    return (
        TEMPLATES.get_template("curve.svg.j2").render(words=words, lines=lines)
        if result.curve
        else ""
    )


def weights_plot(words: Words, bars: list[Bar]) -> str:
    widest = max(abs(end) for _, _, interval in bars for end in interval)
    return TEMPLATES.get_template("weights.svg.j2").render(
        words=words, bars=bars, widest=widest, limit=points(words, widest)
    )

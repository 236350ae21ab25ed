"""A simulation's results as text, for the terminal."""

from babel.numbers import format_decimal
from rich.cells import cell_len

from fracas.core.editions import with_edition
from fracas.core.state.fighter import FOES, HEROES
from fracas.locales import Message, Words
from fracas.simulator.confidence_intervals import Proportion
from fracas.simulator.reports.assumptions import assumptions
from fracas.simulator.reports.difficulty import verdict_line
from fracas.simulator.reports.results import Results

_STALLS_TOLD = 5


def number(words: Words, value: float, digits: int = 0) -> str:
    pattern = "#,##0." + "0" * digits if digits else "#,##0"
    return format_decimal(value, pattern, locale=words.language)


def points(words: Words, share: float) -> str:
    """A difference of two rates, with its sign."""
    return ("+" if share > 0 else "") + number(words, 100 * share, 1)


def span(words: Words, interval: tuple[float, float]) -> str:
    return words("result.span", low=words.percent(interval[0]), high=words.percent(interval[1]))


def columns(rows: list[list[str]], texts: tuple[int, ...] = (0,)) -> list[str]:
    """Aligned lines. Numbers go to the right, and the columns in `texts` to the left."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - cell_len(cell))
        return cell + padding if index in texts else padding + cell

    return ["  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in rows]


def title(result: Results) -> str:
    return with_edition(result.name, result.encounters[0].game, result.words)


def heading(result: Results) -> str:
    words = result.words
    unit = "days" if len(result.encounters) > 1 else "fights"
    played = Message(f"result.{unit}", count=result.fights, shown=number(words, result.fights))
    key = "result.stopped" if result.stopped else "result.played"
    return words(
        key, played=played, seed=str(result.seed), seconds=number(words, result.seconds, 1)
    )


def _victory(words: Words, side: str) -> str:
    usual = side in (HEROES, FOES)
    return words(f"result.{side}_win" if usual else "result.side_wins", side=side)


def chances(result: Results) -> list[tuple[str, Proportion]]:
    words = result.words
    lines = [(_victory(words, side), chance) for side, chance in result.sides.items()]
    if result.draws:
        lines.append((words("result.draw"), Proportion(result.draws, result.fights)))
    if HEROES in result.sides:
        costs = {"down": result.down, "death": result.death, "wipe": result.wipe}
        costs |= {"hp": result.hp_lost, "resources": result.resources_spent}
        lines += [(words(f"result.{name}"), chance) for name, chance in costs.items()]
    if len(stages := result.stages()) > 1:
        lines += [(words("result.past", name=name), each) for name, each in stages[:-1]]
    return lines


def stall_lines(result: Results) -> list[str]:
    return [result.words("stall.line", **each) for each in result.stalled[:_STALLS_TOLD]]


def rounds_line(result: Results) -> str:
    mean = number(result.words, result.mean_rounds, 1)
    return result.words("result.rounds", mean=mean, low=min(result.rounds), high=max(result.rounds))


def creature_table(result: Results) -> list[list[str]]:
    """With its headings."""
    words, totals, day = result.words, result.totals, len(result.encounters) > 1
    headings = ("creature", "dealt", "taken", "downs", "dies", "spent")
    table = [[words(f"result.column.{name}") for name in headings]]
    summoned = result.summoned()
    for who, row in zip(result.creatures(), result.rows(), strict=True):
        spent = result.per_fight(totals.spent, who).items()
        used = result.per_fight(totals.used, who).items()
        spending = [f"{words.term(what, 'counter')} {number(words, n, 1)}" for what, n in spent]
        spending += [f"{what} ×{number(words, n, 2 if n < 0.1 else 1)}" for what, n in used]
        name = words("result.summoned", name=who[1]) if who in summoned else who[1]
        deaths = row["deaths"]  # of several, when they are summoned
        table.append(
            [
                f"{name} ({row['encounter']})" if day and who[2] != HEROES else name,
                number(words, row["dealt"], 1),
                number(words, row["taken"], 1),
                number(words, row["downs"], 2),
                f"×{number(words, deaths, 2)}" if who in summoned else words.percent(deaths),
                " · ".join(spending),
            ]
        )
    return table


def assumption_lines(words: Words, assumed: list[str]) -> list[str]:
    return [words("result.assumptions"), *(f"- {line}" for line in assumed)]


def text_report(result: Results) -> str:
    words = result.words
    rates = [["", "", words("result.interval")]] + [
        [label, words.percent(chance.rate), span(words, chance.interval)]
        for label, chance in chances(result)
    ]
    return "\n".join(
        [
            title(result),
            *filter(None, [verdict_line(result)]),
            heading(result),
            "",
            *columns(rates, texts=(0, 2)),
            *stall_lines(result),
            "",
            rounds_line(result),
            words("result.notable", **result.notable),
            "",
            *columns(creature_table(result), texts=(0, 5)),
            "",
            *assumption_lines(words, assumptions(result)),
        ]
    )

"""Simulating and balancing a draft. Each function is an errand, and gives back plain data."""

from dataclasses import dataclass
from pathlib import Path

from fracas.core.codec import Json
from fracas.core.schema.reading import Tree
from fracas.locales import Words
from fracas.simulator import summary
from fracas.simulator.balancing import balance
from fracas.simulator.plan import Plan
from fracas.simulator.simulation import Simulation, simulate
from fracas.simulator.totals import Totals
from fracas.table.replay import replay
from fracas.web.builder.drafts import MEMBER, Draft, encounter_of
from fracas.web.builder.errands import Line
from fracas.web.builder.opening import entries_of

# How near to its target a balance must come, and the fights that confirm it.
_ROUGH, _FINE = (0.05, 400), (0.02, 2000)


@dataclass(frozen=True)
class Outcome:
    """`shown` is for the page. The plan and the totals are enough to play any fight again."""

    shown: Json
    report: str
    plan: Plan
    totals: Totals


def simulated(line: Line, draft: Draft, language: str, fights: int, tactics: str) -> Outcome:
    result = simulate(
        encounter_of(draft, Words(language)("builder.untitled"), language),
        fights=fights,
        tactics=tactics or None,
        progress=line.progress,
        stop=line.stop,
        language=language,
    )
    return _outcome(result, {})


def balanced(
    line: Line,
    draft: Draft,
    language: str,
    target: float,
    levers: list[str],
    fine: bool,
    tactics: str,
) -> Outcome:
    tolerance, fights = _FINE if fine else _ROUGH
    in_former_trials = 0

    def progress(done: int, total: int) -> None:
        """Nobody knows how many trials it will take, so there is a count and no total."""
        nonlocal in_former_trials
        line.progress(in_former_trials + done, 0)
        in_former_trials += total if done == total else 0

    result = balance(
        encounter_of(draft, Words(language)("builder.untitled"), language),
        target=target,
        change=levers,
        tolerance=tolerance,
        fights=fights,
        tactics=tactics or None,
        progress=progress,
        stop=line.stop,
        language=language,
    )
    words, before = result.simulation._words, result.before
    members = {entry["name"] for entry in draft.combatants if entry.get(MEMBER)}

    def marked(entry: Tree) -> Tree:
        return entry | {MEMBER: True} if entry.get("name") in members else entry

    proposal = {
        "before": words(
            "balance.before",
            rate=words.percent(before.rate),
            span=summary.span(words, before.interval),
        ),
        "changes": [
            words(f"balance.{row['what']}", points=f"{row['after']:+}", **row)
            for row in result.rows()
        ],
        "verdict": result._verdict(),
        "stopped": result.stopped,
        "combatants": [marked(entry) for entry in entries_of(result.encounter, language)],
    }
    return _outcome(result.simulation, {"balance": proposal})


def replayed(line: Line, outcome: Outcome, language: str, fight: str) -> Path | None:
    """Saves that fight at its start."""
    simulation = Simulation(outcome.plan, outcome.totals, 0.0, False, language)
    return replay(simulation, fight, save=True).path


def _outcome(result: Simulation, more: Json) -> Outcome:
    words = result._words
    shown = {
        "heading": summary.heading(result),
        "chances": [
            {
                "label": label,
                "rate": chance.rate,
                "percent": words.percent(chance.rate),
                "interval": summary.span(words, chance.interval),
            }
            for label, chance in summary.chances(result)
        ],
        "rounds": summary.rounds_line(result),
        "creatures": summary.creature_table(result),
        "assumptions": result.assumptions,
    }
    return Outcome(shown | more, result.html(), result._plan, result._totals)

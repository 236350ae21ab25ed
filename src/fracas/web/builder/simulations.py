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
from fracas.web.builder.background_jobs import Line
from fracas.web.builder.drafts import MEMBER, Draft, encounter_of
from fracas.web.builder.from_encounter import entries_of

_ROUGH, _FINE = 0.05, 0.02  # how near to its target a balance must come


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
        workers=None,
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
    result = balance(
        encounter_of(draft, Words(language)("builder.untitled"), language),
        target=target,
        change=levers,
        tolerance=_FINE if fine else _ROUGH,
        tactics=tactics or None,
        workers=None,
        progress=line.progress,
        stop=line.stop,
        language=language,
    )
    members = {entry["name"] for entry in draft.combatants if entry.get(MEMBER)}

    def marked(entry: Tree) -> Tree:
        return entry | {MEMBER: True} if entry.get("name") in members else entry

    proposal = {
        "before": result.as_it_was(),
        "changes": result.changed(),
        "verdict": result.verdict(),
        "stopped": result.stopped,
        "combatants": [marked(entry) for entry in entries_of(result.encounter, language)],
    }
    return _outcome(result.simulation, {"balance": proposal})


def replayed(line: Line, outcome: Outcome, language: str, fight: str) -> Path | None:
    """Saves that fight at its start."""
    simulation = Simulation(outcome.plan, outcome.totals, 0.0, False, language)
    return replay(simulation, fight, save=True).path


def _outcome(result: Simulation, more: Json) -> Outcome:
    words = result.findings.words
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
    return Outcome(shown | more, result.html(), result.findings.plan, result.findings.totals)

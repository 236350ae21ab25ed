"""The background jobs that simulate a draft, balance it, weigh it, and save a fight to replay."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from fracas.campaign import Party
from fracas.campaign.calibration import calibrate, calibration_of
from fracas.core.schema.reading import Tree
from fracas.files.encounters.encounter import Encounter
from fracas.library.draft_party import encounter_of, party_of, up_to_date
from fracas.library.drafts import KEPT, Draft
from fracas.library.from_encounter import entries_of
from fracas.locales import Words
from fracas.simulator import weigh
from fracas.simulator.balancing.balance import balance
from fracas.simulator.playing.scenario import Scenario
from fracas.simulator.playing.totals import Totals
from fracas.simulator.reports import text_report
from fracas.simulator.reports.assumptions import assumptions
from fracas.simulator.reports.difficulty import verdict_line
from fracas.simulator.reports.plots import curve_plot
from fracas.simulator.simulation import Simulation, simulate
from fracas.table.replay import replay
from fracas.web.builder.background_jobs import JobChannel
from fracas.web.table.win_chances import OutcomeChance

_ROUGH, _FINE = 0.05, 0.02  # how near to its target a balance must come


class PercentChance(OutcomeChance):
    percent: str


class BalanceProposal(TypedDict):
    before: str
    changes: list[str]
    verdict: str
    stopped: bool
    combatants: list[Tree]


class RunSummary(TypedDict):
    verdict: str
    heading: str
    chances: list[PercentChance]
    rounds: str
    stalls: list[str]
    curve: str  # an SVG, or nothing
    creatures: list[list[str]]  # a table, under its headings
    assumptions: list[str]
    balance: NotRequired[BalanceProposal]
    weights: NotRequired[tuple[str, list[list[str]]]]  # an SVG, and a table under its headings


@dataclass(frozen=True)
class FinishedRun:
    """`shown` is for the page. The plan and the totals are enough to play any fight again."""

    shown: RunSummary
    report: str
    scenario: Scenario
    totals: Totals


def simulated(
    channel: JobChannel,
    draft: Draft,
    language: str,
    fights: int,
    tactics: str,
    mistakes: float | None,
) -> FinishedRun:
    result = simulate(
        as_simulated(draft, language),
        fights=fights,
        curve=True,
        tactics=tactics or None,
        mistakes=party_mistakes(draft) if mistakes is None else mistakes,
        workers=None,
        progress=channel.progress,
        stop=channel.stop,
        language=language,
    )
    return _finished(result)


def balanced(
    channel: JobChannel,
    draft: Draft,
    language: str,
    target: float,
    levers: list[str],
    fine: bool,
    measure: str,
    tactics: str,
    mistakes: float | None,
) -> FinishedRun:
    result = balance(
        as_simulated(draft, language),
        target=target,
        change=levers,
        measure=measure,
        mistakes=party_mistakes(draft) if mistakes is None else mistakes,
        tolerance=_FINE if fine else _ROUGH,
        tactics=tactics or None,
        workers=None,
        progress=channel.progress,
        stop=channel.stop,
        language=language,
    )
    members = {place["name"] for place in up_to_date(draft).places}
    marks = {entry.get("name"): {KEPT: entry[KEPT]} for entry in draft.creatures if KEPT in entry}
    creatures = [
        entry | marks.get(entry.get("name"), {})
        for entry in entries_of(result.encounter, language, picks=True)
        if entry.get("name") not in members
    ]
    proposal: BalanceProposal = {
        "before": result.as_it_was(),
        "changes": result.changed(),
        "verdict": result.verdict(),
        "stopped": result.stopped,
        "combatants": draft.places + creatures,
    }
    return _finished(result.simulation, proposal)


def weighed(
    channel: JobChannel,
    draft: Draft,
    language: str,
    fights: int,
    tactics: str,
    mistakes: float | None,
) -> FinishedRun:
    result = weigh(
        as_simulated(draft, language),
        fights=fights,
        tactics=tactics or None,
        mistakes=party_mistakes(draft) if mistakes is None else mistakes,
        workers=None,
        progress=channel.progress,
        stop=channel.stop,
        language=language,
    )
    run = _finished(result.simulation)
    run.shown["weights"] = result.plot(), result.table()
    return replace(run, report=result.html())


def calibrated(channel: JobChannel, party: str, language: str) -> str:
    """The party remembers it."""
    return calibrate(Party.open(party)).say(language)


def party_mistakes(draft: Draft) -> float | None:
    party = party_of(draft)
    calibration = party and calibration_of(party)
    return calibration.mistakes if calibration else None


def as_simulated(draft: Draft, language: str) -> Encounter:
    """A replay of it stays off the players' screens."""
    encounter = encounter_of(draft, Words(language)("builder.untitled"), language)
    encounter.fight.withheld = True
    return encounter


def replayed(channel: JobChannel, run: FinishedRun, language: str, fight: str) -> Path | None:
    """Saves that fight at its start."""
    simulation = Simulation(run.scenario, run.totals, 0.0, False, language)
    return replay(simulation, fight, save=True).path


def _finished(result: Simulation, proposal: BalanceProposal | None = None) -> FinishedRun:
    words = result.words
    shown: RunSummary = {
        "verdict": verdict_line(result),
        "stalls": text_report.stall_lines(result),
        "curve": curve_plot(result),
        "heading": text_report.heading(result),
        "chances": [
            {
                "label": label,
                "rate": chance.rate,
                "percent": words.percent(chance.rate),
                "interval": text_report.span(words, chance.interval),
            }
            for label, chance in text_report.chances(result)
        ],
        "rounds": text_report.rounds_line(result),
        "creatures": text_report.creature_table(result),
        "assumptions": assumptions(result, ids=False),
    }
    if proposal is not None:
        shown["balance"] = proposal
    return FinishedRun(shown, result.html(), result.scenario, result.totals)

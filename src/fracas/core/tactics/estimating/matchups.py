"""What a sheet can do, and how it fares against another sheet."""

from __future__ import annotations

from dataclasses import replace
from typing import final

from mypy_extensions import mypyc_attr

from fracas.core.rules.joining import enlist
from fracas.core.state.conditions import Condition
from fracas.core.state.fight import Fight
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.circumstances import Circumstance
from fracas.core.tactics.preferred_targets import TargetPreference


@final
class Repertoire:
    """A sheet's candidates, sorted by when they are of use."""

    def __init__(self, fight: Fight, sheet: Sheet, candidates: list[Candidate]) -> None:
        self.sheet = sheet
        self.candidates = candidates
        for index, each in enumerate(candidates):
            each.index = index
        self.on_turn = [c for c in candidates if not (c.triggered or c.does_nothing)]
        self.at_will = [c for c in candidates if _is_at_will_attack(c)]
        self.self_moves = [
            c for c in candidates if c.unaimed and c.move_squares and not c.triggered
        ]
        self.by_ability = {c.ability: c for c in reversed(candidates) if c.ability is not None}
        self.needs = {name for each in candidates for name in each.inputs.needs}
        self.longest_reach = max([each.reach for each in candidates if each.hostile] or [1])
        self.held = enlist(fight.copy(), "", "", sheet).held  # as a fight starts
        self.preference = TargetPreference(fight.game, sheet.prefers)
        # The target on which circumstances are measured, and the stand-in for third parties.
        self.dummy = replace(sheet, immunities=frozenset(), resistances=frozenset(), triggered=())
        # The estimate cache fills these in.
        self.by_condition: dict[Condition, list[Candidate]] = {}
        self.matchups: dict[Sheet, Matchup] = {}

    def __repr__(self) -> str:
        return f"<Repertoire of {self.sheet.name!r}: {len(self.candidates)} candidates>"

    def attack_named(self, name: str) -> Candidate:
        """The one with the weapon or ability that a question names; else its first."""
        for candidate in self.candidates:
            tool = candidate.ability or candidate.weapon
            if candidate.hostile and tool is not None and tool.name == name:
                return candidate
        return self.candidates[0]

    def attack_tagged(self, tags: tuple[str, ...]) -> Candidate:
        """The same, by an event's tags."""
        for candidate in reversed(self.candidates):
            tool = candidate.ability or candidate.weapon
            if candidate.hostile and tool is not None and tool.name in tags and not candidate.words:
                return candidate
        return self.candidates[0]


def _is_at_will_attack(candidate: Candidate) -> bool:
    ability = candidate.ability
    conditional = candidate.has_origin or (ability is not None and ability.only_if is not None)
    return candidate.hostile and not (candidate.limited or candidate.triggered or conditional)


@final
class Matchup:
    """Two sheets, each with its best at-will attack on the other, and what a turn of it deals."""

    def __init__(self, actor: Repertoire, target: Repertoire) -> None:
        self.actor = actor
        self.actor_attack = actor.candidates[0]
        self.actor_deals = 0.0
        self.target = target
        self.target_attack = target.candidates[0]
        self.target_deals = 0.0

    def __repr__(self) -> str:
        actor, target = self.actor.sheet.name, self.target.sheet.name
        return (
            f"<Matchup: {actor!r} deals {self.actor_deals:.1f}, {target!r} {self.target_deals:.1f}>"
        )

    @property
    def plain(self) -> Situation:
        """With no circumstance. It is not kept, as the collector cannot see a situation's cycle."""
        return Situation(self, [])


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Situation:
    """A matchup, with all that now changes its actor's rolls."""

    def __init__(self, matchup: Matchup, circumstances: list[Circumstance]) -> None:
        self.matchup = matchup
        self.circumstances = circumstances

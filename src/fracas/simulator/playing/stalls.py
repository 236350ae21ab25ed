"""Notices a fight that cannot end, and says why."""

from typing import Final, final

from fracas.core.board.regions import walk_from
from fracas.core.rules.waves import will_come
from fracas.core.state.conditions import NO_ACTION
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import SPEED
from fracas.core.tactics.skilled import SkilledTactics

UNSEEN: Final = "unseen"
UNREACHABLE: Final = "unreachable"
UNHURT: Final = "unhurt"
HEALS: Final = "heals"
IDLE: Final = "idle"
TOO_LONG: Final = "too_long"
Stall = tuple[str, str]  # one of those reasons, and the name of a creature
ALL_FELL: Final[Stall] = ("all_fell", "")

_PATIENCE: Final = 5  # rounds with no headway, before a reason is looked for
_PATIENCE_WITH_LUCK: Final = 20  # where a run of good dice could still end it
_MANY_ATTACKS: Final = 60  # with no wound: at one chance in twenty, that is rarer than 5%


@final
class StallWatch:
    """Headway is a creature at its lowest HP so far, or on a square where it has never stood."""

    def __init__(self) -> None:
        # Since the last headway
        self.attacks = 0
        self.wounds = 0
        self.healed: dict[int, int] = {}
        self._rounds = 0
        self._lowest: dict[int, int] = {}
        self._trodden: set[int] = set()

    def stall(self, fight: Fight) -> Stall | None:
        """Call it once a round."""
        self._rounds += 1
        for fighter in fight.fighters:
            if fighter.alive and fighter.hp < self._lowest.get(fighter.id, fighter.hp + 1):
                self._lowest[fighter.id] = fighter.hp
                self._start_again()
            elif (
                (not fighter.alive and self._lowest.pop(fighter.id, -1) >= 0)
                or will_come(fighter)
                or (not self.attacks + self.wounds and self._steps_anew(fighter))
            ):
                self._start_again()
        if self._rounds < _PATIENCE or _someone_will_wake(fight):
            return None
        barred = None if self.healed else self._barred(fight)
        if barred is not None or self._rounds < _PATIENCE_WITH_LUCK:
            return barred
        only_unlucky = not self.healed and (self.wounds > 0 or 0 < self.attacks < _MANY_ATTACKS)
        return None if only_unlucky else self.reason(fight)

    def _start_again(self) -> None:
        self.attacks = self.wounds = self._rounds = 0
        if self.healed:
            self.healed = {}

    def _steps_anew(self, fighter: Fighter) -> bool:
        known = len(self._trodden)
        self._trodden.add(fighter.square << 12 | fighter.id)
        return len(self._trodden) > known

    def reason(self, fight: Fight) -> Stall:
        standing = _standing(fight)
        healed = [(-self.healed[f.id], f.name) for f in standing if f.id in self.healed]
        if healed:
            return HEALS, min(healed)[1]
        seems = TOO_LONG if self.wounds else UNHURT if self.attacks else IDLE
        return self._barred(fight) or (seems, standing[0].name if standing else "")

    def _barred(self, fight: Fight) -> Stall | None:
        """What no roll of the dice would change."""
        standing = _standing(fight)
        if self.wounds or (self.attacks and not _nobody_can_be_hurt(fight, standing)):
            return None
        for reason in (UNSEEN, UNREACHABLE, UNHURT):
            for target in standing:
                rivals = [other for other in standing if other.side != target.side]
                if not any(_can(fight, other, target, reason) for other in rivals):
                    return reason, target.name
        return None


def _standing(fight: Fight) -> list[Fighter]:
    """The heroes last, so that a reason names one of their foes if it can."""
    standing = [f for f in fight.living() if not fight.game.beaten(f)]
    return [f for f in standing if not f.hero] + [f for f in standing if f.hero]


def _can(fight: Fight, attacker: Fighter, target: Fighter, hindrance: str) -> bool:
    """Is the attacker free of that hindrance?"""
    if hindrance == UNSEEN:
        return fight.perceives(attacker, target)
    if hindrance == UNHURT:
        tactics = fight.game.tactics["skilled"]
        if not isinstance(tactics, SkilledTactics):
            return True
        return tactics.turn_state(fight, attacker).against(target).actor_deals > 0.0
    if fight.grid is None:
        return True
    grid = fight.grid.thrown_open()
    reach = fight.squares(max([weapon.reach for weapon in attacker.sheet.weapons] or [0.0]))
    return any(
        grid.distance(square, 1, target.square, target.size) <= reach
        and grid.sees(square, 1, target.square, target.size)
        for square in walk_from(grid, [attacker.square], _longest_step(attacker))
    )


def _longest_step(walker: Fighter) -> int:
    """In half squares, at a run."""
    return 4 * walker.stat(SPEED) + 1


def _nobody_can_be_hurt(fight: Fight, standing: list[Fighter]) -> bool:
    return not any(
        _can(fight, a, b, UNHURT) for a in standing for b in standing if a.side != b.side
    )


def _someone_will_wake(fight: Fight) -> bool:
    held = [fighter.flagged(NO_ACTION) for fighter in fight.living() if fighter.hp > 0]
    return any(effect is not None and len(effect.ends) > 0 for effect in held)

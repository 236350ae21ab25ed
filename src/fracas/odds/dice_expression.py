"""`roll` and `dice_odds`: a dice expression on its own, with no creature."""

import secrets
from dataclasses import dataclass, field

from fracas.dice import Die, Generator, Recorder, Roll, cautions, describe, echo, parse
from fracas.locales import Message, MessageLines, Words
from fracas.odds.distribution import Odds


@dataclass(frozen=True)
class Rolled:
    """A total, with every die that was cast for it: `sides`, `face`, and whether it was `kept`."""

    total: int
    dice: tuple[Die, ...]
    _roll: Roll = field(compare=False)
    _typed: str = field(default="", compare=False)

    def rows(self) -> list[dict[str, int | bool]]:
        """One dict a die, as `pandas.DataFrame` takes them.

        >>> [row["kept"] for row in roll("4d6dl1").rows()].count(False)
        1
        """
        return [{"sides": die.sides, "face": die.face, "kept": die.kept} for die in self.dice]

    def say(self, language: str | None = None) -> str:
        faces = " ".join(str(die.face) if die.kept else f"({die.face})" for die in self.dice)
        title = Words(language).say(_title(self._typed, self._roll))
        return f"{title}\n[{faces}] → {self.total}" if faces else f"{title}\n{self.total}"

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"<Rolled {self._roll}: {self.total}>"


def _title(typed: str, dice: Roll) -> Message:
    """The expression in words, then any warning about it."""
    said = Message("odds.expression", notation=echo(typed, str(dice)), words=describe(dice))
    warnings = [caution.message for caution in cautions(typed, dice)]
    return Message("dice.words.plain", text=MessageLines([said, *warnings]))


def roll(expression: str, *, seed: int | None = None) -> Rolled:
    """Roll dice.

    >>> len(roll("4d6dl1", seed=1).dice)
    4
    """
    dice = parse(expression)
    recorder = Recorder(Generator(secrets.randbits(64) if seed is None else seed))
    return Rolled(dice.sample(recorder), tuple(recorder.dice), dice, expression)


def dice_odds(expression: str) -> Odds:
    """The exact odds of an expression.

    >>> dice_odds("1d20 + 5 >= 15").outcomes
    {0: Fraction(9, 20), 1: Fraction(11, 20)}
    """
    dice = parse(expression)
    return Odds(dice.outcomes().chances(), _title=_title(expression, dice))

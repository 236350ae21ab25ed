"""What the names in a line stand for: creatures, squares, weapons, abilities and terms."""

import re
from collections.abc import Iterable
from typing import Any

from fracas.core.play.actions import Param
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.core.state.sheet import Ability, Weapon
from fracas.locales import Message, Vocabulary, Words, fold, suggestion

TOKEN = re.compile(r"[^\s,+]+|[,+]")


def key_of(name: str) -> str:
    """The form under which a name is looked up."""
    return fold(" ".join(TOKEN.findall(name)))


def split_actor(line: str, known: Iterable[Fighter]) -> tuple[Fighter | None, str]:
    """The creature named before a colon, if one is, and the rest of the line."""
    names = {key_of(fighter.name): fighter for fighter in known}
    for colon in reversed([found.start() for found in re.finditer(":", line[:200])]):
        if (named := names.get(key_of(line[:colon]))) is not None:
            return named, line[colon + 1 :].strip()
    return None, line


class Names:
    """`known` holds the creatures that whoever typed the line may name."""

    def __init__(self, fight: Fight, known: list[Fighter], words: Words) -> None:
        self.fight, self.known, self.words = fight, known, words
        self.vocabulary = Vocabulary(fight.game.catalogues)
        self.granted: list[Ability] = []  # by a question; they win over their namesakes
        self.creatures = {key_of(fighter.name): fighter for fighter in known}

    def of(self, param: Param, actor: Fighter) -> dict[str, Any]:
        """By key, the values that a parameter can take."""
        sheet = actor.sheet
        if param.kind in ("target", "other", "targets"):
            return self.creatures
        if param.kind in ("square", "squares"):
            return {key: f.square for key, f in self.creatures.items() if f.square >= 0}
        if param.kind == "weapon":
            bare = dict.fromkeys(self.vocabulary.forms("weapon", "unarmed"), sheet.unarmed)
            return bare | _by_name([*sheet.weapons[::-1], *actor.held[::-1]])
        if param.kind == "ability":
            return _by_name(
                [*self.granted, *sorted(abilities_of(actor), key=lambda a: not a.trigger)]
            )
        if param.kind == "mode":
            return {key_of(each.mode): each.mode for each in abilities_of(actor) if each.mode}
        return self._terms(param, actor)

    def hint(self, typed: str, param: Param, actor: Fighter) -> Message:
        """What to type instead of a name that is none of them."""
        grid = self.fight.grid
        if param.kind in ("square", "squares"):
            if grid is None:
                return Message("refusal.no_positions")
            return Message("line.squares", last=grid.name(grid.columns * grid.rows - 1))
        names = [getattr(value, "name", value) for value in self.of(param, actor).values()]
        return suggestion(typed, [self.words.term(name) for name in names])

    def _terms(self, param: Param, actor: Fighter) -> dict[str, str]:
        own = list(param.choices)
        if "condition" in param.groups:
            own += [effect.condition.id for fighter in self.known for effect in fighter.effects]
        if "side" in param.groups:
            own += [fighter.side for fighter in self.known]
        if "skill" in param.groups:
            own += [name for name in actor.sheet.stats if self.words.term(name) == name]
        terms = {key_of(term): term for term in own}
        for group in param.groups[::-1]:
            spellings = self.vocabulary.spellings(group).items()
            terms |= {f: t for f, t in spellings if not param.choices or t in param.choices}
        if "condition" in param.groups:  # the encounter's own shadow the game's
            terms |= {key_of(id): id for id in self.fight.conditions}
        return terms


def _by_name(things: list[Weapon | Ability]) -> dict[str, Any]:
    """A name wins over another thing's alias, and of two namesakes the later wins."""
    by_alias = {key_of(alias): thing for thing in things for alias in thing.aliases}
    return by_alias | {key_of(thing.name): thing for thing in things}

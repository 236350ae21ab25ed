"""An encounter's file, rewritten with more or fewer foes, more or less HP, more or less damage."""

import json
from dataclasses import dataclass
from itertools import count

from fracas.core.rules.joining import enlist
from fracas.core.rules.movement.occupancy import room_near
from fracas.core.schema.creature import MAX_COMBATANTS
from fracas.core.schema.reading import Tree
from fracas.core.schema.values import as_list
from fracas.core.state.fighter import Fighter
from fracas.files.creatures.building import creature_model, reading_for
from fracas.files.encounters.encounter import Encounter, read_encounter
from fracas.files.formats import Document
from fracas.locales import Words

LEVERS = ("number", "hp", "damage")
_MOST_TIMES = 4  # the foes can become this many times as many, or as tough
_LEAST_HP = -90  # percent
_FEW = 8  # so many can always be added, however few there are


@dataclass(frozen=True)
class Adjustment:
    """How far each lever is pushed. More is harder, and 0 changes nothing."""

    number: int = 0  # foes
    hp: int = 0  # percent
    damage: int = 0  # points a blow


@dataclass(frozen=True)
class FoeChange:
    """`what` is `number`, `hp`, or `damage`, which is counted from 0."""

    name: str
    what: str
    before: int
    after: int


class FoeScaler:
    def __init__(self, encounter: Encounter, language: str | None) -> None:
        self.encounter = encounter
        fight = encounter.fight
        self._words = Words(language, fight.game.catalogues)
        self._model = creature_model(fight.game)
        self._reading = reading_for(fight.game, fight.options, self._words.language)
        self._entries = encounter.tree["combatants"]
        named = {fighter.name: fighter for fighter in fight.fighters}
        groups = [[named[name] for name in names] for names in encounter.names]
        self._groups = {index: group for index, group in enumerate(groups) if not group[0].hero}
        self._recruits = self._find_recruits()

    def limits(self, lever: str) -> tuple[int, int]:
        if lever == "number":
            return (1 - sum(map(len, self._groups.values())), len(self._recruits))
        if lever == "hp":
            return (_LEAST_HP, 100 * (_MOST_TIMES - 1))
        toughest = max(
            fighter.sheet.hp for fighter in self.encounter.fight.fighters if fighter.hero
        )
        return (-toughest, toughest)

    def changes(self, adjustment: Adjustment) -> list[FoeChange]:
        changes: list[FoeChange] = []
        for index, places in self._line_up(adjustment.number).items():
            group = self._groups[index]
            name, hp = group[0].sheet.name, group[0].sheet.hp
            changes.append(FoeChange(name, "number", len(group), len(places)))
            if places:
                changes.append(FoeChange(name, "hp", hp, _scaled(hp, adjustment.hp)))
                changes.append(FoeChange(name, "damage", 0, adjustment.damage))
        return [change for change in changes if change.before != change.after]

    def rewritten(self, adjustment: Adjustment) -> Encounter:
        line_up = self._line_up(adjustment.number)
        entries = [
            self._entry(index, line_up[index], adjustment) if index in line_up else entry
            for index, entry in enumerate(self._entries)
            if line_up.get(index) != []
        ]
        old = self.encounter
        document = Document(f"{old.fight.name}.yaml", old.tree | {"combatants": entries})
        return read_encounter(document, old.opener, self._words.language)

    def _find_recruits(self) -> list[tuple[int, int]]:
        """Who can be added, in order, and on what square: the rank and file, never a leader."""
        fight, groups = self.encounter.fight.copy(), self._groups
        ranks = [index for index, group in groups.items() if len(group) > 1]
        ranks = ranks or [min(groups, key=lambda index: groups[index][0].sheet.hp)]
        wanted = max(_FEW, (_MOST_TIMES - 1) * sum(map(len, groups.values())))
        recruits: list[tuple[int, int]] = []
        for turn in range(min(wanted, MAX_COMBATANTS - len(fight.fighters))):
            index = ranks[turn % len(ranks)]
            model = groups[index][-1]
            recruit = enlist(fight, "", model.side, model.sheet)
            if fight.grid is not None:
                recruit.square = model.square
                recruit.square = room_near(fight, fight.grid, recruit, model.square)
                if recruit.square < 0:
                    break
            recruits.append((index, recruit.square))
        return recruits

    def _line_up(self, more: int) -> dict[int, list[int]]:
        """Each entry's squares. The most numerous lose one first, and of those the weakest."""
        places = {index: [each.square for each in group] for index, group in self._groups.items()}
        for index, square in self._recruits[: max(0, more)]:
            places[index].append(square)
        for _ in range(-more):
            places[max(places, key=lambda i: (len(places[i]), -self._groups[i][0].sheet.hp))].pop()
        return places

    def _entry(self, index: int, squares: list[int], adjustment: Adjustment) -> Tree:
        group, typed, grid = self._groups[index], self._entries[index], self.encounter.fight.grid
        one, given = group[0], self._model.keyed(typed, self._reading)
        whole = json.loads(one.sheet.source)
        new: Tree = {}
        if len(squares) != len(group):
            new["count"] = str(len(squares))
            if grid is not None:
                new["at"] = [grid.name(square) for square in squares]
        if (hp := _scaled(one.sheet.hp, adjustment.hp)) != one.sheet.hp:
            if "base" not in given and not whole.keys() <= given.keys():
                new["base"] = given["name"]  # with HP of its own, its name would no longer do
            new["hp"] = str(hp)
            if "current_hp" in given:
                new["current_hp"] = str(one.hp and _scaled(one.hp, adjustment.hp))
        if adjustment.damage:
            new["traits"] = [
                *as_list(whole.get("traits") or []),
                self._trait(one, adjustment.damage),
            ]
        entry = dict(typed) if isinstance(typed, dict) else given
        spelled = {self._model.key_for(key, self._reading): key for key in entry}
        return entry | {spelled.get(key, key): value for key, value in new.items()}

    def _trait(self, foe: Fighter, damage: int) -> Tree:
        """Two traits of one name would count once, so a file balanced twice gets a second name."""
        name = self._words("balance.trait", points=f"{damage:+}")
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        free = next(each for each in names if all(t.id != each for t in foe.sheet.traits))
        return {"name": free, "modifiers": [{"to": "damage", "bonus": str(damage)}]}


def _scaled(hp: int, percent: int) -> int:
    return max(1, (hp * (100 + percent) + 50) // 100)

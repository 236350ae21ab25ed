"""What bringing the heroes back from a fight would do to their party."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from fracas.campaign.hero_differences import Difference, differences
from fracas.campaign.hero_records import hero_from, record_of
from fracas.campaign.lasting_ids import (
    ReturnedHero,
    give_member_id,
    member_id,
    note_return,
    party_of,
    return_from,
)
from fracas.campaign.leaving_a_fight import Leaver, as_it_left, leavers
from fracas.campaign.merging import Path, merged
from fracas.core.rules.joining import heroes_of, unused_name
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import GONE, Fighter
from fracas.errors import InputError
from fracas.files.creatures.between_fights import carry
from fracas.locales import Message, Words, fold
from fracas.table.commands.file_errors import as_refusals
from fracas.table.table import Table

Side = Literal["fight", "camp"]
Keep = Side | Mapping[str, str]  # one side for every conflict, or one by each conflict's id
_DISMISSAL: Path = ("member",)


@dataclass(frozen=True)
class Conflict:
    """Both changed this. Each difference goes from the camp's state to the fight's."""

    id: str
    hero: str
    differences: list[Difference]

    def settled_by(self, keep: Keep) -> Message:
        """For a GM who was not asked."""
        side = _side(keep, self.id)
        camp, fight = self.at_camp, self.in_the_fight
        return Message(f"homecoming.kept_{side}", who=self.hero, camp=camp, fight=fight)

    @property
    def at_camp(self) -> str:
        return ", ".join(f"{each.what} {each.before}" for each in self.differences)

    @property
    def in_the_fight(self) -> str:
        return ", ".join(f"{each.what} {each.after}" for each in self.differences)


@dataclass(frozen=True)
class HeroReturn:
    name: str
    joins: bool
    changes: list[Difference]

    def said(self, words: Words) -> str:
        parts = [words("homecoming.joins")] * self.joins + list(map(str, self.changes))
        return " · ".join(parts) or words("homecoming.unchanged")


class Homecoming:
    """Worked out on a copy of the camp. What `keep` does not settle goes to the fight."""

    def __init__(self, party: Table, table: Table, keep: Keep = "fight") -> None:
        fight, journal = table.live.fight, table.live.journal
        self._keep, self._words = keep, party.live.words
        self.camp = camp = party.live.fight.copy()
        camp.conditions = camp.conditions | fight.conditions
        self.heroes: list[HeroReturn] = []
        self.conflicts: list[Conflict] = []
        self.revision = journal.revision  # of the fight
        self.again = return_from(camp, journal.identity) is not None
        self.own = self.again or party_of(fight) == party.live.journal.identity

        found = leavers(party, table, camp)
        if not found:
            raise InputError(Message("party.no_heroes", name=fight.name))
        strangers = bool(heroes_of(camp)) and not any(each.member for each in found)
        self.unrelated = not self.own and (strangers or bool(party_of(fight)))
        taken: dict[str, ReturnedHero] = {}
        for leaver in found:
            with as_refusals(camp, leaver.hero.name):
                taken[str(leaver.id)] = {"member": self._take(leaver), "record": leaver.record}
        _keep_names_apart(camp, party.live.fight)
        note_return(camp, journal.identity, {"revision": journal.revision, "heroes": taken})

    def __repr__(self) -> str:
        return f"<Homecoming of {len(self.heroes)} heroes, {len(self.conflicts)} conflicts>"

    @property
    def changes_anything(self) -> bool:
        return bool(self.conflicts) or any(hero.joins or hero.changes for hero in self.heroes)

    def lines(self) -> list[str]:
        """What it does to each hero."""
        words = self._words
        return [words("import.warning", who=h.name, what=h.said(words)) for h in self.heroes]

    def _take(self, leaver: Leaver) -> str:
        """Gives its lasting id."""
        camp, member = self.camp, leaver.member
        if member is None:
            self.heroes.append(HeroReturn(leaver.hero.name, True, []))
            return give_member_id(camp, carry(leaver.hero, camp), leaver.member_id)
        dismissed = member.status == GONE
        if not dismissed or (leaver.record != leaver.base and self._comes_back(leaver, member)):
            before = carry(as_it_left(member) if dismissed else member, camp.copy())
            after = self._merged(leaver, before)
            if after is not before or dismissed:
                _replace(camp, member, after)
            changes = differences(camp, before, after, self._words)
            self.heroes.append(HeroReturn(member.name, dismissed, changes))
        return member_id(camp, member)

    def _comes_back(self, leaver: Leaver, member: Fighter) -> bool:
        what = (self._words(f"homecoming.{key}") for key in ("member", "dismissed", "comes_back"))
        self.conflicts.append(Conflict(_id(leaver, _DISMISSAL), member.name, [Difference(*what)]))
        return self._fight_wins(leaver, _DISMISSAL)

    def _merged(self, leaver: Leaver, member: Fighter) -> Fighter:
        camp, at_camp = self.camp, record_of(self.camp, member)
        known = [(at_camp, member), (leaver.record, leaver.hero)]
        met: list[Path] = []

        def settled(forced: Mapping[Path, bool]) -> Fighter:
            def fight_wins(path: Path) -> bool:
                met.append(path)
                return forced.get(path, self._fight_wins(leaver, path))

            return hero_from(camp, merged(leaver.base, leaver.record, at_camp, fight_wins), known)

        hero = settled({})
        for path in met.copy():
            sides = differences(camp, settled({path: False}), settled({path: True}), self._words)
            if sides:
                self.conflicts.append(Conflict(_id(leaver, path), member.name, sides))
        return hero

    def _fight_wins(self, leaver: Leaver, path: Path) -> bool:
        return _side(self._keep, _id(leaver, path)) == "fight"


def _side(keep: Keep, conflict: str) -> Side:
    return "camp" if (keep if isinstance(keep, str) else keep.get(conflict)) == "camp" else "fight"


def _id(leaver: Leaver, path: Path) -> str:
    return "/".join((str(leaver.id), *path))


def _replace(camp: Fight, member: Fighter, hero: Fighter) -> None:
    """A member keeps its id, on which its past in the log hangs."""
    twin = carry(hero, camp)
    twin.id, twin.precedence = member.id, member.precedence
    camp.fighters[member.id] = camp.fighters.pop()


def _keep_names_apart(camp: Fight, before: Fight) -> None:
    """Whoever had a name at camp keeps it, and whoever now comes to share it gets a number."""
    held = {hero.id: hero.name for hero in heroes_of(before)}
    taken: set[str] = set()
    for hero in sorted(heroes_of(camp), key=lambda hero: held.get(hero.id) != hero.name):
        if fold(hero.name) in taken:
            hero.name = unused_name(camp, hero.name)
        taken.add(fold(hero.name))

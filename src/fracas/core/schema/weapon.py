"""The keys of a weapon that all games share."""

from dataclasses import replace

from fracas.core.modifiers import ATTACK, DAMAGE
from fracas.core.schema.entry import Entry
from fracas.core.schema.modifiers import ModifierEntry, modifiers
from fracas.core.schema.reading import Owner, Tree
from fracas.core.schema.values import DamageType, Dice, Distance, Flag, Listed, Name, Whole
from fracas.core.sheet import MELEE, RANGED, Weapon

LONGEST_MELEE = 3.0


class WeaponEntry(Entry):
    short_key = "name"
    shelves = ("weapons",)

    name: Name
    base: Name = ""
    damage: Dice
    type: DamageType = ""
    range: Distance = 0.0
    ranged: Flag | None = None
    bonus: Whole = 0
    modifiers: Listed[ModifierEntry] = ()

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        return True

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        """A game adds its own keys here."""
        return weapon

    def build(self, owner: Owner) -> Weapon:
        # What a weapon adds to attacks, it adds to its own.
        own = tuple(
            replace(modifier, when=self.name)
            if modifier.to in (ATTACK, DAMAGE) and not modifier.when
            else modifier
            for modifier in modifiers(self.modifiers)
        )
        weapon = Weapon(
            self.name,
            owner.roll(self.damage, "damage"),
            self.type,
            self.range,
            self.range > LONGEST_MELEE if self.ranged is None else self.ranged,
            bonus=self.bonus,
            modifiers=own,
            aliases=self.aliases,
        )
        return tagged(self.finish(owner, weapon))


def tagged(weapon: Weapon) -> Weapon:
    """The weapon, with the tags that a modifier's `when` can match."""
    tags = (weapon.name, RANGED if weapon.ranged else MELEE, weapon.stat, weapon.skill, weapon.type)
    return replace(weapon, tags=tuple(dict.fromkeys(filter(None, (*tags, *weapon.tags)))))

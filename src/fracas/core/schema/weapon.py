"""The keys of a weapon that all games share."""

from dataclasses import replace

from fracas.core.schema.conditions import EffectEntry, narrowed
from fracas.core.schema.entry import Entry
from fracas.core.schema.modifiers import ModifierEntry, modifiers
from fracas.core.schema.reading import Owner, Tree, below
from fracas.core.schema.values import DamageType, Dice, Distance, Flag, Listed, Name, Whole
from fracas.core.state.conditions import AURA, Condition
from fracas.core.state.modifiers import ATTACK, DAMAGE
from fracas.core.state.sheet import MELEE, RANGED, Weapon

LONGEST_MELEE = 3.0
_WIELDING = {"attacking", "hitting", "missing", "hit", "miss", "dealing_damage", "dealt_damage"}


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
    effect: EffectEntry | None = None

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
            for modifier in modifiers(self.modifiers, owner)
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
            effect=self._in_hand(owner),
        )
        return tagged(self.finish(owner, weapon))

    def _in_hand(self, owner: Owner) -> Condition | None:
        if self.effect is None or not self.has_key("effect"):
            return None
        with below("effect"):
            effect = self.effect.build(owner, AURA, self.name)
        abilities = tuple(
            narrowed(each, self.name) if _WIELDING.issuperset(each.events) else each
            for each in effect.abilities
        )
        return replace(effect, abilities=abilities)


def tagged(weapon: Weapon) -> Weapon:
    """The weapon, with the tags that a modifier's `when` can match."""
    tags = (weapon.name, RANGED if weapon.ranged else MELEE, weapon.stat, weapon.skill, weapon.type)
    return replace(weapon, tags=tuple(dict.fromkeys(filter(None, (*tags, *weapon.tags)))))

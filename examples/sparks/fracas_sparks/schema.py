"""The one key that Sparks adds to users' files."""

from dataclasses import replace

from fracas.kit import Ability
from fracas.schema_kit import AbilityEntry, Count, CreatureEntry, Listed, Owner


class Trick(AbilityEntry):
    dc: Count = 0  # the sparks of Wits that resist it

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        return replace(ability, save=("wits",), difficulty=self.dc) if self.dc else ability


class Creature(CreatureEntry):
    abilities: Listed[Trick] = ()

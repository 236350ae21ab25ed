"""Keys whose names the core has since taken, with another meaning."""

from dataclasses import replace

from fracas.kit import Number, Step
from fracas.schema_kit import AbilityEntry, Count, CreatureEntry, Listed


class Trick(AbilityEntry):
    leap: Count = 0  # damage, from above
    recharge: Count = 0  # HP that its user gets back

    def finish(self, owner, ability):
        steps = list(ability.steps)
        if self.leap:
            steps.append(Step("damage", Number(self.leap)))
        if self.recharge:
            steps.append(Step("healing", Number(self.recharge), on_self=True))
        return replace(ability, steps=tuple(steps))


class Creature(CreatureEntry):
    abilities: Listed[Trick] = ()

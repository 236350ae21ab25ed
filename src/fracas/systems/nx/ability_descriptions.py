"""NX's part in the sentence that says what an ability does."""

from fracas.kit import Ability, Explainer, Fighter, Message, Term
from fracas.systems.nx.abilities import PASSIVE
from fracas.systems.nx.poisons import ATTACKS_PER_COAT, COATING_DIFFICULTY, poison_in


class NxExplainer(Explainer):
    def own_effects(self, user: Fighter, ability: Ability) -> list[Message]:
        poison = poison_in(ability)
        if poison is None:
            return []
        coats = Message("explain.coats", number=COATING_DIFFICULTY, count=ATTACKS_PER_COAT)
        effect = Term(poison.effect.id, "condition")
        return [coats, Message("explain.poisons", condition=effect, dice=str(poison.on_bosses))]

    def is_passive(self, ability: Ability) -> bool:
        return PASSIVE in ability.tags

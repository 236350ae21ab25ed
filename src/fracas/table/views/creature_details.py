"""What a browser shows of a creature beyond its state: budget, weapons, traits and settings."""

from fracas.core.descriptions.game_wording import explainer_of
from fracas.core.play.questions import EVERY_REACTION, TRIGGERED
from fracas.core.state.conditions import TRAIT, Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.core.state.sheet import Weapon
from fracas.files.creatures.portraits import portrait_id
from fracas.table.history.own_dice import rolls_real_dice
from fracas.table.history.pace import setting
from fracas.table.seats import Seat
from fracas.table.view_types import ClausesView, CombatantDetails, WeaponView


def combatant_details(fight: Fight, fighter: Fighter, seat: Seat) -> CombatantDetails:
    game, sheet = fight.game, fighter.sheet
    data: CombatantDetails = {"yours": seat.plays(fighter)}
    if fighter.id not in fight.waiting and fighter.id not in fight.actors:
        data["has_played"] = True
    if picture := portrait_id(sheet):
        data["picture"] = picture
    if seat.sees_numbers(fighter):
        data |= {
            "budget": {counter: fighter.count(counter) for counter in game.budget},
            "resources": {
                counter: (fighter.count(counter), fighter.stat(counter))
                for counter in game.resources
            },
            "weapons": [weapon_data(fight, fighter, weapon) for weapon in sheet.weapons],
            "traits": [e.condition.id for e in fighter.effects if e.condition.kind == TRAIT],
            "clauses": {
                e.condition.id: _clauses(e.condition)
                for e in fighter.effects
                if e.condition.id not in game.conditions
            },
            "resistances": sorted(sheet.resistances),
            "vulnerabilities": sorted(sheet.vulnerabilities),
            "immunities": sorted(sheet.immunities),
        }
    if seat.plays(fighter):
        reactions = (
            *game.reactions_of(fighter),
            *([TRIGGERED] if any(a.trigger for a in abilities_of(fighter)) else []),
        )
        data |= {
            "standing": {each: setting(fight, fighter, each) for each in reactions},
            "reacts": setting(fight, fighter, EVERY_REACTION),
            "real_dice": rolls_real_dice(fight, fighter),
            "card_actions": list(game.card_actions),
        }
    return data


def _clauses(condition: Condition) -> ClausesView:
    """What a condition of the user's own does, since no catalogue says it."""
    modifiers = [(m.to, m.bonus, m.advantage, m.when) for m in condition.modifiers]
    return {"modifiers": modifiers, "flags": sorted(condition.flags)}


def weapon_data(fight: Fight, user: Fighter, weapon: Weapon) -> WeaponView:
    """As it would be once in hand."""
    if weapon not in user.held:
        user = user.copy()
        fight.game.wield(user, weapon)
    return {
        "name": weapon.name,
        "damage": str(explainer_of(fight).own_dice(user, weapon)),
        "type": weapon.type,
        "reach": weapon.reach,
        "properties": sorted(weapon.properties),
    }

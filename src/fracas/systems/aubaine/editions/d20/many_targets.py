"""An attack on several targets is one Roll, and one roll of damage."""

from fracas.kit import ATTACK, NOBODY, Context, Event, Fighter, Tally, Use, Weapon
from fracas.systems.aubaine.abilities.casting import is_exposed, take_up_weapon, weapon_against
from fracas.systems.aubaine.attack.roll import (
    add_attack_modifiers,
    announce,
    as_seen_by,
    conclude,
    roll_to_hit,
)
from fracas.systems.aubaine.rolls import Result, roll_dice
from fracas.systems.aubaine.weapons.cylinder import fire

Term = tuple[str, str, int, int]  # of a tally: a label, a rule, a bonus and an advantage


class _Aim:
    """The attack on one of the targets: announced, answered, and set aside until the Roll."""

    def __init__(self, ctx: Context, use: Use, target: Fighter, weapon: Weapon) -> None:
        attacker, outer = use.user, ctx.attack
        self.attack: Event = announce(ctx, attacker, target, weapon, use.ability)
        self.under_way = ctx.attack
        self.target = self.attack.aimed_at(target)
        self.weapon = as_seen_by(self.target, attacker, weapon)
        self.terms: list[Term] = []
        self.tally = Tally(self.terms, ctx)
        add_attack_modifiers(ctx, self.tally, attacker, self.target, self.weapon)
        for bearer, lent in self.attack.lent:  # they hold against this target alone
            bearer.effects = [each for each in bearer.effects if each is not lent]
        ctx.attack = outer


def attack_all(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    """Gives those that were hit."""
    attacker, adds = use.user, take_up_weapon(ctx, use)
    aims = [
        _Aim(ctx, use, target, weapon_against(ctx, use, attack, target))
        for target in use.targets
        if is_exposed(target) and attacker.alive
    ]
    live = [aim for aim in aims if not aim.attack.cancelled and attacker.alive]
    shared = [term for term in live[0].terms if _holds_for_all(term, live)] if live else []
    rolled: Result | None = None
    if live:
        fire(ctx, attacker, live[0].weapon)
        rolled = roll_dice(ctx, attacker, live[0].weapon.stat, ATTACK, _shown(ctx, use, shared))
    dice: dict[str, int] = {}
    hit: list[Fighter] = []
    for aim in aims:
        ctx.attack, result = aim.under_way, None
        if rolled is not None and aim in live:
            result = _against(ctx, use, aim, rolled, shared)
        struck = conclude(
            ctx, aim.attack, attacker, aim.target, aim.weapon, result, adds, use.ability, dice
        )
        hit += [] if struck is NOBODY else [struck]
    return hit


def _holds_for_all(term: Term, aims: list[_Aim]) -> bool:
    return all(term in aim.terms for aim in aims)


def _shown(ctx: Context, use: Use, terms: list[Term]) -> Tally:
    tally = ctx.tally(use.user, ATTACK)
    for label, rule, bonus, advantage in terms:
        tally.add(bonus, label, rule)
        tally.favour(advantage, label, rule)
    return tally


def _against(
    ctx: Context, use: Use, aim: _Aim, rolled: Result, shared: list[Term]
) -> Result | None:
    """The Roll, if it hits. A flat bonus against this target alone still counts."""
    _shown(ctx, use, [term for term in aim.terms if term[2] and term not in shared])
    aim.tally.advantage = rolled.advantage
    own = Result(rolled.natural, aim.tally, rolled.verdict, rolled.critical)
    return roll_to_hit(ctx, aim.attack, use.user, aim.target, aim.weapon, aim.tally, own)

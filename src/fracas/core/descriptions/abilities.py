"""An ability in words: its price, what sets it off, its aim, its attack or save, and its steps."""

from dataclasses import replace
from typing import Final

from fracas.core.descriptions.amounts import amount, damage
from fracas.core.descriptions.if_and_when import fact, hearing, trigger
from fracas.core.descriptions.phrases import (
    chained,
    joined,
    lacks_subject,
    phrase,
    plain,
    qualified,
    says,
    within,
)
from fracas.core.descriptions.point_of_view import EACH_TARGET, THE_TARGET, Voice
from fracas.core.descriptions.steps import clauses, costs, words_of
from fracas.core.descriptions.who_and_where import area, each_of, place
from fracas.core.state.clauses import ALLIES, ANYONE, FOES, THE_USER, Trigger, Who
from fracas.core.state.event_kinds import BY_NAME, BY_THE_CLOCK
from fracas.core.state.fighter import NOBODY
from fracas.core.state.modifiers import DAMAGE
from fracas.core.state.sheet import ALLY, FOE, FREE, SELF, SQUARE, Ability, Weapon, rolls_damage
from fracas.core.state.step import every_step
from fracas.dice import Comparison, Sum
from fracas.locales import Message, Term

_ANY_RANGE: Final = 10_000.0  # metres: what a file gives to an ability that reaches anywhere


def terms_of_use(voice: Voice, ability: Ability) -> list[Message]:
    """`Bonus Action`, `2 Energy`, `once per fight`."""
    unsaid = ability.cost == FREE and bool(ability.trigger)
    terms = [] if unsaid else [plain(Term(ability.cost, "cost"))]
    terms += voice.explainer.price(voice.owner, ability)
    if ability.consumes:
        terms.append(phrase("consumes", costs=joined(costs(ability.consumes))))
    if isinstance(ability.recharge, Comparison):
        back = amount(voice, ability.recharge)
        terms.append(phrase("recharge", count=ability.stock, formula=back))
    elif ability.stock and not ability.item:
        key = "two_uses" if ability.stock == 2 else "uses"
        terms.append(phrase(key, count=ability.stock, per=Term(ability.per or "long_rest", "span")))
    if ability.concentration:
        terms.append(phrase("concentration"))
    return terms + ([phrase("optional")] if ability.optional else [])


def effects(voice: Voice, ability: Ability, aim: Message | None = None) -> list[Message]:
    """All that it does, a clause at a time. `aim` names targets that are already chosen."""
    voice, awaited = replace(voice, ability=ability, gate=""), _awaited(ability)
    if awaited is not None:
        voice = hearing(voice, awaited)
        aim = _party_aimed_at(voice, awaited) if ability.area is None else None
    if ability.target == SELF and ability.area is None:
        aim = voice.user
    many = ability.area is not None or ability.max_targets > 1
    named = aim or _aim(voice)  # an area may start from the targets of what holds it
    voice = voice.about(aim or (EACH_TARGET if many else THE_TARGET))
    found = _landing(voice, named, aim is None)
    if ability.bane:
        found.append(
            says("bane", tags=joined([Term(t, "tag") for t in sorted(ability.bane)], "or"))
        )
    found += voice.explainer.remarks(ability)
    if ability.only_if is not None:
        found.append(says("only_if", fact=fact(voice, ability.only_if)))
    if awaited is not None:
        when = trigger(voice, awaited, ability.threshold_for(voice.owner.sheet))
        found[0] = phrase("triggered", when=when, clause=found[0])
    return found


def _awaited(ability: Ability) -> Trigger | None:
    return ability.watch or (Trigger((ability.trigger,)) if ability.trigger else None)


def _party_aimed_at(voice: Voice, awaited: Trigger) -> Message | None:
    """Harm goes to the event's foe, and help to its ally. None if its user must choose."""
    ability, kinds = voice.ability, awaited.who.kinds
    if ability.target == SQUARE:
        return None
    if ability.target != FOE:
        return voice.user if kinds == (FOES,) else voice.subject or voice.user
    if awaited.who != THE_USER and ALLIES not in kinds:
        return voice.subject
    if BY_NAME[awaited.events[0]].bit & BY_THE_CLOCK or voice.other == voice.user:
        return None
    limited = ability.reach < _ANY_RANGE and not ability.rides and awaited.events != ("hit",)
    return qualified(voice.other, [within(ability.reach)] * limited)


def _aim(voice: Voice) -> Message:
    """`a foe within 9 m`, `each creature in a 9 m cone`."""
    ability = voice.ability
    if ability.area is not None:
        caught = each_of(voice, ability.affects or Who((ANYONE,)), area(voice, ability.area))
        most = ability.most_caught
        return qualified(caught, [phrase("nearest", count=most)] if most else [])
    kind = ability.target if ability.target in (FOE, ALLY, SQUARE) else ANYONE
    words = [phrase(f"aim.{kind}", count=ability.max_targets)]
    if ability.at_weapon_range:
        words.append(phrase("in_reach"))
    elif ability.reach < _ANY_RANGE:
        words.append(within(ability.reach))
    if ability.unseen:
        words.append(phrase("unseen"))
    if ability.origin is not None:
        words.append(phrase("area.from", place=place(voice, ability.origin)))
    return chained(words, "space")


def _landing(voice: Voice, aim: Message, unnamed: bool) -> list[Message]:
    """The targets are named in full once, in the first clause that can do so."""
    ability, steps = voice.ability, voice.ability.steps
    aimed = any(step.aimed for step in steps)
    found: list[Message] = []
    gates: list[str] = []
    if ability.attack is not None:
        found.append(_attack(voice, ability.attack, aim))
        gates.append("hit")
    lingers = not aimed and any(step.kind == "zone" for step in steps)
    saves = bool(ability.save) and not lingers
    several = ability.area is None and ability.max_targets > 1
    if unnamed and not found and (several or (not saves and _needs_introducing(voice))):
        found.append(says("aims", whom=aim))
    if saves:
        save = says("save", who=voice.target if found else aim, save=save_words(voice))
        found.append(phrase("gate.hit", clause=save) if gates else save)
        gates = ["failure"]
        voice = voice.about(THE_TARGET) if voice.target == EACH_TARGET else voice
    first = aim if unnamed and not found and steps and steps[0].aimed else None
    found += clauses(replace(voice, gate="".join(gates)), steps, first)
    harms = any(step.kind == DAMAGE and step.aimed and not step.despite_save for step in steps)
    if saves and (harms or (ability.attack is not None and not aimed and not ability.text)):
        found += [says("half")] if ability.halves else [] if harms else [says("no_damage")]
    own = voice.explainer.own_effects(voice.owner, ability)
    if is_narrated(ability) and not own:
        found.append(says("gm", text=ability.text) if ability.text else says("gm_alone"))
    return found + own


def is_narrated(ability: Ability) -> bool:
    """Does the GM say what comes of it?"""
    return not ability.steps and (ability.attack is None or bool(ability.save and ability.text))


def _needs_introducing(voice: Voice) -> bool:
    """Are there targets, which the first step cannot name as its subject?"""
    ability, steps = voice.ability, voice.ability.steps
    if steps and steps[0].aimed and steps[0].only_if is None:
        return not lacks_subject(words_of(steps[0], voice))
    if any(step.aimed for step in every_step(steps) if step.kind != "zone") and any(
        step.aimed for step in steps
    ):
        return True
    if ability.area is not None:
        return not any(step.kind in ("zone", "terrain") for step in steps)
    return ability.target in (FOE, ALLY) or (
        ability.target == ANYONE and ability.reach < _ANY_RANGE
    )


def save_words(voice: Voice) -> Message:
    """`a Dexterity save (DC 15)`."""
    explainer = voice.explainer
    difficulty = explainer.difficulty(voice.owner, voice.ability)
    save = phrase("save", score=explainer.save(voice.owner, voice.ability))
    return qualified(save, [phrase("dc", number=difficulty)] if difficulty else [])


def _attack(voice: Voice, attack: Weapon, aim: Message) -> Message:
    ability, owner, explainer = voice.ability, voice.owner, voice.explainer
    armed = ability.rides and owner is not NOBODY
    arm = owner.weapon if armed else attack
    if attack.stat:  # the ability's own score takes the place of the weapon's
        arm = replace(arm, stat=attack.stat, skill=attack.skill)
    rolled = explainer.attack(owner, ability, arm)
    kind = phrase("weapon_attacks" if ability.rides else "attacks", count=ability.attacks)
    dealt = _dealt(voice, attack, arm)
    key = "attack_for" if dealt else "attack"
    return says(key, attack=qualified(kind, rolled), whom=aim, damage=chained(dealt, "and_more"))


def _dealt(voice: Voice, attack: Weapon, arm: Weapon) -> list[Message]:
    """With a weapon, the ability's own damage comes on top."""
    dice = voice.explainer.weapon_dice(voice.owner, arm)
    if not voice.ability.rides:
        return [damage(voice, dice, attack.type)] if rolls_damage(attack) else []
    more = [damage(voice, attack.damage, attack.type)] if rolls_damage(attack) else []
    if voice.owner is NOBODY:
        return [phrase("amount.weapon"), *more]
    if attack.type in ("", arm.type):
        return [damage(voice, Sum((dice, attack.damage)), arm.type)]
    return [damage(voice, dice, arm.type), *more]

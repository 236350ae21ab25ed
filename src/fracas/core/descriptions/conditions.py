"""A condition, a trait or an effect in words: what its bearer has, its aura, and its end."""

from dataclasses import replace

from fracas.core.descriptions.abilities import effects, terms_of_use
from fracas.core.descriptions.if_and_when import trigger
from fracas.core.descriptions.modifiers import passives
from fracas.core.descriptions.phrases import chained, joined, phrase, qualified, says
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.who_and_where import each_of
from fracas.core.state.conditions import Aura, Condition
from fracas.core.state.sheet import Ability
from fracas.locales import Message, Term


def named(voice: Voice, condition: Condition) -> Term:
    """Its name. Unless it is one of the game's, it is defined once the ability has been told."""
    condition = voice.fight.in_full(condition)
    known = voice.fight.game.conditions.get(condition.id) is condition
    if not known and condition not in voice.glossary:
        voice.glossary.append(condition)
    return Term(condition.id, "condition")


def is_simple(condition: Condition) -> bool:
    """Can all of it be said in passing, with no name?"""
    more = condition.abilities or condition.aura or condition.ends_on or condition.stacks_to
    return not (more or condition.gm or condition.text)


def borne(voice: Voice, condition: Condition) -> list[Message]:
    """All that it does, a clause at a time."""
    found = carried(voice, condition, voice.user)
    if condition.aura is not None:
        found += _aura(voice, condition.aura)
    if condition.stacks_to:
        found.append(says("stacks_to", count=condition.stacks_to))
    if condition.ends_on:
        endings = [trigger(voice, each) for each in condition.ends_on]
        found.append(says("ends", when=joined(endings, "or")))
    if condition.lasting:
        found.append(says("lasting"))
    return found + ([says("gm", text=condition.gm)] if condition.gm else [])


def carried(voice: Voice, condition: Condition, bearer: Message) -> list[Message]:
    """Its modifiers, resistances, flags and abilities."""
    verbs = passives(voice, condition)
    found = [phrase("clause", who=bearer, does=joined(verbs))] if verbs else []
    granted = [_granted(voice, ability) for ability in condition.abilities]
    if granted and bearer != voice.user:
        return [*found, says("grants", whom=bearer, abilities=chained(granted))]
    return found + granted


def _granted(voice: Voice, ability: Ability) -> Message:
    terms, told = terms_of_use(voice, ability), chained(effects(voice, ability))
    if ability.trigger:
        return qualified(told, terms)
    name = qualified(ability.name, [ability.mode] if ability.mode else [])
    return says("can_use", who=voice.user, name=name, terms=terms, effects=told)


def _aura(voice: Voice, aura: Aura) -> list[Message]:
    reached = each_of(voice, aura.who)
    inside = replace(voice.as_bearer(), user=phrase("party.reached"), centre=voice.user)
    found = [] if aura.gives is None else carried(inside, aura.gives, reached)
    return found + ([says("slows", whom=reached)] if aura.difficult else [])

"""What each ability, item, trait and condition does, for one creature, and how much is enforced."""

from dataclasses import dataclass, replace

from fracas.core.descriptions.abilities import effects, terms_of_use
from fracas.core.descriptions.conditions import borne
from fracas.core.descriptions.enforcement import FULL, TEXT, Enforcement
from fracas.core.descriptions.phrases import chained, phrase, plain, says
from fracas.core.descriptions.point_of_view import Voice, voice_of
from fracas.core.state.conditions import CONDITION, Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability
from fracas.description_types import Description
from fracas.locales import LANGUAGES, Message, Prose, Term, Words
from fracas.locales.catalogues import catalogue


@dataclass(frozen=True)
class Explanation:
    sentences: list[Message]
    enforced: str
    text: str = ""  # its author's own description, which is left out if the sentences quote it

    def said(self, words: Words) -> Description:
        description = words.say(plain(Prose(self.sentences)))
        quoted = self.enforced != FULL and " ".join(self.text.split()) in description
        text = "" if quoted else self.text
        return {"description": description, "enforced": self.enforced, "text": text}


def explained(fight: Fight, fighter: Fighter) -> dict[str, Explanation]:
    """Its abilities, items and traits, and the weapons that have an effect, by name."""
    sheet = fighter.sheet
    modes: dict[str, list[Ability]] = {}
    for ability in sheet.abilities + sheet.triggered:
        modes.setdefault(ability.name, []).append(ability)
    traits = {trait.id: explain_condition(fight, trait, fighter) for trait in sheet.traits}
    for weapon in sheet.weapons:
        if weapon.effect is not None:
            held = explain_condition(fight, weapon.effect, fighter)
            traits[weapon.name] = replace(held, sentences=[says("in_hand"), *held.sentences])
    return traits | {name: explain_ability(fight, fighter, each) for name, each in modes.items()}


def explain_ability(fight: Fight, user: Fighter, modes: list[Ability]) -> Explanation:
    """One of its modes, or several under their names."""
    voice, enforcement = voice_of(fight, user), Enforcement(fight)
    sentences: list[Message] = []
    for ability in modes:
        enforcement.add_ability(ability)
        told = _told(voice, ability)
        if ability.mode and len(modes) > 1:
            told[0] = phrase("mode", name=ability.mode, clause=told[0])
        sentences += told
    texts = [each.text for each in modes if each.text]
    text = "\n".join(dict.fromkeys(texts))
    return Explanation(sentences + _definitions(voice), enforcement.verdict, text)


def _told(voice: Voice, ability: Ability) -> list[Message]:
    if voice.explainer.is_passive(ability):
        conditions = [step.condition for step in ability.steps if step.condition is not None]
        return [says("passive"), *[each for one in conditions for each in borne(voice, one)]]
    terms = terms_of_use(voice, ability)
    return ([plain(terms)] if terms else []) + effects(voice, ability)


def explain_condition(fight: Fight, condition: Condition, bearer: Fighter = NOBODY) -> Explanation:
    """With its bearer's numbers, if it can only be one's. A game may write its own summary."""
    condition = fight.in_full(condition)
    enforcement, key = Enforcement(fight), f"condition.{condition.id}"
    enforcement.add_condition(condition)
    own = fight.game.conditions.get(condition.id) is condition
    if own and key in catalogue(LANGUAGES[0], fight.game.catalogues):
        return Explanation([Message(key)], enforcement.verdict)
    voice = voice_of(fight, bearer)
    voice = voice.as_bearer() if bearer is NOBODY else voice
    voice.glossary.append(condition)
    told = borne(voice, condition)
    if not told and enforcement.verdict == TEXT:
        told = [says("gm", text=condition.text) if condition.text else says("gm_alone")]
        return Explanation(told, TEXT)
    sentences = (told or [says("mere_mark")]) + _definitions(voice, 1)
    return Explanation(sentences, enforcement.verdict, condition.text)


def _definitions(voice: Voice, start: int = 0) -> list[Message]:
    """Of the conditions named so far, and of the effects that those hold in turn."""
    found: list[Message] = []
    named, index = len(voice.glossary), start
    while index < len(voice.glossary):
        condition = voice.glossary[index]
        if index < named or condition.kind != CONDITION:
            told = borne(voice.as_bearer(), condition)
            told = told or ([plain(condition.text)] if condition.text else [])
            name = Term(condition.id, "condition")
            found += [phrase("definition", name=name, clauses=chained(told))] if told else []
        index += 1
    return found

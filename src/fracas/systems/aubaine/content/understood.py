"""What has been understood of a text so far, and the entry that it makes."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from fracas.schema_kit import Tree
from fracas.systems.aubaine.content.fields import INSTANT, PERSONAL, UNKNOWN, WEAPON

ATTACK, SAVE, UNREAD = "attack", "save", "unread"
HIT, FAILED, SAVED = "hit", "failed", "saved"
USER, TARGET = "user", "target"

# The steps that can be written on the ability itself, in the order that they then happen.
_SHORT = ("damage", "heal", "temporary_hp", "clears", "inflicts", "effect", "push", "pull")
_BESIDE = {"type", "fades_in", "turns", "until"}
_ON_EVENT = {"reduce", "extra", "reroll", "advantage"}
_HARMFUL = {"damage", "inflicts", "push", "pull", "slide"}
_UNAIMED = {*_ON_EVENT, "teleport", "leap"}


class UnreadError(Exception):
    """The words fit a shape, but what they mean here is not sure."""


@dataclass
class Sentence:
    """What holds until the full stop."""

    subject: str = ""
    stated: bool = False  # it says itself on which outcome it bears
    guards: list[Tree] = field(default_factory=list)
    used: bool = False  # a step has taken its guards
    optional: bool = False
    attacker: bool = False  # its subject is named as such
    lasts: Tree | None = None
    untimed: list[Tree] = field(default_factory=list)  # what waits for a duration
    opened: Tree | None = None  # the triggered ability that it began


@dataclass
class Understood:
    name: str  # simplified, as its own text mentions it
    language: str  # of the questions that it puts to the GM
    passive: bool = False
    consumable: bool = False
    bearer: str = USER  # a state speaks of its bearer as of a target
    reach: str = PERSONAL
    duration: Tree | None = field(default_factory=dict)  # None if it was not understood
    ability: Tree = field(default_factory=dict)
    borne: Tree = field(default_factory=dict)  # a passive's or a state's own keys
    inner: Tree | None = None  # the triggered ability that this paragraph is about
    chosen: str = ""  # the Characteristics among which its user picks
    roll: str = ""
    outcome: str = ""
    doubt: bool = False  # what comes next may hang on something that was not understood
    unread: str = ""  # all that has been left to the GM, simplified
    base: int = 0  # of the DC, as printed
    surcharge: int = 0  # the Energy that an upgrade costs on each use
    sentence: Sentence = field(default_factory=Sentence)

    @property
    def current(self) -> Tree:
        return self.ability if self.inner is None else self.inner

    @property
    def saving(self) -> Tree:
        """The ability that calls for the save. After an attack, that is a second one."""
        steps = self.current.get("steps", [])
        return next((step["then"] for step in steps if "then" in step), self.current)

    @property
    def begun(self) -> bool:
        return bool(self.roll or self.borne or self.ability.get("steps"))

    @property
    def has_effect(self) -> bool:
        attacks = not self.ability.keys().isdisjoint(("roll", "with_weapon"))
        return bool(attacks or self.borne or self.ability.get("steps"))

    @property
    def interrupts(self) -> bool:
        """Does it change the event that sets it off? Its other steps then wait for that event."""
        return any(map(self.steps_with, _ON_EVENT))

    @property
    def outlasts_its_effects(self) -> bool:
        """The Skill has a duration, and nothing that was read lasts."""
        return self.duration != INSTANT and not self.passive and not _is_timed(self.ability)

    def spends(self, state: str) -> bool:
        return state in self.current.get("consumes", {})

    def steps_with(self, key: str) -> list[Tree]:
        holders = [self.current] + [self.saving] * (self.saving is not self.current)
        return [step for each in holders for step in each.get("steps", []) if key in step]

    def set(self, **keys: Any) -> None:
        """A key is given once: a second area or a second save is another story."""
        again = any(self.current.get(key, value) != value for key, value in keys.items())
        if again or (self.passive and self.inner is None):
            raise UnreadError
        self.current.update(keys)

    def require(self, fact: Tree) -> None:
        if self.passive or self.sentence.guards:
            raise UnreadError
        facts = self.current.setdefault("if", {"all": []})["all"]
        facts += [] if fact in facts else [fact]

    def be_spared(self) -> None:
        """Only after a save can nothing happen."""
        if self.outcome != SAVED:
            raise UnreadError

    def be_sure(self) -> None:
        if (self.doubt and not self.sentence.stated) or (self.passive and self.inner is None):
            raise UnreadError

    def add(self, step: Tree) -> Tree:
        """A step, for the sentence's subject and on its outcome."""
        self.be_sure()
        sentence, facts = self.sentence, list(self.sentence.guards)
        aimed = _UNAIMED.isdisjoint(step)
        if aimed and not sentence.subject:
            raise UnreadError
        if sentence.lasts and step.keys().isdisjoint(("effect", "inflicts", "temporary_hp")):
            raise UnreadError  # it happens again and again
        on_self = aimed and sentence.subject == self.bearer
        outcome = self._outcome(on_self or not aimed)
        if outcome == SAVED or (outcome and (on_self or not aimed)):
            facts.append({"is": outcome})
        if on_self:
            step["on_self"] = True
        elif aimed:
            step |= self._aim(outcome, harmful=not _HARMFUL.isdisjoint(step))
        if self.interrupts and _ON_EVENT.isdisjoint(step):
            step["afterwards"] = True
        if facts:
            step["if"] = facts[0] if len(facts) == 1 else {"all": facts}
        if sentence.optional:
            step["optional"] = True
        holder = self.saving if outcome in (FAILED, SAVED) else self.current
        holder = holder["modes"][-1] if "modes" in holder else holder
        holder.setdefault("steps", []).append(step)
        sentence.used = bool(sentence.guards)
        return step

    def _outcome(self, of_user: bool) -> str:
        """What befalls a target goes on from the last outcome. The user's may not."""
        if self.sentence.stated or not self.roll:
            return self.outcome
        if bool(self.outcome) == of_user or self.outcome == SAVED:
            raise UnreadError
        return self.outcome

    def _aim(self, outcome: str, harmful: bool) -> Tree:
        ability = self.current
        if self.bearer == TARGET:
            raise UnreadError
        of_a_friend = "allies" in ability.get("when", {}).get("who", ())
        if of_a_friend and (harmful or self.interrupts) and not self.sentence.attacker:
            raise UnreadError  # it may be the attacker, or the one who is shielded
        if self.interrupts or self.sentence.attacker:
            return {"who": "other"}
        self.have_target()
        if self.roll and not outcome:
            raise UnreadError
        return {"despite_save": True} if outcome == SAVED else {}

    def have_target(self) -> None:
        aims = ("area", "when", "range", "with_weapon")
        if self.reach == PERSONAL and self.current.keys().isdisjoint(aims):
            raise UnreadError

    def bear(self, key: str, value: object) -> None:
        """A modifier, a resistance or the like: for good in a passive, and else for a time."""
        sentence = self.sentence
        if self.passive and self.inner is None:
            if self.doubt or sentence.guards or sentence.subject != self.bearer:
                raise UnreadError
            self.borne.setdefault(key, []).append(value)
            return
        on_self = sentence.subject == self.bearer
        shared = [s for s in sentence.untimed if "effect" in s and ("on_self" in s) == on_self]
        step = shared[-1] if shared else self.add({"effect": {}})
        step["effect"].setdefault(key, []).append(value)
        sentence.untimed += [] if shared else [step]

    def time(self, duration: Tree) -> None:
        for each in self.sentence.untimed:
            each.update(duration)
        self.sentence.untimed = []

    def end_sentence(self) -> None:
        """What has no duration of its own has the Skill's. Only a state can do without."""
        sentence, modes = self.sentence, self.current.get("modes")
        if modes and (sentence.opened is None or not modes[1:] or "steps" not in modes[-1]):
            raise UnreadError
        if sentence.guards and not sentence.used:
            raise UnreadError
        if sentence.opened is not None and sentence.opened.keys().isdisjoint(
            ("steps", "resist", "modes")
        ):
            raise UnreadError
        if sentence.untimed:
            lasts = sentence.lasts or self.duration
            if lasts is None or (lasts == INSTANT and any("effect" in s for s in sentence.untimed)):
                raise UnreadError
            self.time(lasts)
        self.sentence = Sentence()

    def end_paragraph(self) -> None:
        self.outcome = ""
        if self.inner is not None:
            self.inner, self.roll = None, ""

    def entry(self) -> Tree:
        if self.passive:
            return _tidy(deepcopy(self.borne))
        ability = deepcopy(self.ability)
        steps = ability.get("steps", [])
        if not self.has_effect:
            ability.pop("if", None)  # the GM reads all of it anyway
        if self.reach == WEAPON:
            ability |= {} if "with_weapon" in ability else {"weapon_range": True}
        elif self.reach not in (PERSONAL, UNKNOWN):
            ability = {"range": self.reach} | ability
        untargeted = ability.keys().isdisjoint(("area", "roll", "with_weapon", "resist", "targets"))
        own = all("on_self" in step for step in steps) if steps else self.reach == PERSONAL
        aimed_by_gm = self.unread and self.reach != PERSONAL
        if untargeted and own and not aimed_by_gm and (steps or "when" not in ability):
            ability["target"] = "self"
            for step in steps:
                del step["on_self"]
        if ability.get("affects") == "chosen" and (
            "resist" in ability or self.steps_with("damage")
        ):
            ability["affects"] = "foes"
        return _tidy(ability)


def _is_timed(tree: Tree) -> bool:
    inside = [*tree.get("steps", ()), *(tree[key] for key in ("then", "inflicts") if key in tree)]
    return not tree.keys().isdisjoint(("turns", "until", "fades_in")) or any(map(_is_timed, inside))


def _tidy(tree: Tree) -> Tree:
    """As a user would write it, so that a GM's `damage` replaces the one that was read."""
    tree = {key: _tidy_value(value) for key, value in tree.items()}
    if set(tree) == {"all"} and len(tree["all"]) == 1:
        return dict(tree["all"][0])
    steps, first = tree.pop("steps", []), 0
    while steps:
        kinds = steps[0].keys() - _BESIDE
        if len(kinds) > 1 or kinds.isdisjoint(_SHORT[first:]) or steps[0].keys() & tree.keys():
            break
        first = _SHORT.index(*kinds) + 1
        tree |= steps.pop(0)
    return tree | ({"steps": steps} if steps else {})


def _tidy_value(value: object) -> object:
    if isinstance(value, list):
        return [_tidy_value(each) for each in value]
    return _tidy(value) if isinstance(value, dict) else value

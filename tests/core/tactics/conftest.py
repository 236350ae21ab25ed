from collections import namedtuple

import pytest

from fracas.core.play.context import Context
from fracas.core.rules.turns import open_fight
from fracas.core.state.fighter import NOBODY
from fracas.dice import Generator, Source
from fracas.simulator.playing.fight_loop import choice_for, order_for, pass_turn, play_turn
from fracas.testing import Skirmish

Event = namedtuple("Event", "kind who whom what")


class Loaded(Source):
    def __init__(self, face):
        self.shown = face

    def face(self, sides):
        return min(self.shown, sides - 1)  # never the top face, which may explode for ever


class Scene(Context):
    """A fight in which tactics take every decision. Dice are seeded, or else all `face`."""

    def __init__(self, system, *creatures, face=0, encounter=None, **keys):
        encounter = encounter or Skirmish(system, *creatures, **keys).encounter
        super().__init__(encounter.fight.copy())
        self.dice = Generator(0)
        self.face = face
        self.events = []
        open_fight(self)

    def roll(self, roll, who, purpose):
        return roll.sample(Loaded(self.face) if self.face else self.dice)

    def pick(self, count):
        return self.dice.face(count) - 1

    def emit(self, kind, rule, who=NOBODY, whom=NOBODY, amount=0, what=""):
        self.events.append(Event(kind, who.name, whom.name, what))

    def decide(self, question):
        return choice_for(self.fight, question) or super().decide(question)

    def command(self, who, question, actions):
        return order_for(self.fight, who, question, actions)

    def __getitem__(self, name):
        return next(fighter for fighter in self.fight.fighters if fighter.name == name)

    def turn(self):
        """Play the next turn, and keep only its events."""
        self.events.clear()
        pass_turn(self, play_turn(self))
        return self

    def turn_of(self, name):
        """Let those before it pass, and play its turn."""
        while (up := self.fight.fighters[self.fight.actors[0]]).name != name:
            pass_turn(self, up)
        return self.turn()

    def seen(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    @property
    def attacked(self):
        return [event.whom for event in self.seen("attack")]

    @property
    def used(self):
        return [event.what for event in self.seen("uses", "uses_on")]

    def apart(self, one, other):
        return self.fight.distance(self[one], self[other])


@pytest.fixture
def scene():
    return Scene

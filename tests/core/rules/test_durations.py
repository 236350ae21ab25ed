"""Effects end on their own clock, even when a whole fight is played without being read afresh."""

from fracas.core.rules.conditions import add_effect
from fracas.core.state.conditions import ADVANTAGE
from fracas.core.state.effects import Effect
from fracas.dice import Generator
from fracas.simulator.playing.fight_loop import (
    BatchCounts,
    SimulatedFight,
    pass_turn,
    start_or_resume,
)
from fracas.testing import Skirmish


def turns_borne(ends):
    """Whose turns open with Cy still bearing an effect that came in Ada's first."""
    cast = [("Ada", "heroes", 3), ("Bo", "foes", 2), ("Cy", "foes", 1)]
    entries = [f"name: {name}, side: {side}, initiative: {rank}" for name, side, rank in cast]
    fight = Skirmish("aubaine", *entries).encounter.fight.copy()
    ctx = SimulatedFight(fight, Generator(0), BatchCounts(), 0, [])
    (ada, bo, cy), turns = fight.fighters, []
    start_or_resume(ctx)
    add_effect(ctx, cy, Effect(ADVANTAGE, ends=ends(fight, ada, bo)))
    while cy.has(ADVANTAGE) and fight.round < 4:
        turns.append(fight.fighters[fight.active].name)
        pass_turn(ctx, fight.fighters[fight.active])
    return " ".join(turns)


def test_an_effect_can_wait_on_another_creatures_turn():
    assert turns_borne(lambda fight, ada, bo: (bo.next_start(),)) == "Ada"
    assert turns_borne(lambda fight, ada, bo: (bo.next_end(2),)) == "Ada Bo Cy Ada Bo"


def test_an_effect_waits_for_the_last_of_its_ends():
    assert turns_borne(lambda fight, ada, bo: (bo.next_end(), fight.round_end())) == "Ada Bo Cy"
    assert (
        turns_borne(lambda fight, ada, bo: (fight.round_end(), ada.next_end())) == "Ada Bo Cy Ada"
    )


def test_an_effect_whose_end_has_already_passed_goes_at_the_next_tick():
    assert turns_borne(lambda fight, ada, bo: ((bo.id, bo.clock),)) == "Ada"
    assert turns_borne(lambda fight, ada, bo: (fight.round_end(-1),)) == "Ada"

"""The suite that every game passes, on heroes who have races, totems and every kind of card."""

from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import read_document
from fracas.testing import GameSuite

FIGHT = """
system: cardenveil
combatants:
  - name: Ada
    side: heroes
    stats: &scores {STR: 16, AGI: 14, SPI: 16, SOC: 14}
    crystallised: 9C
    abilities: &known
      - {name: Haze, suit: clubs, card_cost: 9, inflicts: {condition: slowed, turns: 1}, sustain: 3}
    race: Halfling
    weapons: [Staff]
    totem: {card: block, target: self, modifiers: [{to: damage, bonus: card}], concentration: yes}
  - name: Bo
    side: heroes
    stats: *scores
    abilities: *known
    race: Aasimar
    card_range: 2-4
    weapons: [Dagger, Handaxe]
    totem: {when: {event: taking damage, who: allies}, reduce: card}
  - name: Cy
    side: heroes
    stats: *scores
    abilities: *known
    race: Tiefling
    weapons: [Heavy crossbow]
    totem: {card: block, blocked_for: 1, freed_to: discard, area: around, zone: {damage: card}}
  - {base: Toll thief, hp: 200, count: 3}
"""


class TestWholeHeroes(GameSuite):
    system = "cardenveil"
    seeds = 1
    commands = 120
    samples = 300

    def _encounters(self):
        return [read_encounter(read_document(FIGHT.encode(), "heroes.yaml"), language="en")]

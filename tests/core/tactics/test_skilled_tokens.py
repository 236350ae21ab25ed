"""What skilled tactics do with Cardenveil's tokens. Every die shows 3."""

import pytest

from fracas.systems.cardenveil.cards.card import NAMES, place_name

ORC = "name: Orc, side: foes, hp: 90, weapons: [Flail], react: never"
BOLT = "abilities: [{name: Bolt, suit: clubs, card_cost: 30, damage: 9d6}]"


@pytest.fixture
def fight(scene):
    def start(pools, ada, *others):
        tokens = dict.fromkeys(("STR", "AGI", "SPI", "SOC"), 0) | pools
        hero = f"name: Ada, side: heroes, hp: 90, tokens: {tokens}, react: never, {ada}"
        return scene("cardenveil", hero, *others, face=3)

    return start


def spent(played):
    return [event.what for event in played.seen("spends")]


def test_it_doubles_an_attack_once_a_round(fight):
    played = fight({"STR": 3}, "weapons: [Longbow]", ORC).turn_of("Ada")
    assert (played.attacked, spent(played)) == (["Orc", "Orc"], ["strength_tokens"])


def test_it_wastes_no_token_on_the_fallen(fight):
    played = fight({"STR": 1, "SPI": 1}, "weapons: [Staff]", ORC.replace("90", "1")).turn_of("Ada")
    assert (played.attacked, spent(played)) == (["Orc"], [])


@pytest.mark.parametrize(("count", "curved"), [(1, 0), (4, 2)])
def test_it_curves_only_when_there_are_others_to_hit(fight, count, curved):
    played = fight({"AGI": 1}, "weapons: [Longbow]", f"{ORC}, count: {count}").turn_of("Ada")
    assert (len(played.seen("curves")), len(spent(played))) == (curved, int(curved > 0))


@pytest.mark.parametrize(("weapon", "tokens"), [("Staff", ["spirit_tokens"]), ("Longbow", [])])
def test_it_echoes_a_magical_hit(fight, weapon, tokens):
    assert spent(fight({"SPI": 1}, f"weapons: [{weapon}]", ORC).turn_of("Ada")) == tokens


def test_it_commands_the_ally_who_hits_hardest(fight):
    allies = [f"name: {arm}, side: heroes, hp: 90, weapons: [{arm}]" for arm in ("Dagger", "Maul")]
    played = fight({"SOC": 1}, "weapons: [Longbow]", *allies, ORC).turn_of("Ada")
    assert [event.whom for event in played.seen("commands")] == ["Maul"]


def test_it_seeks_the_suit_that_it_lacks_and_stores_a_high_card(fight):
    played = fight({"AGI": 1, "SPI": 1}, f"weapons: [Longbow], {BOLT}", ORC)
    holding(played, "2H", "3H", "KC")
    assert spent(played) == ["agility_tokens", "spirit_tokens"]
    held = [(NAMES[card % 52][-1], place_name(card)) for card in played["Ada"].cards]
    assert sorted(held) == [("C", "hand"), ("C", "slot"), ("H", "hand")]


def holding(played, *names):
    """Its hand as its turn starts."""
    played.turn()
    played["Ada"].cards = tuple(NAMES.index(name) for name in names)
    return played.turn()


@pytest.mark.parametrize(("hand", "times"), [(("2H", "3H"), 2), (("KC",), 0)])
def test_it_gives_a_totem_only_the_cards_that_no_ability_needs(fight, hand, times):
    mend = "abilities: [{name: Mend, suit: clubs, card_cost: 9, heal: 20}]"
    played = fight({}, f"weapons: [Longbow], totem: {{damage: 5}}, {mend}", ORC)
    assert holding(played, *hand).used == ["Totem"] * times


def test_it_blocks_one_card_for_a_boon_before_it_attacks(fight):
    totem = "totem: {card: block, target: self, modifiers: [{to: damage, bonus: 4}], turns: 3}"
    played = holding(fight({}, f"weapons: [Longbow], {totem}", ORC), "2H", "3H", "4H")
    assert [event.kind for event in played.seen("uses", "attack")] == ["uses", "attack"]

"""What players must not know. Most tests play twin fights that differ only by the secret."""

import json

import pytest

from fracas.errors import RefusedError
from fracas.locales import Words
from fracas.table.player_commands import do_as_seat
from fracas.table.seats import GM, ONLOOKER, Seat
from fracas.table.views.view import ViewParts
from fracas.testing import Skirmish

ADA = """name: Ada, side: heroes, hp: 20, at: A2, initiative: 9, stats: {strength: 2},
    weapons: [{name: Sword, roll: strength + melee, damage: 1d6}],
    abilities: [{name: Blast, cost: action, area: cone 6 m, damage: 1d4}]"""
ORC = """name: Orc, side: foes, hp: 9, at: B2, initiative: 1,
    weapons: [{name: Cleaver, roll: strength + melee, damage: 1d4}]"""
LURKER = "name: Lurker, side: foes, hp: 7, at: D2, initiative: 0"
FIELD = "...... ...... ......"
PLAYER = Seat(hero=0)
LINES = ("move D2", "move F2", "move C1", "use Blast toward D2", "attack Orc")


def seen(fight, seat=PLAYER, **wants):
    return fight.table.live.view(seat, 50, ViewParts(**wants))


def everything(fight):
    """The state, the log, the map, the menu, the range, and what each of some lines would do."""
    previews = [seen(fight, preview=line, odds=True)["preview"] for line in LINES]
    return seen(fight, scene=True, menu=""), previews


def say(fight, line, seat=PLAYER):
    return do_as_seat(
        fight.table.live, line, seat, Words("en", fight.table.live.fight.game.catalogues)
    )


def refusal(fight, line):
    with pytest.raises(RefusedError) as caught:
        say(fight, line)
    return caught.value.say("en")


def test_a_hidden_creature_changes_nothing_that_a_player_sees():
    without = Skirmish("aubaine", ADA, ORC, map=FIELD)
    hidden = Skirmish("aubaine", ADA, ORC, f"{LURKER}, hidden: true", map=FIELD)
    hidden.do("damage Lurker 2", "condition Lurker prone", "disclose Lurker")
    assert everything(hidden) == everything(without)
    assert everything(hidden.do("reveal Lurker")) != everything(without)


def test_the_gm_sees_the_hidden_creature_in_the_area():
    fight = Skirmish("aubaine", ADA, ORC, f"{LURKER}, hidden: true", map=FIELD)
    assert seen(fight, GM, preview="use Blast toward D2")["preview"]["caught"] == ["Orc", "Lurker"]


def test_the_fog_hides_ground_doors_and_creatures_alike():
    bare = Skirmish("aubaine", ADA, ORC, map=FIELD).do("fog D1 F3")
    busy = Skirmish("aubaine", ADA, ORC, LURKER, map="....#. ....+~ ...##5").do("fog D1 F3")
    assert everything(busy) == everything(bare)


def test_hiding_from_a_hidden_creature_leaves_no_trace_of_it():
    without = Skirmish("aubaine", ADA, ORC, map=FIELD).do("hide", dice="12 11 1 2")
    hidden = Skirmish("aubaine", ADA, ORC, f"{LURKER}, hidden: true", map=FIELD)
    assert seen(hidden.do("hide", dice="12 11 1 2 1 2")) == seen(without)


def test_a_hidden_creature_s_turn_names_nobody():
    fight = Skirmish("aubaine", ADA, ORC, f"{LURKER}, hidden: true", map=FIELD).do("end", "end")
    assert fight.state["active"] == "Lurker"
    assert "Lurker" not in json.dumps(everything(fight)) + refusal(fight, "attack Orc")


def test_walking_into_a_hidden_creature_stops_the_move():
    fight = Skirmish("aubaine", ADA, f"{LURKER}, hidden: true", map="###### ...... ######")
    assert "Ada runs into Lurker, and stops." in say(fight, "move F2")
    assert fight["Ada"].at == "C2"


def test_a_refusal_does_not_say_what_lies_under_the_fog():
    fight = Skirmish("aubaine", ADA, ORC, LURKER, map="...#.. ...... ......").do("fog D1 F3")
    assert refusal(fight, "move D2") == refusal(fight, "move D1")
    assert "Lurker" not in refusal(fight, "move D2") + refusal(fight, "attack Lurkr")


def test_a_hint_does_not_list_a_foe_s_weapons():
    fight = Skirmish(
        "aubaine", ADA, ORC.replace("}]", "}, {name: Garrotte, damage: 1}]"), map=FIELD
    )
    assert "Garrotte" not in refusal(fight, "Orc: attack Ada with Garrote")


def wolves():
    pack = "name: Wolf, side: foes, hp: 9, count: 3, at: [B1, E2, B3], initiative: 1"
    return Skirmish("aubaine", ADA, pack, map=FIELD)


def test_the_numbering_has_no_gap():
    fight = wolves().do("conceal Wolf 2")
    assert seen(fight)["order"] == ["Ada", "Wolf 1", "Wolf 2"]
    assert seen(fight)["combatants"]["Wolf 2"]["at"] == "B3"
    assert "Unknown creature “Wolf 3”" in refusal(fight, "attack Wolf 3")
    fight.table.do("dice 10 10 3")
    assert "Wolf 2 takes 5 damage." in say(fight, "attack Wolf 2")
    assert (fight["Wolf 2"].hp, fight["Wolf 3"].hp) == (9, 4)


def test_a_creature_that_was_met_keeps_its_number_when_it_slips_away():
    fight = wolves().do("damage Wolf 2 1", "conceal Wolf 2")
    assert seen(fight)["order"] == ["Ada", "Wolf 1", "Wolf 3"]


def test_a_foe_s_defence_shows_in_no_odds_and_no_working():
    soft = Skirmish("aubaine", ADA, f"{ORC}, ac: 8", map=FIELD)
    hard = Skirmish("aubaine", ADA, f"{ORC}, ac: 19".replace("hp: 9", "hp: 10"), map=FIELD)
    assert everything(soft) == everything(hard)
    for fight in (soft, hard):
        fight.do("attack Orc", dice="10 10 1")
    assert everything(soft) == everything(hard)
    assert seen(soft, GM)["log"] != seen(hard, GM)["log"]


def test_a_player_gets_the_odds_of_their_own_dice_until_the_foe_is_disclosed():
    fight = Skirmish("aubaine", ADA, f"{ORC}, ac: 24", map=FIELD)
    (own,) = seen(fight, preview="attack Orc", odds=True)["preview"]["odds"]
    assert dict(own["totals"])[15] == pytest.approx(12 / 144)  # 13 on 2d12, and 2
    assert dict(own["losses"]) == pytest.approx(dict.fromkeys(range(3, 9), 1 / 6))
    assert "hit" not in own
    (exact,) = seen(fight.do("disclose Orc"), preview="attack Orc", odds=True)["preview"]["odds"]
    assert exact["hit"] == pytest.approx(6 / 144)  # 22 or more on 2d12


def test_a_foe_s_hp_are_words():
    orc = seen(Skirmish("aubaine", ADA, ORC, map=FIELD).do("damage Orc 5"), scene=True)
    assert orc["combatants"]["Orc"]["health"] == "bloodied"
    assert not {"hp", "max_hp", "stats", "weapons", "counters"} & set(orc["combatants"]["Orc"])


def fleeing_orc(armour):
    fight = Skirmish("aubaine", ADA, f"{ORC}, ac: {armour}", map=FIELD).do("end", "move E2")
    assert fight.question["kind"] == "opportunity"
    return fight


def test_the_odds_of_a_reaction_are_exact_for_the_gm_and_blind_for_a_player():
    attack, decline = seen(fleeing_orc(24), GM, odds=True)["odds"]
    assert (attack["line"], decline["line"], decline["mean"]) == ("opportunity", "no", 0)
    assert attack["mean"] == pytest.approx(6 / 144 * 5.5)
    blind = seen(fleeing_orc(24), odds=True)["odds"]
    assert blind == seen(fleeing_orc(8), odds=True)["odds"]
    assert blind[0]["mean"] == pytest.approx(5.5)


def test_a_question_goes_only_to_the_seat_that_is_asked():
    onlooker = seen(fleeing_orc(12), ONLOOKER, odds=True)
    assert (onlooker["question"], onlooker["odds"], onlooker["waiting_for"]) == (None, [], ["Ada"])


def test_a_hand_goes_only_to_its_owner_and_the_gm():
    ada, bo = (
        f"name: {name}, side: heroes, hp: 30, stats: {{Esprit: 16}}" for name in ("Ada", "Bo")
    )
    fight = Skirmish("cardenveil", ada, bo, "name: Orc, side: foes, hp: 9")
    hand = fight["Ada"].hand
    assert hand
    assert seen(fight, scene=True)["combatants"]["Ada"]["hand"] == hand
    for seat in (Seat(hero=1), ONLOOKER):
        other = seen(fight, seat, scene=True)
        other["combatants"].pop("Bo")
        other["log"] = [e for events in other["log"] for e in events if e["who"] != "Bo"]
        assert not any(f'"{card}"' in json.dumps(other) for card in hand)
        assert (seen(fight, seat, menu="Ada")["menu"] or {}).get("actor") != "Ada"


def test_each_defence_has_its_odds_even_while_a_foe_plays_itself():
    pip = "name: Pip, side: heroes, hp: 30, initiative: 1, phys_def: 11"
    orc = """name: Orc, side: foes, hp: 9, initiative: 9, tactics: simple,
        weapons: [{name: Axe, stat: STR, damage: 1d2}]"""
    by_hand, by_itself = (
        seen(Skirmish("nx", pip, orc).do(line), odds=True)["odds"]
        for line in ("attack Pip", "auto")
    )
    assert by_hand == by_itself
    assert {each["line"] for each in by_hand} >= {"dodge", "no"}
    assert len({each["hit"] for each in by_hand}) > 1

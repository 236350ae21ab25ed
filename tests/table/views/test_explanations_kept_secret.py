"""What a foe's abilities and conditions do is as secret as its numbers."""

from fracas.table.seats import GM, Seat
from fracas.table.views.view import ViewParts
from fracas.testing import Skirmish


def test_players_read_a_foe_only_once_it_is_disclosed():
    fight = Skirmish(
        "aubaine",
        "name: Ada, side: heroes, initiative: 9, abilities: [{name: Hex, inflicts: Hexed}]",
        "name: Orc, side: foes, initiative: 1, hp: 9, abilities: [Gaff], conditions: [Plotting]",
        more="conditions: [{name: Hexed}, {name: Plotting, flags: [no action]}]",
    ).do("use Hex on Orc")

    def known(seat):
        seen = fight.table.live.view(seat, parts=ViewParts(scene=True, abilities="Orc"))
        return {each["name"] for each in seen["abilities"]} | {
            *seen["combatants"]["Orc"]["explained"]
        }

    assert known(Seat(hero=0)) == {"Hexed"}
    assert known(GM) == {"Gaff", "Hexed", "Plotting"}
    fight.do("disclose Orc")
    assert known(Seat(hero=0)) == known(GM)

"""What the main objects look like in a debugger or a notebook."""

from fracas.campaign import Party
from fracas.table.seats import GM, ONLOOKER, Seat
from fracas.web.server.access import Access
from fracas.web.server.room import Room


def test_a_fight_says_where_it_stands(brawl):
    fight = brawl(Ada="", Orc="", more="name: Ford").do("damage Orc 3", "end", "undo")
    assert repr(fight) == "<Skirmish of aubaine, round 1: Ada 10/10, Orc 7/10>"
    assert repr(fight.table) == "<Table 'Ford', round 1>"
    assert repr(fight.table.live.journal) == "<Journal: 2 of 3 entries done>"
    assert repr(fight.table.live) == "<LiveFight 'Ford', round 1>"
    fight.do("react dice ask", "attack Orc")
    assert repr(fight.table.live) == "<LiveFight 'Ford', round 1, waiting on 'dice'>"


def test_a_party_lists_its_heroes(brawl):
    assert repr(Party.form("Lanterns", brawl().encounter)) == "<Party 'Lanterns': Ada, Bea>"


def test_a_seat_says_whose_it_is():
    seats = [GM, ONLOOKER, Seat(hero=0)]
    assert repr(seats) == "[<Seat of the GM>, <Seat of an onlooker>, <Seat of hero 0>]"


def test_a_room_shows_its_fight_and_its_players_but_no_token(brawl):
    room = Room(Access())
    assert repr(room) == "<Room with no fight, nobody seated>"
    room.show(brawl(more="name: Ford").table)
    room.claim("Bea")
    assert repr(room) == "<Room with <Table 'Ford', round 1>, Bea seated>"
    assert repr(room.access) == "Access(fight='')"

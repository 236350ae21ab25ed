"""The ids that tie a party's heroes to those in its fights, whatever they are renamed.

They are kept in `Fight.campaign`: a camp has `ids` and `returns`, a fight `party` and `members`.
"""

import secrets
from typing import TypedDict

from fracas.core.codec import Json
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter


class ReturnedHero(TypedDict):
    member: str
    record: Json  # as it then was in the fight


class Return(TypedDict):
    """What a party last took back from a fight. It has no heroes if the party went on without."""

    revision: int
    heroes: dict[str, ReturnedHero]  # by their id in the fight


def member_id(camp: Fight, hero: Fighter) -> str:
    """A founder's comes from its place, which no undo can give to another."""
    return str(camp.campaign.get("ids", {}).get(str(hero.id), f"hero-{hero.id}"))


def give_member_id(camp: Fight, hero: Fighter, id: str = "") -> str:
    id = id or secrets.token_hex(6)
    camp.campaign = camp.campaign | {"ids": camp.campaign.get("ids", {}) | {str(hero.id): id}}
    return id


def tie_to_party(fight: Fight, party: str, camp: Fight, heroes: list[Fighter]) -> None:
    """`heroes` are those of the camp who have just entered the fight."""
    ids = {hero.name: member_id(camp, hero) for hero in heroes}
    members = {str(f.id): ids[f.name] for f in fight.fighters if f.name in ids}
    fight.campaign = {"party": party, "members": members}


def party_of(fight: Fight) -> str:
    """The identity of its save, or nothing."""
    return str(fight.campaign.get("party", ""))


def members_in(fight: Fight) -> dict[int, str]:
    return {int(id): member for id, member in fight.campaign.get("members", {}).items()}


def return_from(camp: Fight, fight: str) -> Return | None:
    found: Return | None = camp.campaign.get("returns", {}).get(fight)
    return found


def note_return(camp: Fight, fight: str, taken: Return) -> None:
    camp.campaign = camp.campaign | {"returns": camp.campaign.get("returns", {}) | {fight: taken}}

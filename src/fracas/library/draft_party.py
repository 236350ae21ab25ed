"""Gives a draft's places to the heroes of its party, as that is now."""

from contextlib import suppress

from fracas.campaign import Party
from fracas.campaign.lasting_ids import member_id
from fracas.core.rules.joining import heroes_of
from fracas.core.schema.creature import STAGING
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES, Fighter
from fracas.errors import FracasError, InputError
from fracas.files.encounters.encounter import Encounter
from fracas.library.drafts import FREE, MEMBER, Draft, read_draft, with_edition
from fracas.locales import Message, fold

_AMBUSH = ("surprised", "hidden")


def party_of(draft: Draft, language: str | None = None) -> Party | None:
    """None if it has none, or if that one is gone."""
    with suppress(FracasError):
        return Party.open(draft.party, language=language) if draft.party else None
    return None


def up_to_date(draft: Draft) -> Draft:
    """A hero keeps its place. A newcomer takes a free one, or else a new one with no square yet."""
    party = party_of(draft)
    heroes = {id: hero for id, hero in _living(party).items() if id not in draft.absent}
    waiting = [id for id in heroes if all(place[MEMBER] != id for place in draft.places)]

    def taken(place: Tree) -> Tree:
        id = place[MEMBER] if place[MEMBER] in heroes else waiting.pop(0) if waiting else FREE
        return place_for(id, heroes.get(id), place)

    combatants = [taken(entry) if MEMBER in entry else entry for entry in draft.combatants]
    ambush = {key: True for key in _AMBUSH if draft.places and draft.places[-1].get(key)}
    combatants += [place_for(id, heroes[id], ambush) for id in waiting]
    return draft.model_copy(
        update={"party": draft.party if party else "", "combatants": combatants}
    )


def place_for(id: str, hero: Fighter | None, staged: Tree) -> Tree:
    place: Tree = {MEMBER: id, "name": hero.name if hero else FREE, "side": HEROES}
    if hero is not None:
        place |= {"size": str(hero.size), "$hp": [hero.hp, hero.sheet.hp]}
    return place | {key: staged[key] for key in STAGING if key in staged}


def with_party(draft: Draft, party: Party, *, beside: bool) -> Draft:
    """The draft's own heroes leave it their squares and their ambush, unless it is `beside` them.

    A draft with no creature in it yet takes the party's edition.
    """
    own, living = party.live.fight.game, _living(party)
    assert party.path is not None
    if own.id != draft.system:
        other = draft.system
        raise InputError(Message("party.other_game", name=party.name, own=own.id, other=other))
    if not living:
        raise InputError(Message("party.all_dead", name=party.name))
    if not draft.creatures:
        draft = with_edition(draft, own.edition)
    same = draft.party == party.path.stem
    ids = {fold(hero.name): id for id, hero in living.items()}
    combatants = []
    for entry in draft.combatants:
        namesake = ids.get(fold(str(entry.get("name", entry.get("base")))))
        if MEMBER in entry:
            combatants.append(entry if same else entry | {MEMBER: FREE})
        elif entry.get("side") != HEROES or "wave" in entry or (beside and not namesake):
            combatants.append(entry)
        elif beside or not draft.places:
            combatants += _places_left_by(entry, namesake)
    update = {"party": party.path.stem, "absent": [], "combatants": combatants}
    return up_to_date(draft.model_copy(update=update))


def _places_left_by(entry: Tree, namesake: str | None) -> list[Tree]:
    shared = entry if namesake else {key: entry[key] for key in _AMBUSH if key in entry}
    squares = [{"at": [square]} for square in entry.get("at", [])] or [{}]
    return [
        place_for(namesake if namesake and not n else FREE, None, shared | square)
        for n, square in enumerate(squares)
    ]


def _living(party: Party | None) -> dict[str, Fighter]:
    if party is None:
        return {}
    camp = party.live.fight
    return {member_id(camp, hero): hero for hero in heroes_of(camp) if hero.alive}


def encounter_of(draft: Draft, title: str, language: str) -> Encounter:
    """With its party in it, if it has one. `title` names a draft that has no name."""
    party = party_of(draft, language)
    return entered(draft, party, title, language) if party else read_draft(draft, title, language)


def entered(draft: Draft, party: Party, title: str, language: str) -> Encounter:
    draft = up_to_date(draft)
    taken = sorted(
        (place for place in draft.places if place[MEMBER] != FREE),
        key=lambda place: not draft.sets_down(place),
    )
    bare = draft.model_copy(update={"combatants": draft.creatures + taken})
    encounter = read_draft(bare, title, language)
    if not taken:
        return encounter
    return party.enter(encounter, beside=True, heroes=[place["name"] for place in taken])

"""Changing a creature's sheet while it keeps its wounds."""

from typing import Any

from fracas.core.schema.creature import PLACEMENT
from fracas.core.schema.reading import ProblemError, Reading, Tree, unknown
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.dice.likely_mistakes import Caution
from fracas.files.creatures.building import BELONGINGS, creature_model, read_creature
from fracas.files.creatures.exporting import at_full_strength, item_model, reading_of, sheet_entry
from fracas.files.creatures.from_the_library import kept_item
from fracas.files.creatures.key_types import key_types
from fracas.locales import fold, misspelt, suggestion

# Each of these has its own command.
NOT_EDITED = (*PLACEMENT, "side", "base", "conditions", "dead")


def edit(fight: Fight, fighter: Fighter, changes: object) -> list[Caution]:
    """Give some keys new values. A key or a score with no value is taken off the sheet.

    Gives what is doubtful in the new sheet's dice.
    """
    reading, model = reading_of(fight), creature_model(fight.game)
    if not isinstance(changes, dict):
        raise ProblemError("party.needs_changes")
    given = model.keyed(changes, reading)
    if refused := [key for key in given if key in (*NOT_EDITED, *model.state_keys)]:
        raise ProblemError("party.not_edited", word=refused[0])
    removed = {model.key_for(key, reading) for key, value in changes.items() if value is None}
    kept = {k: v for k, v in sheet_entry(fighter, reading).items() if k not in removed}
    for value in given.values():
        if isinstance(value, ProblemError):
            raise value
    tree = model.overlaid(kept | {"side": fighter.side}, given, reading)
    for key, key_type in key_types(model).items():
        if key_type.scores and isinstance(tree.get(key), dict):
            tree[key] = {term: score for term, score in tree[key].items() if score is not None}
    entry = read_creature(tree, reading)
    sheet = entry.build(reading)
    if sheet.size != fighter.size and fight.grid is not None:
        raise ProblemError("party.size_on_map", "size")
    if "name" in given:
        if any(fold(f.name) == fold(entry.name) for f in fight.fighters if f is not fighter):
            raise ProblemError("file.same_name", "name", word=entry.name)
        fighter.name = entry.name
    refit(fight, fighter, sheet, at_full_strength(fight, fighter))
    fighter.counters |= {key: getattr(entry, key) for key in BELONGINGS if key in given}
    fighter.counters |= entry.counters
    if "react" in given:
        fighter.standing = entry.react
    return reading.take_cautions()


def changes_between(before: Tree, after: Any, reading: Reading) -> Tree:
    """What `edit` needs to turn one whole entry into another, written in any language."""
    model = creature_model(reading.game)
    changes: Tree = dict.fromkeys(before)
    for typed, value in after.items() if isinstance(after, dict) else [("name", after)]:
        key = model.key_for(typed, reading)
        if key is None:
            changes[typed] = value  # for `edit` to object to
        elif changes.get(key) is not None:
            raise ProblemError("file.twice", word=typed)
        elif value == before.get(key):
            changes.pop(key, None)
        elif key_types(model)[key].scores and isinstance(value, dict):
            changes[key] = {s: None for s in before.get(key, {}) if s not in value} | value
        else:
            changes[key] = value
    return changes


def refit(fight: Fight, fighter: Fighter, sheet: Sheet, old: Fighter) -> None:
    """What was lost or spent stays so: 5 HP short of 20 becomes 5 short of 30.

    `old` is the creature at full strength, as its last sheet made it.
    """
    before, after = fighter.sheet.weapons, sheet.weapons
    fighter.sheet, fighter.size = sheet, sheet.size
    new = at_full_strength(fight, fighter)
    if fighter.status == UP:
        fighter.hp = max(1, fighter.hp + new.hp - old.hp)
    for counter in fight.game.resources:
        if gained := new.count(counter) - old.count(counter):
            fighter.counters[counter] = max(0, fighter.count(counter) + gained)
    items = {ability.name for ability in sheet.abilities + sheet.triggered if ability.item}
    spent = {name: most - fighter.stock.get(name, most) for name, most in old.stock.items()}
    fighter.stock = {
        name: most if name in items else max(0, most - spent.get(name, 0))
        for name, most in new.stock.items()
    }
    same = [weapon.name for weapon in before] == [weapon.name for weapon in after]
    fighter.held = tuple(after[before.index(each)] for each in fighter.held) if same else new.held
    former = {trait.id for trait in old.sheet.traits}
    fighter.effects = [Effect(trait) for trait in sheet.traits] + [
        effect for effect in fighter.effects if effect.condition.id not in former
    ]


def give(fight: Fight, fighter: Fighter, item: object, count: int) -> str:
    """Add so many of an item, named or written out, or take some away. Gives its name."""
    reading = reading_of(fight)
    model, items = item_model(reading), sheet_entry(fighter, reading).get("items", [])
    entries = [model.model_validate(each, context=reading) for each in items]
    owned = {fold(name): n for n, e in enumerate(entries) for name in (*e.aliases, e.name)}
    index = owned.get(fold(item)) if isinstance(item, str) else None
    if index is None:
        names = [entry.name for entry in entries]
        if count < 0:
            raise unknown(str(item), "items", names)
        item = _as_another_has_it(fight, item, reading) or _as_kept(fight, item, reading) or item
        _refuse_a_typo(item, names, reading)
        index = len(items)
        items.append(model.keyed(item, reading) | {"count": "0"})
        entries.append(model.model_validate(items[-1], context=reading))
    name, left = entries[index].name, entries[index].count
    if left + count < 0:
        raise ProblemError("party.has_only", amount=left, what=name)
    items[index]["count"] = str(left + count)
    edit(fight, fighter, {"items": items})
    return name


def _as_another_has_it(fight: Fight, item: object, reading: Reading) -> Tree | None:
    """An item that was written out or picked from a game's data is known by whoever carries it."""
    for other in fight.fighters:
        carried = [each.name for each in other.sheet.abilities if each.item]
        if name := next((each for each in carried if fold(each) == fold(str(item))), ""):
            entries = sheet_entry(other, reading).get("items", [])
            model = item_model(reading)
            return next(
                (e for e in entries if model.model_validate(e, context=reading).name == name), None
            )
    return None


def _as_kept(fight: Fight, item: object, reading: Reading) -> Tree | None:
    """The game's own items come before the library's."""
    if not isinstance(item, str) or fold(item) in reading.shelf("items"):
        return None
    reading.conditions = dict(reading.conditions)  # copies of a fight share theirs
    kept = kept_item(reading, item)
    fight.conditions = reading.conditions
    return None if kept is None else kept.tree


def _refuse_a_typo(item: object, owned: list[str], reading: Reading) -> None:
    """A name that nobody knows is a plain object, unless it looks like a typo."""
    if isinstance(item, str) and fold(item) not in reading.shelf("items"):
        known = [*owned, *(name for each in reading.shelf("items").values() for name in each.names)]
        if misspelt(item, known):
            raise ProblemError("party.near_item", word=item[:80], hint=suggestion(item, known))

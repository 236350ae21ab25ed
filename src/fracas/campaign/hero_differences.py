"""How two states of one hero differ, in words."""

from dataclasses import dataclass
from textwrap import shorten

from fracas.campaign.hero_records import record_of
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import STATUSES, TEMPORARY_HP, Fighter
from fracas.files.creatures.building import BELONGINGS
from fracas.files.creatures.portraits import PICTURE, portrait_id
from fracas.locales import Term, Words
from fracas.table.card_wording import with_suit_symbols
from fracas.table.history.own_dice import REAL_DICE, rolls_real_dice

_NONE = "—"
_LONGEST = 70


@dataclass(frozen=True)
class Difference:
    what: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.what} {self.before} → {self.after}"


def differences(camp: Fight, before: Fighter, after: Fighter, words: Words) -> list[Difference]:
    old, new = _facts(camp, before, words), _facts(camp, after, words)
    return [
        Difference(what, *(_short(each.get(what, _NONE)) for each in (old, new)))
        for what in old | new
        if old.get(what) != new.get(what)
    ]


def _facts(camp: Fight, hero: Fighter, words: Words) -> dict[str, str]:
    facts = {
        words("homecoming.name"): hero.name,
        words("homecoming.hp"): f"{hero.hp}/{hero.sheet.hp}",
        words("homecoming.status"): words.term(STATUSES[hero.status], "status"),
    }
    for counter in (*camp.game.resources, TEMPORARY_HP, *BELONGINGS):
        facts[words.term(counter, "counter")] = str(hero.count(counter))
    facts |= {name: f"×{left}" for name, left in hero.stock.items()}
    for effect in hero.effects:
        if effect.condition.kind != TRAIT or effect.condition not in hero.sheet.traits:
            level = str(effect.level) if effect.level > 1 else words.term("yes", "answer")
            facts[words.term(effect.condition.id, "condition")] = level
    if hero.cards:
        cards = " ".join(map(camp.game.card_name, hero.cards))
        facts[words("homecoming.cards")] = with_suit_symbols(cards, words)
    real_dice = "yes" if rolls_real_dice(camp, hero) else "no"
    facts[words("homecoming.real_dice")] = words.term(real_dice, "answer")
    for reaction, answer in hero.standing.items():
        if reaction != REAL_DICE:
            about = words("homecoming.all") if reaction == "*" else Term(reaction, "reaction")
            facts[words("homecoming.reaction", what=about)] = words.term(answer, "standing")
    for key, value in record_of(camp, hero)["sheet"].items():
        heading = words.term(key, "key")
        if key == PICTURE:
            facts[heading] = f"#{portrait_id(hero.sheet)[:4]}"
        elif isinstance(value, dict):
            facts |= {
                f"{heading} ({words.term(name)})": _plain(each)
                for name, each in value.items()
                if key != "items" or set(each) - {"name", "count"}
            }
        elif key != "hp":
            facts[heading] = _plain(value)
    return facts


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{k} {_plain(v)}" for k, v in value.items() if k not in ("name", "count"))
    return ", ".join(map(_plain, value)) if isinstance(value, list) else str(value)


def _short(text: str) -> str:
    return shorten(text, _LONGEST, placeholder="…") or _NONE

"""Weapons, armours, shields, consumables and other gear, from their rows and properties."""

import re
from functools import partial

from fracas.kit import Message, Term
from fracas.schema_kit import Choice, Piece, Tree, Written, in_words
from fracas.systems.aubaine.content import fields
from fracas.systems.aubaine.content.entry_parts import described, for_the_gm
from fracas.systems.aubaine.content.markup import ENGLISH, FRENCH, Glossary, in_both, simplified
from fracas.systems.aubaine.content.prose import Prose
from fracas.systems.aubaine.content.records import ItemRecord, Property
from fracas.systems.aubaine.content.understood import Understood

_STAT = r"(?:force|dexterite|constitution|intelligence|esprit|charisme)"
_ARMOUR = re.compile(
    rf"(\d{{1,2}})(?: \+ (?:la plus (faible|elevee|haute) entre )?"
    rf"({_STAT}(?:(?: et | ou |, ){_STAT})*))?"
)
_BONUS = re.compile(r"\+ ?(\d{1,2})")
_WEAPON_DAMAGE = re.compile(rf"({fields.DICE}) \+ ({_STAT}|caracteristique utilisee)")
_PROPERTIES = {"finesse": "finesse", "legere": "light", "polyvalente": "versatile"}
_TAKEN_FOR_GRANTED = ("catalyseur", "munitions catalysees")
_WEAPON_ROWS = ("degats", "jet", "portee", "type de degats", "mains")
_SHIELD_BLOW = ("1d4 + force", "contondants")  # that of any named shield
_KINDS = {"armour": "armour", "shield": "shield", "weapons": "weapon", "items": "consumable"}


def item_piece(record: ItemRecord, glossary: Glossary) -> Piece:
    item = _Item(record, glossary)
    keys = item.fits()
    cost = fields.cost(item.row("activation")) if "items" in keys else None
    paid = [
        Message("content.cost.activation", cost=Term(c.replace(" ", "_"), "cost"))
        for c in filter(None, [cost])
    ]
    return Piece(
        record.id,
        _KINDS.get(keys[0], "gear"),
        item.titles,
        item.texts,
        keys,
        partial(_written, item),
        wording=item.texts[FRENCH],
        cost=tuple(paid),
        status=record.status,
        brings=tuple(record.grants),
    )


class _Item:
    def __init__(self, record: ItemRecord, glossary: Glossary) -> None:
        self.record, self.glossary = record, glossary
        self.titles = in_both(record.name, record.english.name)
        rows = [(r.label, glossary.plain(r.value)) for r in (*record.headlines, *record.stats)]
        rows += [("Prérequis", record.prerequisite)] if record.prerequisite else []
        self.printed = {simplified(label).strip(): f"{label} : {value}." for label, value in rows}
        self._values = {simplified(label).strip(): simplified(value) for label, value in rows}
        self.texts = in_both(self._text(FRENCH), self._text(ENGLISH))

    def row(self, label: str) -> str:
        return self._values.get(label, "").strip()

    def _text(self, language: str) -> str:
        record = self.record
        overlay = record.english if language == ENGLISH else record
        if overlay is not record and not (
            overlay.text or overlay.properties or overlay.description
        ):
            return ""
        translated = overlay.properties if isinstance(overlay.properties, list) else []
        properties = translated if len(translated) == len(record.properties) else record.properties
        parts = [
            " ".join(self.printed.values()),
            *(f"{each.name} {each.text}" for each in properties),
            overlay.text or record.text,
            overlay.description or record.description,
        ]
        return self.glossary.plain("\n\n".join(parts), language)

    def fits(self) -> tuple[str, ...]:
        """The keys under which it can be written. A shield is also a weapon."""
        kind = simplified(self.record.kind)
        if "consommable" in kind:
            return ("items",)
        fits = {
            "shield": "bouclier" in kind and _BONUS.fullmatch(self.row("ca")),
            "armour": self.armour(),
            "weapons": self.weapon(),
        }
        return tuple(key for key, fit in fits.items() if fit) or ("traits",)

    def armour(self) -> Tree | None:
        found = _ARMOUR.fullmatch(self.row("ca"))
        if found is None or (not found[2] and " et " in (found[3] or "")):
            return None
        adds = [self.glossary.reading.find(w, "stat") for w in re.findall(_STAT, found[3] or "")]
        best = len(adds) > 1 and found[2] != "faible"
        return {"base": found[1], "adds": adds} | ({"best": True} if best else {})

    def weapon(self) -> Tree | None:
        """An attack adds its Characteristic by itself, so the printed one must be that one."""
        reading, roll = self.glossary.reading, self.row("jet").split(" + ")
        damage, reach = (
            _WEAPON_DAMAGE.fullmatch(self.row("degats")),
            fields.reach(self.row("portee")),
        )
        type = self.glossary.damage_type(self.row("type de degats"))
        pair = [reading.find(w, group) for w, group in zip(roll, ("stat", "skill"), strict=False)]
        if not (damage and type and reach and len(roll) == 2 and all(pair)):
            return None
        if damage[2] not in (roll[0], "caracteristique utilisee"):
            return None
        keys: Tree = {"roll": f"{pair[0]} + {pair[1]}", "damage": damage[1], "type": type}
        properties = ["two handed"] if self.row("mains").startswith("2") else []
        if reach.endswith(" m"):
            keys |= {"range": reach, "ranged": "distance" in simplified(self.record.kind)}
            properties += ["reach"] if self.row("portee").startswith("allonge") else []
        return keys | {"properties": properties}


def _weapon_property(name: str, weapon: Tree) -> bool:
    if name in _PROPERTIES:
        weapon["properties"].append(_PROPERTIES[name])
    elif found := re.fullmatch(rf"lancee? \(({fields.METRES})\)", name):
        weapon["properties"].append("thrown")
        weapon["thrown"] = fields.metres(found[1])
    elif found := re.fullmatch(r"barillet \((\d{1,2})\)", name):
        weapon["cylinder"] = found[1]
    else:
        return False
    return True


def _written(item: _Item, choice: Choice) -> Written:
    name = {"name": in_words(item.titles, choice.language)}
    text = described(in_words(item.texts, choice.language) or name["name"])
    if choice.under == "items":
        keys, left = _consumable(item, choice)
        return Written(name | keys | for_the_gm(left, choice) | text, tuple(left))
    keys, rows, properties = _equipment(item, choice.under)
    borne, left = _worn(item, properties, choice)
    left = [printed for label, printed in item.printed.items() if label not in rows] + left
    if choice.under == "traits":
        if "ca" in rows:
            bonus = {"to": "defence", "bonus": item.row("ca").replace(" ", "")}
            borne["modifiers"] = [bonus, *borne.get("modifiers", [])]
        return Written(name | borne | for_the_gm(left, choice) | text, tuple(left))
    borne |= for_the_gm(left, choice)
    if choice.under == "armour" and set(borne) == {"modifiers"}:
        keys["modifiers"] = borne.pop("modifiers")
    if choice.under == "weapons":
        return Written(name | keys | ({"effect": borne | text} if borne else {}), tuple(left))
    return Written(name | keys, tuple(left), trait=name | borne | text if borne else None)


def _equipment(item: _Item, under: str) -> tuple[Tree, set[str], list[Property]]:
    """Its own keys, the rows that those account for, and the properties that remain."""
    keys: Tree = {}
    rows = {"ca", "encaissement", *_WEAPON_ROWS} if "shield" in item.fits() else set()
    if under == "weapons":
        keys, rows = item.weapon() or {}, rows | set(_WEAPON_ROWS)
    elif under == "armour":
        keys, rows = item.armour() or {}, {"ca"}
    elif under == "shield":
        if (item.row("degats"), item.row("type de degats")) not in (_SHIELD_BLOW, ("", "")):
            rows -= {"degats", "type de degats"}
        keys = {"bonus": item.row("ca").lstrip("+ ")}
        keys |= {"durability": item.row("encaissement")} if item.row("encaissement") else {}
    elif _BONUS.fullmatch(item.row("ca")):
        rows = {"ca"}
    strength = re.fullmatch(r"force \+?(\d{1,2})", item.row("prerequis"))
    if strength and under in ("armour", "shield"):
        keys["minimum_strength"], rows = strength[1], rows | {"prerequis"}
    others = []
    for each in item.record.properties:
        name = simplified(each.name).strip(". ")
        known = under == "weapons" and _weapon_property(name, keys)
        keys |= {"catalyst": True} if under == "armour" and name == "catalyseur" else {}
        others += [] if known or name in _TAKEN_FOR_GRANTED else [each]
    return {k: v for k, v in keys.items() if v != [] or k == "adds"}, rows, others


def _worn(item: _Item, properties: list[Property], choice: Choice) -> tuple[Tree, list[str]]:
    """A property's text is always a rule, and is kept whole unless all of it is understood."""
    draft = Understood(simplified(item.record.name), choice.language, passive=True)
    left: list[str] = []
    for each in (*properties, Property(text=item.record.text)):
        draft.doubt = choice.fields_only
        prose, text = Prose(draft, item.glossary), item.glossary.plain(each.text)
        prose.read(text)
        if prose.left or prose.draft.borne == draft.borne:
            left += filter(None, [f"{each.name} {text}".strip()])
        else:
            draft = prose.draft
    return draft.entry(), left


def _consumable(item: _Item, choice: Choice) -> tuple[Tree, list[str]]:
    """Its rows say how it is used, and its text what it does: the other rows sum that up."""
    cost, reach = fields.cost(item.row("activation") or "action"), fields.reach(item.row("portee"))
    radius = re.fullmatch(rf"rayon (?:de )?({fields.METRES})", item.row("zone"))
    sure = cost and reach and (not item.row("zone") or (radius and reach.endswith(" m")))
    draft = Understood(simplified(item.record.name), choice.language, consumable=True)
    draft.doubt = not sure or choice.fields_only
    draft.reach, draft.duration = reach or fields.UNKNOWN, fields.duration(item.row("duree"))
    draft.ability = {"cost": cost or "free"}
    if sure and radius:
        draft.ability |= {"area": f"circle {fields.metres(radius[1])}", "affects": "anyone"}
    prose = Prose(draft, item.glossary)
    prose.read(item.glossary.plain(item.record.text))
    if not prose.draft.has_effect:
        return prose.draft.entry(), [item.texts[FRENCH]]
    rules = [item.glossary.plain(f"{each.name} {each.text}") for each in item.record.properties]
    rules += [item.printed["prerequis"]] if "prerequis" in item.printed else []
    rules += [item.printed["duree"]] if prose.draft.outlasts_its_effects else []
    return prose.draft.entry(), [*prose.left, *rules]

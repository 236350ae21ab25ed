"""Reads an ability's value, such as `2,5 × Mod. Esprit d6 glace`: all of it, or nothing."""

import re
from dataclasses import dataclass, replace

from fracas.schema_kit import Reading
from fracas.systems.cardenveil.creatures.stats import SPIRIT
from fracas.systems.cardenveil.sheets.spelling import exact_term, normalised

# What a value is for. The first three are also the keys of their steps.
DAMAGE, HEAL, TEMPORARY, DISTANCE = "damage", "heal", "temporary_hp", "distance"
# What it is a multiple of, if not plain dice or a number.
WEAPON, RAW, MODIFIER = "weapon", "raw", "modifier"
VARIABLE = "x"

_STAT = r"(?:esprit|esp|force|agilite|agi|social|spirit|strength|agility)"
_MODIFIER = rf"(?:mod(?:ificateur)?\.? ?(?:d'|de )?{_STAT}|{_STAT} mod)"
_UNITS = {
    WEAPON: r"degats? de (?:base|l'arme)|(?:base|weapon) damage",
    RAW: rf"raw \w+ power \({_MODIFIER} d6\)|{_MODIFIER} ?(?:x ?)?1?d6",
    MODIFIER: rf"{_MODIFIER}\b",
}
_FACTOR = r"(?:\d/[1-9]|\d\d?(?:\.\d\d?)?|x\b)"
_DICE = r"[1-9]\d?d[1-9]\d?(?: ?\+ ?\d\d?)?"
# An amount as it can stand in a sentence.
AMOUNT = rf"(?:(?:{_FACTOR} ?(?:x |fois )?(?:vos |les )?)?(?:{'|'.join(_UNITS.values())})|{_DICE})"
_VALUE = re.compile(
    rf"(?:(?:(?P<factor>{_FACTOR}) ?(?:x ?|fois )?(?:vos |les )?)?"
    rf"(?:{'|'.join(f'(?P<{unit}>{pattern})' for unit, pattern in _UNITS.items())})"
    rf"(?: ?/ ?(?P<divisor>[1-9])(?![\d.]))?"
    rf"|(?P<plain>{_DICE}|\d{{1,3}}(?:\.\d)?(?= m$)|\d{{1,3}}(?![\d.])))"
    r" ?(?P<suffix>[a-z' ]*)"
)
_SUFFIXES = {
    HEAL: r"(?:de |pvs? de )?soins?|healing|heal",
    TEMPORARY: r"(?:pvs?|points de vie) temp(?:oraires?)?|temp(?:orary)? hps?",
    DISTANCE: "m",
}
_HIT_POINTS = re.compile(r"pvs?|points de vie|hps?|hit points")
# Unspaced, `1/2` is a fraction, and so is `... / 2` at the end. Any other slash parts two values.
_APART = re.compile(r";|(?<!\b1)/(?! ?\d(?: [a-z]+)?$)|(?<=\b1)/(?![1-9]\b(?!\.))")


@dataclass(frozen=True)
class Value:
    """`kind` is "" where the value does not say whether it harms or heals."""

    unit: str
    factor: str = "1"
    divisor: str = "1"
    stat: str = ""
    kind: str = ""
    type: str = ""
    in_hit_points: bool = False  # which may be a creature's own, and no healing

    @property
    def is_dice_alone(self) -> bool:
        return self.unit not in _UNITS

    @property
    def is_rolled(self) -> bool:
        return self.unit != MODIFIER and not self.unit.isdigit()

    def same_dice(self, other: "Value") -> bool:
        return (self.unit, self.stat, self.size) == (other.unit, other.stat, other.size)

    @property
    def size(self) -> float:
        return 0.0 if self.factor == VARIABLE else float(self.factor) / int(self.divisor)

    def amount(self, stat: str = SPIRIT, variable: str = "") -> str:
        """In Fracas's notation, for an ability that is cast with `stat`."""
        units = {RAW: RAW if self.stat == stat else f"({self.stat})d6", MODIFIER: self.stat}
        unit = units.get(self.unit, self.unit)
        products = {"1": unit, VARIABLE: f"{unit} * {variable}"}
        product = products.get(self.factor, f"{self.factor} * {unit}")
        return product + ("" if self.divisor == "1" else f" / {self.divisor}")


def values_in(typed: str, reading: Reading) -> list[Value]:
    """One value or two, as in `3/1.5 Dégâts de base`; none unless every word of it is read."""
    if re.search(r"[-−–]", typed):
        return []
    parts = [part.strip() for part in _APART.split(normalised(typed).rstrip("."))]
    values = [value_of(part, reading) for part in parts[:3]]
    last = values[-1]
    if len(parts) == 2 and last and not last.is_dice_alone and re.fullmatch(_FACTOR, parts[0]):
        values[0] = _times(last, parts[0])
    return [value for value in values if value] if all(values) and len(parts) <= 2 else []


def value_of(text: str, reading: Reading) -> Value | None:
    found = _VALUE.fullmatch(text)
    if found is None:
        return None
    unit = next((unit for unit in _UNITS if found[unit]), "")
    stats = re.findall(rf"{_STAT}\b|{_STAT}(?=x?1?d6)", found[unit]) if unit else []
    value = Value(unit or found["plain"], stat=reading.term(stats[-1], "stat") if stats else "")
    value = _times(value, found["factor"] or "1")
    if found["divisor"]:
        value = replace(value, divisor=str(int(value.divisor) * int(found["divisor"])))
    return _with_suffix(value, found["suffix"].strip(), reading)


def _times(value: Value, typed: str) -> Value:
    factor, _, divisor = typed.partition("/")
    return replace(value, factor=factor, divisor=divisor or "1")


def _with_suffix(value: Value, suffix: str, reading: Reading) -> Value | None:
    for kind, pattern in _SUFFIXES.items():
        if re.fullmatch(pattern, suffix):
            is_length = value.unit.replace(".", "").isdigit()
            return replace(value, kind=kind) if kind != DISTANCE or is_length else None
    if _HIT_POINTS.fullmatch(suffix):
        return replace(value, in_hit_points=True)
    word = re.sub(r"\b(?:degats?|damage|infliges?|dealt|de)\b|\bd'", "", suffix).strip()
    type = exact_term(reading, word, "damage_type")
    if word and not type:
        return None
    return replace(value, kind=DAMAGE if suffix or value.unit == WEAPON else "", type=type)

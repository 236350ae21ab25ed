"""Who and where, in words."""

from fracas.core.board import Area
from fracas.core.descriptions.phrases import (
    chained,
    joined,
    metres,
    phrase,
    plain,
    qualified,
    within,
)
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.if_clauses import PARTIES
from fracas.core.state.clauses import CHOSEN, MARKER, SELF, Place, Who
from fracas.locales import Message, Term


def each_of(voice: Voice, who: Who, where: Message | None = None) -> Message:
    """`each ally within 3 m`."""
    return _picked(voice, who, "each", where)


def one_of(voice: Voice, who: Who) -> Message:
    """`an ally within 3 m`."""
    return _picked(voice, who, "one", None)


def all_of(voice: Voice, who: Who) -> Message:
    """`allies within 3 m`."""
    return _picked(voice, who, "many", None)


def _picked(voice: Voice, who: Who, number: str, where: Message | None) -> Message:
    kinds = [kind for kind in who.kinds if kind != SELF] or [SELF]
    nouns = [voice.party(k) if k in PARTIES else phrase(f"{number}.{k}") for k in kinds]
    words = [joined(nouns, "or")]
    if where is not None:
        words.append(where)
    if who.within >= 0.0:
        words.append(within(who.within))
    if who.tag:
        words.append(phrase("tagged", tag=Term(who.tag, "tag")))
    if who.has:
        key = "bearing_mine" if who.mine else "bearing"
        words.append(phrase(key, condition=Term(who.has, "condition"), who=voice.user))
    if who.among:
        words.append(phrase("among", whom=all_of(voice, Who(who.among))))
    if who.but:
        words.append(phrase("but", whom=one_of(voice, Who(who.but))))
    included = [phrase("included", who=voice.user)] if len(kinds) < len(who.kinds) else []
    return qualified(chained(words, "space"), included)


def place(voice: Voice, where: Place) -> Message:
    if where.who is not None:
        return one_of(voice, where.who)
    return phrase(f"place.{where.kind}", name=where.marker if where.kind == MARKER else "")


def area(voice: Voice, shape: Area) -> Message:
    """`in a 9 m cone`, with where it starts or may be laid."""
    ability, origin = voice.ability, voice.ability.origin
    key = "wide_line" if shape.shape == "line" and shape.width else shape.shape
    start = voice.user if origin is None else place(voice, origin)
    words = [phrase(f"area.{key}", size=metres(shape.metres), width=metres(shape.width), who=start)]
    laid = shape.is_thrown
    if laid:
        words.append(phrase("area.laid", within=within(ability.reach)))
    if origin is not None and shape.shape != "around":
        words.append(phrase("area.from", place=start))
        words.append(within(ability.reach) if origin.kind == CHOSEN and not laid else plain(""))
    if ability.toward is not None:
        words.append(phrase("area.toward", place=place(voice, ability.toward)))
    return qualified(chained(words, "space"), [phrase("area.each")] * ability.aims_each)

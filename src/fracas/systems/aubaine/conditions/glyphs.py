"""Glyphs: one for each Domain. The state counts them, and a mark names each one's Domain."""

from typing import Final

from fracas.kit import Context, Effect, Fighter, Question, add_effect, end_effect
from fracas.systems.aubaine.conditions.definitions import GLYPH_OF

RULE: Final = "aubaine.glyphs"
GLYPH: Final = "glyph"
DOMAINS: Final = ("fire", "water", "wind", "earth", "lightning", "psychic")  # as a Skill's tags


def _held(bearer: Fighter) -> int:
    return sum([effect.level for effect in bearer.effects if effect.condition.id == GLYPH])


def _marks(bearer: Fighter) -> list[Effect]:
    """The oldest first."""
    return [effect for effect in bearer.effects if effect.condition is GLYPH_OF]


def _domain(ctx: Context, glyph: Effect) -> str:
    """The one that it was given, else its Skill's, else that of the event that it answers."""
    use = ctx.use
    if glyph.note or use is None:
        return glyph.note
    tags = use.ability.tags + (() if use.listener is None else use.listener.event.tags)
    return next((tag for tag in tags if tag in DOMAINS), "")


def gain_glyph(ctx: Context, bearer: Fighter, glyph: Effect) -> None:
    """Those of no known Domain are only counted."""
    domain = _domain(ctx, glyph)
    if not domain:
        add_effect(ctx, bearer, glyph)
        return
    forget_spent_glyphs(ctx, bearer)
    marks = {mark.note: mark for mark in _marks(bearer)}
    if domain in marks:
        return
    if len(marks) >= glyph.condition.stacks_to:
        question = Question("which_glyph", RULE, bearer, what=domain)
        end_effect(ctx, bearer, marks[ctx.ask(bearer, question, tuple(marks))])
    one = glyph.changed(1, glyph.ends)
    one.note = ""
    if add_effect(ctx, bearer, one):
        add_effect(ctx, bearer, Effect(GLYPH_OF, bearer.id, note=domain), quietly=True)


def forget_spent_glyphs(ctx: Context, bearer: Fighter) -> None:
    """The oldest are spent first."""
    if bearer.has(GLYPH_OF):
        marks = _marks(bearer)
        for mark in marks[: max(0, len(marks) - _held(bearer))]:
            end_effect(ctx, bearer, mark)

"""The step that ends an effect of its user's choice, or takes it over."""

from dataclasses import dataclass

from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions.phrases import does
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.play.questions import NO, YES, Question
from fracas.core.rules.conditions import add_effect, cure
from fracas.core.state.conditions import (
    CONCENTRATING,
    CONDITION,
    MARK,
    MODIFIER,
    NEUTRAL,
    QUIET,
    Condition,
)
from fracas.core.state.effects import ROUND, Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.locales import Message


@dataclass(frozen=True, eq=False)
class Dispel(StepKind):
    """With `turns`, its user may take the effect over for that long at most."""

    kind: str = "dispel"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("dispels", "term nature", "note", beside=(Key("takes_over", "turns"),)),)

    def words(self, voice: Voice) -> Message:
        loses = does(f"dispel_{self.note}", who=voice.user)
        return does("takes_over", does=loses, count=self.turns) if self.turns else loses

    @property
    def hostile(self) -> bool:
        return self.note != "harmful"

    @property
    def picks_a_condition(self) -> bool:
        return True

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        user, rule = use.user, ctx.game.cites.ability
        borne: dict[str, Effect] = {}
        for effect in target.effects:
            if self._can_end(ctx, target, effect.condition):
                borne.setdefault(effect.condition.id, effect)
        if not borne:
            return
        effect = borne[ctx.ask(user, Question("which_effect", rule, user, target), tuple(borne))]
        cure(ctx, target, effect.condition)
        question = Question("takes_over", rule, user, target, what=effect.condition.id)
        answers = (NO, YES) if effect.condition.harmful else (YES, NO)
        if self.turns and ctx.ask(user, question, answers) == YES:
            self._take_over(ctx, use, effect)

    def _can_end(self, ctx: Context, target: Fighter, condition: Condition) -> bool:
        given = condition.kind == CONDITION or (condition.kind, condition.rule) == (MARK, MODIFIER)
        return (
            given
            and self.note in ("any", "harmful" if condition.harmful else "helpful")
            and (self.note == "any" or NEUTRAL not in condition.flags)
            and QUIET not in condition.flags
            and ctx.game.cure_refusal(target, condition) is None
        )

    def _take_over(self, ctx: Context, use: Use, effect: Effect) -> None:
        """For the time that it had left, with any concentration that it needs."""
        fight, user = ctx.fight, use.user
        turns = min(self.turns, _turns_left(fight, effect)) if effect.ends else self.turns
        taken = effect.changed(effect.level, ctx.game.duration(fight, user, user, turns))
        taken.source = user.id
        if effect.sustained:
            cure(ctx, user, CONCENTRATING)
            add_effect(ctx, user, Effect(CONCENTRATING, user.id, note=use.ability.name))
        ctx.game.inflict(ctx, user, taken)


def _turns_left(fight: Fight, effect: Effect) -> int:
    left = [
        end - fight.round if clock == ROUND else (end - fight.fighters[clock].clock) // 2
        for clock, end in effect.ends
    ]
    return max([1, *left])

"""Skilled tactics: the parts of a turn, and the answers given out of turn."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.legal_orders import default_order
from fracas.core.play.actions import Action, Order, attempt
from fracas.core.play.context import Context
from fracas.core.play.events import Listener
from fracas.core.play.questions import NO, TRIGGERED, Question
from fracas.core.rules.movement.approach import move_along
from fracas.core.rules.movement.opportunity_attacks import OPPORTUNITY
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.core.tactics.action_loop import take_actions
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.choosing.best_action import best_granted_order
from fracas.core.tactics.choosing.mistakes import answer_given
from fracas.core.tactics.choosing.reactions import (
    aimed_reaction,
    best_reaction,
    least_damaging_defence,
    net_score,
)
from fracas.core.tactics.choosing.step_options import best_step_option
from fracas.core.tactics.estimating.estimate_cache import CachesByRules, EstimateCache
from fracas.core.tactics.moving import paths, positioning
from fracas.core.tactics.moving.ability_moves import teleport_to
from fracas.core.tactics.scoring import hp
from fracas.core.tactics.scoring.reactions import defence_score
from fracas.core.tactics.turn_state import TurnHooks, TurnState

_KEPT_REACTION: Final = 0.1  # of a foe's turn: what keeping it for later is worth


@mypyc_attr(allow_interpreted_subclasses=True)
class SkilledTactics(TurnHooks):
    """Sound in any game. A game extends it, and overrides any hook here or in its two bases."""

    def __init__(self) -> None:
        super().__init__()
        self._caches = CachesByRules()

    def estimates_for(self, fight: Fight) -> EstimateCache:
        return self._caches.of(self, fight)

    def turn_state(self, fight: Fight, actor: Fighter, is_own_turn: bool = False) -> TurnState:
        return TurnState(self, self.estimates_for(fight), fight, actor, is_own_turn)

    # The turn

    def play(self, ctx: Context, actor: Fighter) -> None:
        if ctx.game.beaten(actor):
            return
        turn = self.turn_state(ctx.fight, actor, True)
        self.prepare(ctx, turn)
        take_actions(ctx, turn)
        if not turn.has_attacked and turn.nearest is not NOBODY and ctx.fight.grid is not None:
            self.advance(ctx, turn)
        if not ctx.game.beaten(actor):
            self.spend_the_rest(ctx, turn)

    def prepare(self, ctx: Context, turn: TurnState) -> None:
        """What comes before anything else, such as standing up."""

    def advance(self, ctx: Context, turn: TurnState) -> None:
        """Nobody could be attacked: close in whatever it costs, so that the sides meet."""
        fight, actor = ctx.fight, turn.actor
        turn.refresh()
        for target in turn.foes_to_approach():
            reach = turn.preferred_range(target)
            in_sight = fight.sees(actor, target)
            if in_sight and fight.distance(actor, target) <= reach:
                return
            teleport = None if turn.would_rather_shoot(target) else teleport_to(turn, target)
            moved = teleport is not None and attempt(ctx, teleport)
            if not moved:
                budget = self.movement_before_attack(fight, actor)
                moved = positioning.approach(ctx, turn, target, reach, budget)
            if moved:
                self.act(ctx, turn)
            elif not in_sight:
                continue  # it may be walled in
            if not turn.has_attacked and target.alive and actor.alive:
                self.when_out_of_range(ctx, turn, target, reach)
            return

    def when_out_of_range(self, ctx: Context, turn: TurnState, target: Fighter, reach: int) -> None:
        """It has advanced, and still could not attack. By default it walks on if it can."""
        self.approach(ctx, turn, target, reach)

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        """The turn's last part. By default it leaves a harmful zone, or seeks its best range."""
        fight, foe = ctx.fight, turn.nearest
        if fight.grid is None or foe is NOBODY:
            return
        if path := paths.path_out_of_zones(turn) or paths.path_sparing_allies(turn):
            attempt(ctx, move_along(turn.actor, path))
        elif turn.has_attacked and foe.status == UP:
            positioning.keep_range(ctx, turn, foe)

    # For a game's hooks to call

    def act(self, ctx: Context, turn: TurnState) -> None:
        """Look again, and do whatever is now worth doing."""
        turn.refresh()
        turn.path_costs.clear()
        turn.refused.clear()
        take_actions(ctx, turn)

    def approach(self, ctx: Context, turn: TurnState, target: Fighter, reach: int) -> bool:
        """Walk towards the target with all the movement that is left."""
        return positioning.approach(ctx, turn, target, reach, walk_budget(ctx.fight, turn.actor))

    def back_off(self, ctx: Context, turn: TurnState, wanted: int) -> bool:
        """Get that many squares from the nearest foe, if it can without an opportunity attack."""
        return positioning.back_off(ctx, turn, wanted, walk_budget(ctx.fight, turn.actor))

    def hp_weight(self, turn: TurnState, fighter: Fighter) -> float:
        """What each of a creature's HP scores."""
        return hp.hp_weight(turn.against(fighter).target_deals, float(fighter.hp))

    def leaving_cost(self, turn: TurnState) -> float:
        """Of the opportunity attacks that it would take by walking away, in HP."""
        return paths.leaving_cost(turn)

    # Defaults for `TurnHooks`

    def walk_penalty(
        self, turn: TurnState, candidate: Candidate, target: Fighter, squares: int
    ) -> float:
        """A shooter that walks into melee gives up its safety."""
        if not candidate.hostile or candidate.ranged or not turn.would_rather_shoot(target):
            return 0.0
        return turn.against(target).target_deals * self.hp_weight(turn, turn.actor)

    def off_turn_penalty(self, turn: TurnState, cost: str) -> float:
        """An attack, if the same counter pays for both."""
        if cost in turn.fight.game.free_costs or turn.nearest is NOBODY:
            return 0.0
        matchup = turn.as_target(turn.actor)
        attack = matchup.target_attack
        if self.counter_for(cost) != self.counter_for(attack.cost):
            return _KEPT_REACTION * matchup.actor_deals
        return matchup.target_deals / self.uses_per_turn(turn.repertoire.sheet, attack)

    def game_reaction_score(self, turn: TurnState, question: Question, option: str) -> float:
        return defence_score(turn, question, option)

    # Out of turn

    def respond_to(self, fight: Fight, who: Fighter, question: Question) -> str:
        best = self._best_answer(fight, who, question)
        return answer_given(fight, who, question, best) if who.sheet.mistakes > 0.0 else best

    def _best_answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        for choice in question.choices:
            if choice.listener is not None:
                return best_reaction(self.turn_state(fight, who), question)
        return self.answer(fight, who, question)

    def reacts_with(self, fight: Fight, listener: Listener) -> bool:
        return net_score(self.turn_state(fight, listener.owner), listener) > 0.0

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """It takes its opportunity attacks, its triggers, and whichever defence spares it most."""
        options = question.options(who)
        if not question.optional:
            use = question.use
            if use is None or use.step is None or use.user is not who:
                return options[0]
            return best_step_option(self.turn_state(fight, who), question, use, use.step)
        if options[0] in (OPPORTUNITY, TRIGGERED):
            return options[0]
        return self.best_defence(fight, who, question, options) if question.target is who else NO

    def best_defence(
        self, fight: Fight, who: Fighter, question: Question, options: list[str]
    ) -> str:
        return least_damaging_defence(self.estimates_for(fight), fight, who, question, options)

    def command(
        self, fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        """The best of the granted orders from where it stands."""
        turn, listener = self.turn_state(fight, who), question.listener
        if listener is not None:
            order = aimed_reaction(turn, question, listener, actions)
            return order or default_order(fight, who, question, actions)
        order = best_granted_order(turn, question, actions)
        return order or super().command(fight, who, question, actions)

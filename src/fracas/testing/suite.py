"""The suite that every game passes."""

from collections.abc import Callable, Iterator
from math import sqrt
from pathlib import Path
from random import Random
from string import Formatter

from fracas.core.branching import copy_order, forecast
from fracas.core.play.actions import Order
from fracas.core.play.context import Context
from fracas.core.play.questions import Choice, Question
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.dice import Generator, Roll
from fracas.errors import RefusedError
from fracas.files.bundled_content import examples
from fracas.files.encounters.encounter import Encounter, example
from fracas.locales import LANGUAGES, Words
from fracas.systems import find_game
from fracas.table.table import Table
from fracas.testing.invariants import check_invariants
from fracas.testing.random_play import random_line

_SIGMAS = 4.5
_VALUES = {"who", "whom", "target", "amount", "what", "roll", "shown"}


class GameSuite:
    """Subclass it in a pytest file, naming the game. It runs on the game's bundled encounters.

    ```
    class TestMyGame(GameSuite):
        system = "my-game"
    ```
    """

    system: str
    edition = ""  # the default one
    seeds = 2
    commands = 150  # in each random fight
    samples = 1500  # of each attack

    def test_random_play_breaks_no_invariant(self) -> None:
        for table, random in self._tables():
            check_invariants(table)
            for _ in self._play(table, random):
                check_invariants(table)

    def test_undo_and_redo_restore_the_state_exactly(self) -> None:
        for table, random in self._tables():
            states = {1: _everything(table)}  # by the number of whole actions taken
            for line in self._play(table, random):
                done = table.live.journal.done
                states[done] = _everything(table)
                if done > 1:
                    table.undo()
                    assert _everything(table) == states[done - 1], f"undo of “{line}”"
                    table.redo()
                    assert _everything(table) == states[done], f"redo of “{line}”"

    def test_a_fight_reloaded_after_every_command_equals_its_twin(self, tmp_path: Path) -> None:
        for number, encounter in enumerate(self._encounters()):
            path, random = tmp_path / f"{number}.fracas", Random(number)
            table = Table(encounter, seed=number, language="en")
            Table(encounter, seed=number, save=path)
            for line in self._play(table, random, self.commands // 2):
                twin = Table.resume(path)
                twin.do(line)
                assert _everything(twin) == _everything(table), f"after “{line}”"
            assert Table.resume(path, language="en").log() == table.log()

    def test_sampled_attacks_agree_with_the_exact_odds(self) -> None:
        for encounter in self._encounters():
            fight = encounter.fight.copy()
            fight.grid = None
            hero = next(fighter for fighter in fight.fighters if fighter.hero)
            foe = fight.foes(hero)[-1]
            for attacker, target in ((hero, foe), (foe, hero)):
                for reaction in ("", *fight.game.defences):
                    self._compare(
                        fight, Order(fight.game.actions["attack"], attacker, target), reaction
                    )

    def test_both_languages_say_the_same_things(self) -> None:
        game = find_game(self.system, self.edition)
        english, french = (Words(language, game.catalogues).entries for language in LANGUAGES)
        assert english.keys() == french.keys()
        for key, template in english.items():
            # An event, a refusal or a question may use any of its values.
            free = key.startswith(("event.", "refusal.", "question."))
            assert _blanks(french[key]) <= (_VALUES if free else _blanks(template)), key
            assert not free or _blanks(template) <= _VALUES, key
        needed = {f"{group}.{id}" for id in game.actions for group in ("help", "terms.action")}
        needed |= {
            f"{group}.{id}" for id in game.conditions for group in ("condition", "terms.condition")
        }
        needed |= {f"terms.counter.{id}" for id in (*game.budget, *game.resources)}
        needed |= {f"terms.reaction.{id}" for id in game.reactions}
        needed |= {f"terms.option.{id}" for id in game.options}
        rules = (
            *game.gm_rules,
            *game.our_rules,
            *(action.rule for action in game.actions.values()),
        )
        needed |= {f"rule.{rule}" for rule in rules} | {f"terms.game.{game.id}"}
        assert not needed - english.keys()

    def _encounters(self) -> list[Encounter]:
        names = examples(find_game(self.system))
        assert names, "the game has no encounter in data/encounters"
        return [example(f"{self.system}/{name}", "en", edition=self.edition) for name in names]

    def _tables(self) -> Iterator[tuple[Table, Random]]:
        for encounter in self._encounters():
            for seed in range(self.seeds):
                yield Table(encounter, seed=seed, language=LANGUAGES[seed % 2]), Random(seed)

    def _play(self, table: Table, random: Random, commands: int = 0) -> Iterator[str]:
        """Yields each line that was accepted."""
        for _ in range(commands or self.commands):
            line, certain = random_line(table, random)
            before = table.live.journal.document
            refusal = None
            try:
                table.do(line)
            except RefusedError as error:
                refusal = [error.say(language) for language in LANGUAGES]
            if refusal is None:
                yield line
            else:
                assert not certain, f"“{line}” was offered, then refused: {refusal[0]}"
                assert table.live.journal.document is before, f"“{line}” was refused, but acted"

    def _compare(self, fight: Fight, order: Order, reaction: str) -> None:
        target = order.target
        exact = forecast(fight, order, target, reaction).losses
        generator, losses = Generator(target.id), []
        for _ in range(self.samples):
            ctx = _SampledAttack(fight.copy(), generator, target.id, reaction)
            order.action.perform(ctx, copy_order(order, ctx.fight))
            losses.append(target.hp - ctx.fight.fighters[target.id].hp)
        assert set(losses) <= exact.keys()
        measures: tuple[Callable[[int], int], ...] = (lambda loss: loss, lambda loss: loss == 0)
        for measure in measures:
            mean = float(sum(measure(loss) * p for loss, p in exact.items()))
            variance = float(sum((measure(loss) - mean) ** 2 * p for loss, p in exact.items()))
            gap = abs(sum(map(measure, losses)) / self.samples - mean)
            assert gap <= _SIGMAS * sqrt(variance / self.samples) + 1e-6, (
                order.actor.name,
                reaction,
            )


class _SampledAttack(Context):
    def __init__(self, fight: Fight, generator: Generator, target: int, reaction: str) -> None:
        super().__init__(fight)
        self.generator = generator
        self.wanted = (target, reaction)

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return roll.sample(self.generator)

    def pick(self, count: int) -> int:
        return self.generator.face(count) - 1

    def react(self, question: Question) -> Choice | None:
        choice = next((c for c in question.choices if (c.who.id, c.option) == self.wanted), None)
        if choice is not None:
            question.dismiss(choice.who)
        return choice


def _everything(table: Table) -> object:
    return table.live.journal.document, table.live.codec.encode(table.live.fight)


def _blanks(template: object) -> set[str]:
    texts = template.values() if isinstance(template, dict) else [template]
    return {
        name
        for text in texts
        if isinstance(text, str)
        for _, name, _, _ in Formatter().parse(text)
        if name
    }

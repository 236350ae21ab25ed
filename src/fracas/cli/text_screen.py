"""The fight in plain text: the map, the order, and what the actor has left."""

import re
from itertools import groupby

from fracas.cli.creature_text import explanation, has_name
from fracas.cli.text_map import map_lines, tokens_for
from fracas.core.editions import full_title
from fracas.core.state.fight import CAMP, DRAW, QUICK
from fracas.core.state.fighter import HEROES, TEMPORARY_HP
from fracas.errors import RefusedError
from fracas.locales import Message, Term, fold, suggestion
from fracas.table.commands.answers import BEST_ODDS
from fracas.table.commands.running import order_in
from fracas.table.lines.writing import line_of
from fracas.table.seats import GM
from fracas.table.table import Table
from fracas.table.view_types import (
    ChoiceView,
    CombatantView,
    LateReactionView,
    OpenRollView,
    StateView,
)
from fracas.table.views.descriptions import abilities_explained, effects_explained
from fracas.table.wording import answer_label, late_reaction_text, open_roll_text, question_text

_COPY_NUMBER = re.compile(r" \d+$")


def _rows(state: StateView) -> list[tuple[str, list[str]]]:
    """The order. At the quick pace, copies of a foe share the row of the first, under its kind."""
    rows: dict[tuple[str, str], list[str]] = {}
    for name in state["order"]:
        side = state["combatants"][name]["side"]
        folds = state["pace"] == QUICK and side != HEROES
        rows.setdefault((side, _COPY_NUMBER.sub("", name) if folds else name), []).append(name)
    return [(kind, names) for (_, kind), names in rows.items()]


class TextScreen:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.words = table.live.words
        self.game = table.live.fight.game

    def whole(self, state: StateView) -> str:
        grid, tokens = self.table.live.fight.grid, tokens_for(state)
        phase = f" · {self.words.term(state['phase'], 'phase')}" if state["phase"] else ""
        title = self.words("prompt.title", name=state["name"], round=state["round"]) + phase
        if state["phase"] == CAMP:
            title = state["name"] + phase
        if self.game.edition:
            title += f" · {full_title(self.game, self.words.language)}"
        board = [] if grid is None else [*map_lines(grid, state, tokens), ""]
        return "\n".join(
            ["", title, "", *board, *self._order(state, tokens), "", self.status(state)]
        )

    def status(self, state: StateView) -> str:
        """What each actor has left to spend, the dice in the queue, open rolls and the question."""
        words, question = self.words, state["question"]
        lines = []
        if state["phase"] != CAMP and (question is None or question["form"] == "referral"):
            lines += [
                f"▶ {name} — {self._budget(state['combatants'][name])}" for name in state["actors"]
            ]
        if state["dice"]:
            lines.append(words("prompt.dice", dice=state["dice"]))
        for wave in state.get("waves", ()):
            key = "prompt.wave_in_round" if wave["round"] else "prompt.wave_on_call"
            lines.append(
                words(key, round=wave["round"], name=wave["name"], names=wave["creatures"])
            )
        lines += map(self._open_roll, state.get("open_rolls", ()))
        for about, late in groupby(state.get("late_reactions", ()), late_reaction_text):
            answers = " | ".join(map(self._answer, late))
            lines.append(words("open_roll.lines", roll=about, lines=answers))
        if question is not None:
            best = [words.term(BEST_ODDS, "answer")] if "best_odds" in question else []
            answers = " | ".join([*map(self._answer, question["choices"]), *best])
            lines.append(f"? {question_text(question, words)}  [{answers}]")
            if "for_the_round" in question and state["pace"] == QUICK:
                lines.append(words("pace.for_the_round"))
        return "\n".join(lines)

    def _answer(self, choice: ChoiceView | LateReactionView) -> str:
        """As it is typed, with the action that it would convert."""
        words = self.words
        name, _, nth = choice["line"].rpartition(choice["answer"])
        typed = name + answer_label(choice["answer"], words) + nth
        for counter in choice.get("spends", ()):
            typed = words("pace.converts", line=typed, what=words.term(counter, "counter"))
        return typed

    def outcome(self, winner: str) -> str:
        key = "prompt.draw" if winner == DRAW else "prompt.winner"
        return self.words(key, side=Term(winner, "side"))

    def sheet(self, name: str) -> str:
        fighters, words = self.table.live.fight.fighters, self.words
        fighter = next((each for each in fighters if fold(each.name) == fold(name)), None)
        if fighter is None:
            hint = suggestion(name, [each.name for each in fighters])
            raise RefusedError(
                Message("line.unknown", kind=Term("target", "kind"), word=name[:80], hint=hint)
            )
        sheet = fighter.sheet
        lines = [
            fighter.name,
            ", ".join(
                f"{words.term(k)} {v}" for k, v in sheet.stats.items() if v and has_name(k, words)
            ),
        ]
        lines += [
            f"  {weapon.name}: {weapon.damage} {words.term(weapon.type, 'damage_type')}"
            for weapon in sheet.weapons
        ]
        fight = self.table.live.fight
        for power in abilities_explained(fight, GM, fighter.name, words):
            left = "" if power["left"] is None else f" ×{power['left']}"
            lines.append(explanation(power["name"] + left, power, words, "  "))
        for id, said in effects_explained(fight, GM, fighter, words).items():
            lines.append(explanation(id, said, words, "  "))
        return "\n".join(lines)

    def _open_roll(self, roll: OpenRollView) -> str:
        fight, words = self.table.live.fight, self.words
        orders = [order_in(fight, change["line"], words) for change in roll["changes"]]
        lines = " | ".join(line_of(fight, order, words) for order in orders)
        return words("open_roll.lines", roll=open_roll_text(roll, words), lines=lines)

    def _budget(self, shown: CombatantView) -> str:
        words = self.words
        parts = [
            f"{words.term(name, 'counter')} {shown['counters'].get(name, 0)}"
            for name in self.game.budget
        ]
        if shown["movement"] is not None:
            parts.append(words("prompt.movement", count=shown["movement"]))
        aside = [
            f"{words.term(place, 'card_place')} {' '.join(cards)}"
            for place, cards in shown["set_aside"].items()
        ]
        return " · ".join([*parts, *filter(None, [" ".join(shown["hand"])]), *aside])

    def _order(self, state: StateView, tokens: dict[str, str]) -> list[str]:
        width = max((len(name) for name in state["order"]), default=0)
        lines = []
        for kind, names in _rows(state):
            if len(names) > 1:
                lines.append(self._folded(state, tokens, kind, names))
                continue
            name = names[0]
            shown = state["combatants"][name]
            mark, hp = "▶" if name in state["actors"] else " ", f"{shown['hp']}/{shown['max_hp']}"
            at, notes = shown["at"] or "", self._notes(shown)
            line = f"{mark} {tokens[name]} {name:<{width}} {hp:>7} {at:<4} {notes}"
            lines.append(line.rstrip())
        return lines

    def _folded(self, state: StateView, tokens: dict[str, str], kind: str, names: list[str]) -> str:
        copies = []
        for name in names:
            shown = state["combatants"][name]
            mark, number = "▶" if name in state["actors"] else "", name.removeprefix(kind).strip()
            parts = (
                mark,
                tokens[name],
                number and f"#{number}",
                f"{shown['hp']}/{shown['max_hp']}",
            )
            copies.append(" ".join(filter(None, (*parts, shown["at"], self._notes(shown)))))
        return f"  {kind} ×{len(names)}: {' | '.join(copies)}"

    def _notes(self, shown: CombatantView) -> str:
        words, counters = self.words, shown["counters"]
        notes = [] if shown["status"] == "up" else [words.term(shown["status"], "status")]
        if shown["status"] != "dead":
            notes += [
                f"{words.entries.get(f'brief.{c}') or words.term(c, 'counter')} {counters[c]}"
                for c in (TEMPORARY_HP, *self.game.resources)
                if counters.get(c)
            ]
            notes += [
                words.term(e["id"], "condition") + (f" {e['level']}" if e["level"] != 1 else "")
                for e in shown["effects"]
                if e["id"] not in counters
            ]
            notes += [words.term(shown["facing"], "facing")] if shown["facing"] else []
        notes += [words.term("hidden", "marker")] if shown["hidden"] else []
        return ", ".join(dict.fromkeys(notes))

"""A fight's log as a Markdown page."""

import re

from fracas.core.editions import full_title
from fracas.locales import Words
from fracas.table.seats import GM, ONLOOKER
from fracas.table.table import Table
from fracas.table.view_types import CombatantView
from fracas.table.wording import event_text

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~!$]|\A[-+=]|(?<=\d)[.)](?= )|:(?=//)")


def log_as_markdown(table: Table, language: str | None = None, *, players: bool = False) -> bytes:
    """With `players`, it tells only what they saw."""
    state = table.live.view(ONLOOKER if players else GM, table.live.journal.done)
    words = Words(language, table.live.fight.game.catalogues)
    lines = [f"# {_plain(state['name'])}", ""]
    if "edition" in state:
        lines += [_plain(full_title(table.live.fight.game, language)), ""]
    for event in (event for events in state["log"] for event in events):
        if event["kind"] == "round":
            lines += ["", f"## {words('logbook.round', number=event['amount'])}", ""]
        elif event["kind"] == "turn":
            lines += ["", f"**{_plain(event_text(event, words))}**", ""]
        elif told := event_text(event, words):
            lines.append(f"- {_plain(told)}")
    lines += [
        "",
        f"## {words('logbook.standing')}",
        "",
        words("logbook.header"),
        "|---|---|---|---|",
    ]
    lines += [_row(name, creature, words) for name, creature in state["combatants"].items()]
    return (re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n").encode()


def _row(name: str, creature: CombatantView, words: Words) -> str:
    health = words.term(creature["health"], "status")
    hp = f"{creature['hp']}/{creature['max_hp']}" if "hp" in creature else health
    states = [words.term(creature["status"], "status")]
    states += [words.term(condition, "condition") for condition in creature["conditions"]]
    cells = (name, words.term(creature["side"], "side"), hp, ", ".join(states))
    return f"| {' | '.join(map(_plain, cells))} |"


def _plain(text: str) -> str:
    """Users' names and notes are text, never links, pictures or HTML."""
    return _MARKUP.sub(lambda found: f"\\{found[0]}", " ".join(text.split()))

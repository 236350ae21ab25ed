"""Bringing heroes back at the command line: what it will do, and the questions that it puts."""

import sys

import typer

from fracas.campaign import Party
from fracas.campaign.homecoming import Homecoming, Keep
from fracas.campaign.outings import outings
from fracas.campaign.party import go_on_without, homecoming
from fracas.cli.common import show_on_stderr
from fracas.core.codec import Json
from fracas.locales import Vocabulary, Words
from fracas.table.table import Table


def plan_json(plan: Homecoming) -> Json:
    return {
        "changes": {hero.name: list(map(str, hero.changes)) for hero in plan.heroes},
        "joining": [hero.name for hero in plan.heroes if hero.joins],
        "conflicts": [
            {"hero": each.hero, "fight": each.in_the_fight, "camp": each.at_camp}
            for each in plan.conflicts
        ],
    }


def asked_sides(party: Party, table: Table) -> Keep:
    """With nobody at the keyboard, the fight has its way, and the warnings say so."""
    words, keep = Words(), {}
    for each in homecoming(party, table).conflicts if sys.stdin.isatty() else ():
        sides = {"fight": each.in_the_fight, "camp": each.at_camp}
        show_on_stderr(words("homecoming.conflict", who=each.hero, **sides))
        keep[each.id] = "fight" if _yes(words("homecoming.keep_fight")) else "camp"
    return keep


def settle_outings(party: Party) -> None:
    """Before its next fight. With nobody at the keyboard, entering it gives a warning."""
    for save in reversed(outings(party)) if sys.stdin.isatty() else ():
        if not save.actions:
            continue
        show_on_stderr(Words()("homecoming.out", name=party.name, fight=save.name))
        if _yes(Words()("homecoming.bring_first")):
            table = Table.resume(save.path)
            keep = asked_sides(party, table)
            show_on_stderr("\n".join(homecoming(party, table, keep).lines()))
            party.welcome(table, keep=keep)
        else:
            go_on_without(party, save)


def _yes(question: str) -> bool:
    vocabulary, answer = Vocabulary(), None
    while answer not in ("yes", "no"):
        answer = vocabulary.identify("answer", typer.prompt(question, err=True))
    return answer == "yes"

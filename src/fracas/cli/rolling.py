"""`fracas roll` and `fracas odds`."""

from typing import Annotated

import typer

from fracas.cli.common import (
    AsJson,
    Edition,
    Lang,
    Seed,
    help_for,
    show,
    show_json,
    show_on_stderr,
    whole_number,
)
from fracas.errors import InputError
from fracas.limits import MAX_ADVANTAGE
from fracas.locales import Message

_FILES = (".yaml", ".yml", ".json")
_ADVANTAGE = whole_number("--advantage", -MAX_ADVANTAGE, MAX_ADVANTAGE)


def roll(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPR", help=help_for("option.expression"))
    ],
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.odds.dice_expression import roll as roll_dice

    rolled = roll_dice(" ".join(expression).strip(), seed=seed)
    if as_json:
        show_on_stderr(str(rolled).rpartition("\n")[0])
        dice = [{"sides": die.sides, "face": die.face, "kept": die.kept} for die in rolled.dice]
        show_json({"total": rolled.total, "dice": dice})
    else:
        show(str(rolled))


def odds(
    subject: Annotated[
        list[str], typer.Argument(metavar="EXPR|FILE", help=help_for("option.subject"))
    ],
    attacker: Annotated[str | None, typer.Option(help=help_for("option.attacker"))] = None,
    target: Annotated[str | None, typer.Option(help=help_for("option.target"))] = None,
    weapon: Annotated[str | None, typer.Option(help=help_for("option.weapon"))] = None,
    ability: Annotated[str | None, typer.Option(help=help_for("option.ability"))] = None,
    advantage: Annotated[
        int, typer.Option(parser=_ADVANTAGE, metavar="N", help=help_for("option.advantage"))
    ] = 0,
    reaction: Annotated[str, typer.Option(help=help_for("option.reaction"))] = "none",
    how: Annotated[str, typer.Option(help=help_for("option.how"))] = "",
    edition: Edition = "",
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,  # samples have a fixed seed
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.odds import attack_odds, dice_odds

    typed = " ".join(subject).strip()
    about_an_attack = any((attacker, target, weapon, ability, advantage, how, reaction != "none"))
    game = None
    if attacker is not None and target is not None:
        from fracas.files.encounters.encounter import load

        encounter = load(typed, edition=edition)
        game = encounter.fight.game
        result = attack_odds(
            encounter,
            attacker,
            target,
            weapon=weapon,
            ability=ability,
            advantage=advantage,
            reaction=reaction,
            how=how,
        )
    elif about_an_attack or typed.lower().endswith(_FILES):
        raise InputError(Message("odds.needs_both"))
    elif edition:
        raise InputError(Message("edition.needs_file"))
    else:
        result = dice_odds(typed)
    if game is not None and game.edition:
        from fracas.core.editions import full_title

        (show_on_stderr if as_json else show)(full_title(game))
    if not as_json:
        show(str(result))
        return
    show_on_stderr(str(result).partition("\n\n")[0])
    data = {
        "outcomes": {str(value): str(chance) for value, chance in result.outcomes.items()},
        "mean": float(result.mean),
        "unresolved": str(result.unresolved),
        "exact": result.exact,
        "samples": result.samples,
        **({"edition": game.edition} if game and game.edition else {}),
    }
    attack = {"hit": str(result.hit), "critical": str(result.critical), "drop": str(result.drop)}
    show_json(data if result.hit is None else data | attack | {"at": result.at})


COMMANDS = (roll, odds)

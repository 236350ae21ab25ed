"""`simulate`, `balance` and `compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fracas.cli.common import AsJson, Lang, Seed, help_for, show, show_json, tell
from fracas.cli.parties import Beside, WithParty, with_party
from fracas.cli.progress import watched
from fracas.errors import InputError, StorageError
from fracas.locales import Message, Vocabulary, Words

if TYPE_CHECKING:
    from fracas.files.encounter import Encounter


def _option(key: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, f"--{key}", metavar=metavar, help=help_for(f"simulating.{key}"))


def _files(key: str, metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help=help_for(f"simulating.{key}"))


Fights = Annotated[int | None, _option("fights", "-n", metavar="N")]
Precision = Annotated[str | None, _option("precision", metavar="1%")]
Workers = Annotated[int | None, _option("workers", metavar="N")]
Cluster = Annotated[str | None, _option("cluster", metavar="ADDRESS")]
Tactics = Annotated[str | None, _option("tactics", metavar="simple|skilled")]
Rounds = Annotated[int, _option("max-rounds", metavar="N")]


def simulate(
    files: Annotated[list[Path] | None, _files("files", "FILE...")] = None,
    example: Annotated[str | None, typer.Option(help=help_for("option.example"))] = None,
    fights: Fights = None,
    precision: Precision = None,
    tactics: Tactics = None,
    rest: Annotated[str, _option("rest", metavar="none|short|long")] = "none",
    max_rounds: Rounds = 100,
    report: Annotated[Path | None, _option("report", metavar="FILE.html")] = None,
    replay: Annotated[str | None, _option("replay", metavar="worst|best|longest|N")] = None,
    party: WithParty = None,
    beside: Beside = False,
    workers: Workers = None,
    cluster: Cluster = None,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas import simulator

    if bool(files) == bool(example):
        raise InputError(Message("simulate.what"))
    if report is not None:
        _check_writable(report, files or [])
    named: list[Path | str] = [*files] if files else [str(example)]
    wanted = None if replay is None else _fight_named(replay)
    with watched() as watch:
        result = simulator.simulate(
            [_opened(named[0], party, beside), *named[1:]],
            fights=fights,
            precision=None if precision is None else _share(precision),
            seed=seed,
            tactics=tactics,
            rest=rest.split(","),
            max_rounds=max_rounds,
            workers=workers,
            cluster=cluster,
            **watch,
        )
    try:
        _present(result, as_json)
    finally:  # even if the reader of a pipe has left
        if report is not None:
            _write(report, result.html())
    if wanted is not None:
        from fracas.table.replay import replay as at_the_table

        at_the_table(result, wanted, save=True)
        tell(Words()("simulate.replay_ready", number=result.notable.get(str(wanted), wanted)))


def balance(
    file: Annotated[Path, _files("file", "FILE")],
    target: Annotated[str, _option("target", metavar="RATE")],
    output: Annotated[Path | None, _option("output", "-o", metavar="NEW")] = None,
    change: Annotated[str, _option("change", metavar="number,hp,damage")] = "number,hp,damage",
    tolerance: Annotated[str, _option("tolerance", metavar="2%")] = "2%",
    fights: Annotated[
        int, typer.Option("-n", "--fights", metavar="N", help=help_for("simulating.confirm"))
    ] = 2000,
    tactics: Tactics = None,
    max_rounds: Rounds = 100,
    party: WithParty = None,
    beside: Beside = False,
    workers: Workers = None,
    cluster: Cluster = None,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas import simulator

    if output is not None:
        _check_writable(output, [file])
    with watched() as watch:
        result = simulator.balance(
            _opened(file, party, beside),
            target=_share(target),
            change=change,
            tolerance=_share(tolerance),
            fights=fights,
            seed=seed,
            tactics=tactics,
            max_rounds=max_rounds,
            workers=workers,
            cluster=cluster,
            **watch,
        )
    try:
        _present(result, as_json)
    finally:
        if output is not None:
            result.save(output)
            tell(Words()("simulate.written", file=str(output)))
    if as_json and not result.reached:
        tell(result._verdict())


def compare(
    first: Annotated[Path, _files("first", "FILE")],
    second: Annotated[Path, _files("second", "CHANGED")],
    fights: Fights = None,
    precision: Precision = None,
    tactics: Tactics = None,
    max_rounds: Rounds = 100,
    party: WithParty = None,
    beside: Beside = False,
    workers: Workers = None,
    cluster: Cluster = None,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas import simulator

    with watched() as watch:
        result = simulator.compare(
            _opened(first, party, beside),
            _opened(second, party, beside),
            fights=fights,
            precision=None if precision is None else _share(precision),
            seed=seed,
            tactics=tactics,
            max_rounds=max_rounds,
            workers=workers,
            cluster=cluster,
            **watch,
        )
    _present(result, as_json)


def _opened(what: Path | str, party: str | None, beside: bool) -> "Encounter":
    """A file, or the name of an example."""
    from fracas.files.encounter import example, load

    return with_party(load(what) if isinstance(what, Path) else example(what), party, beside)


def _share(typed: str) -> float:
    """`80%`, `0.8` or `0,8`."""
    text = "".join(typed.split()).replace(",", ".")
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise InputError(Message("simulate.bad_share", word=typed[:40])) from None


def _fight_named(typed: str) -> int | str:
    from fracas.simulator.runner import MAX_FIGHTS

    if typed.isdecimal() and len(typed) <= len(str(MAX_FIGHTS)) and 1 <= int(typed) <= MAX_FIGHTS:
        return int(typed)
    kind = Vocabulary().identify("notable", typed)
    if kind is None:
        raise InputError(Message("simulate.no_such_fight", word=typed[:40]))
    return kind


def _present(result: Any, as_json: bool) -> None:
    from fracas.dice import COMPILED

    if as_json:
        show_json(result.as_dict())
    else:
        show(str(result))
    if not COMPILED:
        tell(Words()("simulate.uncompiled"))


def _check_writable(path: Path, sources: list[Path]) -> None:
    """Before a long run, rather than after it."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(Message("simulate.no_folder", file=str(path)))
        if path.exists() and any(each.exists() and path.samefile(each) for each in sources):
            raise InputError(Message("simulate.would_overwrite", file=str(path)))
    except OSError as error:
        raise _unwritable(path, error) from None


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise _unwritable(path, error) from None
    tell(Words()("simulate.written", file=str(path)))


def _unwritable(path: Path, error: OSError) -> StorageError:
    return StorageError(Message("simulate.cannot_write", file=str(path), reason=error.strerror))


COMMANDS = (simulate, balance, compare)

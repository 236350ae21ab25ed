"""`simulate`, `balance`, `compare`, `weigh` and `calibrate`."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from fracas.cli.common import (
    AsJson,
    Edition,
    Example,
    Lang,
    Seed,
    help_for,
    show,
    show_json,
    show_on_stderr,
    whole_number,
)
from fracas.cli.parties import Beside, WithParty, open_encounter
from fracas.cli.progress import progress_bar
from fracas.errors import InputError, StorageError
from fracas.limits import MAX_FIGHTS, MAX_ROUNDS, MAX_WORKERS
from fracas.locales import Message, Vocabulary, Words

if TYPE_CHECKING:
    from fracas.files.encounters.encounter import Encounter
    from fracas.simulator import Balance, EncounterComparison, Simulation, Weighing

Result = TypeVar("Result")


def _option(key: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, f"--{key}", metavar=metavar, help=help_for(f"simulating.{key}"))


def _count(key: str, most: int, *names: str, help: str = "") -> Any:
    parser, said = whole_number(f"--{key}", 1, most), help_for(f"simulating.{help or key}")
    return typer.Option(*names, f"--{key}", parser=parser, metavar="N", help=said)


def _files(key: str, metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help=help_for(f"simulating.{key}"))


Fights = Annotated[int | None, _count("fights", MAX_FIGHTS, "-n")]
Precision = Annotated[str | None, _option("precision", metavar="1%")]
Rest = Annotated[str, _option("rest", metavar="none|short|long")]


@dataclass(frozen=True)
class _Run:
    """The options that the simulator's commands share."""

    tactics: Annotated[str | None, _option("tactics", metavar="simple|skilled")] = None
    mistakes: Annotated[str | None, _option("mistakes", metavar="0.3")] = None
    max_rounds: Annotated[int, _count("max-rounds", MAX_ROUNDS)] = 100
    party: WithParty = None
    beside: Beside = False
    workers: Annotated[int | None, _count("workers", MAX_WORKERS)] = None
    cluster: Annotated[str | None, _option("cluster", metavar="ADDRESS")] = None
    seed: Seed = None
    as_json: AsJson = False
    lang: Lang = None

    def day(self, files: list[Path], edition: str, example: str | None = None) -> "list[Encounter]":
        """The party enters the first encounter, whose edition goes for those that name none."""
        from fracas.files.encounters.editions import EditionChoice
        from fracas.files.encounters.encounter import load_under

        if bool(files) == (example is not None):
            raise InputError(Message("simulate.what"))
        first = open_encounter(
            files[0] if files else example or "", edition, self.party, self.beside
        )
        choice = EditionChoice(edition, first.fight.game)
        return [first, *(load_under(choice, file) for file in files[1:])]

    def call(self, function: Callable[..., Result], *subjects: object, **own: object) -> Result:
        """One of the simulator's functions, under a progress bar."""
        shared = ("tactics", "max_rounds", "workers", "cluster", "seed")
        own["mistakes"] = None if self.mistakes is None else _share(self.mistakes)
        with progress_bar() as watch:
            return function(
                *subjects, **own, **{key: getattr(self, key) for key in shared}, **watch
            )

    def present(self, result: "Simulation | Balance | EncounterComparison | Weighing") -> None:
        from fracas.dice import COMPILED

        if self.as_json:
            show_json(result.as_dict())
        else:
            show(str(result))
        if not COMPILED:
            show_on_stderr(Words()("simulate.uncompiled"))


def _with_run(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads options from a signature, so those of `_Run` stand in for the first parameter."""
    _, *own = signature(command).parameters.values()
    shared = signature(_Run).parameters

    @wraps(command)
    def whole(**given: Any) -> None:
        run = _Run(**{name: given.pop(name) for name in shared})
        command(run, **given)

    whole.__dict__["__signature__"] = Signature([*own, *shared.values()])
    return whole


@_with_run
def simulate(
    run: _Run,
    files: Annotated[list[Path] | None, _files("files", "FILE...")] = None,
    example: Example = None,
    edition: Edition = "",
    fights: Fights = None,
    precision: Precision = None,
    rest: Rest = "none",
    report: Annotated[Path | None, _option("report", metavar="FILE.html")] = None,
    replay: Annotated[str | None, _option("replay", metavar="worst|best|longest|N")] = None,
) -> None:
    from fracas import simulator

    files = files or []
    if report is not None:
        _check_writable(report, files)
    wanted = None if replay is None else _fight_named(replay)
    result = run.call(
        simulator.simulate,
        run.day(files, edition, example),
        fights=fights,
        precision=None if precision is None else _share(precision),
        rest=rest.split(","),
        curve=report is not None,
    )
    try:
        run.present(result)
    finally:  # even if the reader of a pipe has left
        if report is not None:
            _write(report, result.html())
    if wanted is not None:
        from fracas.table.replay import replay as at_the_table

        at_the_table(result, wanted, save=True)
        show_on_stderr(
            Words()("simulate.replay_ready", number=result.notable.get(str(wanted), wanted))
        )


@_with_run
def balance(
    run: _Run,
    target: Annotated[str, _option("target", metavar="RATE")],
    file: Annotated[Path | None, _files("file", "FILE")] = None,
    example: Example = None,
    edition: Edition = "",
    output: Annotated[Path | None, _option("output", "-o", metavar="NEW")] = None,
    measure: Annotated[str, _option("measure", metavar="win|down|death|hp")] = "win",
    change: Annotated[str, _option("change", metavar="number,hp,damage")] = "number,hp,damage",
    tolerance: Annotated[str, _option("tolerance", metavar="2%")] = "2%",
    fights: Annotated[int | None, _count("fights", MAX_FIGHTS, "-n", help="confirm")] = None,
) -> None:
    from fracas import simulator

    if output is not None:
        _check_writable(output, [file] if file else [])
    result = run.call(
        simulator.balance,
        run.day([file] if file else [], edition, example)[0],
        target=_share(target),
        measure=measure,
        change=change,
        tolerance=_share(tolerance),
        fights=fights,
    )
    try:
        run.present(result)
    finally:
        if output is not None:
            result.save(output)
            show_on_stderr(Words()("simulate.written", file=str(output)))
    if run.as_json and not result.reached:
        show_on_stderr(result.verdict())


@_with_run
def compare(
    run: _Run,
    files: Annotated[list[Path], _files("compared", "FILE...")],
    against: Annotated[list[Path] | None, _option("against", metavar="FILE...")] = None,
    edition: Annotated[
        str, typer.Option("--edition", help=help_for("simulating.editions"), show_default=False)
    ] = "",
    rest: Rest = "none",
    fights: Fights = None,
    precision: Precision = None,
) -> None:
    from fracas import simulator

    editions = [each.strip() for each in edition.split(",")]
    if len(editions) > 2:
        raise InputError(Message("compare.editions"))
    if against:
        first, second = files, against
    elif len(files) == 2 or (len(files), len(editions)) == (1, 2):
        first, second = files[:1], files[-1:]
    else:
        raise InputError(Message("compare.what"))
    result = run.call(
        simulator.compare,
        run.day(first, editions[0]),
        run.day(second, editions[-1]),
        rest=rest.split(","),
        fights=fights,
        precision=None if precision is None else _share(precision),
    )
    run.present(result)


@_with_run
def weigh(
    run: _Run,
    file: Annotated[Path | None, _files("file", "FILE")] = None,
    example: Example = None,
    edition: Edition = "",
    fights: Annotated[int | None, _count("fights", MAX_FIGHTS, "-n", help="pairs")] = None,
    report: Annotated[Path | None, _option("report", metavar="FILE.html")] = None,
) -> None:
    from fracas import simulator

    files = [file] if file else []
    if report is not None:
        _check_writable(report, files)
    result = run.call(simulator.weigh, run.day(files, edition, example)[0], fights=fights)
    try:
        run.present(result)
    finally:
        if report is not None:
            _write(report, result.html())


def calibrate(
    saves: Annotated[list[str], _files("saves", "SAVE...")],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import calibration, find_save

    paths = [Path(each) if os.path.isfile(each) else find_save(each).path for each in saves]
    result = calibration.calibrate(*paths)
    if as_json:
        show_json(result.as_dict())
    else:
        show(str(result))


def _share(typed: str) -> float:
    """`80%`, `0.8` or `0,8`. Anything else is NaN, which the simulator refuses with its range."""
    text = "".join(typed.split()).replace(",", ".")
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        return float("nan")


def _fight_named(typed: str) -> int | str:
    if typed.isdecimal() and len(typed) <= len(str(MAX_FIGHTS)) and 1 <= int(typed) <= MAX_FIGHTS:
        return int(typed)
    kind = Vocabulary().identify("notable", typed)
    if kind is None:
        raise InputError(Message("simulate.no_such_fight", word=typed[:40], high=MAX_FIGHTS))
    return kind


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
    show_on_stderr(Words()("simulate.written", file=str(path)))


def _unwritable(path: Path, error: OSError) -> StorageError:
    return StorageError(Message("simulate.cannot_write", file=str(path), reason=error.strerror))


COMMANDS = (simulate, balance, compare, weigh, calibrate)

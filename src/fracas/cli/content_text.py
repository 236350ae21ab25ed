"""What a copy of a game's data holds, as `fracas check` shows it."""

from collections import Counter
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from fracas.cli.common import show
from fracas.cli.creature_text import show_warnings
from fracas.locales import Words

if TYPE_CHECKING:
    from fracas.files.content import Content

_VERDICTS = ("full", "part", "text")


def content_summary(content: "Content", language: str) -> dict[str, Any]:
    from fracas.core.editions import game_keys

    listing = content.listing(language)
    playable = Counter(each.enforced for each in listing if each.entry is not None)
    return {
        **game_keys(content.game),
        "combatants": {},
        "counts": Counter(each.kind for each in listing),
        "enforced": {verdict: playable[verdict] for verdict in _VERDICTS},
        "entries": [asdict(each) for each in listing],
        "warnings": content.warnings(language),
    }


def show_content(content: "Content", language: str) -> None:
    words, listing = Words(language, content.game.catalogues), content.listing(language)
    for kind in dict.fromkeys(each.kind for each in listing):
        alike = [each for each in listing if each.kind == kind]
        show(f"{alike[0].kind_name} ({len(alike)})")
        for each in alike:
            mark = words(f"web.enforced.{each.enforced}") if each.enforced != "full" else ""
            details = filter(None, (each.cost, *each.trees, each.status))
            line = [each.id, each.title, "; ".join(details), mark and f"[{mark}]"]
            show("  " + "  ".join(filter(None, line)))
            for passage in each.left if each.enforced == "part" else ():
                show(f"    | {passage}")
        show("")
    show(words("content.totals", **content_summary(content, language)["enforced"]))
    show_warnings(content.warnings(language))

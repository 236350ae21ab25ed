"""Changes between two JSON documents. Neither is ever altered, so they share what is the same."""

from typing import Any

# For each key that differs: ["=", value], ["-"], or ["~", patch] inside a block.
Patch = dict[str, list[Any]]


def difference(before: dict[str, Any], after: dict[str, Any]) -> Patch:
    patch: Patch = {key: ["-"] for key in before if key not in after}
    for key, new in after.items():
        old = before.get(key)
        if key in before and (old is new or old == new):
            continue
        nested = isinstance(old, dict) and isinstance(new, dict)
        patch[key] = ["~", difference(before[key], new)] if nested else ["=", new]
    return patch


def patched(document: dict[str, Any], patch: Patch) -> dict[str, Any]:
    result = dict(document)
    for key, (change, *value) in patch.items():
        if change == "-":
            del result[key]
        else:
            result[key] = patched(document[key], *value) if change == "~" else value[0]
    return result

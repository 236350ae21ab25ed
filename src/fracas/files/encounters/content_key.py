"""An encounter's `content`: its states, and the creatures that name its entries."""

from fracas.core.schema.conditions import reference_to
from fracas.core.schema.reading import Reading, Tree
from fracas.core.schema.values import text
from fracas.files.content import Picker, open_content
from fracas.files.linked_files import Opener
from fracas.files.problems import Problems, RawEntry
from fracas.locales import Message, fold


def picker_for(
    tree: Tree, opener: Opener, reading: Reading, language: str, problems: Problems
) -> Picker | None:
    if "content" not in tree:
        return None
    content = None
    with problems.noting("content"):
        content = open_content(text(tree["content"]), opener, reading.game)
    if content is None:
        problems.give_up()  # every name in the file would be unknown
    problems.warnings += content.broken
    return Picker(content, reading, language, problems.warnings)


def with_states(own: object, picker: Picker | None, problems: Problems) -> object:
    """A file's own conditions, then the content's that they do not replace."""
    if picker is None or not isinstance(own, list | None):
        return own
    declared: list[object] = []
    names = {}
    for index, item in enumerate(own or []):
        declared.append(None)
        with problems.noting(index):
            state = picker.declared(item) if item is not None else None
            if state is not None:
                names[fold(reference_to(state, picker.reading).id)] = (
                    item if state is item else None
                )
            declared[index] = state
    states = picker.content.states(picker.language)
    for state in states:
        if names.get(fold(state["name"])) not in (None, state):
            problems.warnings.append(Message("content.state_replaced", what=state["name"]))
    return declared + [state for state in states if fold(state["name"]) not in names]


def written_out(raw_entries: list[RawEntry], picker: Picker | None) -> list[RawEntry]:
    """A name may be unknown because its file is broken, so errors name those files too."""
    if picker is None:
        return raw_entries
    written = []
    for raw in raw_entries:
        with raw.problems.noting():
            written.append(RawEntry(picker.written_out(raw.tree), raw.problems))
    if len(written) < len(raw_entries):
        found = raw_entries[0].problems.found
        found += [each for each in picker.content.broken if each not in found]
    return written

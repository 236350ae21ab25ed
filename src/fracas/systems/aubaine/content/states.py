"""States. Those that Fracas has a rule for keep that rule."""

from functools import partial

from fracas.schema_kit import Choice, Piece, Written, in_words
from fracas.systems.aubaine.content.entry_parts import described, for_the_gm
from fracas.systems.aubaine.content.markup import FRENCH, Glossary, in_both, simplified
from fracas.systems.aubaine.content.prose import Prose
from fracas.systems.aubaine.content.records import StateRecord
from fracas.systems.aubaine.content.understood import TARGET, USER, Understood

_FLAGS = ("rage", "charm", "fear", "magic", "neutral")


def state_piece(state: StateRecord, glossary: Glossary) -> Piece:
    texts = glossary.both(state.description, state.english.description)
    return Piece(
        state.id,
        "state",
        in_both(state.name, state.english.name),
        texts,
        ("conditions",),
        partial(_written, state, texts, glossary),
        wording=texts[FRENCH],
        status=state.status,
    )


def _written(
    state: StateRecord, texts: dict[str, str], glossary: Glossary, choice: Choice
) -> Written:
    """It keeps its French name, by which Skills give it whatever their language."""
    if own := glossary.own_state(state.name):
        return Written({"name": own})
    french = texts[FRENCH]
    bearer = USER if " vous " in f" {simplified(french)}" else TARGET
    draft = Understood(
        simplified(state.name),
        choice.language,
        passive=True,
        bearer=bearer,
        doubt=choice.fields_only,
    )
    prose = Prose(draft, glossary)
    prose.read(french)
    keys, left = prose.draft.entry(), prose.left if prose.draft.has_effect else [french]
    named = [word for word in (state.type, state.kind) if word in _FLAGS]
    keys |= {"flags": [*keys.get("flags", []), *named]} if named else {}
    entry = {"name": state.name, "harmful": state.kind == "debuff"} | keys
    entry |= for_the_gm(left, choice) | described(in_words(texts, choice.language) or state.name)
    return Written(entry, tuple(left))

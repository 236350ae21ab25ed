"""Reads a user's copy of Aubaine's `data/` folder. Never compiled.

`records` checks the files, and `markup` makes their text plain. `fields` reads costs, ranges and
durations. Effects are only prose: `prose` takes it a sentence at a time, through the clauses in
`grammar/`, into a `Draft`. `skills`, `items` and `states` write that out as users' entries.
"""

from fracas.schema_kit import ContentCopy, ContentReader, Piece
from fracas.systems.aubaine.content.items import item_piece
from fracas.systems.aubaine.content.markup import Glossary
from fracas.systems.aubaine.content.records import FOLDERS, Records
from fracas.systems.aubaine.content.skills import skill_piece, tree_piece
from fracas.systems.aubaine.content.states import state_piece


def _read(copy: ContentCopy) -> list[Piece]:
    records = Records(copy)
    glossary = Glossary(copy, records)
    inherited = {id: tree.status for tree in records.trees for id in tree.skills}
    inherited |= {id: item.status for item in records.items for id in item.grants}
    return [
        *(skill_piece(skill, inherited.get(skill.id, ""), glossary) for skill in records.skills),
        *(item_piece(item, glossary) for item in records.items),
        *(state_piece(state, glossary) for state in records.states),
        *map(tree_piece, records.trees),
    ]


CONTENT = ContentReader(FOLDERS, _read)

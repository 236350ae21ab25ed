"""A user's own copy of a game's published data, whose entries a creature can then name.

Each game's reader is in its own folder. A page needs only these:

- `load_content(path, game)` for a folder or a ZIP on the disk, and `read_content(data, name, game)`
  for a ZIP's bytes. Both give a `Content`, or raise an `InputError`. `content_game(data, name)`
  says whose data a ZIP holds, if anyone's. `Encounter.content` is the one that a file names.
- `Content.listing(language)`: a `Listed` for each Skill, item, state and tree, with how much of it
  is enforced. It reads every text, so call it off the event loop; it is then remembered.
  `Content.warnings(language)` names the files that were left out.
- `Content.resolve(name, language, upgrades)`: one entry, by id or title, in the users' format.
- `Picker(content, reading, language).written_out(creature)`: a creature whose keys name entries
  (`abilities: [{base: ID, upgrades: [TITLE]}]`), with those written out, so that it no longer needs
  the content. On a creature that was written out before, it brings them up to date. Its fight must
  declare `Content.states(language)`, which `read_encounter` does for a file with `content`.
"""

from fracas.files.content.catalogue import Content, Listed, ListedUpgrade, Resolved
from fracas.files.content.picks import Picker
from fracas.files.content.sources import (
    MAX_CONTENT_BYTES,
    content_game,
    content_game_at,
    data_files,
    load_content,
    open_content,
    read_content,
)

__all__ = [
    "MAX_CONTENT_BYTES",
    "Content",
    "Listed",
    "ListedUpgrade",
    "Picker",
    "Resolved",
    "content_game",
    "content_game_at",
    "data_files",
    "load_content",
    "open_content",
    "read_content",
]

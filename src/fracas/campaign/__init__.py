"""What lasts from one fight to the next: parties of heroes, and the list of saves."""

from fracas.campaign.markdown_log import log_as_markdown
from fracas.campaign.party import Party
from fracas.campaign.saves import (
    FIGHT,
    PARTY,
    SaveFile,
    delete_save,
    find_save,
    list_saves,
    rename_save,
)
from fracas.campaign.transfer import MAX_SAVE_BYTES, export_save, import_save

__all__ = [
    "FIGHT",
    "MAX_SAVE_BYTES",
    "PARTY",
    "Party",
    "SaveFile",
    "delete_save",
    "export_save",
    "find_save",
    "import_save",
    "list_saves",
    "log_as_markdown",
    "rename_save",
]

"""The files of the data folder, of any age, each with its English overlay."""

from pathlib import PurePosixPath
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from fracas.kit import Message
from fracas.schema_kit import ContentCopy

FOLDERS = ("skills", "equipment/items", "states", "skill-trees")
_OVERLAY = ".en.json"

Title = Annotated[
    str,
    Field(max_length=80, pattern=r"^[^\x00-\x1f\x7f-\x9f]*[^\W_][^\x00-\x1f\x7f-\x9f]*$"),
    AfterValidator(lambda title: " ".join(title.split())),
]
Prose = Annotated[str, Field(max_length=12_000)]
Short = Annotated[str, Field(max_length=300)]
Price = Annotated[int, Field(ge=0, le=100)]


class _Block(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, value: Any) -> Any:
        return {k: v for k, v in value.items() if v is not None} if type(value) is dict else value


class Property(_Block):
    name: Short = ""
    text: Prose = ""


class Overlay(_Block):
    title: Title = ""
    name: Title = ""
    description: Prose = ""
    text: Prose = ""
    properties: list[Property] | dict[str, Property] = []
    upgrades: dict[str, "Overlay"] = {}  # by level


class _Record(_Block):
    id: Title
    status: Short = ""
    description: Prose = ""
    english: Overlay = Overlay()


class Row(_Block):
    label: Short
    value: Short


class Limit(_Block):
    times: Annotated[int, Field(ge=1, le=100)] = 1
    per: Short


class Tags(_Block):
    practice: Short = ""
    practices: list[Short] = []


class UpgradeRecord(_Block):
    level: Annotated[int, Field(ge=1, le=100)]
    title: Title
    description: Prose = ""


class SkillRecord(_Record):
    title: Title
    type: Short = "active"
    activation: Short = ""
    range: Short = ""
    duration: Short = ""
    concentration: bool = False
    energy: Price = 0
    life: Short = ""
    karma: Price = 0
    movement: Short | dict[str, float] = ""
    limit: Limit | None = None
    recharge: Short = ""
    domains: list[Short] = []
    tags: Tags = Tags()
    grants: list[Short] = []
    upgrades: Annotated[list[UpgradeRecord], Field(max_length=30)] = []


class ItemRecord(_Record):
    name: Title
    kind: Short = ""
    prerequisite: Short = ""
    headlines: list[Row] = []
    stats: list[Row] = []
    properties: Annotated[list[Property], Field(max_length=30)] = []
    grants: list[Short] = []
    text: Prose = ""


class StateRecord(_Record):
    name: Title
    kind: Short = ""
    type: Short = ""
    follows: Short = ""


class Placement(_Block):
    skill: Short = ""


class TreeRecord(_Record):
    name: Title
    placements: list[Placement] = []

    @property
    def skills(self) -> tuple[str, ...]:
        return tuple(each.skill for each in self.placements if each.skill)


Block = TypeVar("Block", bound=_Block)
Record = TypeVar("Record", bound=_Record)


class Records:
    def __init__(self, copy: ContentCopy) -> None:
        self._copy = copy
        skills, items, states, trees = FOLDERS
        self.skills = self._all(SkillRecord, skills)
        self.items = self._all(ItemRecord, items)
        self.states = self._all(StateRecord, states)
        self.trees = self._all(TreeRecord, trees)

    def _all(self, model: type[Record], folder: str) -> list[Record]:
        """With no id or key of its own, a record goes by the name of its file."""
        found: dict[str, Record] = {}
        for path, data in self._copy.files.items():
            file = PurePosixPath(path)
            if str(file.parent) != folder or "." in file.stem:
                continue
            if isinstance(data, dict):
                id = data.get("id") or data.get("key") or file.stem
                data = data | {"id": id, "english": self._overlay(f"{folder}/{file.stem}")}
            record = self._checked(model, data, path)
            if record is not None and found.setdefault(record.id, record) is not record:
                self._copy.skipped[path] = Message("content.same_id", id=record.id)
        return list(found.values())

    def _overlay(self, stem: str) -> Overlay | None:
        data = self._copy.files.get(stem + _OVERLAY)
        return None if data is None else self._checked(Overlay, data, stem + _OVERLAY)

    def _checked(self, model: type[Block], data: object, path: str) -> Block | None:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            place = error.errors()[0]["loc"]
            self._copy.skipped[path] = (
                Message("content.bad_field", field=place[0])
                if place
                else Message("content.not_an_object")
            )
            return None

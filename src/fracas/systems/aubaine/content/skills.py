"""Skills, with the upgrades that a sheet owns, and the trees that list them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fracas.kit import Message, Term
from fracas.schema_kit import Choice, Piece, Tree, Upgrade, Written, in_words
from fracas.systems.aubaine.content import fields
from fracas.systems.aubaine.content.entry_parts import described, for_the_gm
from fracas.systems.aubaine.content.markup import FRENCH, Glossary, in_both, simplified
from fracas.systems.aubaine.content.prose import Prose
from fracas.systems.aubaine.content.records import Overlay, SkillRecord, TreeRecord
from fracas.systems.aubaine.content.understood import Understood
from fracas.systems.aubaine.edition_hooks import edition_of

_DOMAINS = {"thunder": "lightning"}
_EDITIONS = {8: "d20", 10: "2d12"}  # by the base of a DC
_OTHER_BASE = {  # under a text whose DC is not the one in force
    FRENCH: "(Texte de l’édition {edition}. Ici, le DD part de {own} et non de {base}.)",
    "en": "(The {edition} edition’s text. Here the DC starts from {own}, not {base}.)",
}


def tree_piece(tree: TreeRecord) -> Piece:
    titles = in_both(tree.name, tree.english.name)
    return Piece(
        tree.id,
        "tree",
        titles,
        {},
        (),
        lambda _: Written({}),
        status=tree.status,
        brings=tree.skills,
    )


def skill_piece(skill: SkillRecord, status: str, glossary: Glossary) -> Piece:
    passive = _is_passive(skill)
    texts = glossary.both(skill.description, skill.english.description)
    return Piece(
        skill.id,
        "passive" if passive else "skill",
        in_both(skill.title, skill.english.title),
        texts,
        ("traits",) if passive else ("abilities",),
        partial(_written, skill, texts, glossary),
        wording=f"{skill.activation} {skill.range} {skill.duration} {_keys(skill)} {texts[FRENCH]}",
        cost=() if passive else tuple(_cost(skill)),
        status=skill.status or status,
        upgrades=tuple(_upgrades(skill, glossary)),
        brings=tuple(skill.grants),
    )


def _is_passive(skill: SkillRecord) -> bool:
    unplayed = skill.type != "active" and fields.cost(skill.activation) is None
    return unplayed or simplified(skill.activation).strip() == "passif"


def _upgrades(skill: SkillRecord, glossary: Glossary) -> Iterator[Upgrade]:
    """An overlay names an upgrade by its level, which says nothing where two share one."""
    levels = Counter(each.level for each in skill.upgrades)
    for each in sorted(skill.upgrades, key=lambda upgrade: upgrade.level):
        english = skill.english.upgrades.get(str(each.level)) if levels[each.level] == 1 else None
        english = english or Overlay()
        texts = glossary.both(each.description, english.description)
        yield Upgrade(each.level, in_both(each.title, english.title), texts)


def _cost(skill: SkillRecord) -> Iterator[Message]:
    cost = fields.cost(skill.activation)
    name = Term(cost.replace(" ", "_"), "cost") if cost else skill.activation
    yield Message("content.cost.activation", cost=name)
    for key, amount in (("energy", skill.energy), ("life", skill.life), ("karma", skill.karma)):
        if amount:
            yield Message(f"content.cost.{key}", amount=amount)


def _prices(skill: SkillRecord) -> Iterator[tuple[str, Tree | None]]:
    """Each field as it is printed, and its keys if it is understood."""
    if skill.life:
        yield f"life: {skill.life}", fields.hp_cost(skill.life)
    if skill.movement:
        yield f"movement: {skill.movement}", fields.movement_cost(skill.movement)
    if skill.limit is not None:
        yield f"limit: {skill.limit.times}/{skill.limit.per}", fields.limit(**dict(skill.limit))
    elif skill.recharge:
        yield f"recharge: {skill.recharge}", fields.limit(1, skill.recharge)


def _keys(skill: SkillRecord) -> Tree:
    practices = [skill.tags.practice, *skill.tags.practices]
    tags = [each for each in practices if each in ("spell", "shout")]
    keys = {
        "cost": fields.cost(skill.activation) or "free",
        "energy": skill.energy,
        "karma": skill.karma,
        "concentration": skill.concentration,
        "tags": tags + [_DOMAINS.get(domain, domain) for domain in skill.domains],
    }
    for _, read in _prices(skill):
        keys |= read or {}
    return {key: value for key, value in keys.items() if value}


def _draft(skill: SkillRecord, choice: Choice) -> tuple[Understood, list[str]]:
    """Its fields, and those of them that are not understood."""
    name, reach = simplified(skill.title), fields.reach(skill.range)
    left = [f"{printed}." for printed, read in _prices(skill) if read is None]
    if _is_passive(skill):
        priced = skill.energy or skill.karma or any(_prices(skill))
        doubt = bool(priced) or skill.type == "special" or choice.fields_only
        return Understood(
            name, choice.language, passive=True, reach=reach or fields.PERSONAL, doubt=doubt
        ), left
    unread = [("Activation", skill.activation)] * (fields.cost(skill.activation) is None)
    unread += [("Portée", skill.range)] * (reach is None)
    draft = Understood(
        name, choice.language, ability=_keys(skill), doubt=bool(unread) or choice.fields_only
    )
    draft.reach, draft.duration = reach or fields.UNKNOWN, fields.duration(skill.duration)
    return draft, left + [f"{label} : {value}." for label, value in unread if value]


def _written(
    skill: SkillRecord, texts: dict[str, str], glossary: Glossary, choice: Choice
) -> Written:
    draft, unread_fields = _draft(skill, choice)
    prose = Prose(draft, glossary)
    prose.read(texts[FRENCH])
    modes, unread_upgrades = _upgrade(prose, choice)
    draft, left = prose.draft, [*unread_fields, *prose.left, *unread_upgrades]
    if draft.has_effect and draft.outlasts_its_effects:
        left.append(f"Durée : {skill.duration}.")
    keys = draft.entry() | ({"modes": modes} if modes else {})
    if draft.passive and "spell" in _keys(skill).get("tags", []):
        keys["flags"] = [*keys.get("flags", []), "spell"] if draft.borne else []
    if not draft.has_effect:
        left = [*unread_fields, texts[FRENCH], *unread_upgrades]
    shown = [
        in_words(texts, choice.language),
        *(_told(u, choice.language) for u in choice.upgrades),
    ]
    notes = tuple(_notes(draft, glossary))
    shown += [in_words(_OTHER_BASE, choice.language).format(**note.values) for note in notes]
    text = "\n\n".join(shown if draft.has_effect else [*unread_fields, *shown]).strip()
    name = in_words(in_both(skill.title, skill.english.title), choice.language)
    entry = {"name": name} | {key: value for key, value in keys.items() if value != []}
    entry |= for_the_gm(left, choice) | described(text or name)
    return Written(entry, tuple(filter(None, left)), notes)


def _told(upgrade: Upgrade, language: str) -> str:
    return f"{in_words(upgrade.titles, language)}. {in_words(upgrade.texts, language)}"


def _upgrade(prose: Prose, choice: Choice) -> tuple[list[Tree], list[str]]:
    """Applies those that always hold. One that costs more on each use becomes a mode."""
    optional, unread, modes = [], [], []
    for upgrade in choice.upgrades:
        revised = None if choice.fields_only else prose.revised(upgrade.texts[FRENCH])
        if revised is None:
            unread.append(upgrade)
        elif revised.surcharge:
            optional.append(upgrade)
        else:
            prose.draft = revised
    usual = prose.draft.entry()
    for upgrade in optional:
        revised = prose.revised(upgrade.texts[FRENCH])
        if revised is None or replace(revised, surcharge=0) == prose.draft:
            unread.append(upgrade)
            continue
        keys = revised.entry() | {"energy": usual.get("energy", 0) + revised.surcharge}
        changes = {key: value for key, value in keys.items() if usual.get(key) != value}
        modes.append({"name": in_words(upgrade.titles, choice.language)} | changes)
    return modes, [_told(upgrade, choice.language) for upgrade in unread]


def _notes(draft: Understood, glossary: Glossary) -> Iterator[Message]:
    own = edition_of(glossary.reading.game).skill_dc_base
    if draft.base not in (0, own):
        yield Message("content.other_base", base=draft.base, edition=_EDITIONS[draft.base], own=own)

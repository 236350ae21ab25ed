"""Who is spoken of, the attack, the save, and their outcomes."""

import re

from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found
from fracas.systems.aubaine.content.understood import (
    ATTACK,
    FAILED,
    HIT,
    SAVE,
    SAVED,
    TARGET,
    USER,
    UnreadError,
)

ROLLS = Clauses()
SUBJECTS = Clauses()  # a verb follows, with no comma or conjunction between

_BASES = ("8", "10")  # of a DC, in one edition or the other
_ATTACKED = ("attacked", "being hit", "being missed", "taking damage")
_THINGS = {
    "arme",
    "armure",
    "bouclier",
    "lame",
    "lanceur",
    "mur",
    "objet",
    "porteur",
    "sol",
    "zone",
}
_SAVE = r"(?:effectue|fait) <then>"
_SAVE += r"(?:un jet <of><pair:resist>|(?:un jet|une sauvegarde) \(<pair:again>\))"


@SUBJECTS(r"vous(?= )")
def _user(found: Found) -> None:
    found.draft.sentence.subject = USER


@SUBJECTS(r"(?:elle|il|la cible|la creature(?: touchee| visee)?|cette creature|celle-ci)(?= )")
def _target(found: Found) -> None:
    found.draft.sentence.subject = TARGET


@SUBJECTS(r"l'attaquant(?= )")
def _attacker(found: Found) -> None:
    if found.draft.current.get("when", {}).get("event") not in _ATTACKED:
        raise UnreadError
    found.draft.sentence.subject, found.draft.sentence.attacker = TARGET, True


@SUBJECTS(r"(?:le |la |l'|(?P<some>une? ))(?P<noun>[a-z]+)<seen>(?= (?:fait|effectue|subit|est) )")
def _target_by_a_noun(found: Found) -> None:
    """As "le fuyard". Where there is anyone else to speak of, it may be them."""
    draft = found.draft
    term = found.shown[found.match.start("noun")].isupper()
    if term or found["noun"] in _THINGS or "when" in draft.current or draft.unread:
        raise UnreadError
    if found["some"] and (draft.begun or "area" in draft.current):
        raise UnreadError
    draft.sentence.subject = TARGET


@SUBJECTS(r"chacune(?= )")
def each_target(found: Found) -> None:
    if found.draft.current.keys().isdisjoint(("area", "targets")):
        raise UnreadError
    found.draft.sentence.subject = TARGET


@ROLLS(
    r"(?:[a-z' ]{1,50}, )?choisissez sa caracteristique entre "
    r"(?P<among><stat>(?:(?:, | et | ou )<stat>){1,5})"
)
def _choice(found: Found) -> None:
    """The best of them is taken."""
    stats = re.split(", | et | ou ", found["among"])
    found.draft.chosen = " or ".join(map(found.score, stats))


def _attack(found: Found, **keys: object) -> None:
    draft = found.draft
    draft.be_sure()
    if draft.roll or draft.current.get("steps") or draft.sentence.guards:
        raise UnreadError
    draft.set(**keys)
    draft.roll, draft.outcome = ATTACK, ""


@ROLLS(
    r"(?:vous )?(?:effectuez|faites) un jet (?:<of>|\()<pair:pair>\)? contre "
    r"(?:sa ca|la ca (?:de la|de cette|du|de l'|de) ?[a-z-]+)",
    r"(?:vous )?(?:effectuez|faites|portez) une attaque \(<pair:pair>\)"
    r"(?: contre (?:elle|sa ca|(?:la ca de )?la (?:cible|creature)|une creature<seen>))?",
)
def _own_attack(found: Found) -> None:
    found.draft.have_target()
    _attack(found, roll=found.pair("pair"))


@ROLLS(r"(?:vous )?portez (?:l'|une )attaque(?: contre (?:elle|la cible)| aux? [a-z]+)?")
def _weapon_attack(found: Found) -> None:
    _attack(found, with_weapon=True)


def _save(found: Found, **dc: object) -> None:
    draft = found.draft
    draft.be_sure()
    after_attack = draft.roll == ATTACK and draft.outcome == HIT
    if (draft.roll and not after_attack) or draft.sentence.subject != TARGET:
        raise UnreadError
    if draft.sentence.guards or draft.interrupts:
        raise UnreadError
    keys = dc | {"resist": found.pair("resist" if found["resist"] else "again")}
    if after_attack:
        draft.add({"then": keys | {"on_resist": "none"}})
    else:
        draft.have_target()
        for step in draft.current.get("steps", []):
            step |= {} if "on_self" in step else {"despite_save": True}
        draft.set(**keys, on_resist="none")
    draft.roll, draft.outcome, draft.sentence.stated = SAVE, "", False


@ROLLS(_SAVE + r" contre votre dd \((?P<base>\d+) \+ <pair:dc>\)")
def _save_against_pair(found: Found) -> None:
    if found["base"] not in _BASES or found.draft.bearer == TARGET:
        raise UnreadError
    _save(found, dc=found.pair("dc"))
    found.draft.base = int(found["base"])


@ROLLS(_SAVE + r" contre (?:un|le) dd (?:de )?<number:dc>")
def _save_against_number(found: Found) -> None:
    _save(found, dc=found.number("dc"))


@ROLLS(_SAVE + r" contre le dd de (?:(?:ce|la competence) qui l'a [a-z]+|(?:sa|la) source)")
def _save_against_source(found: Found) -> None:
    if found.draft.bearer != TARGET:
        raise UnreadError
    _save(found)


@ROLLS(r"en cas (?:de (?P<success>reussite)|d'echec)(?=,)")
def _outcome(found: Found) -> None:
    outcomes = {ATTACK: (None, HIT), SAVE: (FAILED, SAVED)}.get(found.draft.roll, (None, None))
    on_outcome(found, outcomes[bool(found["success"])])


def on_outcome(found: Found, outcome: str | None) -> None:
    if outcome is None:
        raise UnreadError
    found.draft.outcome, found.draft.sentence.stated = outcome, True


@ROLLS(r"qu'elle reussisse ou non(?=,)", r"dans (?:tous les|les deux) cas(?=,)")
def _either_way(found: Found) -> None:
    if found.draft.roll not in (ATTACK, SAVE):
        raise UnreadError
    found.draft.outcome, found.draft.sentence.stated = "", True


@ROLLS(r"(?:seulement )?la moitie en cas de reussite")
def _or_half(found: Found) -> None:
    if found.draft.outcome != FAILED:
        raise UnreadError
    found.draft.outcome = SAVED
    _half(found)


@ROLLS(
    r"n'en subit que la moitie|la moitie(?: seulement)?$",
    r"(?:en subit|ne subit que|subit) la moitie(?: de[s ]+(?:ces )?degats)?",
)
def _half(found: Found) -> None:
    _spared(found)
    if found.draft.sentence.guards:
        raise UnreadError
    if found.draft.doubt and not found.draft.steps_with("damage"):
        raise UnreadError
    found.draft.saving["on_resist"] = "half"


@ROLLS(
    r"ne subit (?:rien|aucun degat|aucun effet)|n'en subit aucun|ne bouge pas|reste debout",
    r"n'est pas (?:<state>|poussee|tiree|deplacee)",
    r"ne (?:gagne (?:aucune?|pas de)|tombe pas) <state>",
    r"ignore votre [a-z]+|rien(?: ne se passe)?$",
    r"tient bon|resiste|garde (?:l'|son )equilibre|(?:esquive|s'ecarte)(?: a temps)?",
)
def _spared(found: Found) -> None:
    """A save stops every step as it is."""
    found.draft.be_spared()

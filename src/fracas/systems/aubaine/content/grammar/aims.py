"""Areas and targets, which may stand anywhere in a sentence that is otherwise flavour."""

from fracas.systems.aubaine.content.fields import CONTACT, PERSONAL, WEAPON
from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found
from fracas.systems.aubaine.content.understood import UnreadError

AIMS = Clauses()


def _from_user(found: Found, area: str) -> None:
    if found.draft.reach not in (PERSONAL, found.metres("size")):
        raise UnreadError
    found.draft.set(area=area)


@AIMS(r"cone (?:de [a-z]+ )?de <metres:size>(?: de long)?")
def _cone(found: Found) -> None:
    _from_user(found, f"cone {found.metres('size')}")


@AIMS(r"ligne de <metres:size>(?: de long)? (?:sur|et(?: de)?) <metres:width>(?: de large)?")
def _line(found: Found) -> None:
    _from_user(found, f"line {found.metres('size')} x {found.metres('width')}")


@AIMS(
    r"cube de <metres:size> d'arete dont l'une des faces touche votre emplacement"
    r"(?:, du cote de votre choix)?"
)
def _cube_beside(found: Found) -> None:
    _from_user(found, f"line {found.metres('size')} x {found.metres('size')}")


@AIMS(
    r"jusqu'a <number:count> creatures(?: de votre choix)?<seen>"
    r"(?: a <metres:near> ou moins de vous)?"
)
def _several(found: Found) -> None:
    if found["near"] and found.draft.reach == PERSONAL:
        found.draft.set(range=found.metres("near"))
    elif found["near"] or found.draft.reach == PERSONAL:
        raise UnreadError
    found.draft.set(targets=found.number("count"))


@AIMS(
    r"(?:a|dans un rayon de) <metres:size> (?:ou moins de|autour de) vous",
    r"(?:sphere|cylindre) de <metres:size> de rayon (?:centree? sur|autour de) vous",
)
def _around(found: Found) -> None:
    _from_user(found, f"around {found.metres('size')}")


@AIMS(
    r"(?:sphere|cylindre) (?:<of>[a-z]+ )?de <metres:size> de rayon(?: et de <metres> de haut)?",
    r"rayon de <metres:size>(?! autour (?:d'elle|de la cible))",
)
def _circle(found: Found) -> None:
    if found.draft.reach in (PERSONAL, CONTACT, WEAPON):
        raise UnreadError
    found.draft.set(area=f"circle {found.metres('size')}", affects="anyone")


@AIMS(r"(?:une|la) creature<seen> qui porte (?:au moins 1 )?<state:state>")
def _bearer(found: Found) -> None:
    found.draft.require({"has": [found.state()]})


@AIMS(r"creature<seen>,? (?:qui|dont|autre qu)[^\d]*$")
def _only_some(found: Found) -> None:
    """Whether it wears metal, or hears, is for the GM to say."""
    if " puis " in found.match[0]:
        raise UnreadError
    found.draft.require(found.question())


@AIMS(r"une (?P<other>autre )?creature consentante")
def _willing(found: Found) -> None:
    found.draft.require({"any": [{"is": ["self", "allies"]}, found.question()]})
    if found["other"]:
        _another(found)


@AIMS(r"un allie")
def _ally(found: Found) -> None:
    found.draft.require({"is": ["self", "allies"]})


@AIMS(r"une autre creature")
def _another(found: Found) -> None:
    found.draft.require({"not": {"is": "self"}})


@AIMS(r"(?:point|emplacement|une creature) de votre choix", r"vous (?:y )?compris")
def _as_usual(found: Found) -> None:
    """Whoever uses a Skill aims it."""

"""What a Skill asks of its user, and on what condition a sentence holds."""

import re

from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found
from fracas.systems.aubaine.content.understood import USER, UnreadError

PROVISOS = Clauses()

# A condition with one of these is about a roll or a choice, which is no fact for the GM to give.
_NO_FACT = re.compile(
    r"\b(?:jets?|sauvegardes?|attaques?|degats|reussi\w*|echoue|rate|resultat|total|critique"
    r"|pouvez|peut|voulez|choisi\w*|depens\w*|faites|ainsi|et|puis)\b"
)


@PROVISOS(r"si l'attaquant se tient a <metres:near> ou moins de sa cible(?=,)")
def _attacker_is_near(found: Found) -> None:
    near = {"who": "subject", "within": found.metres("near")}
    found.draft.sentence.guards.append({"other": {"near": near}})
    found.draft.sentence.attacker = True


_PLAYING = r"ne pouvez (?:lancer ce sort|jouer cette competence) "


@PROVISOS(_PLAYING + r"qu'une fois par tour")
def _once_a_turn(found: Found) -> None:
    found.draft.set(uses=1, per="turn")


@PROVISOS(_PLAYING + r"que si vous (?:portez au moins 1|etes) <state:state>")
def _needs_state(found: Found) -> None:
    found.draft.require({"self": {"has": [found.state()]}})


@PROVISOS(_PLAYING + r"que (?:si|lorsque) .+", r"devez (?:tenir|porter|avoir|etre|voir) .+")
def _needs_a_ruling(found: Found) -> None:
    if found.draft.passive or found.draft.begun or found.match.start() > len("vous "):
        raise UnreadError
    found.draft.require(found.question())


@PROVISOS(
    r"d'une action(?: bonus)?, vous [a-z]+ (?:ce|cet|cette) [a-z]+(?: [a-z' ]{1,30} a portee)?",
    r"pouvez effectuer une action(?: bonus)? pour [a-z]+ (?:ce|cet|cette) [a-z]+"
    r"(?: sur un point<seen>)?",
)
def _uses_item(found: Found) -> None:
    """It only says again what the item's Activation does."""
    cost = "bonus action" if "action bonus" in found.match[0] else "action"
    if not found.draft.consumable or found.draft.ability["cost"] != cost:
        raise UnreadError
    found.draft.sentence.subject = USER


@PROVISOS(r"depensez (?:toute? votre|<number:count>) <state:state>")
def _spends(found: Found) -> None:
    found.draft.be_sure()
    if found.draft.begun:
        raise UnreadError
    found.draft.set(consumes={found.state(): found.number("count") if found["count"] else "all"})


@PROVISOS(r"ne pouvez pas (?:lancer ce sort|jouer cette competence) si vous etes <state:state>")
def _barred_by_state(found: Found) -> None:
    found.draft.require({"self": {"not": {"has": [_or_its_flag(found.state())]}}})


def _or_its_flag(state: str) -> str:
    """Several states make their bearer Immobilisé."""
    return "no movement" if state == "immobilised" else state


@PROVISOS(
    r"si (?:(?P<mine>vous)|elle|la cible) (?:est|etes|portez?(?: au moins 1)?) <state:state>(?=,)"
)
def _if_in_state(found: Found) -> None:
    """A state that the Skill has just given or taken is another matter."""
    if found.draft.steps_with("inflicts") or found.draft.steps_with("clears"):
        raise UnreadError
    has = {"has": [_or_its_flag(found.state())]}
    found.draft.sentence.guards.append({"self": has} if found["mine"] else has)


@PROVISOS(r"(?P<fact>s(?:i |'il )[^,:;]+)(?=,)")
def _if_the_gm_says_so(found: Found) -> None:
    if _NO_FACT.search(found["fact"]):
        raise UnreadError
    found.draft.sentence.guards.append(found.question("fact"))

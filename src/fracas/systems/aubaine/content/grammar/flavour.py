"""Tells words that only set the scene from words that may be a rule."""

import re

from fracas.systems.aubaine.content.markup import simplified

_COUNTED = r"(?:autres? )?(?:creature|cible|allie|ennemi|adversaire|fois|attaque|emplacement)"
_CUES = re.compile(
    rf"""\d | \b(?:
        si | s'ils? | sauf | sinon | lorsqu\w* | quand | (?:tant|des|autre|avant|apres)\ qu\w*
        | au\ lieu | a\ moins | seulement | uniquement | desormais | en\ cas
        | peut | peuvent | pouvez | doit | doivent | devez | choix | suivante?s?
        | chaque\ {_COUNTED} | chacune?
        | (?<!vos\ )(?<!des\ )(?:deux|trois|quatre|cinq|six|plusieurs)
        | jusqu'(?:a\ (?:la\ fin|ce|votre|son)|au\ debut) | pendant | prochaine? | prend\ fin
        | tours? | rounds? | minutes? | heures? | metres? | fois | moitie | double\w*
        | degats? | attaques? | terrain | armures? | morts?-vivants?
        | hostiles? | consentantes?
        | subi\w+ | inflig\w+ | gagne[sz]? | perd(?:ez)? | recuper\w+ | ignor\w+ | immun\w+
        | augment\w+ | diminu\w+ | redui\w+ | relanc\w+ | teleport\w+ | deplac\w+ | lache
        | invisibles? | vole[rz] | respire[rz] | savez | comprenez | contourn\w+ | ni\ portee?s?
    )\b""",
    re.VERBOSE,
)
# The game's own terms are printed with a capital.
_TERM = re.compile(r"(?<=[ '’(])[A-ZÀ-Ý]")
_SOMEONE = re.compile(r"\b(?:vous|votre|vos|elles?|ils?|lui|leurs?|cibles?|creatures?|objets?)\b")
_CLAUSE = re.compile(r"(?:vous|votre|vos|elles?|ils?|sa|son|ses|les?|la|une?|ce|cette|tout) |l'")
_BY_ITSELF = re.compile(r"(?:le |la |l')[a-z]+ (?:se |s')[a-z]+(?: sur rien)?")
_ORDER = re.compile(r"(?:designez|visez|choisissez|touchez)\b")


def is_flavour(shown: str) -> bool:
    return not _CUES.search(simplified(shown)) and not _TERM.search(shown)


def concerns_someone(shown: str) -> bool:
    return _SOMEONE.search(simplified(shown)) is not None


def may_end_a_rule(shown: str) -> bool:
    """An order to aim, or a thing that does something to itself: "puis la dalle s'effrite"."""
    said = simplified(shown)
    return bool(_ORDER.match(said) or (_BY_ITSELF.fullmatch(said) and not concerns_someone(shown)))


def stands_alone(shown: str) -> bool:
    """Words such as "Sous l'eau," or "La nuit," limit what follows them with no word of rule."""
    said = simplified(shown)
    pronoun = said.startswith(("vous ", "elle ", "il "))
    return bool(pronoun or _ORDER.match(said) or (_CLAUSE.match(said) and _words(said) > 2))


def _words(said: str) -> int:
    return len(re.findall(r"\w+", said))

"""The forms of a menu, and their refusals, put into one language for a screen."""

import re

from fracas.locales import Term, Words
from fracas.table.card_wording import SUITS, with_suit_symbols
from fracas.table.views.menu_types import AbilityView, FormView, OfferView, ParamView, RefusalView
from fracas.table.wording import dice_in_words
from fracas.web.table.frame_types import WordedField, WordedForm, WordedRefusal
from fracas.web.table.phrases import (
    capitalised,
    spending,
    text_or,
    uses_left,
    weapon,
)

_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")
_BOUNDLESS = 1000  # metres: a range that only says "anywhere"
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def refusal(data: RefusalView | None, words: Words) -> WordedRefusal | None:
    if data is None:
        return None
    what = Term(with_suit_symbols(data["what"], words))
    text = words(
        f"refusal.{data['key']}",
        what=what,
        who=data["who"],
        whom=data["whom"],
        amount=data["amount"],
    )
    return {"text": text, "rule": data["rule"], "key": data["key"]}


def form(data: FormView, words: Words) -> WordedForm:
    """An action, with a field for each parameter and the ways in which it is offered."""
    action, arm, ability = data["action"], data.get("weapon"), data.get("ability")
    verb = text_or(words, f"web.action.{action}", capitalised(words.term(action, "action")))
    names = [each["name"] for each in (ability, arm) if each]
    thing = words.term(names[0] if names else "", "weapon")
    cost, paid_with = data.get("cost", "free"), data.get("paid_with")
    damage = dice_in_words(arm["damage"], words) if arm else ""
    prompt = text_or(words, f"web.prompt.{action}")  # it follows an action, and must catch the eye
    mode = [ability["mode"]] if ability and ability["mode"] else []
    offers = sorted(data.get("offers", ()), key=_is_oneself)
    return {
        "key": "/".join([action, *names, *mode]),
        "action": action,
        "rule": data["rule"],
        "timing": data["timing"],
        "aside": data["aside"],
        "verb": verb,
        "thing": " · ".join([capitalised(thing), *mode]),
        "is_ability": bool(ability),
        "is_priced": bool(ability and _takes_cards(ability)),
        "is_item": bool(ability and ability["item"]),
        "attacks": data.get("attacks", False),
        "cost": "" if cost == "free" else capitalised(words.term(cost, "cost")),
        "converts": spending({paid_with: 1}, words) if paid_with else "",
        "facts": _ability(ability, words) if ability else weapon(arm, words) if arm else "",
        "brief": _brief(ability, words) if ability else damage or prompt,
        "prompt": bool(prompt),
        "said": ability["explained"] if ability else None,
        "help": ability["explained"]["description"]
        if ability
        else text_or(words, f"help.{action}"),
        "max_targets": ability["max_targets"] if ability else None,
        "fields": [_field(each, data, words) for each in data["params"]],
        "offers": [{**offer, "refusal": refusal(offer["refusal"], words)} for offer in offers],
    }


def _is_oneself(offer: OfferView) -> bool:
    """A refused button gives its first offer's reason, and this one tells nothing."""
    return offer["refusal"] is not None and offer["refusal"]["key"] == "not_oneself"


def _takes_cards(data: AbilityView) -> bool:
    return any(tag in _SUIT_NAMES for tag in data["tags"]) or "takes_card" in data["numbers"]


def _price(data: AbilityView, words: Words) -> str:
    # An item's `price` is what it was bought for.
    named = {id: n for id, n in data["numbers"].items() if words.term(id) != id and id != "price"}
    numbers = data["spends"] | named
    suits = [SUITS[tag[0].upper()] for tag in data["tags"] if tag in _SUIT_NAMES]
    prices = [
        f"{capitalised(words.term(id, 'counter'))} {n}"
        for id, n in numbers.items()
        if n or (suits and id != "takes_card")
    ]
    parts = [
        " ".join([" · ".join(prices), *suits]).strip(),
        data["hp_cost"] and words("builder.roster.hp", hp=data["hp_cost"]),
        "" if data["left"] is None else uses_left(data["left"], words),
    ]
    return " · ".join(filter(None, parts))


def _brief(data: AbilityView, words: Words) -> str:
    save = words("explain.dc", number=data["difficulty"]) if data["difficulty"] else ""
    return " · ".join(filter(None, [_price(data, words), save]))


def _ability(data: AbilityView, words: Words) -> str:
    area = data["area"]
    parts = [
        _brief(data, words),
        _area(area["shape"], _metres(area["metres"], words), words) if area else "",
        _metres(data["reach"], words) if 0 < data["reach"] < _BOUNDLESS else "",
    ]
    return " · ".join(filter(None, parts))


def _area(shape: str, size: str, words: Words) -> str:
    own = words("web.around", size=size) if shape == "around" else ""
    return own or f"{words.term(shape, 'shape')} {size}"


def _metres(metres: float, words: Words) -> str:
    return words("web.metres", metres=float(metres))


def _option(id: str, group: str, words: Words) -> str:
    if _DECIMAL.fullmatch(id):
        return words.decimal(float(id))
    return with_suit_symbols(capitalised(words.term(id, group)), words)


def _field(param: ParamView, form: FormView, words: Words) -> WordedField:
    name, marker, ability = param["name"], param["marker"], form.get("ability")
    own = words.term(marker, "marker") if marker else words.term(name, "kind")
    usual = text_or(words, f"web.param.{name}", capitalised(own))
    options = [(id, _option(id, group, words)) for id, group in param["options"]]
    if param["kind"] == "targets" and ability and ability["max_targets"] == 1:
        usual = words("web.param.target")
    return {
        **param,
        "needed": name in form["needs"],
        "label": text_or(words, f"web.param.{form['action']}_{name}", usual),
        "options": options,
    }

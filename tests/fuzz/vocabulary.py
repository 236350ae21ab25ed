"""The words that random abilities are drawn from."""

# Each game's own keys: its costs, a save, an attack roll, a price, and a resource.
GAMES = {
    "aubaine": {
        "costs": ["free", "action", "bonus action"],
        "save": {"resist": "dexterity", "dc": 13},
        "attack": {"roll": "strength + melee"},
        "price": {"energy": 1},
        "resource": "energy",
        "budget": "action",
    },
    "cardenveil": {
        "costs": ["free", "action", "bonus action"],
        "save": {"resist": "acrobatics", "dc": 11},
        "attack": {"attack": True},
        "price": {"suit": "hearts", "card_cost": 1},
        "resource": "agility tokens",
        "budget": "action",
    },
    "nx": {
        "costs": ["free", "A", "MA", "F"],
        "save": {"resist": "DEX", "dc": 11},
        "attack": {"stat": "INT", "kind": "magical"},
        "price": {"mp": 1},
        "resource": "mp",
        "budget": "A",
    },
    "plaies": {
        "costs": ["free", "action"],
        "save": {"resist": "endurance", "dc": 11},
        "attack": {"attack": True},
        "price": {"mana": 1},
        "resource": "mana",
        "budget": "action",
    },
}
CAST = (
    ("Ada", "heroes", "B2"),
    ("Bo", "heroes", "B3"),
    ("Orc", "foes", "C2"),
    ("Imp", "foes", "C3"),
)
MAP = ["......", "......", "....~.", ".#...."]
CONDITIONS = ["Embers", "Ward", "Hex"]
TYPES = ["fire", "cold", "poison"]
WHO = ["self", "allies", "foes", "anyone", "summons", "source", "subject", "other"]
WHO_IN_A_USE = ["target", "targets", "hit", "saved", "failed", "crossed"]
AREAS = ["around 3 m", "circle 3 m", "square 3 m", "cone 4.5 m", "line 6 m"]
AREAS += ["ring 3 m", "arc 3 m", "path 6 m"]
UNTIL = ["my next turn", "its next turn", "end of my next turn", "end of turn", "end of round"]
FLAGS = ["no action", "no reaction", "no movement", "ends on damage", "invisible"]
FLAGS += ["untargetable", "unprovoking", "sure footed", "quiet"]
FLAGS += ["immovable", "relay", "passes through"]
MODIFIED = ["roll", "attack", "attacked", "damage", "damage taken", "defence", "reaction", "save"]
MODIFIED += ["check", "healing", "initiative", "price", "speed"]
AMOUNTS = [
    "level",
    "hp / 4",
    "weapon",
    "1.5 * weapon",
    "spent + 1",
    "dealt / 2",
    "rolled",
    "amount",
]
AMOUNTS += ["card", "held", "covered", "stacks(Embers)", "stacks(Embers, target)", "count(foes)"]
AMOUNTS += ["count(allies within 3 m with Ward)", "min(1d3, 2)", "max(1d2, spent)", "(spent)d2"]
AMOUNTS += ["count(foes among targets)", "ask(How many?, 1)"]
# Each event, with the steps that can change it.
DAMAGE_CHANGES = ["extra", "reduce", "multiply", "redirect", "cancel"]
EVENTS = {
    **dict.fromkeys(["used", "crossing", "being crossed"], ()),
    **dict.fromkeys(["attacking", "attacked"], ("advantage", "bonus", "redirect", "cancel")),
    **dict.fromkeys(["hitting", "taking hit", "missing"], ("reroll", "cancel")),
    **dict.fromkeys(["saved", "failed save"], ("reroll", "cancel")),
    **dict.fromkeys(["using", "saving", "forcing save"], ("advantage", "bonus", "cancel")),
    **dict.fromkeys(["dealing damage", "taking damage"], DAMAGE_CHANGES),
    **dict.fromkeys(["healing", "being healed"], ("extra", "reduce", "multiply", "cancel")),
    **dict.fromkeys(["being pushed", "gaining condition"], ("cancel",)),
    "targeted": ("multiply", "redirect", "cancel"),
    **dict.fromkeys(["hit", "being hit", "miss", "being missed", "failed roll", "healed"], ()),
    **dict.fromkeys(["dealt damage", "damaged", "dropping", "dropped", "drops", "moved"], ()),
    **dict.fromkeys(["entering", "gained condition", "lost condition", "starts", "ends"], ()),
    **dict.fromkeys(["turn start", "turn end", "round start", "round end", "fight start"], ()),
}
OF_BLOWS = ["dealing damage", "taking damage", "damaged", "dealt damage", "being hit", "healed"]

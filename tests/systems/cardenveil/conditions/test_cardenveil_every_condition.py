"""Each of the 36 conditions against every kind of action.

The orc gives Ada the condition. The imp is nearest to her, and Bo is her ally:

        N O P Q R
    3   . . + . .      + is a door
    4   B . A . O
    5   . . I . .

`DEEDS` is all that is tried, and `RULEBOOK` what the text makes of each. Whatever a condition's
row does not list must go exactly as it does without the condition.
"""

from dataclasses import dataclass, field
from functools import cache

import pytest

from fracas.core.play.actions import BY_GM, actor_refusal, aim_refusal, carry_out
from fracas.core.play.context import Context
from fracas.core.play.tally import Tally
from fracas.core.state.fighter import NOBODY
from fracas.dice import Generator
from fracas.locales import Words
from fracas.systems.cardenveil import GAME
from fracas.table.commands.running import order_in, order_refusal
from fracas.testing import Skirmish

pytestmark = pytest.mark.rule("cardenveil.conditions")

SEED = 1
QUICK = "cost: bonus action, verbal: false"
ADAS_ABILITIES = [
    "name: Smite, with_weapon: true, verbal: false",
    "name: Bolt, stat: spirit, damage: 1d6, type: arcane",
    "name: Ray, stat: spirit, attack: true, damage: 1d8, type: arcane",
    "name: Blast, stat: spirit, area: small circle, damage: 1d6, type: arcane",
    "name: Sting, stat: spirit, target: anyone, damage: 1d6, type: arcane",
    "name: Mend, stat: spirit, cost: bonus action, heal: 1d6",
    "name: Balm, stat: spirit, cost: bonus action, area: around, affects: allies, heal: 1d6",
    "name: Pray, stat: spirit, target: self, heal: 1d6",
    "name: Hum, cost: free, concentration: true, inflicts: exposed",
    f"name: Leap, {QUICK}, leap: 5 m",
    f"name: Rush, {QUICK}, dash: 5 m",
    f"name: Blink, {QUICK}, teleport: 5 m",
    f"name: Switch, {QUICK}, swap: true",
    f"name: Pounce, {QUICK}, teleport: 5 m, to: target",
    "name: Spite, verbal: true, when: being hit, cost: reaction, damage: 1d6, type: arcane",
    "name: Lash, stat: spirit, cost: legendary action, damage: 1d6, type: arcane",
    "name: Quake, cost: lair action, verbal: false, area: small circle, damage: 3, type: force",
]
ORCS_ABILITIES = [
    "name: Dart, attack: true, damage: 1d8 + 9, type: fire",
    "name: Flame, stat: spirit, resist: acrobatics, dc: 2, damage: 8, type: fire",
    "name: Crush, resist: athletics, dc: 2, damage: 8, type: bludgeoning",
    "name: Dread, resist: insight, dc: 2, damage: 8, type: psychic",
    "name: Snare, resist: athletics, dc: 20, inflicts: slowed",
    "name: Rot, resist: resilience, dc: 2, damage: 8, type: arcane",
]


def _listed(entries):
    return "[" + ", ".join(f"{{{entry}}}" for entry in entries) + "]"


ADA = {
    "stats": "{STR: 18, AGI: 14, SPI: 16, SOC: 16}",
    "armour": 2,
    "weapons": "[Rapier, Flail]",
    "abilities": _listed(ADAS_ABILITIES),
    "items": _listed(
        [
            "name: Bomb, verbal: false, range: 9 m, damage: 3, type: force",
            "name: Tonic, verbal: false, heal: 3",
        ]
    ),
    "legendary": "{actions: 1, breaks: 1}",
}
OTHERS = (
    f"name: Orc, side: foes, at: R4, initiative: 10, abilities: {_listed(ORCS_ABILITIES)}",
    "name: Imp, side: foes, at: P5, initiative: 5",
    "name: Bo, side: heroes, at: N4, abilities: [{name: Glow, stat: spirit, heal: 1d6}]",
)
FLAIL = "{base: Flail, bonus: 12}"  # too heavy to be wholly parried
MAP = " ".join(["." * 22] * 2 + ["." * 15 + "+" + "." * 6] + ["." * 22] * 5)

ORCS_TURN, IMPS_TURN, PLAYERS_PHASE = 0, 1, 2  # as many turns have ended


@dataclass(frozen=True)
class Deed:
    """`before` is played first, then the condition falls, then `line` is given.

    Ada gives it, unless it names another. If it should bring her a question, she takes `answer`.
    """

    line: str
    before: tuple[str, ...] = ()
    when: int = PLAYERS_PHASE
    answer: str = ""
    aimed: str = ""  # the line that goes with the answer
    ada: dict = field(default_factory=dict)


STAFF = {"weapons": "[Staff]"}
HAND = ("hand Ada 4D 9C", "hand Bo 5S")

DEEDS = {
    # With the Action
    "attack_orc": Deed("attack Orc"),
    "attack_imp": Deed("attack Imp"),
    "smite_orc": Deed("use Smite on Orc"),
    "ray_orc": Deed("use Ray on Orc"),
    "bolt_orc": Deed("use Bolt on Orc"),
    "bolt_imp": Deed("use Bolt on Imp"),
    "sting_orc": Deed("use Sting on Orc"),
    "blast_orc": Deed("use Blast at S4"),
    "blast_imp": Deed("use Blast at P6"),
    "blast_nobody": Deed("use Blast at K7"),
    "pray": Deed("use Pray"),
    "dodge": Deed("dodge"),
    "interact": Deed("interact lever"),
    # With the Bonus Action
    "second_attack_imp": Deed("attack Imp", ("attack Imp",)),
    "bomb_imp": Deed("use Bomb on Imp"),
    "tonic": Deed("use Tonic"),
    "mend_self": Deed("use Mend"),
    "mend_bo": Deed("use Mend on Bo"),
    "mend_orc": Deed("use Mend on Orc"),
    "balm": Deed("use Balm"),
    "shove_orc": Deed("shove Orc"),
    "shove_imp": Deed("shove Imp"),
    "provoke_imp": Deed("provoke Imp"),
    "analyse_orc": Deed("analyse Orc"),
    "analyse_imp": Deed("analyse Imp"),
    "flatter": Deed("flatter Bo"),
    "stabilise": Deed("stabilise Bo", ("condition Bo prone",)),
    "dash": Deed("dash"),
    "stand": Deed("stand", ("condition Ada prone",)),
    "escape": Deed("escape", ("condition Ada grappled against 2",)),
    "swap": Deed("swap Flail"),
    "reload": Deed("reload", ("attack Imp",), ada={"weapons": "[Heavy crossbow]"}),
    "imbue": Deed("imbue with Bomb"),
    "hide": Deed("hide", ("condition Ada obscured",)),
    "channel": Deed("channel", ada=STAFF),
    "break": Deed("break poisoned", ada={"conditions": "[poisoned]"}),
    # Moving toward the orc, or away from it and from the imp
    "walk_toward": Deed("move Q4"),
    "walk_away": Deed("move N2"),
    "walk_far": Deed("move H4"),
    "walk_after_attack": Deed("move N2", ("attack Imp",)),
    "leap_toward": Deed("use Leap at Q4"),
    "leap_away": Deed("use Leap at O4"),
    "rush_toward": Deed("use Rush at Q4"),
    "rush_away": Deed("use Rush at O4"),
    "blink_toward": Deed("use Blink at Q4"),
    "blink_away": Deed("use Blink at O4"),
    "switch_orc": Deed("use Switch on Orc"),
    "switch_bo": Deed("use Switch on Bo"),
    "pounce_orc": Deed("use Pounce on Orc"),
    # Free
    "wake": Deed("wake Bo", ("condition Bo asleep",)),
    "open": Deed("open"),
    "shut": Deed("shut", ("open",)),
    "release": Deed("release", ("use Hum on Bo",)),
    "end": Deed("end"),
    "intervene": Deed("intervene", when=ORCS_TURN),
    "hand_back": Deed("no", ("intervene",), ORCS_TURN),
    # Tokens and cards
    "double_orc": Deed("token double", ("attack Orc",)),
    "curve_orc": Deed("token curve Orc", ("attack Imp",)),
    "echo_orc": Deed("token echo", ("attack Orc",), ada=STAFF),
    "command_orc": Deed("token command Bo on Orc", ("place Bo R2",)),
    "command_imp": Deed("token command Bo on Imp"),
    "token_draw": Deed("token draw", HAND),
    "token_suit": Deed("token suit 4D for hearts", HAND),
    "token_store": Deed("token store 9C", HAND),
    "trade": Deed("trade 4D with Bo", HAND),
    "token_give": Deed("token give Spirit to Bo", ada={"race": "hobgoblin"}),
    "split": Deed("split 9C", HAND, ada={"race": "nimbri"}),
    "discard": Deed("discard 4D", HAND),
    "move_card": Deed("card 9C to blocked", HAND),
    "take_card": Deed("take card", HAND),
    "call_spades": Deed("Imp: end", when=IMPS_TURN, answer="call_spades", ada={"race": "tiefling"}),
    "keep_one": Deed("Imp: end", when=IMPS_TURN, answer="keep_one", ada={"race": "halfling"}),
    # Reactions
    "precipitate": Deed("precipitate", when=ORCS_TURN),
    "support": Deed("support Bo"),
    "coordinate": Deed("coordinate Bo"),
    "coordinate_save": Deed("Orc: use Snare on Bo", when=ORCS_TURN, answer="coordinate"),
    "alter": Deed("alter Bo"),
    "focus_orc": Deed("focus Orc", when=ORCS_TURN),
    "focus_imp": Deed("focus Imp", when=IMPS_TURN),
    "opportunity_orc": Deed("Orc: move T4", when=ORCS_TURN, answer="opportunity"),
    "opportunity_imp": Deed("Imp: move P8", when=IMPS_TURN, answer="opportunity"),
    "parry": Deed("Orc: attack Ada", when=ORCS_TURN, answer="parry"),
    "parry_by_action": Deed(
        "Orc: attack Ada", ("set Ada reaction 0", "set Ada bonus action 0"), ORCS_TURN, "parry"
    ),
    "counter_orc": Deed("Orc: attack Ada", when=ORCS_TURN, answer="counter"),
    "deter_orc": Deed("Orc: attack Ada", when=ORCS_TURN, answer="deter"),
    "deter_imp": Deed("Imp: attack Ada", when=IMPS_TURN, answer="deter"),
    # From so far she fails the roll, and Bo takes the blow.
    "bastion_toward": Deed("Orc: attack Bo", ("place Ada L4", "place Bo R5"), ORCS_TURN, "bastion"),
    "bastion_away": Deed("Imp: attack Bo", when=IMPS_TURN, answer="bastion"),
    "accentuate_bo": Deed("Bo: use Glow", answer="accentuate"),
    "attenuate_orc": Deed("Orc: use Flame on Bo", when=ORCS_TURN, answer="attenuate"),
    "spite_orc": Deed("Orc: attack Ada", when=ORCS_TURN, answer="use Spite"),
    "spite_imp": Deed("Imp: attack Ada", when=IMPS_TURN, answer="use Spite"),
    # A boss's
    "legendary_orc": Deed("Bo: end", answer="legendary_action", aimed="use Lash on Orc"),
    "legendary_imp": Deed("Bo: end", answer="legendary_action", aimed="use Lash on Imp"),
    "lair_orc": Deed("Bo: end", ("end",), answer="lair_action", aimed="use Quake at S4"),
    "instant_break": Deed("condition Ada exposed", answer="break"),
    # Rolls that the GM calls for
    "athletics": Deed("check athletics"),
    "acrobatics": Deed("check acrobatics"),
    "perception": Deed("check perception"),
    "persuade": Deed("oppose persuasion against Orc"),
    # What the orc does to her
    "persuaded": Deed("Orc: oppose persuasion against Ada using culture"),
    "struck": Deed("Orc: attack Ada", when=ORCS_TURN),
    "shot": Deed("Orc: use Dart on Ada", ("place Orc V4",), ORCS_TURN),
    "acrobatics_save": Deed("Orc: use Flame on Ada", when=ORCS_TURN),  # fire
    "athletics_save": Deed("Orc: use Crush on Ada", when=ORCS_TURN),  # bludgeoning
    "insight_save": Deed("Orc: use Dread on Ada", when=ORCS_TURN),  # psychic
    "resilience_save": Deed("Orc: use Rot on Ada", when=ORCS_TURN),  # arcane
}


def named(*groups):
    """Names of deeds, and sets of them."""
    sets = [set(group.split()) if isinstance(group, str) else group for group in groups]
    return frozenset().union(*sets)


def between(first, last):
    names = list(DEEDS)
    return named(*names[names.index(first) : names.index(last) + 1])


# What each deed takes
ACTIONS = between("attack_orc", "interact")
WALKS = between("walk_toward", "walk_after_attack")
LEAPS = between("leap_toward", "rush_away")
TELEPORTS = between("blink_toward", "pounce_orc")
BONUS_ACTIONS = between("second_attack_imp", "channel") | LEAPS | TELEPORTS
ATTACK_TOKENS = between("double_orc", "command_imp")
CARD_TOKENS = between("token_draw", "split")
REACTIONS = between("precipitate", "spite_imp")
LEGENDARY = named("legendary_orc legendary_imp")
OWN_TURN = named(ACTIONS, BONUS_ACTIONS, WALKS, ATTACK_TOKENS, LEGENDARY, "wake open shut")
ANYTHING = named(OWN_TURN, CARD_TOKENS, REACTIONS, "intervene lair_orc")

# What each deed is
BASTIONS = named("bastion_toward bastion_away")
MOVES = WALKS | LEAPS | BASTIONS
TOWARD = named("walk_toward leap_toward rush_toward blink_toward switch_orc bastion_toward")
AWAY = (MOVES | TELEPORTS) - TOWARD - {"pounce_orc"}
MELEE = named(
    "attack_orc attack_imp smite_orc second_attack_imp double_orc opportunity_orc opportunity_imp"
)
SPELL_ROLLS = named(
    "bolt_orc bolt_imp sting_orc blast_orc blast_imp pray mend_self mend_bo mend_orc balm",
    "spite_orc spite_imp",
    LEGENDARY,
)
SPELLS = named(SPELL_ROLLS, "ray_orc blast_nobody")
SPEECH = named("provoke_imp flatter wake coordinate coordinate_save deter_orc deter_imp")
HARMS_ORC = named(
    "attack_orc smite_orc ray_orc bolt_orc sting_orc blast_orc shove_orc pounce_orc double_orc",
    "curve_orc echo_orc command_orc opportunity_orc counter_orc deter_orc spite_orc legendary_orc",
)
AIMS_AT_IMP = named(*[name for name in DEEDS if name.endswith("_imp")])
AIMS_AT_BO = named(
    "mend_bo balm flatter stabilise wake switch_bo command_orc command_imp trade token_give",
    "support coordinate coordinate_save alter accentuate_bo",
)
IDLE_ACTIONS = named("blast_nobody pray dodge interact parry_by_action")
PARRIES = named("parry parry_by_action counter_orc")
ATTACKED_IN_MELEE = named(PARRIES, "struck deter_orc deter_imp spite_orc spite_imp bastion_away")
ATTACKED = ATTACKED_IN_MELEE | {"shot"}
ATHLETICS = named("athletics athletics_save shove_orc shove_imp escape")
ACROBATICS = named("acrobatics acrobatics_save", BASTIONS)
SAVES = between("acrobatics_save", "resilience_save")
OTHER_ROLLS = named(
    "provoke_imp analyse_orc analyse_imp flatter hide intervene precipitate deter_orc deter_imp",
    "perception persuade persuaded",
)

# In a row, the first heading that has a deed holds. `advantage` and `disadvantage` are those of
# whoever rolls, and `changed` is any other difference.
RULEBOOK = {
    # Total blocks
    "downed": {
        "refused": named(ANYTHING, "release instant_break"),
        "fails": ATHLETICS | ACROBATICS,
        "changed": named(ATTACKED, SAVES),  # each hit is 1 more Fatigue
    },
    "paralysed": {
        "refused": ANYTHING - named("alter accentuate_bo attenuate_orc"),
        "fails": ATHLETICS | ACROBATICS,
        "advantage": ATTACKED,
    },
    "petrified": {
        "refused": named(ANYTHING, "release"),
        "fails": ATHLETICS | ACROBATICS,
        "less damage": named(ATTACKED, "insight_save"),
    },
    "frozen": {
        "refused": ANYTHING,
        "fails": ATHLETICS | ACROBATICS,
        "more damage": named("struck"),
        "changed": named("shot"),  # she rolls to get free
    },
    "asleep": {
        "refused": named(ANYTHING, "release") - named("spite_orc spite_imp"),  # the blow wakes her
        "fails": ATHLETICS | ACROBATICS,
        "advantage": ATTACKED_IN_MELEE,
    },
    "stunned": {
        "refused": named(ANYTHING, "release"),
        "fails": ATHLETICS | ACROBATICS,
        "succeeds": named("insight_save"),
        "advantage": ATTACKED,
    },
    "amorphous": {"refused": PARRIES, "more damage": ATTACKED},
    # Physical
    "immobilised": {
        "refused": named(MOVES, TELEPORTS - {"pounce_orc"}, "dash stand"),
        "fails": ACROBATICS,
        "changed": named("pounce_orc"),  # no square was asked for, and she stays on hers
    },
    "weakened": {"disadvantage": named(MELEE, "counter_orc")},
    "eroded": {"refused": PARRIES, "more damage": ATTACKED},
    "tired": {
        "refused": named("second_attack_imp reload"),
        "changed": named(BONUS_ACTIONS, "break"),  # the Action is converted
    },
    "prone": {"refused": named("walk_far"), "advantage": ATTACKED},
    "blinded": {
        "refused": named(
            "analyse_orc analyse_imp focus_orc focus_imp accentuate_bo attenuate_orc", BASTIONS
        ),
        "fails": named("perception"),
        "disadvantage": named(MELEE, "ray_orc"),
        "advantage": ATTACKED,
    },
    "deafened": {"fails": SAVES - {"resilience_save"}},
    "grappled": {
        "refused": named(MOVES, "dash stand"),
        "advantage": named(ATTACKED, HARMS_ORC & MELEE, "ray_orc command_orc"),
        "changed": named("shove_orc"),  # it drags her along
    },
    "disarmed": {
        "refused": named(PARRIES, "smite_orc reload channel double_orc curve_orc"),
        "less damage": MELEE,  # bare hands
    },
    "exposed": {"advantage": ATTACKED},
    # Mobility. The first two move her at once, and leave nothing.
    "repelled": {},
    "drawn": {},
    "slowed": {"refused": named("walk_far"), "disadvantage": ACROBATICS},
    "levitated": {
        "refused": named(MOVES, "dash stand"),
        "disadvantage": ATHLETICS | ACROBATICS,
        "advantage": ATTACKED,
    },
    # Mental
    "crazed": {"refused": named(OWN_TURN, "intervene precipitate"), "changed": named("end")},
    "frightened": {
        "refused": HARMS_ORC | TOWARD,
        "disadvantage": MELEE | SPELL_ROLLS,
    },
    "charmed": {
        "refused": named(HARMS_ORC, "analyse_orc focus_orc attenuate_orc"),
        "advantage": named("persuade persuaded"),  # the orc's roll
        "changed": named("balm"),  # it heals the orc too
    },
    "dominated": {  # what is against her master's side waits for its order
        "refused": named(
            HARMS_ORC, AIMS_AT_IMP - {"analyse_imp", "focus_imp"}, BASTIONS, "intervene precipitate"
        ),
    },
    "enraged": {
        "refused": named(
            HARMS_ORC, IDLE_ACTIONS, (MOVES | TELEPORTS) - {"walk_after_attack", "bastion_toward"}
        ),
        "changed": named("end"),  # she attacks the imp
    },
    "hypnotised": {"refused": ANYTHING},
    "provoked": {
        "refused": AIMS_AT_IMP | AIMS_AT_BO | AWAY | IDLE_ACTIONS,
        "changed": named("end"),  # she attacks the orc
    },
    "panicked": {"refused": ANYTHING, "changed": named("end")},
    # Magical
    "silenced": {"refused": SPELLS | SPEECH},
    "cursed": {
        "disadvantage": named(
            MELEE, SPELL_ROLLS, ATHLETICS, ACROBATICS, SAVES, OTHER_ROLLS, "ray_orc counter_orc"
        )
    },
    "vulnerable physical": {"more damage": named(ATTACKED_IN_MELEE, "athletics_save")},
    "vulnerable magical": {"more damage": named("shot acrobatics_save insight_save")},
    "disoriented": {
        "refused": named("release"),
        "disadvantage": named(MELEE, SPELL_ROLLS, "ray_orc counter_orc"),
    },
    "dispelled": {"refused": named("hide release")},  # it ends her cover, or her concentration
    "hexed Strength": {"disadvantage": named(MELEE, ATHLETICS, "resilience_save counter_orc")},
}

WORDS = Words("en", GAME.catalogues)


class DrawError(Exception):
    """A question about the draw has come, which is all that such a deed asks."""


class Witness(Context):
    """Every roll starts from the same seed, so that only the condition can change it."""

    def __init__(self, fight, deed=None):
        super().__init__(fight)
        self.ada, self.deed, self.answered = fight.fighters[0], deed or Deed(""), False
        self.story, self.damage, self.advantages, self.latest = [], 0, [], Tally()

    def tally(self, owner, purpose):
        self.latest = Tally(None, self)
        return self.latest

    def roll(self, roll, who, purpose):
        self.advantages.append(self.latest.advantage)
        self.latest = Tally()
        return roll.sample(Generator(SEED))

    def pick(self, count):
        return 0

    def emit(self, kind, rule, who=NOBODY, whom=NOBODY, amount=0, what=""):
        if kind != "loses":
            self.story.append((kind, who.name, whom.name))
        self.damage += amount if kind == "damage" else 0

    def decide(self, question):
        answer = self.deed.answer
        if answer in ("call_spades", "keep_one") and question.kind == answer:
            raise DrawError
        for choice in question.choices:
            ability = "" if choice.listener is None else f"use {choice.listener.ability.name}"
            if (
                choice.who is self.ada
                and answer == (ability or choice.option)
                and not self.answered
            ):
                self.answered = True
                return choice
        return super().decide(question)

    def command(self, who, question, actions):
        if question.kind != self.deed.answer:
            return None
        order = order_in(self.fight, f"Ada: {self.deed.aimed}", WORDS)
        order.action = actions[0]
        self.answered = not (actor_refusal(self.fight, order) or aim_refusal(self.fight, order))
        return order if self.answered else None

    def give(self, line):
        """False if it is refused."""
        by_another = ":" in line or line.startswith(("condition", "place", "set", "hand "))
        order = order_in(self.fight, line if by_another else f"Ada: {line}", WORDS)
        if order_refusal(self.fight, order, forced=False) is not None:
            return False
        carry_out(self, order)
        return True


@cache
def opening(*keys):
    ada = ", ".join(f"{key}: {value}" for key, value in (ADA | dict(keys)).items())
    cast = [
        f"name: Ada, side: heroes, at: P4, {ada}",
        *[f"{o}, weapons: [{FLAIL}]" for o in OTHERS],
    ]
    skirmish = Skirmish(
        "cardenveil", *[f"{each}, hp: 99, current_hp: 80, react: never" for each in cast], map=MAP
    )
    fight = skirmish.table.live.fight.copy()
    fight.fighters[0].standing = {}
    return fight


@cache
def scene(name):
    deed = DEEDS[name]
    witness = Witness(opening(*deed.ada.items()).copy())
    for line in (*["Orc: end", "Imp: end"][: deed.when], *deed.before):
        assert witness.give(line), line
    return witness.fight


def play(name, condition=""):
    """The witness of the deed, or None if it is refused."""
    deed, fight = DEEDS[name], scene(name).copy()
    if condition:
        ada, square = fight.fighters[0], fight.fighters[0].square
        assert Witness(fight).give(f"condition Ada {condition} from Orc")
        assert (ada.square != square) == (condition in ("repelled", "drawn"))
        ada.square = square
    witness = Witness(fight, deed)
    try:
        return (
            witness if witness.give(deed.line) and witness.answered == bool(deed.answer) else None
        )
    except DrawError:
        return Witness(fight)


unhindered = cache(play)


def outcome(name, condition):
    usual, seen = unhindered(name), play(name, condition)
    if seen is None:
        return "refused"
    for kind, word in (("cannot_succeed", "fails"), ("cannot_fail", "succeeds")):
        if (kind, "Ada", "") in seen.story:
            return word
    for before, now in zip(usual.advantages, seen.advantages, strict=False):
        if now != before:
            return "advantage" if now > before else "disadvantage"
    if seen.damage != usual.damage and usual.damage:
        return "more damage" if seen.damage > usual.damage else "less damage"
    return "as usual" if seen.story == usual.story else "changed"


@pytest.mark.parametrize("condition", RULEBOOK)
def test_a_condition_does_what_its_row_says_and_no_more(condition):
    row = RULEBOOK[condition]
    assert named(*row.values()) <= set(DEEDS)
    expected = {name: next((w for w in row if name in row[w]), "as usual") for name in DEEDS}
    found = {name: outcome(name, condition) for name in DEEDS}
    assert {n: (found[n], expected[n]) for n in DEEDS if found[n] != expected[n]} == {}


def test_every_deed_can_be_done_without_a_condition():
    assert [name for name in DEEDS if unhindered(name) is None] == []


def test_no_condition_is_left_out():
    rows = {name.replace(" Strength", "").replace(" ", "_") for name in RULEBOOK}
    assert rows == {id for id, each in GAME.conditions.items() if each.kind == "condition"}


def test_no_command_is_left_out():
    lines = {name: deed.line for name, deed in DEEDS.items() if ":" not in deed.line}
    del lines["instant_break"]  # the GM's
    tried = {order_in(scene(n), f"Ada: {line}", WORDS).action.id for n, line in lines.items()}
    assert tried == {id for id, action in GAME.actions.items() if action.timing != BY_GM}


def test_no_reaction_is_left_out():
    tried = {deed.answer for deed in DEEDS.values()} | {"conversion"}  # as `parry_by_action`
    assert set(GAME.reactions) <= tried

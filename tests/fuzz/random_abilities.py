"""Writes random abilities and conditions over the whole format, with small dice."""

from random import Random

from .vocabulary import (
    AMOUNTS,
    AREAS,
    CONDITIONS,
    EVENTS,
    FLAGS,
    GAMES,
    MODIFIED,
    OF_BLOWS,
    TYPES,
    UNTIL,
    WHO,
    WHO_IN_A_USE,
)


class Writer:
    """What it writes may be invalid."""

    def __init__(self, game, seed):
        self.game, self.own, self.random = game, GAMES[game], Random(f"{game} {seed}")
        self._names = 0

    # Chance

    def one(self, *options):
        return self.random.choice(options)

    def maybe(self, chance):
        return self.random.random() < chance

    def some(self, chance, **writers):
        """Each key with that chance. A value that is a function is called, if it is wanted."""
        wanted = {key.rstrip("_"): w for key, w in writers.items() if self.maybe(chance)}
        return {key: w() if callable(w) else w for key, w in wanted.items()}

    def name(self):
        self._names += 1
        return f"Knack{self._names}"

    # Clauses

    def amount(self):
        return self.one(*AMOUNTS) if self.maybe(0.35) else self.one(2, "1d2", "1d3", "1d2 + 1")

    def who(self):
        word = self.one(*WHO, *WHO[:4], *WHO_IN_A_USE)
        narrowed = self.some(0.2, within="3 m", has=self.one(*CONDITIONS), tag="undead")
        return {"who": word} | narrowed if narrowed else word

    def place(self):
        return self.one("chosen", "area end", "remembered", {"marker": "Beacon"}, self.who())

    def fact(self):
        key, write = self.one(
            ("all", lambda: [self.fact(), self.fact()]),
            ("any", lambda: [self.fact(), self.fact()]),
            ("not", self.fact),
            (self.one("self", "target", "subject", "other", "source"), self.fact),
            ("hp_at_most", lambda: self.one(5, "50%", "1/3")),
            ("has", lambda: self.one(*CONDITIONS)),
            ("size_at_most", lambda: 1),
            ("wields", lambda: "melee"),
            ("is", self.who),
            ("near", lambda: {"who": self.one(*WHO), "within": "1.5 m"}),
            ("event", lambda: self.one("melee", "fire", "attack", "critical")),
            ("suit", lambda: "hearts"),
            ("compare", lambda: f"{self.amount()} {self.one('>=', '<', '==')} 2"),
            ("compare", lambda: f"{self.one('1d3', 'rolled', 'dealt')} == 2"),
            ("ask", lambda: "Is it raining?"),
        )
        return {key: write()}

    def duration(self):
        return self.one({}, {"turns": 1}, {"turns": 2}, {"until": self.one(*UNTIL)})

    def modifier(self):
        size = self.one({"bonus": self.amount()}, {"bonus": -1}, {"advantage": self.one(1, -1)})
        if self.maybe(0.05):
            return {"to": "speed", "times": 0.5}
        more = self.some(0.15, when=self.one("melee", *TYPES), if_=self.fact, per_level=True)
        return {"to": self.one(*MODIFIED)} | size | more

    def condition(self, name="", depth=0):
        condition = self.some(0.5, modifiers=lambda: [self.modifier()])
        if depth < 2 and self.maybe(0.4):
            condition["abilities"] = [
                self.one(self.ability, self.triggered, self.triggered)(depth + 1)
            ]
        return (
            ({"name": name} if name else {})
            | condition
            | self.some(
                0.15,
                resistances=[self.one(*TYPES, "all")],
                vulnerabilities=[self.one(*TYPES)],
                immunities=[self.one(*TYPES)],
                flags=[self.one(*FLAGS)],
                aura={"within": "3 m", "affects": self.one(*WHO[:4])}
                | self.some(0.3, difficult=True),
                ends_on=self.one(*EVENTS),
                stacks_to=3,
                harmful=False,
                lasting=True,
                gm="It hums.",
            )
        )

    # Steps and abilities

    def step(self, depth, changes=()):
        if changes and self.maybe(0.6):
            step = self.change(self.one(*changes))
        elif self.maybe(0.45):
            key = self.one("damage", "damage", "damage", "heal", "temporary_hp")
            step = {key: self.amount()} | self.some(0.3 * (key == "damage"), type=self.one(*TYPES))
        else:
            step = self.rarer_step(depth)
        return step | self.some(
            0.07,
            on_self=True,
            who=self.who,
            if_=self.fact,
            despite_save=True,
            consumes={"Embers": self.one(1, "all")},
            optional=True,
            afterwards=True,
        )

    def change(self, key):
        values = {
            "multiply": self.one(0.5, 2),
            "advantage": self.one(1, -1),
            "redirect": self.who(),
        }
        return {key: values.get(key, True if key in ("reroll", "cancel") else self.amount())}

    def rarer_step(self, depth):
        named, moved = self.one(*CONDITIONS), self.some(0.5, to=self.place)
        count = self.one(1, 2, "1d3")
        writers = [
            lambda: {"restores": {"resource": self.own["resource"], "amount": self.amount()}},
            lambda: {"gives": {"resource": self.own["budget"], "amount": self.one(1, -1)}},
            lambda: {"clears": [self.one(named, "Beacon")]},
            lambda: {"removes": {"condition": named, "level": count}},
            lambda: {"dispels": self.one("helpful", "harmful")},
            lambda: {"inflicts": named},
            lambda: {"inflicts": {"condition": named, "level": count} | self.duration()},
            lambda: {"inflicts": {"condition": named, "damage": "1d2", "holds": self.amount()}},
            lambda: {"modifiers": [self.modifier()]} | self.duration(),
            lambda: {self.one("push", "pull"): "3 m"},
            lambda: {self.one("slide", "teleport", "leap", "dash"): "3 m"} | moved,
            lambda: {"swap": True},
            lambda: {"strikes": 1} | self.some(0.4, by=self.who),
            lambda: {"zone": {"damage": self.amount(), "turns": self.one(0, 1)}},
            lambda: {"terrain": {self.one("wall", "difficult", "opaque"): True, "turns": 1}},
            lambda: {"marker": {"name": "Beacon"} | self.some(0.5, at=self.place)},
            lambda: {
                "summon": {"creature": {"name": "Wisp", "hp": 2}}
                | self.some(0.3, acts=False, turns=1)
            },
            lambda: {self.one("copies", "passes_on"): {"turns": 1}},
            lambda: {"dismiss": True},
            lambda: {"gm": "The rope frays."},
        ]
        if depth < 2:
            writers += [
                lambda: {"effect": self.condition(depth=depth + 1)} | self.duration(),
                lambda: {"terrain": {"effect": self.condition(depth=depth + 1)}},
                lambda: {"then": self.following(depth + 1)},
                lambda: {"steps": [self.step(depth + 1), self.step(depth + 1)]},
            ]
        return self.one(*writers)()

    def following(self, depth):
        body = self.body(depth)
        return body if "area" in body else {k: v for k, v in body.items() if k != "targets"}

    def body(self, depth, changes=()):
        """An aim, perhaps an attack or a save, and steps."""
        body = {"steps": [self.step(depth, changes) for _ in range(self.one(1, 1, 2, 2, 3))]}
        if changes:
            return body
        if self.maybe(0.3):
            body["area"] = self.one(*AREAS)
            body |= self.some(0.25, affects=self.one(*WHO[:4], "chosen"), from_=self.place)
            body |= self.some(0.1, toward=self.place, targets=2) | self.some(
                0.3 * ("from" in body), aim_each=True
            )
        else:
            body |= self.some(
                0.15, target=self.one("foe", "ally", "anyone", "self", "square"), targets=2
            )
        if self.maybe(0.25):
            body |= self.one({"with_weapon": True}, self.own["attack"] | {"damage": "1d4"})
            body |= self.some(0.15, attacks=2)
        if self.maybe(0.25):
            body |= self.own["save"] | self.some(0.3, on_resist="none")
        return body | self.some(0.6, range="6 m")

    def ability(self, depth=0, changes=()):
        ability = {"name": self.name()} | self.body(depth, changes)
        ability |= self.some(0.5, cost=self.one(*self.own["costs"]))
        ability |= self.own["price"] if self.maybe(0.1) else {}
        if self.maybe(0.2):
            ability |= {"uses": 1} | self.one(
                {},
                {"per": self.one("turn", "round", "fight", "short rest")},
                {"recharge": "1d2 >= 2"},
            )
        return ability | self.some(
            0.07,
            consumes={self.one("Embers", "summons"): self.one(1, "all")},
            if_=self.fact,
            modes=lambda: [{"name": n, "steps": [self.step(depth + 1)]} for n in ("Low", "High")],
            concentration=True,
            double_against=["undead"],
            tags=["song"],
            text="It glows.",
        )

    def triggered(self, depth=0):
        event = self.one(*OF_BLOWS) if self.maybe(0.4) else self.one(*EVENTS)
        when = {"event": event} | self.some(0.4, who=self.one(*WHO[:4]))
        when |= self.some(0.12, within="3 m", tags=["melee", "fire"], if_=self.fact)
        if self.maybe(0.08):
            event, when = "damaged", self.one({"hp_at_most": "50%"}, {"round": 2})
        ability = self.ability(depth, EVENTS[event]) | {"when": when}
        ability.pop("cost", None)
        return ability | self.some(0.15, cost="reaction", optional=True)

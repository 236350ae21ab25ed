"""Lists what a simulation took for granted: tactics, house rules, the GM's rulings."""

from collections import defaultdict

from fracas.core.descriptions.enforcement import PART, TEXT
from fracas.core.descriptions.explanations import explained
from fracas.core.editions import full_title
from fracas.core.play.game import HouseRule
from fracas.core.state.fight import Fight
from fracas.locales import Message, Term
from fracas.simulator.playing.fight_loop import AFTERMATH_ROUNDS
from fracas.simulator.playing.scenario import Scenario
from fracas.simulator.playing.totals import Totals
from fracas.simulator.reports.results import Results


def assumptions(result: Results, counted: bool = True, ids: bool = True) -> list[str]:
    """`counted` adds how often each of the GM's calls came up, and `ids` the id of each rule."""
    scenario, totals, fights = result.scenario, result.totals, result.encounters
    has_heroes = any(fighter.hero for fighter in fights[0].fighters)
    rests = [Term(rest, "rest") for rest in scenario.rests]
    game = fights[0].game
    title = full_title(game, result.words.language)
    morale = any(fighter.sheet.morale for _, fighter in scenario.creatures())
    lines = [
        *([Message("assumes.edition", game=title)] if game.edition else []),
        *_tactics(scenario),
        *_mistakes(scenario),
        _house_rules(fights),
        *([Message("assumes.no_positions")] if any(f.grid is None for f in fights) else []),
        *([Message("assumes.vision")] if scenario.had_vision else []),
        *([Message("assumes.day", rests=rests)] if rests else []),
        Message("assumes.morale" if morale else "assumes.to_the_end", count=scenario.max_rounds),
        *([Message("assumes.dying", rounds=AFTERMATH_ROUNDS)] if has_heroes else []),
        *_rolled_hp(fights),
        *_rulings(result, counted, ids),
        *_awards(fights),
        *_unenforced(fights),
        *_never_used(scenario, totals),
    ]
    return [result.words.say(line) for line in lines]


def _rolled_hp(fights: list[Fight]) -> list[Message]:
    sheets = [fighter.sheet for fight in fights for fighter in fight.fighters]
    names = dict.fromkeys(f"{each.name} ({each.hp_roll})" for each in sheets if each.hp_roll)
    return [Message("assumes.rolled_hp", names=list(names))] if names else []


def _tactics(scenario: Scenario) -> list[Message]:
    users: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for _, fighter in scenario.creatures():
        users[fighter.sheet.tactics][fighter.sheet.name] = None
    if len(users) == 1:
        return [Message("assumes.same_tactics", tactics=Term(next(iter(users)), "tactics"))]
    return [
        Message("assumes.tactics", tactics=Term(tactics, "tactics"), names=list(names))
        for tactics, names in users.items()
    ]


def _mistakes(scenario: Scenario) -> list[Message]:
    users: defaultdict[float, dict[str, None]] = defaultdict(dict)
    for _, fighter in scenario.creatures():
        if fighter.sheet.mistakes and fighter.sheet.tactics == "skilled":
            users[fighter.sheet.mistakes][fighter.sheet.name] = None
    return [
        Message("assumes.mistakes", percent=round(100 * share), names=list(names))
        for share, names in users.items()
    ]


def _house_rules(fights: list[Fight]) -> Message:
    options = fights[0].game.house_rules()
    changed = dict.fromkeys(
        (name, value)
        for fight in fights
        for name, value in fight.options.items()
        if name in options and value != options[name].default
    )
    rules = [
        Message("assumes.setting", name=Term(name, "option"), value=_setting(value, options[name]))
        for name, value in changed
    ]
    return Message("assumes.house_rules" if rules else "assumes.no_house_rules", rules=rules)


def _setting(value: object, option: HouseRule) -> object:
    if option.table:
        return Message("assumes.own_table")
    if isinstance(value, bool):
        return Term("yes" if value else "no", "answer")
    return Term(value) if isinstance(value, str) else value


def _rulings(result: Results, counted: bool, ids: bool) -> list[Message]:
    game, totals = result.encounters[0].game, result.totals

    def named(rule: str) -> Message | str:
        """A game need not give its rules titles."""
        if f"title.{rule}" not in result.words.entries:
            return rule
        key = "assumes.rule" if ids else "assumes.rule_title"
        return Message(key, title=Message(f"title.{rule}"), id=rule)

    lines = [
        Message(
            "assumes.ruled" if answer else "assumes.unruled",
            rule=named(rule),
            answer=Term(answer, "answer"),
            often=_often(count / totals.fights) if counted else "",
        )
        for (rule, answer), count in sorted(totals.rulings.items())
    ]
    met = {rule for rule, _ in totals.rulings}
    if others := [named(rule) for rule in game.gm_rules if rule not in met]:
        lines.append(Message("assumes.no_gm", rules=others))
    if game.our_rules:
        lines.append(Message("assumes.stand_ins", rules=list(map(named, game.our_rules))))
    return lines


def _awards(fights: list[Fight]) -> list[Message]:
    """What becomes of each resource that only the GM gives, if anyone has some."""
    fighters = [fighter for fight in fights for fighter in fight.fighters]
    held = [id for id in fights[0].game.awards if any(each.count(id) for each in fighters)]
    return [Message(f"assumes.{id}") for id in held]


def _often(times: float) -> Message:
    return Message("assumes.often" if times >= 0.01 else "assumes.seldom", times=times)


def _unenforced(fights: list[Fight]) -> list[Message]:
    """What a GM would add to these fights, and a simulation cannot."""
    owners = {f.sheet.name: (fight, f) for fight in fights for f in fight.fighters}
    names: dict[str, list[str]] = {PART: [], TEXT: []}
    for owner, (fight, fighter) in owners.items():
        for name, explanation in explained(fight, fighter).items():
            names.get(explanation.enforced, []).append(f"{name} ({owner})")
    return [Message(f"assumes.{how}", abilities=found) for how, found in names.items() if found]


def _never_used(scenario: Scenario, totals: Totals) -> list[Message]:
    """Copies of a creature count as one."""
    uses: defaultdict[tuple[str, str], int] = defaultdict(int)
    for who, fighter in scenario.creatures():
        for ability in fighter.sheet.abilities + fighter.sheet.triggered:
            uses[fighter.sheet.name, ability.name] += totals.used[who, ability.name]
    idle = [f"{ability} ({owner})" for (owner, ability), count in uses.items() if not count]
    return [Message("assumes.never_used", abilities=idle)] if idle else []

"""Counts, the dice of the step before, and numbers that the GM gives."""

IMP = "name: Imp, side: foes, initiative: 5, hp: 22"
BO = "name: Bo, side: heroes, initiative: 1, hp: 22"


def test_a_count_among_the_targets_keeps_those_who_fall(fight_with):
    burst = "{name: Burst, area: around 3 m, damage: 2 * count(foes among targets)}"
    far = "name: Far, side: foes, initiative: 2, hp: 22"
    fight = fight_with(burst, "", "current_hp: 1", IMP, BO, far).do("use Burst on Orc, Imp, Bo")
    assert (fight["Imp"].hp, fight["Bo"].hp) == (18, 18)


def test_but_leaves_some_out(fight_with):
    burst = "{name: Pop, area: around 3 m, affects: {who: anyone, but: [self, allies]}, damage: 3}"
    fight = fight_with(burst, "", "", BO).do("use Pop on Orc, Bo")
    assert [fight[name].hp for name in ("Ada", "Orc", "Bo")] == [22, 19, 22]


def test_has_takes_a_flag(fight_with):
    hold = "{name: Hold, cost: free, effect: {flags: [no action]}}"
    jab = "{name: Jab, cost: free, damage: 1 + count(foes with no action)}"
    fight = fight_with(f"{hold}, {jab}").do("use Jab on Orc", "use Hold on Orc", "use Jab on Orc")
    assert fight["Orc"].hp == 22 - 1 - 2


def test_every_target_reads_the_same_roll_of_the_step_before(fight_with):
    echo = "{name: Echo, targets: 2, steps: [{damage: 1d8}, {damage: rolled / 2}]}"
    fight = fight_with(echo, "", "", IMP).do("use Echo on Orc, Imp", dice="8")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (10, 10)


def test_the_gm_gives_a_number_once_for_all_the_targets(fight_with):
    rocks = "{name: Rocks, targets: 2, damage: '2 * ask(How many, roughly?, 1)'}"
    fight = fight_with(rocks, "", "", IMP).do("use Rocks on Orc, Imp")
    assert fight.question["what"] == "How many, roughly?"
    assert (fight.do("4")["Orc"].hp, fight["Imp"].hp, fight.question) == (14, 14, None)


def test_a_later_area_spreads_from_every_target(fight_with):
    then = "{area: around 1.5 m, from: targets, damage: 5}"
    pop = f"{{name: Pop, range: 30 m, targets: 2, target: foe, then: {then}}}"
    fight = fight_with(pop, "at: A1", "at: D1", IMP + ", at: H1", map="." * 9)
    assert (fight.do("use Pop on Orc, Imp")["Orc"].hp, fight["Imp"].hp) == (17, 17)


def test_used_goes_off_once_the_ability_is_over(fight_with):
    spite = "abilities: [{name: Spite, when: {event: used, who: foes}, damage: amount + 1}]"
    fight = fight_with("{name: Jab, damage: 4}", "", spite).do("use Jab on Orc")
    assert (fight["Orc"].hp, fight["Ada"].hp) == (18, 17)

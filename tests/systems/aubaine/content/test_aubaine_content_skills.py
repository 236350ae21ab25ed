"""Skills read from their fields and their prose, then played."""

import json

import pytest

SAVE = "effectue un Jet de Force + Volonté contre votre DD (10 + Charisme + Arcanes)."  # DC 15
CONE = f"Un glas roule dans un cône de 6 m.\n\nChaque créature assourdie par le bruit {SAVE}"
BURNS = "En cas d'échec, elle subit 2d6 dégâts de Feu"
PASSIVE = {"type": "passive", "activation": "Passif", "range": "—"}
SWORD = "weapons: [{name: Sword, damage: 1d8, type: slashing}], abilities: [Cloche]"


@pytest.mark.parametrize(("dice", "hp", "states"), [("4 4 5", 22, ["Fêlé"]), ("4 3", 30, [])])
def test_an_attack_takes_the_better_characteristic_and_adds_it(bell, dice, hp, states):
    fight = bell.fight().do("use Cloche on Orc", dice=dice)
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (hp, states)
    assert fight["Ada"].counters["energy"] == 7


@pytest.mark.parametrize(
    ("success", "left"),
    [("elle se bouche les oreilles et n'en subit que la moitié", 26), ("elle ne subit rien", 30)],
)
def test_a_save_leaves_what_the_text_says(copy, success, left):
    text = f"{CONE} {BURNS} et tombe {{{{a-terre}}}}. En cas de réussite, {success}."
    fight = copy.skill(text, range="Personnel").fight()
    fight.do("use Cloche toward D1", dice="7 7 8 7 4 5")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (21, ["prone"])
    assert (fight["Imp"].hp, fight["Imp"].conditions) == (left, [])


@pytest.mark.parametrize(
    ("who", "left"), [("Chaque créature", 26), ("Chaque créature de votre choix", 30)]
)
def test_an_area_spares_allies_only_if_it_says_so(copy, who, left):
    copy.skill(f"{who} à 1,5 m ou moins de vous subit 1d4 dégâts de Froid.", range="Personnelle")
    fight = copy.fight().do("use Cloche", dice="4")
    assert [fight[name].hp for name in ("Orc", "Imp", "Bo")] == [26, 30, left]


@pytest.mark.parametrize(("save", "at"), [("7 7", "D1"), ("8 7", "B1")])
def test_a_save_after_a_weapons_hit_spares_none_of_its_damage(copy, save, at):
    text = f"Portez l'Attaque. En cas de réussite, ses dégâts augmentent de 1d6, puis elle {SAVE}"
    text += " En cas d'échec, elle est poussée de 3 m loin de vous."
    copy.skill(text, activation="1 Attaque", range="Portée de l'arme")
    fight = copy.fight(SWORD).do("remove Imp").do("use Cloche on Orc", dice=f"6 6 5 4 {save}")
    assert (fight["Orc"].hp, fight["Orc"].at) == (30 - 5 - 4 - 2, at)


def test_what_lasts_ends_with_the_concentration(copy):
    text = "Vous gagnez 4 PdV temporaires. Tant que Cloche dure, votre CA augmente de 2."
    copy.skill(text, range="Personnel", duration="jusqu'à 1 minute", concentration=True)
    fight = copy.fight().do("use Cloche")
    assert (fight["Ada"].counters["temporary_hp"], "Cloche" in fight["Ada"].marks) == (4, True)
    ada = fight.do("relax")["Ada"]
    assert (ada.counters.get("temporary_hp", 0), "Cloche" in ada.marks) == (0, False)


def test_a_reaction_takes_damage_off_an_ally(copy):
    text = "Vous jouez cette Réaction lorsqu'une Attaque touche un allié à portée. "
    copy.skill(f"{text}Réduisez les dégâts de 1d4.", activation="1 Réaction")
    fight = copy.fight().do("end").do("attack Bo", dice="9 9 4")
    assert fight.do("Ada: use Cloche", dice="3")["Bo"].hp == 29


def test_an_effect_can_hold_a_trigger(copy):
    text = (
        "Une fois par tour, lorsque vous réussissez une Attaque, vous infligez 1d6 dégâts de plus."
    )
    copy.skill(text, activation="Gratuit", range="Personnel", duration="1 minute")
    assert copy.fight(SWORD).do("use Cloche").do("attack Orc", dice="6 6 5 4")["Orc"].hp == 19


def test_a_passive_named_among_abilities_is_a_trait(copy):
    fight = copy.skill(
        "Vos mollets sont de bronze. Votre Vitesse augmente de 3 m.", **PASSIVE
    ).fight()
    assert fight.do("remove Orc", "move A9")["Ada"].at == "A9"


@pytest.mark.parametrize(
    "limit", [{"recharge": "long-rest"}, {"limit": {"times": 1, "per": "combat"}}]
)
def test_a_limit_in_either_format(copy, limit):
    fight = copy.skill("Elle récupère 2 PdV.", activation="Gratuit", **limit).fight()
    assert fight.do("use Cloche on Bo", "end", "end", "end", "end").refuses("use Cloche on Bo")


def test_a_state_stacks_to_its_cap_and_wears_off(bell, stacks):
    fight = bell.fight("abilities: [{base: Cloche, upgrades: [Bourdon]}]")
    fight.do("condition Orc Fêlé").do("use Cloche on Orc", dice="4 3 1 1")  # 11 hits AC 12 - 1
    assert stacks(fight["Orc"]) == {"Fêlé": 3}
    assert stacks(fight.do("end")["Orc"]) == {"Fêlé": 2}


@pytest.mark.parametrize(("dice", "states"), [("8 7", []), ("7 7", ["Vitrifié"])])
def test_a_states_own_save_is_against_the_dc_that_gave_it(copy, dice, states):
    text = (
        "À la fin de chacun de ses tours, elle fait une Sauvegarde (Force + Volonté) contre le DD "
    )
    text += "de sa source. En cas de réussite, l'état prend fin."
    copy.put("states/vitrifie", name="Vitrifié", kind="debuff", description=text)
    copy.skill(f"La cible {SAVE} En cas d'échec, elle est [[Vitrifié]].\n\n[[[Vitrifié]]]")
    fight = copy.fight().do("use Cloche on Orc", dice="2 3").do("end")
    assert fight.do("end", dice=dice)["Orc"].conditions == states


@pytest.mark.parametrize(
    ("pick", "damage", "level"),
    [
        ("upgrades: [Bronze Bell]", "2d6", None),
        ("level: 2", "2d6", None),
        ("améliorations: bourdon", "2d6", "3"),
        ("upgrades: [3]", "2d6", "3"),
    ],
)
def test_upgrades_go_by_title_or_level_and_bring_the_lower_ones(bell, pick, damage, level):
    ada = bell.fight(f"abilities: [{{base: cloche-001, {pick}}}]").encounter.fight.fighters[0]
    (read,) = json.loads(ada.sheet.source)["abilities"]
    assert (read["damage"], read["inflicts"].get("level")) == (damage, level)


def test_an_upgrade_that_costs_more_is_a_mode(copy):
    more = "Avant le Jet, vous pouvez dépenser 3 Énergies de plus : la créature qui la rate tombe "
    upgrade = {"level": 2, "title": "Volée", "description": f"{more}aussi À terre."}
    copy.skill(f"Elle {SAVE} {BURNS}.", energy=1, upgrades=[upgrade])
    for mode, energy, states in (("", 8, []), (" as Volée", 5, ["prone"])):
        fight = copy.fight("abilities: [{base: Cloche, level: 2}]")
        fight.do(f"use Cloche on Orc{mode}", dice="2 3 4 4")
        assert (fight["Ada"].counters["energy"], fight["Orc"].conditions) == (energy, states)


def test_an_upgrade_that_is_not_understood_goes_to_the_gm_whole(bell):
    read = bell.read("Cloche", "Écho")
    assert (read.enforced, read.left) == ("part", ("Écho. Le MJ vous dit qui l'a entendue.",))


def test_an_overlay_changes_words_and_no_number(bell):
    english, french = (bell.read("Bell", language=each).entry for each in ("en", "fr"))
    assert (english.pop("name"), english.pop("text")) == ("Bell", "A Roll for 1d6 Thunder damage.")
    assert english == {key: value for key, value in french.items() if key not in ("name", "text")}


def test_markup_is_taken_out(copy):
    text = "***Tocsin.*** *Vite* : {{jet|Jets}} d'{{esprit}}, [[Gelé]], {{Cloche}}.\n\n[[[Gelé]]]"
    assert copy.skill(text).read().entry["text"] == "• Tocsin. Vite : Jets d'Esprit, Gelé, Cloche."


@pytest.mark.parametrize(
    "text",
    [
        "Vos deux mains vibrent comme du bronze. Elle récupère 1d6 PdV.",
        "Le son l'enveloppe : elle récupère 1d6 PdV.",
        "Elle récupère 1d6 PdV.\n\nUne odeur de cire flotte dans l'air.",
    ],
)
def test_flavour_alone_leaves_nothing_to_the_gm(copy, text):
    read = copy.skill(text).read()
    assert (read.enforced, read.entry["heal"]) == ("full", "1d6")


@pytest.mark.parametrize(
    "text",
    [
        "Sous la pluie, elle subit 3d6 dégâts de Foudre.",
        "Elle subit 3d6 dégâts de Foudre par clocher en vue.",
        "Elle subit 3d6 dégâts de Foudre ou de Feu.",
        "Elle subit 3d6 dégâts de Foudre, sauf si elle prie.",
        "Elle subit 3d6 dégâts de Vacarme.",
        "Chaque créature subit 3d6 dégâts de Foudre.",
        "Chaque créature qui dort à 3 m ou moins de vous subit 3d6 dégâts de Foudre.",
        "Lorsque minuit sonne, tout commence.\n\nElle subit 3d6 dégâts de Foudre.",
        "***Midi.*** Elle subit 3d6 dégâts de Foudre.\n***Minuit.*** Elle récupère 3d6 PdV.",
        f"Elle {SAVE[:-1]}, augmenté de 2. En cas d'échec, elle subit 3d6 dégâts de Foudre.",
        f"Elle {SAVE.replace('10', '12')} En cas d'échec, elle subit 3d6 dégâts de Foudre.",
        "Elle est Aveuglée jusqu'à l'aube.",
        "Sa CA augmente de 2.",
    ],
)
def test_what_is_not_sure_gives_no_number(copy, text):
    read = copy.skill(text).read()
    assert (read.enforced, set(read.entry)) == ("text", {"name", "range", "cost", "gm", "text"})


def test_the_end_of_a_sentence_can_be_left_to_the_gm(copy, notes):
    fight = copy.skill(f"Elle {SAVE} {BURNS} et lâche son bouclier.").fight()
    fight.do("use Cloche on Orc", dice="2 3 4 4")
    assert (fight["Orc"].hp, notes(fight)) == (22, "En cas d'échec, … lâche son bouclier.")


@pytest.mark.parametrize("field", [{"range": "À vue"}, {"activation": "10 minutes"}])
def test_a_field_that_is_not_understood_leaves_the_skill_to_the_gm(copy, field):
    read = copy.skill("Elle récupère 1d6 PdV.", **field).read()
    assert (read.enforced, *field.values()) == ("text", read.left[0].partition(" : ")[2][:-1])


def test_a_reading_that_the_schema_refuses_keeps_its_cost(copy):
    read = copy.skill(
        "Un cône de 900 m. Chaque créature subit 1 dégât de Feu.", range="—", energy=3
    ).read()
    assert (read.enforced, read.entry["energy"], "area" in read.entry) == ("text", "3", False)


def test_a_dc_printed_for_the_other_edition_follows_the_fight_and_is_noted(copy):
    fight = copy.skill(f"Elle {SAVE.replace('10', '8')} {BURNS}.").fight()
    assert fight.do("use Cloche on Orc", dice="7 7 1 1")["Orc"].hp == 28
    assert "d20 edition (8 + its pair). In this fight it is 10" in fight.encounter.warnings[0]
    (skill,) = fight.encounter.fight.fighters[0].sheet.abilities
    assert skill.text.endswith("Here the DC starts from 10, not 8.)")


def test_a_trigger_can_offer_a_choice_of_effects(copy):
    text = "Lorsque vous réussissez une Attaque, choisissez l'un des effets suivants : "
    copy.skill(f"{text}vous gagnez 1 Strate, ou la cible tombe À terre.", **PASSIVE)
    fight = copy.fight(SWORD).do("attack Orc", dice="6 6 5")
    fight.do("use Cloche as la cible tombe À terre")
    assert (fight["Ada"].conditions, fight["Orc"].conditions) == ([], ["prone"])


@pytest.mark.parametrize(("type", "left"), [("fire", 27), ("cold", 27), ("acid", 25)])
def test_less_damage_of_some_types(copy, type, left):
    text = "Lorsque vous subissez des dégâts de Feu ou de Froid, vous en subissez 2 de moins."
    assert copy.skill(text, **PASSIVE).fight().do(f"damage Ada 5 {type}")["Ada"].hp == left


@pytest.mark.parametrize(("answer", "left"), [("yes", 23), ("no", 27)])
def test_a_fact_that_fracas_cannot_know_is_asked(copy, answer, left):
    text = "Elle subit 3 dégâts de Feu. Si elle sent le soufre, elle subit 4 dégâts de Feu de plus."
    assert copy.skill(text).fight().do("use Cloche on Orc", answer)["Orc"].hp == left


def test_dice_for_each_stack_that_is_spent(copy):
    text = "Dépensez toute votre Pression. "
    text += "Elle subit 1d4 dégâts de Feu, plus 1d6 par Pression dépensée."
    fight = copy.skill(text).fight(
        "abilities: [Cloche], conditions: [{condition: pressure, level: 2}]"
    )
    assert fight.do("use Cloche on Orc", dice="1 5 6")["Orc"].hp == 18


def test_a_reaction_hinders_an_attack_on_an_ally(copy):
    text = (
        "Vous jouez cette Réaction lorsqu'un allié à portée est pris pour cible par une Attaque. "
    )
    copy.skill(f"{text}L'Attaque subit 1 Désavantage.", activation="1 Réaction")
    fight = copy.fight().do("end", "attack Bo").do("Ada: use Cloche", dice="11 2 9")
    assert fight["Bo"].hp == 30


def test_a_duration_that_nothing_accounts_for_is_left_to_the_gm(copy):
    read = copy.skill("Elle subit 1d6 dégâts de Feu.", duration="1 minute").read()
    assert read.left == ("Durée : 1 minute.",)

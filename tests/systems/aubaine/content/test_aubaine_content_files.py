"""Where a copy comes from, how its entries are named, and what outlives it."""

import io
import json
import re
import shutil
import zipfile

import pytest
from typer.testing import CliRunner

import fracas
from fracas.cli.app import build
from fracas.errors import InputError
from fracas.files.content import read_content
from fracas.files.encounters.check_summary import summary
from fracas.files.encounters.uploads import read_upload
from fracas.systems import find_game

HEALS = "Elle récupère {} PdV.\n\nLe MJ la fait reculer de {} m."


def zipped(folder, top="", **more):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.rglob("*.json"):
            archive.write(file, top + file.relative_to(folder).as_posix())
        for name, held in more.items():
            archive.writestr(name, held)
    return data.getvalue()


def sheet(encounter):
    return json.loads(encounter.fight.fighters[0].sheet.source)


def names(encounter, key="abilities"):
    return [entry["name"] for entry in sheet(encounter).get(key, [])]


def complaint(path):
    with pytest.raises(InputError) as caught:
        fracas.load(path)
    assert caught.value.say("fr") != caught.value.say("en")
    return caught.value.say("en")


@pytest.mark.parametrize("top", ["", "data/", "site-main/data/"])
def test_a_zip_may_have_folders_above_the_data(bell, top):
    others = {"site-main/tests/skills/X.json": "{", f"__MACOSX/{top}skills/._X.json": "{"}
    (bell.home / "copy.zip").write_bytes(zipped(bell.folder, top, **others))
    encounter = fracas.load(bell.encounter(content="copy.zip"), "fr")
    assert (names(encounter), encounter.warnings) == (["Cloche"], ())


def test_a_repositorys_pictures_do_not_count_against_the_limits(bell):
    pictures = {f"site/art/{n}.png": b"\0" * 20_000 for n in range(2_500)}
    data = zipped(bell.folder, "site/data/", **pictures)
    assert len(read_content(data, "site.zip", find_game("aubaine")).pieces) == 2


def test_too_many_files_of_data_are_refused(bell):
    data = zipped(bell.folder, **{f"skills/{n}.json": "{}" for n in range(5_001)})
    (bell.home / "copy.zip").write_bytes(data)
    assert "more than 5000 files" in complaint(bell.encounter(content="copy.zip"))


@pytest.mark.parametrize("named", ["data.zip", "../data"])
def test_it_can_come_among_uploads(bell, named):
    files = {"f.yaml": bell.encounter(content=named).read_bytes(), "data.zip": zipped(bell.folder)}
    assert names(read_upload(files, language="fr")) == ["Cloche"]


def test_an_upload_never_reads_the_disk(bell):
    with pytest.raises(InputError, match=r"data\.zip"):
        read_upload({"f.yaml": bell.encounter(content=str(bell.folder)).read_bytes()})


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("nowhere", "nowhere"),
        ("fight.yaml", "neither a folder nor a ZIP"),
        ("data/skills", "none of"),
    ],
)
def test_what_is_not_a_copy_is_refused(bell, content, said):
    assert said in complaint(bell.encounter(content=content))


def test_a_copy_is_not_an_encounter(bell):
    assert "“content: data”" in complaint(bell.folder)


@pytest.mark.parametrize(
    "held",
    [
        '{"id": ',
        "[1]",
        '{"title": "X", "energy": "much"}',
        "[" * 9_000,
        " " * 300_000,
        '{"title": "\\n"}',
    ],
    ids=range(6),
)
def test_a_broken_file_is_named_and_the_rest_loads(bell, held):
    (bell.folder / "skills" / "BAD.json").write_text(held)
    (warning,) = fracas.load(bell.encounter()).warnings
    assert "skills/BAD.json" in warning
    assert "skills/BAD.json" in complaint(bell.encounter("abilities: [BAD]"))


@pytest.mark.parametrize(("typed", "name"), [("CLOCHE-001", "Bell"), ("cloche", "Cloche")])
def test_a_title_brings_its_own_language(bell, typed, name):
    assert names(fracas.load(bell.encounter(f"abilities: [{typed}]"), "en")) == [name]


@pytest.mark.parametrize(
    ("pick", "said"),
    [
        ("Clochr", "Did you mean “Cloche”"),
        ("{base: CLOCHE-002}", "Did you mean “CLOCHE-001”"),
        ("{base: Cloche, upgrades: [Airin]}", "Did you mean “Airain”"),
        ("{base: Cloche, level: 4}", "from 1 to 3"),
        ("{base: Cloche, dammage: 2}", "Did you mean “damage”"),
    ],
)
def test_a_slip_is_an_error_with_its_line(bell, pick, said):
    assert re.search(f"line 5.*{said}", complaint(bell.encounter(f"abilities: [{pick}]")))


def test_a_shared_title_needs_an_id_and_both_can_be_had(bell):
    bell.skill("Elle récupère 1 PdV.", id="CLOCHE-002")
    assert "CLOCHE-001, CLOCHE-002" in complaint(bell.encounter())
    encounter = fracas.load(bell.encounter("abilities: [CLOCHE-001, CLOCHE-002]"), "fr")
    assert names(encounter) == ["Cloche", "Cloche (CLOCHE-002)"]


def test_a_tree_brings_its_skills_and_ready_made_ones_stay(bell):
    bell.skill("Votre CA augmente de 1.", id="P", title="Patine", activation="Passif")
    bell.put("skill-trees/t", name="Sonneur", placements=[{"skill": "CLOCHE-001"}, {"skill": "P"}])
    picks = "abilities: [Sonneur, {base: Cloche, level: 2}, {name: Spark}]"
    encounter = fracas.load(bell.encounter(picks), "fr")
    assert (names(encounter), names(encounter, "traits")) == (["Cloche", "Spark"], ["Patine"])
    assert sheet(encounter)["abilities"][0]["damage"] == "2d6"


def test_a_state_can_be_completed(bell, stacks):
    fight = bell.fight(more="conditions: [{base: fele, stacks_to: 1}]")
    assert stacks(fight.do("condition Orc Fêlé", "condition Orc Fêlé")["Orc"]) == {"Fêlé": 1}


def test_check_lists_a_copy(bell):
    bell.skill("Le MJ décide.", id="X", title="Oracle")
    listed = json.loads(CliRunner().invoke(build(), ["check", str(bell.folder), "--json"]).stdout)
    assert listed["counts"] == {"skill": 2, "state": 1}
    assert listed["enforced"] == {"full": 2, "part": 0, "text": 1}
    assert "CLOCHE-001  Bell  Action, 2 Energy" in (
        CliRunner().invoke(build(), ["check", str(bell.folder)]).stdout
    )


@pytest.mark.parametrize("suffix", ["yaml", "xlsx"])
def test_a_party_is_edited_and_exported_without_the_folder(copy, suffix):
    fracas.Party.form("Band", fracas.load(copy.skill(HEALS.format("1d6", 3)).encounter()))
    shutil.rmtree(copy.folder)
    party = fracas.Party.open("Band")
    party.edit("Ada", party.sheet_of("Ada").replace("heal: 1d6", "heal: 1d8"))
    again = read_upload({f"band.{suffix}": party.export(suffix)}, "aubaine")
    assert sheet(again)["abilities"][0]["heal"] == "1d8"


def test_a_saved_fight_goes_on_without_the_folder(bell):
    fracas.Table(fracas.load(bell.encounter()), save=bell.home / "save").do("dice 6 6 1")
    shutil.rmtree(bell.folder)
    table = fracas.Table.resume(bell.home / "save")
    table.do("edit Ada {hp: 40}")
    table.do("use Cloche on Orc")
    assert table.state["combatants"]["Orc"]["conditions"] == ["Fêlé"]


@pytest.fixture
def completed(copy):
    """An encounter whose GM has written the push, and has noted the text that it was for."""
    copy.skill(HEALS.format("1d6", 3))
    pick = "abilities: [{base: CLOCHE-001, push: 3 m, handled: true%s}]"
    (warning,) = fracas.load(copy.encounter(pick % "")).warnings
    return copy.encounter(pick % (", " + re.search("“(checked: .*?)”", warning)[1]))


def outcome(encounter):
    (entry,) = sheet(encounter)["abilities"]
    enforced = summary(encounter)["combatants"]["Ada"]["explained"]["Cloche"]["enforced"]
    return entry["heal"], entry["push"], enforced


def test_a_completion_can_handle_what_was_left(completed):
    encounter = fracas.load(completed)
    assert (outcome(encounter), encounter.warnings) == (("1d6", "3 m", "full"), ())


def test_a_completion_lies_over_a_newer_text_which_is_shown_again(copy, completed):
    copy.skill(HEALS.format("2d6", 6))
    encounter = fracas.load(completed)
    assert outcome(encounter) == ("2d6", "3 m", "part")
    assert "the text of Cloche has changed" in encounter.warnings[0]


def test_a_completion_follows_its_title_to_a_new_id(copy, completed):
    shutil.rmtree(copy.folder)
    copy.skill(HEALS.format("1d6", 3).replace("PdV", "{{pdv}}"), id="CLOCHX-009")
    encounter = fracas.load(completed)
    assert outcome(encounter) == ("1d6", "3 m", "full")
    assert "CLOCHX-009, which has the same title" in encounter.warnings[0]


def test_a_completion_whose_entry_has_gone_is_warned_of(copy, completed):
    shutil.rmtree(copy.folder)
    copy.skill("Rien.", id="X", title="Autre")
    encounter = fracas.load(completed)
    assert (names(encounter), "no longer in this copy" in encounter.warnings[0]) == ([], True)


@pytest.fixture
def exported(copy, completed):
    """Its party, in which the Skill has since been given a cost, in a file that names the copy."""
    party = fracas.Party.form("Band", fracas.load(completed))
    party.edit("Ada", party.sheet_of("Ada").replace("cost: action", "cost: free"))
    path = copy.home / "band.yaml"
    path.write_bytes(b"content: data\n" + party.export("yaml"))
    return path


def test_an_exported_sheet_follows_a_newer_copy_and_keeps_its_edits(copy, exported):
    copy.skill(HEALS.format("2d6", 6))
    encounter = fracas.load(exported)
    assert (outcome(encounter), sheet(encounter)["abilities"][0]["cost"]) == (
        ("2d6", "3 m", "part"),
        "free",
    )


def test_an_edit_that_a_newer_copy_goes_against_stays(copy, exported):
    copy.skill(HEALS.format("1d6", 3), activation="1 Action Bonus")
    encounter = fracas.load(exported)
    assert sheet(encounter)["abilities"][0]["cost"] == "free"
    assert "Your version stays" in encounter.warnings[-1]


def test_an_exported_sheet_keeps_an_entry_that_has_gone(copy, exported):
    shutil.rmtree(copy.folder)
    copy.skill("Rien.", id="X", title="Autre")
    encounter = fracas.load(exported)
    assert (outcome(encounter), "stays as it was" in encounter.warnings[0]) == (
        ("1d6", "3 m", "full"),
        True,
    )

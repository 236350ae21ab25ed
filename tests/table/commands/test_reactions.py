import pytest

from fracas import RefusedError


@pytest.fixture
def flanked(brawl):
    def start(orc="", imp=""):
        return brawl(Ada="at: B2", Orc=f"at: A1, {orc}", Imp=f"at: C1, {imp}")

    return start


def test_later_dice_wait_for_the_answer(flanked):
    fight = flanked(imp="react: never").do("move B5", dice="6 6 4")
    assert (fight.state["dice"], fight["Ada"].hp, fight["Ada"].at) == ([6, 6, 4], 10, "B2")
    assert fight.do("opportunity")["Ada"].hp == 6


def test_one_trigger_opens_one_window_for_all_it_concerns(flanked):
    question = flanked().do("move B5").question
    assert question["who"] == "Orc"
    assert question["options"] == ["opportunity", "no", "Imp: opportunity", "Imp: no"]


def test_the_window_stays_open_for_the_others_whoever_answers_first(flanked):
    fight = flanked().do("move B5", "Imp: opportunity", dice="6 6 4")
    assert (fight["Ada"].hp, fight.question["options"]) == (6, ["opportunity", "no"])
    assert fight.do("no")["Ada"].at == "B5"


def test_the_gm_closes_the_window_for_all(flanked):
    fight = flanked().do("move B5", "close")
    assert (fight.question, fight["Ada"].at, fight["Orc"].counters["reaction"]) == (None, "B5", 1)


def test_an_illegal_reaction_is_not_offered(flanked):
    assert flanked(orc="conditions: [dazed]").do("move B5").question["options"] == [
        "opportunity",
        "no",
    ]


def test_a_standing_answer_needs_no_question(flanked):
    fight = flanked(orc="react: opportunity", imp="react: never").do("move B5", dice="6 6 4")
    assert (fight.question, fight["Ada"].hp, fight["Ada"].at) == (None, 6, "B5")


def test_standing_answers_can_be_changed_at_the_table(flanked):
    fight = flanked(orc="react: never").do("Orc: react opportunity ask", "Imp: react all never")
    assert fight.do("move B5").question["options"] == ["opportunity", "no"]


def test_nothing_else_happens_while_a_question_waits(flanked):
    fight = flanked().do("move B5")
    with pytest.raises(RefusedError, match="Answer with: opportunity; no; Imp: opportunity"):
        fight.do("end")


def test_an_aside_leaves_the_question_open(flanked):
    fight = flanked().do("move B5", "Imp: react all never")
    assert (fight.question["who"], fight["Imp"].react) == ("Orc", {"*": "never"})


def test_something_just_too_late_can_be_taken_before_the_last_action(brawl):
    fight = brawl().do("attack Orc", dice="6 6 4")
    fight.do("earlier kill Orc")
    assert fight.happened == ["taken_back", "ruling", "dead", "called_off"]
    assert fight["Ada"].counters["action"] == 1
    assert fight.do("undo")["Orc"].hp == 6


def test_the_action_that_was_put_off_is_then_taken_if_it_still_can_be(brawl):
    fight = brawl().do("damage Orc 4", "earlier temporary Orc 3")
    assert (fight["Orc"].hp, fight["Orc"].counters["temporary_hp"]) == (9, 0)


def test_what_the_gm_only_narrates_does_not_hold_up_the_table(brawl):
    fight = brawl().do("attack Orc", dice="12 12 4")
    assert (fight.question["who"], fight.question["kind"], fight["Orc"].hp) == ("GM", "flourish", 6)
    assert fight.do("end").question is None


def test_what_goes_off_by_itself_is_not_silenced_with_the_reactions(brawl):
    burst = "{name: Burst, when: {hp_at_most: 50%}, area: around 3 m, damage: 2}"
    fight = brawl(Ada="", Orc=f"react: never, abilities: [{burst}]").do("damage Orc 5")
    assert (fight.question, fight["Ada"].hp) == (None, 8)

import pytest


def test_people_and_a_review_agree(run):
    shake, xylyl = run("people SHAKE xylyl --json")["words"]
    assert (shake["word"], xylyl["word"], sum(shake["shares"])) == (
        "shake",
        "xylyl",
        pytest.approx(1),
    )
    assert shake["mean"] == pytest.approx(sum(n * s for n, s in enumerate(shake["shares"], 1)))
    people = run("review crane slate shake --time-limit 0 --json")["people"]
    assert (people["mean"], people["shares"]) == (shake["mean"], shake["shares"])
    assert people["beaten"] == pytest.approx(sum(shake["shares"][3:]) + shake["shares"][2] / 2)
    assert run("people shake --hard --json")["words"][0]["mean"] != shake["mean"]
    assert f"SHAKE  {shake['mean']:.2f}" in run("people shake")


def test_another_list_is_marked_as_not_checked(run):
    assert run("people école --language fr --json")["checked"] is False
    assert "not been checked against people" in run.notes


def test_the_stats_have_the_player_against_people(run):
    assert run("stats --json")["people"] is None
    run("review crane slate shake --time-limit 0 --save")
    mean, found = run("people shake --json")["words"][0]["mean"], run("stats --json")["people"]
    assert (found["games"], found["mean"], found["margin"]) == (1, mean, None)
    assert found["difference"] == pytest.approx(3 - mean)


def test_a_word_that_is_not_legal_gets_a_message(run):
    assert run("people shake zzzzz", status=2) == ""
    assert "'zzzzz' is not in the word list" in run.notes

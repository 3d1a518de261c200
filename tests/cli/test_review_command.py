import json

import pytest

from builder.cli.main import main
from builder.formats.json.documents import to_json
from tests.battles.review.staging import blundered_battle, open_table


@pytest.fixture
def saved(tmp_path):
    def saved(session):
        path = tmp_path / "game.battle.json"
        path.write_text(to_json(session.record()), encoding="utf-8")
        return str(path)

    return saved


def test_the_review_in_words_and_as_json(saved, capsys):
    session, step = blundered_battle()
    command = ["review", saved(session), "--effort", "10", "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    review = json.loads(capsys.readouterr().out)
    assert len(review["chances"]) == len(session.steps) and review["chances"][-1] == [0, 1]
    (mistake,) = review["mistakes"]
    assert (mistake["step"], mistake["player"], mistake["loss"]) == (step, 0, 1)
    assert main(command) == 0
    said = capsys.readouterr().out
    assert all(mistake[key] in said for key in ("played", "better", "why"))


def test_a_battle_that_has_not_begun_is_refused(saved, capsys):
    assert main(["review", saved(open_table()), "--jobs", "1"]) == 2
    assert "nothing to review yet" in capsys.readouterr().err

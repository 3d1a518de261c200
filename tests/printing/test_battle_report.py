from random import Random

import pytest

from builder.army.random_army import random_army
from builder.battles.review.reviewer import review_battle
from builder.battles.session import Session
from builder.model.battle import Contestant
from builder.model.scenario import pitched_battle
from builder.printing.battle_report import battle_html
from builder.printing.options import PrintOptions
from tests.battles.review.staging import blundered_battle


@pytest.fixture(scope="module")
def session(catalogue):
    armies = [random_army(catalogue, Random(n)).but(name=f"<b>Host {n}") for n in range(2)]
    session = Session.begin(catalogue, pitched_battle(2), armies, 1, [Contestant(bot="quick")] * 2)
    session.play_bots()
    return session


def test_the_report_has_a_map_of_set_up_and_of_each_round_and_names_stay_text(session, catalogue):
    battle = session.record()
    html = battle_html([battle], catalogue, PrintOptions())
    assert html.partition("Round by round")[2].count("<svg") == battle.result.rounds + 1
    assert "<b>Host" not in html and "&lt;b&gt;Host 1" in html


def test_only_a_finished_battle_tells_its_secrets(session, catalogue):
    secret = session.game.state.players[0].objectives[0].name
    assert secret in battle_html([session.record()], catalogue, PrintOptions())
    for step in (0, 80):
        assert secret not in battle_html([session.take_over(step).record()], catalogue, PrintOptions())


def test_the_report_has_the_review_and_a_key_to_its_maps(catalogue):
    battle = blundered_battle()[0].record()
    review = review_battle(battle, effort=10)
    html = battle_html([battle], catalogue, PrintOptions(), reviews=[review])
    key = html[html.index("Key to the maps") : html.index("<h2>Review")]
    assert "Bloodthirster" in key and "Where a disk fell" in key
    assert review.mistakes[0].why in html and review.turning_points[0].what in html and "<b>Blue" not in html
    assert "It is too soon." in battle_html([battle], catalogue, PrintOptions(), reviews=["It is too soon."])

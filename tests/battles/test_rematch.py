from pathlib import Path

from builder.battles.rematch import rematch, with_readings_notice
from builder.battles.session import Session
from builder.formats.documents import read_document
from builder.model.battle import VERSION_1_RULES

OLD = Path(__file__).parent / "samples" / "unfinished-version-1.battle.json"


def readings(session):
    return {name: getattr(session.catalogue.rules, name) for name in VERSION_1_RULES}


def test_a_rematch_of_an_old_battle_is_played_by_todays_readings(catalogue):
    old = Session.resume(read_document(OLD, catalogue).document)
    assert readings(old) == VERSION_1_RULES
    assert "readings of version 0.2" in with_readings_notice(old.catalogue, old.notices)[-1]
    again = rematch(old, 5)
    assert readings(again) == {"zones_must_be_filled": True, "losing_bonus_wounds": False}
    assert with_readings_notice(again.catalogue, again.notices) == old.notices
    assert again.matchup.armies == old.matchup.armies


def test_the_same_readings_stay_if_the_players_chose_them(catalogue):
    battle = read_document(OLD, catalogue).document
    rules = catalogue.rules.but(**VERSION_1_RULES)
    chosen = Session.begin(catalogue, battle.scenario, battle.armies, 1, rules=rules)
    assert readings(rematch(Session.resume(chosen.record()), 5)) == VERSION_1_RULES

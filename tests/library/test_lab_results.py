from datetime import date

from builder.library.lab_results import LabResult, LabResults
from builder.model.army import Army, Regiment

ARMY = Army(name="Mine", regiments=(Regiment(hero="a", units=("b", "c")),))
RESULT = LabResult(
    win_rate=0.56, interval=(0.53, 0.59), games=1000, opponents=10, scenario="", played_on=date(2027, 1, 1)
)


def test_a_result_outlasts_a_restart_and_a_new_name_but_not_another_disk(tmp_path):
    LabResults(tmp_path).add({ARMY: RESULT})
    results = LabResults(tmp_path)
    renamed = ARMY.but(name="Other", regiments=(Regiment(hero="a", units=("c", "b")),))
    assert results.last_for(renamed).in_words() == "Wins 56% against 10 opponents"
    assert results.last_for(ARMY.but(command_cards=("d",))) is None


def test_a_damaged_file_is_replaced_and_two_windows_keep_each_others_results(tmp_path):
    (tmp_path / "lab-results.json").write_text("{nonsense")
    one, other = LabResults(tmp_path), LabResults(tmp_path)
    assert one.last_for(ARMY) is other.last_for(ARMY) is None
    one.add({ARMY: RESULT})
    other.add({Army(): RESULT})
    assert LabResults(tmp_path).last_for(ARMY) == RESULT

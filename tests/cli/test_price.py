import json

from builder.cli.main import main
from builder.library.user_library import Library
from builder.model.pack import Pack


def test_a_home_made_giant_is_priced_far_above_its_cost(catalogue, capsys):
    stats = {"movement": 7, "attack": 9, "counter": 9, "toughness": 9}
    giant = catalogue.disks["orc-boyz"].but(id="giant", name="Giant", aliases=(), points=3, **stats)
    library = Library()
    library.store(Pack(id="mine", name="Mine", disks=(giant,)))
    library.switch("mine", True)
    assert main(["price", "giant", "--games", "800", "--seed", "1", "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert (said["name"], said["points"], said["verdict"]) == ("Giant", 3, "bargain")
    assert 10 < said["interval"][0] < said["fair"] < said["interval"][1]
    assert len(said["nearest"]) == 3 and all(each["fair"] for each in said["nearest"])


def test_an_unknown_disk_is_a_wrong_call(capsys):
    assert main(["price", "qqqq", "--jobs", "1"]) == 2
    assert "not a known disk" in capsys.readouterr().err

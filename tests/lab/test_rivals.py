from builder.lab.odds.rivals import Onslaught, rivals_of


def test_what_a_disk_beats_and_what_beats_it(catalogue):
    keys = (
        "talabheim-greatswords",
        "skeleton-warriors",
        "karak-azul-warriors",
        "river-troll",
        "plaguebearers",
    )
    disks = [catalogue.disks[key] for key in keys]
    rivals = rivals_of(disks[0], disks, catalogue)
    # Its 5/4/5 against their 3/3/3, 4/3/5, 5/5/5 with stamina, and 5/5/5 but slow.
    assert [(v.rival.id, v.how) for v in rivals.beats] == [
        (keys[4], "charging"),
        (keys[2], "charging"),
        (keys[1], "in any melee"),
    ]
    assert (keys[3], "in any melee") in [(v.rival.id, v.how) for v in rivals.beaten_by]
    assert keys[1] not in [v.rival.id for v in rivals.beaten_by]


def test_a_duel_is_told_in_words(catalogue):
    troll, boars, statue = (catalogue.disks[key] for key in ("river-troll", "boar-boyz", "ancestor-statue"))
    assert Onslaught.of(troll, boars, catalogue).lines() == [
        "Its charge wins.",
        "One volley kills 33.3% of the time.",
    ]
    assert Onslaught.of(statue, boars, catalogue).lines() == ["It cannot charge."]

from random import Random

import pytest

from builder.lab.worth import pricing, table


def true_worth(disk):
    return disk.attack + disk.toughness if disk.attack else disk.points


@pytest.fixture
def known_worth(monkeypatch):
    """Games whose result is a noisy sum of worths that we know, to hold estimates to the truth."""

    def advantage(catalogue, one, other, seat, seed):
        ours, theirs = (
            sum(true_worth(catalogue.disks[disk]) for regiment in army.regiments for disk in regiment.disks)
            for army in (one, other)
        )
        return 0.01 * (ours - theirs) + (0.02 if seat else -0.02) + Random(f"{seed} {ours}").gauss(0, 0.05)

    for module in (pricing, table):
        monkeypatch.setattr(module, "advantage", advantage)
    return true_worth

import pytest

from builder.box.answers import BoxData, StepAnswer, answered
from builder.box.steps import box_steps
from builder.model.box_rules import BoxRules


@pytest.fixture
def empty():
    return BoxData(BoxRules())


@pytest.fixture
def answer():
    """Answers the step with that key. Keywords are settings, or on a card's step the card's fields."""

    def answer(data, key, *entries, disputed=(), **changes):
        step = next(step for step in box_steps(data.catalogue()) if step.key == key)
        if step.entry:
            return answered(data, step, StepAnswer(entries=(step.entry.but(**changes),)))
        return answered(data, step, StepAnswer(changes, entries, frozenset(disputed)))

    return answer

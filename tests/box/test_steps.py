from collections import Counter

from builder.box.answers import StepAnswer, StepStatus, answered, step_status
from builder.box.steps import box_steps, measured_impacts
from builder.english.glossary import glossary
from builder.model.rules import SETTINGS
from builder.packs.edits import missing_disk


def test_each_guess_is_asked_about_once(catalogue):
    steps = box_steps(catalogue)
    assert len({step.key for step in steps}) == len(steps)
    assert Counter(name for step in steps for name in step.settings) == Counter(list(SETTINGS))
    assumed = [key for key, term in glossary(catalogue).items() if term.assumed]
    assert Counter(key for step in steps for key in step.terms) == Counter(assumed)
    guessed = {e for pack in catalogue.packs.values() for e in pack.entries if e.origin != "published"}
    assert guessed - set(catalogue.keywords.values()) == {step.entry for step in steps if step.entry}


def test_what_changes_most_results_comes_first(catalogue):
    steps, impacts = box_steps(catalogue), measured_impacts()
    assert set(impacts) <= {step.impact_key for step in steps}, "run scripts/measure_box_impact.py"
    figures = [impacts.get(step.impact_key, -1) for step in steps]
    assert figures == sorted(figures, reverse=True) and figures[0] > figures[len(figures) // 2] >= 0


def test_agreeing_with_everything_leaves_no_guess_and_changes_no_rule(catalogue, empty):
    data = empty
    for step in box_steps(catalogue):
        data = answered(data, step, StepAnswer())
    checked = data.catalogue()
    assert {step_status(step, checked, "answered") for step in box_steps(checked)} == {StepStatus.CHECKED}
    assert not any(term.assumed for term in glossary(checked).values())
    assert checked.rules == catalogue.rules and checked.plain_zone.is_checked
    assert not any(card.note for card in checked.deployment_cards.values())


def test_a_disputed_term_stays_a_guess(empty, answer):
    terms = glossary(answer(empty, "flip", disputed=["heal"]).catalogue())
    assert terms["heal"].assumed and not terms["flip"].assumed


def test_a_retyped_keyword_is_a_guess_again_once_it_is_reverted(catalogue, empty, answer):
    data = answer(answer(empty, "fear"), "fear", catalogue.keywords["fear"].but(text="Run away."))
    term = glossary(data.catalogue())["fear"]
    assert (term.text, term.assumed) == ("Run away.", False)
    assert glossary(data._replace(corrections=empty.corrections).catalogue())["fear"].assumed


def test_a_missing_disk_gets_the_same_id_from_everyone_and_displaces_nothing(catalogue, empty, answer):
    entered = [missing_disk(name, catalogue) for name in ("Orc Drummer", "Orc Drummer", "Huntsmen")]
    after = answer(empty, "missing-disks", *entered).catalogue()
    assert after.disks["orc-drummer"].is_checked and after.missing_disks() == 1
    assert after.disks["huntsmen"] == catalogue.disks["huntsmen"]

"""The form of one named rule."""

from builder.app.ui.forms.ability_editor import AbilityForm
from builder.app.workspaces.designer.forms.story_form import StoryForm
from builder.model.vocabulary.story import NamedRule


class NamedRuleForm(StoryForm[NamedRule]):
    """What a rule does, for whom, where and when."""

    def build(self) -> None:
        self.add_row("Name", (self.text("Rule name", ("name",), "For the sheet, if you like"), 1))
        self.add_row("Whose disks", self.seats_choice("Whose", ("seats",), "Anyone's"))
        self.add_row("Where", self.area_choice("Place", ("area",), "Anywhere"))
        self.add_rounds_row()
        self.add_subform(("ability",), self._ability_form)

    def _ability_form(self) -> AbilityForm:
        form = AbilityForm(self.catalogue, "scenario")
        form.disk_names = self.disk_names
        return form

"""What a scenario can be printed or saved as."""

from collections.abc import Sequence

from builder.app.shell.document_model import with_name
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.print_preview.dialog import Option, Values, show_preview
from builder.app.ui import dialogs
from builder.app.ui.field.export import MAP_KINDS, map_file
from builder.formats.atomic import write_atomically
from builder.model.army import Army
from builder.model.scenario import Scenario
from builder.printing.options import PrintOptions


def preview_pack(
    workspace: DocumentWorkspace[Scenario], armies: Sequence[Army] = (), seats: Sequence[int] = ()
) -> None:
    from builder.printing.scenario_cut_outs import has_pieces

    scenario, catalogue = with_name(workspace.document, workspace.title), workspace.session.catalogue
    collection = workspace.session.collection

    def html(values: Values) -> str:
        from builder.printing.scenario_sheet import scenario_html

        rest = dict(values)
        slips = rest.pop("slips", True)
        return scenario_html(
            [scenario], catalogue, PrintOptions(**rest), collection, armies=armies, seats=seats, slips=slips
        )

    options = [Option("low_ink", "Low ink", False)]
    if has_pieces(scenario):
        options.append(Option("cut_outs", "Drawn terrain and tokens to cut out", False))
    if any(goal.secret for seat in scenario.seats for goal in seat.goals):
        options.append(Option("slips", "Secret slips, on a page apart", True))
    show_preview(
        workspace,
        "Game-night pack" if armies else "Scenario sheet",
        html,
        options,
        lambda _: f"{scenario.name}, game night" if armies else scenario.name,
    )


def export_map(workspace: DocumentWorkspace[Scenario]) -> None:
    if path := dialogs.choose_save_path(workspace, "Export the map", workspace.title, MAP_KINDS):
        data = map_file(workspace.document, workspace.catalogue, workspace.session.settings.unit, path.suffix)
        if dialogs.try_to_write(workspace, path, lambda: write_atomically(path, data)):
            workspace.say(f"Exported {path}")

"""The print-and-play preview, for an army, a pack or one lost piece."""

from dataclasses import replace

from builder.app.shell.print_preview.dialog import Option, Values, show_preview
from builder.app.shell.workspace import Workspace
from builder.model.catalogue import Catalogue
from builder.printing.options import PrintOptions
from builder.printing.print_and_play import Selection, print_and_play_html


def preview_pieces(workspace: Workspace, selection: Selection, catalogue: Catalogue) -> None:
    def html(values: Values) -> str:
        rest = dict(values)
        chosen = replace(selection, tokens=rest.pop("tokens"), ruler=rest.pop("ruler"))
        return print_and_play_html(chosen, catalogue, PrintOptions(**rest))

    options = (
        Option("backs", "Backs, for printing on both sides", True),
        Option("tokens", "Tokens", selection.tokens),
        Option("ruler", "Range ruler", selection.ruler),
        Option("low_ink", "Low ink", False),
    )
    show_preview(workspace, "Print and play", html, options, lambda _: f"{workspace.title}, print and play")

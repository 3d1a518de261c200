"""Findings as a CSV file, or on paper."""

from builder.app.shell.print_preview.dialog import Values, show_preview
from builder.app.shell.workspace import Workspace
from builder.app.ui import dialogs
from builder.formats.atomic import write_atomically
from builder.lab.reports.csv_export import to_csv
from builder.lab.reports.findings import Findings
from builder.model.catalogue import Catalogue
from builder.printing.options import PrintOptions


def export_csv(lab: Workspace, findings: Findings) -> bool:
    """Whether a file was written."""
    path = dialogs.choose_save_path(lab, "Export", findings.title, {".csv": "CSV"})
    if path and dialogs.try_to_write(lab, path, lambda: write_atomically(path, to_csv(findings))):
        lab.say(f"Exported {path}")
        return True
    return False


def preview_report(lab: Workspace, findings: Findings, catalogue: Catalogue) -> None:
    def html(values: Values) -> str:
        from builder.printing.lab_report import findings_html

        return findings_html(findings, catalogue, PrintOptions(**values))

    show_preview(lab, "Lab report", html, stem=lambda _: findings.title)

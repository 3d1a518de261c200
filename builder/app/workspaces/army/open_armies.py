"""The armies that are open in a window."""

from builder.app.shell.document_workspace import open_documents
from builder.app.shell.workspace import Shell
from builder.app.workspaces.army.model import ArmyModel


def open_army_models(window: Shell) -> list[ArmyModel]:
    models = (tab.document_model for tab in open_documents(window, "army"))
    return [model for model in models if isinstance(model, ArmyModel)]

from pkgutil import resolve_name
from typing import get_args

import pytest

from builder.app.shell.requests import Request
from builder.app.shell.workspace import Workspace
from builder.app.workspaces.help.manual import pages
from builder.app.workspaces.plugins import PLUGINS

TARGETS = sorted({target for plugin in PLUGINS.plugins for target in plugin.targets()})


@pytest.mark.parametrize("target", TARGETS)
def test_what_a_manifest_names_exists(target):
    assert callable(resolve_name(target))


def test_each_request_has_exactly_one_handler():
    served = [request.__name__ for plugin in PLUGINS.plugins for request in plugin.handlers]
    assert sorted(served) == sorted(request.__name__ for request in get_args(Request))


def test_each_workspace_names_a_page_of_the_manual():
    for target in TARGETS:
        resolve_name(target)
    classes, named = [Workspace], set()
    while classes:
        classes += (each := classes.pop()).__subclasses__()
        named.add(each.manual_page)
    assert {"armies", "battles", "scenarios", "lab", "workshop"} <= named - {""} <= set(pages())

import pytest

from builder.formats.file_names import safe_stem


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Con", "My Con"),
        ("nul.v2", "My nul.v2"),
        (" LPT1 ", "My LPT1"),
        ("A?ux", "My Aux"),
        ("Conquest", "Conquest"),
        ("Orcs: 2/3", "Orcs 23"),
        ("...", "Untitled"),
    ],
)
def test_a_suggested_name_can_be_saved_on_windows(title, stem):
    assert safe_stem(title) == stem

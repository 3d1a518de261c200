"""Writes schemas/ afresh from the models: uv run scripts/write_schemas.py"""

from pathlib import Path

from builder.formats.json.documents import KINDS
from builder.formats.json.schemas import schema_text

for kind in KINDS:
    path = Path(__file__).resolve().parent.parent / "schemas" / f"{kind}.schema.json"
    path.write_text(schema_text(kind), encoding="utf-8", newline="\n")
    print(path)

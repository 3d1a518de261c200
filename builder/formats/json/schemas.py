"""The JSON Schema of each kind of document."""

from pydantic.json_schema import GenerateJsonSchema

from builder.formats.json.documents import KINDS
from builder.formats.json.layout import lay_out


def schema_text(kind: str) -> str:
    schema = KINDS[kind].model.model_json_schema()
    schema["properties"]["$schema"] = {"type": "string"}
    schema["required"] = ["kind", *schema.get("required", ())]
    return lay_out({"$schema": GenerateJsonSchema.schema_dialect, **schema}) + "\n"

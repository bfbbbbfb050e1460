"""Writes the references for the sample pack's TOML files with Python's tomllib, a reader independent of ours.

Run it from the repository's root after changing one of those files.
"""
import json
import pathlib
import tomllib


def whole_floats(value, pointer=""):
    if isinstance(value, float):
        return [pointer] if value.is_integer() else []
    if not isinstance(value, (dict, list)):
        return []
    children = value.items() if isinstance(value, dict) else enumerate(value)
    return [found for key, child in children for found in whole_floats(child, f"{pointer}/{key}")]


pack = pathlib.Path("test-corpus/fighters-legacy")
for source in pack.rglob("*.toml"):
    value = tomllib.loads(source.read_text("utf-8"))
    target = pathlib.Path("test-corpus/reference/fighters-legacy", f"{source.relative_to(pack)}.json")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(json.dumps({"value": value, "wholeFloats": whole_floats(value)}) + "\n")

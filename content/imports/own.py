"""Our own YAML and JSON: what `export` writes, a bare sheet, spell, item or effect, and a scene's creatures."""

import base64
import io
from pathlib import PurePath
from typing import Any, Literal

import msgspec

from turnlog.content.documents import BadFile
from turnlog.content.imports.checking import STRUCT_OF, fault
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.fields import Json, as_list, at, mapping, number, text, word
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.source import Source
from turnlog.content.imports.things import Kind, Thing
from turnlog.content.library import starter
from turnlog.content.references import OPTION_OF, written_out
from turnlog.content.typing_slips import convert, folded
from turnlog.rules.data import RuleError
from turnlog.rules.mistakes import explain
from turnlog.rules.names import slug, title, unknown
from turnlog.rules.notation import write
from turnlog.rules.rulesets import switches_for

PICTURE = "picture_base64"
_WRAPPING = ("file", "kind", "name", "ruleset", "level", "traits", "data", "sheet", "unautomated", "wanted", PICTURE)
_TELLTALES: dict[Kind, tuple[str, ...]] = {
    "creature": ("ac", "eac", "strikes", "from"),
    "item": ("weapon", "armor", "bulk", "price", "use"),
    "map": ("walls", "doors", "difficult"),
    "effect": ("label",),
    "spell": ("rank", "heighten"),
}


def export(thing: Thing, format: Literal["yaml", "json"]) -> bytes:  # noqa: A002
    document = {
        "kind": thing.kind, "name": thing.name, "ruleset": thing.ruleset, "level": thing.level,
        "traits": list(thing.traits), "data": thing.data, "unautomated": list(thing.unautomated),
        "wanted": list(thing.wanted),
    }  # fmt: skip
    picture = {PICTURE: base64.b64encode(thing.picture).decode()} if thing.picture else {}
    if format == "json":
        return msgspec.json.format(msgspec.json.encode(document | picture)) + b"\n"
    return _yaml(document) + "".join(f"{key}: {each}\n" for key, each in picture.items()).encode()


def _yaml(document: Json) -> bytes:
    from ruamel.yaml import YAML  # slow to import
    from ruamel.yaml.representer import SafeRepresenter

    class OneLineEach(SafeRepresenter):
        """Reading mends tabs and line ends, so any that are meant are escaped."""

    OneLineEach.add_representer(
        str,
        lambda self, each: self.represent_scalar("tag:yaml.org,2002:str", each, None if each.isprintable() else '"'),
    )
    yaml, written = YAML(typ="safe", pure=True), io.BytesIO()
    yaml.Representer, yaml.width = OneLineEach, 10**6
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(msgspec.json.decode(msgspec.json.encode(document)), written)  # the copy shares nothing: no aliases
    return written.getvalue()


def _bare_kind(document: Json) -> Kind | None:
    return next((kind for kind, fields in _TELLTALES.items() if at(document, *fields) is not None), None)


def recognises(document: Json) -> bool:
    return bool((word(document, "kind") and mapping(document, "data", "sheet")) or _bare_kind(document))


def scene_parts(document: Json) -> list[Json]:
    """A scene's creatures and map, each as `export` would wrap it."""
    ruleset = word(document, "ruleset")
    parts = [
        {"kind": "creature", "name": text(sheet, "name") or title(name), "ruleset": ruleset, "data": sheet}
        for name, sheet in mapping(document, "creatures").items()
    ]
    if ruleset and (drawn := mapping(document, "map")):
        parts.append({"kind": "map", "name": text(document, "title"), "ruleset": ruleset, "data": drawn})
    return parts


def read(document: Json, source: Source) -> Thing:
    if not (word(document, "kind") and mapping(document, "data", "sheet")):
        bare = {key: each for key, each in document.items() if folded(key) != "ruleset"}
        document = {"kind": _bare_kind(document), "ruleset": word(document, "ruleset"), "data": bare}
    try:
        return _thing(document, source)
    except RuleError as error:
        raise BadFile(str(error)) from None


def _thing(document: Json, source: Source) -> Thing:
    for key in document:
        if folded(key) not in map(folded, _WRAPPING):
            raise unknown("field", key, _WRAPPING)
    kind = next((each for each in STRUCT_OF if each == word(document, "kind")), None)
    if kind is None:
        raise unknown("kind", word(document, "kind"), STRUCT_OF)
    data = mapping(document, "data", "sheet")
    ruleset = slug(text(document, "ruleset")) or ("sf1e" if at(data, "eac", "bab") is not None else "pf2e")
    switches_for(ruleset, {})
    name = text(document, "name") or text(data, "label", "name") or title(PurePath(source.file).stem)
    name = name if name.isprintable() else label(name) or "Unnamed"
    data = {"name": name[:80]} | data if kind in OPTION_OF and not at(data, "name", "from") else data
    if fault(kind, data, ruleset):
        data = _tidied(kind, data, name)
        if problem := fault(kind, data, ruleset):
            raise BadFile(problem)
    kind = "hazard" if kind == "creature" and "hazard" in data else kind
    level = number(document, "level")
    if level is None:
        level = number(data, "rank", "level")
    if level is None:
        level = int(kind in ("creature", "hazard", "spell", *OPTION_OF))
    try:
        picture = base64.b64decode(text(document, PICTURE)) or None
    except ValueError:
        raise BadFile(f"Its {PICTURE} is damaged.") from None
    traits = _strings(at(document, "traits") or data.get("traits"))
    unautomated, wanted = _strings(at(document, "unautomated")), _strings(at(document, "wanted"))
    return Thing(source.file, kind, name[:80], ruleset, level, traits, data, unautomated, picture, wanted)


def _strings(found: Any) -> tuple[str, ...]:
    return tuple(map(str, as_list(found)))


def _tidied(kind: Kind, data: Json, name: str) -> Json:
    """Mends slips of typing, and writes out `from`."""
    struct = STRUCT_OF[kind]
    if kind == "effect":
        data = ({} if at(data, "name") else {"name": identifier(name)}) | data | {"do": "effect", "target": "anyone"}
    try:
        whole, needs = written_out(data, struct, starter().copy_of)
        tidy: Json = msgspec.json.decode(msgspec.json.encode(convert(whole, struct), enc_hook=write))
    except msgspec.ValidationError as error:
        raise BadFile(explain(error, struct)) from None
    if needs:
        raise BadFile("It needs forms or summons, so it must be written on a sheet.")
    return {key: each for key, each in tidy.items() if key not in ("do", "target")}

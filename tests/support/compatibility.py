"""The changes between two JSON Schemas, as msgspec writes them, that would break an old log or an old client."""

_KINDS = {bool: "boolean", int: "integer", str: "string", type(None): "null"}
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_FIXED = ("pattern", "format", "contentEncoding", "multipleOf")
SENT_BY_THE_SERVER = ("replies", "state")


def breaks(old, new):
    """Each is a sentence that begins with where it is."""
    found = []
    for name, root in old["properties"].items():
        comparison = _Comparison(old["$defs"], new["$defs"], name in SENT_BY_THE_SERVER)
        found += comparison.of(root, new["properties"][name], name)
    return found


def _alternatives(node, definitions):
    """Each is of one JSON type, or of `any`."""
    if "$ref" in node:
        return _alternatives(definitions[node["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in node:
        return [each for part in node["anyOf"] for each in _alternatives(part, definitions)]
    if "enum" in node:
        kinds = dict.fromkeys(map(type, node["enum"]))
        return [("", {"type": _KINDS[kind], "enum": [v for v in node["enum"] if type(v) is kind]}) for kind in kinds]
    fields = node.get("properties", {})
    first = next(iter(fields.values()), {})  # msgspec puts a struct's tag first
    return [(first["enum"][0] if len(first.get("enum", ())) == 1 else "", node)]


def _kind(node):
    return node.get("type", "any")


class _Comparison:
    """The new must read all that the old wrote. What the server sends must also stay readable by old clients."""

    def __init__(self, old_definitions, new_definitions, sent):
        self._old, self._new, self._sent, self._seen = old_definitions, new_definitions, sent, set()

    def of(self, old, new, where):
        olds, news = _alternatives(old, self._old), _alternatives(new, self._new)
        if self._sent and not (kinds := {_kind(each) for _, each in olds}) & {"any"}:
            yield from (f"{where} may now be {kind}" for kind in {_kind(each) for _, each in news} - kinds)
        if any(_kind(each) == "any" for _, each in news):
            return
        for tag, was in olds:
            fitting = (_kind(was), "number") if _kind(was) == "integer" else (_kind(was),)
            alike = [(label, each) for label, each in news if _kind(each) in fitting]
            alike = [each for label, each in alike if label == tag or len(alike) == 1]
            if not alike:
                yield f"{where} can no longer be {tag or _kind(was)}"
            elif "properties" not in was:
                yield from min((list(self._value(was, each, where)) for each in alike), key=len)
            elif (pair := (id(was), id(alike[0]))) not in self._seen:
                self._seen.add(pair)
                yield from self._struct(was, alike[0], f"{where}[{tag}]" if tag else where)

    def _struct(self, old, new, where):
        fields, required = new.get("properties", {}), set(new.get("required", ()))
        was_required = set(old.get("required", ()))
        if self._sent:
            yield from (f"{where}.{name} may now be left out" for name in (was_required - required) & fields.keys())
        else:
            yield from (f"{where}.{name} is now required" for name in required - was_required)
        if new.get("additionalProperties") is False and "additionalProperties" not in old:
            yield f"{where} now refuses unknown fields"
        for name, was in old["properties"].items():
            if name not in fields:
                yield f"{where}.{name} is gone"
                continue
            if "default" in was and name not in required and repr(was["default"]) != repr(fields[name].get("default")):
                yield f"{where}.{name} has another default"
            yield from self.of(was, fields[name], f"{where}.{name}")

    def _value(self, old, new, where):
        if "enum" in new:
            lost = [each for each in old.get("enum", ["anything else"]) if each not in new["enum"]]
            yield from (f"{where} can no longer be {each}" for each in lost)
        elif "enum" not in old:
            narrower = [name for name in _FLOORS if name in new and (name not in old or new[name] > old[name])]
            narrower += [name for name in _CEILINGS if name in new and (name not in old or new[name] < old[name])]
            narrower += [name for name in _FIXED if name in new and new[name] != old.get(name)]
            yield from (f"{where} has a stricter {name}" for name in narrower)
        if "properties" in new:
            yield f"{where} now has fixed fields"
        for name in ("items", "additionalProperties", "propertyNames"):
            if isinstance(new.get(name), dict):
                typed = {"type": "string"} if name == "propertyNames" else {}
                for was in (name == "items" and old.get("prefixItems")) or [old.get(name) or {}]:
                    yield from self.of(typed | was, typed | new[name], f"{where}.*")
        for index, now in enumerate(new.get("prefixItems", ())):
            was = old["prefixItems"][index] if index < len(old.get("prefixItems", ())) else old.get("items") or {}
            yield from self.of(was, now, f"{where}.{index}")

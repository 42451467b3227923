"""One item of an sfrpg file, and the fields that all kinds of item share."""

import re
from typing import NamedTuple, Self

from turnlog.content.imports.first_edition import formulas
from turnlog.content.imports.first_edition.formulas import Numbers
from turnlog.content.imports.foundry.inline import readable
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, as_list, at, flag, given, mapping, number, records, text, word
from turnlog.content.imports.parts.markup import label

TAKES = {"action": "standard", "move": "move", "swift": "swift", "full": "full", "round": "full"}
_SHAPES = {"cone": "cone", "line": "line", "sphere": "burst", "cylinder": "burst"}
_SAVES = {"fort": "fortitude", "fortitude": "fortitude", "reflex": "reflex", "will": "will"}
_CRITICALS_WITH_DICE = ("arc", "bleed", "burn", "corrode", "frostbite")


class Dealt(NamedTuple):
    formula: str
    types: list[str]


class Part(NamedTuple):
    document: Json
    kind: str
    name: str
    system: Json
    written: str
    numbers: Numbers

    @classmethod
    def of(cls, item: Json, numbers: Numbers) -> Self:
        system = mapping(item, "system", "data")
        marked_up = re.sub(r"@Icon\[[^\]]*\]", "", text(system, "description")).replace("</strong>", "</strong> ")
        marked_up = re.sub(r"\[\[[^\[\]]*\]\]\{([^{}]*)\}", r"\1", marked_up)
        written = re.sub(r"\A>.{0,80}\n", "", readable(marked_up, {}))  # a link back to its class
        own = {**numbers, "item.level": number(system, "level") or 0}
        return cls(item, word(item, "type"), text(item, "name"), system, written, own)

    def damage(self, field: str = "damage") -> list[Dealt]:
        """Older files keep each part as a pair."""
        parts = [
            Dealt(text(each, "formula"), [e.lower() for e in mapping(each, "types") if e and flag(each, f"types.{e}")])
            for each in records(self.system, f"{field}.parts")
        ] or [
            Dealt(str(each[0] or ""), [kind for kind in str(each[1] or "").lower().split("+") if kind])
            for each in as_list(at(self.system, f"{field}.parts"))
            if isinstance(each, list) and each[1:]
        ]
        return [each for each in parts if each.formula.strip(" -—")]

    def plain_damage(self) -> str | None:
        """Its only roll of damage, if that has one type."""
        first, *others = self.damage() or [Dealt("", [])]
        rolled = formulas.read(first.formula, self.numbers)
        return f"{rolled} {first.types[0]}" if rolled and not others and len(first.types) == 1 else None

    def save(self) -> Json:
        named = re.search(r"\bDC ([0-9]{1,3})", self.name, re.I)
        dc = int(named[1]) if named else number(self.system, "save.dc")
        save = _SAVES.get(word(self.system, "save.type"))
        return (
            given(save=save, dc=dc or None, outcome=word(self.system, "save.descriptor"))
            if save
            else given(dc=dc or None)
        )

    def critical(self) -> str:
        """Its critical effect, as a sheet writes it."""
        effect = re.sub(r"[\[\]]|/r ", "", word(self.system, "critical.effect")).replace("staggared", "staggered")
        effect = re.sub(r" ?\(([0-9]+d[0-9]+)\)", r" \1", re.sub("^critical:? ", "", effect)).strip()
        if effect in _CRITICALS_WITH_DICE and (parts := self.damage("critical")):
            return f"{effect} {parts[0].formula.replace(' ', '')}"
        return f"{effect} {max(1, self.numbers['item.level'])}" if effect in ("fatigue", "leech") else effect

    def as_an_item(self, draft: Draft) -> Json:
        """The fields that all gear has."""
        system, name, price = self.system, label(self.name) or "Unnamed", number(self.system, "price")
        is_light = word(system, "bulk") == "l" and self.kind != "ammunition"  # whose bulk is a whole pack's
        return given(
            name=name, text=draft.fitted(name, self.written), level=max(0, min(30, self.numbers["item.level"])),
            price=f"{price} credits" if price and price > 0 else None,
            bulk="L" if is_light else max(0, min(10_000, number(system, "bulk") or 0)),
            traits=["consumable"] * (self.kind == "consumable" or word(system, "weaponType") == "grenade"),
        )  # fmt: skip

    def hands(self) -> int:
        is_long = word(self.system, "weaponType") in ("longa", "heavy", "sniper")
        return 2 if flag(self.system, "properties.two") or (is_long and not flag(self.system, "properties.one")) else 1

    def area(self) -> dict[str, int]:
        shape, feet = _SHAPES.get(word(self.system, "area.shape")), number(self.system, "area.value") or 0
        if not (shape and 5 <= feet <= 500 and word(self.system, "area.units") in ("ft", "")):
            return {}
        around = shape == "burst" and word(self.system, "range.units") in ("personal", "", "none")
        return {"emanation" if around else shape: feet}

    def daily_uses(self) -> int | None:
        most = formulas.value(text(self.system, "uses.max"), self.numbers)
        return most if word(self.system, "uses.per") == "day" and isinstance(most, int) and most > 0 else None

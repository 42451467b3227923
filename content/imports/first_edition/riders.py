"""An attack of a first-edition creature, with what its stat block adds after "plus"."""

import re

from turnlog.content.imports.first_edition import mechanics, saves
from turnlog.content.imports.first_edition.phrases import ANY_RANGE, DICE, LETTERS, listed
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, given
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.parts.vocabulary import known_damage
from turnlog.rules.data import RuleError
from turnlog.rules.editions.first.criticals import critical_named

_COUNTS = {"one": 1, "two": 2, "three": 3}


def critical_of(draft: Draft, name: str, written: str) -> Json:
    """Return the weapon's field for it. One that the referee lacks is put to the GM on a critical hit."""
    if not written.strip(" -—") or written == "none":
        return {}
    try:
        critical_named(written)
    except RuleError:
        draft.keep(f"{name} (critical)", written)
        note = {"rule": "note", "to": "attack", "degrees": ["critical-success"], "by_hand": True}
        return {"rules": [note | {"text": f"Critical effect: {written}."}]}
    return {"critical": written}


def add_attack(
    draft: Draft, name: str, fields: Json, critical: str, ranged: bool, rider: str = "", written: str = ""
) -> str | None:
    """Add the abilities first, so that a poison named in `rider` is found. Returns the Strike's ID."""
    printed = re.search(r"(?i)[;,]? ?[(\[]?\bDC ([0-9]{1,2})[)\]]?$", critical)
    fields |= {"dc": int(printed[1])} if printed else {}
    critical = critical[: printed.start()] if printed else critical
    name, effect = label(name) or "Attack", critical_of(draft, label(name), critical)
    strike = {"name": name} | fields | effect
    if rules := [*fields.get("rules", ()), *effect.get("rules", ())]:
        strike["rules"] = rules
    abilities = draft.data.get("abilities", {})
    if ranged and "range" not in strike:
        texts = (
            e.get("text", "")
            for key, e in abilities.items()
            if key == identifier(name) or name.lower() in e.get("text", "")
        )
        found = re.search(r"range increment (?:of|is) ([0-9]{1,4})", " ".join((written, *texts)), re.I)
        strike["range"] = max(1, int(found[1])) if found else ANY_RANGE
        if not found:
            draft.leave(name, "its range increment is not given, so it takes no range penalty until one is set")
    for each in listed(rider, r"[,;]|\band\b|\bplus\b"):
        _add_rider(draft, strike, each)
    return draft.add("strikes", name, strike)


def _no_longer_left(draft: Draft, key: str) -> None:
    """A creature rule is listed until an attack is found that uses it."""
    listed_so = rf"(?i){key.replace('-', '.')}\b.*no attack names it"
    draft.unautomated[:] = [each for each in draft.unautomated if not re.match(listed_so, each)]


def _our_own(strike: Json, key: str, written: str, text: str) -> mechanics.Entry | None:
    """What a swallowed creature suffers is in the brackets after the rule's name, if the file has them."""
    inside, dealt = re.search(rf"[(\[]({DICE}) (so|[abcefps])\b(?! ?&| and)", written.lower()), strike["damage"]
    levels = re.search(
        r"\b([1-9]|one|two|three) (?:negative )?levels?\b",
        f"{written} {text.partition('Format')[0]}".lower().replace("one or more", ""),
    )
    blanks = {
        "attack": strike.get("attack"),
        "drained": levels and (_COUNTS.get(levels[1]) or int(levels[1])),
        "blow": " plus ".join(dealt) if isinstance(dealt, list) else dealt,
        "inside": f"{inside[1].replace(' ', '')} {LETTERS[inside[2]]}" if inside else None,
    }
    return mechanics.entry("riders", key, None, **blanks) or mechanics.entry("riders", f"{key}-unsaid", None, **blanks)


def _add_rider(draft: Draft, strike: Json, written: str) -> None:
    key = identifier(re.split(r"[(\[]", written)[0])
    abilities = draft.data.get("abilities", {})
    ability: Json = abilities.get(key) or next((e for name, e in abilities.items() if name.startswith(f"{key}-")), {})
    more = re.fullmatch(rf"({DICE}) (\w+)", written.lower())
    if (
        more
        and isinstance(strike["damage"], list)
        and (known := known_damage(f"{more[1]} {LETTERS.get(more[2], more[2])}"))
    ):
        strike["damage"].append(known)
    elif "affliction" in ability and "on_hit" not in strike:
        strike["on_hit"] = {"affliction": ability["affliction"]}
    elif own := _our_own(strike, key, f"{written} {ability.get('name', '')}", ability.get("text", "")):
        strike.setdefault("rules", []).extend(own.data["rules"])
        _no_longer_left(draft, key)
        if own.left:
            draft.leave(ability.get("name", f"{strike['name']} (on a hit)"), own.left)
    elif key != "distraction" or "rules" not in ability:  # which follows its damage by itself
        step = _its_save(draft, ability)
        if not step:
            draft.keep(f"{strike['name']} (on a hit)", written)
            step = {"do": "by-hand", "text": f"{written}: {ability['text']}"[:4000] if "text" in ability else written}
        trigger = {"rule": "trigger", "events": ["hits"], "aim": "other", "when": "strike", "operations": [step]}
        strike.setdefault("rules", []).append(trigger | given(id=key, traits=ability.get("traits")))


def _its_save(draft: Draft, ability: Json) -> Json | None:
    """The save that an ability's text asks of whoever is hit. The ability is listed already."""
    save = next((each for each in ability.get("operations", ()) if each["do"] == "save"), None)
    if not (save and saves.follows_a_hit(ability.get("text", "").lower())):
        return None
    listed_so = f"{ability['name']}: its save is rolled"
    draft.unautomated[:] = [e.replace(f"{listed_so};", f"{listed_so} on a hit;") for e in draft.unautomated]
    return saves.with_its_card(save, ability["text"])


def add_multiattack(draft: Draft, attacks: list[tuple[str, int, int]]) -> None:
    """Each attack is a Strike's ID, how often it is made, and its modifier in the multiattack."""
    strikes = [
        (key, bonus - draft.data["strikes"][key]["attack"]) for key, count, bonus in attacks for _ in range(count)
    ]
    operations = [
        {"do": "strike", "with": key, "target": place}
        | ({"rules": [{"rule": "modifier", "to": "attack", "value": change}]} if change else {})
        for place, (key, change) in enumerate(strikes[:8], 1)
    ]
    if operations:
        _no_longer_left(draft, "multiattack")
        usual = draft.data.setdefault("abilities", {}).pop("multiattack", {})
        ability = {"name": "Multiattack", "takes": "full", "targets": len(operations), "operations": operations}
        draft.add("abilities", "multiattack", {"text": usual.get("text", "")} | ability)


def lengthen(draft: Draft, reach: str) -> None:
    """Give the Strikes their own reach, from `5 ft. (15 ft. with bite or tendrils)`."""
    remark = re.fullmatch(r"[^()]*\(([^()]*)\)\.?", reach.strip().lower())
    longer = (
        [re.fullmatch(r"([0-9]{1,3}) ?(?:ft\.?|feet) with (.+)", e) for e in listed(remark[1], "[,;](?= *[0-9])")]
        if remark
        else []
    )
    found = [
        (strike_named(draft, name), int(each[1]))
        for each in longer
        if each
        for name in listed(each[2], r",|\b(?:and|or)\b")
    ]
    for key, feet in found:
        if key and "range" not in draft.data["strikes"][key]:
            draft.data["strikes"][key]["reach"] = feet
    if found and all(longer) and all(key for key, _ in found) and not reach.strip().startswith("0"):
        draft.unautomated[:] = [each for each in draft.unautomated if not each.startswith("Reach: ")]


def counted(written: str) -> tuple[int, str]:
    """`3 Tail Lashes` is three of `Tail Lashes`."""
    found = re.fullmatch(r"([0-9]{1,2}) ?x? (.+)|(.+?) ?\(?[x×] ?([0-9]{1,2})\)?", written.strip())
    return (int(found[1] or found[4]), found[2] or found[3]) if found else (1, written.strip())


def strike_named(draft: Draft, name: str) -> str | None:
    """The name may be in the plural."""
    key = identifier(name)
    forms = (key, key.removesuffix("s"), key.removesuffix("es"), re.sub("ves$", "f", key))
    return next((each for each in forms if each in draft.data.get("strikes", ())), None)

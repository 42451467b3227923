"""From a sheet and its gear to the outfit."""

from msgspec.structs import replace

from turnlog.rules.degrees import spell_dc_of
from turnlog.rules.editions import rulebook_of
from turnlog.rules.gear.carrying import Gear, free_hands, heading_of, label_of, lacks_a_free_hand, worn_armor
from turnlog.rules.gear.grades import graded_shield, is_broken, quality_of
from turnlog.rules.gear.items import Item
from turnlog.rules.gear.outfit import FROM_AN_ITEM, NO_OUTFIT, Outfit
from turnlog.rules.gear.staves import staff_spells
from turnlog.rules.gear.wearing import apex_raise, armor_resistances
from turnlog.rules.gear.wielding import strike_of
from turnlog.rules.language.expressions import Value, all_of
from turnlog.rules.language.rules import ChangedDice, ModifierRule, Rule
from turnlog.rules.language.shorthand import only_with
from turnlog.rules.powers.abilities import ExtraDamage
from turnlog.rules.powers.forms import Form
from turnlog.rules.sheet import Sheet

_UNARMED = ("strike", "unarmed")


def is_in_use(sheet: Sheet, gear: Gear, item: Item) -> bool:
    if is_broken(item) or item.upgrade:
        return False
    if item.augmentation:
        return item.carried == "implanted"
    if item.carried == "held":
        for_the_hand = item.hands_needed > 0 or (item.weapon is not None and item.is_consumable)
        return for_the_hand and item.hands_needed <= item.grip and not lacks_a_free_hand(sheet, gear, item)
    on_the_arm = item.shield is not None and "compact" in item.traits and free_hands(sheet, gear) > 0
    return item.carried == "worn" and (not item.hands_needed or on_the_arm)


def outfit_of(sheet: Sheet, gear: Gear) -> Outfit:
    if not gear:
        return NO_OUTFIT
    in_use = {name: item for name, item in gear.items() if is_in_use(sheet, gear, item)}
    attributes, modifiers = apex_raise(sheet, gear)
    forms: list[Form] = []
    extra_damage: dict[str, tuple[ExtraDamage, ...]] = {}
    rules: dict[str, tuple[Rule, ...]] = {}
    if armor := worn_armor(gear):
        modifiers += rulebook_of(sheet).armor_modifiers(sheet, attributes, armor, gear[armor])
    for name, host in in_use.items():
        only_with_it = _UNARMED if host.wraps else (f"with:{name}",) if host.weapon else ()
        if host.wraps:
            rules[label_of(name, host)] = _rules_of_wraps(host)
        for key, item in ((name, host), *host.upgrades.items()):
            label = label_of(key, item)
            modifiers += [
                replace(each, source=label, when=each.when + only_with_it * each.to.endswith(("attack", "damage")))
                for each in item.modifiers
            ]
            if extra := tuple(replace(each, when=each.when + only_with_it) for each in item.extra_damage):
                extra_damage[label] = extra_damage.get(label, ()) + extra
            if item.rules:
                rules[label] = rules.get(label, ()) + tuple(only_with(each, *only_with_it) for each in item.rules)
            forms += [item.grants] if item.grants else []
            forms += (
                [Form(abilities={key: replace(item.use, name=item.use.name or heading_of(key, item))})]
                if item.use and item is not host
                else []
            )
    at_hand = {name: item for name, item in gear.items() if item.carried != "dropped" and not item.upgrade}
    forms.append(
        Form(
            strikes={name: strike for name, item in in_use.items() if (strike := strike_of(sheet, name, item))},
            abilities={
                name: replace(item.use, name=item.use.name or heading_of(name, item))
                for name, item in at_hand.items()
                if item.use and (name in in_use or not (item.use.trigger or item.use.passive))
            },
            resistances=armor_resistances(gear[armor]) if armor else (),
        )
    )
    spells = {
        name: replace(item.spell, name=item.spell.name or heading_of(name, item), entry=FROM_AN_ITEM)
        for name, item in at_hand.items()
        if item.spell
    }
    spells |= {
        name: replace(spell, entry=FROM_AN_ITEM) for name, staff, spell in staff_spells(sheet, gear) if staff in at_hand
    }
    shield = next((name for name, item in in_use.items() if item.shield), None)
    return Outfit(
        tuple(forms), tuple(modifiers), extra_damage, spells, _best_entry_dc(sheet) if spells else None,
        graded_shield(gear[shield]) if shield else None, shield, attributes.get("str"), rules,
    )  # fmt: skip


def _rules_of_wraps(wraps: Item) -> tuple[Rule, ...]:
    quality, when = quality_of(wraps), all_of(_UNARMED)
    potency = ModifierRule(to=("attack",), type="item", value=Value(quality.bonus), when=when)
    return (potency, ChangedDice(at_least=Value(1 + quality.more_dice), when=when))


def _best_entry_dc(sheet: Sheet) -> int | None:
    """For a caster whose DCs are all in casting entries."""
    dcs = [dc for entry in sheet.casting.values() if (dc := spell_dc_of(entry.attack, entry.dc)) is not None]
    return max(dcs, default=None) if sheet.spell_attack is None and sheet.spell_dc is None else None

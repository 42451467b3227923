"""All that a creature's gear does for it just now. It is worked out when gear changes, and stored."""

from msgspec.structs import replace

from turnlog.rules.data import Data
from turnlog.rules.gear.arms import Shield
from turnlog.rules.language.rules import Rule
from turnlog.rules.modifiers import Modifier
from turnlog.rules.powers.abilities import ExtraDamage, Spell
from turnlog.rules.powers.forms import Form
from turnlog.rules.sheet import Casting, Sheet, in_form

FROM_AN_ITEM = "(item)"  # the casting entry of an item's spell


class Outfit(Data, frozen=True, weakref=True):
    forms: tuple[Form, ...] = ()  # the last holds the weapons in hand, and the items to activate
    modifiers: tuple[Modifier, ...] = ()
    extra_damage: dict[str, tuple[ExtraDamage, ...]] = {}  # by the item's name
    spells: dict[str, Spell] = {}
    spell_dc: int | None = None
    shield: Shield | None = None
    shield_item: str | None = None
    strength: int | None = None
    rules: dict[str, tuple[Rule, ...]] = {}  # by the item's name


NO_OUTFIT = Outfit()


def outfitted(sheet: Sheet, outfit: Outfit) -> Sheet:
    """A Strike that is an item is there only while the outfit holds it."""
    if outfit == NO_OUTFIT and not sheet.gear:
        return sheet
    sheet = replace(
        sheet,
        strikes={name: each for name, each in sheet.strikes.items() if name not in sheet.gear},
        shield=outfit.shield or sheet.shield,
        spells=sheet.spells | outfit.spells,
        casting=sheet.casting | {FROM_AN_ITEM: Casting("item", dc=outfit.spell_dc)},
    )
    for form in outfit.forms:
        sheet = in_form(sheet, form)
    return sheet


def left_in(battle_form: Form, outfit: Outfit) -> tuple[Modifier, ...]:
    """Absorbed gear still works, but it hinders nothing, and adds nothing to the numbers that the form gives."""
    its_own = {"ac", "speed", "checks", "dex-based", "str-based", *battle_form.skills}
    return tuple(
        each
        for each in outfit.modifiers
        if each.value > 0 and each.to not in its_own and not each.to.endswith(("attack", "damage"))
    )

"""Rule sets are named switches. Code asks for a switch, never for a rule set's name."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from turnlog.rules.data import Data, RuleError
from turnlog.rules.gear.money import Currency
from turnlog.rules.names import unknown

Setting = bool | int | str
EditionName = Literal["second", "first"]
_Small = Annotated[int, Meta(ge=0, le=50)]


class Switches(Data, frozen=True):
    """The remastered games."""

    edition: EditionName = "second"  # the one that is no house rule
    initiative_ties: Literal["foes-first", "perception", "modifier"] = "foes-first"
    natural_20_always_crits: bool = False
    hidden_flat_dc: _Small = 11
    slowed_counts_down: bool = False
    frightened_lowers_dcs: bool = True
    blinded_attack_penalty: _Small = 0
    deafened_penalty: Literal["hearing", "perception"] = "hearing"
    drained_costs_hp: bool = True
    newest_temp_hp_wins: bool = False
    wounded_adds_to_damage_while_dying: bool = False
    wounded_drops_overnight: bool = False
    halved_damage_minimum: Annotated[int, Meta(ge=0, le=1)] = 1
    forced_movement_provokes: bool = False
    surprised_are_off_guard: bool = False
    stride_uses_any_speed: bool = False
    aid_dc: _Small = 15
    refocus_repeats: bool = True
    reactions_before_first_turn: bool = True
    alignment_damage: bool = False
    splash_spreads_on_a_miss: bool = False
    knockdown_allows_a_save: bool = True
    disarm_lasts_until_regripped: bool = True
    jump_dc_is_its_distance: bool = False
    multiple_attack_penalty: bool = True
    range_increments: Annotated[int, Meta(ge=1, le=20)] = 6
    thrown_increments: Annotated[int, Meta(ge=1, le=20)] = 6
    minimum_damage_is_nonlethal: bool = False
    waiting_costs_the_reaction: bool = True
    rerolls_keep_the_better: bool = False
    foes_area_saves_are_secret: bool = False
    is_its_own_ally: bool = False
    seen_invisible_is_concealed: bool = True
    spells_heighten: bool = True
    repair_cost_percent: _Small = 0
    craft_setup_days: Annotated[int, Meta(ge=1, le=50)] = 2
    free_archetype: bool = False
    automatic_bonus_progression: bool = False
    proficiency_without_level: bool = False
    character_options: Literal["any", "starfinder", "pathfinder"] = "any"
    currency: Currency = "credits"
    older_terms: bool = False
    lenient: bool = False
    players_undo: bool = False
    resistance_applies_once: bool = False
    server_dice_only: bool = False
    only_gm_adjusts: bool = False
    gm_approves: bool = False
    players_see_what_mattered: bool = True


MEANING = {
    "initiative_ties": "First on a tie: foes; the higher Perception, then PCs; the higher modifier, then a roll.",
    "natural_20_always_crits": "A natural 20 on an attack roll is a critical hit, not just one degree better.",
    "hidden_flat_dc": "The flat check to target a hidden creature.",
    "slowed_counts_down": "Slowed drops by 1 at the end of each turn.",
    "frightened_lowers_dcs": "Frightened lowers DCs and AC as well as checks.",
    "blinded_attack_penalty": "The status penalty to a blinded creature's attack rolls.",
    "deafened_penalty": "−2 status to initiative and Perception by sound, or −2 circumstance to all Perception.",
    "drained_costs_hp": "Drained takes Hit Points as well as lowering the maximum.",
    "newest_temp_hp_wins": "New temporary HP always replace the old, and a rest clears them.",
    "wounded_adds_to_damage_while_dying": "Wounded is added each time damage raises dying.",
    "wounded_drops_overnight": "A night's rest lowers wounded by 1.",
    "halved_damage_minimum": "The least that halved damage comes to.",
    "forced_movement_provokes": "Being pushed sets off Reactive Strike.",
    "surprised_are_off_guard": "Surprised creatures are off-guard until their first turn.",
    "stride_uses_any_speed": "Stride may use a fly, swim, climb or burrow Speed.",
    "aid_dc": "The DC to Aid.",
    "refocus_repeats": "Refocus can be repeated until the pool is full.",
    "reactions_before_first_turn": "Creatures have their reaction before their first turn.",
    "alignment_damage": "Chaotic, evil, good and lawful damage exist; otherwise they count as spirit.",
    "splash_spreads_on_a_miss": "Splash reaches the target's neighbours on a miss too.",
    "knockdown_allows_a_save": "The hammer and flail specializations allow a save.",
    "disarm_lasts_until_regripped": "A loosened grip lasts until an Interact, not just until the target's turn.",
    "jump_dc_is_its_distance": "A Long Jump's DC is the feet to clear; otherwise the result is the distance.",
    "multiple_attack_penalty": "A turn's later attacks take −5 and −10.",
    "range_increments": "How many range increments a weapon carries.",
    "thrown_increments": "How many a thrown one does.",
    "minimum_damage_is_nonlethal": "The 1 damage that penalties always leave is nonlethal.",
    "waiting_costs_the_reaction": "Delay and Ready spend it, and Ready ends the turn. If not, Ready moves initiative.",
    "rerolls_keep_the_better": "A reroll counts only if it is higher.",
    "foes_area_saves_are_secret": "Players are not told how a foe's save against an area went.",
    "is_its_own_ally": "A trigger that speaks of an ally includes the creature itself.",
    "seen_invisible_is_concealed": "An invisible creature is still concealed to one that can see the invisible.",
    "spells_heighten": "A spell has its slot's rank, or half its caster's level. If not, only one with variants.",
    "repair_cost_percent": "The share of an item's price that a Repair costs in materials.",
    "free_archetype": "Characters gain an archetype feat at each even level, besides their class feat.",
    "automatic_bonus_progression": "Player characters gain by level the bonuses that fundamental runes would give.",
    "proficiency_without_level": "No level is added to checks, AC or DCs, and being untrained is −2.",
    "character_options": "Which game's ancestries, backgrounds, classes and feats a character can take.",
    "craft_setup_days": "Days of work before the check to Craft. Where that is 2, a formula makes it 1.",
    "currency": "How money is shown, and whether it has Bulk. A gold piece is 10 credits.",
    "older_terms": "Show flat-footed, Attack of Opportunity, spell level, positive and negative.",
    "lenient": "The rules' refusals become warnings in the log.",
    "players_undo": "A player can undo their own last command, if it rolled no dice and revealed nothing.",
    "resistance_applies_once": "A resistance to a group of types counts once in a blow, where it prevents most.",
    "server_dice_only": "Players cannot type in real dice.",
    "only_gm_adjusts": "Players cannot add a modifier, cover or flanking by hand.",
    "gm_approves": "A seat taken through the open link, and a sheet from a player's file, wait for the GM.",
    "players_see_what_mattered": "Players read which modifier changed a roll's result, and can tell a DC from that.",
}

RULESETS = {
    "sf2e": Switches(),
    "pf2e": Switches(currency="coins"),
    "pf2e-legacy": Switches(
        wounded_adds_to_damage_while_dying=True,
        halved_damage_minimum=0,
        aid_dc=20,
        refocus_repeats=False,
        alignment_damage=True,
        splash_spreads_on_a_miss=True,
        knockdown_allows_a_save=False,
        disarm_lasts_until_regripped=False,
        jump_dc_is_its_distance=True,
        craft_setup_days=4,
        currency="coins",
        older_terms=True,
    ),
    "sf2e-compiled": Switches(
        initiative_ties="perception",
        natural_20_always_crits=True,
        hidden_flat_dc=5,
        slowed_counts_down=True,
        frightened_lowers_dcs=False,
        blinded_attack_penalty=4,
        deafened_penalty="perception",
        drained_costs_hp=False,
        newest_temp_hp_wins=True,
        wounded_drops_overnight=True,
        forced_movement_provokes=True,
        surprised_are_off_guard=True,
        stride_uses_any_speed=True,
        repair_cost_percent=10,
    ),
    "sf1e": Switches(
        edition="first",
        initiative_ties="modifier",
        halved_damage_minimum=0,
        forced_movement_provokes=True,
        stride_uses_any_speed=True,
        reactions_before_first_turn=False,
        multiple_attack_penalty=False,
        range_increments=10,
        thrown_increments=5,
        minimum_damage_is_nonlethal=True,
        waiting_costs_the_reaction=False,
        rerolls_keep_the_better=True,
        foes_area_saves_are_secret=True,
        is_its_own_ally=True,
        seen_invisible_is_concealed=False,
        spells_heighten=False,
    ),
}


def switches_for(ruleset: str, house_rules: Mapping[str, Setting]) -> Switches:
    if ruleset not in RULESETS:
        raise unknown("rule set", ruleset, RULESETS)
    if not house_rules:
        return RULESETS[ruleset]
    settings = msgspec.structs.asdict(RULESETS[ruleset])
    for name, value in house_rules.items():
        if name not in MEANING:
            raise unknown("house rule", name, MEANING)
        try:
            msgspec.convert({name: value}, Switches)
        except msgspec.ValidationError:
            raise RuleError(f"The house rule {name} takes {_takes(name)}, not {str(value)[:80]}.") from None
    return msgspec.convert(settings | dict(house_rules), Switches)


def choices_of(switch: str) -> tuple[str, ...]:
    kind = _kind_of(switch)
    return tuple(map(str, kind.values)) if isinstance(kind, msgspec.inspect.LiteralType) else ()


def _takes(switch: str) -> str:
    kind = _kind_of(switch)
    if isinstance(kind, msgspec.inspect.IntType):
        return f"a number from {kind.ge} to {kind.le}"
    return " or ".join(choices_of(switch) or ("true", "false"))


def _kind_of(switch: str) -> msgspec.inspect.Type:
    return msgspec.inspect.type_info(next(f.type for f in msgspec.structs.fields(Switches) if f.name == switch))


OLDER_TERMS = {
    "off-guard": "flat-footed",
    "Off-guard": "Flat-footed",
    "Reactive Strike": "Attack of Opportunity",
    "vitality": "positive",
    "void": "negative",
    "rank": "level",
}


EDITION_TERMS: dict[EditionName, dict[str, str]] = {
    "second": {},
    "first": {
        "rank": "level", "Strike": "Attack", "Strikes": "attacks", "Stride": "Move", "Strides": "moves",
        "Step": "Guarded step", "Steps": "takes a guarded step", "Sustain": "Concentrate", "a Hero Point": "a reroll",
    },
}  # fmt: skip


def term(word: str, switches: Switches) -> str:
    """The word that this table uses."""
    return (OLDER_TERMS if switches.older_terms else EDITION_TERMS[switches.edition]).get(word, word)

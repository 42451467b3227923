"""Class features, on invented characters of several levels. `foe` has 100 HP, AC 10 and saves of +0."""

from pathlib import Path

import pytest
from foreign_files import entry, flame_spell, hero, read

from turnlog.content import imports
from turnlog.content.imports import Known
from turnlog.content.imports.own_data import loaded
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from

START, END = {"do": "start"}, {"do": "end-turn"}
CLUB = {"club": {"attack": 20, "damage": "20 bludgeoning"}}
BLAST = {"targets": 2, "operations": [{"do": "save", "stat": "reflex", "dc": 25, "basic": True, "damage": "20 fire"}]}


def character(*features, level=5, **changes):
    """Str +4, Dex +3, Con +2, Int +5 and Cha +3. Its shortsword is level + 9 to hit, for 2d6 + 4."""
    scores = {"str": 18, "dex": 16, "con": 14, "int": 20, "wis": 12, "cha": 16}
    return read(hero(specials=list(features), level=level, abilities=scores, **changes), Known([read(flame_spell())]))


def play(thing, *steps, placed=False, ruleset="pf2e", initiative=30):
    creatures = {
        "it": thing.data | {"side": "party", "initiative": initiative},
        "foe": {"hp": 100, "ac": 10, "side": "other", "initiative": 20, "strikes": CLUB, "abilities": {"blast": BLAST}},
        "pal": {"hp": 100, "ac": 10, "side": "party", "initiative": 10, "strikes": CLUB},
    }
    for x, each in enumerate(creatures.values()) if placed else ():
        each["at"] = [x, 0]
    scene = scene_from({"ruleset": ruleset, "creatures": creatures, "steps": list(steps)})
    faults = [(at, fault) for at, played in enumerate(rehearse(scene, set_up(scene)), 1) for fault in played.faults]
    assert not faults, faults


def step(do, actor="it", expect=None, dice=None, **fields):
    return {"do": do, "actor": actor, **fields, "dice": dice or {}, "expect": expect or {}}


def act(action, expect=None, dice=None, **fields):
    return step("act", action=action, expect=expect, dice=dice, **fields)


def stab(expect, d20=2, **dice):
    """Unless the dice say otherwise, a hit for 6."""
    return step("strike", "it", expect, {"d20": [d20], "d6": [1] * 12} | dice, target="foe", **{"with": "shortsword"})


def club(target, expect=None):
    return step("strike", "foe", expect, {"d20": [2 if target == "pal" else 9]}, target=target)


SHIPPED = [name for file in sorted(Path(imports.__file__).parent.glob("features*.yaml")) for name in loaded(file)]


@pytest.mark.parametrize("first", range(0, len(SHIPPED), 60))
def test_the_referee_accepts_every_shipped_feature(first):
    used = ("Elemental Blast", "Air Gate", "Channel Elements", "Rage", "Hunt Prey", "Exploit Vulnerability")
    used += ("Flurry of Blows", "Taunt", "Aim", "Unleash Psyche")
    thing = character(*SHIPPED[first : first + 60], "Assurance (Athletics)", *used)
    assert [each for each in thing.unautomated if "only its text" in each] == []


@pytest.mark.parametrize(
    ("features", "d20", "taken"),
    [((), 13, 10), (("Evasion",), 13, 0), (("Evasion",), 5, 20), (("Evasion", "Assured Evasion"), 5, 10)],
)
def test_evasion_improves_a_reflex_save_of_plus_12(features, d20, taken):
    thing = character(*features)
    play(thing, step("act", "foe", {"it.hp": thing.data["hp"] - taken}, {"d20": [d20]}, action="blast", target="it"))


def test_assurance_is_offered_and_gives_10_and_the_proficiency_bonus_once():
    thing = character(feats=[["Assurance", "Athletics"]], proficiencies={"athletics": 2})
    trip = act("trip", {"prompts.0.choices": ["assurance", "pass"]}, {"d20": [2]}, target="foe")
    taken = step("answer", choice="assurance", expect={"check.total": 10 + 5 + 2})
    play(thing, trip, taken, trip, step("answer", choice="pass", dice={"d20": [2]}, expect={"check.total": 2 + 7 + 4}))


def test_a_finisher_spends_panache_for_more_dice_and_a_miss_deals_half_of_them():
    thing = character(
        "Panache", "Braggart", "Precise Strike", "Confident Finisher", "Stylish Combatant", "Vivacious Speed"
    )
    boast = act("demoralize", {"it.speed": 25 + 10}, {"d20": [15]}, target="foe")
    finish = act(
        "confident-finisher", {"foe.hp": 100 - 6 - 3, "it.speed": 30}, {"d20": [2], "d6": [1] * 5}, target="foe"
    )
    play(thing, START, finish | {"expect": {"refused": "cannot-act"}}, boast, finish, stab({"refused": "cannot-act"}))
    miss = act("confident-finisher", {"foe.hp": 100 - 6 - 3 - 6}, {"d20": [2], "d6": [4] * 3}, target="foe")
    miss["modifiers"] = [{"to": "attack", "type": "untyped", "value": -6}]
    play(thing, START, stab({"foe.hp": 100 - 6 - 3}), boast, miss)


def test_a_stratagem_serves_one_strike_with_intelligence_and_two_dice_at_level_5():
    devise = act("devise-a-stratagem", dice={"d20": [3]}, target="foe", choose=["attack"])
    first, second = (
        stab({"check.total": 3 + 14 + 1, "foe.hp": 100 - 8}, 19),
        stab({"check.total": 2 + 14 - 4, "foe.hp": 86}),
    )
    play(character("Devise a Stratagem", "Strategic Strike"), START, devise, first, second)


def test_a_skill_stratagem_forbids_the_strike():
    devise = act("devise-a-stratagem", dice={"d20": [3]}, target="foe", choose=["skill"])
    play(character("Devise a Stratagem"), START, devise, stab({"refused": "cannot-act"}))


def test_precision_adds_its_die_to_the_first_hit_on_the_prey_in_each_round():
    first = stab({"foe.hp": 100 - 6 - 5}, d8=[5])
    steps = (first, stab({"foe.hp": 83}, d8=[5]), END, END, END, stab({"foe.hp": 72}, d8=[5]))
    play(character("Hunt Prey", "Precision"), act("hunt-prey", target="foe"), START, *steps)


def test_overdrive_grows_to_a_critical_one_without_lasting_longer_and_then_cools():
    thing = character("Overdrive", "Expert Overdrive", proficiencies={"crafting": 4, "martial": 4})
    wait = {"do": "pass_time", "time": "5 rounds"}
    play(
        thing, act("overdrive", {"check.dc": 20}, {"d20": [6]}), stab({"foe.hp": 100 - 6 - 3}), wait,
        act("overdrive", dice={"d20": [16]}), stab({"foe.hp": 91 - 6 - 6}), wait, stab({"foe.hp": 79 - 6}),
        act("overdrive", {"refused": "cannot-act"}),
    )  # fmt: skip


def test_a_dragons_rage_deals_its_own_type_and_a_second_rage_brings_no_temporary_hp():
    thing = character("Rage", "Dragon Instinct")
    play(
        thing, act("rage", {"it.temp_hp": 7}, choose=["fire"]), stab({"foe.hp": 100 - 6 - 4 // 2}),
        act("seek", dice={"d20": [5]}), act("demoralize", {"refused": "cannot-act"}, target="foe"),
        {"do": "pass_time", "time": "1 minute"}, act("rage", {"it.temp_hp": 0}, choose=["weapon"]),
        stab({"foe.hp": 92 - 6 - 2 // 2}),
    )  # fmt: skip


def test_a_foe_that_refuses_redemption_is_enfeebled_and_one_that_repents_does_no_harm():
    thing = character("Glimpse of Redemption", "Relentless Reaction", level=9)
    glimpse = step("answer", choice="glimpse-of-redemption")
    refused = {"pal.hp": 100 - 40 + 11, "foe.conditions.enfeebled": 2, "foe.persistent": ["spirit"]}
    play(thing, club("pal"), glimpse, step("answer", "foe", refused, choice="refuse"), placed=True)
    play(thing, club("pal"), glimpse, step("answer", "foe", {"pal.hp": 100}, choice="repent"), placed=True)


def test_iron_command_deals_two_dice_at_level_5_and_then_more_with_each_strike():
    refuse = step("answer", "foe", {"foe.hp": 100 - 7}, {"d6": [3, 4]}, choice="refuse")
    play(character("Iron Command"), club("it"), step("answer", choice="iron-command"), refuse, stab({"foe.hp": 93 - 7}))


def test_a_taunted_foe_has_its_penalty_only_against_others():
    taunt = act("taunt", target="foe")
    play(
        character("Taunt"),
        START,
        taunt,
        END,
        club("it", {"check.total": 29, "foe.ac": 10}),
        club("pal", {"check.total": 16, "foe.ac": 8}),
    )


def test_spellstrike_casts_a_spell_through_the_strike_and_must_be_recharged():
    spells = [{"spellLevel": 1, "list": ["Breathe Fire"] * 2}]
    caster = {"name": "Mage", "spellcastingType": "prepared", "ability": "int", "proficiency": 2, "perDay": [5, 2]}
    thing = character("Spellstrike", spellCasters=[caster | {"spells": spells, "prepared": spells}])
    both = act(
        "spellstrike", {"foe.hp": 100 - 6 - 7, "it.actions": 1}, {"d20": [2, 15], "d6": [1, 1, 3, 4]}, target="foe"
    )
    spent = both | {"expect": {"refused": "cannot-act"}}
    play(
        thing, START, both, stab({"check.total": 2 + 14 - 8}), END, END, END, spent,
        act("recharge-spellstrike"), both | {"expect": {"foe.hp": 87 - 13}}, END, END, END, act("recharge-spellstrike"),
        both | {"expect": {"refused": "invalid"}},
    )  # fmt: skip


def test_an_elemental_blast_needs_the_aura_and_has_two_dice_at_level_5():
    thing = character("Impulses", "Channel Elements", "Elemental Blast", "Earth Gate", weapons=[])
    dice, aim = {"d20": [5], "d8": [2, 3]}, {"target": "foe", "choose": ["piercing"]}
    play(
        thing, act("elemental-blast", {"refused": "cannot-act"}, dice, **aim), act("channel-elements"),
        act("elemental-blast", {"check.total": 5 + 11, "foe.hp": 95}, dice, **aim),
        act("melee-elemental-blast", {"foe.hp": 95 - 5 - 4 - 2}, dice, actions=2, **aim),
    )  # fmt: skip
    play(thing, act("channel-elements", {"foe.hp": 95}, dice, **aim))


def test_a_glare_demoralizes_the_deaf():
    deafen = {"do": "gain", "target": "foe", "condition": "deafened"}
    glare = act("intimidating-glare", {"foe.conditions.frightened": 1}, {"d20": [10]}, target="foe")
    play(character("Intimidating Glare"), deafen, glare)


def test_bravery_takes_1_from_each_fright():
    scare = {"do": "gain", "target": "it", "condition": "frightened", "value": 2}
    play(character("Bravery"), scare | {"expect": {"it.conditions.frightened": 1}})


def test_a_curse_worsens_with_each_cursebound_action_up_to_its_limit_and_eases_with_a_refocus():
    thing = character("Oracular Curse", "Curse of Ancestral Meddling")
    thing.data["abilities"]["omen"] = {"traits": ["cursebound"], "operations": [{"do": "note", "text": "An omen."}]}
    thing.data["focus"] = 1
    thing.data["abilities"]["pray"] = {"operations": [{"do": "count", "to": "self", "counter": "focus", "by": -1}]}
    play(
        thing, act("omen", {"it.conditions.clumsy": 1}), act("omen", {"it.conditions.clumsy": 2}),
        act("omen", {"refused": "cannot-act"}), act("pray"), act("refocus", {"it.conditions.clumsy": 1}),
    )  # fmt: skip


def test_a_weak_spot_helps_each_ally_once():
    thing = character("Hunt Prey", "Monster Hunter", proficiencies={"martial": 4, "society": 4})
    study = step("answer", choice="monster-hunter", dice={"d20": [20]})
    play(thing, act("hunt-prey", target="foe"), study, stab({"check.total": 2 + 14 + 1}), stab({"check.total": 2 + 14}))


def test_a_riposte_answers_only_a_critical_miss_at_its_owner():
    fumble = step("strike", "foe", {"prompts.0.actor": "it"}, {"d20": [1]}, target="it")
    fumble["modifiers"] = [{"to": "attack", "type": "untyped", "value": -20}]
    answer = step(
        "answer", "it", {"foe.hp": 94}, {"d20": [2], "d6": [1, 1]}, choice="opportune-riposte", choose=["strike"]
    )
    at_another = fumble | {"target": "pal", "expect": {"prompts": []}}
    play(character("Opportune Riposte"), at_another, fumble, answer, placed=True)


def test_retributive_strike_protects_an_ally_though_the_foe_is_out_of_reach():
    thing = character("Retributive Strike")
    away = step("stride", to=[-1, 0])
    answer = step("answer", choice="retributive-strike", expect={"pal.hp": 100 - 40 + 7, "foe.hp": 100})
    play(thing, away, club("pal"), answer, placed=True)


def test_a_goading_feint_spoils_one_attack_at_its_maker():
    goad = act("goading-feint", dice={"d20": [10]}, target="foe")
    play(character("Goading Feint"), START, goad, END, club("it", {"check.total": 27}), club("it", {"check.total": 24}))


def test_persistent_damage_that_only_a_critical_hit_adds_is_not_doubled():
    thing = character()
    rule = {"rule": "damage", "damage": "1d4 persistent bleed", "when": "critical"}
    thing.data["abilities"] = {"claws": {"passive": True, "rules": [rule]}}
    play(thing, START, stab({"foe.hp": 88}, 15), END, END | {"dice": {"d4": [3], "d20": [2]}, "expect": {"foe.hp": 85}})


def test_a_spell_from_a_slot_is_more_potent_by_its_rank():
    spells = [{"spellLevel": 2, "list": ["Breathe Fire"]}]
    caster = {"name": "Mage", "spellcastingType": "prepared", "ability": "cha", "proficiency": 2, "perDay": [5, 0, 1]}
    thing = character("Sorcerous Potency", spellCasters=[caster | {"spells": spells, "prepared": spells}])
    play(thing, step("cast", "it", {"foe.hp": 94}, {"d20": [15], "d6": [1] * 4}, spell="breathe-fire", targets=["foe"]))


def test_get_em_helps_attacks_and_with_two_actions_leads_by_example():
    lead = act(
        "get-em",
        {"check.total": 2 + 14 + 1, "foe.hp": 100 - 6 - 3},
        {"d20": [2], "d6": [1, 1]},
        target="foe",
        actions=2,
    )
    play(character("Get 'Em!"), START, lead, stab({"check.total": 2 + 14 + 1 - 4, "foe.hp": 91 - 6 - 2}))


@pytest.mark.parametrize(("features", "d20", "suppressed"), [((), 15, True), ((), 19, None), (("Bombard",), 19, True)])
def test_suppressing_fire_follows_a_save_against_area_fire(features, d20, suppressed):
    thing = character("Suppressing Fire", *features, **{"class": "Soldier"})
    thing.data["class_dc"] = 18
    thing.data["strikes"]["flamer"] = {"attack": 9, "damage": "4 fire", "range": 15, "traits": ["area-cone"]}
    fire = act(
        "area-fire", {"foe.conditions.suppressed": suppressed}, {"d20": [d20]}, targets=["foe"], **{"with": "flamer"}
    )
    play(thing, START, fire, ruleset="sf2e")


def test_a_vitality_network_holds_26_at_level_5_gives_20_at_a_time_and_regains_4_a_turn():
    def transfer(expect):
        return act("transfer-vitality", expect, target="pal")

    hurt = {"do": "damage", "target": "pal", "damage": "50 fire"}
    play(
        character("Vitality Network", "Transfer Vitality"), START, hurt, transfer({"pal.hp": 70}),
        transfer({"pal.hp": 76}), transfer({"refused": "cannot-act"}), END, END, END, transfer({"pal.hp": 80}),
    )  # fmt: skip


def test_stunning_blows_follow_a_flurry_at_one_creature():
    dice = {"d20": [2, 2, 15], "d4": [1, 1]}
    thing = character("Flurry of Blows", "Stunning Blows")
    play(thing, act("flurry-of-blows", {"foe.hp": 90, "foe.conditions.stunned": 1}, dice, target="foe"))
    play(thing, act("flurry-of-blows", {"foe.hp": 95, "pal.hp": 95}, dice, targets=["foe", "pal"]))


def test_one_appeal_calms_everyone():
    scares = [{"do": "gain", "target": each, "condition": "frightened", "value": 3} for each in ("foe", "pal")]
    calm = {"foe.conditions.frightened": 2, "pal.conditions.frightened": 2}
    play(character("No Cause for Alarm"), *scares, act("no-cause-for-alarm", calm, {"d20": [8, 1]}), placed=True)


def test_keen_recollection_adds_the_level_to_recall_knowledge_alone():
    recall = act("recall-knowledge", {"check.total": 3 + 5 + 5}, {"d20": [3]}, target="foe")
    play(
        character("Keen Recollection"),
        recall,
        step("check", "it", {"check.total": 3 + 5}, {"d20": [3]}, stat="society"),
    )


def test_surveying_wildlife_takes_2_from_the_recall_knowledge_that_follows():
    survey = act("survey-wildlife", dice={"d20": [15]}, dc=15)
    play(
        character("Survey Wildlife"),
        survey,
        act("recall-knowledge", {"check.total": 3 + 5 - 2}, {"d20": [3]}, target="foe"),
    )


def test_imperial_blood_magic_follows_a_bloodline_spell():
    thing = character("Bloodline: Imperial")
    thing.data.update({"focus": 1, "spells": {"recall": {"traits": ["focus", "sorcerer"], "text": "A memory."}}})
    play(thing, START, step("cast", spell="recall"), step("answer", choice="ac", expect={"it.ac": 23}))


def test_deny_advantage_guards_against_an_unseen_foe_of_a_lower_level():
    unseen = {"do": "gain", "target": "foe", "condition": "invisible"}
    play(character(), unseen, club("it", {"check.dc": 20}))
    play(character("Deny Advantage"), unseen, club("it", {"check.dc": 22}))


def test_quick_draw_draws_and_strikes_for_one_action():
    thing = character("Quick Draw")
    thing.data["gear"] = {"knife": {"carried": "worn", "weapon": {"damage": "1d4 piercing", "category": "martial"}}}
    draw = act("quick-draw", {"foe.hp": 100 - 3 - 4, "it.actions": 2}, {"d20": [2], "d4": [3]}, target="foe")
    play(thing, START, draw | {"with": "knife"})


def test_a_single_fire_gate_makes_the_dice_of_a_two_action_impulse_larger():
    thing = character("Elemental Blast", "Single Gate", "Fire Gate", weapons=[])
    dice = {"d20": [5], "d6": [6, 6], "d8": [8, 8]}
    short = act("elemental-blast", {"foe.hp": 100 - 12}, dice, target="foe")
    play(thing, short, act("elemental-blast", {"foe.hp": 88 - 16 - 2}, dice, target="foe", actions=2))


def test_the_third_path_serves_only_the_legendary_save():
    for rank, taken in ((6, 20), (8, 10)):
        thing = character("Third Path to Perfection", proficiencies={"reflex": rank})
        play(thing, step("act", "foe", {"it.hp": thing.data["hp"] - taken}, {"d20": [5]}, action="blast", target="it"))


def test_a_fencers_exemplary_finisher_leaves_the_foe_off_guard():
    thing = character("Panache", "Fencer", "Confident Finisher", "Exemplary Finisher")
    finish = act("confident-finisher", dice={"d20": [2], "d6": [1, 1]}, target="foe")
    play(thing, START, act("feint", dice={"d20": [10]}, target="foe"), finish, END | {"expect": {"foe.ac": 8}})


def test_a_masterful_flurry_takes_1_from_a_second_agile_attack():
    thing = character("Hunt Prey", "Flurry", "Masterful Hunter")
    play(thing, START, act("hunt-prey", target="foe"), stab({}), stab({"check.total": 2 + 14 - 1}))


def test_a_taunted_foes_dc_is_lower_only_if_it_leaves_the_guardian_out():
    def blast(expect, *targets):
        return step("act", "foe", expect, {"d20": [10, 10]}, action="blast", targets=list(targets))

    both, one = blast({"check.dc": 25, "foe.ac": 10}, "it", "pal"), blast({"check.dc": 24, "foe.ac": 8}, "pal")
    play(character("Taunt"), START, act("taunt", target="foe"), END, both, one)


def test_a_quick_temper_rages_with_initiative_but_not_in_heavy_armour():
    thing = character("Rage", "Quick-Tempered")
    fields = {"do": "start", "dice": {"d20": [20]}}
    rage = step("answer", choice="quick-tempered", dice={"d20": [20]}, expect={"it.temp_hp": 7, "it.actions": 3})
    play(thing, fields, rage, initiative=None)
    thing.data["gear"] = {"plate": {"carried": "worn", "armor": {"category": "heavy", "ac": 6}}}
    play(thing, fields | {"expect": {"prompts": []}}, initiative=None)


def test_aim_serves_only_the_first_range_increment():
    thing = character("Aim")
    thing.data["strikes"]["dart"] = {"attack": 20, "damage": "1 piercing", "range": 10}
    aim, dice = act("aim", target="foe"), {"d20": [2], "d4": [1, 1]}
    throw = step("strike", "it", {"foe.hp": 100 - 2 * 3}, dice, target="foe", **{"with": "dart"})
    far = throw | {"expect": {"foe.hp": 94 - 2 * 1}}
    play(thing, START, aim, throw, step("stride", to=[-3, 0]), END, END, END, aim, far, placed=True)


def test_a_shared_stratagem_leaves_the_foe_off_guard_to_one_allys_next_attack():
    devise = act("devise-a-stratagem", dice={"d20": [3]}, target="foe", choose=["attack"])
    first, second = (step("strike", "pal", {"check.dc": dc}, {"d20": [2]}, target="foe") for dc in (8, 10))
    share = step("answer", choice="pal")
    play(character("Devise a Stratagem", "Shared Stratagem"), START, devise, stab({}), share, END, END, first, second)


def test_a_set_up_strike_serves_an_allys_next_attack_and_not_its_makers():
    set_up_strike = act("set-up-strike", dice={"d20": [2], "d6": [1, 1]}, target="foe")
    first, second = (step("strike", "pal", {"check.dc": dc}, {"d20": [2]}, target="foe") for dc in (8, 10))
    play(character("Set-Up Strike"), START, set_up_strike, stab({"check.dc": 10}), END, END, first, second)


def test_a_scorching_column_burns_and_stays_and_uses_up_the_aura():
    thing = character("Impulses", "Channel Elements", "Scorching Column", weapons=[])
    column = act("scorching-column", {"foe.hp": 100 - 7}, {"d20": [15, 15], "d6": [3, 4]}, origin=[2, 1])
    walk = step("stride", "foe", {"foe.hp": 93 - 3}, to=[1, 1])
    spent = column | {"expect": {"refused": "cannot-act"}}
    play(thing, act("channel-elements"), START, column, END, walk, END, END, spent, placed=True)


def test_a_performance_fascinates_on_a_success_only_outside_a_fight():
    thing, dice = character("Fascinating Performance"), {"d20": [10]}
    play(thing, act("fascinating-performance", {"foe.conditions.fascinated": True}, dice, target="foe"))
    play(thing, START, act("fascinating-performance", {"foe.conditions.fascinated": None}, dice, target="foe"))


def test_spellstrike_gives_an_attack_spell_the_strikes_result():
    thing = character("Spellstrike")
    zap = {"traits": ["cantrip"], "rank": 0, "range": 30, "operations": [{"do": "attack", "damage": "5 fire"}]}
    thing.data.update({"spell_attack": -20, "spells": {"zap": zap}})
    play(thing, act("spellstrike", {"foe.hp": 100 - 2 * 6 - 2 * 5}, {"d20": [10], "d6": [1, 1]}, target="foe"))


@pytest.mark.parametrize(
    ("name", "target", "expected"),
    [
        ("Flash of Grandeur", "pal", {"pal.hp": 100 - 40 + 7, "foe.conditions.dazzled": True}),
        ("Selfish Shield", "it", {"it.hp": 63 - 20 + 4}),
        ("Destructive Vengeance", "it", {"it.hp": 63 - 20 - 2, "foe.hp": 98}),
    ],
)
def test_a_champions_reaction(name, target, expected):
    answer = step("answer", "it", expected, {"d6": [1] * 4}, choice=name.lower().replace(" ", "-"))
    play(character(name), club(target), answer, placed=True)


def test_a_foe_that_ducks_cover_fire_is_harder_to_hit():
    thing = character("Cover Fire")
    thing.data["strikes"]["gun"] = {"attack": 5, "damage": "1 piercing", "range": 60, "group": "firearm"}
    for choice, expected in (
        ("duck", {"check.dc": 12, "check.total": 7}),
        ("stand", {"check.dc": 10, "check.total": 8}),
    ):
        play(thing, act("cover-fire", target="foe"), step("answer", "foe", expected, {"d20": [2]}, choice=choice))


def test_divine_grace_adds_2_to_one_save_against_a_spell():
    thing = character("Divine Grace")
    thing.data.update({"spell_dc": 20, "spells": {"zap": {"traits": ["cantrip"], "rank": 0, **BLAST}}})
    grace = step("answer", "it", {"check.total": 10 + 12 + 2, "it.reflex": 12}, {"d20": [10]}, choice="divine-grace")
    play(thing, step("cast", spell="zap", targets=["it"], dice={"d20": [10]}), grace)


@pytest.mark.parametrize(("more", "extra"), [((), 2), (("Instinct Ability",), 3)])
def test_an_archetypes_instinct_waits_for_its_feat_and_does_not_grow(more, extra):
    thing = character("Barbarian Dedication", "Rage", "Fury Instinct", *more)
    thing.data["strikes"]["axe"] = {"attack": 5, "damage": "1 slashing"}
    play(
        thing, act("rage"), step("strike", "it", {"foe.hp": 99 - extra}, {"d20": [9]}, target="foe", **{"with": "axe"})
    )


def test_a_known_weakness_helps_the_stratagems_attack():
    thing = character("Devise a Stratagem", "Known Weaknesses")
    study = step("answer", choice="known-weaknesses", dice={"d20": [20, 3]})
    devise = act("devise-a-stratagem", target="foe", choose=["attack"])
    play(thing, START, devise, study, stab({"check.total": 3 + 14 + 1 + 1}), stab({"check.total": 2 + 14 - 4}))


def test_a_stance_may_lengthen_a_step():
    said = "You gain a +1 status bonus to Reflex saves."
    claw = {"key": "FlatModifier", "selector": "reflex", "value": 1}
    known = Known([read(entry("Stance: Tiger Stance", "effect", said, rules=[claw | {"type": "status"}]))])
    link = {"uuid": "Compendium.pf2e.feat-effects.Item.Stance: Tiger Stance", "name": "Stance: Tiger Stance"}
    stance = {"actionType": {"value": "action"}, "actions": {"value": 1}, "traits": {"value": ["stance"]}}
    feat = read(entry("Prowl", "action", said, selfEffect=link, **stance), known)
    thing = character()
    thing.data["abilities"] = {"prowl": feat.data}
    far = step("step", path=[[-1, 0], [-2, 0]], expect={"it.at": [-2, 0]})
    play(thing, START, far | {"expect": {"refused": "too-far"}}, act("prowl"), far, placed=True)


def test_a_stance_is_listed_if_its_effect_only_repeats_its_text():
    said = "A creature that enters your square takes 2 piercing damage each time it moves, unless it sings."
    known = Known([read(entry("Stance: Briar", "effect", said, rules=[]))])
    link = {"uuid": "Compendium.pf2e.feat-effects.Item.Stance: Briar", "name": "Stance: Briar"}
    stance = {"actionType": {"value": "action"}, "actions": {"value": 1}, "traits": {"value": ["stance"]}}
    assert read(entry("Briar", "action", said, selfEffect=link, **stance), known).unautomated


@pytest.mark.parametrize("name", ["Quick-Tempered", "Channel Elements"])
def test_a_feature_that_uses_another_stands_by_itself_for_the_builder(name):
    feat = read(entry(name, "feat", category="class", level={"value": 1}))
    assert len(feat.data["abilities"]) == 2

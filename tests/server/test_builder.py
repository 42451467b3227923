"""The builder over the wire, through the Python client."""

import asyncio
import json
import re

import pytest
from foreign_files import entry
from wire import FOE, HERO

from turnlog.clients.python import Client, Refused
from turnlog.server.library.builder import catalogue

ANA = {
    "name": "Ana", "ancestry": "wayfolk", "ancestry_boosts": ["str", "con"], "heritage": "Trail-hardened",
    "background": "stretcher-bearer", "background_boosts": ["wis", "str"], "class": "linebreaker",
    "key_attribute": "str", "1.boosts": ["str", "dex", "con", "wis"], "1.skills": ["crafting", "society", "stealth"],
    "1.ancestry_feat": "far-from-home", "1.class_feat": "headlong",
    "gear": ["longsword", "steel-shield", "chain-mail", "knife", "knife"],
}  # fmt: skip
SECOND = {"2.class_feat": ["dig-in"], "2.skill_feat": ["well-read"]}


async def seat_for(venue, gm, role="player", *creatures):
    return Client(venue.url, (await gm.ask("invited", type="invite", role=role, creatures=creatures))["token"])


def questions(form):
    return {question.key: question for step in form.steps for question in step.questions}


async def test_a_player_builds_and_levels_only_their_own_and_only_from_the_library(venue):
    gm = await venue.table(hero=HERO, foe=FOE)
    async with await seat_for(venue, gm) as player:
        assert len((await player.ask_builder()).steps) == 10
        for changes, words in [
            ({"1.class_feat": "instant-win"}, "no feat in this table's library"),
            ({"heritage": ["stormmarked", "port-raised"]}, "Only one heritage"),
            ({"level": "2"}, "no higher than the party's level"),
            ({"gear": ["chain-mail"] * 3}, "costs 180 credits, and starting wealth is 150"),
            ({"1.boosts": ["luck"]}, 'no choice "luck"'),
            ({"hp": "99"}, 'no question here called "hp"'),
            ({"name": " "}, "needs a name"),
        ]:
            with pytest.raises(Refused, match=words):
                await player.build_character(ANA | changes)
        with pytest.raises(Refused, match="Only the GM can allow"):
            await player.build_character(ANA | {"1.class_feat": "sidestep"}, override="please")
        assert await player.build_character(ANA) == "ana"
        for forbidden in (
            player.build_character(ANA),
            player.build_character(ANA, "ana"),
            player.level_up("hero", {}),
            player.reward(),
            player.ask_builder({}, "sheet", "foe"),
        ):
            with pytest.raises(Refused) as refusal:
                await forbidden
            assert refusal.value.code == "forbidden"
        assert "a level takes 1,000" in (await player.ask_builder({}, "level", "ana")).obstacle
        await gm.do(do="xp", amount=1000)
        await player.level_up("ana", SECOND)
    ana = (await gm.look())["creatures"]["ana"]
    assert (ana["level"], ana["ac"], ana["money"]) == (2, 10 + 1 + 4 + 4, f"{150 - 10 - 20 - 60 - 2 * 2} credits")
    assert [name for name, item in ana["gear"].items() if item["carried"] == "held"] == ["longsword", "steel-shield"]


async def test_a_request_that_is_sent_again_changes_nothing(venue):
    gm = await venue.table()
    answers = {key: [each] if isinstance(each, str) else each for key, each in ANA.items()}
    for _ in range(2):
        assert (await gm.ask("built", type="build", id="a", answers=answers))["creature"] == "ana"
    await gm.do(do="xp", amount=2000)
    for _ in range(2):
        reply = await gm.ask("built", type="build", id="b", purpose="level", creature="ana", answers=SECOND)
        assert reply["type"] == "built"
    assert [(each["level"], each["xp"]) for each in (await gm.look())["creatures"].values()] == [(2, 1000)]


async def test_the_gm_builds_anew_from_the_choices_that_it_has(venue):
    wire = await venue.table()
    async with Client(venue.url, wire.token) as gm:
        await gm.build_character(ANA | SECOND | {"level": "2"})
        form = await gm.ask_builder({}, "anew", "ana")
        assert not any(each.problems or each.unfinished for each in questions(form).values())
        await gm.build_character(form.answers | {"heritage": "stormmarked"}, "ana")
    ana = (await wire.look())["creatures"]["ana"]
    assert (ana["max_hp"], ana["money"]) == (8 + 2 * (10 + 2), f"{300 - 94} credits")


@pytest.mark.parametrize(
    ("ancestry", "its_class"), [("wayfolk", "resonant"), ("hullborn", "prowler"), ("cairnkin", "linebreaker")]
)
async def test_the_starter_options_reach_level_5_with_a_real_choice_of_each_feat(venue, ancestry, its_class):
    answers = {"name": ["Ana"], "level": ["5"], "ancestry": [ancestry], "class": [its_class]}
    async with Client(venue.url, (await venue.table()).token) as gm:
        while question := next(
            (each for each in questions(await gm.ask_builder(answers)).values() if each.unfinished), None
        ):
            legal = [
                each.id
                for each in question.choices
                if not each.why_not and each.id not in answers.get(question.key, ())
            ]
            assert len(legal) > 1 or not question.key.endswith("_feat"), question.key
            if question.key == "background_boosts":
                legal = ["str", "wis"]
            one_of_each = question.key.endswith("signature")
            had = answers.get(question.key, [])
            answers[question.key] = (
                [legal[0], legal[-1]][: question.many] if one_of_each else had + legal[: question.many - len(had)]
            )
        assert await gm.build_character(answers) == "ana"


def foundry_files():
    def rows(*lists):
        return {str(index): {"value": each} for index, each in enumerate(lists)}

    def named(*pairs):
        return {name: {"name": name, "level": level} for name, level in pairs}

    def feat(name, category, level, traits, *needs, **more):
        needed = {"value": [{"value": each} for each in needs]}
        return entry(
            name,
            "feat",
            "Words.",
            category=category,
            level={"value": level},
            traits={"value": traits},
            prerequisites=needed,
            **more,
        )

    free = ["str", "dex", "con", "int", "wis", "cha"]
    half = {"key": "Resistance", "type": "cold", "value": "max(1,floor(@actor.level/2))"}
    documents = [
        entry(
            "Marshfolk",
            "ancestry",
            hp=10,
            speed=20,
            size="sm",
            vision="darkvision",
            boosts=rows(["con"], ["wis"], free),
            flaws=rows(["cha"]),
            traits={"value": ["marshfolk", "humanoid"]},
        ),
        entry("Frost Marshfolk", "heritage", ancestry={"name": "Marshfolk", "slug": "marshfolk"}, rules=[half]),
        entry(
            "Reed Cutter",
            "background",
            boosts=rows(["str", "wis"], free),
            trainedSkills={"value": ["nature"], "lore": ["Reed"]},
            items=named(("Bog Legs", 1)),
        ),
        entry(
            "Fenwitch",
            "class",
            hp=6,
            keyAbility={"value": ["wis"]},
            perception=1,
            spellcasting=1,
            savingThrows={"fortitude": 1, "reflex": 1, "will": 2},
            attacks={"simple": 1, "unarmed": 1, "martial": 0, "other": {"name": "", "rank": 0}},
            defenses={"unarmored": 1, "light": 0},
            trainedSkills={"additional": 1, "value": ["occultism"]},
            classFeatLevels={"value": [2, 4]},
            items=named(
                ("Fen Spellcasting", 1),
                ("Spell Repertoire", 1),
                ("Reflex Expertise", 2),
                ("Weapon Expertise", 2),
                ("Will-o'-Wisp", 1),
            ),
        ),
        feat(
            "Bog Legs",
            "skill",
            1,
            ["general", "skill"],
            "trained in Nature",
            rules=[{"key": "FlatModifier", "selector": "hp", "value": "@actor.level"}],
        ),
        feat(
            "Mud Sense",
            "ancestry",
            1,
            ["marshfolk"],
            rules=[{"key": "ActiveEffectLike", "mode": "upgrade", "path": "system.skills.survival.rank", "value": 1}],
        ),
        feat("Eeler Dedication", "class", 2, ["archetype", "dedication"], "Strength +2", "Dexterity 14"),
        feat("Eel Grip", "class", 2, ["archetype"], "Eeler Dedication"),
        entry("Holy Word", "spell", "Words.", level={"value": 1}, traits={"value": [], "traditions": ["divine"]}),
        entry(
            "Secret Crown", "equipment", "Words.", price={"value": {"gp": 1}}, traits={"value": [], "rarity": "unique"}
        ),
    ]
    return [(f"{each['name']}.json", json.dumps(each).encode()) for each in documents]


async def test_foundrys_options_are_imported_built_from_and_exported(venue):
    wire = await venue.table()
    answers = {
        "name": "Fen", "level": "2", "ancestry": "Marshfolk", "ancestry_boosts": "str", "heritage": "frost-marshfolk",
        "background": "reed-cutter", "background_boosts": ["wis", "dex"], "class": "fenwitch", "tradition": "primal",
        "1.boosts": ["str", "con", "wis", "cha"], "1.skills": "stealth", "1.ancestry_feat": "mud-sense",
    }  # fmt: skip
    async with Client(venue.url, wire.token) as gm:
        results = [each async for batch in gm.import_files(foundry_files()) for each in batch.results]
        assert [each.error for each in results] == [""] * len(results)
        cards = {each.card.name: each.card for each in results}
        assert "Features known only by name: Will-o'-Wisp" in cards["Fenwitch"].unautomated
        asked = questions(await gm.ask_builder(answers))
        reasons = {each.id: each.why_not for each in asked["2.class_feat"].choices}
        assert reasons["eeler-dedication"] == "Eeler Dedication has the prerequisite Dexterity +2."
        assert reasons["eel-grip"] == "Eel Grip needs the Eeler dedication first."
        assert not {"holy-word", "secret-crown"} & {
            each.id for key in ("1.spells", "gear") for each in asked[key].choices
        }
        await gm.build_character(answers, override="spells later")
        for name in ("Marshfolk", "Frost Marshfolk", "Reed Cutter", "Fenwitch", "Bog Legs"):
            written = await gm.export_thing(cards[name].id)
            [again] = [
                each async for batch in gm.import_files([("a.yaml", written.encode())]) for each in batch.results
            ]
            assert (again.card, again.replaced) == (cards[name], True)
    fen, sheet = (
        (await wire.look())["creatures"]["fen"],
        (await wire.ask("sheet", type="sheet", creature="fen"))["sheet"],
    )
    assert (fen["max_hp"], fen["reflex"], fen["slots"]) == (10 + 2 * (6 + 2 + 1), 1 + 2 + 4, {"1": 3})
    assert (sheet["size"], sheet["senses"], sheet["resistances"]) == (
        "small",
        ["darkvision"],
        [{"type": "cold", "value": 1}],
    )
    ranks = [sheet["proficiencies"].get(each) for each in ("reed-lore", "survival", "simple", "martial")]
    assert ranks == ["trained", "trained", "expert", None]


async def test_a_watcher_builds_nothing(venue):
    watcher = await venue.guest(await venue.table(), "spectator")
    assert (await watcher.ask("builder", type="builder"))["code"] == "forbidden"


async def test_a_player_cannot_draw_the_gms_treasure_out_of_the_library(venue):
    wire = await venue.table()
    async with Client(venue.url, wire.token) as gm:
        assert [batch async for batch in gm.import_files(foundry_files())]
    player = await venue.guest(wire, "player")
    for answers in ({"gear": ["secret crown"]}, {"gear": ["secret-crow"]}, {"1.spells": ["furnace bloom"]}):
        refusal = await player.ask("builder", type="builder", answers=answers)
        assert not {"secret-crown", "furnace-bloom"} & {*re.findall(r"[\w-]+", refusal["message"])}


async def test_a_player_retrains_a_feat_into_one_of_the_librarys(venue):
    gm = await venue.table()
    async with await seat_for(venue, gm) as player, Client(venue.url, gm.token) as referee:
        await player.build_character(ANA)
        await gm.do(do="xp", amount=1000)
        await player.level_up("ana", SECOND)
        asked = questions(await player.ask_builder({"old": "dig-in"}, "retrain", "ana"))
        assert {"headlong", "stealth"} < {each.id for each in asked["old"].choices}
        legal = [each.id for each in asked["2.class_feat"].choices if not each.why_not]
        assert ("sawbones-dedication" in legal, "dig-in" in legal) == (True, False)
        wire = await venue.join((await gm.ask("invited", type="invite", role="player", creatures=["ana"]))["token"])

        async def retrain(reply, new):
            answers = {"old": ["dig-in"], "2.class_feat": new}
            return await wire.ask(
                reply, type="build", id=f"to {new}", purpose="retrain", creature="ana", answers=answers
            )

        assert "what to learn" in (await retrain("refused", []))["message"]
        assert "only for Prowler" in (await retrain("refused", ["sidestep"]))["message"]
        await retrain("built", ["sawbones-dedication"])
        await gm.do(do="downtime", days=7)
        assert (await referee.ask_builder({}, "anew", "ana")).answers["2.class_feat"] == ("sawbones-dedication",)


async def test_the_form_asks_for_the_choice_inside_a_feat_and_keeps_it(venue):
    third = ANA | SECOND | {"level": "3", "3.increase": "athletics", "3.general_feat": "militia-year"}
    async with Client(venue.url, (await venue.table()).token) as gm:
        question = questions(await gm.ask_builder(third))["3.pick-militia-year"]
        assert (question.label, [each.id for each in question.choices]) == (
            "Militia year",
            ["arms-drill", "armour-drill"],
        )
        await gm.build_character(third | {question.key: "arms-drill"})
        assert (await gm.ask_builder({}, "anew", "ana")).answers[question.key] == ("arms-drill",)


async def test_the_gm_sees_a_players_draft_and_allows_it_or_turns_it_down(venue):
    gm = await venue.table()
    player = await venue.guest(gm, "player")
    answers = {key: [each] if isinstance(each, str) else each for key, each in ANA.items()}
    answers["1.class_feat"] = ["sidestep"]
    await player.ask("drafts", type="propose", id="first", answers=answers)
    [draft] = (await gm.ask("drafts", type="drafts"))["drafts"]
    assert "Sidestep" in draft["problems"][0]
    assert any("Players' drafts" in line["text"] for update in gm.updates for line in update["log"])
    assert (await gm.ask("drafts", type="drafts", without=draft["seat"]))["drafts"] == []
    await player.ask("drafts", type="propose", id="second", answers=answers)
    allowed = {"answers": draft["answers"], "seat": draft["seat"], "override": "It suits her."}
    assert (await player.ask("built", type="build", id="own", **allowed))["code"] == "forbidden"
    assert (await gm.ask("built", type="build", id="allowed", **allowed))["creature"] == "ana"
    seats = (await gm.ask("seats", type="seats"))["seats"]
    assert [each["creatures"] for each in seats if each["seat"] == draft["seat"]] == [["ana"]]
    assert (await gm.ask("drafts", type="drafts"))["drafts"] == []


async def test_common_options_come_first_and_then_they_go_by_name(venue):
    gm = await venue.table()
    async with Client(venue.url, gm.token) as client:
        rarities = {"Zealot": "common", "Aardvark keeper": "rare", "Abacus maker": "common"}
        documents = [entry(name, "background", traits={"rarity": each}) for name, each in rarities.items()]
        assert [each async for each in client.import_files([("it.json", json.dumps(documents).encode())])]
        labels = [each.label for each in questions(await client.ask_builder())["background"].choices]
    assert (labels[0], labels[-2:]) == ("Abacus maker", ["Zealot", "Aardvark keeper"])


async def test_an_empty_list_says_what_to_import(venue):
    gm = await venue.table()
    async with Client(venue.url, gm.token) as client:
        bare = entry("Mossfolk", "ancestry", hp=8, speed=25, size="med")
        assert [each async for each in client.import_files([("it.json", json.dumps(bare).encode())])]
        asked = questions(await client.ask_builder({"ancestry": "mossfolk", "class": "linebreaker"}))
    assert "import feat files" in asked["1.ancestry_feat"].empty
    assert asked["1.class_feat"].empty == ""


async def test_a_party_shares_one_catalogue_until_an_option_changes(venue, monkeypatch):
    made, assemble = [], catalogue._assembled
    monkeypatch.setattr(catalogue, "_assembled", lambda *kept: made.append(1) or assemble(*kept))
    gm = await venue.table()
    async with Client(venue.url, gm.token) as client, await seat_for(venue, gm) as player:
        await asyncio.gather(client.ask_builder(), player.ask_builder())
        imp = {
            "name": "Imp",
            "type": "npc",
            "system": {"attributes": {"hp": {"max": 9}, "ac": {"value": 12}}},
            "items": [],
        }
        for document, times in ((imp, 1), (entry("Zealot", "background"), 2)):
            assert [each async for each in client.import_files([("it.json", json.dumps(document).encode())])]
            await player.ask_builder()
            assert len(made) == times

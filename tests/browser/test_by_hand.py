import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

SENTENCE = "If the target is standing in <b>water</b>, it takes 3 cold damage and is clumsy 2 for 1 minute."
HEX = {
    "targets": 1,
    "operations": [
        {"do": "choose", "name": "element", "options": ["fire", "cold"], "question": "Which element?"},
        {"do": "damage", "damage": "1 $element"},
        {"do": "by-hand", "text": SENTENCE},
    ],
}


async def test_a_choice_is_asked_and_the_gm_applies_a_foes_card_that_a_player_cannot_read(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await sample.command({"do": "end"})
    await sample.command({"do": "add", "creature": "witch", "sheet": {"hp": 20, "ac": 15, "abilities": {"hex": HEX}}})
    await gm.show("Witch")
    await gm.take("Hex")
    await gm.target("Bulwark").click()
    await expect(gm.prompt).to_contain_text("Which element?")
    await gm.tap("Cold", gm.prompt)

    card = gm.part("Hex")
    await expect(card).to_contain_text(SENTENCE)
    await gm.is_accessible()
    await gm.tap("Clumsy 2 for 1 minute", card)
    await expect(card.get_by_role("button", name="✓ Clumsy 2")).to_be_visible()
    await expect(player.card).to_contain_text("clumsy 2")

    await card.get_by_role("button", name="Change").click()
    await card.get_by_label("Bulwark").uncheck()
    await card.get_by_label("Halo").check()
    await gm.tap("3 cold damage", card)
    await gm.reads("Halo takes 3 cold damage")
    await gm.tap("Done", card)
    await expect(card).to_be_hidden()

    await player.reads("By hand: the GM applies something of Witch's on Bulwark")
    assert "water" not in (await player.page.locator("body").text_content())

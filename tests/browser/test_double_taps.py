"""Finds every control by trying each in turn, drawer within drawer, and double-taps it."""

from pathlib import Path

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

DEEPEST = 3
# These lead away from the table, or put another view in its place. None sends a command.
ELSEWHERE = ("Timeline", "See the table then", "View as", "Fork", "Library", "Scenes", "Audit", "Summary", "Replay")
ELSEWHERE += ("Add…",)  # the editor's hundreds of fields


async def crawl(visit, token):
    """Return the commands that were sent. Fail if both halves of any double tap reach the page."""
    person = await visit(
        token, prepare=lambda page: page.add_init_script(path=Path(__file__).with_name("crawler.js")), guarded=True
    )
    page, sent = person.page, set()
    await page.set_viewport_size({"width": 1000, "height": 600})  # it is quicker to paint
    await expect(page.locator(".offer").first).to_be_visible()
    first = await page.evaluate("crawler.outcome()")
    tried, waiting = set(), [((), "", first["names"])]
    while waiting:
        path, place, names = waiting.pop(0)
        now = None
        for name in [each for each in names if each not in tried and not each.startswith(ELSEWHERE)]:
            tried.add(name)
            if now is None or now["place"] != place or name not in now["names"]:
                await page.evaluate("path => crawler.follow(path)", path)
            if not (point := await page.evaluate("name => crawler.aim(name)", name)):
                continue
            await page.mouse.dblclick(*point)
            now = await page.evaluate("crawler.outcome()")
            assert now["taps"] <= 1, (*path, name)
            assert len(now["commands"]) == len(set(now["commands"])), (*path, name)
            sent.update(now["commands"])
            fresh = now["names"] if now["place"] != place else [each for each in now["names"] if each not in names]
            if now["place"] and fresh and len(path) < DEEPEST:
                waiting.append(((*path, name), now["place"], fresh))
    print(len(tried), sorted(sent))
    return sent


async def test_the_gms_controls_in_a_fight(sample, visit):
    await sample.command({"do": "gain", "target": "bulwark", "condition": "frightened", "value": 2})
    await sample.command({"do": "pin", "name": "Alarm", "count": 1})
    await sample.command({"do": "check", "actor": "bulwark", "stat": "will"})
    sent = await crawl(visit, sample.gm_token)
    assert sent >= {"strike", "stride", "end_turn", "reroll", "damage", "heal", "undo", "redo", "pin", "lose", "end"}


async def test_a_players_controls_between_fights(sample, visit):
    await sample.command({"do": "end"})
    await sample.command({"do": "stock", "name": "rope", "item": {"price": "1 credit"}})
    sent = await crawl(visit, await sample.invite("player", ["halo"]))
    assert sent >= {"cast", "buy", "plan", "prefer", "say", "take_back"}

import assert from "node:assert/strict";
import { test } from "node:test";
import { reduce, UNSEATED } from "../../clients/web/connection/state.js";
import { Store } from "../../clients/web/connection/store.js";
import { effect } from "../../clients/web/vendor/signals.js";

const VIEW = { round: 1, turn: "ana", map: { walls: [], fog: [] }, creatures: { ana: { hp: 9 }, orc: { hp: 5 } } };
const WELCOME = {
  type: "welcomed",
  frame: { table: "t", seat: "s", role: "player", creatures: ["ana"], state: VIEW, recent: [] },
};
const update = (patch, more) => ({ type: "updated", frame: { cursor: "c", patch, log: [], ...more } });
const after = (...actions) => actions.reduce(reduce, reduce(UNSEATED, WELCOME));

test("a patch changes what it names, and all else keeps its identity", () => {
  const before = after();
  const now = reduce(before, update({ creatures: { orc: { hp: 2 } }, map: { fog: [[0, 0]] } }));
  assert.deepEqual(now.table.creatures.get("orc"), { id: "orc", hp: 2 });
  assert.equal(before.table.creatures.get("orc").hp, 5);
  assert.equal(now.table.creatures.get("ana"), before.table.creatures.get("ana"));
  assert.equal(now.table.map.walls, before.table.map.walls);
  assert.equal(now.log, before.log);
  assert.equal(now.version, before.version + 1);
});

test("a creature can go, and one may be called __proto__", () => {
  const { table } = after(update(JSON.parse('{"gone": ["orc"], "creatures": {"__proto__": {"hp": 1}}}')));
  assert.deepEqual([...table.creatures.keys()], ["ana", "__proto__"]);
});

test("an undo strikes its entry through, and a redo puts it back", () => {
  const struck = update({}, { cursor: "1", log: [{ text: "Ana Strikes" }] });
  const undone = after(struck, update({}, { undoes: ["1"] }));
  assert.deepEqual([undone.log[0].undone, undone.retracings], [true, 1]);
  assert.equal(reduce(undone, update({}, { redoes: ["1"] })).log[0].undone, false);
});

test("an entry whose command still stands is replaced, and not struck through", () => {
  const struck = update({}, { cursor: "1", log: [{ text: "Ana Strikes" }] });
  const [entry] = after(struck, update({}, { undoes: ["1"], replaced: ["1"] })).log;
  assert.deepEqual([entry.undone, entry.replaced], [false, true]);
});

test("two refusals in the same words are one notice, which the next tap clears", () => {
  const refused = (tap) => ({ type: "notified", notice: { message: "Too far.", overridable: [tap] } });
  const state = after(refused("first"), refused("second"));
  assert.deepEqual(state.notices, [{ message: "Too far.", overridable: ["first", "second"] }]);
  assert.deepEqual(reduce(state, { type: "tapped" }).notices, []);
});

test("a new ping replaces its sender's last, and is not faded with it", () => {
  const [old, fresh] = [1, 2].map((id) => ({ id, by: "GM", at: [id, id] }));
  const state = after({ type: "pointed", ping: old }, { type: "pointed", ping: fresh }, { type: "faded", ping: old });
  assert.deepEqual(state.pings, [fresh]);
});

test("a reader of the store hears only of what it has read", () => {
  const store = new Store();
  store.dispatch(WELCOME);
  const readers = {
    round: () => store.table.round,
    ana: () => store.table.creatures.get("ana"),
    orc: () => store.table.creatures.get("orc"),
    count: () => store.table.creatures.size,
    log: () => store.log,
  };
  const heard = [];
  for (const [name, read] of Object.entries(readers)) effect(() => void heard.push([name, read()]));
  heard.length = 0;
  store.dispatch(update({ creatures: { orc: { hp: 2 } } }));
  assert.deepEqual(heard, [["orc", { id: "orc", hp: 2 }]]);
});

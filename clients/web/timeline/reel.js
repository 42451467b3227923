// A stretch of the history, the place in it that is on show, and the table as it stood there.
import { patched } from "../connection/updates.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Account, Frame, Table } from "../protocol.js" */

/** @typedef {"command" | "turn" | "round"} Unit */

const PAGE = 100;
const STARTS = { turn: ["turn", "round", "encounter"], round: ["round", "encounter"] };
const BESIDE_THE_GAME = ["undo", "dispute", "reveal_dice", "chat"];

export class Reel {
  /** @type {Account[]} Oldest first. */
  entries = [];
  /** Whether the log goes on beyond them. */
  more = { before: false, after: false };
  /** The entry that is wanted. `seen` follows it as fast as the server answers. */
  cursor = "";
  /** @type {{cursor: string, table: Table} | null} */
  seen = null;
  /** Whether moves that were taken back are stopped at. */
  abandoned = false;

  #seat;
  #changed;
  #failed;
  #looking = false;
  #retracings;
  /** @type {Promise<unknown>} Pages are loaded one after another, so that each joins on to the last. */
  #loading = Promise.resolve();

  /** @param {Sitting} seat @param {() => void} changed @param {(message: string) => void} failed */
  constructor(seat, changed, failed) {
    this.#seat = seat;
    this.#changed = changed;
    this.#failed = failed;
    this.#retracings = seat.retracings;
  }

  get stops() {
    const onTheLine = (/** @type {Account} */ { undone, kinds }) => !undone && !kinds.some((kind) => BESIDE_THE_GAME.includes(kind));
    return this.entries.filter((each) => this.abandoned || each.cursor === this.cursor || onTheLine(each));
  }

  get index() {
    return this.stops.findIndex(({ cursor }) => cursor === this.cursor);
  }

  /** At that entry, or else the latest. @param {string} [at] */
  open(at) {
    return this.#inTurn(async () => {
      if (!(await this.#loadAround(at))) return;
      const first = at ? this.entries.find(({ cursor }) => cursor === at) : (this.stops.at(-1) ?? this.entries.at(-1));
      if (!first) return this.#failed("Nothing has happened at this table yet.");
      this.abandoned ||= Boolean(first.undone);
      this.show(first.cursor);
    });
  }

  /** @param {string} cursor */
  show(cursor) {
    this.cursor = cursor;
    this.#look();
    this.#changed();
  }

  /** @param {boolean} abandoned */
  showAbandoned(abandoned) {
    this.abandoned = abandoned;
    this.#changed();
  }

  /** Whether there was anywhere to go. @param {"before" | "after"} side @param {Unit} unit @returns {Promise<boolean>} */
  async step(side, unit) {
    const { stops, index } = this;
    const ahead = side === "after" ? stops.slice(index + 1) : stops.slice(0, index).reverse();
    const next = ahead.find(({ starts = "" }) => unit === "command" || STARTS[unit].includes(starts));
    if (!next && this.more[side]) return (await this.extend(side)) && this.step(side, unit);
    const stop = next ?? ahead.at(-1);
    if (stop) this.show(stop.cursor);
    return Boolean(stop);
  }

  /** Whether the server answered. @param {"before" | "after"} side */
  extend(side) {
    return this.#inTurn(async () => {
      const edge = this.entries.at(side === "before" ? 0 : -1);
      const page = edge && (await this.#ask({ type: "history", [side]: edge.cursor, limit: PAGE }));
      if (!page) return false;
      this.entries = side === "before" ? [...page.entries, ...this.entries] : [...this.entries, ...page.entries];
      this.more[side] = page.more;
      this.#changed();
      return true;
    });
  }

  /** The live game has moved on, or the connection is back. */
  catchUp() {
    if (!this.seen) return;
    this.#look();
    if (this.#retracings === this.#seat.retracings) return void (this.more.after || this.extend("after"));
    this.#retracings = this.#seat.retracings; // an undo changes which of the loaded entries are abandoned
    this.#inTurn(() => this.#loadAround(this.cursor)).then(this.#changed);
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#loading.then(work);
    this.#loading = done;
    return done;
  }

  /** @param {string} [at] */
  async #loadAround(at) {
    const [before, itself, after] = await Promise.all([
      this.#ask({ type: "history", before: at, limit: PAGE }),
      at ? this.#ask({ type: "why", at }) : undefined,
      at ? this.#ask({ type: "history", after: at, limit: PAGE }) : undefined,
    ]);
    if (!before || (at && !(itself && after))) return false;
    this.entries = [...before.entries, ...(itself && after ? [itself.why.entry, ...after.entries] : [])];
    this.more = { before: before.more, after: Boolean(after?.more) };
    return true;
  }

  /** One at a time and always the newest, however fast the slider moves. */
  async #look() {
    if (this.#looking) return;
    this.#looking = true;
    while (this.seen?.cursor !== this.cursor) {
      const { cursor } = this;
      const answer = await this.#ask({ type: "look", at: cursor });
      if (!answer) break;
      this.seen = { cursor, table: patched(null, answer.state) };
      this.#changed();
    }
    this.#looking = false;
  }

  /** @param {Frame} request */
  async #ask(request) {
    const answer = await this.#seat.ask(request);
    if (answer.type !== "refused") return answer;
    if (answer.code !== "offline" || !this.seen) this.#failed(answer.message);
    return undefined;
  }
}

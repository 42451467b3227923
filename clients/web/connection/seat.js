// One seat at one table: what it sees, and what it sends.
import { words } from "../widgets/words.js";
import { frameOf, isNotice, newId, Outbox, whyStale } from "./outbox.js";
import { Pictures } from "./pictures.js";
import { Receipts } from "./receipts.js";
import { Socket } from "./socket.js";
import { logged, patched } from "./updates.js";
/** @import { Command, Creature, Entry, Frame, Ping, Role, Square, Table, Told } from "../protocol.js" */
/** @import { Pending } from "./outbox.js" */

const RESEND_MS = 3000;
const RECLAIM_MS = 500;
const PING_MS = 6000;
const NOT_THE_RULES = ["forbidden", "too-fast", "damaged", "internal"];
// What is invalid in these is a slip in an editor, which no reason can allow.
const WRITTEN_OUT = ["add", "revise", "item", "effect", "expose"];
const RETRACING = ["undo", "redo", "correct"];
const OF_NO_TURN = ["dispute", "ruling", "reveal_dice", "say", "assign", "revoke"];
const [REASSIGNED, REVOKED] = [4000, 4001];

/** @typedef {{message: string, overridable: Pending[]}} Notice */
/** What the page needs of a seat, which a stand-in can also give. @typedef {Pick<Seat, keyof Seat>} Sitting */

export class Seat {
  /** @type {Table | null} */
  table = null;
  /** @type {Entry[]} */
  log = [];
  /** @type {Notice[]} */
  notices = [];
  /** @type {Ping[]} The latest of each person who has just pointed at the map. */
  pings = [];
  pictures = new Pictures((request) => this.ask(request));
  /** @type {Role} */
  role = "spectator";
  /** @type {string[]} */
  creatures = [];
  /** @type {string | null} The server's sentence, if it will never admit this token. */
  turnedAway = null;
  tableId = "";
  seatId = "";
  secrets = false;
  /** @type {Receipts | null} */
  receipts = null;
  online = false;
  /** Grows with every update, so that whatever was asked about the table can be asked again. */
  version = 0;
  /** Grows whenever moves are taken back or put back. */
  retracings = 0;

  /** @type {string | undefined} */
  #cursor;
  /** @type {(() => void)[]} */
  #afterPrompt = [];
  #pingsSeen = 0;
  #token;
  #changed;
  #outbox;
  #socket;

  /** @param {string} token @param {() => void} changed */
  constructor(token, changed) {
    this.#token = token;
    this.#changed = changed;
    this.#outbox = new Outbox(token);
    this.#socket = new Socket({
      opened: () => this.#join(),
      updated: (update) => this.#update(update),
      pointed: (frame) => this.#pointed(frame),
      dismissed: ({ code, reason }) => {
        if (code === REASSIGNED) this.#cursor = undefined; // what it has seen was another's view
        if (code === REVOKED) this.#turnAway(reason);
      },
      closed: () => {
        this.online = false;
        changed();
      },
    });
  }

  get isGm() {
    return this.role === "gm";
  }

  get unconfirmed() {
    return this.#outbox.pending.length;
  }

  /** Names the turn that is running. */
  get moment() {
    return `${this.table?.round}:${this.table?.turn}`;
  }

  /** @param {Creature | undefined} creature */
  controls(creature) {
    if (creature?.hp === undefined) return false;
    return this.isGm || this.creatures.some((id) => id === creature.id || id === creature.master);
  }

  /** @param {Frame} request */
  ask(request) {
    return request.type === "claim" ? this.#claim({ ...request, id: newId() }) : this.#socket.ask(request);
  }

  /** A claim whose answer was lost has taken its character, so it is sent until it is answered. @param {Frame} claim */
  async #claim(claim) {
    let answer = await this.#socket.ask(claim);
    while (["offline", "unavailable"].includes(answer.code) && !this.#socket.stopped) {
      await new Promise((resume) => setTimeout(resume, RECLAIM_MS));
      if (this.online) answer = await this.#socket.ask(claim);
    }
    return answer;
  }

  /**
   * @param {Command} command
   * @param {() => void} [accepted] Called when it counts, which may be after the GM has overridden a refusal.
   */
  send(command, accepted) {
    this.sendEach([command], accepted);
  }

  /** One after another, pausing for any prompt between them. @param {Command[]} commands @param {() => void} [accepted] */
  async sendEach(commands, accepted) {
    this.notices = [];
    let told = false;
    const acceptedOnce = () => {
      if (!told) accepted?.();
      told = true;
    };
    for (const [index, command] of commands.entries()) {
      if (index && this.table?.waiting) await new Promise((resume) => this.#afterPrompt.push(() => resume(null)));
      if (this.#outbox.holds(command)) return; // an impatient second tap
      await this.#post(command, acceptedOnce);
    }
  }

  /** Whether the server accepts it. By then, `table` shows what came of it. @param {Command} command */
  async attempt(command) {
    this.notices = [];
    return !this.#outbox.holds(command) && this.#post(command);
  }

  /** A player who had no character has brought one. @param {string} creature */
  adopt(creature) {
    if (!this.isGm && !this.creatures.length) this.creatures = [creature];
    this.#changed();
  }

  /** @param {Square} at */
  point(at) {
    this.#socket.tell({ type: "point", at });
  }

  /** @param {Notice} notice @param {string} reason */
  override({ overridable }, reason) {
    const commands = overridable.map(({ command }) => ({ ...command, override: reason }));
    this.sendEach(commands, overridable[0].accepted);
  }

  /** @param {string} message @param {Pending[]} [overridable] */
  notify(message, overridable = []) {
    const same = this.notices.find((notice) => notice.message === message);
    if (same) same.overridable.push(...overridable);
    else this.notices = [...this.notices, { message, overridable }];
    this.#changed();
  }

  /** @param {Notice} notice */
  dismiss(notice) {
    this.notices = this.notices.filter((each) => each !== notice);
    this.#changed();
  }

  leave() {
    this.online = false;
    this.#socket.stop();
  }

  /** @param {Command} command @param {() => void} [accepted] @returns {Promise<boolean>} */
  #post(command, accepted) {
    return new Promise((settled) => {
      const pending = this.#outbox.add({ command, moment: this.#momentFor(command), accepted, settled });
      if (this.online) this.#deliver(pending);
      this.#changed();
    });
  }

  /** @param {Frame} pointed */
  #pointed({ at, by }) {
    const ping = { id: ++this.#pingsSeen, at, by: by === "gm" ? "GM" : by };
    this.pings = [...this.pings.filter((each) => each.by !== ping.by), ping];
    this.#changed();
    setTimeout(() => {
      this.pings = this.pings.filter((each) => each !== ping);
      this.#changed();
    }, PING_MS);
  }

  async #join() {
    const after = this.#cursor;
    const answer = await this.ask({ type: "join", token: this.#token, after });
    if (answer.type === "welcome") {
      this.#welcome(answer);
    } else if (answer.code === "invalid" && after !== undefined) {
      this.#cursor = undefined;
      this.#join();
    } else if (["forbidden", "invalid", "damaged"].includes(answer.code)) {
      this.#turnAway(answer.message);
    } else if (answer.code !== "offline") {
      this.#socket.reconnect();
    }
  }

  /** @param {string} why */
  #turnAway(why) {
    this.turnedAway = why;
    this.leave();
    this.#changed();
  }

  /** @param {Frame} welcome */
  #welcome(welcome) {
    this.tableId = welcome.table;
    this.seatId = welcome.seat;
    this.secrets = Boolean(welcome.secrets);
    this.receipts ??= new Receipts(this.tableId, this.secrets);
    this.role = welcome.role;
    this.creatures = welcome.creatures;
    this.log = /** @type {Told[]} */ (welcome.recent).reduce(logged, []);
    this.online = true;
    this.#advance(welcome.cursor, patched(null, welcome.state));
    for (const pending of this.#outbox.pending) this.#resend(pending);
  }

  /** @param {Frame} update */
  #update({ cursor, patch, log, undoes, redoes, earlier = [], receipt }) {
    this.log = [...earlier, { cursor, log, undoes, redoes }].reduce(logged, this.log);
    if (undoes || redoes) this.retracings++;
    if (receipt) this.receipts?.add(receipt, log[0]?.text ?? "");
    this.#advance(cursor, patched(this.table, patch));
  }

  /** @param {string} cursor @param {Table} table */
  #advance(cursor, table) {
    this.#cursor = cursor;
    this.table = table;
    this.version++;
    if (!table.waiting) for (const resume of this.#afterPrompt.splice(0)) resume();
    this.#changed();
  }

  /** An answer belongs to one question, and any other command to one turn. @param {Command} command */
  #momentFor(command) {
    if (OF_NO_TURN.includes(command.do)) return "";
    return command.do === "answer" ? `${this.moment}:${JSON.stringify(this.table?.prompts)}` : this.moment;
  }

  /** @param {Pending} pending */
  #resend(pending) {
    const reason = whyStale(pending, this.#momentFor(pending.command));
    if (!reason) return void this.#deliver(pending);
    this.#outbox.settle(pending, false);
    const what = `“${words(pending.command.do)}”`;
    this.notify(
      pending.sent
        ? `${what} was never confirmed, and is not sent again because ${reason}. The log shows whether it counted.`
        : `${what} was not sent, because ${reason}.`,
    );
  }

  /** @param {Pending} pending */
  async #deliver(pending) {
    this.#outbox.markSent(pending);
    const answer = await this.ask(frameOf(pending));
    if (answer.code === "offline") return; // the next welcome takes it up
    if (answer.code === "unavailable") {
      // It may have been stored, so only the same id is safe to send.
      this.notify("The server's database failed. Trying again…");
      setTimeout(() => this.online && this.#outbox.pending.includes(pending) && this.#resend(pending), RESEND_MS);
      return;
    }
    this.#outbox.settle(pending, answer.type === "ack");
    if (answer.type === "ack") return this.#changed();
    const slip = answer.code === "invalid" && WRITTEN_OUT.includes(pending.command.do);
    const byTheRules = !isNotice(pending.command) && !RETRACING.includes(pending.command.do);
    const overridable = this.isGm && byTheRules && !slip && !pending.command.override && !NOT_THE_RULES.includes(answer.code);
    this.notify(answer.message, overridable ? [pending] : []);
  }
}

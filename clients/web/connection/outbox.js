// Commands that the server has not answered yet. Each keeps its id, so sending it again never counts it twice.
import { tabMemory } from "./memory.js";
/** @import { Command, Frame } from "../protocol.js" */

const STALE_AFTER_MS = 60_000;
// These are messages of their own on the wire, but carry an id too, so the page sends them as it does commands.
const NOTICES = ["dispute", "ruling", "take_back", "decline", "reveal_dice", "say", "assign", "revoke"];

/**
 * @typedef {object} Pending
 * @property {string} id
 * @property {Command} command
 * @property {string} moment The turn in which it was tapped.
 * @property {number} tapped
 * @property {boolean} sent Whether it may have reached the server.
 * @property {() => void} [accepted]
 * @property {(accepted: boolean) => void} [settled]
 */

// Browsers withhold crypto.randomUUID over plain HTTP.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Outbox {
  #key;

  /** @param {string} token */
  constructor(token) {
    this.#key = `outbox:${token}`;
    /** @type {Pending[]} It outlives a reload. */
    this.pending = tabMemory.recall(this.#key) ?? [];
  }

  /** @param {Command} command */
  holds(command) {
    const written = JSON.stringify(command);
    return this.pending.some((each) => JSON.stringify(each.command) === written);
  }

  /** @param {Pick<Pending, "command" | "moment" | "accepted" | "settled">} tap */
  add(tap) {
    const pending = { ...tap, id: newId(), tapped: Date.now(), sent: false };
    this.#keep([...this.pending, pending]);
    return pending;
  }

  /** @param {Pending} pending */
  markSent(pending) {
    pending.sent = true;
    this.#keep(this.pending);
  }

  /** @param {Pending} pending @param {boolean} accepted */
  settle(pending, accepted) {
    this.#keep(this.pending.filter((each) => each !== pending));
    if (accepted) pending.accepted?.();
    pending.settled?.(accepted);
  }

  /** @param {Pending[]} pending */
  #keep(pending) {
    this.pending = pending;
    tabMemory.keep(this.#key, pending);
  }
}

/** @param {Command} command */
export const isNotice = (command) => NOTICES.includes(command.do);

/** @param {Pending} pending @returns {Frame} */
export function frameOf({ id, command }) {
  const { do: type, ...fields } = command;
  return isNotice(command) ? { type, id, ...fields } : { type: "command", id, command };
}

/** Why it is too late to send, or null. @param {Pending} pending @param {string} moment */
export function whyStale(pending, moment) {
  if (pending.moment !== moment) return "the table has moved on";
  return Date.now() - pending.tapped > STALE_AFTER_MS ? "you were offline for too long" : null;
}

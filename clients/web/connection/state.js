// All that a seat knows, and the one function that changes it. What an action leaves alone keeps its identity.
import { logged, patched } from "./updates.js";
/** @import { Command, Entry, Frame, Ping, Role, Table, Told } from "../protocol.js" */

/**
 * @typedef {{command: Command, accepted?: () => void}} Tap
 * @typedef {{message: string, overridable: Tap[]}} Notice
 * @typedef {{command: Command, label: string}} Waiting
 */

/**
 * @typedef {object} SeatState
 * @property {Table | null} table
 * @property {Entry[]} log
 * @property {Notice[]} notices
 * @property {Waiting[]} waiting The taps that the server is late to answer.
 * @property {Ping[]} pings The latest of each person who has just pointed at the map.
 * @property {Role} role
 * @property {string[]} creatures
 * @property {string | null} turnedAway The server's sentence, if it will never admit this token.
 * @property {string} tableId
 * @property {string} seatId
 * @property {boolean} secrets
 * @property {boolean} online
 * @property {number} version Grows with every update but a line of talk, so that whatever was asked about the table can be asked again.
 * @property {number} retracings Grows whenever moves are taken back or put back.
 */

/**
 * @typedef {{type: "welcomed" | "updated", frame: Frame}
 *   | {type: "disconnected" | "tapped"}
 *   | {type: "turned-away", why: string}
 *   | {type: "notified" | "dismissed", notice: Notice}
 *   | {type: "waiting", taps: Waiting[]}
 *   | {type: "pointed" | "faded", ping: Ping}
 *   | {type: "adopted", creature: string}} Action
 */

/** @type {SeatState} */
export const UNSEATED = {
  table: null,
  log: [],
  notices: [],
  waiting: [],
  pings: [],
  role: "spectator",
  creatures: [],
  turnedAway: null,
  tableId: "",
  seatId: "",
  secrets: false,
  online: false,
  version: 0,
  retracings: 0,
};

/** @param {SeatState} state @param {Action} action @returns {SeatState} */
export function reduce(state, action) {
  switch (action.type) {
    case "welcomed":
      return welcomed(state, action.frame);
    case "updated":
      return updated(state, action.frame);
    case "disconnected":
      return { ...state, online: false };
    case "turned-away":
      return { ...state, online: false, turnedAway: action.why };
    case "tapped":
      return state.notices.length ? { ...state, notices: [] } : state;
    case "notified":
      return { ...state, notices: withNotice(state.notices, action.notice) };
    case "dismissed":
      return { ...state, notices: state.notices.filter(({ message }) => message !== action.notice.message) };
    case "waiting":
      return state.waiting.length || action.taps.length ? { ...state, waiting: action.taps } : state;
    case "pointed":
      return { ...state, pings: [...state.pings.filter(({ by }) => by !== action.ping.by), action.ping] };
    case "faded":
      return { ...state, pings: state.pings.filter((each) => each !== action.ping) };
    case "adopted":
      return state.role === "player" ? { ...state, creatures: [action.creature] } : state;
  }
}

/** @param {SeatState} state @param {Frame} welcome @returns {SeatState} */
function welcomed(state, { table: tableId, seat: seatId, secrets = false, role, creatures, recent, state: view }) {
  const log = /** @type {Told[]} */ (recent).reduce(logged, []);
  const table = patched(null, view);
  return { ...state, tableId, seatId, secrets, role, creatures, log, table, online: true, version: state.version + 1 };
}

/** @param {SeatState} state @param {Frame} update @returns {SeatState} */
function updated(state, { cursor, patch, log, undoes, redoes, replaced, earlier = [] }) {
  const isTalk = !Object.keys(patch).length && log.length === 1 && ["chat", "whisper"].includes(log[0].kind);
  return {
    ...state,
    table: patched(state.table, patch),
    log: [...earlier, { cursor, log, undoes, redoes, replaced }].reduce(logged, state.log),
    version: state.version + (isTalk ? 0 : 1),
    retracings: state.retracings + (undoes || redoes ? 1 : 0),
  };
}

/** The same words are shown once, and one reason then allows all that they refused. @param {Notice[]} notices @param {Notice} notice */
function withNotice(notices, notice) {
  const same = notices.find(({ message }) => message === notice.message);
  if (!same) return [...notices, notice];
  const both = { ...same, overridable: [...same.overridable, ...notice.overridable] };
  return notices.map((each) => (each === same ? both : each));
}

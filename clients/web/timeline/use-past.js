// Leaving the live table for an earlier one, and coming back. The live seat goes on hearing every update.
import { standIn } from "../connection/stand-in.js";
import { asEntry } from "../past/accounts.js";
import { useEffect, useMemo, useState } from "../vendor/hooks.js";
import { Reel } from "./reel.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Opened } from "../table/context.js" */

/** @typedef {{title: string, results: Opened}} Rehearsed */
/** @typedef {{reel: Reel, cursor: string, seat: Sitting, rehearsed?: Rehearsed}} Past */

const ENTRIES_TOLD = 30;

/** @param {Sitting} live @param {() => void} redraw */
export function usePast(live, redraw) {
  const [reel, setReel] = useState(/** @type {Reel | null} */ (null));
  const [rehearsed, setRehearsed] = useState(/** @type {Rehearsed | undefined} */ (undefined));
  useEffect(() => void (live.online && reel?.catchUp()), [reel && live.version, reel && live.log, reel?.seen === null]);

  /** @param {Sitting} source */
  function reelOf(source) {
    const made = new Reel(source, redraw, (message) => {
      live.notify(message);
      if (!made.seen) setReel(null);
    });
    return made;
  }

  /** @param {string} [at] */
  function visit(at) {
    const opened = (!rehearsed && reel) || reelOf(live);
    opened.open(at);
    setReel(opened);
    setRehearsed(undefined);
  }

  /** From its beginning. @param {Sitting} run @param {Rehearsed} about */
  function replay(run, about) {
    const opened = reelOf(run);
    opened.open().then(() => opened.entries.length && opened.show(opened.entries[0].cursor));
    setReel(opened);
    setRehearsed(about);
  }

  const seen = reel?.seen;
  const log = useMemo(() => {
    const upTo = reel?.entries.findIndex(({ cursor }) => cursor === seen?.cursor) ?? -1;
    const told = reel?.entries.slice(0, upTo + 1).filter((each, index) => index === upTo || reel.abandoned || !each.undone);
    return told?.slice(-ENTRIES_TOLD).map(asEntry) ?? [];
  }, [seen, reel?.entries, reel?.abandoned]);
  const excuse = `This is ${rehearsed ? "a rehearsal" : "the past"}. Go back to live to act.`;
  /** @type {Past | undefined} Its moment never changes, so that a creature that was picked stays on show. */
  const past = reel && seen ? { reel, rehearsed, cursor: seen.cursor, seat: standIn(live, excuse, { table: seen.table, log, pings: [], moment: "past" }) } : undefined;
  return { past, visit, replay, backToLive: () => setReel(null) };
}

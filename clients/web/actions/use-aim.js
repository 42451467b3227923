// Runs the aiming machine for the action panel and the map, which both fill in one action, and sends what it makes.
import { usePreview, useTable } from "../table/context.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
import { useSteady } from "../widgets/use-steady.js";
import { IDLE, next, squareFieldOf } from "./aim.js";
import { useItsSquares } from "./use-squares.js";
import { keyOf } from "./use-offers.js";
/** @import { Command, Creature, Offer, Square, Unfinished } from "../protocol.js" */
/** @import { AimEvent, AimState, Fields } from "./aim.js" */

/** @typedef {ReturnType<typeof useAim>} Aim */

/** The server wrote it, and said which fields to add. @param {Unfinished} command */
export const finished = (command) => /** @type {Command} */ (command);

/** @param {Creature | undefined} actor @param {Offer[] | undefined} offers */
export function useAim(actor, offers) {
  const { seat } = useTable();
  const [state, setState] = useState(IDLE);
  const current = useRef(state); // two taps can come between one drawing and the next
  const [taken, setTaken] = useState(0);
  const [last, setLast] = useState(/** @type {{moment: string, strike: Unfinished} | null} */ (null));

  /** @param {AimEvent} event */
  function happen(event) {
    const before = current.current;
    const after = next(withFreshOffer(before, offers), event);
    current.current = after;
    setState(after);
    if (after.step === "sending" && after !== before) send(after.command);
  }

  /** @param {Unfinished} command */
  async function send(command) {
    const moment = seat.moment;
    const accepted = await seat.attempt(finished(command), () => {
      happen({ type: "accepted", command });
      setTaken((count) => count + 1);
      if (command.do === "strike") setLast({ moment, strike: command });
    });
    if (!accepted) happen({ type: "refused", command });
  }

  const taps = useSteady({
    /** @param {Offer} tapped @param {Fields} [fields] What is chosen already, such as a spell's rank. */
    take(tapped, fields) {
      const offer = atRank(tapped, fields?.rank, offers);
      if (offer.why_not && !seat.isGm && current.current.step !== "readying") return seat.notify(offer.why_not);
      happen({ type: "take", offer, fields, onMap: Boolean(actor?.at), realDice: Boolean(actor?.real_dice) });
    },
    /** Withdraws the command too, if it is waiting to be sent. */
    cancel() {
      const now = current.current;
      if (now.step === "sending" && now.from.step !== "idle") seat.withdraw(finished(now.command));
      happen({ type: "cancel" });
    },
    abandon: () => happen({ type: "cancel" }),
    /** The same spell, at another rank or with other actions. @param {Offer} offer */
    vary: (offer) => happen({ type: "vary", offer }),
    place: () => actor && happen({ type: "place", actor: actor.id }),
    set: (/** @type {string} */ field, /** @type {unknown} */ value) => happen({ type: "set", field, value }),
    target: (/** @type {string} */ id) => happen({ type: "target", id }),
    square: (/** @type {Square} */ square) => happen({ type: "square", square }),
    confirm: (/** @type {object | undefined} */ more = undefined) => happen({ type: "confirm", more }),
  });
  useLayoutEffect(() => happen({ type: "cancel" }), [actor?.id]);

  const shown = state.step === "sending" ? state.from : state;
  const aiming = shown.step === "aiming" ? shown : undefined;
  const offer = useItsSquares(aiming && freshly(aiming.offer, offers), actor, offers);
  const squareField = shown.step === "placing" ? "at" : aiming && squareFieldOf(aiming);
  const laid = Boolean(aiming?.offer.aim && (squareField ? aiming.fields[squareField] : !aiming.targets.length));
  const area = usePreview(aiming && offer && laid ? { ...offer.command, ...aiming.fields } : null);
  const lastStrike = last?.moment === seat.moment && last.strike.actor === actor?.id ? last.strike : null;
  return useMemo(
    () => ({
      ...taps,
      /** How many of its actions the server has accepted. */
      taken,
      stepping: shown.step !== "idle",
      offer,
      fields: aiming?.fields ?? {},
      targets: aiming?.targets ?? [],
      readying: shown.step === "readying" || shown.step === "trigger" || Boolean(aiming?.readying),
      readied: shown.step === "trigger" ? shown : undefined,
      placing: shown.step === "placing",
      squareField,
      /** Its area has a place on the map, and `area` is the preview of that. */
      laid,
      area,
      lastStrike,
    }),
    [shown, offer, area, lastStrike, taken],
  );
}

/** @param {Offer} offer @param {Offer[] | undefined} offers */
const freshly = (offer, offers) =>
  offers?.find((each) => each.group !== "answer" && each.label === offer.label && keyOf(each) === keyOf(offer)) ??
  offer;

/** @param {Offer} offer @param {unknown} rank @param {Offer[] | undefined} offers */
const atRank = (offer, rank, offers) =>
  rank ? freshly({ ...offer, command: { ...offer.command, rank } }, offers) : offer;

/** The table may have changed since the offer was taken. @param {AimState} state @param {Offer[] | undefined} offers */
function withFreshOffer(state, offers) {
  if (state.step !== "aiming") return state;
  const offer = freshly(state.offer, offers);
  return offer === state.offer ? state : { ...state, offer };
}

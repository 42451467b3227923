import { usePicture } from "../table/use-picture.js";
import { html } from "../widgets/html.js";
import { initials } from "../widgets/words.js";
import { veilOf } from "./veil.js";
/** @import { Creature } from "../protocol.js" */

/** The party is drawn round and everyone else square, so sides never differ by colour alone. @param {Creature} creature */
export const inParty = (creature) => creature.pc || creature.side === "party";

/** @param {{creature: Creature}} props */
export function Badge({ creature }) {
  const picture = usePicture(creature.picture);
  const kind = ["badge", inParty(creature) && "party", veilOf(creature) && "veiled"].filter(Boolean).join(" ");
  return html`<span class=${kind} aria-hidden="true">${picture ? html`<img src=${picture} alt="" />` : initials(creature.name)}</span>`;
}

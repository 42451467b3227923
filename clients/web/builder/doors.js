// The ways into the builder, whose code and stylesheet are no part of the first load.
import { lazy } from "../widgets/lazy.js";
/** @import { Purpose } from "./shapes.js" */

/** @type {Promise<unknown> | undefined} */
let styled;
const style = () =>
  (styled ??= new Promise((done) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "styles/builder.css", onload: done, onerror: done });
    document.head.append(link);
  }));

const Body = lazy(async () => (await Promise.all([import("./builder.js"), style()]))[0].Builder);
const TITLES = { new: "Build a character", level: "Level up", anew: "Build anew", sheet: "Character", retrain: "Retrain" };

/** @param {Purpose} purpose @param {string} [creature] */
export const builder = (purpose, creature) => ({ title: TITLES[purpose], key: `${purpose}:${creature}`, Body, wide: true, props: { purpose, creature } });

const experience = () => import("./experience.js");
export const AWARD_XP = { title: "Award XP", Body: lazy(async () => (await experience()).AwardXp) };
export const EndWithXp = lazy(async () => (await experience()).EndWithXp);

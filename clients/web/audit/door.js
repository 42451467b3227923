// The way into the audit, whose code is no part of the first load.
import { lazy } from "../widgets/lazy.js";

export const Audit = lazy(async () => (await import("./audit.js")).Audit);
export const SUMMARY = { title: "Summary", wide: true, Body: lazy(async () => (await import("./summary.js")).Summary) };

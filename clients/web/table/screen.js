// Joins a table, and gives everything on the page its surroundings.
import { Seat } from "../connection/seat.js";
import { useStandIn } from "../gm/view-as.js";
import { Splash } from "../home/splash.js";
import { TurnedAway } from "../joining/turned-away.js";
import { usePast } from "../timeline/use-past.js";
import { useEffect, useMemo, useState } from "../vendor/hooks.js";
import { Drawer } from "../widgets/drawer.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";
import { useSteady } from "../widgets/use-steady.js";
import { TableContext } from "./context.js";
import { DOORS } from "./doors.js";
import { rulebookOf } from "./edition.js";
import { Fight } from "./fight.js";
import { Notices } from "./notices.js";
import { Prompts } from "./prompts.js";
import { useDrawer } from "./use-drawer.js";
/** @import { Viewed } from "../gm/view-as.js" */
/** @import { Rulebooks, Table } from "../protocol.js" */

const Door = lazy(async () => (await import("../joining/door.js")).Door);
const SharedScreen = lazy(async () => (await import("./shared-screen.js")).SharedScreen);

/** @param {Rulebooks} rulebooks @param {Table | null} table */
const useRulebook = (rulebooks, table) => useMemo(() => rulebookOf(rulebooks, table?.edition ?? ""), [table?.edition]);

/** @param {{token: string, shared: boolean, rulebooks: Rulebooks}} props */
export function TableScreen({ token, shared, rulebooks }) {
  const [, redraw] = useState({});
  const [seat] = useState(() => new Seat(token));
  const { drawer, close, open, openOver, goBack } = useDrawer(seat);
  const [viewed, viewAs] = useState(/** @type {Viewed | null} */ (null));
  const standIn = useStandIn(seat, viewed);
  const { past, visit, replay, backToLive } = usePast(seat, () => redraw({}));
  const sitting = past?.seat ?? standIn ?? seat;
  useEffect(() => () => seat.leave(), []);
  const liveBook = useRulebook(rulebooks, seat.table);
  const rulebook = useRulebook(rulebooks, sitting.table ?? seat.table);
  const ways = useSteady({
    open,
    openOver,
    viewAs,
    backToLive,
    visit: (/** @type {string | undefined} */ at) => open(null) && visit(at),
    replay: (/** @type {Parameters<typeof replay>} */ ...run) => open(null) && replay(...run),
  });
  // Whatever uses the context is drawn again when its value changes, so a live table keeps one value.
  const now = useMemo(
    () => ({ ...ways, token, doors: DOORS, seat, live: seat, table: seat.table, rulebook: liveBook }),
    [seat.table, liveBook],
  );
  if (seat.turnedAway) return html`<${TurnedAway} token=${token} why=${seat.turnedAway} />`;
  if (!seat.table) return html`<${Splash} title="Joining the table…"><p>This page keeps trying by itself.</p><//>`;

  const standing = () => ({ ...now, seat: sitting, table: sitting.table, rulebook, past, viewed: standIn && viewed });
  const onShow = sitting === seat ? now : standing();
  // A question for this seat is asked even while it looks at the past.
  const present = past ? now : onShow;
  const questions = html`<${TableContext.Provider} value=${present}><${Prompts} /><//>`;
  const fight = html`<${Fight} key=${standIn && viewed?.seat} questions=${questions} />`;
  const watching = shared
    ? html`<${SharedScreen} questions=${questions} />`
    : html`<${Door} token=${token}>${fight}<//>`;
  return html`<${TableContext.Provider} value=${onShow}>
      ${seat.role === "spectator" ? watching : fight}
      ${
        drawer &&
        html`<${Drawer} key=${drawer.key ?? drawer.title} title=${drawer.title} wide=${drawer.wide} close=${() => open(null)} back=${drawer.under && goBack}>
        <${drawer.Body} ...${drawer.props} close=${close} />
      <//>`
      }
    <//>
    <${TableContext.Provider} value=${present}><${Notices} /><//>`;
}

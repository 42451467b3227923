// Lays out what a seat sees of the table.
import { AimedAnswer, useAimedAnswers } from "../actions/aimed-answers.js";
import { ActionPanel, hasManySpells } from "../actions/panel.js";
import { useAim } from "../actions/use-aim.js";
import { useOffers } from "../actions/use-offers.js";
import { Audit } from "../audit/door.js";
import { CampaignButton } from "../campaign/door.js";
import { CreatureCard } from "../creature/card.js";
import { Gear } from "../creature/gear.js";
import { ByHand } from "../gm/by-hand.js";
import { CreatureStatBlock } from "../gm/doors.js";
import { Shortcuts } from "../gm/shortcuts.js";
import { Toolbar } from "../gm/toolbar.js";
import { ViewingBanner } from "../gm/view-as.js";
import { carried } from "../joining/claims.js";
import { NoCharacter } from "../joining/no-character.js";
import { CHARACTER } from "../library/doors.js";
import { hasMap, MapPanel } from "../map/panel.js";
import { Desk } from "../past/desk.js";
import { useEffect, useLayoutEffect, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";
import { isTyping, mayDiscard } from "../widgets/unsaved.js";
import { useEscape } from "../widgets/use-escape.js";
import { useSteady } from "../widgets/use-steady.js";
import { useTable } from "./context.js";
import { Dock } from "./dock.js";
import { Header } from "./header.js";
import { Log } from "./log.js";
import { Order } from "./order.js";
import { Pins } from "./pins.js";
/** @import { Aim } from "../actions/use-aim.js" */
/** @import { Children } from "../widgets/html.js" */

const TimelineBar = lazy(async () => (await import("../timeline/bar.js")).TimelineBar);

/** The creature on show: the one that was picked, or else the one that this seat most likely wants. */
function useShown() {
  const { seat, table } = useTable();
  const [pickedId, pick] = useState(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    if (!(isTyping() && document.activeElement?.closest(".stage"))) pick(null); // never from under someone's fingers
  }, [seat.moment]);
  const everyone = [...table.creatures.values()];
  const active = everyone.find(({ id }) => id === table.turn);
  const own = [active, ...everyone].find((each) => each && (seat.controls(each) || seat.creatures.includes(each.id)));
  const [usual, picked] = [own ?? active ?? everyone[0], everyone.find(({ id }) => id === pickedId)];
  return { shown: picked ?? usual, usual, picked, pick };
}

/** A narrow screen shows one pane at a time. On a wide one, only the spells are a pane. @param {string[]} panes @param {boolean} myTurn @param {Aim} aim */
function usePane(panes, myTurn, aim) {
  const { past } = useTable();
  const [chosen, setPane] = useState("act");
  useEffect(() => void (myTurn && !past && !isTyping() && setPane("act")), [myTurn, !past]);
  useEffect(() => void (past && setPane("act")), [!past]);
  // A spell that has been cast leads back to the other actions, and one that was cancelled to the list.
  useLayoutEffect(() => setPane((pane) => (pane === "spells" ? "act" : pane)), [aim.taken]);
  const aimingASpell = chosen === "spells" && aim.stepping;
  return { pane: panes.includes(chosen) && !aimingASpell ? chosen : "act", setPane };
}

/** @param {{questions: Children}} props */
export function Fight({ questions }) {
  const { seat, live, table, viewed, past, open } = useTable();
  const { shown, usual, picked, pick } = useShown();
  const actor = seat.controls(shown) ? shown : undefined;
  const offers = useOffers(actor?.id);
  const aim = useAim(actor, offers);
  const myTurn = !live.isGm && live.controls(live.table?.creatures.get(live.table.turn ?? ""));
  const mapped = hasMap(table) || aim.placing;
  const has = {
    act: true,
    spells: hasManySpells(offers ?? []),
    map: mapped,
    order: true,
    log: true,
    tools: seat.isGm,
  };
  const panes = Object.entries(has).flatMap(([name, wanted]) => (wanted ? [name] : []));
  const { pane, setPane } = usePane(panes, myTurn, aim);
  useEscape(() => !document.querySelector(".drawer") && mayDiscard(".step", seat.notices.length > 0) && aim.cancel());
  useEffect(() => {
    if (carried.file) open({ ...CHARACTER, props: { chosen: carried.file } });
    carried.file = null;
  }, []);
  const { show } = useSteady({
    show(/** @type {string} */ id) {
      pick(id);
      setPane("act");
    },
  });
  const { aimAnswer } = useSteady({ aimAnswer: useAimedAnswers(actor?.id, aim, show) });
  const asking = aim.offer?.group !== "answer" && html`<${AimedAnswer.Provider} value=${aimAnswer}>${questions}<//>`;
  const pinWhileTyping = () => shown && isTyping() && pick(shown.id);
  const aiming = mapped && Boolean(aim.offer || aim.placing);

  return html`<div class="fight" data-pane=${pane} data-role=${seat.role} data-past=${Boolean(past)} data-aiming=${aiming}>
    <${Header} myTurn=${myTurn} />
    ${viewed && html`<${ViewingBanner} viewed=${viewed} />`}
    ${past && html`<${TimelineBar} reel=${past.reel} myTurn=${myTurn} />`}
    ${seat.isGm && html`<${Toolbar} target=${picked?.id} /><${Shortcuts} target=${picked?.id} offers=${offers} aim=${aim} />`}
    <main>
      <div class="roster"><${Order} shown=${shown?.id} show=${show} /><${Pins} /><${ByHand} /><${Desk} /></div>
      <section class="stage" aria-label="Creature" onFocusIn=${pinWhileTyping}>
        ${live.role === "player" && !past && html`<${NoCharacter} />`}
        <${CampaignButton} />
        ${shown !== usual && html`<button class="quiet back" onClick=${() => pick(null)}>← Back to ${usual.name}</button>`}
        ${shown ? html`<${CreatureCard} key=${shown.id} creature=${shown} place=${aim.place} />` : html`<${Nobody} />`}
        ${seat.isGm && shown && !shown.pc && html`<${CreatureStatBlock} key=${`block:${shown.id}`} creature=${shown} offers=${offers} aim=${aim} />`}
        ${actor && offers && html`<${ActionPanel} key=${`actions:${actor.id}`} actor=${actor} offers=${offers} aim=${aim} casting=${pane === "spells"} setPane=${setPane} />`}
        ${shown && html`<${Gear} key=${`gear:${shown.id}`} creature=${shown} offers=${offers} take=${aim.take} />`}
        ${live.role === "auditor" && html`<${Audit} key="audit" />`}
      </section>
      <div class="field-of-play">
        ${mapped && html`<${MapPanel} key=${past ? "past" : "live"} shown=${shown} show=${show} offers=${offers} aim=${aim} pane=${pane} />`}
        <${Log} />
      </div>
    </main>
    <${Dock} offers=${offers} aim=${aim} panes=${panes} pane=${pane} setPane=${setPane} questions=${asking} />
  </div>`;
}

function Nobody() {
  const { seat, rulebook } = useTable();
  const armor = rulebook.armor_classes.map((name) => name.toUpperCase()).join(" and ");
  const next = seat.isGm
    ? `Library takes your files. For Add creature, a name, HP and ${armor} are enough. Map setup starts a map.`
    : "The GM is setting the table.";
  return html`<div class="empty"><h2>Nobody is here yet</h2><p>${next}</p></div>`;
}

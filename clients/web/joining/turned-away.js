import { Splash } from "../home/splash.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { addressOf, giveUpSeat } from "./claims.js";

/** @param {{token: string, why: string}} props */
export function TurnedAway({ token, why }) {
  const [door] = useState(() => giveUpSeat(token));
  // The open link may be this tab's address already, and following it would then do nothing.
  const reloadIfThere = () => door && location.hash === addressOf(door) && location.reload();
  return html`<${Splash} title="This link does not work">
    <p role="alert">${why}</p>
    ${door && html`<a class="button" href=${addressOf(door)} onClick=${reloadIfThere}>Choose a character again</a>`}
  <//>`;
}

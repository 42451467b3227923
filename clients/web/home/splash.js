import { html } from "../widgets/html.js";
/** @import { Children } from "../widgets/html.js" */

export const Brand = () => html`<p class="brand"><img src="icon.svg" alt="" width="36" height="36" />turnlog</p>`;

/** A screen with one thing to say. @param {{title: string, children?: Children}} props */
export function Splash({ title, children }) {
  return html`<main class="home"><${Brand} /><h1>${title}</h1>${children}</main>`;
}

export function Landing() {
  return html`<${Splash} title="You need a link to sit down">
    <section class="panel">
      <h2>Playing?</h2>
      <p>Scan your GM's QR code, or ask for the table's link.</p>
    </section>
    <section class="panel">
      <h2>Running the game?</h2>
      <p>Open the GM's link that <code>turnlog serve</code> printed when it started.</p>
    </section>
  <//>`;
}

import { html } from "./html.js";

/** An image's own text is out of a screen reader's reach, so its labels become its alt. @param {[string, string]} plot */
export function plot([title, svg]) {
  const texts = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text");
  const labels = [...texts].map((each) => each.textContent);
  return html`<figure key=${title}>
    <figcaption>${title}</figcaption>
    <img src=${`data:image/svg+xml,${encodeURIComponent(svg)}`} alt=${`${title}: ${labels.filter(Boolean).join(", ")}`} />
  </figure>`;
}

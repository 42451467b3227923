import { html } from "../widgets/html.js";
import { saveFile } from "../widgets/save-file.js";
import { useRequest } from "./use-request.js";

/** Of a thing in the library, or a creature at the table. @param {{thing?: string, creature?: string}} props */
export function ExportButtons({ thing, creature }) {
  const request = useRequest();
  /** @param {string} format */
  const save = (format) => request({ type: "export_thing", thing, creature, format }).then((file) => file && saveFile(file.name, file.text));
  return ["yaml", "json"].map((format) => html`<button onClick=${() => save(format)}>Export ${format.toUpperCase()}</button>`);
}

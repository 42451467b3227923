// Pictures travel over the socket in base64, so that the server can tell who asks for which.
import { sendInParts } from "./parts.js";
/** @import { Frame } from "../protocol.js" */

/** @param {string} data */
function urlOf(data) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return URL.createObjectURL(new Blob([bytes], { type: "image/webp" }));
}

export class Pictures {
  /** @type {Map<string, Promise<string | undefined>>} */
  #urls = new Map();
  /** @type {string | undefined} */
  #background;
  #ask;

  /** @param {(request: Frame) => Promise<Frame>} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /** Each is asked for once, unless it fails. @param {string} name */
  fetch(name) {
    const url =
      this.#urls.get(name) ??
      this.#ask({ type: "picture", picture: name }).then((answer) =>
        answer.type === "picture" ? urlOf(answer.data) : void this.#urls.delete(name),
      );
    this.#urls.set(name, url);
    return url;
  }

  /** Frees the background that this one replaces. @param {string | undefined} name */
  keepBackground(name) {
    const before = this.#background;
    if (!name || name === before) return;
    this.#background = name;
    if (!before) return;
    this.#urls.get(before)?.then((url) => url && URL.revokeObjectURL(url));
    this.#urls.delete(before);
  }

  /** The server's last answer: `uploaded`, or a refusal. @param {Blob} file @param {(share: number) => void} progress */
  upload(file, progress) {
    return sendInParts(file, (part) => this.#ask({ type: "upload", ...part }), progress);
  }
}

// Pictures travel over the socket in base64, so that the server can tell who asks for which.
/** @import { Frame } from "../protocol.js" */

const PART_BYTES = 480_000;

/** @param {Blob} blob */
async function inBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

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
  async upload(file, progress) {
    for (let offset = 0; ; offset += PART_BYTES) {
      progress(offset / (file.size || 1));
      const data = await inBase64(file.slice(offset, offset + PART_BYTES));
      const answer = await this.#ask({ type: "upload", data, offset, size: file.size });
      if (answer.type !== "uploaded" || answer.picture) return answer;
    }
  }
}

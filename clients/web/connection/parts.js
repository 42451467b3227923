// A file goes to the server in base64, in parts that each fit a frame.
/** @import { Frame } from "../protocol.js" */

const PART_BYTES = 480_000;

/** @param {Blob} blob */
async function inBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * The server's answer to the last part, or its first refusal.
 * @param {Blob} file
 * @param {(part: {data: string, offset: number, size: number}) => Promise<Frame>} send
 * @param {(share: number) => void} progress
 */
export async function sendInParts(file, send, progress) {
  for (let offset = 0; ; offset += PART_BYTES) {
    progress(offset / (file.size || 1));
    const answer = await send({ data: await inBase64(file.slice(offset, offset + PART_BYTES)), offset, size: file.size });
    if (answer.type === "refused" || offset + PART_BYTES >= file.size) return answer;
  }
}

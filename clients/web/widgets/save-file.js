const RELEASE_AFTER_MS = 60_000;

/** Hands text to the browser as a download. @param {string} name @param {...BlobPart} parts */
export function saveFile(name, ...parts) {
  // Of no type that a browser would show, so that it never runs as part of this site.
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS);
}

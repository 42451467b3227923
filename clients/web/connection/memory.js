// What the browser remembers. Storage can be blocked or full, and the page must then work without it.

/** @param {() => Storage} storage */
function memoryIn(storage) {
  return {
    /** @param {string} key */
    recall(key) {
      try {
        return JSON.parse(storage().getItem(`turnlog:${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** Whether it could. @param {string} key @param {unknown} value */
    keep(key, value) {
      try {
        storage().setItem(`turnlog:${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const browserMemory = memoryIn(() => localStorage);
export const tabMemory = memoryIn(() => sessionStorage);

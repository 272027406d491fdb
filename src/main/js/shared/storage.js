// Access to the browser's local storage.

/**
 * A browser may forbid storage, and then a choice lasts only as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

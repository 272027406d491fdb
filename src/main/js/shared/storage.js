/**
 * Calls the function with the local storage, and returns its result. A browser may forbid storage or have no room left,
 * and then the result is null.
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

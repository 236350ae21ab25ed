// Changes that the server has not saved yet. This browser holds them, even if their tab is closed.
import { attempt, call } from "./remote.js";

const PREFIX = "fracas.unsaved.";
const own = PREFIX + Math.random().toString(36).slice(2);

/**
 * Says whether there was room for it.
 * @param {{id: string, revision: number, draft: unknown}} unsaved `revision` is the one that it was made from
 */
export function hold(unsaved) {
  try {
    localStorage.setItem(own, JSON.stringify(unsaved));
    return true;
  } catch {
    return false;
  }
}

export const release = () => storage()?.removeItem(own);

/** A browser can be set to refuse it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** Saves what other pages left. If there was any, this page is out of date, and loads again. */
export async function recoverDrafts() {
  const address = new URL(location.href);
  let recovered = false;
  for (const [key, text] of Object.entries(storage() ?? {}).filter(([key]) => key.startsWith(PREFIX))) {
    const { id, revision, draft } = JSON.parse(text);
    const savedAs = await attempt(() => call("recover", id, revision, draft));
    if (savedAs === undefined) continue; // the next page tries again
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    recovered ||= Boolean(savedAs);
    if (savedAs && address.searchParams.get("encounter") === id && savedAs !== id) {
      address.search = `?encounter=${savedAs}&forked=${id}`;
    }
  }
  if (recovered) location.replace(address);
  return recovered;
}

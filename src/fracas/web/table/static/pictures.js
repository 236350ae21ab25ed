// Creatures' pictures: where to get one, and how the GM changes it.
import { notify, routeTo, screen, t } from "./store.js";

/** @typedef {{name: string, picture: string | null}} Pictured */

const token = () => /** @type {{setup: any}} */ (screen).setup.token;

/** @param {Pictured} who */
export const pictureOf = (who) => routeTo(`portraits/${who.picture}`, { token: token() });

/**
 * @param {Pictured} who
 * @param {File} [file] with none, its picture is taken off
 */
export async function setPicture(who, file) {
  const address = routeTo("portraits", { name: who.name, file: file?.name ?? "" });
  const headers = { Authorization: `Bearer ${token()}` };
  const response = await fetch(address, { method: "POST", headers, body: file }).catch(() => null);
  if (response?.ok) return;
  const reply = await response?.json().catch(() => null);
  notify(reply?.plain ?? t(response ? "error.too_large" : "error.offline"));
}

// The edition of each game that this browser chose last, which the next choice starts from.

/** @param {string} system */
const keyOf = (system) => `fracas.edition.${system}`;

/** @param {string} system @param {string[][]} editions */
export function lastEdition(system, editions) {
  const last = sessionStorage.getItem(keyOf(system));
  return (editions.find(([id]) => id === last) ?? editions[0])?.[0] ?? "";
}

/** @param {string} system @param {string} edition */
export function chooseEdition(system, edition) {
  sessionStorage.setItem(keyOf(system), edition);
  return edition;
}

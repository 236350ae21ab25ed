// The few letters on a token, which must tell Rat 1 from Raider 1.

const split = (name) => /^(.*?)(?: (\d+))?$/s.exec(name).slice(1);

/** From the likeliest: the initials of two words, then the first letter with each later one. */
function spellings(stem) {
  const words = stem.split(/\s+/).filter((word, n) => n === 0 || [...word].length > 3 || /^\p{Lu}/u.test(word));
  const [first = "?", ...rest] = [...words.join("")];
  const seconds = words.slice(1).map((word) => [...word][0].toUpperCase());
  return [...seconds, ...rest, ""].map((letter) => first.toUpperCase() + letter);
}

/** Those who came first keep the plainest, so that a newcomer changes nobody's. */
export function marksFor(names) {
  const [found, owners] = [new Map(), new Map()];
  for (const name of names) {
    const [stem, number] = split(name);
    const pairs = spellings(stem);
    const choices = number ? [pairs.at(-1), ...pairs] : pairs;
    const mark = choices.find((each) => (owners.get(each) ?? stem) === stem) ?? choices[0];
    owners.set(mark, stem);
    const joint = number && [...mark].length === 1 ? "·" : ""; // D3 would be a square
    found.set(name, mark + joint + (number ?? ""));
  }
  return found;
}

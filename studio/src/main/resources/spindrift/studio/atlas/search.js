// Parses what is typed in the search box.
/* exported folded, placeIn */

/** Letters that have no accent to drop, as they are typed on a keyboard that lacks them. */
const PLAIN_LETTERS = new Map(Object.entries({
  'ß': 'ss', 'æ': 'ae', 'œ': 'oe', 'ø': 'o', 'đ': 'd', 'ð': 'd', 'þ': 'th', 'ł': 'l', 'ı': 'i', 'ħ': 'h', 'ς': 'σ',
}));

/**
 * Returns text in the form that searches compare: in lower case, with no accents or apostrophes.
 * @param {string} text
 */
function folded(text) {
  const bare = text.normalize('NFKD').toLowerCase().replace(/[\p{Mark}'\u2018\u2019\u02bb\u02bc]/gu, '');
  return [...bare].map(letter => PLAIN_LETTERS.get(letter) ?? letter).join('');
}

/**
 * Returns the place that text names, such as "12km, -4km", "x 12 km, z 3 km" or "location(1200, 300)", or null.
 * @param {string} text folded
 */
function placeIn(text) {
  const parts = text.replaceAll('\u2212', '-').replace(/location|[()[\]]/g, '').split(',').map(part => {
    const match = /^\s*[xz]?\s*(-?\d+(?:\.\d+)?)[. ]?(km|m)?\s*$/.exec(part);
    return match ? Number(match[1]) * (match[2] === 'km' ? 1000 : 1) : NaN;
  });
  return parts.length === 2 && parts.every(Number.isFinite) ? parts : null;
}

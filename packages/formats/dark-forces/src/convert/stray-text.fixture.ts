const NOTES = [
  ');',
  'rem "by me" 100%',
  '\tNOTE: caf\xe9',
  'Objects by \x01me',
  'SOUND: HUM.VOC',
  '--- # a rule',
  'O dear',
];

/** An O with a stray line wherever the game skips one: anywhere but at the top, in a table or before a SEQ. */
export function withStrayObjectLines(text) {
  const lines = text.split(/(?<=\n)/);
  let isInComment = false;
  let count = 0;
  return lines
    .map((line) => {
      const isBoundary = /^\s*(PODS|SPRS|FMES|SOUNDS|OBJECTS|CLASS:|SEQEND|LOGIC:|TYPE:)/i.test(line);
      const stray = isBoundary && !isInComment ? `${NOTES[count++ % NOTES.length]}\r\n` : '';
      for (const [mark] of line.matchAll(/\/\*|\*\//g)) isInComment = mark === '/*';
      return stray + line;
    })
    .join('')
    .concat('\r\nThe end.\r\n');
}

/** A LEV with words after the last field of some lines, and the end of an older level after its own. */
export function withStrayLevelText(text) {
  const trailed = text.replace(/^([ \t]*LAYER[ \t]+-?\d+)[^\r\n]*/gim, '$1, or "so"');
  return `${trailed}\r\nK: -1 FLAGS: 0 0 0 LIGHT: 0\r\nSECTOR 900\r\n NAME old\r\n AMBIE\x1a`;
}

/** The lines of a file that are not in its value, and what its lines end in, without the spaces around them. */
export function strayTextOf(document) {
  const { text, unread } = document;
  const trailing = text.match(/, or "so"/g) ?? [];
  return [...unread.map(({ start, end }) => text.slice(start, end).trim()), ...trailing];
}

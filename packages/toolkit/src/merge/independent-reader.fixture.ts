// A reader of Sword of the Stars files that shares no code with fl's, for checking merges.

const spelled = (token) => {
  const word = token.replace(/^"|"$/g, '').trim().replace(/\s+/g, ' ');
  const number = { true: 1, false: 0 }[word] ?? (word === '' ? Number.NaN : Number(word));
  return Number.isNaN(number) ? word : String(number);
};

function readBlock(tokens, isTop) {
  const entries = [];
  while (tokens.length > 0) {
    const key = tokens.pop().toLowerCase();
    if (key === '}' && isTop) continue;
    if (key === '}') break;
    const token = tokens.pop() ?? '';
    entries.push([key, token === '{' ? readBlock(tokens, false) : spelled(token)]);
  }
  return entries;
}

const namesIn = (entries) =>
  entries.flatMap(([key, value]) => {
    if (Array.isArray(value)) return namesIn(value);
    return ['node', 'name'].includes(key) ? value : [];
  });

const SETS = new Set([
  'requires',
  'option',
  'exclude',
  'group',
  'inc',
  'dec',
  'section',
  'filename',
  'compatible_section',
]);

function flatten(entries, prefix, facts) {
  const seen = new Map();
  for (const [key, value] of entries) {
    if (key === 'allows') {
      const [child, ...parts] = value.split(' ');
      for (const [name, number] of parts.map((part) => part.split(':')))
        facts.set(`${prefix}allows ${child}/${name.toLowerCase()}`, spelled(number ?? ''));
    } else if (!Array.isArray(value)) facts.set(SETS.has(key) ? `${prefix}${key} ${value}` : prefix + key, value);
    else if (key === 'option') flatten(value, prefix, facts);
    else {
      const label = ['bank', 'mount', 'thruster', 'tech'].includes(key) ? `${key} ${namesIn(value)[0]}` : key;
      seen.set(label, (seen.get(label) ?? 0) + 1);
      flatten(value, `${prefix}${label}#${seen.get(label)}/`, facts);
    }
  }
  return facts;
}

/** Every value of a weapon, section or tech file, by a path that names blocks after their nodes and names. */
export function readFacts(bytes) {
  const text = Buffer.from(bytes).toString('latin1');
  const tokens = text.match(/\/\/.*|"[^"\n]*"|[{}]|(?:(?!\/\/)[^\s{}"])+/g).filter((token) => !token.startsWith('//'));
  return flatten(readBlock(tokens.reverse(), true), '', new Map());
}

/** The words of each comment. */
export function readComments(bytes) {
  const comments =
    Buffer.from(bytes)
      .toString('latin1')
      .match(/\/\/.*/g) ?? [];
  return new Set(comments.map((comment) => comment.replace(/\s+/g, ' ').trim()));
}

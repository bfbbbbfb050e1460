import { defineFormat, eachChange, textCodec } from './format';

/** The smallest useful format: `key=value` lines. `def` defines a name and `use` refers to one. */
export function settingsFormat(encoding = 'utf-8', onRead = (_path) => {}) {
  return defineFormat({
    id: 'settings',
    title: 'settings',
    extensions: ['.set'],
    syntax: {
      codec: textCodec({ encoding, otherEncoding: 'error' }),
      read(text, { path }) {
        onRead(path);
        const lines = [...text.matchAll(/^(\w+)=(.*)/dgm)];
        const locate = ([key]) => {
          const [start, end] = lines.find((line) => line[1] === key)?.indices[2] ?? [];
          return start === undefined ? undefined : { kind: 'text', start, end };
        };
        return {
          value: Object.fromEntries(lines.map(([, key, value]) => [key, value])),
          unread: [],
          locate,
          pieces: () => [{ kind: 'text', start: 0, end: text.length }],
          write: (change) =>
            [...eachChange(change)]
              .filter(({ kind }) => kind === 'replace')
              .map(({ path, after }) => ({ start: locate(path).start, end: locate(path).end, text: after })),
        };
      },
    },
    symbols: ({ value }) =>
      Object.entries({ def: 'definition', use: 'reference' })
        .filter(([key]) => key in value)
        .map(([key, role]) => ({ role, kind: 'thing', name: value[key], path: [key] })),
  });
}

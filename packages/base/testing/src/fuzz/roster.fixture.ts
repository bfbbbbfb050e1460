import { EditError } from '@fl/core';
import { defineFormat, textCodec } from '@fl/core/format';

const NAME = /^[a-z]+$/;

function print(value) {
  const { names, ...rest } = value;
  const isRoster = Array.isArray(names) && names.every((name) => typeof name === 'string' && NAME.test(name));
  if (!isRoster || Object.keys(rest).length > 0) throw new EditError([], 'a roster holds only a list of names.');
  return `${names.length}\n${names.map((name) => `${name}\n`).join('')}`;
}

/** A user's own format: a count, then a name to a line. Any other file is not read. `printer` may be faulty. */
export function roster(printer = (value) => print(value)) {
  const syntax = {
    codec: textCodec({ encoding: 'utf-8' }),
    print,
    read(text, { report }) {
      const whole = { kind: 'roster', start: 0, end: text.length };
      if (!/^\d+\n([a-z]+\n)*$/.test(text)) return void report.error('roster/syntax', whole, 'This is no roster.');
      const [count, ...names] = text.split('\n').slice(0, -1);
      if (Number(count) !== names.length) report.error('roster/count', whole, 'The count is wrong.');
      return {
        value: { names },
        unread: [],
        locate: () => undefined,
        pieces: () => [whole],
        write: ({ after }) => [{ start: 0, end: text.length, text: printer(after, print) }],
      };
    },
  };
  return defineFormat({ id: 'roster', title: 'roster', extensions: ['.txt'], syntax });
}

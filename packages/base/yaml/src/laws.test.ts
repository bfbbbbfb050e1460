import { defineFormat } from '@fl/core/format';
import { laws, replay } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { yaml, yamlSyntax } from './index';

it.each(Object.entries(laws(yaml, arbitraries)))('%s', (_, law) =>
  fc.assert(law, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) }),
);

const removal = (text) => ({
  bytes: new TextEncoder().encode(text),
  steps: [{ method: 'edit', operations: [{ kind: 'remove', path: ['a'] }] }],
});

it.each(['? a\n#\n? a', 'a: 1\nb: 2\n# above\na: # beside\n# within\n- 3 # last\n# of c\nc: 4\n'])(
  'the comments of a repeated key may go with it, in %j',
  (text) => expect(() => replay(yaml, removal(text))).not.toThrow(),
);

it('the comment of the key after a repeat may not go', () => {
  const sound = yamlSyntax();
  const read = (text, context) => ({
    ...sound.read(text, context),
    write: () => [{ start: 0, end: text.indexOf('c: 4'), text: '' }],
  });
  const greedy = defineFormat({ id: 'greedy', title: '', extensions: [], syntax: { ...sound, read } });
  expect(() => replay(greedy, removal('a: 1\na: 3\n# of c\nc: 4\n'))).toThrow('of c" is lost');
});

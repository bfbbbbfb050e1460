import { expect, it } from 'vitest';
import { parse } from './index';

// Each input is worded by a pattern of the `yaml` package's own message, which a new version may change.
it.each([
  ['a:\n  b: 1\n c: 2\n', 'This key does not line up with the keys above it'],
  ['a: |x\n  b\n', 'Unexpected text follows the | or >'],
  ['a: "b"# c\n', 'This # has no space before it'],
  ['a: ["b" "c"]\n', 'A comma is missing between two items'],
  ['a: [b, , c]\n', 'This comma has no item before it'],
  ['a: - b\n', 'A list cannot start in the middle of this line'],
  ['--- a: b\n', 'This text is on the same line as ---'],
  ['a: "b" c\n', 'Unexpected text follows the value'],
  ['a: %b\n', 'A value without quotes cannot start with this character'],
  ['a: &b &c d\n', 'This value has two anchors (&name)'],
  ['a: !b!c d\n', 'The prefix of this !tag is not declared'],
  ['%YAML 1.2 3\n---\na: b\n', 'This %YAML line is repeated or not valid'],
])('says of %j: %s', (text, message) => {
  expect(parse(text).diagnostics[0]?.message).toBe(`${message}. The file will not load.`);
});

// Holds both formats to the five laws, and each code to its examples. It throws at the first failure.
import { checkExample, laws, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import { codes } from './codes.js';
import { balloon, burner } from './formats.js';
import { game } from './game.js';

const texts = fc.stringMatching(/^([\w=[\]é.-]+( \w+)?)?$/);

/** Ways in which people set out the same file. */
const STYLES = [
  (text) => text.replaceAll(' = ', '='),
  (text) => text.replace(/^(\w+) *=/gm, (_, key) => `${key.padEnd(12)}=`),
  (text) => text.replace(/^(?=\w)/gm, '  '),
  (text) => text.replace(/^.+$/gm, (line, at) => `${line}  ; after ${at}`),
  (text) => text.replace(/^\[/gm, (_, at) => `; above ${at}\n[`),
  (text) => text.trimEnd(),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\ufeff${text}`,
];

for (const format of [balloon, burner]) {
  const values = valuesOf(format.schema, { texts });
  const layouts = fc.tuple(values, fc.subarray(STYLES)).map(([value, styles]) => {
    const text = styles.reduce((restyled, style) => style(restyled), format.stringify(value));
    return new TextEncoder().encode(text);
  });
  const properties = Object.values(laws(format, { values, layouts }));
  for (const property of properties) fc.assert(property, { seed: 1 });
  console.log(`${format.id}: ${properties.length} laws hold`);
}

for (const [code, explanation] of Object.entries(codes)) await checkExample(code, explanation, game);
console.log(`${Object.keys(codes).length} codes match their examples`);

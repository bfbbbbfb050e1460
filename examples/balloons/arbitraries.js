// Generators of both formats, for `fl generate` and for laws.js.
import { drawn, fill, validFiles, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import * as formats from './formats.js';

const texts = fc.stringMatching(/^([\w=[\]é.-]+( \w+)?)?$/);

/** Ways in which people lay out the same file. */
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

function generatorsOf(format, build) {
  const write = (value, draw) => {
    const styles = STYLES.filter(() => draw.chance());
    return new TextEncoder().encode(styles.reduce((text, style) => style(text), format.stringify(value)));
  };
  const values = valuesOf(format.schema, { texts });
  const layouts = values.chain((value) => drawn((draw) => write(value, draw)));
  return { formatId: format.id, values, layouts, valid: validFiles(build, write) };
}

// The schema generates every key except these two, because a rule compares them.
export const balloon = generatorsOf(formats.balloon, (draw) =>
  fill(draw, formats.balloon.schema, {
    lift_kg: () => draw.number(200, 900),
    basket_kg: () => draw.number(0, 199),
  }),
);

export const burner = generatorsOf(formats.burner, (draw) => fill(draw, formats.burner.schema));

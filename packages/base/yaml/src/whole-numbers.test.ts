import { defineFormat } from '@fl/core/format';
import { defineSchema, integer, number, record } from '@fl/core/schema';
import { expect, it } from 'vitest';
import { yamlSyntax } from './syntax';

it('keeps old decimals, except where the schema wants a whole number', () => {
  const schema = defineSchema(record('', { heading: integer(''), speed: number('') }));
  const wind = defineFormat({ id: 'wind', title: 'wind', extensions: ['.yaml'], syntax: yamlSyntax(schema), schema });
  const edited = wind.parse('heading: 2.25\nspeed: 2.25\n').update({ heading: 68, speed: 68 });
  expect(edited.text).toBe('heading: 68\nspeed: 68.00\n');
});

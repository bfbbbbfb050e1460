import { defineFormat } from '@fl/core/format';
import { defineSchema, integer, optional, record } from '@fl/core/schema';
import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { codes } from './codes';
import { yamlSyntax } from './index';

const schema = defineSchema(record('', { time: optional(record('', { hour: integer('') })) }));
const format = defineFormat({ id: 'timed', title: '', extensions: ['.yaml'], syntax: yamlSyntax(schema) });

it.each(Object.entries(codes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, [format])).toMatchSnapshot();
});

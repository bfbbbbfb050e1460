import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DateTime, type Document, equal, type SyntaxNode, type Value, valueAt } from '@fl/core';
import { isRecord } from '@fl/core/format';
import { parse as parseToml } from '@fl/toml';
import { parse } from '@fl/toolkit';
import { filesBelow, readJson, reprinted, type Suite } from '../suite';

/** `9.0` and `9` are one number in JavaScript, so the references list which whole numbers are floats. */
function wholeFloats(document: Document, node = document.node([]), path: (string | number)[] = []): string[] {
  if (node?.kind === 'float') return Number.isInteger(valueAt(document.value, path)) ? [`/${path.join('/')}`] : [];
  return node?.children.flatMap((child) => wholeFloats(document, child, [...path, child.name ?? ''])) ?? [];
}

function packSuite(name: string, corpus: Suite['corpus'], pack: string, references: string): Suite {
  return {
    name,
    corpus,
    async run(root, comparison) {
      for (const path of filesBelow(join(root, pack), /\.toml$/)) {
        const document = await parse(readFileSync(join(root, pack, path)), { path });
        const reference = readJson<{ value: unknown; wholeFloats: string[] }>(root, references, `${path}.json`);
        comparison.compare(path, document.value, reference.value);
        comparison.compare(
          path,
          { wholeFloats: wholeFloats(document).sort() },
          { wholeFloats: reference.wholeFloats.toSorted() },
        );
      }
    },
  };
}

function dateKind({ text }: DateTime): string {
  if (!text.includes('T')) return text.includes(':') ? 'time-local' : 'date-local';
  return /(Z|[+-]\d\d:\d\d)$/.test(text) ? 'datetime' : 'datetime-local';
}

/** The suite pads fractions of a second to three digits. */
function trimmedTime(text: string): string {
  return new DateTime(text).text.replace(/(\.\d*?)0+(?!\d)/, '$1').replace(/\.(?!\d)/, '');
}

/** Our reading in the suite's tagged form, with each type taken from the syntax. */
function tagged(value: Value | undefined, node: SyntaxNode): unknown {
  if (value instanceof DateTime) return { type: dateKind(value), value: trimmedTime(value.text) };
  if (typeof value !== 'object') return { type: node.kind === 'boolean' ? 'bool' : node.kind, value };
  const children = node.children.map((child) => [child.name, tagged(valueAt(value, [child.name ?? '']), child)]);
  return Array.isArray(value) ? children.map(([, child]) => child) : Object.fromEntries(children);
}

/** The suite writes every scalar as a string. */
function typed(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(typed);
  if (!isRecord(json)) return json;
  const { type, value } = json;
  if (typeof type !== 'string' || typeof value !== 'string')
    return Object.fromEntries(Object.entries(json).map(([key, child]) => [key, typed(child)]));
  if (type === 'integer') return { type, value: BigInt(value) };
  if (type === 'float') return { type, value: Number(value.replace('inf', 'Infinity')) };
  if (type === 'bool') return { type, value: value === 'true' };
  return { type, value: type === 'string' ? value : trimmedTime(value) };
}

const conformance: Suite = {
  name: 'toml-test',
  corpus: 'outside',
  run(root, comparison) {
    const folder = join(root, 'suites/toml');
    for (const path of filesBelow(folder, /\.toml$/)) {
      const bytes = readFileSync(join(folder, path));
      const document = parseToml(bytes);
      const isValid = path.startsWith('valid/');
      comparison.compare(
        path,
        { isValid: document.ok, printsBack: equal(reprinted(document), bytes) },
        { isValid, printsBack: true },
      );
      const node = document.node([]);
      if (isValid && node)
        comparison.compare(path, tagged(document.value, node), typed(readJson(folder, path.replace(/toml$/, 'json'))));
    }
  },
};

export const suites: Suite[] = [
  packSuite('sample pack TOML', 'samples', 'fighters-legacy', 'reference/fighters-legacy'),
  packSuite('real pack TOML', 'outside', 'fighters-legacy/base-pack', 'fighters-legacy/reference'),
  conformance,
];

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fl/yaml';
import { parseDocument } from 'yaml';
import type { Case, Row } from '../case';
import { race } from '../measure';

const MOST_TIME = 1.2;
/** Four times the input may take this many times as long, which leaves room for the garbage collector. */
const MOST_GROWTH = 8;

function againstPeer(work: string, texts: readonly string[]): Row {
  const files = texts.map((text) => new TextEncoder().encode(text));
  const ms = race(
    { ours: () => files.map((bytes) => parse(bytes).value), peer: () => texts.map((text) => parseDocument(text)) },
    { rounds: 15, warmUp: 8 },
  );
  const ratio = ms.ours / ms.peer;
  return {
    work,
    measured: `${ratio.toFixed(2)} × the time of yaml's parseDocument`,
    target: `at most ${MOST_TIME} ×`,
    met: ratio <= MOST_TIME,
  };
}

export const cases: Case[] = [
  {
    name: 'YAML against its library',
    table: 'library',
    run({ corpus, samples }) {
      const text = readFileSync(join(samples, 'fighters-legacy/missions/first_patrol.yaml'), 'utf8');
      const objects = text.slice(text.indexOf('  # The player'), text.indexOf('triggers:'));
      const rows = [againstPeer('parse a YAML mission of 600 objects', [text.replace(objects, objects.repeat(200))])];
      if (!corpus) return rows;
      const folder = join(corpus, 'fighters-legacy/base-pack/missions');
      const real = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
      return [againstPeer("parse the real pack's YAML missions", real), ...rows];
    },
  },
  {
    name: 'YAML with many keys',
    table: 'slow',
    run() {
      const [small = '', large = ''] = [10_000, 40_000].map((keys) =>
        Array.from({ length: keys }, (_, key) => `key${key}: 1\n`).join(''),
      );
      const ms = race({ small: () => parse(small).value, large: () => parse(large).value }, { rounds: 5, warmUp: 1 });
      const growth = ms.large / ms.small;
      return [
        {
          work: 'parse a YAML mapping with four times the keys',
          measured: `${growth.toFixed(1)} × the time`,
          target: 'linear',
          met: growth <= MOST_GROWTH,
        },
      ];
    },
  },
];

import { statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findGrammars } from '@fl/ohm-compiler/internal';
import { findFormat } from '@fl/toolkit';
import type { Bench, Case, Row } from '../case';
import type { Cost } from '../cost';
import { inputOf } from '../inputs';
import { probe } from '../probe';

const MEGABYTE = 1e6;
const TARGET_MB_A_SECOND = 25;
const TARGET_AGAINST_OHM = 200;

/** A format for each grammar that reads whole files. The other grammars read single strings. */
const FORMATS = {
  toml: 'toml',
  braces: 'sots-tech-tree',
  rows: 'sots-turrets',
  csv: 'sots-strings',
  records: 'enigma-mission',
  tfem: 'tfem',
  lev: 'lev',
  o: 'o',
  inf: 'inf',
  lvt: 'lvt',
  obt: 'obt',
  save: 'campaign-save',
  json: 'gltf',
  lua: 'lua',
};

async function writeInput(id: string, size: number, scratch: string): Promise<string> {
  const file = join(scratch, id);
  writeFileSync(file, await inputOf(await findFormat(id), size));
  return file;
}

async function speeds({ scratch }: Bench): Promise<Row[]> {
  const read = probe<Cost>('reader', scratch);
  const rows: Row[] = [];
  for (const [name, id] of Object.entries(FORMATS)) {
    const file = await writeInput(id, MEGABYTE / 2, scratch);
    const { cpuMs, addedMb } = read(id, file);
    const speed = statSync(file).size / MEGABYTE / (cpuMs / 1000);
    rows.push({
      work: `read 500 kB of \`${id}\` by ${name}.ohm`,
      measured: `${speed.toFixed(1)} MB/s, ${addedMb.toFixed(0)} MB`,
      target: `${TARGET_MB_A_SECOND} MB/s`,
      met: speed >= TARGET_MB_A_SECOND,
    });
  }
  return rows;
}

function againstOhm([name, id]: [string, string]): Case {
  return {
    name: `${name}.ohm against ohm-js`,
    table: 'slow',
    async run({ samples, scratch }) {
      const source = findGrammars(join(samples, '../packages')).find(
        ({ grammar }) => basename(grammar) === `${name}.ohm`,
      );
      const file = await writeInput(id, MEGABYTE, scratch);
      const ours = probe<Cost>('reader', scratch)(id, file);
      const peer = probe<Cost & { matchMs: number }>('interpreter', scratch)(source?.grammar ?? name, id, file);
      const speed = peer.cpuMs / ours.cpuMs;
      return [
        {
          work: `read 1 MB of \`${id}\` by ${name}.ohm`,
          measured: `${speed.toFixed(0)} × ohm-js's speed (${(peer.matchMs / ours.cpuMs).toFixed(0)} × its match alone); ${ours.addedMb.toFixed(0)} MB against ${peer.addedMb.toFixed(0)} MB`,
          target: `${TARGET_AGAINST_OHM} ×`,
          met: speed >= TARGET_AGAINST_OHM,
        },
      ];
    },
  };
}

export const cases: Case[] = [
  { name: 'Reading by each grammar', table: 'library', run: speeds },
  ...Object.entries(FORMATS).map(againstOhm),
];

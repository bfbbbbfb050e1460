import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findGrammars } from '@fl/ohm-compiler/internal';
import { findFormat } from '@fl/toolkit';
import type { Case } from '../case';
import { inputOf } from '../inputs';
import type { Cost } from '../measure';
import { probe } from '../probe';

const MEGABYTE = 1e6;
const TARGET = 200;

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

export const cases: Case[] = Object.entries(FORMATS).map(([name, id]) => ({
  name: `${name}.ohm`,
  async run({ samples, scratch }) {
    const source = findGrammars(join(samples, '../packages')).find(
      ({ grammar }) => basename(grammar) === `${name}.ohm`,
    );
    const file = join(scratch, 'input');
    writeFileSync(file, await inputOf(await findFormat(id), MEGABYTE));
    const ours = probe<Cost>('reader', scratch)(id, file);
    const peer = probe<Cost & { matchMs: number }>('interpreter', scratch)(source?.grammar ?? name, id, file);
    const speed = peer.cpuMs / ours.cpuMs;
    return [
      {
        work: `read 1 MB of \`${id}\` by ${name}.ohm`,
        measured: `${speed.toFixed(0)} × ohm-js's speed (${(peer.matchMs / ours.cpuMs).toFixed(0)} × its match alone); ${(1000 / ours.cpuMs).toFixed(0)} MB/s; ${ours.addedMb.toFixed(0)} MB against ${peer.addedMb.toFixed(0)} MB`,
        target: `${TARGET} ×`,
        met: speed >= TARGET,
      },
    ];
  },
}));

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Case } from '../case';
import { raceProcesses } from '../measure';

const TARGET = 4;

/** Blender only opens the file and quits, which is the least that a validator inside it can cost. */
export const cases: Case[] = [
  {
    name: 'Checking an Aetheria entity',
    table: 'slow',
    run({ corpus, samples, fl }) {
      const version = /^Blender (\d+)\S*/m.exec(String(spawnSync('blender', ['--version']).stdout));
      if (!version)
        return [{ work: '`fl check` of an Aetheria entity', measured: 'skipped: blender is not on the path' }];
      const fixture = Number(version[1]) < 4 ? 'fixture-3.4.blend' : 'fixture-4.3.blend';
      const file = corpus ? join(corpus, 'aetheria', fixture) : join(samples, 'aetheria/skiff.blend');
      const { check, blender, bare } = raceProcesses(
        {
          check: fl('check', file),
          blender: ['blender', '--background', '--factory-startup', file],
          bare: [process.execPath, '-e', ''],
        },
        { rounds: 9, withUsage: false },
      );
      const ratio = blender.ms / check.ms;
      return [
        {
          work: `\`fl check\` of ${corpus ? fixture : 'skiff.blend'}`,
          measured: `${ratio.toFixed(1)} × as fast as starting ${version[0]} to open it; ${(check.ms / bare.ms).toFixed(1)} × an empty Node process`,
          target: `${TARGET} × as fast`,
          met: ratio >= TARGET,
        },
      ];
    },
  },
];

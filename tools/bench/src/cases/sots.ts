import { join } from 'node:path';
import { folderTree } from '@fl/core/node';
import { loadProject } from '@fl/sots-data';
import type { Case } from '../case';
import { race, raceProcesses } from '../measure';

const EDITED = {
  weapon: 'Weapons/bal_gauss_a.weapon',
  section: 'Species/Human/sections/CRBattle.shipsection',
  manifest: 'Weapons/_weapons.txt',
  'tech tree': 'TechTree/MasterTechList.tech',
  'string table': 'Locale/EN/Strings.csv',
};

export const cases: Case[] = [
  {
    name: 'Checking a Sword of the Stars mod',
    run({ corpus, command }) {
      if (!corpus) return [];
      const { check, bare } = raceProcesses({
        check: [process.execPath, command, 'check', join(corpus, 'sots/bsots')],
        bare: [process.execPath, '-e', ''],
      });
      return [
        {
          work: '`fl check` of BSOTS, 1,108 files',
          measured: `${(check.ms / 1000).toFixed(2)} s, ${(check.ms / bare.ms).toFixed(0)} × an empty Node process; ${check.peakMb.toFixed(0)} MB`,
          target: '1.5 s and 250 MB',
          met: check.ms < 1500 && check.peakMb < 250,
        },
      ];
    },
  },
  {
    name: 'Rechecking a Sword of the Stars mod',
    async run({ corpus }) {
      if (!corpus) return [];
      const project = await loadProject(folderTree(join(corpus, 'sots/bsots')));
      if (project.diagnostics.length === 0) throw new Error('BSOTS has known faults, so it cannot have been checked.');
      // A line added at the top moves every name in the file.
      const recheck = (path: string) => () => project.with(path, `\n${project.documents.get(path)?.text}`).diagnostics;
      const ms = race(Object.fromEntries(Object.entries(EDITED).map(([name, path]) => [name, recheck(path)])), {
        rounds: 9,
        warmUp: 3,
      });
      return Object.entries(ms).map(([name, time]) => ({
        work: `recheck BSOTS after an edit to a ${name}`,
        measured: `${time.toFixed(0)} ms`,
        target: '100 ms',
        met: time < 100,
      }));
    },
  },
];

import type { Sample } from '@fl/core/plugin';
import { aircraftFiles } from './new-project/aircraft';
import { packFiles } from './new-project/pack';

export const sample: Sample = {
  id: 'fighters-legacy',
  title: 'a Fighters Legacy pack with one aircraft and one mission',
  create: ({ name }) => ({
    files: { ...packFiles(name), ...aircraftFiles(name) },
    nextSteps: [
      { purpose: 'Put your name in REUSE.toml, and choose a licence there.' },
      {
        purpose: 'Change a value, here or in any text editor.',
        command: ['set', 'weapons/swift_gun.toml', 'load.rounds=300'],
      },
      { purpose: 'See how the aircraft performs.', command: ['trim', 'aircraft/swift/swift.toml'] },
      {
        purpose: 'Start a second aircraft from the first.',
        command: ['copy', '.', `${name}:swift`, `${name}:falcon`, '--deep'],
      },
    ],
  }),
};

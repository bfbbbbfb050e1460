import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flightExpectations, flightModel, testExpectations, trim } from '@fl/flight-model';
import type { Case } from '../case';
import { race } from '../measure';

const TARGET_MS = 50;

export const cases: Case[] = [
  {
    name: 'Trimming a Fighters Legacy aircraft',
    table: 'library',
    run({ corpus, samples }) {
      const pack = corpus ? join(corpus, 'fighters-legacy/base-pack') : join(samples, 'fighters-legacy');
      const stems = readdirSync(join(pack, 'aircraft')).map((name) => ({
        name,
        stem: join(pack, 'aircraft', name, name),
      }));
      return stems
        .filter(({ stem }) => existsSync(`${stem}.expect.toml`))
        .map(({ name, stem }) => {
          const modelBytes = readFileSync(`${stem}.toml`);
          const rowBytes = readFileSync(`${stem}.expect.toml`);
          const { reading, solving } = race({
            reading: () => [flightModel.parse(modelBytes).ok, flightExpectations.parse(rowBytes).ok],
            solving() {
              const model = flightModel.parse(modelBytes);
              testExpectations(model, flightExpectations.parse(rowBytes));
              trim(model, { altitude_m: 11_000 });
            },
          });
          return {
            work: `read the ${name}, test its expectations, and trim it at 11 km`,
            measured: `${solving.toFixed(1)} ms, ${(solving / reading).toFixed(1)} × reading alone`,
            target: `under ${TARGET_MS} ms`,
            met: solving < TARGET_MS,
          };
        });
    },
  },
];

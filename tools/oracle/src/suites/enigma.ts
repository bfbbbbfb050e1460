import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Format } from '@fl/core';
import { enigmaMission, missionIndex } from '@fl/enigma-mission';
import { filesBelow, readJson, type Suite } from '../suite';

/** No real mission and no other reader is known, so the references are written from the format's description. */
const samples: Suite = {
  name: 'sample Enigma missions',
  corpus: 'samples',
  run(root, comparison) {
    for (const path of filesBelow(join(root, 'enigma'), /\.(ems|pkg)$/)) {
      const format: Format = path.endsWith('.pkg') ? missionIndex : enigmaMission;
      const document = format.parse(readFileSync(join(root, 'enigma', path)), { path });
      comparison.compare(path, document.value, readJson(root, 'reference/enigma', `${path}.json`));
    }
  },
};

export const suites: Suite[] = [samples];

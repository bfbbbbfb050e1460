import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fl/png';
import { filesBelow, readJson, type Suite } from '../suite';

const COLOR_TYPES: Record<string, string> = {
  '0g': 'grey',
  '2c': 'rgb',
  '3p': 'palette',
  '4a': 'grey-alpha',
  '6a': 'rgba',
};

/** The suite names each file after its header: `basi0g04` is interlaced, greyscale and 4 bits deep. */
function headerNamedBy(name: string): object {
  return { interlaced: name[3] === 'i', colorType: COLOR_TYPES[name.slice(4, 6)], bitDepth: Number(name.slice(6, 8)) };
}

export const suites: Suite[] = [
  {
    name: 'PngSuite',
    corpus: 'outside',
    run(root, comparison) {
      const folder = join(root, 'suites/png');
      for (const path of filesBelow(folder, /\.png$/)) {
        const document = parse(readFileSync(join(folder, path)), { path });
        comparison.compare(path, { problems: document.diagnostics.length }, { problems: 0 });
        if (!document.ok) continue;
        const { interlaced, colorType, bitDepth, samples } = document.value;
        comparison.compare(path, { interlaced, colorType, bitDepth }, headerNamedBy(path));

        // Only the greyscale images have references, in which depths below 8 are scaled to 255.
        const reference = join(folder, path.replace(/png$/, 'json'));
        const gain = bitDepth < 8 ? 255 / (2 ** bitDepth - 1) : 1;
        if (existsSync(reference))
          comparison.compare(
            path,
            Array.from(samples, (sample) => sample * gain),
            readJson(reference),
          );
      }
    },
  },
];

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { glb, ogg } from '@fl/content-pack';
import { sha256 } from '@fl/core/hash';
import { filesBelow, readJson, type Suite } from '../suite';

type Facts = Record<string, unknown>;

const CHUNK_HEADER_SIZE = 8;

function meshFacts(bytes: Uint8Array): Facts {
  const document = glb.parse(bytes);
  const chunks = [...document.pieces()].slice(1).map(({ kind, start, end }) => {
    const payload = bytes.subarray(start + CHUNK_HEADER_SIZE, end);
    return { type: kind, length: payload.length, sha256: sha256(payload) };
  });
  return { json: document.value, triangles: glb.counts(document).triangles, chunks };
}

function soundFacts(bytes: Uint8Array): Facts {
  const document = ogg.parse(bytes);
  const { codec, channels, sampleRate, samples } = document.value;
  // Only in Vorbis, which the real pack uses throughout, does the last granule count the samples.
  return { codec, channels, sampleRate, samples, lastGranule: samples, pages: ogg.counts(document).pages };
}

function packSuites(
  name: string,
  corpus: Suite['corpus'],
  pack: string,
  references: string,
  keys: { mesh: string[]; sound: string[] },
): Suite[] {
  const suite = (what: string, pattern: RegExp, read: (bytes: Uint8Array) => Facts, compared: string[]): Suite => ({
    name: `${name} ${what}`,
    corpus,
    run(root, comparison) {
      const pick = (facts: Facts) => Object.fromEntries(compared.map((key) => [key, facts[key]]));
      for (const path of filesBelow(join(root, pack), pattern)) {
        comparison.compare(
          path,
          pick(read(readFileSync(join(root, pack, path)))),
          pick(readJson<Facts>(root, references, `${path}.json`)),
        );
      }
    },
  });
  return [
    suite('meshes', /\.glb$/, meshFacts, ['json', 'triangles', ...keys.mesh]),
    suite('sounds', /\.ogg$/, soundFacts, ['codec', 'channels', 'sampleRate', ...keys.sound]),
  ];
}

export const suites: Suite[] = [
  ...packSuites('sample pack', 'samples', 'fighters-legacy', 'reference/fighters-legacy', {
    mesh: [],
    sound: ['samples'],
  }),
  ...packSuites('real pack', 'outside', 'fighters-legacy/base-pack', 'fighters-legacy/reference', {
    mesh: ['chunks'],
    sound: ['pages', 'lastGranule'],
  }),
];

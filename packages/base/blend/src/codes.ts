import type { Example, Explanation } from '@fl/core/format';
import type { Code } from './code';
import { exampleBlend, type Sketch } from './example';
import { blend } from './format';

export type { Code };

const TRIANGLE = {
  name: 'Sail',
  positions: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 2],
  ],
  faces: [[0, 1, 2]],
};
const BOAT: Sketch = { objects: [{ name: 'Sail', mesh: 'Sail', properties: { area: 1 } }], meshes: [TRIANGLE] };

function boat(changes: Sketch = {}): Uint8Array {
  return exampleBlend({ ...BOAT, ...changes });
}

function example(make: () => string | Uint8Array, bad: string, good: string): Example {
  return { bad: { 'boat.blend': make }, good: { 'boat.blend': () => boat() }, captions: { bad, good } };
}

function withUnknownProperty(): Uint8Array {
  const bytes = boat();
  const afterItsTwoLinks = (blend.parse(bytes).node(['objects', 0, 'properties', 'area'])?.start ?? 0) + 16;
  return bytes.with(afterItsTwoLinks, 42);
}

/** The diagnostics of any Blender file. */
export const codes = {
  'blend/damaged': {
    severity: 'error',
    meaning:
      'Part of the file contradicts itself: a pointer leads nowhere or in a circle, or a count is larger than its data. That part is left out of the value, and edits leave it alone.',
    example: example(
      () => boat({ meshes: [{ ...TRIANGLE, faces: [[0, 1, 7]] }] }),
      'A mesh of three vertices whose face uses vertex 7.',
      'Its face uses vertices 0, 1 and 2.',
    ),
  },
  'blend/linked-library': {
    severity: 'info',
    meaning: 'The file links data from another `.blend`. That data is known by name only, as `Name [library.blend]`.',
    example: example(
      () => boat({ libraries: ['//rigging.blend'] }),
      'A file that links to rigging.blend.',
      'The same after Make Local.',
    ),
  },
  'blend/newer-version': {
    severity: 'warning',
    meaning:
      'The file is from a newer Blender than any that fl was checked against. What that version added may be missed.',
    example: example(() => boat({ header: 'BLENDER17-01v0900' }), 'Saved by Blender 9.0.', 'Saved by Blender 4.3.'),
  },
  'blend/not-blend': {
    severity: 'error',
    meaning:
      'The file is named like a Blender file but is something else. Often it is a Git LFS pointer that was never fetched.',
    example: example(
      () => 'version https://git-lfs.github.com/spec/v1\n',
      'The pointer that Git leaves without LFS.',
      'The file that git lfs pull fetches.',
    ),
  },
  'blend/truncated': {
    severity: 'error',
    meaning:
      'The file ends too soon. The catalogue that explains its blocks comes last, so usually nothing can be read.',
    example: example(() => boat().slice(0, 600), 'A download that stopped after 600 bytes.', 'The whole file.'),
  },
  'blend/unsupported-feature': {
    severity: 'warning',
    meaning:
      'The file uses something that fl does not interpret. It stays in the file, but the value does not reflect it.',
    example: example(withUnknownProperty, 'A custom property of type 42.', 'A whole number.'),
  },
  'blend/unsupported-version': {
    severity: 'error',
    meaning: 'The file is from a Blender before 2.80, or stores its data in a way that fl does not know.',
    example: example(
      () => Uint8Array.of(...new TextEncoder().encode('BLENDER-v279'), ...boat().subarray(12)),
      'Saved by Blender 2.79.',
      'Opened in Blender 4.3 and saved again.',
    ),
  },
} satisfies Record<Code, Explanation>;

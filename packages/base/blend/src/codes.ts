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
      'Part of the file is damaged: a pointer is invalid, a list is circular, or a count is larger than its data. fl skips that part, and edits do not change it.',
    example: example(
      () => boat({ meshes: [{ ...TRIANGLE, faces: [[0, 1, 7]] }] }),
      'A mesh of three vertices whose face uses vertex 7.',
      'Its face uses vertices 0, 1 and 2.',
    ),
  },
  'blend/linked-library': {
    severity: 'info',
    meaning:
      'The file links data from another `.blend`. fl does not read that data, and shows only its name, as `Name [library.blend]`.',
    example: example(
      () => boat({ libraries: ['//rigging.blend'] }),
      'A file that links to rigging.blend.',
      'The same after Make Local.',
    ),
  },
  'blend/newer-version': {
    severity: 'warning',
    meaning: 'The file is from a newer Blender than fl was tested with. fl may miss features that this version added.',
    example: example(() => boat({ header: 'BLENDER17-01v0900' }), 'Saved by Blender 9.0.', 'Saved by Blender 4.3.'),
  },
  'blend/not-blend': {
    severity: 'error',
    meaning:
      'The file has a `.blend` name, but is not a Blender file. Often it is a Git LFS pointer whose real file was never downloaded.',
    example: example(
      () => 'version https://git-lfs.github.com/spec/v1\n',
      'The pointer that Git leaves without LFS.',
      'The file that git lfs pull fetches.',
    ),
  },
  'blend/truncated': {
    severity: 'error',
    meaning:
      'The file is incomplete. The catalogue that describes its blocks is at the end, so usually nothing can be read.',
    example: example(() => boat().slice(0, 600), 'A download that stopped after 600 bytes.', 'The complete file.'),
  },
  'blend/unsupported-feature': {
    severity: 'warning',
    meaning: 'The file uses a feature that fl does not support. It stays in the file, but fl ignores it.',
    example: example(withUnknownProperty, 'A custom property of type 42.', 'A whole number.'),
  },
  'blend/unsupported-version': {
    severity: 'error',
    meaning: 'The file is from a Blender older than 2.80, or stores its data in a way that fl does not know.',
    example: example(
      () => Uint8Array.of(...new TextEncoder().encode('BLENDER-v279'), ...boat().subarray(12)),
      'Saved by Blender 2.79.',
      'Opened in Blender 4.3 and saved again.',
    ),
  },
} satisfies Record<Code, Explanation>;

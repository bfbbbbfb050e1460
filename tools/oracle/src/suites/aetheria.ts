import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseEntity } from '@fl/aetheria-entity';
import { parse } from '@fl/blend';
import { formatPath, type Path } from '@fl/core';
import { getKey, isList, isRecord } from '@fl/core/format';
import type { Comparison } from '../comparison';
import { filesBelow, readJson, type Suite } from '../suite';
import { type Dump, dumpOf } from './aetheria/dump';

interface Verdict {
  reference: string;
  valid: boolean;
  rule?: string;
  subject?: string;
}

/** Calculated from stored numbers, by Blender in single precision. Everything else must match exactly. */
const COMPUTED = new Set(['matrixBasis', 'matrixLocal', 'matrixWorld', 'linear']);
const TOLERANCE = 1e-5;

/**
 * Not part of a reading: decoded pixels, a second form of colours, and the raw layout of attributes and blocks.
 * Normals and animated frames are what lowering makes, and its tests compare them.
 */
const NOT_READ = new Set([
  ...['dumpedBy', 'fileVersion', 'firstPixel', 'srgb', 'cornerNormals', 'frames'],
  ...['header', 'blockCount', 'attributes'],
]);

/** Compares all that the reference has. The dumps differ in how much they list, so we may have more fields. */
function compareDump(comparison: Comparison, file: string, ours: unknown, reference: unknown, path: Path = []): void {
  const key = String(path.findLast((step) => typeof step === 'string'));
  const place = formatPath(path);
  if (key === 'properties' && isRecord(ours) && isRecord(reference)) {
    comparison.compare(file, { [place]: Object.entries(ours) }, { [place]: Object.entries(reference) });
  } else if (isRecord(ours) && isRecord(reference)) {
    for (const field of Object.keys(reference).filter((name) => !NOT_READ.has(name))) {
      compareDump(comparison, file, getKey(ours, field), reference[field], [...path, field]);
    }
  } else if (isList(ours) && isList(reference) && ours.length === reference.length && ours.length > 0) {
    for (const [index, item] of reference.entries()) compareDump(comparison, file, ours[index], item, [...path, index]);
  } else {
    const stored = typeof reference === 'number' && !Number.isInteger(reference) ? Math.fround(reference) : reference;
    comparison.compare(file, { [place]: ours }, { [place]: stored }, { tolerance: COMPUTED.has(key) ? TOLERANCE : 0 });
  }
}

/** Blender lists datablocks by name, whatever their order in the file. */
function byName(dump: object): object {
  const sorted = (items: Dump[string]): Dump[string] =>
    items.toSorted((a, b) => (String(a.name) < String(b.name) ? -1 : 1));
  return Object.fromEntries(
    Object.entries(dump).map(([kind, items]) => [
      kind,
      Array.isArray(items) && !NOT_READ.has(kind) ? sorted(items) : items,
    ]),
  );
}

function compareEntity(
  comparison: Comparison,
  folder: string,
  path: string,
  { reference, valid, rule, subject }: Verdict,
): void {
  const document = parseEntity(readFileSync(join(folder, path)), { path });
  compareDump(comparison, path, byName(dumpOf(document)), byName(readJson<Dump>(folder, reference)));
  const found = document.diagnostics.map(({ code, severity, location = '' }) => ({
    code,
    severity,
    subject: /"(.*?)"/.exec(location)?.[1],
  }));
  const diagnostics = valid ? [] : [{ code: `aetheria/${rule}`, severity: 'error', subject }];
  comparison.compare(path, { diagnostics: found }, { diagnostics });
}

export const suites: Suite[] = [
  {
    name: 'Aetheria sample against Blender',
    corpus: 'samples',
    run(root, comparison) {
      compareEntity(comparison, root, 'aetheria/skiff.blend', {
        reference: 'reference/aetheria/skiff.json',
        valid: true,
      });
    },
  },
  {
    name: 'Aetheria entities and mutants against Blender',
    corpus: 'outside',
    run(root, comparison) {
      const folder = join(root, 'aetheria');
      const verdicts = readJson<Record<string, Verdict>>(folder, 'reference/verdicts.json');
      const entities = filesBelow(folder, /^(?!blender5\/).*\.blend$/);
      for (const path of entities) compareEntity(comparison, folder, path, verdicts[path] as Verdict);
    },
  },
  {
    name: 'Blender 5 files against a second reader',
    corpus: 'outside',
    run(root, comparison) {
      const references = readJson<Record<string, Dump>>(root, 'aetheria/reference/blender5.json');
      for (const path of filesBelow(join(root, 'aetheria/blender5'), /\.blend$/)) {
        const document = parse(readFileSync(join(root, 'aetheria/blender5', path)), { path });
        const dump = dumpOf(document);
        const packedImages = dump.images?.flatMap(({ name, packed }) => (packed ? [{ name, ...packed }] : []));
        const ours = { ...dump, packedImages, uncompressedBytes: document.content.length };
        compareDump(comparison, path, byName(ours), byName(references[path] as Dump));
        comparison.compare(path, { diagnostics: document.diagnostics.map(({ code }) => code) }, { diagnostics: [] });
      }
    },
  },
];

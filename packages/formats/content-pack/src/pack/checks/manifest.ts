import type { ProjectView } from '@fl/core';
import { fileDiagnostic, nearest, show, subjectOf } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import { type Manifest, manifest } from '@fl/pack-config';
import { assetAt, DEF_KINDS, MANIFEST } from '../layout';
import { isOf } from '../lookup';
import { isExcerpt, stackOf } from '../stack';
import { checkOf, type PackCheck, type Rules } from './check';

const checkDependencies: Rules<Manifest> = ({ value }, view, report) => {
  const { unloaded, bases } = view.memo(stackOf);
  for (const [index, id] of value.mod?.depends?.entries() ?? []) {
    if (id === undefined || !unloaded.includes(id)) continue;
    const byNamespace = bases.find(({ namespace }) => namespace === id)?.id;
    report.warning(
      'pack/missing-dependency',
      ['mod', 'depends', index],
      `The dependency ${show(id)} is not loaded, so fl could not check what this pack uses from it.`,
      {
        suggestion:
          byNamespace ??
          nearest(
            id,
            bases.flatMap((base) => base.id ?? []),
          ),
        unresolved: id,
        hint: byNamespace ? 'Write the id of the pack, not its namespace.' : 'Add that pack with --base.',
      },
    );
  }
};

/** An asset or a def id that this pack shares with the base at a layer. */
function findOverride(view: ProjectView, layer: number): string | undefined {
  const isShared = (path: string) => view.layerOf(path) === 0 && view.layersOf(path).includes(layer);
  for (const kind of DEF_KINDS) {
    for (const { name, file } of view.definitions(kind)) {
      const isInBase =
        isShared(file) || view.definitions(kind, name).some((other) => view.layerOf(other.file) === layer);
      if (view.layerOf(file) === 0 && isInBase) return `the ${kind} ${show(name)}`;
    }
  }
  return view
    .paths()
    .find((path) => (assetAt(path) || /^(terrain|data)\/.*\.(png|ktx2|toml)$/.test(path)) && isShared(path));
}

const checkPriority: Rules<Manifest> = ({ value }, view, report) => {
  const own = value.mod?.priority;
  for (const { layer, id = 'a base', priority } of view.memo(stackOf).bases) {
    const override = own !== undefined && priority !== undefined && priority >= own && findOverride(view, layer);
    if (!override) continue;
    const outcome = priority === own ? 'the game may use either version' : "the game uses that pack's version";
    report.warning(
      'pack/outranked',
      ['mod', 'priority'],
      `This pack replaces ${override}, but ${id} has priority ${priority}, so ${outcome}.`,
      {
        hint: `Raise the priority above ${priority}.`,
      },
    );
  }
};

const checkHashes: Rules<Manifest> = ({ value }, view, report) => {
  for (const [file, hash = ''] of Object.entries(value.files ?? {})) {
    const path = ['files', file];
    if ((view.layerOf(file) ?? 0) > 0) {
      report.error(
        'pack/missing-file',
        { path, key: true },
        `${show(file)} only exists in a base pack, so this pack fails verification.`,
        { hint: 'Remove this line. List only files that are in this pack.' },
      );
      continue;
    }
    const bytes = /^[0-9a-f]{64}$/i.test(hash) && view.bytes(file);
    const actual = bytes && sha256(bytes);
    if (!actual || actual === hash.toLowerCase()) continue;
    report.error('pack/stale-hash', path, `${file} no longer matches this hash, so the pack fails verification.`, {
      hint: `If you changed the file yourself, write ${actual}, or run fl check --accept pack/stale-hash.`,
      // Not applied automatically: a hash that no longer matches may be the only sign that a file was tampered with.
      fix: { title: 'Refresh the hash', safe: false, replacement: actual },
    });
  }
};

export const checkManifest = checkOf(manifest, (subject, view, report) => {
  if (subject.document.path !== MANIFEST) return;
  for (const rules of [checkDependencies, checkPriority, checkHashes]) rules(subject, view, report);
});

/** The files whose hashes the manifest gives. */
export function hashedFiles(view: ProjectView): string[] {
  const document = view.layerOf(MANIFEST) === 0 ? view.document(MANIFEST) : undefined;
  return isOf(manifest, document) ? Object.keys(subjectOf<Manifest>(document).value.files ?? {}) : [];
}

export const checkRequiredFiles: PackCheck = (view) => {
  if (view.layerOf(MANIFEST) !== 0) {
    const isPart = view.memo(isExcerpt);
    const message = `${MANIFEST} does not exist, so the game does not load this folder as a pack.${isPart ? ' The folder also has no assets, so fl did not check asset names.' : ''}`;
    const hint = `Add ${MANIFEST} (in lower case), with name, id, version, engine-api and priority under [mod].`;
    return [
      fileDiagnostic(MANIFEST, { code: 'pack/no-manifest', severity: isPart ? 'warning' : 'error', message, hint }),
    ];
  }
  if (view.layerOf('REUSE.toml') === 0) return [];
  const message =
    "The pack has no REUSE.toml, which lists the authors and licences of its files. The game's validator asks for one.";
  return [
    fileDiagnostic(MANIFEST, {
      code: 'pack/no-licence-file',
      severity: 'info',
      message,
      hint: 'Add REUSE.toml next to the manifest before you publish the pack.',
    }),
  ];
};

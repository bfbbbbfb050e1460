import type { Path } from '@fl/core';
import { nearest, type Reporter, type Subject, type SymbolPlan, show, staysInside } from '@fl/core/format';
import { defineSchema, type Filled, type Infer, integer, list, map, optional, record, text } from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';

const root = record('The name, version and priority of a pack.', {
  mod: record('The pack.', {
    name: text('The display name.', { minLength: 1 }),
    id: text('The id of the pack, which is also the name of its folder.', { minLength: 1 }),
    namespace: optional(
      text("The prefix of every def id in the pack. The default is the pack's id.", { minLength: 1 }),
    ),
    version: text('The version of the pack, in any form.'),
    'engine-api': text('The version of the engine API that the pack is written for, such as "1.0".'),
    priority: integer('If two packs have the same asset or def id, the game uses the pack with the higher priority.', {
      min: -(2 ** 31),
      max: 2 ** 31 - 1,
      outOfRange: { severity: 'error', outcome: 'The game truncates it to 32 bits, which gives a different number.' },
    }),
    depends: optional(list('The packs that this pack needs.', text('The id of a pack.', { minLength: 1 })), []),
    trust: optional(
      record('Who signed the pack.', {
        signature: optional(text('A signature, which the game does not verify.')),
        'signed-by': optional(text('"community" or "maintainer".')),
      }),
    ),
  }),
  files: optional(
    map('Checksums of files, by their path in the pack.', text('The SHA-256 of the file, as 64 hex digits.')),
  ),
});

/** The value of a `manifest.toml`. */
export type Manifest = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledManifest = Filled<typeof root>;

const schema = defineSchema(root, { rejection: 'The game does not load this pack.' });
const SIGNERS = ['community', 'maintainer'];
const LONGEST_NAME = 128;

/**
 * Why a name cannot be used, if it cannot. The game uses these names in paths, so they must be valid on every system.
 */
function findNameProblem(name: string, isNamespace: boolean): string | undefined {
  if (new TextEncoder().encode(name).length > LONGEST_NAME) return `is longer than ${LONGEST_NAME} bytes`;
  if (/[/\\\0]/.test(name)) return 'contains a slash, a backslash or a NUL character';
  if (/^[a-z]:/i.test(name)) return 'starts with a Windows drive letter';
  if (/^(con|prn|aux|nul|(com|lpt)[1-9])(\.|$)/i.test(name)) return 'is a reserved device name on Windows';
  return isNamespace && name.includes(':')
    ? 'contains a colon, which marks the end of the namespace in a def id'
    : undefined;
}

function checkFiles(files: Readonly<Record<string, string | undefined>>, report: Reporter<Code, Manifest>): void {
  for (const [file, hash = ''] of Object.entries(files)) {
    const path: Path = ['files', file];
    if (!staysInside(file)) {
      report.error(
        'manifest/outside-pack',
        { path, key: true },
        `${show(file)} points outside the pack, so the game cannot verify it.`,
        {
          hint: 'Write the path relative to the folder that contains manifest.toml.',
        },
      );
    } else if (!/^[0-9a-f]{64}$/i.test(hash)) {
      report.error(
        'manifest/bad-hash',
        path,
        `The hash of ${show(file)} is not 64 hex digits, so the pack fails verification.`,
        {
          hint: 'Write the SHA-256 of the file, as sha256sum prints it.',
        },
      );
    }
  }
}

function check({ value: { mod = {}, files = {} }, has }: Subject<Manifest>, report: Reporter<Code, Manifest>): void {
  for (const key of ['name', 'id', 'namespace'] as const) {
    const isNamespace = key === (has(['mod', 'namespace']) ? 'namespace' : 'id');
    const problem = findNameProblem(mod[key] ?? '', isNamespace);
    if (!problem) continue;
    report.error('manifest/unsafe-name', ['mod', key], `mod.${key} ${problem}. The game does not load this pack.`, {
      hint: 'Use a name that is also a valid folder name.',
    });
  }
  const api = mod['engine-api'];
  if (api !== undefined && api.split('.')[0] !== '1') {
    report.error(
      'manifest/engine-api',
      ['mod', 'engine-api'],
      `The pack is written for engine API ${show(api)}, but the game only loads packs for version 1.`,
      {
        hint: 'Write "1.0".',
      },
    );
  }
  const signer = mod.trust?.['signed-by'];
  if (signer !== undefined && !SIGNERS.includes(signer)) {
    report.warning(
      'manifest/unknown-signer',
      ['mod', 'trust', 'signed-by'],
      `The game does not know the signer ${show(signer)}, so it treats the pack as unsigned.`,
      {
        suggestion: nearest(signer, SIGNERS),
        hint: 'Write "community" or "maintainer".',
      },
    );
  }
  for (const [index, id] of mod.depends?.entries() ?? []) {
    if (id === undefined || id !== mod.id) continue;
    report.warning(
      'manifest/depends-on-itself',
      ['mod', 'depends', index],
      `The pack depends on ${show(id)}, which is its own id.`,
      {
        hint: 'If you copied this pack from another one, give it a new id. Otherwise, remove this entry.',
      },
    );
  }
  checkFiles(files, report);
}

function* symbols({ value }: Subject<Manifest>): Iterable<SymbolPlan> {
  for (const name of Object.keys(value.files ?? {}).filter(staysInside)) {
    yield { role: 'reference', kind: 'file', name, path: ['files', name], key: true };
  }
}

/** The `manifest.toml` at the top of a pack. */
export const manifest: ConfigFormat<Manifest, FilledManifest> = configFormat({
  id: 'manifest',
  title: 'Fighters Legacy pack manifest',
  schema,
  detect: detectByTable('manifest.toml', 'mod'),
  check,
  symbols,
  resolve(subject) {
    const resolved = schema.resolve(subject);
    const { mod } = resolved;
    return mod?.id === undefined || subject.has(['mod', 'namespace'])
      ? resolved
      : { ...resolved, mod: { ...mod, namespace: mod.id } };
  },
  counts: ({ value }) => ({
    dependencies: value.mod?.depends?.length ?? 0,
    hashes: Object.keys(value.files ?? {}).length,
  }),
});

/**
 * Reads a manifest. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/manifest';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/manifest.toml'));
 * console.log(document.ok, document.value.mod?.id);
 * // → true demo-pack
 * ```
 */
export const parse: typeof manifest.parse = manifest.parse;
/**
 * Writes a manifest as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof manifest.stringify = manifest.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof manifest.resolve = manifest.resolve;

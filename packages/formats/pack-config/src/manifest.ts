import type { Path } from '@fl/core';
import { nearest, type Reporter, type Subject, type SymbolPlan, show, staysInside } from '@fl/core/format';
import { defineSchema, type Filled, type Infer, integer, list, map, optional, record, text } from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';

const root = record('What a pack is, and where it stands among the others.', {
  mod: record('The pack.', {
    name: text('Its display name.', { minLength: 1 }),
    id: text('Its identity, and the name of its folder.', { minLength: 1 }),
    namespace: optional(text('The prefix of every def id in the pack. The id by default.', { minLength: 1 })),
    version: text('Its own version, in any form.'),
    'engine-api': text('The version of the engine API that it is written for, such as "1.0".'),
    priority: integer('Where two packs have the same asset or def id, the higher priority wins.', {
      min: -(2 ** 31),
      max: 2 ** 31 - 1,
      outOfRange: { severity: 'error', outcome: 'The game cuts it to 32 bits, which gives another number.' },
    }),
    depends: optional(list('The packs that it needs.', text('The id of a pack.', { minLength: 1 })), []),
    trust: optional(
      record('Who vouches for it.', {
        signature: optional(text('A signature, which the game does not verify.')),
        'signed-by': optional(text('"community" or "maintainer".')),
      }),
    ),
  }),
  files: optional(
    map('Files that must be unchanged, by their path in the pack.', text('Its SHA-256, as 64 hex digits.')),
  ),
});

/** The value of a `manifest.toml`. */
export type Manifest = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
export type FilledManifest = Filled<typeof root>;

const schema = defineSchema(root, { rejection: 'The game does not load this pack.' });
const SIGNERS = ['community', 'maintainer'];
const LONGEST_NAME = 128;

/** These strings end up in paths, on every system. */
function findNameFault(name: string, isNamespace: boolean): string | undefined {
  if (new TextEncoder().encode(name).length > LONGEST_NAME) return `is longer than ${LONGEST_NAME} bytes`;
  if (/[/\\\0]/.test(name)) return 'has a slash, a backslash or a NUL in it';
  if (/^[a-z]:/i.test(name)) return 'starts like a Windows drive';
  if (/^(con|prn|aux|nul|(com|lpt)[1-9])(\.|$)/i.test(name)) return 'is a name that Windows keeps for a device';
  return isNamespace && name.includes(':') ? 'has a colon, which is what ends the namespace in a def id' : undefined;
}

function checkFiles(files: Readonly<Record<string, string | undefined>>, report: Reporter<Code, Manifest>): void {
  for (const [file, hash = ''] of Object.entries(files)) {
    const path: Path = ['files', file];
    if (!staysInside(file)) {
      report.error(
        'manifest/outside-pack',
        { path, key: true },
        `${show(file)} leads outside the pack, so the game cannot verify it.`,
        {
          hint: 'Give the path from the folder that holds manifest.toml.',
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
    const fault = findNameFault(mod[key] ?? '', isNamespace);
    if (!fault) continue;
    report.error('manifest/unsafe-name', ['mod', key], `mod.${key} ${fault}. The game does not load this pack.`, {
      hint: 'Use something that could be the name of a folder.',
    });
  }
  const api = mod['engine-api'];
  if (api !== undefined && api.split('.')[0] !== '1') {
    report.error(
      'manifest/engine-api',
      ['mod', 'engine-api'],
      `The pack is written for engine API ${show(api)}, and the game loads only version 1.`,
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
      `The game knows no signer ${show(signer)}, so it treats the pack as unsigned.`,
      {
        suggestion: nearest(signer, SIGNERS),
        hint: 'It must be "community" or "maintainer".',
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
        hint: 'If it began as a copy of that pack, give it an id of its own.',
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

/** Reads a manifest. Never throws on content. */
export const parse: typeof manifest.parse = manifest.parse;
/** Writes a fresh file. */
export const stringify: typeof manifest.stringify = manifest.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof manifest.resolve = manifest.resolve;

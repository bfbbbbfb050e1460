import { Confidence, defineFormat, type FormatDefinition, type FormatWith } from '@fl/core/format';
import { checkContents } from './check';
import type { ArchiveKind } from './container';
import { DIALECTS, dialectOf } from './dialects';
import type { ArchiveContents } from './plan';
import { type ArchiveReading, archiveSyntax } from './syntax';

type Definition = FormatDefinition<ArchiveContents, unknown, Uint8Array, ArchiveReading>;
type ArchiveFormat = FormatWith<'stringify' | 'counts', ArchiveContents, unknown, Uint8Array>;

const EXTENSIONS: Record<ArchiveKind, string[]> = { zip: ['.zip', '.gob'], gob: ['.gob'], lab: ['.lab'] };

/** A format that reports only what the index shows, and so inflates nothing. */
export function indexDefinition(kind: ArchiveKind): Definition {
  const dialect = DIALECTS[kind];
  const extensions = EXTENSIONS[kind].flatMap((extension) => [extension, `${extension}.gz`]);
  return {
    id: kind,
    title: `${dialect.name} archive`,
    extensions,
    syntax: archiveSyntax(dialect),
    idKeys: ['name'],
    detect({ name, bytes }) {
      if (dialectOf(bytes) === dialect) return Confidence.certain;
      // macOS keeps a file's attributes beside it, under its name with this prefix.
      if (name.startsWith('._')) return Confidence.none;
      return extensions.slice(0, 2).some((extension) => name.endsWith(extension)) ? Confidence.place : Confidence.none;
    },
  };
}

function archiveFormat(kind: ArchiveKind): ArchiveFormat {
  return defineFormat({
    ...indexDefinition(kind),
    check({ reading, limits }, report) {
      if (reading) checkContents(reading.container, limits, report);
    },
    counts({ reading }) {
      const entries = reading?.container.entries ?? [];
      return { entries: entries.length, bytes: entries.reduce((sum, { size }) => sum + size, 0) };
    },
  });
}

/** A zip archive. A Sword of the Stars `.gob` is one too. Its `value` contains every entry, decompressed. */
export const zip: ArchiveFormat = archiveFormat('zip');

/** A Dark Forces GOB archive. */
export const gob: ArchiveFormat = archiveFormat('gob');

/** An Outlaws LAB archive. */
export const lab: ArchiveFormat = archiveFormat('lab');

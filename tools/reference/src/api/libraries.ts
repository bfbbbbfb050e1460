import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../repository';

export interface EntryPoint {
  /** What a user imports, such as `@fl/tfem/glb`. */
  specifier: string;
  file: string;
}

export interface Library {
  /** The package's name without `@fl/`. */
  shortName: string;
  description: string;
  folder: string;
  entryPoints: EntryPoint[];
}

interface Manifest {
  name: string;
  description: string;
  exports: Record<string, { '@fl/source'?: string }>;
}

/** Most packages have these entry points, and most users do not need them, so they are listed last. */
const LAST_SUBPATHS = ['./arbitraries', './codes', './plugin'];

function readLibrary(folder: string): Library {
  const { name, description, exports }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entryPoints = Object.entries(exports)
    .sort(([a], [b]) => LAST_SUBPATHS.indexOf(a) - LAST_SUBPATHS.indexOf(b))
    .flatMap(([subpath, { '@fl/source': source }]) => {
      if (!source || subpath.includes('/internal')) return [];
      return { specifier: name + subpath.slice(1), file: join(folder, source) };
    });
  return { shortName: name.slice('@fl/'.length), description, folder, entryPoints };
}

/** The packages that a program can import, with their public entry points. */
export function libraries(): Library[] {
  const inLayer = (layer: string): string[] =>
    readdirSync(join(repository, 'packages', layer)).map((name) => join(layer, name));
  return ['toolkit', ...inLayer('formats'), ...inLayer('base'), 'apps/language-server']
    .map((folder) => readLibrary(join(repository, 'packages', folder)))
    .filter(({ entryPoints }) => entryPoints.length > 0);
}

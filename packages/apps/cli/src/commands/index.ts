import type { Commands } from '../command-module';

/** The commands by job, under their headings in `fl --help`. A run loads only the command that it names. */
export const commandGroups: Readonly<Record<string, Commands>> = {
  'Start, check and release a mod:': {
    new: () => import('./new'),
    check: () => import('./check'),
    explain: () => import('./explain'),
    build: () => import('./build'),
  },
  'Look at the data:': {
    info: () => import('./info'),
    get: () => import('./get'),
    table: () => import('./table'),
    refs: () => import('./refs'),
    render: () => import('./render'),
  },
  'Edit:': {
    set: () => import('./set'),
    rename: () => import('./rename'),
    copy: () => import('./copy'),
    undo: () => import('./undo'),
  },
  'Convert and archive:': {
    convert: () => import('./convert'),
    extract: () => import('./extract'),
    pack: () => import('./pack'),
  },
  'Compare and merge:': {
    diff: () => import('./diff'),
    merge: () => import('./merge'),
    git: () => import('./git'),
  },
  'For one game:': {
    trim: () => import('./trim'),
    terrain: () => import('./terrain'),
    frontline: () => import('./frontline'),
    campaign: () => import('./campaign'),
    tech: () => import('./tech'),
    aetheria: () => import('./aetheria'),
  },
  'For tool authors:': {
    schema: () => import('./schema'),
    generate: () => import('./generate'),
    fuzz: () => import('./fuzz'),
    oracle: () => import('./oracle'),
    roundtrip: () => import('./roundtrip'),
  },
  'Editors, shells and help:': {
    lsp: () => import('./lsp'),
    completions: () => import('./completions'),
  },
};

/** Every command by name. */
export const commands: Commands = Object.assign({}, ...Object.values(commandGroups));

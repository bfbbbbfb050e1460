// What VS Code reads of the extension before it runs any of it.
import { description, license, version } from '../../package.json';
import { LANGUAGES, type Language } from '../languages';

const HAS_PICTURE = 'resourceExtname =~ /^\\.(lev|o|inf|lvt|lvb|obt|tfem|tech|ems|blend|bm)$/i';
const IS_RASTER = 'resourcePath =~ /(frontlines|terrain)[\\\\\\/].*\\.png$/i';
const IS_ARCHIVE = 'resourceScheme == file && resourceExtname =~ /^\\.(gob|lab|zip)$/i';

const COMMANDS = [
  { command: 'fl.showPicture', title: 'Show Picture', icon: '$(map)' },
  { command: 'fl.openArchive', title: 'Open Archive as Folder' },
  { command: 'fl.check', title: 'Check Workspace' },
  { command: 'fl.fix', title: 'Apply Automatic Fixes' },
  { command: 'fl.chooseBase', title: 'Choose a Base' },
  { command: 'fl.undo', title: 'Undo Last Command' },
];

const scopeOf = ({ id }: Language): string => `source.${id}.fl`;
const grammarPath = ({ id }: Language): string => `languages/${id}.tmLanguage.json`;
const configurationPath = ({ id }: Language): string => `languages/${id}.json`;

/** The extension's `package.json`. */
export const manifest = {
  name: 'fl',
  publisher: 'fl',
  displayName: 'fl: game data',
  description,
  version,
  license,
  // This is the first version that tells an extension of a document's encoding.
  engines: { vscode: '^1.100.0' },
  categories: ['Programming Languages', 'Linters'],
  main: './extension.cjs',
  extensionKind: ['workspace'],
  activationEvents: ['onStartupFinished', 'onFileSystem:fl-archive'],
  capabilities: { untrustedWorkspaces: { supported: true } },
  contributes: {
    languages: LANGUAGES.map((language) => ({
      id: language.id,
      aliases: [language.title],
      extensions: language.extensions,
      filenames: language.filenames,
      configuration: configurationPath(language),
    })),
    grammars: LANGUAGES.map((language) => ({
      language: language.id,
      scopeName: scopeOf(language),
      path: grammarPath(language),
    })),
    configurationDefaults: Object.fromEntries(
      LANGUAGES.flatMap(({ id, settings }) => (settings ? [[`[${id}]`, settings]] : [])),
    ),
    configuration: {
      title: 'fl',
      properties: {
        'fl.plugins': {
          type: 'array',
          items: { type: 'string' },
          default: [],
          scope: 'machine',
          description:
            'The full paths of plug-ins, which add games. A plug-in is a program, so list only those that you trust. Workspace settings cannot change this list.',
        },
      },
    },
    commands: COMMANDS.map((command) => ({ ...command, category: 'fl' })),
    menus: {
      'editor/title': [
        {
          command: 'fl.showPicture',
          group: 'navigation',
          when: `fl.hasPicture || ${HAS_PICTURE} || ${IS_RASTER}`,
        },
      ],
      'explorer/context': [
        { command: 'fl.showPicture', group: 'navigation', when: `${HAS_PICTURE} || ${IS_RASTER}` },
        { command: 'fl.openArchive', group: 'navigation', when: IS_ARCHIVE },
      ],
    },
    customEditors: [
      {
        viewType: 'fl.archive',
        displayName: 'Game archive',
        selector: [{ filenamePattern: '*.gob' }, { filenamePattern: '*.lab' }],
      },
    ],
  },
};

/** Each language's grammar and configuration, by path. */
export function languageFiles(): [path: string, contents: object][] {
  const brackets = [
    ['{', '}'],
    ['[', ']'],
  ];
  return LANGUAGES.flatMap((language): [string, object][] => [
    [grammarPath(language), { scopeName: scopeOf(language), patterns: language.rules }],
    [configurationPath(language), { comments: language.comments, brackets, autoClosingPairs: brackets }],
  ]);
}

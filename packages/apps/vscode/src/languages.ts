// The languages that the extension adds to VS Code. The build makes their manifest entries and grammars from this.

/** A TextMate rule. */
export interface Rule {
  name?: string;
  match?: string;
  begin?: string;
  end?: string;
  captures?: Record<string, { name: string }>;
  patterns?: Rule[];
}

export interface Language {
  id: string;
  title: string;
  /** Those that other programs hardly use. A file with another is known by its format. */
  extensions: string[];
  filenames?: string[];
  /** The ids of the formats that it is for. The first language that fits is taken. */
  formats?: RegExp;
  comments: { lineComment?: string; blockComment?: [string, string] };
  rules: Rule[];
  settings?: Record<string, unknown>;
}

const rule = (name: string, match: RegExp): Rule => ({ name, match: match.source });
const firstGroup = (name: string, match: RegExp): Rule => ({ match: match.source, captures: { 1: { name } } });

const HASH_COMMENT = rule('comment.line.number-sign', /#.*/);
const SLASH_COMMENT = rule('comment.line.double-slash', /\/\/.*/);
const BLOCK_COMMENT: Rule = { name: 'comment.block', begin: '/\\*', end: '\\*/' };
const STRING = rule('string.quoted.double', /"[^"]*"?/);
const NUMBER = rule('constant.numeric', /(?<![\w.])[-+]?(0[xX][\da-fA-F]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)(?![\w.])/);
const FLAG = rule('constant.language', /\b(true|false|True|False|TRUE|FALSE)\b/);
const KEY = 'variable.other.property';
const LABEL = rule(KEY, /\b[A-Za-z_]\w*:(?!\\)/);
const BLOCK_NAME = firstGroup('keyword.control', /^\s*([A-Za-z_]\w*)(?=\s*(\{|\/\/|$))/);
const LEVEL_KEYWORD = firstGroup(
  'keyword.control',
  /^\s*([A-Za-z_]+( (TEXTURE|ALTITUDE|SOUND|SOURCE|OFFSETS|Y))?)\b(?!:)/,
);

const WINDOWS_1252 = { 'files.encoding': 'windows1252' };
/** Curly quotes and dashes belong in what players read. */
const PROSE = { 'editor.unicodeHighlight.ambiguousCharacters': false };
/** Whitespace is data in these, and VS Code would otherwise change it automatically. */
const EXACT_WHITESPACE = {
  'editor.insertSpaces': false,
  'editor.detectIndentation': false,
  'editor.trimAutoWhitespace': false,
  'files.trimTrailingWhitespace': false,
};

export const LANGUAGES: Language[] = [
  {
    id: 'fl-sots-table',
    title: 'Sword of the Stars table',
    extensions: [],
    filenames: ['Strings.csv'],
    formats: /^sots-(strings|ai-.*|real-space)$/,
    comments: { lineComment: '#' },
    rules: [
      rule('comment.line.number-sign', /^#.*/),
      { name: 'string.quoted.double', begin: '(?<=^|,)"', end: '"(?!")', patterns: [rule('constant.character', /""/)] },
      rule(KEY, /^[^,]+/),
      rule('constant.numeric', /(?<=,)-?[\d.]+(?=,|$)/),
    ],
    settings: { ...WINDOWS_1252, ...PROSE, ...EXACT_WHITESPACE },
  },
  {
    id: 'fl-sots-effect',
    title: 'Sword of the Stars effect',
    extensions: [],
    formats: /^sots-effect$/,
    comments: {},
    rules: [rule('keyword.control', /\b(BEGIN|END)\b/), firstGroup(KEY, /^\s*(\w+)/), STRING, NUMBER, FLAG],
    settings: WINDOWS_1252,
  },
  {
    id: 'fl-sots',
    title: 'Sword of the Stars',
    extensions: ['.weapon', '.shipsection', '.tech', '.combat'],
    filenames: ['_weapons.txt', '_shipsections.txt', '_turrets.txt', '_defaultweapons.txt'],
    formats: /^sots-/,
    comments: { lineComment: '//' },
    rules: [
      SLASH_COMMENT,
      STRING,
      BLOCK_NAME,
      firstGroup(KEY, /^\s*([A-Za-z_]\w*)(?=\s)/),
      rule('entity.name.type', /@\w+/),
      NUMBER,
      FLAG,
    ],
    settings: WINDOWS_1252,
  },
  {
    id: 'fl-level',
    title: 'Dark Forces or Outlaws level',
    extensions: ['.lev', '.lvt', '.obt'],
    filenames: ['JEDI.LVL', 'TEXT.MSG'],
    formats: /^(lev|lvt|obt|lvl|msg)$/,
    comments: { lineComment: '#' },
    rules: [HASH_COMMENT, STRING, LABEL, LEVEL_KEYWORD, NUMBER],
    settings: WINDOWS_1252,
  },
  {
    id: 'fl-level-script',
    title: 'Dark Forces objects, scripts or goals',
    extensions: ['.o', '.inf', '.gol'],
    comments: { lineComment: '//', blockComment: ['/*', '*/'] },
    rules: [BLOCK_COMMENT, SLASH_COMMENT, HASH_COMMENT, LABEL, LEVEL_KEYWORD, NUMBER, FLAG],
    settings: WINDOWS_1252,
  },
  {
    id: 'fl-tfem',
    title: 'The Force Engine map',
    extensions: ['.tfem'],
    comments: { lineComment: '//', blockComment: ['/*', '*/'] },
    rules: [BLOCK_COMMENT, SLASH_COMMENT, HASH_COMMENT, STRING, LABEL, BLOCK_NAME, NUMBER, FLAG],
  },
  {
    id: 'fl-enigma',
    title: 'Enigma: Rising Tide mission',
    extensions: ['.ems'],
    formats: /^enigma-/,
    comments: {},
    rules: [
      rule('keyword.control', /^[A-Z](?=\t|$)/),
      rule(KEY, /^[A-Z]{2}(?=\t|$)/),
      rule('constant.numeric', /(?<=\t)[-\d.]+(?=\t|$)/),
      rule('string.unquoted', /(?<=\t)[^\t]+/),
    ],
    settings: { ...WINDOWS_1252, ...PROSE, ...EXACT_WHITESPACE },
  },
  {
    id: 'fl-save',
    title: 'Fighters Legacy saved campaign',
    extensions: ['.flsave'],
    comments: {},
    rules: [rule(KEY, /(?<=^|[;,])[^=;,]+(?==)/), NUMBER],
    settings: EXACT_WHITESPACE,
  },
  {
    // The usual id, so that an extension for TOML in general shares the language and does not compete for its files.
    id: 'toml',
    title: 'TOML',
    extensions: ['.toml'],
    comments: { lineComment: '#' },
    rules: [
      HASH_COMMENT,
      { name: 'string.quoted.triple', begin: '"""', end: '"{3,5}', patterns: [rule('constant.character', /\\./)] },
      { name: 'string.quoted.triple', begin: "'''", end: "'{3,5}" },
      rule('string.quoted.double', /"(\\.|[^"\\])*"?/),
      rule('string.quoted.single', /'[^']*'?/),
      firstGroup('keyword.control', /^\s*(\[\[?\s*[A-Za-z_][^\],#]*\]\]?)(?=\s*(#|$))/),
      rule(KEY, /[\w.-]+(?=\s*=)/),
      rule('constant.numeric', /(?<![\w.])[-+]?(\d[\w.:+-]*|inf\b|nan\b)/),
      FLAG,
    ],
  },
];

/** Those of every built-in text format. The server tells which of such files are a game's. */
export const TEXT_EXTENSIONS = [
  ...LANGUAGES.flatMap(({ extensions }) => extensions),
  ...[
    '.yaml',
    '.yml',
    '.lua',
    '.json',
    '.gltf',
    '.csv',
    '.tsv',
    '.txt',
    '.script',
    '.effect',
    '.x',
    '.pkg',
    '.lvl',
    '.msg',
  ],
];

/** Whether only a game's files have a language. */
export function isGameLanguage(id: string): boolean {
  return id.startsWith('fl-');
}

import { type Explanation, type Reporter, Sample } from '@fl/core/format';

const settings = new Sample({
  'settings.toml': `name   = "Hawk"
folder = 'art\\hawk'
built  = 1976-02-28
size   = { span = 9.4, length = 11.2 }
`,
});

/** The diagnostics of TOML files. */
export const codes = {
  'toml/bad-escape': {
    severity: 'error',
    meaning:
      'Inside double quotes, a backslash starts an escape such as \\n, and this escape is not valid. The usual cause is a Windows path.',
    example: settings.brokenBy("'art\\hawk'", '"art\\hawk"'),
  },
  'toml/bad-value': {
    severity: 'error',
    meaning: 'A date or time does not exist, or an integer needs more than 64 bits. The game rejects the whole file.',
    example: settings.brokenBy('02-28', '02-30'),
  },
  'toml/duplicate-key': {
    severity: 'error',
    meaning: 'A key or table is defined twice. The game rejects the whole file. fl reads the first definition.',
    example: settings.brokenBy('built ', 'name  '),
  },
  'toml/line-ending': {
    severity: 'error',
    meaning: 'Lines end with only a carriage return (CR), as on classic Mac OS. The game rejects the whole file.',
    example: settings.brokenWith(
      { 'settings.toml': 'a = 1\rb = 2\r' },
      { bad: 'CR line endings.', good: 'LF or CRLF line endings.' },
    ),
  },
  'toml/newer-syntax': {
    severity: 'error',
    meaning:
      'This syntax was added in TOML 1.1. Many tools accept it, but the game reads TOML 1.0 and rejects the whole file.',
    example: settings.brokenBy('11.2 }', '11.2, }'),
  },
  'toml/syntax': {
    severity: 'error',
    meaning: 'This line is not valid TOML. The game rejects the whole file. fl skips the line and reads the rest.',
    example: settings.brokenBy('"Hawk"', 'Hawk'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
/** Reports these diagnostics. */
export type Report = Reporter<Code>;

// The `yaml` package words its errors in the terms of the standard. These are the same errors in plain words.
import { printable } from '@fl/core/internal';
import type { ParseError } from './compose';

interface Wording {
  /** With no full stop. */
  message: string;
  hint: string;
}

const LONGEST_MESSAGE = 120;

const QUOTE_IT = 'If it is meant as text, put it in double quotes.';
const LINE_UP = 'Give it the same indentation as the other keys or dashes of its group.';
const ADD_COLON = 'Put a colon and a space after the key, on the same line.';
const OTHER_HINT =
  'Check the indentation, colons, commas and brackets here. Put text with special characters in double quotes.';

/** By the package's message. The first that matches applies. */
const WORDINGS: readonly [pattern: RegExp, message: string, hint: string][] = [
  [/^Implicit keys .*single line/, 'This key has no colon on its line', ADD_COLON],
  [/^Implicit map keys need/, 'This key has no colon after it', ADD_COLON],
  [/^All mapping items must/, 'This key does not line up with the keys above it', LINE_UP],
  [/^All sequence items must/, 'This item does not line up with the items above it', LINE_UP],
  [/^Sequence item without -/, 'This line is in a list, but has no dash', LINE_UP],
  [/^A block sequence may not be used as/, 'This list item is where a key was expected', LINE_UP],
  [
    /^Block scalar (values|lines) .*indented/,
    'This line of a | or > text is not indented enough',
    'Indent it further.',
  ],
  [
    /^Block scalars with more-indented/,
    'An empty line at the start of this | or > text has more spaces than the text',
    'Remove the spaces from the empty line.',
  ],
  [
    /^Block scalar header includes|in block scalar header/,
    'Unexpected text follows the | or >',
    `Start the text on the next line. ${QUOTE_IT}`,
  ],
  [/^Comments must be separated/, 'This # has no space before it', 'To start a comment, put a space before the #.'],
  [/^Missing , /, 'A comma is missing between two items', 'Put a comma between items.'],
  [/^Unexpected (,|empty item) in flow/, 'This comma has no item before it', 'Remove the comma.'],
  [
    /^Unexpected block-seq-ind on same line|^Missing newline after block sequence/,
    'A list cannot start in the middle of this line',
    `Start each item on a new line. ${QUOTE_IT}`,
  ],
  [/^Block collection cannot start/, 'This text is on the same line as ---', 'Move it to the next line.'],
  [
    /^Unexpected \S+ at node end/,
    'Unexpected text follows the value',
    'Put each key or item on its own line. If this is part of the value, put the whole value in quotes.',
  ],
  [/^Plain value cannot start with/, 'A value without quotes cannot start with this character', QUOTE_IT],
  [/^A node can have at most one anchor/, 'This value has two anchors (&name)', `Remove one. ${QUOTE_IT}`],
  [
    /^An alias node must not specify/,
    'An alias (*name) cannot have an anchor or a tag',
    'Remove the &name or !tag before it.',
  ],
  [
    /^Tags and anchors must be separated/,
    'This !tag or &anchor has no space after it',
    `Put a space after it. ${QUOTE_IT}`,
  ],
  [/^Could not resolve tag/, 'The prefix of this !tag is not declared', `Declare it with a %TAG line. ${QUOTE_IT}`],
  [
    /^Missing directives-end/,
    'A line that starts with % has no --- line after it',
    'Add --- on its own line, or delete the line that starts with %.',
  ],
  [/%YAML|^Unsupported YAML version/, 'This %YAML line is repeated or not valid', 'Delete the line.'],
];

/** For the messages that are plain already, by their cause. */
const HINTS: Readonly<Record<string, string>> = {
  BAD_DQ_ESCAPE: 'Double the backslash, or use single quotes.',
  BAD_INDENT: LINE_UP,
  BLOCK_AS_IMPLICIT_KEY: LINE_UP,
  COLON:
    'If it is part of the text, put the text in double quotes. If it ends a key, indent that key like the other keys.',
  STRAY: LINE_UP,
  TAB_AS_INDENT: 'Indent with spaces.',
  UNCLOSED: 'Close it, and indent every line of it further than its key.',
};

export function plainWording({ cause, message }: ParseError): Wording {
  for (const [pattern, plain, hint] of WORDINGS) {
    if (pattern.test(message)) return { message: plain, hint };
  }
  return {
    message: printable(message.slice(0, LONGEST_MESSAGE)).replace(/\.$/, ''),
    hint: HINTS[cause] ?? OTHER_HINT,
  };
}

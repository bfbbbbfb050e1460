import {
  type Codec,
  defineFormat,
  type FormatWith,
  parseTree,
  type ReadContext,
  type Reading,
  type Reporter,
  type Subject,
  textCodec,
  typingHint,
} from '@fl/core/format';
import type { Code } from '../codes';
import { checkLoadLimit } from '../load-limit';
import { factsReading } from '../read-only';
import { grammar, Kind } from './lua.generated';
import { Tokens } from './tokens';

/** What the tokens of a script show. */
export type LuaScript = {
  /** The global functions and variables that it defines, in file order. */
  globals: string[];
};

export interface ScriptReading extends Reading {
  tokens: Tokens;
}

const BYTECODE_MARK = 0x1b;
const UNCLOSED = new Map<number, [what: string, hint: string]>([
  [Kind.unclosedString, ['string', 'Close it on the same line, or write a text of several lines between [[ and ]].']],
  [Kind.unclosedLong, ['long string', 'Close it with ]], with as many = between the brackets as it opens with.']],
  [Kind.unclosedComment, ['comment', 'Close it with ]], with as many = between the brackets as it opens with.']],
]);

const source = textCodec({ encoding: 'utf-8', byteOrderMark: 'warning', otherEncoding: 'warning' });
const codec: Codec<string> = {
  ...source,
  decode(bytes, context: ReadContext<Code>) {
    if (bytes[0] !== BYTECODE_MARK) return source.decode(bytes, context as ReadContext<string>);
    context.report.error(
      'script/bytecode',
      { start: 0, end: 0 },
      'The script is compiled bytecode, which the game refuses to load.',
      {
        hint: 'Ship its source.',
      },
    );
    // That bytecode is not text needs no second diagnostic.
    const report = { error() {}, warning() {}, info() {} };
    return { ...source.decode(bytes, { ...context, report }), unreadable: true };
  },
};

function read(text: string, context: ReadContext<Code>): ScriptReading | undefined {
  const tree = parseTree(grammar, text, context);
  if (!tree) return undefined;
  const tokens = new Tokens(tree);
  const unread = [];
  for (let token = 1; token < tokens.end; token++) {
    const [what, hint] = UNCLOSED.get(tree.kind(token)) ?? [];
    if (!what) continue;
    const start = tree.start(token);
    unread.push(tree.span(token));
    context.report.error(
      'script/unclosed',
      { start, end: start + 1 },
      `This ${what} is never closed, so the script does not load.`,
      { hint },
    );
  }
  const globals = tokens.globals();
  const spans = [...globals.values()];
  const whole = { start: 0, end: text.length };
  const reading = factsReading({
    value: { globals: [...globals.keys()] },
    header: whole,
    unread,
    pieces: () => tree.pieces(),
    tool: 'a text editor',
  });
  return {
    ...reading,
    tokens,
    locate(path) {
      const [place, index] = [reading.locate(path), path[1]];
      return place && typeof index === 'number' ? { ...place, kind: 'name', ...spans[index] } : place;
    },
  };
}

function check({ document, reading }: Subject<LuaScript, ScriptReading>, report: Reporter<Code, LuaScript>): void {
  checkLoadLimit(document, 'script', report);
  for (const span of reading?.tokens.foreignSymbols() ?? []) {
    const hint = typingHint(document.text.slice(span.start, span.end + 2));
    if (hint) report.error('text/lookalike', span, 'Lua has no such symbol, so the script does not load.', { hint });
  }
  for (const span of reading?.tokens.globalsAsNames() ?? []) {
    report.error(
      'script/reserved-name',
      span,
      '"global" is a keyword in Lua 5.5, so a script that uses it as a name does not load.',
      {
        hint: 'Rename it. For a field of a table, ["global"] also works.',
      },
    );
  }
}

/** A Lua 5.5 script, read as tokens. Its value is read-only; `apply` edits its text. */
export const lua: FormatWith<'counts', LuaScript> = defineFormat({
  id: 'lua',
  title: 'Fighters Legacy AI script (Lua 5.5)',
  extensions: ['.lua'],
  syntax: { codec, read },
  check,
  counts: ({ value, reading }: Subject<LuaScript, ScriptReading>) => ({
    tokens: (reading?.tokens.end ?? 1) - 1,
    globals: value.globals?.length ?? 0,
  }),
});

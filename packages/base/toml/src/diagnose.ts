import type { Span } from '@fl/core';
import { lineEnd, matchTree, show, type Tree, typingHint } from '@fl/core/format';
import { nameCharacter } from '@fl/core/internal';
import type { Report } from './codes';
import { reportError } from './report-error';
import { grammar, Kind } from './toml.generated';

/** Past this, finding the exact place is not worth a second parse. */
const LONGEST_EXAMINED = 100_000;
/** The most characters that a diagnostic underlines. */
const LONGEST_MARKED = 200;

interface SyntaxProblem {
  at: number;
  message: string;
  hint: string;
}

function hintForWord(word: string): string {
  if (/^(true|false)$/i.test(word)) return 'Write true and false in lower case.';
  if (/^[-+.\d]/.test(word))
    return 'Write the number with digits on both sides of any decimal point, with no leading zeros and no unit.';
  return 'Put text in double quotes.';
}

function problemInValue(text: string, at: number, inList: boolean): SyntaxProblem {
  const rest = text.slice(at, lineEnd(text, at));
  const [word = ''] = /^[^\s,\]}#]*/.exec(rest) ?? [];
  if (/^["']/.test(rest)) return { at, message: 'This string has no closing quote.', hint: `End it with ${rest[0]}.` };
  if (word !== '') return { at, message: `${show(word)} is not a TOML value.`, hint: hintForWord(word) };
  if (!inList) return { at, message: 'The value is missing.', hint: 'Write it after the =, on the same line.' };
  return {
    at,
    message: 'A value or a closing bracket was expected here.',
    hint: 'Remove any doubled comma, or add the missing bracket.',
  };
}

function problemAfterValue(tree: Tree, value: number, at: number): SyntaxProblem {
  const { text } = tree;
  let open: number | undefined;
  let last = value;
  for (let node = value; node < tree.after(value) && open === undefined; node++) {
    if (tree.kind(node) === Kind.unclosed) open = tree.start(node);
    else last = node;
  }
  const stop = open ?? at;
  const isNumber = tree.kind(last) === Kind.integer || tree.kind(last) === Kind.float;
  if (isNumber && tree.end(last) === stop && /[\w.]/.test(text.charAt(stop)))
    return problemInValue(text, tree.start(last), false);
  if (open === undefined) {
    const message = `Unexpected text follows the value: ${show(text.slice(at, lineEnd(text, at)))}.`;
    return { at, message, hint: 'Put each key on its own line, and start a comment with #.' };
  }
  if (open === text.length) {
    const closer = text[tree.start(value)] === '[' ? ']' : '}';
    return {
      at: tree.start(value),
      message: 'This bracket is never closed.',
      hint: `Add ${closer} after the last item.`,
    };
  }
  const followsItem = tree.end(last) <= open && !text.slice(tree.end(last), open).replace(/#.*/g, '').includes(',');
  if (!followsItem || tree.after(last) > last + 1) return problemInValue(text, open, true);
  return { at: open, message: 'A comma or a closing bracket was expected here.', hint: 'Put a comma between items.' };
}

function findProblem(text: string): SyntaxProblem {
  const control = text.search(/[^\t\n\r -~\x80-\uffff]/);
  if (control >= 0) {
    return {
      at: control,
      message: `The control character ${nameCharacter(text.charAt(control))} is not allowed.`,
      hint: 'Delete it.',
    };
  }
  if (text.startsWith('[')) {
    const hint = 'Write [name] or [[name]], alone on its line. fl does not check the keys below it until you fix it.';
    return { at: 0, message: 'This table header is not valid.', hint };
  }
  const tree = text.length > LONGEST_EXAMINED ? undefined : matchTree(grammar, text, Kind.attempt);
  const [remainder, last, beforeLast] = tree?.children(0).reverse() ?? [];
  if (!tree || remainder === undefined || last === undefined || tree.kind(1) === Kind.equals) {
    return {
      at: 0,
      message: 'This line is not valid TOML.',
      hint: 'Write key = value, a [header], or a comment that starts with #.',
    };
  }
  const at = tree.start(remainder);
  if (tree.kind(last) === Kind.equals) return problemInValue(text, at, false);
  if (beforeLast !== undefined && tree.kind(beforeLast) === Kind.equals) return problemAfterValue(tree, last, at);
  return {
    at,
    message: 'An = was expected after the key.',
    hint: 'Write key = value. Put quotes around a key that has spaces or accents.',
  };
}

/** Reports text that did not parse, at the place where it goes wrong. */
export function reportBroken(text: string, { start, end }: Span, report: Report): void {
  const broken = text.slice(start, end);
  const { at, message, hint } = findProblem(broken);
  const wordLength = `${broken.slice(at, at + LONGEST_MARKED)} `.search(/\s/);
  const where = { start: start + at, end: start + at + wordLength };
  reportError(report, 'toml/syntax', where, message, typingHint(broken) ?? hint);
}

import type { Diagnostic, Document, Span } from '@fl/core';
import {
  type Details,
  diagnose,
  endsLine,
  lineStart,
  nearest,
  nextLineStart,
  skipBlanksBack,
  startsLine,
} from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { fitsName } from '../globs';
import type { Code } from './codes';
import { severityOfUnused } from './withdrawn';

/** An `fl-ignore` or `fl-ignore-file` comment. */
interface Directive extends Span {
  codes: (Span & { pattern: string })[];
  /** The line that it is about; `undefined` for the whole file. */
  line: number | undefined;
  /** Nothing but comments comes before it, so it also covers problems of the file as a whole. */
  isAtTop: boolean;
  /** The comment, when it is one line that starts with the directive. */
  comment: Span | undefined;
}

const KEYWORD = 'fl-ignore';
/** Only straight after a comment's marker, so that a sentence may mention it. */
const DIRECTIVE = /(?<=(?:^[;%!']{0,3}|[#*[]|\/\/|--|\bREM)[ \t]{0,20})fl-ignore(-file)?(?![\w-])/gm;
const CODE = /[ \t,:]*([a-z\d*-]*[a-z\d]\*?\/[a-z\d*-]*[a-z\d*]|\*\/[a-z\d*-]*[a-z\d*])/iy;

/** Some grammars take a run of blanks and comments as one piece, under a name that does not say so. */
function holdsComments(kind: string, spelling: string): boolean {
  if (/comment|^remark$/i.test(kind)) return true;
  return /^(gap|inline|separator|punctuation)$/.test(kind) && /^[\s,]*(#|\/[/*])/.test(spelling);
}

function readDirectives(document: Document): Directive[] {
  const { text } = document;
  const directives: Directive[] = [];
  let waiting: Directive[] = [];
  let contentEnd = 0;
  for (const piece of document.pieces()) {
    const spelling = text.slice(piece.start, piece.end);
    if (!holdsComments(piece.kind, spelling)) {
      if (spelling.trim() === '') continue;
      const first = piece.end - spelling.trimStart().length;
      for (const directive of waiting) directive.line = document.position(first).line;
      waiting = [];
      contentEnd = piece.start + spelling.trimEnd().length;
      continue;
    }
    const trimmed = spelling.trim();
    const wordsAt = spelling.search(/[\p{L}\p{N}]/u);
    const from = piece.start + spelling.indexOf(trimmed);
    const removable = /^,|[\r\n]/.test(trimmed) ? undefined : { start: from, end: from + trimmed.length };
    for (const match of spelling.matchAll(DIRECTIVE)) {
      const start = piece.start + match.index;
      const codes: Directive['codes'] = [];
      CODE.lastIndex = match.index + match[0].length;
      for (let code = CODE.exec(spelling); code?.[1]; code = CODE.exec(spelling)) {
        // The star of a closing `*/` is no wildcard.
        const pattern = spelling[CODE.lastIndex] === '/' ? code[1].replace(/\*$/, '') : code[1];
        const at = piece.start + CODE.lastIndex - code[1].length;
        codes.push({ pattern, start: at, end: at + pattern.length });
      }
      const line = match[1] ? undefined : document.position(start).line;
      const comment = match.index === wordsAt ? removable : undefined;
      const directive = { start, end: start + match[0].length, codes, line, isAtTop: contentEnd === 0, comment };
      directives.push(directive);
      if (line !== undefined && (contentEnd === 0 || document.position(contentEnd).line < line))
        waiting.push(directive);
    }
  }
  return directives;
}

const known = new WeakMap<Document, readonly Directive[]>();

function directivesOf(document: Document): readonly Directive[] {
  const directives = known.get(document) ?? (document.text.includes(KEYWORD) ? readDirectives(document) : []);
  known.set(document, directives);
  return directives;
}

/** Whether a document has comments that silence problems. */
export function hasDirectives(document: Document): boolean {
  return directivesOf(document).length > 0;
}

/** A comment cannot be inside a multi-line text, so the line of its key counts too. */
function linesOf(document: Document, { line, path }: Diagnostic): number[] {
  const node = path.length > 0 ? document.node(path) : undefined;
  const opening = node && document.position((node.key ?? node).start).line;
  return [...new Set([line, opening])].filter((number) => number !== undefined);
}

function removal(text: string, { start, end }: Span): Details['fix'] {
  const span =
    startsLine(text, start) && endsLine(text, end)
      ? { start: lineStart(text, start), end: nextLineStart(text, end) }
      : { start: skipBlanksBack(text, start), end };
  // Not safe: the problem may only be hidden, for example because a base is missing.
  return { title: 'Remove the comment', safe: false, edits: [{ ...span, text: '' }] };
}

/** Which of a document's diagnostics its comments silence, and what is wrong with those comments. */
export function applyComments(
  document: Document,
  diagnostics: readonly Diagnostic[],
): { silenced: Set<Diagnostic>; problems: Diagnostic[] } {
  const directives = directivesOf(document);
  const byLine = new Map<number | undefined, Directive[]>();
  for (const directive of directives) addToGroup(byLine, directive.line, directive);
  const atTop = directives.filter(({ isAtTop }) => isAtTop);
  const silenced = new Set<Diagnostic>();
  const used = new Set<object>();
  const others = new Map<Directive, Set<string>>();

  for (const diagnostic of diagnostics) {
    const covering = [undefined, ...linesOf(document, diagnostic)].flatMap((line) => byLine.get(line) ?? []);
    for (const directive of diagnostic.end === 0 ? [...covering, ...atTop] : covering) {
      const matching = directive.codes.filter(({ pattern }) => fitsName(pattern, diagnostic.code));
      for (const code of matching) used.add(code);
      if (matching.length > 0) silenced.add(diagnostic);
      else others.set(directive, (others.get(directive) ?? new Set<string>()).add(diagnostic.code));
    }
  }

  let lines: string[] | undefined;
  const lineAt = (line: number): string | undefined => {
    lines ??= document.text.split(/\r\n?|\n/);
    return lines[line - 1];
  };
  const problems = diagnose<unknown, Code>(document, (report) => {
    for (const directive of directives) {
      const { start, end, codes, line, comment } = directive;
      const present = [...(others.get(directive) ?? [])];
      if (codes.length === 0) {
        report.warning('silence/no-code', { start, end }, 'The comment names no code, so it silences nothing.', {
          hint: `Add the code of the problem${present[0] ? `: ${document.text.slice(start, end)} ${present[0]}` : ', as fl check prints it.'}`,
        });
      }
      const unused = codes.filter((code) => !used.has(code));
      for (const { pattern, ...span } of unused) {
        const suggestion =
          present.find((code) => code.split('/')[1] === pattern.split('/')[1]) ?? nearest(pattern, present);
        const place = line === undefined ? 'in this file' : `on line ${line}`;
        const isAllUnused = suggestion === undefined && unused.length === codes.length;
        const remedy = isAllUnused ? 'Remove the comment.' : 'Remove this code.';
        const severity = severityOfUnused(pattern, line === undefined ? undefined : lineAt(line));
        report[severity]('silence/unused', span, `There is no ${pattern} ${place} to silence.`, {
          suggestion,
          hint: suggestion ? undefined : remedy,
          fix: isAllUnused && comment ? removal(document.text, comment) : undefined,
        });
      }
    }
  });
  return { silenced, problems };
}

import { codeBlock } from '../markdown';

export interface DocComment {
  /** Markdown. */
  prose: string;
  /** The Markdown after each `@example` that has a fenced block, and so is a complete program. */
  examples: string[];
}

/** Finds the doc comments of a source text. Each starts a line, which a glob pattern in a string does not. */
export const DOC_COMMENT = /(?<=^[ \t]*)\/\*\*[\s\S]*?\*\//gm;

function textOf(comment: string): string {
  return comment
    .slice('/**'.length, -'*/'.length)
    .replace(/^[ \t]*\* ?/gm, '')
    .trim();
}

/** Splits a doc comment at its tags. TypeScript's own parser would also take the `@fl/` of an import for a tag. */
export function parseComment(comment: string): DocComment {
  const paragraphs: string[] = [];
  const examples: string[] = [];
  for (const part of textOf(comment).split(/^(?=@[a-z]+(?:\s|$))/m)) {
    const text = part.replace(/^@example/, '').trim();
    if (!part.startsWith('@example')) paragraphs.push(text);
    else if (text.includes('```')) examples.push(text);
    else paragraphs.push('A call looks like this:', codeBlock('js', text));
  }
  return { prose: paragraphs.filter(Boolean).join('\n\n'), examples };
}

/** Writes a doc comment, on one line if the text has only one. */
export function printComment(text: string): string {
  const lines = text.replaceAll('*/', '*\\/').split('\n');
  if (lines.length === 1) return `/** ${lines[0]} */`;
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'].join('\n');
}

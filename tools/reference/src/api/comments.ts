export interface DocComment {
  /** Markdown. */
  prose: string;
  /** The Markdown after each `@example`. */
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
    if (part.startsWith('@example')) examples.push(part.slice('@example'.length).trim());
    else paragraphs.push(part.trim());
  }
  return { prose: paragraphs.filter(Boolean).join('\n\n'), examples };
}

/** Writes a doc comment, on one line if the text has only one. */
export function printComment(text: string): string {
  const lines = text.replaceAll('*/', '*\\/').split('\n');
  if (lines.length === 1) return `/** ${lines[0]} */`;
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'].join('\n');
}

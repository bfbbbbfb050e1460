/** Plain text, such as a field's description, as Markdown. It is safe in a table cell. */
export function escapeText(text: string): string {
  return text.replace(/[\\|<*$[]|(?<![a-z\d])_/gi, '\\$&');
}

/** A doc comment is Markdown already. Outside its code, GitHub would read `<T>` as HTML and `$` as mathematics. */
export function escapeComment(text: string): string {
  return text.replace(/(`+)[\s\S]*?\1|[<$]/g, (match) => (match.length === 1 ? `\\${match}` : match));
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function link(text: string, target: string): string {
  return `[${text}](${target})`;
}

export function codeBlock(language: string, text: string): string {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [line(headings), line(headings.map(() => '---')), ...rows.map(line)].join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Joins the blocks of a page, and leaves out the empty ones. */
export function blocks(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

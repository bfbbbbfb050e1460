const LINE_WIDTH = 100;

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

/** Members between braces, one on each line. */
export function braces(members: readonly string[]): string {
  return members.length === 0 ? '{}' : `{\n${indent(members.join('\n'))}\n}`;
}

/** An object type. A short one stays on one line. */
export function objectType(members: readonly string[]): string {
  const line = members.join(' ');
  const isShort = line.length > 0 && line.length <= LINE_WIDTH / 2 && !/\n/.test(line);
  return isShort ? `{ ${line.replace(/;$/, '')} }` : braces(members);
}

/** A union type. A long list of words is wrapped. */
export function unionType(members: readonly string[]): string {
  const line = members.join(' | ');
  if (line.length <= LINE_WIDTH || line.includes('\n')) return line;
  const lines: string[] = [];
  for (const member of members) {
    const longer = `${lines.at(-1)} | ${member}`;
    if (lines.length > 0 && longer.length <= LINE_WIDTH * 0.8) lines[lines.length - 1] = longer;
    else lines.push(`| ${member}`);
  }
  return `\n${indent(lines.join('\n'))}`;
}

/** A signature. If it is too long for one line, each parameter gets its own. */
export function signatureLines(start: string, parameters: readonly string[], end: string): string {
  const line = `${start}(${parameters.join(', ')})${end}`;
  if (line.length <= LINE_WIDTH || parameters.length === 0) return line;
  return `${start}(\n${indent(parameters.map((parameter) => `${parameter},`).join('\n'))}\n)${end}`;
}

import type { Format, Json } from '@fl/core';
import { type Explanation, nearest } from '@fl/core/format';
import { didYouMean, UsageError } from './errors';
import { allPlugins, loadCodes, type PluginOptions } from './plugins/plugins';
import { clash } from './plugins/validate';

/** Every diagnostic code with its explanation. `package` is the name of the plug-in that reports it. */
export async function allCodes(
  options: PluginOptions = {},
): Promise<{ package: string; code: string; explanation: Explanation }[]> {
  const tables = await Promise.all(
    allPlugins(options).map(async (plugin) => ({ name: plugin.name, codes: await loadCodes(plugin) })),
  );
  const all = tables.flatMap(({ name, codes }) =>
    Object.entries(codes).map(([code, explanation]) => ({ package: name, code, explanation })),
  );
  const owners = new Map<string, string>();
  for (const { package: name, code } of all) {
    const owner = owners.get(code);
    if (owner !== undefined) throw clash(`the code "${code}"`, owner, name);
    owners.set(code, name);
  }
  return all;
}

/** What a code means, with the part of its tested examples that differs. */
export interface Explained {
  code: string;
  severity: Explanation['severity'];
  meaning: string;
  bad: string;
  good: string;
}

const CONTEXT_LINES = 2;

function differingLines(own: string, other: string): string {
  const lines = own.trimEnd().split(/\r?\n/);
  const others = other.trimEnd().split(/\r?\n/);
  const shorter = Math.min(lines.length, others.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && lines[head] === others[head]) head++;
  while (tail < shorter - head && lines.at(-1 - tail) === others.at(-1 - tail)) tail++;
  return lines.slice(Math.max(0, head - CONTEXT_LINES), lines.length - tail + CONTEXT_LINES).join('\n');
}

function excerpt(own: Explanation['example']['bad'], other: Explanation['example']['bad']): string {
  const paths = [...new Set([...Object.keys(own), ...Object.keys(other)])].filter((path) => own[path] !== other[path]);
  const shown = paths.map((path) => {
    const content = own[path];
    const counterpart = other[path];
    if (typeof content !== 'string') return content === undefined ? `There is no ${path}.` : `The file ${path} exists.`;
    return `${path}:\n${differingLines(content, typeof counterpart === 'string' ? counterpart : '').replace(/^(?=.)/gm, '  ')}`;
  });
  return shown.join('\n');
}

/** Formats an explanation for display. */
export function describeCode(
  code: string,
  { severity, meaning, example: { bad, good, captions } }: Explanation,
): Explained {
  return { code, severity, meaning, ...(captions ?? { bad: excerpt(bad, good), good: excerpt(good, bad) }) };
}

/** Explains a diagnostic code. Rejects with a `UsageError` for one that does not exist. */
export function explain(code: string, options?: PluginOptions): Promise<Explained>;
// The second signature keeps `codes.map(explain)` compiling.
export function explain(code: string): Promise<Explained>;
export async function explain(code: string, options: PluginOptions = {}): Promise<Explained> {
  const codes = await allCodes(options);
  const found = codes.find((entry) => entry.code === code);
  if (found) return describeCode(code, found.explanation);
  const names = codes.map((entry) => entry.code);
  const suggestion = names.find((name) => name.endsWith(`/${code}`)) ?? nearest(code, names);
  throw new UsageError(
    `There is no code "${code}".${didYouMean(suggestion)} Run fl explain with no code to list them all.`,
  );
}

/** The JSON Schema of a format's values. Rejects with a `UsageError` for a format that no schema describes. */
export async function jsonSchema({ id, title, schema }: Format): Promise<Json> {
  if (!schema) throw new UsageError(`The format ${id} has no schema.`);
  const { toJsonSchema } = await import('@valibot/to-json-schema');
  // JSON Schema cannot express a few checks, such as a choice in any letter case. Only `fl check` applies those.
  return { title, ...toJsonSchema(schema.schema, { errorMode: 'ignore', typeMode: 'input' }) } as Json;
}

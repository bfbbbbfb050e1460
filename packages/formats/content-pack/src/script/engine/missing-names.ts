import { nearest, show } from '@fl/core/format';
import type { Problem } from '../problem';
import type { Literal } from '../tokens';
import { ENGINE_GLOBALS, ENGINE_TABLES, GLOBALS, LEFT_OUT, REPLACED, TABLES } from './api';
import { dotted, type GlobalUse } from './uses';

/** Each suggestion compares many names, so one script gets only this many. */
const MOST_SUGGESTIONS = 50;

/** A global, or a member of a global table, that neither the game nor the script itself defines. */
export interface MissingName {
  name: string;
  problem: Problem;
  /** Otherwise another script that runs with this one may well define it. */
  isCertain: boolean;
}

/** Whether a name is among some, where `math.*` stands for any member of `math`. */
export function isAmong(name: string, names: ReadonlySet<string>): boolean {
  return names.has(name) || (name.includes('.') && names.has(name.replace(/\..*/s, '.*')));
}

/** The part of a path that the game does not define. */
function undefinedPart(path: readonly Literal[]): readonly Literal[] {
  const [root, member] = path;
  if (!root || !GLOBALS.has(root.text)) return path.slice(0, 1);
  const isMember = !member || (TABLES.get(root.text)?.includes(member.text) ?? true);
  return isMember ? [] : path.slice(0, 2);
}

function describe(name: string, last: Literal, ownNames: readonly string[]): Omit<MissingName, 'name'> {
  const span = { start: last.start, end: last.end };
  const instead = LEFT_OUT.get(name);
  if (instead) {
    const message = `The game's Lua does not include ${show(name)}, so the script fails at this line.`;
    return { problem: { code: 'script/not-in-sandbox', span, message, hint: instead }, isCertain: true };
  }
  const replacement = REPLACED.get(name);
  if (replacement) {
    const message = `${name} does not exist in Lua 5.5, so the script fails at this line.`;
    return { problem: { code: 'script/not-in-sandbox', span, message, hint: `Use ${replacement}.` }, isCertain: false };
  }
  const table = name.slice(0, -last.text.length - 1);
  const members = TABLES.get(table);
  if (members) {
    const suggestion = nearest(last.text, members);
    const message = `${show(last.text)} is not a known member of ${table}, so it is probably nil.`;
    const hint = suggestion ? undefined : `Use one of ${members.join(', ')}.`;
    const isCertain = suggestion !== undefined && ENGINE_TABLES.includes(table);
    return { problem: { code: 'script/unknown-function', span, message, hint, suggestion }, isCertain };
  }
  const home = [...TABLES].find(([, names]) => names.includes(name))?.[0];
  const suggestion = nearest(name, [...GLOBALS, ...ownNames]) ?? (home && `${home}.${name}`);
  const message = `${show(name)} is not defined, so it is nil here.`;
  const hint = suggestion
    ? undefined
    : 'Define it before this line. A local is only visible below its declaration, and inside its own block.';
  const isCertain = ENGINE_GLOBALS.some((known) => known === suggestion && Math.abs(known.length - name.length) < 2);
  return { problem: { code: 'script/unknown-global', span, message, hint, suggestion }, isCertain };
}

/** Each name once, at its first use. A name that the script tests for anywhere is taken to be optional. */
export function findMissingNames(
  uses: readonly GlobalUse[],
  defined: ReadonlySet<string>,
  ownNames: readonly string[],
): MissingName[] {
  const settled = new Set(uses.filter(({ role }) => role === 'test').map(({ path }) => dotted(path)));
  const missing: MissingName[] = [];
  for (const { path } of uses) {
    const part = undefinedPart(path);
    const name = dotted(part);
    const last = part.at(-1);
    const isReplacedTable = part.length > 1 && defined.has(part[0]?.text ?? '');
    if (!last || settled.has(name) || isAmong(name, defined) || isReplacedTable) continue;
    settled.add(name);
    missing.push({ name, ...describe(name, last, missing.length < MOST_SUGGESTIONS ? ownNames : []) });
  }
  return missing;
}

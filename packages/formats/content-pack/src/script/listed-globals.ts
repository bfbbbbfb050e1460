import type { Span } from '@fl/core';
import type { Tree } from '@fl/core/format';
import { Kind } from './lua.generated';

/**
 * The `globals` of a script's value, and where each is first set. Stored documents hold this list, and must still equal
 * it to go back onto their file. So it goes by tokens alone, as in version 1. The checks use `resolveNames`.
 */
export function listedGlobals(tree: Tree, tokens: readonly number[]): Map<string, Span> {
  const globals = new Map<string, Span>();
  const locals = new Set<string>();
  const kind = (at: number): number => tree.kind(tokens[at] ?? 0);
  const text = (at: number): string => (tokens[at] === undefined ? '' : tree.spelling(tokens[at]));
  const isName = (at: number): boolean => kind(at) === Kind.name && text(at) !== 'global';
  const isEnvironment = (at: number): boolean => text(at) === '_G' || text(at) === '_ENV';

  function assignedAt(at: number): string | undefined {
    if (kind(at) === Kind.string) {
      const isKey = isEnvironment(at - 2) && text(at - 1) === '[' && text(at + 1) === ']' && text(at + 2) === '=';
      return isKey ? text(at).slice(1, -1) : undefined;
    }
    if (!isName(at)) return undefined;
    const isMember = text(at - 1) === '.';
    if (isMember ? !isEnvironment(at - 2) : locals.has(text(at)) || text(at - 1) === 'for') return undefined;
    const isFunction = text(at + 1) === '(' && text(at - (isMember ? 3 : 1)) === 'function';
    return isFunction || text(at + 1) === '=' ? text(at) : undefined;
  }

  // Directly inside braces, `name =` is a field of the table.
  const open: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const word = tree.spelling(token);
    if (word === '{' || word === 'function' || word === 'do' || word === 'if') open.push(word);
    else if (word === '}' || word === 'end') open.pop();
    else if (word === 'local') {
      for (let name = at + (text(at + 1) === 'function' ? 2 : 1); isName(name); name += 2) {
        locals.add(text(name));
        if (text(name + 1) !== ',') break;
      }
    } else if (open.at(-1) !== '{') {
      const name = assignedAt(at);
      if (name !== undefined && !globals.has(name)) globals.set(name, tree.span(token));
    }
  }
  return globals;
}

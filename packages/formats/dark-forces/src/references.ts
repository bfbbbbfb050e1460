import type { Frozen, Path } from '@fl/core';
import type { LevelScripts } from './schema';

type Range = readonly [start: number, end: number];

/** A use of a sector's name in an INF, perhaps with one of its walls. */
export interface SectorReference {
  name: string;
  path: Path;
  within?: Range | undefined;
  wall?: { index: number; path: Path; within?: Range };
}

interface Token {
  text: string;
  range: Range;
}

function tokensOf(value: string): Token[] {
  return [...value.matchAll(/[^\s,]+/g)].map(({ 0: text, index }) => ({ text, range: [index, index + text.length] }));
}

function sector(token: Token | undefined, path: Path, wall?: Token): SectorReference[] {
  if (!token) return [];
  const index = wall && /^-?\d+$/.test(wall.text) ? Number(wall.text) : undefined;
  return [
    {
      name: token.text,
      path,
      within: token.range,
      ...(wall && index !== undefined && { wall: { index, path, within: wall.range } }),
    },
  ];
}

/** `name`, `name(wall)`, or the reserved `SYSTEM`. */
function target(token: Token | undefined, path: Path): SectorReference[] {
  const [, name, wall] = /^([^(]+)(?:\((-?\d+)\)?)?/.exec(token?.text ?? '') ?? [];
  if (!token || name === undefined || name.toUpperCase() === 'SYSTEM') return [];
  const end = token.range[0] + name.length;
  const wallToken = wall === undefined ? undefined : { text: wall, range: [end + 1, end + 1 + wall.length] as const };
  return sector({ text: name, range: [token.range[0], end] }, path, wallToken);
}

function inSetting(key: string, tokens: Token[], isElevator: boolean, path: Path): SectorReference[] {
  const [first, second, third, fourth, fifth] = tokens;
  switch (key) {
    case 'CLIENT':
      return target(first, path);
    // A trigger's message goes to its clients, so only an elevator's has a target.
    case 'MESSAGE':
      return isElevator ? target(second, path) : [];
    case 'SLAVE':
    case 'TARGET':
      return sector(first, path);
    case 'TEXTURE':
      return sector(third, path);
    case 'ADJOIN':
      return [...sector(second, path, third), ...sector(fourth, path, fifth)];
    case 'STOP':
      return /^[-+\d.@]/.test(first?.text ?? '') ? [] : sector(first, path);
    default:
      return [];
  }
}

/** Every sector and wall that an INF names. */
export function referencesOf({ items }: Frozen<LevelScripts>): SectorReference[] {
  return items.flatMap(({ name, wall, sequence = [] }, index) => {
    const item = ['items', index];
    const own =
      name === undefined
        ? []
        : [
            {
              name,
              path: [...item, 'name'],
              ...(wall !== undefined && { wall: { index: wall, path: [...item, 'wall'] } }),
            },
          ];
    let isElevator = false;
    const others = sequence.flatMap(({ key, value }, at) => {
      if (key === 'CLASS') isElevator = /^elevator\b/i.test(String(value));
      return inSetting(key, tokensOf(String(value)), isElevator, [...item, 'sequence', at, 'value']);
    });
    return [...own, ...others];
  });
}

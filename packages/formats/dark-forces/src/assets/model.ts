import { decode } from '@fl/core/format';

/** What the top of a 3DO says. `damage` is why the game rejects the model, as a clause. */
export interface ModelHeader {
  textures: string[];
  damage?: string;
}

const OLDEST_VERSION = 1.2;
const HEADER = [
  ['3DO', /^3DO\s*([\d.]+)/],
  ['3DONAME', /^3DONAME\s*\S/],
  ['OBJECTS', /^OBJECTS\s*\d/],
  ['VERTICES', /^VERTICES\s*\d/],
  ['POLYGONS', /^POLYGONS\s*\d/],
  ['PALETTE', /^PALETTE\s*\S/],
  ['TEXTURES', /^TEXTURES\s*(\d+)/],
] as const;

function* contentLines(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    const content = line.replace(/#.*/s, '').trim();
    if (/[!-~]/.test(content)) yield content;
  }
}

export function readModelHeader(bytes: Uint8Array): ModelHeader {
  const lines = contentLines(decode(bytes, 'windows-1252'));
  const numbers: number[] = [];
  for (const [keyword, pattern] of HEADER) {
    const match = pattern.exec(lines.next().value ?? '');
    if (!match)
      return { textures: [], damage: `the ${keyword} line of its header is missing, out of order or not in capitals` };
    if (match[1] !== undefined) numbers.push(Number.parseFloat(match[1]));
  }
  const [version = 0, count = 0] = numbers;
  if (!(version >= OLDEST_VERSION)) return { textures: [], damage: `its version is below ${OLDEST_VERSION}` };
  const textures: string[] = [];
  for (let index = 0; index < count; index++) {
    const [line, name = ''] = /^TEXTURE:\s*(\S*)/.exec(lines.next().value ?? '') ?? [];
    if (line === undefined) break;
    if (name !== '' && name.toLowerCase() !== '<notexture>') textures.push(name);
  }
  return { textures };
}

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng, parse } from '@fl/png';
import { rasterize } from '@fl/svg/node';
import { repository } from './repository';
import { runFl } from './run-fl';

interface Picture {
  /** The file name in `docs/pictures`. */
  name: string;
  command: string;
  /** Keeps only this many pixels from the top, where the complete picture is too tall for a page. */
  height?: number;
}

export const PICTURES: readonly Picture[] = [
  {
    name: 'fighters-legacy.png',
    command: 'fl render test-corpus/fighters-legacy/aircraft/hawk/hawk.toml',
    height: 424,
  },
  { name: 'force-engine.png', command: 'fl render test-corpus/force-engine/depot.gob --layer 0' },
  { name: 'outlaws.png', command: 'fl render test-corpus/outlaws/RANCH.LVT --layer 0' },
  { name: 'sword-of-the-stars.png', command: 'fl render test-corpus/sots/TechTree/MasterTechList.tech' },
  { name: 'enigma.png', command: 'fl render test-corpus/enigma/missions/north-atlantic/slow-convoy.ems', height: 564 },
  { name: 'aetheria.png', command: 'fl render test-corpus/aetheria/skiff.blend --variant tug' },
];

const folder = join(repository, 'docs/pictures');

/** The hash of the SVG that each picture was drawn from. A PNG's own bytes depend on the fonts of the machine. */
const HASHES = join(folder, 'svg-hashes.json');

export function svgOf({ command }: Picture): string {
  const [, ...args] = command.split(' ');
  return runFl([...args, '-o', '-']);
}

/** Crops the pixels and not the SVG, because resvg aborts on a clipped group that is outside the view. */
async function pngOf({ height }: Picture, svg: string): Promise<Uint8Array> {
  const complete = await rasterize(svg);
  if (height === undefined) return complete;
  const document = parse(complete);
  if (!document.ok) throw new Error('The renderer wrote an invalid PNG.');
  const { width, samples } = document.value;
  return encodePng({ width, height, colorType: 'rgba', samples: samples.slice(0, width * height * 4) });
}

function hashOf({ height }: Picture, svg: string): string {
  return createHash('sha256').update(`${height}\n${svg}`).digest('hex');
}

function savedHashes(): Record<string, string> {
  return existsSync(HASHES) ? JSON.parse(readFileSync(HASHES, 'utf8')) : {};
}

/** Whether the picture exists, and was drawn from this SVG. */
export function isDrawnFrom(picture: Picture, svg: string): boolean {
  return existsSync(join(folder, picture.name)) && savedHashes()[picture.name] === hashOf(picture, svg);
}

/** Draws the pictures that are missing or out of date, and returns their names. */
export async function drawPictures(): Promise<string[]> {
  mkdirSync(folder, { recursive: true });
  const hashes: Record<string, string> = {};
  const drawn: string[] = [];
  for (const picture of PICTURES) {
    const svg = svgOf(picture);
    hashes[picture.name] = hashOf(picture, svg);
    if (isDrawnFrom(picture, svg)) continue;
    writeFileSync(join(folder, picture.name), await pngOf(picture, svg));
    drawn.push(picture.name);
  }
  writeFileSync(HASHES, `${JSON.stringify(hashes, null, 2)}\n`);
  return drawn;
}

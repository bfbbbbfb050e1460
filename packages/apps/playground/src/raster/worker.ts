import type { Document } from '@fl/core';
import { type Control, controlOf, frontlinePng, paint as paintPixels, resolve } from '@fl/frontline-png';
import { colorOf } from '@fl/frontline-png/internal';
import { LAND_COVER_CLASSES, landCoverTile } from '@fl/terrain-tile';
import { drawLandCover, drawRelief } from '@fl/terrain-tile/internal';
import { findFrontlineTheater } from '@fl/toolkit';
import type { Outcome } from '../protocol';
import { counted } from '../tally';
import type { Session } from '../worker/session';
import type { Raster } from './protocol';

type Image = Parameters<typeof paintPixels>[0];

const UNREADABLE = 'The game cannot read this image. Look under Problems to see why.';
const GREYS = Array.from({ length: 256 }, (_, grey) => grey);

async function imageAt({ work }: Session, path: string): Promise<Image> {
  const document: Document | undefined = await work.document(path);
  if (!document) throw new Error(UNREADABLE);
  return document as Image;
}

function terrainOf(image: Image): Raster {
  const isCover = image.format.id === landCoverTile.id;
  const { map, rgba, legend } = isCover ? drawLandCover(image) : drawRelief([image]);
  const { width, height, values, bounds } = map;
  if (values.every(Number.isNaN)) throw new Error(UNREADABLE);
  const meanings = isCover ? LAND_COVER_CLASSES : undefined;
  return { width, height, rgba, values, meanings, bounds, legend, painting: undefined };
}

async function frontlineOf({ workspace }: Session, path: string, image: Image): Promise<Raster> {
  const { cols, rows, pixels } = resolve(image);
  if (cols === 0) throw new Error(UNREADABLE);
  const { bounds, sides } = (await findFrontlineTheater(workspace, path)) ?? {};
  const names = [sides?.[0] ?? 'side A', sides?.[1] ?? 'side B'];
  const holderOf = (control: Control) => (control.state === 'held' ? control.side : control.state);
  const nameOf = (holder: ReturnType<typeof holderOf>) => (typeof holder === 'number' ? `${names[holder]}` : holder);
  const meaningOf = (control: Control): string =>
    nameOf(holderOf(control)) + (control.state === 'held' ? `, strength ${control.strength}` : '');

  const colors = GREYS.map((grey) => colorOf(controlOf(grey)));
  const opaque = colors.map((color) => Number.parseInt(`${color.slice(1)}ff`, 16));
  const rgba = new DataView(new ArrayBuffer(4 * pixels.length));
  for (const [at, grey] of pixels.entries()) rgba.setUint32(4 * at, opaque[grey] ?? 0);
  const paints = ([0, 1, 'contested', 'unclaimed'] as const).map((holder) => ({
    label: nameOf(holder),
    greys: GREYS.filter((grey) => holderOf(controlOf(grey)) === holder),
  }));
  return {
    width: cols,
    height: rows,
    rgba: new Uint8Array(rgba.buffer),
    values: pixels,
    meanings: new Map(GREYS.map((grey) => [grey, meaningOf(controlOf(grey))])),
    bounds,
    legend: paints.map(({ label, greys }) => ({ label, color: colors[greys.at(-1) ?? 0] ?? '' })),
    painting: { paints, colors },
  };
}

export async function read(session: Session, path: string): Promise<Raster> {
  const image = await imageAt(session, path);
  return image.format.id === frontlinePng.id ? frontlineOf(session, path, image) : terrainOf(image);
}

/** Gives one grey value to some pixels of a frontline, which are counted row by row. */
export async function paint(session: Session, path: string, pixels: Set<number>, grey: number): Promise<Outcome> {
  const image = await imageAt(session, path);
  const before = resolve(image);
  const control = controlOf(grey);
  const painted = paintPixels(image, ({ col, row }) => (pixels.has(row * before.cols + col) ? control : undefined));
  const changed = [...pixels].filter((at) => before.pixels[at] !== grey).length;
  return session.change(`Painted ${counted(changed, 'pixel')} of ${path}`, {
    writes: [{ path, bytes: painted.bytes() }],
  });
}

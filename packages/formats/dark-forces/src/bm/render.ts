import type { ProjectView } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { rasterMap } from '@fl/svg';
import { completeValueOf } from '@fl/tfem/internal';
import { lev } from '../formats';
import type { Bitmap, BitmapFrame } from './bitmap';
import { decodePal, type Palette } from './palette';
import { GREYS, pngOf } from './picture';

/** More frames than this, side by side, would be too small to see. */
const MOST_FRAMES = 16;

/** The palette of a level that has the texture, or else of any level of the project. */
function paletteFor(name: string, project: ProjectView | undefined): { palette: Palette; caption: string } {
  const levels = project?.documentsOf(lev).map(completeValueOf) ?? [];
  const users = levels.filter(({ textures }) => textures.some((texture) => foldCase(texture) === foldCase(name)));
  const wanted = (users.length > 0 ? users : levels).map(({ palette }) => palette);
  for (const path of wanted.flatMap((palette) => project?.find(palette) ?? [])) {
    const { palette } = decodePal(project?.bytes(path) ?? new Uint8Array(0));
    if (palette) return { palette, caption: `Colours from ${path}.` };
  }
  const cause = wanted[0] === undefined ? 'no level next to it names a palette' : `${wanted[0]} is missing or damaged`;
  return { palette: GREYS, caption: `Shown in grey: ${cause}.` };
}

/** Frames from left to right, aligned at the bottom. */
function sideBySide(frames: readonly BitmapFrame[]): BitmapFrame {
  const height = Math.max(...frames.map((frame) => frame.height));
  const width = frames.reduce((sum, frame) => sum + frame.width, 0);
  const pixels = new Uint8Array(width * height);
  let column = 0;
  for (const frame of frames) {
    for (let x = 0; x < frame.width; x++) {
      pixels.set(frame.pixels.subarray(x * frame.height, (x + 1) * frame.height), height * column++);
    }
  }
  return { width, height, pixels, isTransparent: frames.some(({ isTransparent }) => isTransparent) };
}

/** An SVG picture of a texture. Its caption says where the colours came from. */
export function renderBitmap(path: string, bitmap: Bitmap | undefined, project: ProjectView | undefined): string {
  const title = path.split(/[\\/]/).at(-1) || 'Texture';
  const draw = (subtitle: string, { width = 1, height = 1 }, image?: Uint8Array): string =>
    rasterMap({
      title,
      subtitle,
      image,
      unit: 'pixels',
      bounds: { minX: 0, minY: 0, maxX: width, maxY: height },
      legend: [],
    });
  const [first] = bitmap?.frames ?? [];
  if (!bitmap || !first) return draw('The pixels cannot be read. Run fl check on the file.', {});
  // A frame of a far different height would need padding, which a crafted file could make huge.
  const frames = bitmap.frames
    .filter(({ height }) => height <= 4 * first.height && first.height <= 4 * height)
    .slice(0, MOST_FRAMES);
  const strip = sideBySide(frames);
  const { palette, caption } = paletteFor(title, project);
  const { length } = bitmap.frames;
  const count = frames.length < length ? `${frames.length} of ${length}` : length;
  const size = `${length > 1 ? `${count} frames of ` : ''}${first.width} × ${first.height} pixels.`;
  return draw(`${size} ${caption}`, strip, pngOf(strip, palette, strip.isTransparent));
}

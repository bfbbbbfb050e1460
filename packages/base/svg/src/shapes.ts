import type { Box, Point } from './geometry';
import { type Attributes, type Child, element, type Markup, spell } from './markup';

/** A rectangle. */
export function rect({ x, y, width, height }: Box, attributes: Attributes = {}, ...children: Child[]): Markup {
  return element('rect', { x, y, width, height, ...attributes }, children);
}

/** The `d` of a path through points, with a gap at any that is not finite. Join several to draw them as one path. */
export function pathData(points: Iterable<Point>, { closed = false } = {}): string {
  let data = '';
  let isDrawing = false;
  for (const [x, y] of points) {
    const isPlaced = Number.isFinite(x) && Number.isFinite(y);
    if (isPlaced) data += `${isDrawing ? 'L' : 'M'}${spell(x)} ${spell(y)}`;
    isDrawing = isPlaced;
  }
  return closed && data ? `${data}Z` : data;
}

/** A PNG file, embedded and stretched over a box. Its pixels stay sharp squares unless `smooth`. */
export function pngImage(png: Uint8Array, { x, y, width, height }: Box, { smooth = false } = {}): Markup {
  let binary = '';
  for (let at = 0; at < png.length; at += 8192) binary += String.fromCharCode(...png.subarray(at, at + 8192));
  // Browsers know the style, and SVG 1.1 renderers the attribute.
  const rendering = smooth
    ? { 'image-rendering': 'optimizeQuality' }
    : { 'image-rendering': 'optimizeSpeed', style: 'image-rendering:pixelated' };
  const href = `data:image/png;base64,${btoa(binary)}`;
  return element('image', { x, y, width, height, preserveAspectRatio: 'none', ...rendering, href });
}

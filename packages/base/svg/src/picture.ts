import { type Child, element } from './markup';
import { colors } from './palette';
import { FONT_FAMILY, FONT_SIZE } from './text';

/** Options of `picture`. */
export interface PictureOptions {
  width: number;
  height: number;
  /** Names the picture for a browser's tab and a screen reader. It is not drawn. */
  title: string;
  /** The drawn file's path in its project, for `data-file`. A picture that may stand for a whole project needs it. */
  file?: string | undefined;
  /** White by default; `none` for a transparent picture. */
  background?: string | undefined;
  /** The ways to draw the subject, the default first, each with its render options. A viewer finds them in `data-views`. */
  views?: readonly { label: string; layer?: number; variant?: string | undefined }[];
}

function wholePixels(side: number): number {
  return Number.isFinite(side) ? Math.ceil(Math.max(1, side)) : 1;
}

/**
 * Makes a complete SVG file. Text is 12-pixel sans-serif by default.
 *
 * @example
 * ```js
 * import { picture, text } from '@fl/svg';
 *
 * const svg = picture({ width: 120, height: 40, title: 'Label' }, text(10, 24, 'Guns & pods'));
 * console.log(svg.includes('Guns &amp; pods'));
 * // → true
 * ```
 */
export function picture(
  { title, file, background = colors.paper, views = [], ...size }: PictureOptions,
  ...children: Child[]
): string {
  const width = wholePixels(size.width);
  const height = wholePixels(size.height);
  const root = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'font-family': FONT_FAMILY,
      'font-size': FONT_SIZE,
      'data-file': file || undefined,
      'data-views': views.length > 1 && JSON.stringify(views),
    },
    element('title', {}, title),
    element('rect', { width, height, fill: background }),
    children,
  );
  return `${root}\n`;
}

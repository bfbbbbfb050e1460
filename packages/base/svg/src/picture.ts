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

/** A whole SVG file, with 12-pixel sans-serif text by default. */
export function picture(
  { title, file, background = colors.paper, views = [], ...size }: PictureOptions,
  ...children: Child[]
): string {
  const [width, height] = [size.width, size.height].map((side) =>
    Number.isFinite(side) ? Math.ceil(Math.max(1, side)) : 1,
  );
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

import { type Attributes, type Child, element, type Markup } from './markup';
import { colors } from './palette';

export const FONT_SIZE = 12;
/** Unquoted, because resvg does not find a quoted name in the middle of a list. */
export const FONT_FAMILY = 'Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif';

/** A line of text whose baseline starts at a point, unless `text-anchor` says otherwise. */
export function text(x: number, y: number, content: Child, attributes: Attributes = {}): Markup {
  return element('text', { x, y, fill: colors.ink, ...attributes }, content);
}

function widthInEms(char: string): number {
  if (/[ijlftr.,:;'|!()[\] ]/.test(char)) return 0.33;
  if (/[mwMW@%]/.test(char)) return 0.92;
  if (char >= '\u2e80') return 1;
  return /[A-Z]/.test(char) ? 0.72 : 0.58;
}

/** About how wide a text will be. It errs on the wide side, as the viewer chooses the font. */
export function textWidth(content: string, fontSize = FONT_SIZE): number {
  let ems = 0;
  for (const char of content) ems += widthInEms(char);
  return ems * fontSize;
}

/** A text cut to a width, with an ellipsis if anything was lost. */
export function shorten(content: string, width: number, fontSize = FONT_SIZE): string {
  if (textWidth(content, fontSize) <= width) return content;
  let kept = '';
  let room = width / fontSize - 1;
  for (const char of content) {
    room -= widthInEms(char);
    if (room < 0) break;
    kept += char;
  }
  return `${kept}…`;
}

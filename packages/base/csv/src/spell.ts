/** The character between cells. */
export type Separator = ',' | ';' | '\t';

/**
 * Writes the text of one cell. It adds quotes if the text needs them, or if `quote` is true.
 *
 * @example
 * ```js
 * import { spellCell } from '@fl/csv';
 *
 * console.log(spellCell('Laser, red', ','));
 * // → "Laser, red"
 * ```
 */
export function spellCell(text: string, separator: Separator, quote = false): string {
  return quote || text.includes(separator) || /["\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

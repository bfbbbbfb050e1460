/** What stands between cells. */
export type Separator = ',' | ';' | '\t';

/** A cell as it is written: in quotes where its text needs them, or where `quote` asks for them. */
export function spellCell(text: string, separator: Separator, quote = false): string {
  return quote || text.includes(separator) || /["\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

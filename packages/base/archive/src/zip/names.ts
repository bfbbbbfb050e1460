import { decode } from '@fl/core/format';
import { readUint } from '../bytes';
import { crc32 } from '../compression/crc32';
import { Extra, Flag, findExtra, type Header } from './records';

/** Bytes 0x80 to 0xFF in the IBM PC's code page, which zip takes for granted. */
const CP437_HIGH =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0';

/** An entry's name. Valid UTF-8 is taken as that even without the flag, which macOS and others do not set. */
export function readName({ name, extra }: Header, flags: number): string {
  // This field has a version and a checksum of the plain name, which shows whether a tool has changed that since.
  const unicode = flags & Flag.utf8 ? undefined : findExtra(extra, Extra.unicodeName);
  const isCurrent = unicode?.[0] === 1 && unicode.length > 5 && readUint(unicode, 1, 4) === crc32(name);
  const text = decode(isCurrent ? unicode.subarray(5) : name, 'utf-8');
  if (!/\p{Cs}/u.test(text)) return text;
  return Array.from(name, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : CP437_HIGH[byte - 0x80])).join('');
}

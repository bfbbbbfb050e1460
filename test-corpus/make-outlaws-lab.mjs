// Writes outlaws/ranch.lab: RANCH.LVT as an LVB, with RANCH.OBT. It follows the two layouts and imports none of our
// packages, so that the archive can check them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(import.meta.dirname, 'outlaws');

/** How each line starts and the types of its fields, in order of tag. H is an integer written in hexadecimal. */
const RECORDS = `LVT=II, LEVELNAME=S, VERSION=II, PALETTES=I, PALETTE:=S, CMAPS=I, CMAP:=S, MUSIC=S, PARALLAX=FF,
  LIGHT SOURCE=FFFF, SHADES=I, SHADE:=IIIIIS, TEXTURES=I, TEXTURE:=S, NUMSECTORS=I, SECTOR=H, NAME=S, AMBIENT=I,
  PALETTE=I, CMAP=I, FRICTION=F, GRAVITY=F, ELASTICITY=F, VELOCITY=III, VADJOIN=I, FLOOR SOUND=S, FLOOR Y=FIFFF,
  CEILING Y=FIFFF, F_OVERLAY=IFFI, C_OVERLAY=IFFI, FLOOR OFFSETS=I, OFFSET:=FIFFII, FLAGS=II, SLOPEDFLOOR=IIF,
  SLOPEDCEILING=IIF, LAYER=F, VERTICES=I, X:=FF, WALLS=I, WALL:=HIIIFFIFFIFFIFFIIIIIII`
  .split(/,\s+/)
  .map((record) => record.split('='));

const integers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const FIELDS = {
  I: (word) => integers(Number(word)),
  H: (word) => integers(Number.parseInt(word, 16)),
  F: (word) => Buffer.from(Float32Array.of(Number(word)).buffer),
  S: (word) => Buffer.from(`${word}\0`, 'latin1'),
};

function record(line) {
  const tag = RECORDS.findIndex(([keyword]) => `${line} `.startsWith(`${keyword} `));
  const [keyword, types] = RECORDS[tag];
  const words = line
    .slice(keyword.length)
    .split(types === 'II' ? /[\s.]+/ : /\s+/)
    .filter((word) => word !== '' && !word.endsWith(':'));
  return [integers(tag), Buffer.of(words.length), ...words.map((word, index) => FIELDS[types[index]](word))];
}

const lines = readFileSync(join(folder, 'RANCH.LVT'), 'latin1')
  .split('\n')
  .map((line) => line.replace(/#.*/, '').trim())
  .filter(Boolean);

const entries = [
  ['RANCH.LVB', '\0\0\0\0', Buffer.concat([integers(0), Buffer.from('.LVT'), ...lines.flatMap(record)])],
  ['RANCH.OBT', 'FTBO', readFileSync(join(folder, 'RANCH.OBT'))],
];
const pool = entries.map(([name]) => `${name}\0`).join('');
let offset = 16 + 16 * entries.length + pool.length;
const index = entries.flatMap(([name, type, data]) => {
  offset += data.length;
  return [integers(pool.indexOf(name), offset - data.length, data.length), Buffer.from(type)];
});
const header = [Buffer.from('LABN'), integers(0x10000, entries.length, pool.length)];
const archive = Buffer.concat([...header, ...index, Buffer.from(pool), ...entries.map(([, , data]) => data)]);
writeFileSync(join(folder, 'ranch.lab'), archive);

// Writes one grid of our own in the ways that GDAL can store it, as an outside check of the TIFF reader.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

const TILED = '-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16';
const STORAGES = {
  'lzw-one-strip': '-ot Int16 -co COMPRESS=LZW -co BLOCKYSIZE=50',
  'lzw-big-endian-predictor': '-ot Int16 -co COMPRESS=LZW -co ENDIANNESS=BIG -co PREDICTOR=2 -co BLOCKYSIZE=16',
  'deflate-float-point': `${TILED} -ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -mo AREA_OR_POINT=Point`,
  'zstd-double-bigtiff': '-ot Float64 -co COMPRESS=ZSTD -co PREDICTOR=2 -co BIGTIFF=YES',
  'packbits-sparse': `-ot Int16 ${TILED} -co COMPRESS=PACKBITS -co SPARSE_OK=YES`,
  scaled: '-ot Int16 -scale 0 1 -200 -198 -a_scale 0.5 -a_offset 100',
};

const heightAt = (x, y) => (x < 20 && y < 20 ? -9999 : ((7 * x * x + 131 * y + x * y) % 3001) - 500);
const heights = Array.from({ length: 72 * 50 }, (_, at) => heightAt(at % 72, Math.floor(at / 72)));
const header = ['ncols 72', 'nrows 50', 'xllcorner 10', 'yllcorner 40', 'cellsize 0.125', 'NODATA_value -9999'];

process.chdir(import.meta.dirname);
writeFileSync('grid.asc', `${[...header, ...heights].join('\n')}\n`);
for (const [name, options] of Object.entries(STORAGES))
  execFileSync('gdal_translate', ['-q', '-a_srs', 'EPSG:4326', ...options.split(' '), 'grid.asc', `${name}.tif`]);
rmSync('grid.asc');

// Writes one picture of our own in the ways that GDAL can store it, as an outside check of the TIFF reader.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

const WIDTH = 24;
const HEIGHT = 20;
const TILED = '-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16';
const RGB = '-b 1 -b 2 -b 3 -a_nodata 0';
const STORAGES = {
  'rgb-plain': RGB,
  'rgb-bands-apart': `${RGB} -co INTERLEAVE=BAND -co BLOCKYSIZE=8`,
  'rgb-lzw-predictor': `${RGB} -co COMPRESS=LZW -co PREDICTOR=2 -co BLOCKYSIZE=8`,
  'rgb-and-infrared': '-b 1 -b 2 -b 3 -b 1 -a_nodata 0 -co ALPHA=UNSPECIFIED -co PHOTOMETRIC=RGB -co COMPRESS=ZSTD',
  'rgba-tiles-apart': `${TILED} -co ALPHA=YES -co PHOTOMETRIC=RGB -co INTERLEAVE=BAND -co COMPRESS=DEFLATE`,
  'rgba-tiles': `${TILED} -co ALPHA=YES -co PHOTOMETRIC=RGB -co COMPRESS=DEFLATE`,
  'reflectance-big-endian': `${RGB} -ot UInt16 -scale 0 255 0 5100 -co COMPRESS=DEFLATE -co PREDICTOR=2 -co ENDIANNESS=BIG`,
};

const colourAt = (x, y) => (x < 4 && y < 4 ? [0, 0, 0, 0] : [10 * x, 12 * y, (x * y) % 256, 255]);
const pixels = Array.from({ length: WIDTH * HEIGHT }, (_, at) => colourAt(at % WIDTH, Math.floor(at / WIDTH)));
const header = ['ENVI', `samples = ${WIDTH}`, `lines = ${HEIGHT}`, 'bands = 4', 'data type = 1', 'interleave = bip'];
const place = ['-a_srs', 'EPSG:4326', '-a_ullr', '10', '45', '16', '40'];

process.chdir(import.meta.dirname);
writeFileSync('picture.raw', Uint8Array.from(pixels.flat()));
writeFileSync('picture.hdr', `${header.join('\n')}\n`);
for (const [name, options] of Object.entries(STORAGES))
  execFileSync('gdal_translate', ['-q', ...place, ...options.split(' '), 'picture.raw', `${name}.tif`]);
rmSync('picture.raw');
rmSync('picture.hdr');

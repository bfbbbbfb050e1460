#!/bin/sh
# Writes one grid of our own in the ways that GDAL can store it, as an outside check of the TIFF reader.
set -eu
cd "$(dirname "$0")"
awk 'BEGIN {
  print "ncols 72\nnrows 50\nxllcorner 10\nyllcorner 40\ncellsize 0.125\nNODATA_value -9999"
  for (y = 0; y < 50; y++) for (x = 0; x < 72; x++) print (x < 20 && y < 20) ? -9999 : (7 * x * x + 131 * y + x * y) % 3001 - 500
}' > grid.asc
store() { name=$1; shift; gdal_translate -q -a_srs EPSG:4326 "$@" grid.asc "$name.tif"; }
TILED='-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16'
store lzw-one-strip -ot Int16 -co COMPRESS=LZW -co BLOCKYSIZE=50
store lzw-big-endian-predictor -ot Int16 -co COMPRESS=LZW -co ENDIANNESS=BIG -co PREDICTOR=2 -co BLOCKYSIZE=16
store deflate-float-point $TILED -ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -mo AREA_OR_POINT=Point
store zstd-double-bigtiff -ot Float64 -co COMPRESS=ZSTD -co PREDICTOR=2 -co BIGTIFF=YES
store packbits-sparse -ot Int16 $TILED -co COMPRESS=PACKBITS -co SPARSE_OK=YES
store scaled -ot Int16 -scale 0 1 -200 -198 -a_scale 0.5 -a_offset 100
rm grid.asc

import { FileError, type Limits } from '@fl/core';
import { limitHint } from '@fl/core/format';
import type { GeoTIFFImage } from 'geotiff';
import type { Files } from './files';
import { type BlockLayout, COMPRESSIONS, isSampleType, UNCOMPRESSED } from './tiff-codecs';

/** The expected content of a file: one band of heights or classes, or a colour image. */
export type Content = 'values' | 'colours';

/** All that is needed to read any pixel of a GeoTIFF. It is plain data, so that it can be sent to a thread. */
export interface Grid extends BlockLayout {
  path: string;
  /** The bands that are read: 1 for values, 3 for red, green and blue, and 4 with alpha. */
  bands: number;
  width: number;
  height: number;
  /** Where each strip or tile of the file is, in reading order. Bands that are stored apart follow each other. */
  offsets: ArrayLike<number>;
  lengths: ArrayLike<number>;
  /** The centre of the first pixel, and the degrees from one pixel to the next. */
  lat: number;
  lon: number;
  latStep: number;
  lonStep: number;
  noData: number | undefined;
  /** A pixel means `stored * scale + shift`. */
  scale: number;
  shift: number;
}

interface Tags {
  Compression?: number;
  Predictor?: number;
  PhotometricInterpretation?: number;
  PlanarConfiguration?: number;
  ExtraSamples?: ArrayLike<number>;
  StripOffsets?: ArrayLike<number>;
  StripByteCounts?: ArrayLike<number>;
  TileOffsets?: ArrayLike<number>;
  TileByteCounts?: ArrayLike<number>;
  ModelTiepoint?: ArrayLike<number>;
  ModelPixelScale?: ArrayLike<number>;
  ModelTransformation?: ArrayLike<number>;
  GDAL_NODATA?: string;
}

type Keys = Partial<
  Record<
    | 'GTModelTypeGeoKey'
    | 'GTRasterTypeGeoKey'
    | 'GeogAngularUnitsGeoKey'
    | 'ProjectedCSTypeGeoKey'
    | 'VerticalUnitsGeoKey',
    number
  >
>;

const GEOGRAPHIC = 2;
const PIXEL_IS_POINT = 2;
const DEGREE_UNITS = [9102, 9122];
const METRES_IN_UNIT: Readonly<Record<number, number>> = { 9002: 0.3048, 9003: 1200 / 3937 };
const PALETTE = 3;
/** Grey, as GDAL calls bands that it was not told the colours of, and RGB. */
const PLAIN_BANDS = [1, 2];
const ALPHA_KINDS = [1, 2];
const BANDS_APART = 2;
const PICTURE_TYPES = ['uint8', 'uint16', 'int16'];
const WARP = 'Reproject it with: gdalwarp -t_srs EPSG:4326 IN.tif OUT.tif';
const REWRITE = 'Rewrite it with: gdal_translate -co TILED=YES -co COMPRESS=DEFLATE IN.tif OUT.tif';

async function openImage(path: string, files: Files): Promise<GeoTIFFImage> {
  const { GeoTIFF } = await import('geotiff');
  const fetch = async (ranges: { offset: number; length: number }[]) =>
    ranges.map(({ offset, length }) => {
      const bytes = files.readRange(path, offset, length);
      // The library reads a little ahead; beyond that, it would size an array by a count that the file cannot hold.
      if (length - bytes.length > 4096) throw new RangeError('A tag runs past the end of the file.');
      return bytes.buffer;
    });
  return (await GeoTIFF.fromSource({ fetch })).getImage();
}

function placement(path: string, image: GeoTIFFImage): Pick<Grid, 'lat' | 'lon' | 'latStep' | 'lonStep'> {
  const { ModelTiepoint: tie, ModelPixelScale: size, ModelTransformation: matrix }: Tags = image.getFileDirectory();
  const keys: Keys = image.getGeoKeys() ?? {};
  if (!matrix && !(size && tie?.length === 6)) {
    const remedy = 'Add coordinates with: gdal_translate -a_srs EPSG:4326 -a_ullr WEST NORTH EAST SOUTH IN.tif OUT.tif';
    throw new FileError(path, `it is a TIFF without map coordinates. ${remedy}`);
  }
  const isProjected = keys.GTModelTypeGeoKey ? keys.GTModelTypeGeoKey !== GEOGRAPHIC : keys.ProjectedCSTypeGeoKey;
  if (isProjected) throw new FileError(path, `it is in a map projection, not in latitude and longitude. ${WARP}`);
  if (matrix?.[1] || matrix?.[4]) throw new FileError(path, `its grid is rotated. ${WARP}`);

  const at = (numbers: ArrayLike<number> | undefined, index: number) => numbers?.[index] ?? Number.NaN;
  const lonStep = matrix ? at(matrix, 0) : at(size, 0);
  const latStep = matrix ? at(matrix, 5) : -at(size, 1);
  const toCentre = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
  const lon = (matrix ? at(matrix, 3) : at(tie, 3) - at(tie, 0) * lonStep) + toCentre * lonStep;
  const lat = (matrix ? at(matrix, 7) : at(tie, 4) - at(tie, 1) * latStep) + toCentre * latStep;
  const isWithin = (limit: number, first: number, step: number, count: number) =>
    step !== 0 && [first, first + step * (count - 1)].every((degrees) => Math.abs(degrees) <= limit);
  const isInDegrees =
    DEGREE_UNITS.includes(keys.GeogAngularUnitsGeoKey ?? 9102) &&
    isWithin(91, lat, latStep, image.getHeight()) &&
    isWithin(361, lon, lonStep, image.getWidth());
  if (!isInDegrees || lonStep < 0) {
    throw new FileError(path, `its coordinates are not degrees north and east: it starts at ${lat}, ${lon}. ${WARP}`);
  }
  return { lat, lon, latStep, lonStep };
}

function bandsToRead(path: string, image: GeoTIFFImage, content: Content): number {
  const bands = image.getSamplesPerPixel();
  if (content === 'values') {
    if (bands === 1) return 1;
    const remedy = 'If the first band has the values, extract it with: gdal_translate -b 1 IN.tif OUT.tif';
    throw new FileError(path, `it has ${bands} bands, like a colour image, but must have one. ${remedy}`);
  }
  const { PhotometricInterpretation: model = 1, ExtraSamples: extras }: Tags = image.getFileDirectory();
  if (model === PALETTE)
    throw new FileError(
      path,
      'its colours are in a palette. Expand it with: gdal_translate -expand rgb IN.tif OUT.tif',
    );
  const isAlphaLast = ALPHA_KINDS.includes(Array.from(extras ?? []).at(-1) ?? 0);
  // In a stack of more bands, such as all of Sentinel-2's, the first three are seldom red, green and blue.
  if (bands !== 3 && bands !== 4) {
    const remedy = 'Pick red, green and blue with: gdal_translate -b RED -b GREEN -b BLUE IN.tif OUT.tif';
    const count = bands === 1 ? 'one band, like a height map' : `${bands} bands`;
    throw new FileError(path, `it has ${count}, but a satellite image needs three or four. ${remedy}`);
  }
  if (!PLAIN_BANDS.includes(model))
    throw new FileError(path, `its bands are not red, green and blue (TIFF colour model ${model}). ${REWRITE}`);
  return bands === 4 && isAlphaLast ? 4 : 3;
}

function layout(path: string, image: GeoTIFFImage, limits: Limits, content: Content): BlockLayout {
  const tags: Tags = image.getFileDirectory();
  const { Compression: compression = UNCOMPRESSED, Predictor: predictor = 1 } = tags;
  const interleaved = tags.PlanarConfiguration === BANDS_APART ? 1 : image.getSamplesPerPixel();
  const type = `${['', 'uint', 'int', 'float'][image.getSampleFormat()] ?? 'complex'}${image.getBitsPerSample()}`;
  if (content === 'colours' && !PICTURE_TYPES.includes(type)) {
    const remedy = 'Rewrite it with: gdal_translate -ot Byte -scale IN.tif OUT.tif';
    throw new FileError(
      path,
      `its pixels are ${type}, but a satellite image needs 8-bit or 16-bit integers. ${remedy}`,
    );
  }
  if (!isSampleType(type)) {
    const remedy = 'Rewrite it with: gdal_translate -ot Float32 -co NBITS=32 IN.tif OUT.tif';
    throw new FileError(path, `its pixels are ${type}, which fl does not read. ${remedy}`);
  }
  const predictors = content === 'values' ? [1, 2, 3] : [1, 2];
  if (!COMPRESSIONS.has(compression) || !predictors.includes(predictor)) {
    const kind = `TIFF compression ${compression}, predictor ${predictor}`;
    throw new FileError(path, `it is compressed in a way that fl does not read (${kind}). ${REWRITE}`);
  }
  const blockWidth = image.getTileWidth();
  const blockHeight = image.getTileHeight();
  const isReadByRow = compression === UNCOMPRESSED && !image.isTiled;
  const pixelBytes = Math.max(4, (image.getSamplesPerPixel() * image.getBitsPerSample()) / 8);
  if (blockWidth * (isReadByRow ? 1 : blockHeight) * pixelBytes > limits.inflatedBytes) {
    const cause = `it is stored in blocks of ${blockWidth} x ${blockHeight} pixels, which are too large to read.`;
    throw new FileError(path, `${cause} ${limitHint('inflatedBytes', limits)} ${REWRITE}`);
  }
  const isLittleEndian = image.littleEndian;
  return {
    type,
    interleaved,
    compression,
    predictor: compression === UNCOMPRESSED ? 1 : predictor,
    isLittleEndian,
    blockWidth,
    blockHeight,
    isReadByRow,
  };
}

function meaning(image: GeoTIFFImage): Pick<Grid, 'noData' | 'scale' | 'shift'> {
  const { GDAL_NODATA: noData }: Tags = image.getFileDirectory();
  const { VerticalUnitsGeoKey: unitCode = 0 }: Keys = image.getGeoKeys() ?? {};
  const band: Partial<Record<string, string>> = { ...image.getGDALMetadata(0) };
  const unit = METRES_IN_UNIT[unitCode] ?? (/^(ft|foot|feet)$/i.test(band.UNITTYPE ?? '') ? 0.3048 : 1);
  return {
    noData: noData === undefined ? undefined : Number.parseFloat(noData),
    scale: Number(band.SCALE ?? 1) * unit,
    shift: Number(band.OFFSET ?? 0) * unit,
  };
}

export function blocksInBand({ width, height, blockWidth, blockHeight }: Grid): number {
  return Math.ceil(width / blockWidth) * Math.ceil(height / blockHeight);
}

async function describe(path: string, files: Files, limits: Limits, content: Content): Promise<Grid> {
  const image = await openImage(path, files);
  const tags: Tags = image.getFileDirectory();
  const grid: Grid = {
    path,
    bands: bandsToRead(path, image, content),
    width: image.getWidth(),
    height: image.getHeight(),
    offsets: tags.StripOffsets ?? tags.TileOffsets ?? [],
    lengths: tags.StripByteCounts ?? tags.TileByteCounts ?? [],
    ...layout(path, image, limits, content),
    ...placement(path, image),
    ...meaning(image),
  };
  const blocks = blocksInBand(grid) * (grid.interleaved === 1 ? grid.bands : 1);
  const isListed = blocks > 0 && grid.offsets.length >= blocks && grid.lengths.length >= blocks;
  if (!isListed || !Number.isFinite(grid.scale + grid.shift)) throw new RangeError('The tags contradict each other.');
  const size = files.sizeOf(path);
  for (let block = 0; block < blocks; block++) {
    if ((grid.offsets[block] ?? 0) + (grid.lengths[block] ?? 0) > size) {
      throw new FileError(
        path,
        `it is incomplete: it ends after ${size} bytes, in the middle of its pixel data. Download or copy it again.`,
      );
    }
  }
  return grid;
}

/** Reads a GeoTIFF's tags, but not its pixels. Rejects with a `FileError` if the file cannot be used for a build. */
export async function readGrid(path: string, files: Files, limits: Limits, content: Content): Promise<Grid> {
  const signature = String.fromCharCode(...files.readRange(path, 0, 4));
  if (!['II*\0', 'MM\0*', 'II+\0', 'MM\0+'].includes(signature)) {
    throw new FileError(path, 'it is not a GeoTIFF. Convert it with: gdal_translate IN OUT.tif');
  }
  return describe(path, files, limits, content).catch((error: unknown) => {
    if (error instanceof FileError) throw error;
    throw new FileError(path, 'its TIFF header is damaged or incomplete. Download or copy it again.');
  });
}

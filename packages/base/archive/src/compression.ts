// Synchronous compression for Node and browsers. Every decoder takes a limit on its output, and none throws.
export { crc32 } from './compression/crc32';
export { deflateRaw, gunzip, gzip, inflateRaw, isGzip, unzlib, zlib } from './compression/deflate';
export { type Inflated, type InflateFailure, usualSize } from './compression/inflated';
export { isZstd, unzstd } from './compression/zstd';

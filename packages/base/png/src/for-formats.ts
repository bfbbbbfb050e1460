// What a format that is built on PNG needs.
export { describePixels, pixelName } from './image';
export type { PngReading } from './reading';
export { pngSyntax } from './syntax';

import type { Document } from '@fl/core';
import { headerOf, type PngImage, samplesOf } from '@fl/png';
import { isGrey8 } from './greys';
import type { ResolvedFrontline } from './grid';

export function resolveFrontline(document: Document<PngImage>): ResolvedFrontline {
  const header = headerOf(document);
  const samples = header && isGrey8(header) ? samplesOf(document) : undefined;
  if (!header || !samples) return { cols: 0, rows: 0, pixels: new Uint8Array() };
  return { cols: header.width, rows: header.height, pixels: Uint8Array.from(samples) };
}

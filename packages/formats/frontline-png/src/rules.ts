import type { Reporter, Subject } from '@fl/core/format';
import { type PngImage, withPixels } from '@fl/png';
import type { Code as PngCode } from '@fl/png/codes';
import { describePixels, type PngReading, pixelName } from '@fl/png/format';
import type { Code } from './codes';
import { greysOf, isGrey8 } from './greys';

export function check(
  { reading, document }: Subject<PngImage, PngReading>,
  report: Reporter<Code | PngCode, PngImage>,
): void {
  const samples = reading?.samples(report);
  if (!reading || isGrey8(reading.header)) return;
  const { width, height, colorType } = reading.header;
  const path = [colorType === 'grey' ? 'bitDepth' : 'colorType'];
  const message = `The raster is ${describePixels(reading.header)}. The game needs 8-bit greyscale without alpha, and rejects the campaign.`;
  const remedy = 'In the image editor, flatten it, set its mode to 8-bit greyscale and export it again.';
  const image = document.value as PngImage;
  const greys = samples && greysOf(image);
  if (!greys?.pixels) {
    const cause = greys ? `It cannot be converted for you: ${pixelName(image, greys.pixel)} ${greys.fault}. ` : '';
    report.error('frontline/not-greyscale', path, message, { hint: cause + remedy });
    return;
  }
  const recipe = (draft: PngImage): void => {
    Object.assign(draft, withPixels(image, { width, height, colorType: 'grey', samples: greys.pixels }));
  };
  report.error('frontline/not-greyscale', path, message, {
    hint: 'Every pixel is a plain grey, so it converts without loss.',
    fix: { title: 'Convert to 8-bit greyscale', safe: true, recipe },
  });
}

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
  const remedy = 'In your image editor, flatten the image, set its mode to 8-bit greyscale and export it again.';
  const image = document.value as PngImage;
  const greys = samples && greysOf(image);
  if (!greys?.pixels) {
    const cause = greys ? ` fl cannot convert it, because ${pixelName(image, greys.pixel)} ${greys.problem}.` : '';
    report.error('frontline/not-greyscale', path, message, { hint: remedy + cause });
    return;
  }
  const recipe = (draft: PngImage): void => {
    Object.assign(draft, withPixels(image, { width, height, colorType: 'grey', samples: greys.pixels }));
  };
  report.error('frontline/not-greyscale', path, message, {
    hint: 'Convert it to 8-bit greyscale. Every pixel is a plain grey, so nothing is lost.',
    fix: { title: 'Convert to 8-bit greyscale', safe: true, recipe },
  });
}

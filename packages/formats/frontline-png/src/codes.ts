import { type Explanation, Sample } from '@fl/core/format';
import { encodePng } from '@fl/png';

const PATH = 'frontlines/start.png';
const GREYS = [100, 255, 200];

const raster = (colorType: 'grey' | 'rgb', samples: number[]) => () =>
  encodePng({ width: 3, height: 1, colorType, samples: Uint8Array.from(samples) });

/** The diagnostics of a frontline raster on its own. */
export const codes = {
  'frontline/not-greyscale': {
    severity: 'error',
    meaning:
      'The raster was saved as RGB, with a palette or alpha, or with a depth other than 8 bits. The game rejects the campaign. --fix converts the file if every pixel is an exact, opaque grey.',
    example: new Sample({ [PATH]: raster('grey', GREYS) }).brokenWith(
      {
        [PATH]: raster(
          'rgb',
          GREYS.flatMap((grey) => [grey, grey, grey]),
        ),
      },
      { bad: 'Painted in greys, and exported as RGB.', good: 'Exported as 8-bit greyscale.' },
    ),
  },
} satisfies Record<string, Explanation>;

/** A code that a frontline raster can give, besides those of any PNG. */
export type Code = keyof typeof codes;

import type { Example, Sample } from '@fl/core/format';

/** An example in which one file has the wrong path. */
export function moved(sample: Sample, from: string, to: string): Example {
  return sample.brokenWith(
    { [from]: undefined, [to]: sample.files[from] },
    { bad: `The file is ${to}.`, good: `The file is ${from}.` },
  );
}

import type { Reporter } from '@fl/core/format';
import type { Code } from '../codes';

const isPowerOfTwo = (size: number): boolean => Number.isInteger(Math.log2(size));
const nearestPowerOfTwo = (size: number): number => 2 ** Math.round(Math.log2(Math.max(size, 1)));

export function checkTextureSize<V>(width: number, height: number, report: Reporter<Code, V>): void {
  if (isPowerOfTwo(width) && isPowerOfTwo(height)) return;
  const message = `The texture is ${width} x ${height}. Sizes that are not powers of two compress and mipmap badly.`;
  report.warning('texture/odd-size', ['width'], message, {
    hint: `Resize it to ${nearestPowerOfTwo(width)} x ${nearestPowerOfTwo(height)}.`,
  });
}

import type { Reporter } from '@fl/core/format';
import type { Code } from '../codes';

const isPowerOfTwo = (size: number): boolean => Number.isInteger(Math.log2(size));

export function checkTextureSize<V>(width: number, height: number, report: Reporter<Code, V>): void {
  if (isPowerOfTwo(width) && isPowerOfTwo(height)) return;
  const [wide, high] = [width, height].map((size) => 2 ** Math.round(Math.log2(Math.max(size, 1))));
  const message = `The texture is ${width} x ${height}. Sizes that are not powers of two compress and mipmap badly.`;
  report.warning('texture/odd-size', ['width'], message, { hint: `Resize it to ${wide} x ${high}.` });
}

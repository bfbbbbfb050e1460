import { expect, it } from 'vitest';
import { byteOrderMark } from './byte-order-mark';

it.each([
  ['efbbbf41', { encoding: 'utf-8', size: 3 }],
  ['fffe4100', { encoding: 'utf-16le', size: 2 }],
  ['feff', { encoding: 'utf-16be', size: 2 }],
  ['efbb', undefined],
  ['41efbbbf', undefined],
  ['', undefined],
])('tells the mark of the bytes %j', (hex, mark) => expect(byteOrderMark(Buffer.from(hex, 'hex'))).toEqual(mark));

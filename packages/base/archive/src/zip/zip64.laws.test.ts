import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { openArchive } from '../index';
import { join, layOutZip } from '../lay-out';

it('writes a zip64 end record for more than 65,535 entries', { timeout: 60_000 }, () => {
  const one = layOutZip([{ name: 'a', data: '', method: 0 }]);
  const many = new Map(Array.from({ length: 65_535 }, (_, index) => [`${index}`, join()]));
  expect(Object.keys(unzipSync(openArchive(one).with(many)))).toHaveLength(65_536);
});

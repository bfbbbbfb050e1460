import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adoptAnalysis, analyse } from '@fl/core/internal';
import { expect, it, vi } from 'vitest';
import { filesIn } from '../../../../test-corpus.fixture';
import { detect } from '../registry';

const CORPUS = join(import.meta.dirname, '../../../../test-corpus');
const findings = (document) => ({
  diagnostics: document.diagnostics,
  unread: document.unread,
  symbols: document.format.symbols?.(document).map((symbol) => ({ ...symbol, range: symbol.range, file: undefined })),
});

it.each(['broken', 'fighters-legacy', 'force-engine', 'sots'])(
  'carries all that was found in %s as JSON',
  async (name) => {
    let count = 0;
    for (const path of filesIn(join(CORPUS, name))) {
      const bytes = readFileSync(path);
      const format = await detect(path, bytes);
      if (!format) continue;
      const original = format.parse(bytes, { path });
      const copy = format.parse(bytes, { path });
      adoptAnalysis(copy, JSON.parse(JSON.stringify(analyse(original))));
      expect(findings(copy), path).toEqual(findings(original));
      count++;
    }
    expect(count).toBeGreaterThan(0);
  },
);

it('answers from an analysis without parsing', async () => {
  const bytes = Buffer.from('[weapon]\nid = "a:b"\nnmae = 1\n');
  const format = await detect('weapons/b.toml', bytes);
  const copy = format.parse(bytes);
  adoptAnalysis(copy, analyse(format.parse(bytes)));
  const reading = vi.spyOn(bytes, 'buffer', 'get');
  expect(copy.ok).toBe(false);
  expect(format.symbols(copy).map(({ name }) => name)).toContain('a:b');
  expect(reading).not.toHaveBeenCalled();
  expect(format.symbols(copy)[0].range).toEqual({ start: 15, end: 18 });
  expect(reading).toHaveBeenCalled();
});

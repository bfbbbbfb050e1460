import { join } from 'node:path';
import { expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const MASTERS = [
  'f16a/textures-src/f16a_diffuse',
  'f16a/textures-src/f16a_orm',
  'f5e/textures-src/f5e_diffuse',
  'f5e/textures-src/f5e_orm',
];

it.skipIf(!hasCorpus)('builds the real pack into an archive with no error and every texture', async () => {
  const box = sandbox();
  box.copy(join(corpus, 'fighters-legacy/base-pack'), 'pack');
  // The real masters take most of a minute to encode, so a tiny one stands in for each.
  box.copy(join(samples, 'fighters-legacy/aircraft/hawk/textures-src'), 'tiny');
  for (const master of MASTERS) box.write(`pack/aircraft/${master}.png`, box.bytes('tiny/hawk_diffuse.png'));

  const { made, leftOut } = JSON.parse((await box.fl('build', 'pack', '-o', 'pack.zip', '--format', 'json')).stdout);
  expect(made.map(({ to }) => to)).toEqual(MASTERS.map((master) => `textures/${master.split('/').at(-1)}.ktx2`));
  expect(leftOut.filter(({ path }) => !path.endsWith('.expect.toml'))).toEqual([]);
  const { status, stdout } = await box.fl('check', 'pack.zip', '--format', 'json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout).diagnostics.map(({ code }) => code)).not.toContain('pack/texture-not-built');
});

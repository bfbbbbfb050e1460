import { refuseMisnamedFolders } from '../../changes/node/output-path';
import { UsageError } from '../../errors';
import { extensionOf } from '../../registry';
import { convertSheet } from '../../sheet/node';
import { openSource, type Source, slashed } from '../../workspace/node/source';
import type { ConversionPlan, ConvertOptions } from './conversion';
import { convertFile } from './file';
import { convertFolder } from './folder';

async function convert(source: Source, output: string, options: ConvertOptions): Promise<ConversionPlan> {
  const sheet = await convertSheet(source, output, options);
  if (sheet) return sheet;
  const isTexture = (options.to ?? extensionOf(output).slice(1)) === 'ktx2';
  const texture =
    isTexture && (await (await import('../../textures/node/convert')).convertTexture(source, output, options));
  if (texture) return texture;
  const { tree, bytes = new Uint8Array(0) } = source;
  const readsAsFile = !tree || (source.archive && options.as !== undefined);
  return readsAsFile
    ? convertFile({ ...source, bytes }, output, options)
    : convertFolder({ ...source, tree }, output, options);
}

/**
 * Plans and verifies what `fl convert` would write. Nothing is written: pass `writes` to `saveFiles`. Rejects with a
 * `RefusalError` if the conversion would lose something, or would replace a game file without `force`.
 *
 * @example
 * ```js
 * import { planConversion } from '@fl/toolkit/node';
 *
 * const { writes } = await planConversion('test-corpus/sots/Weapons/bal_slug.weapon', 'slug.json');
 * const json = JSON.parse(new TextDecoder().decode(writes[0].bytes));
 * console.log(json.value.weapon.cost); // → 40
 * ```
 */
export async function planConversion(
  input: string | Source,
  output: string,
  options: ConvertOptions = {},
): Promise<ConversionPlan> {
  if (options.prune && options.onto === undefined)
    throw new UsageError('--prune deletes files from the original folder, so it needs --onto.');
  const source = typeof input === 'string' ? await openSource(input, options) : input;
  const plan = await convert(source, slashed(output), options);
  await refuseMisnamedFolders({ input: source.path, output, writes: plan.writes }, options);
  return { ...plan, named: [output] };
}

import { mapKindOf } from '@fl/content-pack/internal';
import { isPng } from '@fl/png';
import { type ConversionPlan, type ConvertOptions, emptyPlan, guardedWrite } from '../../convert/node/conversion';
import { refuseOriginal } from '../../convert/node/file';
import { RefusalError } from '../../errors';
import type { Source } from '../../workspace/node/source';
import type { TextureKind } from './encode';
import { encodeMasters } from './masters';

/** The output's name decides, and then the input's. */
function kindFor(input: string, output: string): TextureKind {
  if (/_sat\.ktx2$/i.test(output)) return 'satellite';
  return [output, input].map(mapKindOf).find((kind) => kind !== 'diffuse') ?? 'diffuse';
}

/** The plan that encodes one PNG as KTX2; `undefined` for any other input. */
export async function convertTexture(
  { path, bytes }: Source,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan | undefined> {
  if (!bytes || !(isPng(bytes) || /\.png$/i.test(path))) return undefined;
  await refuseOriginal(output, options);
  const name = path || 'The input';
  const kind = options.map ?? kindFor(path, output);
  const [result] = await encodeMasters([{ path: name, png: bytes, kind }], options);
  if (!result || 'reason' in result) throw new RefusalError(`${name} cannot be encoded: ${result?.reason}`);
  const plan = emptyPlan();
  plan.writes = await guardedWrite(output, result.bytes, options);
  plan.notes.push(`Encoded with mipmaps. Kind of map: ${kind}.`);
  return plan;
}

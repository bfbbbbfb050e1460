import { Confidence, defineFormat, type FormatWith, type ReadContext, type Subject, textCodec } from '@fl/core/format';
import { readJson } from '@fl/json/internal';
import type { Code } from '../codes';
import type { PrefabPackage } from '../lower/envelope';
import { checkPrefab, LOWER_AGAIN } from './rules';
import { schema } from './schema';

export const PREFAB_EXTENSION = '.prefab.json';

function read(text: string, context: ReadContext<Code>) {
  return readJson(text, context, {
    onFault(start) {
      const span = { start, end: Math.min(start + 1, text.length) };
      context.report.error(
        'aetheria/prefab-damaged',
        span,
        'The JSON is not valid here, so the package cannot be read.',
        {
          hint: LOWER_AGAIN,
        },
      );
    },
    refusal: `in a prefab package, values can only be replaced. ${LOWER_AGAIN}`,
  });
}

/** The format of a prefab package: one variant of an entity, as `lower` writes it. */
export const aetheriaPrefab: FormatWith<'counts', PrefabPackage> = defineFormat({
  id: 'aetheria-prefab',
  title: 'Aetheria prefab package',
  extensions: [PREFAB_EXTENSION],
  syntax: { codec: textCodec({ encoding: 'utf-8', otherEncoding: 'error' }), read },
  schema,
  idKeys: ['NodeId', 'AssetId', 'Type'],
  detect({ name, text }) {
    if (name !== '') return name.endsWith(PREFAB_EXTENSION) ? Confidence.certain : Confidence.none;
    return /^\s*\{\s*"fl":\s*\d+,\s*"PrefabId"/.test(text) ? Confidence.content : Confidence.none;
  },
  check: checkPrefab,
  counts: ({ value }: Subject<PrefabPackage>) => ({
    nodes: value.Nodes?.length ?? 0,
    assets: value.Assets?.length ?? 0,
  }),
});

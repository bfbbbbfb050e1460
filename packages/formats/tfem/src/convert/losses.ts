import { type Diagnostic, type Document, equal, formatPath, type Path, type Span, type Value } from '@fl/core';
import { diagnose, entriesOf, getKey, isList, isRecord, type Reporter, show } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { isDefault } from '../defaults';

/** The diagnostics that a conversion can give. */
export type ConversionCode = 'map/lost-value' | 'map/assumed-value' | 'map/object-outside';

/** TFEM keys that record only how another file wrote something. */
const FORMATTING_KEYS =
  /^(FeatureSet|Version|Id|Number|Order|Unused|RawLight|Walk|SectorHint|SectorId|LastField|SourceSequence|ObjectFile|Revision|Verbatim)$/;

/** Without these the map has another shape. */
const GEOMETRY_KEYS = /^(Slope|SlopedFloor|SlopedCeiling|DAdjoin|DMirror|VerticalAdjoin|Vertices|HeightOffset)$/;

function* differences(
  field: Field | undefined,
  value: Value,
  back: Value | undefined,
  path: Path,
): Generator<[Path, Value | undefined]> {
  if (back === undefined ? isDefault(field, value) : equal(value, back)) return;
  // A missing block is one loss, unless it contained only formatting keys.
  if (isRecord(value) && field && (isRecord(back) || back === undefined)) {
    const inner = entriesOf(value).flatMap(([key, child]) => {
      const described = childField(field, key);
      if (described && FORMATTING_KEYS.test(key)) return [];
      return [...differences(described, child, back && getKey(back, key), [...path, key])];
    });
    if (back === undefined && inner.length > 1 && path.at(-1) !== 'Flags') yield [path, undefined];
    else yield* inner;
  } else if (isList(value) && isList(back) && field?.item && !/number|integer/.test(field.item.type)) {
    for (const [index, item] of value.entries()) yield* differences(field.item, item, back[index], [...path, index]);
  } else yield [path, back];
}

function reportLosses(
  document: Document,
  value: Value,
  back: Value,
  target: string,
  unread: readonly Span[],
  report: Reporter<ConversionCode>,
): void {
  for (const span of unread) {
    const hint = 'Fix or delete the text, then convert again.';
    report.warning('map/lost-value', span, `This text could not be read, so it is left out of the ${target}.`, {
      hint,
    });
  }
  for (const [path, instead] of differences(document.format.schema, value, back, [])) {
    const isGeometry = path.some((step) => GEOMETRY_KEYS.test(String(step)));
    const spelled = isList(instead) ? instead.map(show).join(', ') : show(instead);
    const fate = instead === undefined ? `cannot be stored in ${target}` : `becomes ${spelled} in ${target}`;
    const message = `${formatPath(path)} ${fate}${isGeometry ? ', so the level changes shape' : ''}.`;
    report[isGeometry ? 'error' : 'warning']('map/lost-value', path, message, {
      hint: 'Keep the original file if you need this value.',
    });
  }
}

/**
 * What a conversion loses: whatever of a document is missing from `back`, its value after the trip there and back
 * again. Found that way, no loss depends on anyone having thought of it. `unread` is the unread text that is not carried.
 */
export function lossesOf<V>(
  document: Document<V>,
  back: unknown,
  target: string,
  value: unknown = document.value,
  unread: readonly Span[] = document.unread,
): Diagnostic[] {
  return diagnose<V, ConversionCode>(document, (report) =>
    reportLosses(
      document as Document,
      value as Value,
      back as Value,
      target,
      unread,
      report as Reporter<ConversionCode>,
    ),
  );
}

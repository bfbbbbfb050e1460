import { type Path, valueAt } from '../value/path';
import { isList, isRecord } from '../value/value';
import type { SyntaxNode } from './document';
import type { Place, Reading } from './syntax';

function stepsOf(value: unknown): (string | number)[] {
  if (isList(value)) return [...value.keys()];
  return isRecord(value) ? Object.keys(value) : [];
}

function childrenOf(reading: Reading, text: string, path: Path, place: Place): SyntaxNode[] {
  if (place.children) return place.children().map((child) => nodeFrom(reading, text, [...path, child.name], child));
  const steps = stepsOf(valueAt(reading.value, path));
  return steps.flatMap((step) => nodeAt(reading, text, [...path, step]) ?? []).sort((a, b) => a.start - b.start);
}

function nodeFrom(reading: Reading, text: string, path: Path, place: Place): SyntaxNode {
  const { kind, start, end, key } = place;
  let children: SyntaxNode[] | undefined;
  return {
    kind,
    name: path.at(-1),
    start,
    end,
    key,
    text: text.slice(start, end),
    get children() {
      children ??= childrenOf(reading, text, path, place);
      return children;
    },
  };
}

export function nodeAt(reading: Reading, text: string, path: Path): SyntaxNode | undefined {
  const place = reading.locate(path);
  return place && nodeFrom(reading, text, path, place);
}

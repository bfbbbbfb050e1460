import type { CharSet } from '../char-set';
import type { Expression } from '../expression';
import { loadRules } from '../load';

const MAX_STEPS = 1500;
const MAX_DEPTH = 30;
/** Letters of each Unicode category, within and beyond the Basic Multilingual Plane. */
const LETTERS = [...'éß𐐨ÉЖ𐐀ǅʰ語𠀀'];

function pickChar(set: CharSet, random: () => number): string {
  const [from, to] = set[Math.floor(random() * set.length)] ?? [32, 32];
  if (to >= 0xd800 && from <= 0xd800 && random() < 0.05) return '🛩';
  const last = Math.min(to, from + (random() < 0.9 ? 94 : 0x2000), from < 0xd800 ? 0xd7ff : to);
  return String.fromCharCode(from + Math.floor(random() * (last - from + 1)));
}

function mostRepeats(operator: string, depth: number): number {
  if (operator === '?') return 1;
  return depth < 2 ? 8 : 3;
}

/** Makes texts by walking a grammar at random. Lookaheads are ignored, so some texts are near misses. */
export function sampler(source: string): (random: () => number) => string {
  const [start] = loadRules(source);
  return (random) => {
    let steps = 0;
    const walk = (expression: Expression, depth: number): string => {
      const exhausted = ++steps > MAX_STEPS || depth > MAX_DEPTH;
      switch (expression.type) {
        case 'chars':
          return pickChar(expression.set, random);
        case 'non-ascii': {
          const letters = LETTERS.filter((letter) => expression.pattern.test(letter));
          return letters[Math.floor(random() * letters.length)] ?? '';
        }
        case 'sequence':
          return expression.parts.map((part) => walk(part, depth)).join('');
        case 'choice': {
          // Grammars list their recovery last; leaning to the front keeps most of a text well formed.
          const part = expression.parts[Math.floor(random() ** 1.5 * expression.parts.length)];
          return part ? walk(part, depth) : '';
        }
        case 'repeat': {
          const most = exhausted ? 0 : mostRepeats(expression.operator, depth);
          const count = Math.max(expression.operator === '+' ? 1 : 0, Math.round(random() * (most + 0.4)));
          return Array.from({ length: count }, () => walk(expression.part, depth)).join('');
        }
        case 'call':
          return depth > 2 * MAX_DEPTH ? '' : walk(expression.rule.body, depth + 1);
        default:
          return '';
      }
    };
    return start ? walk(start.body, 0) : '';
  };
}

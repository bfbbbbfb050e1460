import { canFail, certainChars, firstChars, isNullable, recordsNodes } from './analyse';
import { type CharSet, complement, hasSurrogates } from './char-set';
import type { Expression } from './expression';

const PEEK = 'c = p < length ? codes[p] : -1;';

function test(set: CharSet): string {
  const inRanges = (ranges: CharSet): string =>
    ranges.map(([from, to]) => (from === to ? `c === ${from}` : `(c >= ${from} && c <= ${to})`)).join(' || ') ||
    'false';
  return hasSurrogates(set) ? `c >= 0 && !(${inRanges(complement(set))})` : inRanges(set);
}

function skipAll(set: CharSet): string {
  return set.length > 0 ? `for (; p < length; p++) { c = codes[p]; if (!(${test(set)})) break; }` : '';
}

/** Whether it is worth trying at `c`, the next character. */
function mayMatch(expression: Expression): string {
  return isNullable(expression) ? 'true' : test(firstChars(expression));
}

function tokenName(expression: Expression): string {
  if (expression.type === 'call') return expression.rule.name;
  if (expression.type === 'repeat') return tokenName(expression.part);
  return expression.type === 'chars' && expression.from ? expression.from : 'punctuation';
}

/**
 * Turns expressions into statements. Each starts with `p` at a position, and leaves it after the match or at -1.
 * Whoever backtracks also rewinds `top`, the end of the recorded nodes.
 */
export class ExpressionEmitter {
  #labels = 0;
  readonly #kindOf: (name: string) => number;

  constructor(kindOf: (name: string) => number) {
    this.#kindOf = kindOf;
  }

  /** Between nodes, each stretch of plain text becomes a token when tracing, so that the tokens cover the input. */
  traced(expression: Expression): string {
    if (recordsNodes(expression)) return this.#emit(expression, (part) => this.traced(part));
    const code = this.plain(expression);
    if (expression.type === 'peek' || expression.type === 'end') return code;
    const kind = this.#kindOf(tokenName(expression));
    return `{ const from = p;\n${code}\nif (tracing && p > from) leaf(${kind}, from, p); }`;
  }

  plain(expression: Expression): string {
    return this.#emit(expression, (part) => this.plain(part));
  }

  #emit(expression: Expression, inner: (part: Expression) => string): string {
    const n = this.#labels++;
    const records = recordsNodes('part' in expression ? expression.part : expression);
    const save = `const p${n} = p${records ? `, top${n} = top` : ''};`;
    const forget = records ? `top = top${n};` : '';
    switch (expression.type) {
      case 'chars':
        return `${PEEK} p = ${test(expression.set)} ? ${hasSurrogates(expression.set) ? 'afterCodePoint(p)' : 'p + 1'} : -1;`;
      case 'non-ascii':
        return `p = afterNonAscii(p, ${expression.pattern});`;
      case 'end':
        return 'if (p < length) p = -1;';
      case 'call':
        return `p = $${expression.rule.id}(p);`;
      case 'sequence': {
        const steps = expression.parts.map((part, index) => {
          const guarded = index < expression.parts.length - 1 && canFail(part);
          return guarded ? `${inner(part)}\nif (p < 0) break l${n};` : inner(part);
        });
        return `l${n}: {\n${steps.join('\n')}\n}`;
      }
      case 'choice': {
        const attempts = expression.parts.map((part) => {
          const attempt = `${inner(part)}\nif (p >= 0) break l${n};\np = p${n}; ${forget}`;
          return `c = c${n}; if (${mayMatch(part)}) {\n${attempt}\n}`;
        });
        return `l${n}: { ${save} ${PEEK} const c${n} = c;\n${attempts.join('\n')}\np = -1; }`;
      }
      case 'peek': {
        const verdict = expression.wanted ? `p < 0 ? -1 : p${n}` : `p < 0 ? p${n} : -1`;
        return `{ ${save}\n${this.plain(expression.part)}\np = ${verdict}; ${forget} }`;
      }
      case 'repeat': {
        const { operator, part } = expression;
        const rewind = `p = p${n}; ${forget}`;
        if (operator === '?')
          return `${PEEK} if (${mayMatch(part)}) { ${save}\n${inner(part)}\nif (p < 0) { ${rewind} } }`;
        const skip = records ? '' : skipAll(certainChars(part));
        const loop =
          part.type === 'chars'
            ? skip
            : `for (;;) { ${skip} ${PEEK} if (!(${mayMatch(part)})) break;\n${save}\n${inner(part)}\nif (p < 0) { ${rewind} break; } }`;
        return operator === '*' ? loop : `{ const first = p;\n${loop}\nif (p === first) p = -1; }`;
      }
    }
  }
}

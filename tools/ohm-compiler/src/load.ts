import * as ohm from 'ohm-js';
import { anyCase, EVERY_CHAR, hasSurrogates } from './char-set';
import { choice, type Expression, type Rule, sequence, UnsupportedGrammarError } from './expression';

/** The fields of ohm-js's expression classes, which its typings leave out. */
interface OhmExpression {
  obj: string;
  from: string;
  to: string;
  index: number;
  terms: OhmExpression[];
  factors: OhmExpression[];
  expr: OhmExpression;
  operator: '*' | '+' | '?';
  ruleName: string;
  args: OhmExpression[];
  substituteParams(actuals: OhmExpression[]): OhmExpression;
}

interface OhmRule {
  body: OhmExpression;
  formals: string[];
  description?: string;
  source: { startIdx: number };
}

const UNICODE_RULES = new Set(['letter', 'lower', 'upper', 'alnum', 'unicodeLtmo', 'unicodeChar']);

function chars(from: string, to: string): Expression {
  const set = [[from.charCodeAt(0), to.charCodeAt(0)]] as const;
  if (from.length > 1 || to.length > 1 || hasSurrogates(set)) {
    throw new UnsupportedGrammarError('A range or terminal outside the Basic Multilingual Plane is not supported.');
  }
  return { type: 'chars', set };
}

/** Loads a grammar with ohm-js and lowers its rules. The first one is the default start rule. */
export function loadRules(source: string): Rule[] {
  const ohmRules = ohm.grammar(source).rules as unknown as Record<string, OhmRule>;
  const instances = new Map<string, Rule>();
  const unfinished = new Set<Rule>();

  function instantiate(name: string, args: OhmExpression[]): Rule {
    const key = `${name}<${args.join(',')}>`;
    const known = instances.get(key);
    if (known) return known;
    const ohmRule = ohmRules[name];
    if (!ohmRule || /^[^a-z]/.test(name)) {
      throw new UnsupportedGrammarError(
        `Syntactic rule ${name} is not supported: it would skip spaces unrecorded. Start its name in lower case.`,
      );
    }
    if (unfinished.size > 500) {
      throw new UnsupportedGrammarError(`Rule ${name} passes ever longer parameters to itself.`);
    }
    const id = args.length > 0 ? `${name}$${instances.size}` : name;
    const isNode = Object.hasOwn(ohmRules, name) && Boolean(ohmRule.description);
    const rule: Rule = { name, id, isNode, body: { type: 'end' } };
    instances.set(key, rule);
    unfinished.add(rule);
    rule.body = lower(ohmRule.body.substituteParams(args));
    unfinished.delete(rule);
    return rule;
  }

  function lowerApplication({ ruleName, args }: OhmExpression): Expression {
    if (UNICODE_RULES.has(ruleName) && !Object.hasOwn(ohmRules, ruleName)) {
      throw new UnsupportedGrammarError(`The Unicode rule ${ruleName} is not supported. Spell out the ranges.`);
    }
    if (ruleName === 'caseInsensitive') {
      return sequence([...(args[0]?.obj ?? '')].map((char) => ({ type: 'chars', set: anyCase(char) })));
    }
    const rule = instantiate(ruleName, args);
    if (!rule.isNode && !unfinished.has(rule) && rule.body.type === 'chars') return { ...rule.body, from: rule.name };
    return { type: 'call', rule };
  }

  function lower(node: OhmExpression): Expression {
    const isA = (type: keyof typeof ohm.pexprs): boolean => {
      const candidate: unknown = ohm.pexprs[type];
      return typeof candidate === 'function' ? node instanceof candidate : candidate === node;
    };
    if (isA('any')) return { type: 'chars', set: EVERY_CHAR };
    if (isA('end')) return { type: 'end' };
    if (isA('Terminal')) return sequence([...node.obj].map((char) => chars(char, char)));
    if (isA('Range')) return chars(node.from, node.to);
    if (isA('Alt')) return choice(node.terms.map(lower));
    if (isA('Seq')) return sequence(node.factors.map(lower));
    if (isA('Iter')) return { type: 'repeat', operator: node.operator, part: lower(node.expr) };
    if (isA('Not')) return { type: 'peek', wanted: false, part: lower(node.expr) };
    if (isA('Lookahead')) return { type: 'peek', wanted: true, part: lower(node.expr) };
    if (isA('Apply')) return lowerApplication(node);
    throw new UnsupportedGrammarError(`The Ohm expression ${node.constructor.name} is not supported.`);
  }

  const [first] = Object.entries(ohmRules).sort(([, a], [, b]) => a.source.startIdx - b.source.startIdx)[0] ?? [];
  const start = first === undefined ? undefined : instantiate(first, []);
  if (!start?.isNode) throw new UnsupportedGrammarError('The first rule needs a description: it is the root node.');
  for (const [name, { formals, description }] of Object.entries(ohmRules)) {
    if (formals.length === 0 && description) instantiate(name, []);
  }
  return [...instances.values()];
}

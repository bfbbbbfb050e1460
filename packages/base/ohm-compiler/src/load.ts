import { anyCase, asciiMatching, EVERY_CHAR, hasSurrogates } from './char-set';
import { choice, type Expression, type Rule, sequence } from './expression';
import { GrammarError, type Place } from './grammar-error';
import {
  isA,
  isNodeRule,
  isSyntactic,
  type OhmExpression,
  type OhmRule,
  type OhmRules,
  placeOf,
  readGrammar,
  rulesOf,
  START_OF_FILE,
} from './read-grammar';

const MAX_NESTED_INSTANCES = 500;

/** What an expression's meaning depends on, besides itself. */
interface Scope {
  /** The nearest rule of the user's own, for messages. */
  place: Place;
  /** Inside a syntactic rule, and not under `#`. */
  skipsSpaces: boolean;
  /** Inside skipped spaces, of which Ohm keeps no nodes. */
  isSkipped: boolean;
}

function range(from: string, to: string, scope: Scope): Expression {
  const set = [[from.charCodeAt(0), to.charCodeAt(0)]] as const;
  if (from.length > 1 || to.length > 1 || hasSurrogates(set)) {
    throw new GrammarError(
      'A range or terminal outside the Basic Multilingual Plane, or across its surrogates, is not supported. ' +
        'Use `any` after a lookahead, as in ~("\\x00".."\\x7f") any.',
      scope.place,
    );
  }
  return { type: 'chars', set };
}

function caseInsensitive(text: string, scope: Scope): Expression {
  const anyCaseOf = (char: string): Expression =>
    char.length > 1 ? range(char, char, scope) : { type: 'chars', set: anyCase(char) };
  return sequence([...text].map(anyCaseOf));
}

/** ASCII is tested as ranges, which is fast. The rest goes to the engine's own Unicode tables, as in ohm-js. */
function unicodeCategory(pattern: RegExp): Expression {
  return choice([
    { type: 'chars', set: asciiMatching(pattern) },
    { type: 'non-ascii', pattern },
  ]);
}

/** Turns Ohm's rules into the compiler's, with one instance for each list of arguments that a rule is given. */
class Loader {
  readonly instances = new Map<string, Rule>();
  readonly #unfinished = new Set<Rule>();
  readonly #rules: OhmRules;

  constructor(rules: OhmRules) {
    this.#rules = rules;
  }

  instantiate(name: string, args: OhmExpression[], caller: Scope): Rule {
    const { isSkipped } = caller;
    const key = `${name}<${args.join(',')}>${isSkipped ? ' skipped' : ''}`;
    const known = this.instances.get(key);
    if (known) return known;

    // ohm-js has refused a grammar that applies an undeclared rule.
    const { body, source } = this.#rules[name] as OhmRule;
    const place = Object.hasOwn(this.#rules, name) ? placeOf(source) : caller.place;
    if (this.#unfinished.size > MAX_NESTED_INSTANCES) {
      throw new GrammarError(`Rule ${name} passes longer and longer parameters to itself.`, place);
    }
    const id = args.length > 0 || isSkipped ? `${name}$${this.instances.size}` : name;
    const rule: Rule = { name, id, place, isNode: !isSkipped && isNodeRule(this.#rules, name), body: { type: 'end' } };
    this.instances.set(key, rule);
    this.#unfinished.add(rule);
    rule.body = this.#lower(body.substituteParams(args), { place, isSkipped, skipsSpaces: isSyntactic(name) });
    this.#unfinished.delete(rule);
    return rule;
  }

  #skippedSpaces(scope: Scope): Expression {
    return { type: 'call', rule: this.instantiate('spaces', [], { ...scope, isSkipped: true }) };
  }

  #lowerApplication({ ruleName, args }: OhmExpression, scope: Scope): Expression {
    const isBuiltIn = !Object.hasOwn(this.#rules, ruleName);
    if (isBuiltIn && ruleName === 'caseInsensitive') return caseInsensitive(args[0]?.obj ?? '', scope);
    const rule = this.instantiate(ruleName, args, scope);
    const call: Expression = { type: 'call', rule };
    if (isBuiltIn && ruleName === 'applySyntactic') return sequence([call, this.#skippedSpaces(scope)]);
    if (!rule.isNode && !this.#unfinished.has(rule) && rule.body.type === 'chars') {
      return { ...rule.body, from: rule.name };
    }
    return call;
  }

  /** The expressions before which a syntactic rule skips spaces. */
  #lowerToken(node: OhmExpression, scope: Scope): Expression {
    if (isA(node, 'any')) return { type: 'chars', set: EVERY_CHAR };
    if (isA(node, 'end')) return { type: 'end' };
    if (isA(node, 'Terminal')) return sequence([...node.obj].map((char) => range(char, char, scope)));
    if (isA(node, 'Range')) return range(node.from, node.to, scope);
    if (isA(node, 'UnicodeChar')) return unicodeCategory(node.pattern);
    if (isA(node, 'Apply')) return this.#lowerApplication(node, scope);
    throw new GrammarError(`The Ohm expression ${node.constructor.name} is not supported.`, scope.place);
  }

  #lower(node: OhmExpression, scope: Scope): Expression {
    const lower = (part: OhmExpression): Expression => this.#lower(part, scope);
    if (isA(node, 'Alt')) return choice(node.terms.map(lower));
    if (isA(node, 'Seq')) return sequence(node.factors.map(lower));
    if (isA(node, 'Iter')) return { type: 'repeat', operator: node.operator, part: lower(node.expr) };
    if (isA(node, 'Not')) return { type: 'peek', wanted: false, part: lower(node.expr) };
    if (isA(node, 'Lookahead')) return { type: 'peek', wanted: true, part: lower(node.expr) };
    if (isA(node, 'Lex')) return this.#lower(node.expr, { ...scope, skipsSpaces: false });
    const token = this.#lowerToken(node, scope);
    return scope.skipsSpaces ? sequence([this.#skippedSpaces(scope), token]) : token;
  }
}

function checkRoot(rules: OhmRules, name: string, { formals, source }: OhmRule): void {
  const place = placeOf(source);
  if (isSyntactic(name)) {
    throw new GrammarError(
      `Syntactic rule ${name} cannot come first: the root node would leave out the spaces at both ends. ` +
        `Put \`file (a file) = applySyntactic<${name}>\` above it.`,
      place,
    );
  }
  if (formals.length > 0) throw new GrammarError('The first rule is the root node, so it takes no parameters.', place);
  if (!isNodeRule(rules, name)) {
    throw new GrammarError(
      'The first rule needs a description, as in `file (a file) = …`: it is the root node.',
      place,
    );
  }
}

/** Loads a grammar with ohm-js and lowers its rules. The first one is the default start rule. */
export function loadRules(source: string): Rule[] {
  const rules = rulesOf(readGrammar(source));
  const [root] = Object.entries(rules).sort(([, a], [, b]) => a.source.startIdx - b.source.startIdx);
  if (!root) throw new GrammarError('The grammar has no rules.', START_OF_FILE);
  checkRoot(rules, ...root);

  const loader = new Loader(rules);
  const scope = { place: START_OF_FILE, skipsSpaces: false, isSkipped: false };
  for (const [name, { formals }] of [root, ...Object.entries(rules)]) {
    if (formals.length === 0 && isNodeRule(rules, name)) loader.instantiate(name, [], scope);
  }
  return [...loader.instances.values()];
}

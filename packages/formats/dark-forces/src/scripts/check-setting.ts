// The checks that a setting of an INF and one of an O have in common.
import { show } from '@fl/core/format';
import type { Report } from '@fl/tfem/internal';
import type { Code } from '../codes';
import { type Argument, bind, type Entry, formOf, keywordNear } from './vocabulary';
import { integerIn, type Line, numberIn, partOf, type Word } from './words';

const WHOLE_NUMBERS = new Set<Argument['type']>(['integer', 'mask', 'stop', 'receiverStop', 'wall', 'text', 'goal']);
const MOST_CHOICES_LISTED = 24;
const MOST_KEYS_LISTED = 5;
/** So many searches for a near keyword are plenty for one file. */
const MOST_SUGGESTIONS = 200;

/** Checks the settings of one file. */
export class SettingChecker {
  readonly #report: Report<Code>;
  #suggestions = 0;

  constructor(report: Report<Code>) {
    this.#report = report;
  }

  /** The near keyword, or else a list of the few that there are. */
  advice(
    word: Word,
    known: ReadonlyMap<string, unknown>,
  ): { suggestion: string | undefined; hint: string | undefined } {
    const suggestion = this.#suggestions++ < MOST_SUGGESTIONS ? keywordNear(word, known.keys()) : undefined;
    if (suggestion) return { suggestion, hint: undefined };
    const keywords = [...known.keys()];
    if (keywords.length <= MOST_CHOICES_LISTED) return { suggestion, hint: `Use one of: ${keywords.join(', ')}.` };
    return { suggestion, hint: 'Use a name that the game knows, or delete the line.' };
  }

  unknownKey({ words: [first], key = '' }: Line, known: ReadonlyMap<string, unknown>, owner: string): void {
    const word = partOf(first, 0, key.length);
    const { suggestion } = this.advice(word, known);
    const keys = [...known.keys()].join(', ');
    const hint = known.size <= MOST_KEYS_LISTED ? `Use one of: ${keys}.` : 'Delete the line, or make it a comment.';
    const message = `${show(word.text)} is not a setting of ${owner}, so the game ignores the line.`;
    this.#report.warning('dark-forces/unknown-setting', word, message, suggestion ? { suggestion } : { hint });
  }

  /** Reports a colon with no space after it. `outcome` is what the game does then. */
  missingSpace({ words: [first], key = '' }: Line, outcome = 'ignores the line'): void {
    const suggestion = `${first.text.slice(0, key.length + 1)} ${first.text.slice(key.length + 1)}`;
    const message = `There is no space after the colon, so the game reads ${show(first.text)} as one word and ${outcome}.`;
    this.#report.warning('dark-forces/unknown-setting', first, message, { suggestion });
  }

  /** Reports a word that says the opposite of a key which counts by being there. */
  contradicted(line: Line, opposite: RegExp, effect: string): void {
    const [word] = line.arguments;
    if (!word || !opposite.test(word.upper)) return;
    const message = `The game ignores ${show(word.text)}: any ${line.key} line ${effect}.`;
    this.#report.warning('dark-forces/misread-setting', word, message, {
      hint: 'If you do not want that, delete the line.',
    });
  }

  /** Reports a number that the game reads as another. A mark after it, such as a comma, does no harm. */
  number(word: Word, isWhole = false): void {
    const read = isWhole ? integerIn(word) : numberIn(word);
    if (Number(word.text.replace(/(?<=\d)[^\w]{1,9}$/, '')) === read) return;
    const wanted = isWhole ? 'a whole number' : 'a number';
    this.#report.warning('dark-forces/bad-argument', word, `The game reads ${show(word.text)} as ${read}.`, {
      hint: `Write ${wanted} in digits.`,
    });
  }

  /** Checks the arguments that mean the same everywhere, up to the first that is missing or is no known keyword. */
  arguments(line: Line, entry: Entry, codeOfChoice: Code = 'dark-forces/bad-argument'): void {
    if (line.isMissingSpace) {
      this.missingSpace(line);
      return;
    }
    const bound = bind(entry, line.arguments);
    for (const { argument, word } of bound) {
      const { name, type, choices, otherwise } = argument;
      if (!word) {
        if (argument.isOptional) return;
        const message = `The ${name} argument is missing, so the game uses a word left over from an earlier line.`;
        const form = formOf(
          `${line.key}:`,
          bound.map((each) => each.argument),
        );
        this.#report.warning('dark-forces/bad-argument', line.words[0], message, { hint: `Write it as: ${form}` });
        return;
      }
      if (type === 'number') this.number(word);
      else if (WHOLE_NUMBERS.has(type) && !(type === 'mask' && word.text.startsWith('*'))) this.number(word, true);
      else if (type === 'choice' && choices && !choices.has(word.upper) && !choices.has(String(integerIn(word)))) {
        const message = `Unknown ${name} ${show(word.text)}. ${otherwise}`;
        const unresolved = codeOfChoice === 'dark-forces/unknown-logic' ? word.text : undefined;
        this.#report.warning(codeOfChoice, word, message, { ...this.advice(word, choices), unresolved });
        return;
      }
    }
  }
}

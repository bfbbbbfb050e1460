import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  type Completion as Option,
  pickedCompletion,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { Completion } from '@fl/toolkit/editor';
import type { Host } from '../host';
import type { Question } from '../worker/assist';
import { questionAt } from './question';

/** What opens the list automatically: a word that is not a number, or a character that comes before a name. */
const OPENERS = /(?<![\w.])[A-Za-z_][\w-]*|["([@:/]/;

/** Each completion has its own range, but the list has one start, `first`. All are on the cursor's line. */
function optionFor(offer: Completion, first: number, { text: source, offset }: Question): Option {
  const { label, text, range, detail, meaning } = offer;
  const kept = source.slice(first, range.start);
  const typed = source.slice(range.start, offset);
  // The typed text must not filter out a name after a prefix, or a value that the file writes as a number.
  const lead = text.includes(label) ? text.slice(0, text.indexOf(label)) : typed;
  const matched = kept + (typed.startsWith(lead) ? lead : '') + label;
  return {
    label: matched,
    ...(matched !== label && { displayLabel: label }),
    ...(detail && { detail }),
    ...(meaning && { info: meaning }),
    apply(view, option, from, to) {
      const change = insertCompletionText(view.state, kept + text, from, to + range.end - offset);
      view.dispatch({ ...change, annotations: pickedCompletion.of(option) });
    },
  };
}

async function complete(host: Host, context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (state.readOnly || !(explicit || context.matchBefore(OPENERS))) return null;
  const question = questionAt(host, state, pos);
  const offers = await host.ask((worker) => worker.callPart('assist', 'completions', question)).catch(() => []);
  const first = offers.reduce((least, { range }) => Math.min(least, range.start), question.offset);
  // Keys and values keep the schema's order.
  const rank = (index: number): string => String(index).padStart(String(offers.length).length, '0');
  const options = offers.map((offer, index) => ({
    ...optionFor(offer, first, question),
    sortText: offer.kind === 'name' ? offer.label : rank(index),
  }));
  return options.length > 0 ? { from: pos - (question.offset - first), options, validFor: /^[\w-]+$/ } : null;
}

export function completion(host: Host): Extension {
  // Nothing is chosen at first, so that Enter after a finished word starts a line and does not swap the word.
  return autocompletion({ override: [(context) => complete(host, context)], icons: false, selectOnOpen: false });
}

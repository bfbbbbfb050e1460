import { allCodes, allPlugins } from '@fl/toolkit';
import type { Argument, Command, Option } from 'commander';

const formatIds = async (): Promise<string[]> =>
  allPlugins().flatMap(({ formats = [] }) => formats.map(({ id }) => id));

/** The values of an option or argument, by its placeholder. Anything else is left to the shell, which offers files. */
const VALUES: Readonly<Record<string, () => Promise<string[]>>> = {
  format: formatIds,
  code: async () => (await allCodes()).map(({ code }) => code),
};

async function valuesOf(taker: Option | Argument | undefined): Promise<readonly string[]> {
  if (!taker) return [];
  const placeholder = 'flags' in taker ? (/[<[](\w+)/.exec(taker.flags)?.[1] ?? '') : taker.name();
  return taker.argChoices ?? (await VALUES[placeholder]?.()) ?? [];
}

/** The words that may follow some on a command line. The last of `words` is the one being typed. */
export async function complete(program: Command, words: readonly string[]): Promise<string[]> {
  const typed = words.at(-1) ?? '';
  let command = program;
  let waiting: Option | undefined;
  let position = 0;
  const options = (): Option[] => [...command.createHelp().visibleOptions(command), ...program.options];
  for (const word of words.slice(0, -1)) {
    if (word === '--') return [];
    const inner = command.commands.find((other) => other.name() === word);
    if (waiting) waiting = undefined;
    else if (inner) command = inner;
    else if (!word.startsWith('-')) position++;
    else waiting = options().find(({ long, short, required }) => required && (word === long || word === short));
  }

  let candidates: readonly string[];
  if (waiting) candidates = await valuesOf(waiting);
  else if (typed.startsWith('-')) candidates = options().flatMap(({ long }) => long ?? []);
  else if (command.commands.length > 0) candidates = command.commands.map((inner) => inner.name());
  else candidates = await valuesOf(command.registeredArguments[position]);
  return [...new Set(candidates)].filter((candidate) => candidate.startsWith(typed)).sort();
}

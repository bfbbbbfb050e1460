import type { Command } from './command';
import { NEEDS, type Outline } from './outline';

/** The entries under one heading of a help text, each on one line. */
function entriesUnder(heading: string, help: string): string[] {
  const section = new RegExp(`^${heading}:\\n((?: .*\\n)+)`, 'm').exec(help)?.[1] ?? '';
  return section
    .replace(/\n {3,}/g, '  ')
    .split('\n')
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** The commands that a help text lists, under `Commands:` or under the headings of their groups. */
function commandNames(help: string): string[] {
  const [lists = ''] = help.split('\nExamples:\n');
  const headings = lists.match(/^\S.*(?=:$)/gm) ?? [];
  return headings
    .filter((heading) => !/^(Arguments|(Global )?Options)$/.test(heading))
    .flatMap((heading) => entriesUnder(heading, lists))
    .map((entry) => entry.split(/[ |]/)[0] ?? '');
}

function leaves(names: readonly string[]): Outline {
  return Object.fromEntries(names.map((name) => [name, {}]));
}

function choicesAndDefault(entry: string): string[] {
  const text = entry.replace(/\s+/g, ' ');
  const choices = /\(choices: ((?:"[^"]*"(?:, )?)+)/.exec(text)?.[1]?.match(/"[^"]*"/g) ?? [];
  const fallback = /[( ](default: [^)]*)\)$/.exec(text)?.[1];
  return fallback ? [...choices, fallback] : choices;
}

function flagsOf(help: string): Outline {
  const flags = entriesUnder('Options', help).flatMap((entry) => {
    const [heading = ''] = entry.split('  ');
    const parts = leaves([heading.includes('<') ? 'with a value' : 'alone', ...choicesAndDefault(entry)]);
    return (heading.match(/(?<!\S)-[\w-]+/g) ?? []).map((flag) => [flag, parts]);
  });
  return Object.fromEntries(flags);
}

/** Arguments go by position, since a user never types their names. */
function argumentsOf(help: string): Outline {
  const [usage = ''] = help.split('\n');
  const words = (usage.match(/<[^>]+>|\[[^\]]+\]/g) ?? []).filter((word) => word !== '[options]');
  const described = entriesUnder('Arguments', help);
  const outline: Outline = {};
  const required: string[] = [];
  for (const [index, word] of words.entries()) {
    const name = `argument#${index + 1}`;
    const entry = described.find((line) => line.split(' ')[0] === word.slice(1, -1).replace('...', ''));
    outline[name] = leaves([...(word.includes('...') ? ['repeated'] : []), ...choicesAndDefault(entry ?? '')]);
    if (word.startsWith('<')) required.push(name);
  }
  return { ...outline, [NEEDS + required.join(' ')]: {} };
}

async function commandsBelow(fl: Command, words: readonly string[]): Promise<Outline> {
  const { stdout: help } = await fl(...words, '--help');
  const outline: Outline = { [['fl', ...words].join(' ')]: { ...argumentsOf(help), ...flagsOf(help) } };
  for (const name of commandNames(help))
    if (name !== 'help') Object.assign(outline, await commandsBelow(fl, [...words, name]));
  return outline;
}

/** The ids that `--as` and `--to` take. */
export async function formatIds(fl: Command): Promise<string[]> {
  const formats: { id: string }[] = JSON.parse((await fl('schema', '--format', 'json')).stdout);
  return formats.map(({ id }) => id);
}

/** Every command with its arguments, flags, choices and defaults, as its help gives them, and every format id. */
export async function commandOutline(fl: Command): Promise<Outline> {
  return { ...(await commandsBelow(fl, [])), 'fl --as': leaves(await formatIds(fl)) };
}

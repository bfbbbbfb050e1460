import { slug } from 'github-slugger';
import { blocks, code, codeBlock, link } from './markdown';
import { runFl } from './run-fl';

interface Help {
  command: string;
  text: string;
}

/** Commands are listed under headings of their own, which are any but these. */
const OTHER_HEADINGS = /^(Usage|Arguments|(Global )?Options|Examples?):/;

/** The names of the commands that a help text lists. */
function commandsIn(help: string): string[] {
  return help
    .split('\n\n')
    .filter((section) => /^\S.*:\n/.test(section) && !OTHER_HEADINGS.test(section))
    .flatMap((section) => [...section.matchAll(/^ {2}(?!help |fl )([a-z]+)(?: [[<]\S+)* {2}/gm)])
    .map(([, name = '']) => name);
}

function helpsOf(words: readonly string[]): Help[] {
  const text = runFl([...words, '--help']).trimEnd();
  const hasCommands = /^Usage:.*\[command\]/.test(text);
  const below = hasCommands ? commandsIn(text).flatMap((name) => helpsOf([...words, name])) : [];
  return [{ command: ['fl', ...words].join(' '), text }, ...below];
}

/** The help of every command, from the built `fl`. */
export function commandsPage(): string {
  const helps = helpsOf([]);
  return blocks(
    '# Commands and their options',
    'This is what `fl COMMAND --help` prints for each command.',
    `On this page: ${helps.map(({ command }) => link(code(command), `#${slug(command)}`)).join(', ')}.`,
    ...helps.map(({ command, text }) => blocks(`## ${code(command)}`, codeBlock('text', text))),
  );
}

import { runFl } from './run-fl';

function sectionsOf(words: readonly string[]): string[] {
  const help = runFl([...words, '--help']);
  const listed = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? '';
  const names = [...listed.matchAll(/^ {2}(?!help )([a-z]+)/gm)].map(([, name = '']) => name);
  return [
    `## \`${['fl', ...words].join(' ')}\`\n\n\`\`\`text\n${help.trimEnd()}\n\`\`\``,
    ...names.flatMap((name) => sectionsOf([...words, name])),
  ];
}

/** The help of every command, from the built `fl`. */
export function commandsPage(): string {
  return ['# Commands and their options', ...sectionsOf([])].join('\n\n');
}

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

const command = resolve(import.meta.dirname, '../../../packages/apps/cli/dist/fl.js');

function sectionsOf(words: readonly string[]): string[] {
  const help = execFileSync(process.execPath, [command, ...words, '--help'], { encoding: 'utf8' });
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

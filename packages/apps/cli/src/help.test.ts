import { describe, expect, it } from 'vitest';
import { sandbox } from './cli.fixture';
import { commandGroups, commands } from './commands';

const helpOf = async (...words) => (await sandbox().fl(...words, '--help')).stdout;
const linesUnder = (heading, help) => help.split(`\n${heading}\n`)[1]?.split('\n\n')[0].split('\n') ?? [];
const firstWord = (line) => line.trim().split(' ')[0];

describe('fl --help', () => {
  it('lists every command in a group, on one line with its summary', async () => {
    const help = await helpOf();
    const lines = Object.keys(commandGroups).flatMap((heading) => linesUnder(heading, help));
    expect(lines.map(firstWord)).toEqual([...Object.keys(commands), 'help']);
    for (const line of lines) expect(line).toMatch(/^ {2}[a-z]+ {2,}\w/);
    expect(help).not.toContain('Commands:');
  });

  it('fits 80 columns', async () => {
    expect((await helpOf()).split('\n').filter((line) => line.length > 80)).toEqual([]);
  });
});

describe("a command's help", () => {
  it.each(Object.keys(commands))('describes each argument in the usage line of %s', async (name) => {
    const inner = linesUnder('Commands:', await helpOf(name)).filter((line) => /^ {2}(?!help )\w/.test(line));
    const forms = inner.length > 0 ? inner.map((line) => [name, firstWord(line)]) : [[name]];
    for (const words of forms) {
      const help = await helpOf(...words);
      const usage = help.split('\n')[0].replace(/\[options\]| -o <\w+>/g, '');
      const named = Array.from(usage.matchAll(/[<[]([\w=-]+)/g), ([, argument]) => argument);
      const described = linesUnder('Arguments:', help).filter((line) => /^ {2}\S+ +\w/.test(line));
      expect(described.map(firstWord)).toEqual(named);
    }
  });
});

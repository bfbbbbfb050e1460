import { DEFAULT_LIMITS, type Limits } from '@fl/core';
import type { PluginOptions } from '@fl/toolkit';
import { openSource, type Source } from '@fl/toolkit/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Terminal } from './terminal';

/** The options that `withReading` adds, named as the toolkit names them. */
export interface ReadingOptions extends PluginOptions {
  as?: string;
  limits?: Partial<Limits>;
}

/** For an option that may be given more than once. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** `NaN` for blank text too. */
export const toNumber = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text));

function describeRange(least: number, most: number): string {
  if (Number.isFinite(most)) return ` from ${least} to ${most}`;
  return Number.isFinite(least) ? ` of at least ${least}` : '';
}

/** Parses an argument that is a number within bounds. */
export function numberFrom(least: number, most: number, { isWhole = false } = {}): (text: string) => number {
  return (text) => {
    const number = toNumber(text);
    if (number >= least && number <= most && (!isWhole || Number.isInteger(number))) return number;
    throw new InvalidArgumentError(`It must be a ${isWhole ? 'whole ' : ''}number${describeRange(least, most)}.`);
  };
}

function addLimit(setting: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [name = '', value] = setting.split('=');
  if (!Object.hasOwn(DEFAULT_LIMITS, name) || !(Number(value) > 0)) {
    throw new InvalidArgumentError(`Write NAME=N, where NAME is one of ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  }
  return { ...earlier, [name]: Number(value) };
}

/** `--limit NAME=N`, stored as `limits`. */
export function limitOption(): Option {
  const option = new Option(
    '--limit <name=n>',
    `raise a safety limit: ${Object.keys(DEFAULT_LIMITS).join(', ')}`,
  ).argParser(addLimit);
  option.attributeName = () => 'limits';
  return option;
}

/** Adds the options of every command that reads game files. */
export function withReading(command: Command): Command {
  return command
    .option('--as <format>', 'read the input as this format instead of detecting it')
    .addOption(limitOption());
}

/** `--threads N`. */
export function threadsOption(): Option {
  return new Option('--threads <n>', 'how many threads to use (default: as many as help, up to 8)').argParser(
    numberFrom(1, 64, { isWhole: true }),
  );
}

/** `--base PATH`, repeatable. */
export function baseOption(): Option {
  return new Option(
    '--base <path>',
    "the game's data or another mod that this one builds on, as a folder or archive; can be repeated, highest priority first",
  ).argParser(collect);
}

/** `--renumber`, stored as `references`. Without it, an edit that breaks references by position is refused. */
export function renumberOption(): Option {
  const option = new Option(
    '--renumber',
    'when list items are deleted or moved, update the numbers that refer to them',
  );
  option.attributeName = () => 'references';
  return option.preset('renumber').default('refuse', 'refuse such an edit');
}

/** `--format`, with `text` as the default and `json` always available. */
export function formatOption(...others: string[]): Option {
  return new Option('--format <style>', 'the format of the report')
    .choices(['text', 'json', ...others])
    .default('text');
}

/** Opens a path, where `-` is standard input. */
export async function openArgument(path: string, terminal: Terminal, options: ReadingOptions): Promise<Source> {
  return path === '-' ? { path: '', bytes: await terminal.streams.stdin() } : openSource(path, options);
}

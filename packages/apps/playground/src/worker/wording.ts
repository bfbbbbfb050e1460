// The library's advice is written for the command. These put it in the page's terms.
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/: --base ([\w.]*\w)(, or base in fl\.toml)?\.?/, ': choose $1 as a base, under Open.'],
  [/check with --base/, 'choose a base under Open'],
  [/with --base|pass --base/, 'as a base, under Open'],
  [/run fl check --accept [\w/-]+/, 'apply the fix'],
  [/Raise it with --limit .*/, 'Only the command-line tool can raise it.'],
  [/,? or use --force[^.]*/, ''],
  [/Run fl check (on the (file|level)|to see why)/, 'See its problems'],
];

const COMMAND = /(^|\s)--[a-z]{2}|\bfl (check|explain|campaign|new|get|schema|build)\b/;

/** A hint or a refusal without flags and commands. A sentence that still names one is left out. */
export function forPage(advice: string): string {
  const reworded = REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), advice);
  return reworded
    .split(/(?<=[.?]) /)
    .filter((sentence) => !COMMAND.test(sentence.replace(/"[^"]*"/g, '')))
    .join(' ');
}

/** The same for a message, which may quote the user's own text and so loses no sentence. */
export function messageForPage(message: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

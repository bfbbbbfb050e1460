// The library's hints are written for the command. These rules adapt them to the page, in order.
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/: --base ([\w.]*\w)(, or base in fl\.toml)?\.?/, ': choose $1 as a base, under Open.'],
  [/check with --base|pass --base/, 'choose a base under Open'],
  [/(?:name|check against) (the [^.,]+) with --base/, 'choose $1 as a base, under Open'],
  [/with --base/, 'as a base, under Open'],
  [/run fl check --accept [\w/-]+/, 'apply the fix'],
  [/with fl check --update-baseline/, 'with the command-line tool'],
  [/as fl check prints it/, 'as it is shown under Problems'],
  [/one of the codes that fl explain lists/, 'a code as it is shown under Problems'],
  [/Run fl check --update-baseline/, 'Update the baseline with the command-line tool'],
  [/Run fl explain [\w/-]+/, "Click the problem's code"],
  [/Raise it with --limit .*/, 'Only the command-line tool can raise it.'],
  [/,? or use --force[^.]*/, ''],
  [/Run fl check on the level, and fix the problems that it reports/, "Fix the level's problems"],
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

/** Backs up only to the latest star, so no pattern takes more steps than the two lengths multiplied. */
function fits(
  pattern: ArrayLike<string>,
  subject: ArrayLike<string>,
  star: string,
  isSame: (wanted: string, found: string) => boolean,
): boolean {
  let [at, index, starAt, starIndex] = [0, 0, -1, 0];
  while (index < subject.length) {
    const wanted = pattern[at];
    if (wanted === star) [starAt, starIndex] = [at++, index];
    else if (wanted !== undefined && isSame(wanted, subject[index] ?? '')) [at, index] = [at + 1, index + 1];
    else if (starAt >= 0) [at, index] = [starAt + 1, ++starIndex];
    else return false;
  }
  while (pattern[at] === star) at++;
  return at === pattern.length;
}

/** Whether a name fits a pattern, in any letter case. `*` stands for any characters, and `?` for one. */
export function fitsName(pattern: string, name: string): boolean {
  return fits(pattern.toLowerCase(), name.toLowerCase(), '*', (wanted, found) => wanted === '?' || wanted === found);
}

/** Whether a path, or a folder that it is in, fits a pattern. One with no slash but a final one fits at any depth. */
export function fitsPath(pattern: string, path: string): boolean {
  const steps = pattern.replace(/[\\/]$/, '').split(/[\\/]/);
  const anchored = steps.length > 1 ? steps.filter((step) => step !== '' && step !== '.') : ['**', ...steps];
  return fits([...anchored, '**'], path.split('/'), '**', fitsName);
}

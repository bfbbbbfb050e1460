/** One short text in the browser's storage. A browser may forbid that, and then it is not remembered. */
function setting(area: 'localStorage' | 'sessionStorage', name: string) {
  const key = `fl-playground.v1.${name}`;
  return {
    get(): string | undefined {
      try {
        return globalThis[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: string | undefined): void {
      try {
        if (value === undefined) globalThis[area].removeItem(key);
        else globalThis[area].setItem(key, value);
      } catch {
        // Nothing depends on it but convenience.
      }
    },
  };
}

export const chosenTheme = setting('localStorage', 'theme');

/** The id of the stored work that this tab shows, and comes back to after a reload. */
export const tabWork = setting('sessionStorage', 'work');

import { byId } from './dom';
import { chosenTheme } from './storage/settings';

/** Follows the system's theme until the user chooses the other one. */
export function enableTheme(): void {
  const { dataset } = document.documentElement;
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const systemTheme = (): string => (prefersDark.matches ? 'dark' : 'light');
  const apply = (): void => {
    dataset.theme = chosenTheme.get() ?? systemTheme();
  };
  apply();
  prefersDark.onchange = apply;
  byId('theme').onclick = () => {
    const theme = dataset.theme === 'dark' ? 'light' : 'dark';
    dataset.theme = theme;
    chosenTheme.set(theme === systemTheme() ? undefined : theme);
  };
}

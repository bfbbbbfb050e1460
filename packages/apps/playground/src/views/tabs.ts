import { byId } from '../dom';

/** A tab list of index.html, whose buttons have `data-tab`. Arrow keys move between them. */
export class Tabs {
  readonly #buttons: HTMLElement[];
  #current = '';

  constructor(id: string, chosen: (name: string) => void) {
    this.#buttons = [...byId(id).querySelectorAll<HTMLElement>('[data-tab]')];
    for (const button of this.#buttons) {
      button.onclick = () => {
        this.select(button.dataset.tab ?? '');
        chosen(this.#current);
      };
      button.onkeydown = (event) => {
        const offered = this.#buttons.filter(({ hidden }) => !hidden);
        const index = offered.indexOf(button);
        const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
        if (target === undefined) return;
        event.preventDefault();
        const next = offered.at(target % offered.length);
        next?.focus();
        next?.click();
      };
    }
    this.select(this.#buttons[0]?.dataset.tab ?? '');
  }

  get current(): string {
    return this.#current;
  }

  /** Also hides the panels that the other tabs control. */
  select(name: string): void {
    this.#current = name;
    for (const button of this.#buttons) {
      const isCurrent = button.dataset.tab === name;
      button.ariaSelected = String(isCurrent);
      button.tabIndex = isCurrent ? 0 : -1;
      const panel = button.getAttribute('aria-controls');
      if (panel) byId(panel).hidden = !isCurrent;
    }
  }
}

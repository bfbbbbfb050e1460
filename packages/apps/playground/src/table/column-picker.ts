import type { ColumnInfo } from '@fl/toolkit';
import { fill, h } from '../dom';

const MOST_LISTED = 200;

/** A list of the columns to tick, which also takes a formula. */
export class ColumnPicker {
  readonly #search = h('input', {
    type: 'search',
    placeholder: 'Find a column, or write a formula',
    ariaLabel: 'Find a column, or write a formula',
    autocomplete: 'off',
    spellcheck: false,
  });
  readonly #list = h('div', { className: 'choices', role: 'group', ariaLabel: 'Columns' });
  readonly #add = h('button', { type: 'submit' }, 'Add');
  readonly element = h('div', { className: 'column-picker', hidden: true });
  readonly #toggle: (name: string, isWanted: boolean) => Promise<boolean>;
  #offered: readonly Pick<ColumnInfo, 'name' | 'description'>[] = [];
  #chosen = new Set<string>();

  /** `toggle` says whether it worked. */
  constructor(toggle: (name: string, isWanted: boolean) => Promise<boolean>) {
    this.#toggle = toggle;
    const form = h('form', {}, this.#search, this.#add);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#addTyped();
    };
    this.#search.oninput = () => this.#draw();
    this.element.append(form, this.#list);
  }

  /** Those that are chosen come first. */
  open(offered: readonly ColumnInfo[], chosen: readonly string[]): void {
    this.#chosen = new Set(chosen);
    const first = chosen.map((name) => offered.find((column) => column.name === name) ?? { name, description: '' });
    this.#offered = [...first, ...offered.filter(({ name }) => !this.#chosen.has(name))];
    this.#search.value = '';
    this.#draw();
    this.element.hidden = false;
    this.#search.focus();
  }

  async #set(name: string, isWanted: boolean): Promise<boolean> {
    if (!(await this.#toggle(name, isWanted))) return false;
    if (isWanted) this.#chosen.add(name);
    else this.#chosen.delete(name);
    return true;
  }

  async #addTyped(): Promise<void> {
    const name = this.#search.value.trim();
    if (name === '' || !(await this.#set(name, true))) return;
    const known = this.#offered.find((column) => column.name === name) ?? { name, description: '' };
    this.#offered = [known, ...this.#offered.filter((column) => column !== known)];
    this.#search.value = '';
    this.#draw();
  }

  #draw(): void {
    const wanted = this.#search.value.trim().toLowerCase();
    const found = this.#offered.filter(({ name }) => name.toLowerCase().includes(wanted));
    const choices = found.slice(0, MOST_LISTED).map(({ name, description }) => {
      const box = h('input', { type: 'checkbox', checked: this.#chosen.has(name), ariaLabel: name });
      box.onchange = async () => {
        if (!(await this.#set(name, box.checked))) box.checked = this.#chosen.has(name);
      };
      return h('label', { title: description }, box, h('code', {}, name), h('span', {}, description));
    });
    fill(
      this.#list,
      choices,
      found.length === 0 &&
        h('p', {}, 'No column has that name. You can also type a formula, such as a / b as ratio, and choose Add.'),
      found.length > MOST_LISTED && h('p', {}, 'There are more columns. Type part of a name to find one.'),
    );
  }
}

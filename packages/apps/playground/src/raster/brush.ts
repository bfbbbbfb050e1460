import { fill, h } from '../dom';
import type { Paint } from './protocol';

const SIZES = [1, 3, 5, 9, 15, 31];
const FULL_STRENGTH = 127;

/** The controls that say what to paint a frontline with. */
export class Brush {
  readonly #paint = h('select', { ariaLabel: 'Paint' });
  readonly #strength = h('input', { type: 'number', min: '1', max: `${FULL_STRENGTH}`, value: `${FULL_STRENGTH}` });
  readonly #size = h(
    'select',
    {},
    SIZES.map((size) => h('option', {}, String(size))),
  );
  readonly element = h(
    'div',
    { className: 'brush' },
    this.#paint,
    h('label', {}, 'Size', this.#size),
    h('label', {}, 'Strength', this.#strength),
  );
  #paints: readonly Paint[] = [];

  constructor(changed: () => void) {
    this.element.onchange = () => {
      this.#syncControls();
      changed();
    };
  }

  get #chosen(): Paint | undefined {
    return this.#paints[this.#paint.selectedIndex - 1];
  }

  /** `undefined` while the user is only reading. */
  get grey(): number | undefined {
    const { greys } = this.#chosen ?? {};
    return greys?.[Number(this.#strength.value) - 1] ?? greys?.at(-1);
  }

  get size(): number {
    return this.#chosen ? Number(this.#size.value) : 1;
  }

  /** With no paints, the controls are hidden. The choice is kept only for the same file. */
  offer(paints: readonly Paint[], isSameFile: boolean): void {
    const chosen = isSameFile ? this.#paint.selectedIndex : 0;
    this.#paints = paints;
    const options = paints.map(({ label }) => h('option', {}, `Paint ${label}`));
    fill(this.#paint, h('option', {}, 'Read only'), options);
    this.#paint.selectedIndex = chosen;
    this.element.hidden = paints.length === 0;
    this.#syncControls();
  }

  #syncControls(): void {
    const strength = Math.round(Number(this.#strength.value || FULL_STRENGTH));
    this.#strength.value = String(Math.min(FULL_STRENGTH, Math.max(1, strength)));
    this.#strength.disabled = (this.#chosen?.greys.length ?? 1) === 1;
    this.#size.disabled = !this.#chosen;
  }
}

/** A finished piece of SVG. Only `element` makes one, so no unescaped text can pass for it. */
export class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

/** By their SVG names. Those that are `undefined` or `false` are left out. */
export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** The content of an element. Strings are text; `undefined`, `null` and `false` are left out. */
export type Child = Markup | string | number | false | null | undefined | readonly Child[];

const NAME = /^[a-z][\w:.-]*$/i;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
  '\t': '&#9;',
  '\n': '&#10;',
};

/** Markup, what XML cannot hold even as a reference, and what would reorder the text around it. */
const SPECIAL = /[&<>"'\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

function escapeText(text: string): string {
  return text.replace(
    SPECIAL,
    (char) => ENTITIES[char] ?? `\\u${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
}

/** A coordinate to a hundredth of a pixel; a small factor to four digits. What is not finite becomes 0. */
export function spell(number: number): string {
  if (!Number.isFinite(number) || Math.abs(number) < 1e-9) return '0';
  return String(Number(Math.abs(number) < 1 ? number.toPrecision(4) : number.toFixed(2)));
}

function checked(name: string): string {
  if (!NAME.test(name))
    throw new TypeError(`${JSON.stringify(name.slice(0, 60))} is not the name of an element or attribute.`);
  return name;
}

function print(child: Child): string {
  if (child instanceof Markup) return child.toString();
  if (Array.isArray(child)) return child.map(print).join('');
  return child === false || child === null || child === undefined ? '' : escapeText(String(child));
}

/** An element. Text and attribute values are always escaped, and numbers in attributes are rounded. */
export function element(name: string, attributes: Attributes = {}, ...children: Child[]): Markup {
  let tag = `<${checked(name)}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    tag += ` ${checked(key)}="${typeof value === 'number' ? spell(value) : escapeText(String(value))}"`;
  }
  const content = print(children);
  return new Markup(content === '' ? `${tag}/>` : `${tag}>${content}</${name}>`);
}

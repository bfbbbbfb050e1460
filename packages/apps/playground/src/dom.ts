// Everything is put on the page as text nodes and properties. Nothing here, or elsewhere, takes HTML.
import type { Download } from './protocol';

type Child = Node | string | false | undefined | readonly Child[];

function nodes(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodes(child) : (child as Node | string) || []));
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...nodes(children));
  return element;
}

/** Replaces an element's children. If the focus was on one of them it stays nearby, and does not fall to the page's top. */
export function fill(element: HTMLElement, ...children: Child[]): void {
  const buttons = () => [...element.querySelectorAll('button')];
  const focused = buttons().indexOf(document.activeElement as HTMLButtonElement);
  element.replaceChildren(...nodes(children));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1) ?? element).focus({ preventScroll: true });
}

/** An element of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  const svg = document.createElementNS(SVG_NAMESPACE, 'svg');
  const use = document.createElementNS(SVG_NAMESPACE, 'use');
  use.setAttribute('href', `#icon-${name}`);
  svg.setAttribute('class', `icon icon-${name}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.append(use);
  return svg;
}

/** What a panel shows when it has nothing else. */
export function placeholder(symbol: string, title: string, detail = ''): HTMLElement {
  return h('div', { className: 'placeholder' }, icon(symbol), h('strong', {}, title), detail && h('p', {}, detail));
}

/** A click handler for a button that goes away, so that a double click does not also press the one that takes its place. */
export function firstClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) action();
  };
}

/** Flips a button that has `aria-pressed`, and gives its new state. */
export function togglePressed(button: HTMLElement): boolean {
  button.ariaPressed = String(button.ariaPressed !== 'true');
  return button.ariaPressed === 'true';
}

const DOWNLOAD_LIFETIME_MS = 60_000;

export function save({ name, contents }: Download): void {
  const href = URL.createObjectURL(contents);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

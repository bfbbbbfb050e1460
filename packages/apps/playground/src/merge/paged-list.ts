import { h } from '../dom';

const AT_ONCE = 100;

/** The first of some items, and a button for more. */
export function pagedList<Item>(items: readonly Item[], elementOf: (item: Item) => HTMLElement): HTMLElement {
  const more = h('button', { className: 'more' });
  const list = h('div', {}, more);
  let listed = 0;
  const listMore = (): void => {
    more.before(...items.slice(listed, listed + AT_ONCE).map(elementOf));
    listed += AT_ONCE;
    more.hidden = listed >= items.length;
    more.textContent = more.hidden ? '' : `Show more (${(items.length - listed).toLocaleString('en')} left)`;
  };
  more.onclick = listMore;
  listMore();
  return list;
}

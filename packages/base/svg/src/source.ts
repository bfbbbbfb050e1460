import type { Attributes } from './markup';

/** The value that a part of a picture shows. */
export interface Source {
  /** Keys and list positions, from the top of the file. */
  path: readonly (string | number)[];
  /** The file's path in its project. By default it is the file of the element around this one, or else the drawn file. */
  file?: string | undefined;
}

/**
 * The attributes that tell a viewer where a click on an element should lead: `data-path`, as JSON, and `data-file`.
 *
 * @example
 * ```js
 * import { element, sourceAttributes } from '@fl/svg';
 *
 * console.log(String(element('circle', { r: 4, ...sourceAttributes({ path: ['objects', 3] }) })));
 * // → <circle r="4" data-path="[&quot;objects&quot;,3]"/>
 * ```
 */
export function sourceAttributes(source: Source | undefined): Attributes {
  return { 'data-path': source && JSON.stringify(source.path), 'data-file': source?.file || undefined };
}

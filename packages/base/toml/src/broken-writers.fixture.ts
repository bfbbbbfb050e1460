import { EditError } from '@fl/core';
import { applyEdits, defineFormat, eachChange, isRearranged } from '@fl/core/format';
import { definePlugin } from '@fl/core/plugin';
import { toml, tomlSyntax } from './index';

const some = (change, test) => [...eachChange(change)].some(test);
const grows = ({ kind, added, before, after }) => (kind === 'list' ? after.length > before.length : added?.length > 0);
const shrinks = ({ kind, removed, before, after }) =>
  kind === 'list' ? after.length < before.length : removed?.length > 0;
const moves = (change) => change.kind === 'list' && isRearranged(change) && !grows(change) && !shrinks(change);

const commentsIn = (text) => [...toml.parse(text).pieces()].filter(({ kind }) => kind === 'comment');
const spellings = (text) => commentsIn(text).map(({ start, end }) => text.slice(start, end));
const withComments = (text, spell) =>
  applyEdits(
    text,
    commentsIn(text).map(({ start, end }, index) => ({ start, end, text: spell(text.slice(start, end), index) })),
  );
const withoutComments = (text) => withComments(text, () => '');

function refuse() {
  throw new EditError([], 'this writer would rather not.');
}

/** When each writer goes wrong, and what it then makes of the right text. All but the refusals keep the value. */
const BUGS = {
  'drops-comments-on-insert': [grows, withoutComments],
  'drops-comments-on-remove': [shrinks, withoutComments],
  'drops-comments-on-move': [moves, withoutComments],
  'drops-the-last-comment': [shrinks, (text) => withComments(text, (own, at) => (spellings(text)[at + 1] ? own : ''))],
  'moves-items-without-comments': [moves, (text, old) => withComments(text, (_, index) => spellings(old)[index])],
  'leaves-comments-behind': [
    shrinks,
    (text, old) => [text, ...spellings(old).filter((comment) => !text.includes(comment))].join(/\r?\n/.exec(old)?.[0]),
  ],
  'drops-blank-lines': [grows, (text) => text.replace(/(\n)(\r?\n)+(?=\s*[[#])/g, '$1')],
  'realigns-keys': [shrinks, (text) => text.replace(/^([ \t]*\w+)[ \t]*=/gm, '$1     =')],
  'respells-numbers': [grows, (text) => text.replace(/(= ?)(\d+\.\d+)(?=\s)/g, '$1+$2')],
  'refuses-everything': [() => true, refuse],
  'refuses-moves': [moves, refuse],
};

function brokenFormat([id, [isTriggered, damage]]) {
  const correct = tomlSyntax();
  const read = (text, context) => {
    const reading = correct.read(text, context);
    const write = (change) => {
      const edits = reading.write(change);
      if (!some(change, isTriggered)) return edits;
      return [{ start: 0, end: text.length, text: damage(applyEdits(text, edits), text) }];
    };
    return reading && { ...reading, write };
  };
  return defineFormat({ id, title: id, extensions: [`.${id}`], syntax: { ...correct, read } });
}

/** TOML with a bug in its writer. Each format's extension is its id. */
export const brokenWriters = Object.entries(BUGS).map(brokenFormat);

export default definePlugin({ name: 'broken-writers', formats: brokenWriters });

import type { Value } from '@fl/core';
import {
  defineFormat,
  entriesOf,
  type FormatWith,
  isList,
  isRecord,
  parseTree,
  type Reporter,
  type Subject,
  type Syntax,
  show,
  textCodec,
} from '@fl/core/format';
import { readTrigger } from '../campaign/trigger';
import type { Code } from '../codes';
import { isSeed } from '../engine/random';
import { type Cell, type Cells, cellsOf } from './cells';
import { isRepeated, readSave } from './read';
import { grammar } from './save.generated';
import { type CampaignState, SAVE_VERSION, schema } from './schema';
import { printSave, writeSave } from './write';

/** A file cannot tell an empty list of lines from none. */
function normalize(value: Value): Value {
  return isRecord(value)
    ? Object.fromEntries(
        entriesOf(value).filter(([key, child]) => !(isRepeated(key) && isList(child) && child.length === 0)),
      )
    : value;
}

const syntax: Syntax<string> = {
  codec: textCodec({ encoding: 'utf-8', byteOrderMark: 'warning', otherEncoding: 'warning', loneReturn: 'warning' }),
  read(text, context) {
    const tree = parseTree(grammar, text, context);
    if (!tree) return undefined;
    let known: Cells | undefined;
    const cells = (): Cells => {
      known ??= cellsOf(tree);
      return known;
    };
    return {
      ...readSave(tree, context.report),
      locate: (path) => path.reduce<Cell | undefined>((cell, step) => cell?.parts.get(step), cells().root),
      pieces: () => tree.pieces(),
      write: (change) => writeSave(text, cells(), change),
    };
  },
  print: printSave,
  normalize,
};

function check({ value }: Subject<CampaignState>, report: Reporter<Code, CampaignState>): void {
  if ((value.fl ?? SAVE_VERSION) > SAVE_VERSION) {
    const message = `This save has version ${value.fl}, but this release of fl only reads version ${SAVE_VERSION}.`;
    report.error('save/newer-version', ['fl'], message, { hint: 'Update fl.' });
  }
  if (value.rng !== undefined && !isSeed(value.rng)) {
    report.error(
      'save/bad-value',
      ['rng'],
      `rng must be a whole number below 2^64, but is ${show(value.rng)}. The campaign cannot continue from this save.`,
      {
        hint: 'Restore the file, or delete it to start again.',
      },
    );
  }
  for (const [index, story] of value.story?.entries() ?? []) {
    if (!story?.trigger || readTrigger(story.trigger)) continue;
    const hint = 'Write campaign_start, after_sorties:N or frontline_reaches:TAG.';
    report.error(
      'save/bad-value',
      ['story', index, 'trigger'],
      `${show(story.trigger)} is not a valid trigger, so the story never starts.`,
      { hint },
    );
  }
}

/** The saved state of a Fighters Legacy campaign: `cache/campaign_<name>.flsave`. */
export const campaignSave: FormatWith<'stringify' | 'counts', CampaignState> = defineFormat({
  id: 'campaign-save',
  title: 'Fighters Legacy saved campaign',
  extensions: ['.flsave'],
  syntax,
  schema,
  idKeys: ['id'],
  check,
  counts: ({ value }) => ({
    sorties: value.sorties ?? 0,
    stories: value.story?.length ?? 0,
    completed: value.completed?.length ?? 0,
    theaters: value.theater?.length ?? 0,
  }),
});

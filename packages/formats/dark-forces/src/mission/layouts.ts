import { keywordLines, line, list } from '@fl/tfem/internal';
import * as gol from '../gol.generated';
import * as lvl from '../lvl.generated';
import * as msg from '../msg.generated';
import { type Reword, reworded } from '../reworded';
import { upToCount } from './counted';
import { goalsField, levelListField, textsField } from './schema';

const goals = keywordLines({
  grammar: gol.grammar,
  kinds: gol.Kind,
  schema: goalsField,
  comments: { markers: ['#', '//'], block: ['/*', '*/'] },
  rejection: 'An objective may be impossible to complete.',
  severity: 'warning',
  skipsUnknownLines: true,
  parts: [
    list('goals', line(gol.Kind.header, 'GOL 1.0'), line(gol.Kind.goal, '  GOAL: {goal} {kind:upper}: {number}'), {
      atMargin: true,
    }),
  ],
});

/** The game skips a bad line anywhere but at the top, where it wants the version. */
const aboveHeader: Reword = (faults, reading) => {
  const header = reading.locate(['goals'])?.start ?? 0;
  const message = 'The game takes this line for the version, and so loads no goals.';
  return faults.map((fault) =>
    fault.code === 'level/bad-line' && fault.where.start < header ? { ...fault, message } : fault,
  );
};

export const golLines = { ...goals, syntax: reworded(goals.syntax, aboveHeader) };

const levels = keywordLines({
  grammar: lvl.grammar,
  kinds: lvl.Kind,
  schema: levelListField,
  comments: { markers: ['#'] },
  rejection: 'The game needs a LEVELS line with a count, and then one "title, name" line for each level.',
  parts: [
    list(
      'levels',
      line(lvl.Kind.levelCount, 'LEVELS {}'),
      line(lvl.Kind.level, '{title:phrase}, {stem}, {paths:phrase}'),
      {
        atMargin: true,
        miscount: (declared, found) =>
          declared < found
            ? ['info', 'The game ignores the extra items.']
            : ['error', 'This crashes The Force Engine.'],
      },
    ),
  ],
});

export const lvlLines = { ...levels, syntax: reworded(levels.syntax, upToCount('levels')) };

const texts = keywordLines({
  grammar: msg.grammar,
  kinds: msg.Kind,
  schema: textsField,
  comments: { markers: ['#'] },
  rejection: 'The game stops reading texts there.',
  isOrdered: true,
  opensAtMargin: true,
  parts: [
    line(msg.Kind.version, 'MSG {version}'),
    list('texts', line(msg.Kind.textCount, 'MSGS {}'), line(msg.Kind.text, '{id} {priority}: {text:quoted}'), {
      atMargin: true,
      miscount: (declared, found) => [
        'warning',
        declared < found ? 'The game ignores the extra items.' : 'The game stops after the last text.',
      ],
    }),
  ],
});

export const msgLines = { ...texts, syntax: reworded(texts.syntax, upToCount('texts')) };

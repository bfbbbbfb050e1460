import { keywordLines, line, list, type Review } from '@fl/tfem/internal';
import * as gol from '../gol.generated';
import * as lvl from '../lvl.generated';
import * as msg from '../msg.generated';
import { reviewUpToCount } from './counted';
import { goalsField, levelListField, textsField } from './schema';

/** The game skips a bad line anywhere except at the top, where it expects the version. */
const reviewGoals: Review = (file) => {
  const header = file.locate(['goals'])?.start ?? 0;
  const message = 'The game reads this line as the version, so it loads no goals.';
  return (problem) => {
    const isAboveHeader = problem.code === 'level/bad-line' && problem.where.start < header;
    return isAboveHeader ? { ...problem, message, outcome: undefined } : problem;
  };
};

export const golLines = keywordLines({
  grammar: gol.grammar,
  kinds: gol.Kind,
  schema: goalsField,
  comments: { markers: ['#', '//'], block: ['/*', '*/'] },
  rejection: 'An objective may be impossible to complete.',
  severity: 'warning',
  skipsUnknownLines: true,
  review: reviewGoals,
  parts: [
    list('goals', line(gol.Kind.header, 'GOL 1.0'), line(gol.Kind.goal, '  GOAL: {goal} {kind:upper}: {number}'), {
      atMargin: true,
    }),
  ],
});

export const lvlLines = keywordLines({
  grammar: lvl.grammar,
  kinds: lvl.Kind,
  schema: levelListField,
  comments: { markers: ['#'] },
  rejection: 'The game needs a LEVELS line with a count, and then one "title, name" line for each level.',
  review: reviewUpToCount('levels'),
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

export const msgLines = keywordLines({
  grammar: msg.grammar,
  kinds: msg.Kind,
  schema: textsField,
  comments: { markers: ['#'] },
  rejection: 'The game stops reading texts there.',
  isOrdered: true,
  opensAtMargin: true,
  review: reviewUpToCount('texts'),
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

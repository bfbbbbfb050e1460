import { REJECTED, type Rule } from './rule';

/** 0.1 + 0.2 must not overlap a shot that starts at 0.3. */
const ROUNDING = 1e-9;

export const checkCameras: Rule = ({ value }, report) => {
  let previous: { index: number; end: number } | undefined;
  for (const [index, shot] of value.cameras?.shots?.entries() ?? []) {
    const at = (key: string, shotIndex = index) => ['cameras', 'shots', shotIndex, key];
    if (shot?.type === 'orbit' && shot.period === 0) {
      report.error('mission/bad-shot', at('period'), `A circle cannot take 0 seconds. ${REJECTED}`, {
        hint: 'Give the seconds for one circle, or use a chase shot.',
      });
    }
    if (shot?.start === undefined) continue;
    if (previous && shot.start < previous.end - ROUNDING) {
      const end = Number(previous.end.toPrecision(12));
      report.error(
        'mission/bad-shot',
        at('start'),
        `The shot starts at ${shot.start} s, but the one before it lasts until ${end} s. ${REJECTED}`,
        {
          hint: 'List the shots in order of time, without overlap.',
          related: [{ where: at('start', previous.index), message: 'The shot before.' }],
        },
      );
    }
    previous = { index, end: shot.start + (shot.duration ?? 0) };
  }
};

import { REJECTED, type Rule } from './rule';

export const checkCameras: Rule = ({ value, has }, report) => {
  // The released type makes `shots` optional, so the schema cannot require it.
  if (value.cameras && !has(['cameras', 'shots'])) {
    report.error('schema/missing-key', ['cameras', 'shots'], `cameras.shots is missing. ${REJECTED}`, {
      hint: 'Add a list of shots, or delete cameras.',
    });
  }
  let previous: { index: number; end: number } | undefined;
  for (const [index, shot] of value.cameras?.shots?.entries() ?? []) {
    const at = (key: string, shotIndex = index) => ['cameras', 'shots', shotIndex, key];
    if (shot?.type === 'orbit' && shot.period === 0) {
      report.error('mission/bad-shot', at('period'), `The period of an orbit shot cannot be 0. ${REJECTED}`, {
        hint: 'Set period to the number of seconds for one circle, or use a chase shot.',
      });
    }
    if (shot?.start === undefined) continue;
    if (previous && shot.start < previous.end) {
      const rounded = Number(previous.end.toPrecision(12));
      // The game adds in binary and compares exactly, so 1.1 + 2.2 ends after 3.3.
      const isRounding = shot.start >= rounded;
      const end = isRounding ? previous.end : rounded;
      report.error(
        'mission/bad-shot',
        at('start'),
        `The shot starts at ${shot.start} s, but the one before it lasts until ${end} s. ${REJECTED}`,
        {
          hint: isRounding
            ? "Make the previous shot 0.001 s shorter. The game's sum of start and duration has a rounding error."
            : 'List the shots in order of time, without overlap.',
          related: [{ where: at('start', previous.index), message: 'The previous shot is here.' }],
        },
      );
    }
    previous = { index, end: shot.start + (shot.duration ?? 0) };
  }
};

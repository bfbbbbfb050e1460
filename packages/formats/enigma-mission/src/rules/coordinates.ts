import { show } from '@fl/core/format';
import type { Context } from '../parts';

const AXES = {
  longitude: { limit: 180, hemispheres: ['E', 'W'] },
  latitude: { limit: 90, hemispheres: ['N', 'S'] },
};

type Axis = keyof typeof AXES;

const COORDINATE = /^(?:[-+NSEW] ?)?\d+\.\d+\.\d+ ?[NSEW]?$|^[NSEW]\.\d+\.\d+$/i;

/** How to correct a coordinate, or `undefined` for one that is a place on the globe. */
function remedyFor(axis: Axis, text: string): string | undefined {
  if (!COORDINATE.test(text)) {
    const cause = /^\d+([/:-])\d+\1\d+/.test(text) ? ' A spreadsheet may have changed it into a date or a time.' : '';
    return `Write three numbers joined by dots, such as 52.15.00.${cause}`;
  }
  const { limit, hemispheres } = AXES[axis];
  const marks = text.toUpperCase().match(/[-NSEW]/g) ?? [];
  if (marks.some((mark) => mark !== '-' && !hemispheres.includes(mark)))
    return `Use ${hemispheres.join(' or ')} for a ${axis}. In the M line, the longitude comes first.`;
  if (marks.length > 1) return 'Use only one sign or hemisphere letter.';
  const [degrees = 0, minutes = 0, seconds = 0] = (text.match(/\d+/g) ?? []).map(Number);
  const hints = [];
  if (degrees + minutes / 60 + seconds / 3600 > limit) hints.push(`Write a ${axis} of at most ${limit} degrees.`);
  if (minutes > 59 || seconds > 59) hints.push('Write minutes and seconds from 0 to 59.');
  return hints.join(' ') || undefined;
}

export function checkCoordinates({ mission: { mission: header }, report }: Context): void {
  for (const axis of ['longitude', 'latitude'] as const) {
    const text = header?.[axis];
    const hint = text === undefined ? undefined : remedyFor(axis, text);
    if (hint === undefined) continue;
    const message = `${show(text)} is not a valid ${axis}, so the mission may be in the wrong place.`;
    report.warning('enigma/bad-coordinate', ['mission', axis], message, { hint });
  }
}

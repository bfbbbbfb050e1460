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
    const cause = /^\d+([/:-])\d+\1\d+/.test(text) ? 'A spreadsheet may have taken it for a date or a time. ' : '';
    return `${cause}Write three numbers joined by dots, such as 52.15.00.`;
  }
  const { limit, hemispheres } = AXES[axis];
  const marks = text.toUpperCase().match(/[-NSEW]/g) ?? [];
  if (marks.some((mark) => mark !== '-' && !hemispheres.includes(mark)))
    return `A ${axis} is ${hemispheres.join(' or ')}. The M line has the longitude first.`;
  if (marks.length > 1) return 'Give one sign or one hemisphere letter.';
  const [degrees = 0, minutes = 0, seconds = 0] = (text.match(/\d+/g) ?? []).map(Number);
  const faults = [];
  if (degrees + minutes / 60 + seconds / 3600 > limit) faults.push(`A ${axis} is at most ${limit} degrees.`);
  if (minutes > 59 || seconds > 59) faults.push('Minutes and seconds run from 0 to 59.');
  return faults.join(' ') || undefined;
}

export function checkCoordinates({ mission: { mission: header }, report }: Context): void {
  for (const axis of ['longitude', 'latitude'] as const) {
    const text = header?.[axis];
    const hint = text === undefined ? undefined : remedyFor(axis, text);
    if (hint === undefined) continue;
    const message = `${show(text)} is not a ${axis}, so the mission may be set elsewhere.`;
    report.warning('enigma/bad-coordinate', ['mission', axis], message, { hint });
  }
}

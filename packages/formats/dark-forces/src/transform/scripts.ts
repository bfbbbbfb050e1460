// The numbers of an INF are words within lines, some of them in no value, so these are edits of its text.
import type { Document, Edit } from '@fl/core';
import { spellNumber, subjectOf } from '@fl/core/format';
import {
  foldSectorName,
  type LineReading,
  type MirroredWalls,
  type PlanSector,
  type Transformer,
} from '@fl/tfem/internal';
import { flipped } from '../plan';
import { isNumericPosition, referencesOf } from '../references';
import type { LevelScripts } from '../schema';
import { scriptsOf } from '../scripts/classes';
import { type ReadElevator, readElevators } from '../scripts/elevators';
import { ROTATING } from '../scripts/inf-words';
import { type Item, itemsOf } from '../scripts/items';
import { inCaseOf, integerIn, type Line, numberIn, partOf, startOf, type Word } from '../scripts/words';

const LIFTING = /^(MOVE_(FLOOR|CEILING|FC)|BASIC|BASIC_AUTO|INV|DOOR|DOOR_INV|DOOR_MID)$/;
const SLIDING = /^(MOVE_WALL|MORPH_MOVE[12])$/;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;

type Change = (old: number) => number;

/** What a transform does to the numbers of one kind of elevator. It leaves the others alone. */
interface Changes {
  stop?: Change;
  /** A stop with `@`, which counts from the floor. */
  relativeStop?: Change;
  speed?: Change;
  angle?: Change;
  slaveAngle?: Change;
  hasCenter?: boolean;
}

function changesOf({ script, stops }: ReadElevator, to: Transformer): Changes {
  const type = script.type?.upper ?? '';
  const rise: Change = (old) => to.rise(old);
  const length: Change = (old) => to.length(old);
  const spin: Change = (old) => to.spin(old);
  const heading: Change = (old) => to.heading(old);
  if (LIFTING.test(type)) return { stop: (old) => to.height(old), relativeStop: rise, speed: rise };
  if (type === 'MOVE_OFFSET') return { stop: rise, relativeStop: rise, speed: rise };
  if (SLIDING.test(type)) return { stop: length, speed: length, angle: heading };
  // With no stops it turns forever, the way that the sign of its speed says.
  if (ROTATING.has(type))
    return { stop: spin, slaveAngle: spin, hasCenter: true, ...(stops.length === 0 && { speed: spin }) };
  if (type === 'SCROLL_WALL') return { angle: spin };
  return type === 'SCROLL_FLOOR' || type === 'SCROLL_CEILING' ? { angle: heading } : {};
}

/** Rewrites the number that a word starts with. */
function renumber(word: Word | undefined, change: Change | undefined): Edit[] {
  const spelling = NUMBER.exec(word?.text ?? '')?.[0];
  if (word?.start === undefined || spelling === undefined || !change) return [];
  const value = change(numberIn(word));
  if (value === numberIn(word)) return [];
  return [
    { start: word.start, end: word.start + spelling.length, text: spellNumber(value, spelling, { plain: true }) },
  ];
}

function renumberAll(words: readonly Word[], values: readonly number[]): Edit[] {
  return values.flatMap((value, at) => renumber(words[at], () => value));
}

function editSetting({ key, arguments: words }: Line, changes: Changes, to: Transformer): Edit[] {
  const [first, second] = words;
  if (key === 'SPEED') return renumber(first, changes.speed);
  if (key === 'ANGLE') return renumber(first, changes.angle);
  if (key === 'SLAVE') return renumber(second, changes.slaveAngle);
  if (key === 'CENTER' && changes.hasCenter) return renumberAll(words, to.point([numberIn(first), numberIn(second)]));
  if (key !== 'STOP' || !first || !isNumericPosition(first)) return [];
  return first.text.startsWith('@') ? renumber(partOf(first, 1), changes.relativeStop) : renumber(first, changes.stop);
}

/** Without a CENTER, walls turn around the origin, which the transform may have moved. */
function addCenter({ script: { header, type }, settings }: ReadElevator, text: string, to: Transformer): Edit[] {
  const center = to.point([0, 0]);
  const hasOne = settings.some(({ line }) => line.key === 'CENTER' && !line.isMissingSpace);
  if (!header || !ROTATING.has(type?.upper ?? '') || hasOne || center.every((value) => value === 0)) return [];
  const lastWordEnd = header.words.at(-1)?.end ?? 0;
  const comment = /^(?:(?!\/\*)[^\r\n])*(?=[\r\n])/.exec(text.slice(lastWordEnd))?.[0] ?? '';
  const lineBreak =
    /(?:\r\n|\r|\n)[ \t]*$/.exec(text.slice(Math.max(0, startOf(header) - 80), startOf(header)))?.[0] ?? '\r\n';
  const at = lastWordEnd + comment.length;
  return [{ start: at, end: at, text: `${lineBreak}${inCaseOf(header.words[0], 'CENTER:')} ${center.join(' ')}` }];
}

function editDestination({ key, arguments: words }: Line, to: Transformer): Edit[] {
  if (key !== 'MOVE') return [];
  const [x = 0, y = 0, z = 0, yaw = 0] = words.map(numberIn);
  const [east, up, north] = to.position([x, flipped(y), z]);
  return renumberAll(words, [east, flipped(up), north, to.heading(yaw)]);
}

function renumberWalls(
  items: readonly Item[],
  plan: readonly PlanSector[],
  mirrored: readonly MirroredWalls[],
): Edit[] {
  // Backwards, because the first sector with a name wins.
  const byName = new Map(plan.map(({ name }, index) => [foldSectorName(name), mirrored[index]] as const).reverse());
  return referencesOf(items).flatMap(({ name, wall }) =>
    renumber(wall, (old) => byName.get(foldSectorName(name.text))?.places[integerIn(wall)] ?? old),
  );
}

/** Makes an INF follow its level. `mirrored` is empty unless the transform mirrors. */
export function transformScripts(
  document: Document<LevelScripts>,
  to: Transformer,
  plan: readonly PlanSector[],
  mirrored: readonly MirroredWalls[],
): Document<LevelScripts> {
  const items = itemsOf(subjectOf<LevelScripts, LineReading>(document));
  const scripts = items.flatMap(scriptsOf);
  const inElevators = readElevators(scripts).all.flatMap((elevator) => {
    const changes = changesOf(elevator, to);
    const settings = elevator.settings.flatMap(({ line }) => editSetting(line, changes, to));
    return [...addCenter(elevator, document.text, to), ...settings];
  });
  const teleporters = scripts.filter(({ kind }) => kind === 'teleporter');
  const inTeleporters = teleporters.flatMap(({ lines }) => lines).flatMap((line) => editDestination(line, to));
  const edits = [...inElevators, ...inTeleporters, ...renumberWalls(items, plan, mirrored)];
  return document.apply(edits.sort((a, b) => a.start - b.start));
}

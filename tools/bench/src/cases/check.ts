import { appendFileSync, copyFileSync, cpSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Bench, Case, Row } from '../case';
import { type Command, raceProcesses } from '../measure';
import { floorScript } from '../probe';
import { againstFloor } from '../rows';

const EMPTY_NODE = [process.execPath, '-e', '0'];
/** Deeper than the command looks for a project, so that other files in the temporary folder do not count. */
const DEEP_FOLDER = '1/2/3/4/5/6';
const SMALL_FILES = [
  'fighters-legacy/weapons/dart.toml',
  'fighters-legacy/missions/first_patrol.yaml',
  'sots/Weapons/bal_slug.weapon',
  'force-engine/quarry.tfem',
  'force-engine/depot/DEPOT.LEV',
  'outlaws/RANCH.LVT',
  'enigma/missions/north-atlantic/slow-convoy.ems',
];

/** A check that follows an edit to a file, so that no cache has that file's answer. */
function afterEdit(file: string, line: readonly string[]): Command {
  return { line, before: () => appendFileSync(file, '\n') };
}

function smallFiles({ samples, scratch, fl }: Bench): Row[] {
  // A file within a project is checked in its context, so each is copied out of it.
  const checks = SMALL_FILES.map((path): [string, Command] => {
    const copy = join(scratch, basename(path), DEEP_FOLDER, basename(path));
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(join(samples, path), copy);
    return [basename(path), afterEdit(copy, fl('check', copy))];
  });
  const { node, ...costs } = raceProcesses<'node'>(
    { node: EMPTY_NODE, ...Object.fromEntries(checks) },
    { rounds: 7, warmUp: 1, withUsage: false },
  );
  const floor = { name: '`node -e 0`', cost: node };
  return Object.entries<typeof node>(costs).map(([name, cost]) => againstFloor(`check ${name}, alone`, cost, floor, 3));
}

function oneWeapon({ corpus, scratch, fl }: Bench): Row[] {
  if (!corpus) return [];
  cpSync(join(corpus, 'fighters-legacy/base-pack'), scratch, { recursive: true });
  const weapon = join(scratch, 'weapons/aim9p.toml');
  const check = fl('check', weapon);
  const { node, edited, again } = raceProcesses(
    { node: EMPTY_NODE, edited: afterEdit(weapon, check), again: check },
    { rounds: 7, warmUp: 1, withUsage: false },
  );
  const floor = { name: '`node -e 0`', cost: node };
  return [
    againstFloor('check one weapon inside the real pack, again', again, floor, 7),
    againstFloor('the same, after an edit to it', edited, floor),
  ];
}

function wholeMod({ corpus, scratch, fl, clearCache }: Bench): Row[] {
  if (!corpus) return [];
  const mod = join(scratch, 'bsots');
  cpSync(join(corpus, 'sots/bsots'), mod, { recursive: true });
  const check = fl('check', mod);
  const { hashing, first, again, edited } = raceProcesses({
    hashing: floorScript('hash-files', scratch, mod),
    first: { line: check, before: clearCache },
    again: check,
    edited: afterEdit(join(mod, 'Weapons/bal_gauss_a.weapon'), check),
  });
  const floor = { name: 'reading and hashing it', cost: hashing };
  return [
    againstFloor('check all of BSOTS, first time', first, floor, 12),
    againstFloor('the same, again', again, floor, 4),
    againstFloor('the same, after an edit to a weapon', edited, floor),
  ];
}

export const cases: Case[] = [
  { name: 'Checking one small file', table: 'commands', run: smallFiles },
  { name: 'Checking one weapon in its pack', table: 'commands', run: oneWeapon },
  { name: 'Checking a Sword of the Stars mod', table: 'commands', run: wholeMod },
];

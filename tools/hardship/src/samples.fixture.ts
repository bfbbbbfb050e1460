import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allFormats, parse } from '@fl/toolkit';
import { samplesOf } from '@fl/toolkit/internal';
import { samples } from '../../../test-corpus.fixture';

const FROM_CORPUS = {
  'fighters-legacy': [
    'ai/patrol.lua',
    'aircraft/hawk/hawk.expect.toml',
    'aircraft/hawk/hawk.toml',
    'aircraft/truck.gltf',
    'airports/mesa.toml',
    'config/hud_layout.toml',
    'data/playlist.toml',
    'entities/sam.toml',
    'liveries/hawk_desert.toml',
    'manifest.toml',
    'missions/coast_war.yaml',
    'missions/first_patrol.yaml',
    'modes/duel.toml',
    'ranks/ranks.toml',
    'sensors/radar.toml',
    'templates/sead.yaml',
    'theaters/coast.toml',
    'units/battery.toml',
    'weapons/dart.toml',
    'zones/intercept.toml',
  ],
  'force-engine': ['quarry.tfem', 'depot/DEPOT.INF', 'depot/DEPOT.LEV', 'depot/DEPOT.O'],
  outlaws: ['RANCH.LVT', 'RANCH.OBT'],
  sots: [
    'Locale/EN/Strings.csv',
    'Species/Human/sections/DETug.shipsection',
    'TechTree/MasterTechList.tech',
    'Weapons/_defaultweapons.txt',
    'Weapons/_turrets.txt',
    'Weapons/_weapons.txt',
    'Weapons/bal_slug.weapon',
  ],
  'sots-tables': [
    'Data/Combat/damfx.txt',
    'Data/Strategy/AI/affinity_section.csv',
    'Data/Strategy/AI/aitechgrp.csv',
    'Data/Strategy/AI/aitechmode.csv',
    'Data/Strategy/AI/aitechpri.csv',
    'Data/Strategy/AI/raider_sections.csv',
    'Data/Strategy/AI/stock_design_names.csv',
    'Data/Strategy/AI/stock_diplomacy_messages.csv',
    'Data/Strategy/AI/weapon_replacements.csv',
    'Data/Strategy/RealSpace.csv',
    'Data/Strategy/playercolors.txt',
  ],
  enigma: ['missions/index.pkg', 'missions/north-atlantic/slow-convoy.ems'],
};

/** For the formats that no sample project has. */
const WRITTEN_HERE = {
  'notes.toml': '# No schema.\ntitle = "Notes"\nscale = 1.5\n',
  'notes.yaml': '# No schema.\ntitle: "Notes"\nscale: 1.5\n',
  'fl.toml': 'version = 1\nignore = ["drafts/"]\n',
  'war.flsave':
    'sorties=2\nrng=77\ndynamic_counter=1\ncompleted=opening\nreached=\nstory=opening;0;1;0;campaign_start\n',
  'skirmish.combat': '// No schema.\r\ncombat\r\n{\r\n\ttitle "Skirmish"\r\n\tscale 1.5\r\n}\r\n',
};

/** Every scalar of a document, with where it is spelled. */
function scalarsOf(document, value = document.value, path = []) {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, child]) =>
      scalarsOf(document, child, [...path, Array.isArray(value) ? Number(key) : key]),
    );
  const node = document.node(path);
  return node
    ? [{ path, value, start: node.start, end: node.end, spelling: document.text.slice(node.start, node.end) }]
    : [];
}

async function sampleOf(project, path, bytes) {
  const document = await parse(bytes, { path });
  return { id: document.format.id, project, path, document, scalars: scalarsOf(document) };
}

const chosen = await Promise.all([
  ...Object.entries(FROM_CORPUS).flatMap(([project, paths]) =>
    paths.map((path) => sampleOf(join(samples, project), path, readFileSync(join(samples, project, path)))),
  ),
  ...Object.entries(WRITTEN_HERE).map(([path, text]) => sampleOf(undefined, path, Buffer.from(text))),
]);

/** A format that is not named above is tried on a good example of one of its codes. */
async function fromExamples(format) {
  if (!format.isText || chosen.some(({ id }) => id === format.id)) return [];
  const [example] = await samplesOf(format);
  return example ? [await sampleOf(undefined, example.path, example.bytes)] : [];
}

/** One sound file of each text format. `project` is the sample project that it lies in, if it has one. */
export const textSamples = [...chosen, ...(await Promise.all((await allFormats()).map(fromExamples))).flat()];

// Writes the meshes, textures and sounds of the Fighters Legacy sample pack, and the reference JSON of the meshes and
// sounds. The references hold what went in, not what a parser made of it.
//
//   npx tsx --conditions=@fl/source test-corpus/make-fighters-assets.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encodePng } from '../packages/base/png/src/index';
import { lowering, type MeshParts, meshData, meshJson, wedgeGlb, wedgeGltf } from '../packages/formats/content-pack/src/examples/meshes';
import { opusSilence, vorbisSilence } from '../packages/formats/content-pack/src/examples/sounds';
import { greyKtx2 } from '../packages/formats/content-pack/src/examples/textures';

function write(path: string, contents: Uint8Array | string, folder = 'fighters-legacy'): void {
  const target = join(import.meta.dirname, folder, path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, contents);
}

function writeReference(source: string, facts: object): void {
  write(`${source}.json`, `${JSON.stringify({ source, ...facts })}\n`, 'reference/fighters-legacy');
}

function writeMesh(name: string, parts: MeshParts): void {
  const path = `aircraft/${name}.glb`;
  write(path, wedgeGlb(parts));
  writeReference(path, { format: 'glb', triangles: 4, json: meshJson(parts) });
}

function writeSound(name: string, codec: 'vorbis' | 'opus', channels: number, rate: number, seconds: number): void {
  const path = `audio/${name}.ogg`;
  write(path, (codec === 'opus' ? opusSilence : vorbisSilence)({ channels, rate, seconds }));
  writeReference(path, { format: 'ogg', codec, channels, sampleRate: rate, samples: rate * seconds });
}

const parts = (...names: string[]) => ({ nodes: names.map((name) => ({ name, mesh: 0 })) });
const painted = {
  materials: [{ name: 'hawk', pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicRoughnessTexture: { index: 1 } } }],
  textures: [{ source: 0 }, { source: 1 }],
  images: [{ uri: '../../textures/hawk_diffuse.ktx2' }, { uri: '../../textures/hawk_orm.png' }],
};

writeMesh('hawk/hawk', { ...parts('hawk', 'hawk_b', 'nose_gear'), ...painted, animations: [lowering('gear', 2)] });
writeMesh('hawk/hawk_lod0', { ...parts('hawk_lod0'), ...painted });
writeMesh('hawk/hawk_shadow', parts('hawk_shadow'));
writeMesh('hawk/hawk_damaged', parts('hawk_damaged'));
writeMesh('hawk/hawk_cockpit', { nodes: [{ name: 'panel', mesh: 0 }, { name: 'camera_anchor', translation: [0, 0.8, 1] }] });
writeMesh('sam', parts('launcher'));
writeMesh('dart', parts('dart'));
write('aircraft/truck.gltf', wedgeGltf({ nodes: [{ name: 'truck', mesh: 0, extras: { fl_variant: ['cargo', 'tanker'] } }] }, 'truck.bin'));
write('aircraft/truck.bin', meshData());

const grey = (level: number) => encodePng({ width: 4, height: 4, bitDepth: 8, colorType: 'rgba', samples: new Uint8Array(64).fill(level) });
write('aircraft/hawk/textures-src/hawk_diffuse.png', grey(132));
write('textures/hawk_diffuse.ktx2', greyKtx2({ size: 4 }));
write('textures/hawk_desert.ktx2', greyKtx2({ size: 8 }));
write('textures/hawk_orm.png', grey(255));
write('icons/cadet.png', grey(200));

writeSound('music/theme', 'vorbis', 2, 48_000, 2);
writeSound('music/patrol', 'opus', 2, 48_000, 1);
writeSound('sfx/gunfire', 'vorbis', 1, 44_100, 0.25);

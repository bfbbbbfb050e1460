// Reads KTX2 files with the transcoder that three.js ships, which is a build apart from our encoder.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const FORMATS = { bc7: 6, astc: 10, rgba: 13 };

async function load() {
  const require = createRequire(import.meta.url);
  const script = require.resolve('three/examples/jsm/libs/basis/basis_transcoder.js');
  const evaluate = new Function('require', '__dirname', '__filename', `${readFileSync(script, 'utf8')}; return BASIS;`);
  const module = await evaluate(
    require,
    dirname(script),
    script,
  )({ wasmBinary: readFileSync(script.replace(/js$/, 'wasm')) });
  module.initializeBasis();
  return module;
}

const basis = await load();

/** Every level as RGBA, largest first. It throws unless each also transcodes to the formats that the game asks for. */
export function transcode(bytes) {
  const file = new basis.KTX2File(bytes);
  try {
    if (!file.isValid() || !file.startTranscoding()) throw new Error('The transcoder refuses the file.');
    const decode = (level, format) => {
      const output = new Uint8Array(file.getImageTranscodedSizeInBytes(level, 0, 0, format));
      if (!file.transcodeImage(output, level, 0, 0, format, 0, -1, -1)) throw new Error(`Level ${level} is damaged.`);
      return output;
    };
    const levels = Array.from({ length: file.getLevels() }, (_, level) => {
      decode(level, FORMATS.bc7);
      decode(level, FORMATS.astc);
      return decode(level, FORMATS.rgba);
    });
    return {
      width: file.getWidth(),
      height: file.getHeight(),
      mode: file.isUASTC() ? 'uastc' : 'etc1s',
      isSrgb: file.getDFDTransferFunc() === 2,
      levels,
    };
  } finally {
    file.close();
    file.delete();
  }
}

/** The peak signal-to-noise ratio of the colours of two RGBA images, in decibels. */
export function psnr(actual, expected) {
  if (actual.length !== expected.length) throw new Error('The images differ in size.');
  let sum = 0;
  for (let at = 0; at < actual.length; at++) if (at % 4 < 3) sum += (actual[at] - expected[at]) ** 2;
  return 10 * Math.log10((255 ** 2 * 0.75 * actual.length) / sum);
}

// The one place that loads the encoder and its `.wasm` file.

/** Part of the cache's keys, since another version may give other bytes. */
export const ENCODER = 'ktx2-encoder@0.6.0';

/** The part of Basis Universal's encoder that we use. */
export interface BasisEncoder {
  setSliceSourceImage(slice: number, pixels: Uint8Array, width: number, height: number, type: number): boolean;
  setCreateKTX2File(isOn: boolean): void;
  setStatusOutput(isOn: boolean): void;
  setUASTC(isOn: boolean): void;
  setKTX2UASTCSupercompression(isOn: boolean): void;
  setPackUASTCFlags(level: number): void;
  setQualityLevel(level: number): void;
  setPerceptual(isOn: boolean): void;
  setKTX2AndBasisSRGBTransferFunc(isOn: boolean): void;
  setMipGen(isOn: boolean): void;
  setMipSRGB(isOn: boolean): void;
  setMipWrapping(isOn: boolean): void;
  setMipRenormalize(isOn: boolean): void;
  /** Returns the number of bytes written, or 0. */
  encode(output: Uint8Array): number;
  delete(): void;
}

/** The part of Basis Universal's reader that we use. */
export interface BasisFile {
  startTranscoding(): number;
  transcodeImage(
    output: Uint8Array,
    level: number,
    layer: number,
    face: number,
    format: number,
    alphaOnly: number,
    firstChannel: number,
    secondChannel: number,
  ): number;
  close(): void;
  delete(): void;
}

export interface Basis {
  BasisEncoder: new () => BasisEncoder;
  KTX2File: new (bytes: Uint8Array) => BasisFile;
}

/** A fresh instance of the encoder, or `undefined` if it is not installed or does not start. */
export async function loadBasis(): Promise<Basis | undefined> {
  try {
    // The package's own `encodeToKTX2` averages every mipmap as sRGB, which is wrong for maps that contain no colour.
    const { NodeBasisEncoder } = (await import('ktx2-encoder')) as unknown as {
      NodeBasisEncoder: new () => { init(): Promise<Basis> };
    };
    return await new NodeBasisEncoder().init();
  } catch {
    return undefined;
  }
}

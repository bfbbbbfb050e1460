import type { Limits } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import type { Code } from '../code';
import type { BlendFile, Datablock } from '../container/blend-file';
import { Struct } from '../container/struct';
import type { Geometry, Named } from '../types';
import { readProperties, type Source } from './properties';

/** What the readers of the datablocks share, and what they keep beside the value. */
export class Context {
  readonly file: BlendFile;
  readonly limits: Limits;
  readonly report: Reporter<Code>;
  readonly sources = new Map<unknown, Source>();
  readonly geometries = new Map<string, Geometry>();
  readonly packedFiles = new Map<string, Uint8Array>();
  readonly #names = new Map<Datablock, string>();

  constructor(file: BlendFile, limits: Limits, report: Reporter<Code>) {
    this.file = file;
    this.limits = limits;
    this.report = report;
  }

  open(datablock: Datablock, type: string): Struct {
    return Struct.in(this.file, datablock, datablock.head, type);
  }

  /** Its name without the two letters of its kind. */
  nameOf(datablock: Datablock): string {
    let name = this.#names.get(datablock);
    if (name === undefined) {
      name = this.open(datablock, 'ID').text('name').slice(2);
      if (datablock.library) name += ` [${this.nameOf(datablock.library)}]`;
      this.#names.set(datablock, name);
    }
    return name;
  }

  /** The name of the datablock at an address. Like Blender, this takes one that is not in the file for none. */
  nameAt(address: bigint): string | null {
    const datablock = this.file.datablockAt(address);
    return datablock ? this.nameOf(datablock) : null;
  }

  link(struct: Struct, field: string): string | null {
    return this.nameAt(struct.address(field));
  }

  /** The struct of the datablock that a field points to, if it is in this file and has this code. */
  openLink(struct: Struct, field: string, code: string, type: string): Struct | undefined {
    const datablock = this.file.datablockAt(struct.address(field));
    return datablock?.head.code === code ? this.open(datablock, type) : undefined;
  }

  /** Gives a value its name and custom properties, and remembers where they are. */
  named<T extends object>(name: string, source: Source, fields: T): T & Named {
    const value = { name, ...fields, properties: readProperties(this, source) };
    this.sources.set(value, source);
    return value;
  }
}

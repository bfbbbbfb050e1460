import { concatBytes } from '@fl/core/format';
import type { Header } from '../container/header';
import { NUMBER_TYPES } from '../container/numbers';
import { declared } from '../container/sdna';

const LINKS = 'void *next, void *prev';
const ROTATIONS = (turn: string): string => `float ${turn}Axis[3], float ${turn}Angle`;

/** The fields that the reader looks at, under Blender's names for them. A struct comes after those that it embeds. */
const STRUCTS: Readonly<Record<string, string>> = {
  Link: LINKS,
  ListBase: 'void *first, void *last',
  IDPropertyData: 'void *pointer, ListBase group, int val, int val2',
  IDProperty: `${LINKS}, char type, char subtype, char name[64], IDPropertyData data, int len, int totallen`,
  ID: 'char name[66], IDProperty *properties',
  Library: 'ID id, char name[256]',
  CollectionChild: `${LINKS}, Collection *collection`,
  CollectionObject: `${LINKS}, Object *ob`,
  Collection: 'ID id, ListBase gobject, ListBase children',
  ModifierData: `${LINKS}, int mode, char name[64]`,
  ArmatureModifierData: 'ModifierData modifier, Object *object',
  BevelModifierData: 'ModifierData modifier',
  bConstraint: `${LINKS}, char name[64]`,
  Object: `ID id, AnimData *adt, short type, short partype, char parsubstr[64], Object *parent, bPose *pose, void *data,
    ListBase defbase, ListBase modifiers, ListBase constraints, Material **mat, char *matbits, int totcol, short rotmode,
    float loc[3], float rot[3], float quat[4], ${ROTATIONS('rot')}, float size[3],
    float dloc[3], float drot[3], float dquat[4], ${ROTATIONS('drot')}, float dscale[3],
    float parentinv[4][4], short transflag, short restrictflag`,
  CustomDataLayer: 'int type, char name[64], void *data',
  CustomData: 'CustomDataLayer *layers, int totlayer',
  Mesh: `ID id, Key *key, Material **mat, short totcol, int totvert, int totedge, int totpoly, int totloop,
    int *poly_offset_indices, CustomData vdata, CustomData ldata, ushort flag`,
  bNode: `${LINKS}, char name[64], char idname[64], ID *id, ListBase inputs`,
  bNodeTree: 'ID id, ListBase nodes, ListBase links',
  Material: `ID id, float r, float g, float b, float a, float metallic, float roughness, char use_nodes,
    bNodeTree *nodetree`,
  PackedFile: 'int size, void *data',
  ImagePackedFile: `${LINKS}, PackedFile *packedfile`,
  ColorManagedColorspaceSettings: 'char name[64]',
  Image:
    'ID id, char name[256], short source, ListBase packedfiles, ColorManagedColorspaceSettings colorspace_settings',
  Bone: `${LINKS}, IDProperty *prop, ListBase childbase, char name[64], int flag, float arm_head[3], float arm_tail[3],
    float arm_mat[4][4], float length`,
  bArmature: 'ID id, ListBase bonebase',
  BezTriple: 'float vec[3][3], char ipo',
  FCurve: `${LINKS}, ListBase modifiers, BezTriple *bezt, int totvert, short flag, short extend, int array_index,
    char *rna_path`,
  bAction: 'ID id, ListBase curves',
};

/** The body of a `DNA1` block that describes `STRUCTS`. */
export function printCatalogue({ pointerSize, littleEndian }: Header): Uint8Array {
  const sizes = new Map([...NUMBER_TYPES].map(([name, { size }]) => [name, size]));
  const structs = Object.entries(STRUCTS).map(([struct, text]) => {
    const fields = text.split(/,\s+/).map((field) => field.split(' ') as [type: string, declarator: string]);
    let size = 0;
    for (const [type, declarator] of fields) {
      const { isPointer, count } = declared(declarator);
      if (!sizes.has(type)) sizes.set(type, 0);
      size += count * (isPointer ? pointerSize : (sizes.get(type) ?? 0));
    }
    sizes.set(struct, size);
    return { struct, fields };
  });
  const types = [...sizes.keys()];
  const names = [...new Set(structs.flatMap(({ fields }) => fields.map(([, declarator]) => declarator)))];

  const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
  const shorts = (numbers: readonly number[]): Uint8Array =>
    Uint8Array.from(numbers.flatMap((number) => (littleEndian ? [number, number >> 8] : [number >> 8, number])));
  const count = ({ length }: readonly unknown[]): Uint8Array => shorts(littleEndian ? [length, 0] : [0, length]);
  const section = (tag: string, ...parts: Uint8Array[]): Uint8Array => {
    const bytes = concatBytes([ascii(tag), ...parts]);
    return concatBytes([bytes, new Uint8Array(-bytes.length & 3)]);
  };
  const definitions = structs.flatMap(({ struct, fields }) => [
    types.indexOf(struct),
    fields.length,
    ...fields.flatMap(([type, declarator]) => [types.indexOf(type), names.indexOf(declarator)]),
  ]);
  return concatBytes([
    section('SDNANAME', count(names), ascii(`${names.join('\0')}\0`)),
    section('TYPE', count(types), ascii(`${types.join('\0')}\0`)),
    section('TLEN', shorts([...sizes.values()])),
    section('STRC', count(structs), shorts(definitions)),
  ]);
}

import { EditError, type Format } from '@fl/core';
import type { Field } from '@fl/core/schema';
import { drawn, fill, type Generators, generatorsIn, type ValidFile } from '@fl/testing';
import type { Arbitrary } from 'fast-check';
import { UsageError } from '../errors';
import { allPlugins, loadGenerators, type PluginOptions } from '../plugins/plugins';
import { withGenerators } from './built-in';

const MOST_REJECTED_IN_A_ROW = 1000;

/** The generators that a format's plug-in has for it, if any. */
export async function findGenerators(
  format: Format,
  options: PluginOptions = {},
): Promise<Partial<Generators> | undefined> {
  const owner = allPlugins(options).find(({ formats }) => formats?.some(({ id }) => id === format.id));
  return owner && generatorsIn(await loadGenerators(withGenerators(owner)), format.id);
}

function fileIfValid(format: Format, value: unknown): ValidFile | undefined {
  try {
    const document = format.parse(format.stringify?.(value as never) ?? '');
    return document.ok ? { bytes: document.bytes(), value } : undefined;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

/** A schema does not describe rules between keys, so the format's checker filters the generated files. */
function fromSchema(format: Format, schema: Field): Arbitrary<ValidFile> {
  let rejected = 0;
  return drawn((draw) => fileIfValid(format, fill(draw, schema))).filter((file): file is ValidFile => {
    rejected = file ? 0 : rejected + 1;
    if (rejected <= MOST_REJECTED_IN_A_ROW) return file !== undefined;
    throw new UsageError(
      `fl could not generate a valid ${format.id} file from the schema alone. Add generators to its plug-in.`,
    );
  });
}

/**
 * Files of a format that have no errors: its plug-in's `valid` generator, or else files made from its schema. Rejects
 * with a `UsageError` when it has neither.
 */
export async function findValidFiles(format: Format, options: PluginOptions = {}): Promise<Arbitrary<ValidFile>> {
  const { valid } = (await findGenerators(format, options)) ?? {};
  if (valid) return valid;
  if (!format.stringify)
    throw new UsageError(`fl cannot generate ${format.id} files, because it can only edit existing ones.`);
  if (format.schema) return fromSchema(format, format.schema);
  throw new UsageError(`The format ${format.id} has no schema to generate files from. Add generators to its plug-in.`);
}

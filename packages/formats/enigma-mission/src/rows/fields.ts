import { defineSchema, type Field, list, optional, type Schema } from '@fl/core/schema';

/** A key that every row has once it is read, and that whoever writes a value may leave out. */
export function filled<T>(field: Field<T>, fallback: NoInfer<T>): Field<T, false> {
  return optional(field, fallback) as Field<T> as Field<T, false>;
}

/** The rows of one tag under a header. */
export function rows<T>(description: string, row: Field<T>): Field<T[], false> {
  return filled(list(description, row), []);
}

/**
 * The schema of a file of rows. It stays silent on a cell of the wrong type: it would ask for a name where the file
 * needs a number, so `checkCells` reports those in the file's own terms.
 */
export function rowSchema<V>(root: Field<V>): Schema<V> {
  const schema = defineSchema(root);
  return {
    ...schema,
    judge(value, report, isWritten) {
      const error: typeof report.error = (code, ...rest) => {
        if (code !== 'schema/wrong-type' && code !== 'schema/unknown-value') report.error(code, ...rest);
      };
      return schema.judge(value, { ...report, error }, isWritten);
    },
  };
}

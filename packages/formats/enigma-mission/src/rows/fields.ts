import { defineSchema, type Field, type Filled, type Fills, list, optional, type Schema } from '@fl/core/schema';

/** A key that every row has once it is read, and that whoever writes a value may leave out. */
export function filled<T, F = T>(field: Field<T> & Fills<F>, fallback: NoInfer<T>): Field<T, true> & Fills<F> {
  return optional(field, fallback) as Field<T, true>;
}

/** A key that every row has once it is read, and that may be left out where the row's other keys imply it. */
export function implied<T, F = T>(field: Field<T> & Fills<F>, when: string): Field<T, true> & Fills<F> {
  return optional({ ...field, description: `${field.description} ${when}` }) as Field<T, true>;
}

/** The rows of one tag under a header. */
export function rows<T, F = T>(description: string, row: Field<T> & Fills<F>): Field<T[], true> & Fills<F[]> {
  return filled(list<T, F>(description, row), []);
}

/**
 * The schema of a file of rows. It stays silent on a cell of the wrong type: it would ask for a name where the file
 * needs a number, so `checkCells` reports those in the file's own terms.
 */
export function rowSchema<Root extends Field>(root: Root): Schema<Filled<Root>> {
  const schema = defineSchema(root as Field as Field<Filled<Root>>);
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

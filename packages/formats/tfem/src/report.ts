import type { Severity } from '@fl/core';
import type { Reporter } from '@fl/core/format';

type Arguments<Code extends string> = Parameters<Reporter<Code>[Severity]>;

/** A reporter for the checks that several formats share. It offers no fixes, so that of any format will do. */
export type Report<Code extends string> = Record<
  Severity,
  (
    code: Arguments<Code>[0],
    where: Arguments<Code>[1],
    message: string,
    details?: Omit<NonNullable<Arguments<Code>[3]>, 'fix'>,
  ) => void
>;

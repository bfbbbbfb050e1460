import { type Explanation, Sample } from '@fl/core/format';

const eyeball = new Sample({
  'sensors/eyeball.toml': `[sensor]
id              = "demo:eyeball"
name            = "Eyeball"
type            = "visual"
omnidirectional = true

[search]
max_range_nm = 6.0
pod          = 0.1
`,
});

/** The diagnostics that every kind of definition can give. */
export const codes = {
  'def/path-as-id': {
    severity: 'error',
    meaning:
      'An id is a name written inside a file, not a path. The game does not index a definition whose id contains a slash or a backslash.',
    example: eyeball.brokenBy('demo:eyeball', 'sensors/eyeball'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;

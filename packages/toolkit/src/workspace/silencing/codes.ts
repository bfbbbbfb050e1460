import { type Explanation, Sample } from '@fl/core/format';

const CONFIG = `version = 1
baseline = "known.json"
ignore = ["drafts/"]

[severity]
"weapon/inert-store" = "error"
`;

const sample = new Sample({
  'fl.toml': CONFIG,
  'known.json': '{ "version": 1, "problems": [] }\n',
  'drafts/notes.toml': 'to do: everything\n',
  'weapons/tank.toml': `[weapon]
id       = "demo:tank"
name     = "Drop tank"
type     = "fuel"
category = "air-to-ground"

[load]
weight_lb   = 20000.0  # fl-ignore weapon/implausible
drag_factor = 0.002
`,
});

const pack = sample.with({
  'manifest.toml': '[mod]\nname = "Demo"\nid = "demo"\nversion = "1.0.0"\nengine-api = "1.0"\npriority = 50\n',
  'REUSE.toml': '[[annotations]]\npath = "**"\nSPDX-License-Identifier = "CC0-1.0"\n',
  'drafts/notes.toml': undefined,
  'fl.toml': 'version = 1\nbase = ["tools/core"]\n',
  'known.json': undefined,
  'tools/core/ai/patrol.lua': '',
});

/** The diagnostics about `fl.toml`, baselines and `fl-ignore` comments. */
export const codes = {
  'config/bad-pattern': {
    severity: 'error',
    meaning:
      'A pattern in fl.toml starts with !, leads outside the folder, or has too many alternatives. fl cannot use such a pattern.',
    example: sample.brokenBy('"drafts/"', '"drafts/", "!drafts/done.toml"'),
  },
  'config/missing-base': {
    severity: 'error',
    meaning: 'A base in fl.toml cannot be opened. Everything that it defines is reported as missing.',
    example: pack.brokenBy('tools/core', 'tools/gone'),
  },
  'config/newer-version': {
    severity: 'error',
    meaning: 'The fl.toml was written for a later release of fl. This release may not understand some of its settings.',
    example: sample.brokenBy('version = 1', 'version = 2'),
  },
  'config/unknown-code': {
    severity: 'warning',
    meaning: 'fl.toml sets the severity of a code that does not exist. The setting has no effect.',
    example: sample.brokenBy('inert-store', 'inert-stores'),
  },
  'silence/bad-baseline': {
    severity: 'error',
    meaning: 'The baseline is missing or cannot be read. All the problems that it lists are reported.',
    example: sample.brokenBy(', "problems": []', ''),
  },
  'silence/no-code': {
    severity: 'warning',
    meaning: 'An fl-ignore comment does not name a code, so it silences nothing.',
    example: sample.brokenBy('0.002', '0.002  # fl-ignore'),
  },
  'silence/unused': {
    severity: 'warning',
    meaning:
      'An fl-ignore comment, a baseline entry, or an ignore or external entry in fl.toml matches nothing. If it stays, it will hide the next such problem.',
    example: sample.brokenBy('20000.0', '900.0'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;

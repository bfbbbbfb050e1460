/** What `fl new balloons FOLDER` makes. */
export const sample = {
  id: 'balloons',
  title: 'a balloon mod with one balloon and its burner',
  create: ({ name }) => ({
    files: {
      'balloons/first.ini': `; A balloon names its burner by id.

[balloon]
name   = ${name}
burner = single

[load]
lift_kg = 500
`,
      'burners/single.ini': `; Any number of balloons may share a burner.

[burner]
id       = single
power_kw = 2900
`,
    },
    nextSteps: [{ purpose: 'Let it lift more.', command: ['set', 'balloons/first.ini', 'load.lift_kg=650'] }],
  }),
};

import { type Infer, integer, list, optional, record, text } from '@fl/core/schema';

export const goalsField = record('The objectives of a Dark Forces level.', {
  goals: list(
    'What ticks off each objective.',
    record('One way to complete an objective.', {
      goal: integer("The objective's position on the PDA, from 0."),
      kind: text('ITEM for a pickup, or TRIG for a COMPLETE message of the INF.'),
      number: integer(
        'For TRIG, the number that the message carries. For ITEM: 0 PLANS, 1 PHRIK, 2 NAVA, 3 ITEM10, 4 DATATAPE, 5 DT_WEAPON or 6 PILE.',
      ),
    }),
  ),
});

export const levelListField = record('The missions of Dark Forces, or of a mod.', {
  levels: list(
    'The missions in order. The game has room for 14.',
    record('A mission. Its position chooses its music.', {
      title: text('What the menu calls it. It cannot hold a comma.', { minLength: 1 }),
      stem: text('The name of its LEV, O, INF, GOL and CMP, without the extension.', { minLength: 1 }),
      paths: optional(text("Folders on its makers' computers. The game does not use them.", { minLength: 1 })),
    }),
  ),
});

export const textsField = record('The texts that Dark Forces shows at the top of the screen.', {
  version: text('The format version. The game loads only 1.0.'),
  texts: list(
    "The texts. A mod's file replaces the game's whole.",
    record('One text.', {
      id: integer("The number by which a trigger's TEXT, or the game itself, asks for it."),
      priority: integer('Decides which of two texts is shown.'),
      text: text('What the player reads: up to 80 characters, with no quote and no #.'),
    }),
  ),
});

/** A GOL file as authored. */
export type LevelGoals = Infer<typeof goalsField>;
/** A JEDI.LVL file as authored. */
export type LevelList = Infer<typeof levelListField>;
/** A TEXT.MSG file as authored. */
export type GameTexts = Infer<typeof textsField>;

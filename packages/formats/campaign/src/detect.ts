/** The game's own tests: a key at the start of a line tells the three kinds of YAML file apart. */
export const TEMPLATE_MARK = /^template[ \t]*:/m;
export const CAMPAIGN_MARK = /^(?:dynamic|story)[ \t]*:/m;

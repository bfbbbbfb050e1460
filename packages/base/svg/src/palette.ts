/** Okabe and Ito's colours, which stay apart under the common kinds of colour blindness, and greys for the rest. */
export const colors = {
  blue: '#0072b2',
  vermilion: '#d55e00',
  green: '#009e73',
  orange: '#e69f00',
  purple: '#cc79a7',
  sky: '#56b4e9',
  yellow: '#f0e442',
  ink: '#1f2328',
  muted: '#656d76',
  grid: '#e1e4e8',
  paper: '#ffffff',
} as const;

/** Colours for series and categories, in the order to use them. Yellow is last, being faint on white. */
export const palette: readonly string[] = [
  colors.blue,
  colors.vermilion,
  colors.green,
  colors.orange,
  colors.purple,
  colors.sky,
  colors.ink,
  colors.yellow,
];

/** The palette's colour for an index, starting over when it runs out. */
export function seriesColor(index: number): string {
  return palette[index % palette.length] ?? colors.ink;
}

/** The colour that is `share` of the way between two `#rrggbb` colours. */
export function mixColors(from: string, to: string, share: number): string {
  const part = Math.min(1, Math.max(0, share || 0));
  const channels = [1, 3, 5].map((at) => {
    const read = (color: string) => Number.parseInt(color.slice(at, at + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * part);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

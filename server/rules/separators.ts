/** In order of preference, for a file that several of them would split evenly. `space` is any run of blanks. */
export const SEPARATOR_NAMES = ['tab', 'semicolon', 'bar', 'comma', 'space'] as const;
export type Separator = (typeof SEPARATOR_NAMES)[number];

export const SEPARATORS: Record<Separator, string> = { tab: '\t', semicolon: ';', bar: '|', comma: ',', space: ' ' };

export const INDENT = '    ';

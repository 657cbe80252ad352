/** The importer's messages name options of the command line, which on this page are fields. */
export function forScreen(message: string): string {
  return message.replace(/ \(--[\w -]+\)/g, '');
}

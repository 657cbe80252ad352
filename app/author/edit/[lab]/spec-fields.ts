import { isMap, parseDocument } from 'yaml';
import type { Files } from './use-files';

export interface SpecFields {
  values: Record<string, unknown>;
  /** An undefined value removes the field, which brings back its default. */
  set: (name: string, value: unknown) => void;
}

/** lab.yaml as fields, with its comments kept. Null while it can't be read. */
export function specFields(files: Files): SpecFields | null {
  const document = parseDocument(files.text('lab.yaml') ?? '');
  if (document.errors.length > 0 || !isMap(document.contents)) return null;
  try {
    return {
      values: document.toJS() as Record<string, unknown>,
      set(name, value) {
        if (value === undefined) document.delete(name);
        else document.set(name, value);
        files.change('lab.yaml', document.toString());
      },
    };
  } catch {
    // An alias with no anchor, as when a title is half typed.
    return null;
  }
}

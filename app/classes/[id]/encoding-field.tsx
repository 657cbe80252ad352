import type { ReactNode } from 'react';
import { SelectField } from '@/app/_ui/field';

const ENCODINGS = {
  'Windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  macintosh: 'Western European (Mac)',
  GB18030: 'Chinese, simplified',
  Big5: 'Chinese, traditional',
  CP932: 'Japanese',
  CP949: 'Korean',
};

/** Shown only for a file whose encoding had to be guessed. */
export function EncodingField(props: { encoding: string | null; onChange: (encoding: string) => void }): ReactNode {
  const { encoding, onChange } = props;
  if (encoding === null || /^(utf|ascii)/i.test(encoding)) return null;
  return (
    <SelectField
      label="Encoding"
      hint="The file doesn't say. Change this if names look wrong."
      value={encoding}
      onChange={({ target }) => onChange(target.value)}
    >
      {Object.entries({ [encoding]: encoding, ...ENCODINGS }).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

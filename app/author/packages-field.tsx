import type { ReactNode } from 'react';
import { CheckField } from '../_ui/field';

export function PackagesField(props: {
  available: boolean;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <CheckField
      label="Allow scikit-learn, pandas and scipy"
      hint={props.available ? 'Otherwise Python has numpy alone.' : "This server's judges don't have them."}
      disabled={!props.available && !props.checked}
      checked={props.checked}
      onChange={({ target }) => props.onChange(target.checked)}
    />
  );
}

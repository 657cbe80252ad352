import type { ReactNode } from 'react';
import { SignInForm } from '@/app/_account/sign-in-form';
import { Dialog } from '@/app/_ui/dialog';
import { useLab } from '../lab-context';

export default function SignInDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { place, openSignUp } = useLab();
  return (
    <Dialog open onClose={onClose} title="Who's playing?">
      <SignInForm next={`/labs/${place.lab}`} openSignUp={openSignUp} startAs="new" andThen="and start" />
    </Dialog>
  );
}

import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, managedNonce } from '@noble/ciphers/utils.js';

/** Browser storage that only one account can read. */
export interface Vault<Value> {
  read: (name: string) => Value | undefined;
  /** False where storage is full or switched off. */
  write: (name: string, value: Value) => boolean;
  /** Calls `listener` when another tab writes here. */
  watch: (listener: () => void) => () => void;
}

/**
 * Lab computers are shared, so what is stored is sealed with a key that the server gives only to its owner and that
 * is never stored. The cipher is a library's because `crypto.subtle` doesn't exist on plain HTTP.
 */
export function openVault<Value>(prefix: string, keyHex: string): Vault<Value> {
  const cipher = (): ReturnType<typeof chacha20poly1305> => managedNonce(chacha20poly1305)(hexToBytes(keyHex));
  return {
    read(name) {
      try {
        const sealed = localStorage.getItem(prefix + name);
        return sealed ? JSON.parse(new TextDecoder().decode(cipher().decrypt(hexToBytes(sealed)))) : undefined;
      } catch {
        return undefined;
      }
    },
    write(name, value) {
      try {
        localStorage.setItem(
          prefix + name,
          bytesToHex(cipher().encrypt(new TextEncoder().encode(JSON.stringify(value)))),
        );
        return true;
      } catch {
        return false;
      }
    },
    watch(listener) {
      const onStorage = (event: StorageEvent): void => void (event.key?.startsWith(prefix) && listener());
      addEventListener('storage', onStorage);
      return () => removeEventListener('storage', onStorage);
    },
  };
}

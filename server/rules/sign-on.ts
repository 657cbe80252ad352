/** A sign-on that is to end here links the provider to the account that is signed in, and makes no new one. */
export const LINKING_PATH = '/account?linking=1';

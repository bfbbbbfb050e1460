/** Whether a file, or a folder that it is in, has a name that starts with a dot. */
export function isHidden(path: string): boolean {
  return /(^|\/)\./.test(path);
}

const KEY = /\.(env|pem|ppk|p12|pfx|jks|keystore|kdbx)$|(^|\/)id_(rsa|dsa|ecdsa|ed25519)$/i;
/** A `secrets.txt` is not among them: with a level, it tells where the secret areas are. */
const PASSWORDS = /(^|\/)((passwords?|credentials)(\.(txt|json|toml|ini|csv))?|secrets?\.(json|toml|ini))$/i;

/** Whether a file must never reach players, whatever a game or an `fl.toml` says. */
export function isPrivate(path: string): boolean {
  return isHidden(path) || KEY.test(path) || PASSWORDS.test(path);
}

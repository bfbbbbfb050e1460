/** Whether a file, or a folder that it is in, has a name that starts with a dot. */
export function isHidden(path: string): boolean {
  return /(^|\/)\./.test(path);
}

const KEY = /\.(env|pem|ppk|p12|pfx|jks|keystore|kdbx)$|(^|\/)id_(rsa|dsa|ecdsa|ed25519)$/i;
/** `secrets.txt` is allowed: next to a level, it describes the secret areas. */
const PASSWORDS = /(^|\/)((passwords?|credentials)(\.(txt|json|toml|ini|csv))?|secrets?\.(json|toml|ini))$/i;

/** Whether a file must never reach players, whatever a game or an `fl.toml` says. */
export function isPrivate(path: string): boolean {
  return isHidden(path) || KEY.test(path) || PASSWORDS.test(path);
}

// Names for what is stored. They are random, since several tabs share the storage.

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

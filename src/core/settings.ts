import { codedError } from './errors.js';

/** How to read one setting, from an attribute, a property or a puzzle token. */
export interface Rule<Value> {
  /** Completes the sentence "… must be". */
  expected: string;
  /** Gives `undefined` for a value that isn't allowed. */
  read(value: unknown): Value | undefined;
}

export type Rules = Record<string, Rule<unknown>>;

export type Settings<R extends Rules> = { [Name in keyof R]?: NonNullable<ReturnType<R[Name]['read']>> };

export const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && !value.trim());

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Text, trimmed. `parse` may convert it, or refuse it by giving `undefined`. */
export const parsed = <Value>(expected: string, parse: (text: string) => Value | undefined): Rule<Value> => ({
  expected,
  read: (value) =>
    typeof value === 'string' || typeof value === 'number' ? parse(`${value}`.trim()) : undefined,
});

export const text = /* @__PURE__ */ parsed('text', (value) => value);

export const flag: Rule<boolean> = {
  expected: 'true or false',
  read: (value) => (typeof value === 'boolean' ? value : undefined),
};

export const oneOf = <const Keyword extends string>(keywords: readonly Keyword[]): Rule<Keyword> =>
  parsed(`one of ${keywords.join(', ')}`, (value) => keywords.find((known) => known === value.toLowerCase()));

export const wholeNumber = (least: number, most: number): Rule<number> =>
  parsed(`a whole number from ${least} to ${most}`, (value) =>
    /^\d+$/.test(value) && +value >= least && +value <= most ? +value : undefined,
  );

export const badSetting = (name: string, expected: string) =>
  codedError('bad-setting', `"${attributeName(name)}" must be ${expected}.`);

/** Reads the settings that are present, and throws at the first bad one. */
export function readSettings<R extends Rules>(rules: R, values: Record<string, unknown>): Settings<R> {
  const settings: Record<string, unknown> = {};
  for (const [name, rule] of Object.entries(rules)) {
    if (isAbsent(values[name])) continue;
    settings[name] = rule.read(values[name]);
    if (settings[name] === undefined) throw badSetting(name, rule.expected);
  }
  return settings as Settings<R>;
}

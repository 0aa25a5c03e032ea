/** What a message's `{placeholders}` stand for. */
export type MessageValues = Readonly<Record<string, string | number>>;

/** Text with `{placeholders}`, or a function that chooses it. */
export type Message = string | ((values: MessageValues) => string);

/** A message that picks its form by `count`. */
/* @__NO_SIDE_EFFECTS__ */
export function plural(
  language: string,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): Message {
  // Making the rules takes longer than the rest of a move's wording.
  let rules: Intl.PluralRules | undefined;
  return ({ count }) =>
    forms[(rules ??= new Intl.PluralRules(language)).select(Number(count))] ?? forms.other;
}

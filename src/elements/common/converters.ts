import { isAbsent } from '../../core/settings.js';

/** Like Lit's Number type, but an empty attribute is absent, and one that is no number stays as written. */
export const numeric = {
  fromAttribute: (value: string | null) =>
    isAbsent(value) ? undefined : isNaN(Number(value)) ? value : Number(value),
};

let startedOnButton = false;

/**
 * A double click or a held Enter would otherwise press whatever took the first button's place.
 * The picker's keys don't count as buttons here, so quick taps on neighbouring letters all land.
 */
export const ignoreRepeats = {
  capture: true,
  handleEvent(event: UIEvent & Partial<KeyboardEvent>) {
    const isOnButton = !!(event.target as Element).closest('button');
    const repeats = event.detail > 1 || (event.repeat && event.key === 'Enter');
    if (!repeats) startedOnButton = isOnButton;
    else if (isOnButton || startedOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
};

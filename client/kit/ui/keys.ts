/** Safari ends a composition before it sends the Enter that confirmed it, but marks that key with this code. */
const COMPOSITION_KEY_CODE = 229;

export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari offers nothing else.
  return event.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
}

/** For a field's `onKeyDown`: the Enter that confirms an input method's text must not send the form. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
}

/** Whether a key heard on the whole page is free for a game: not a shortcut, nor meant for a field or dialog. */
export function isFreeKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.closest('input, select, textarea, dialog'));
}

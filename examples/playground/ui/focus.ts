// Keeps the keyboard's place when the control that has the focus is hidden, disabled or removed.

/** Focuses the first of `heirs` that can take the focus. One that is no control is made able to. */
export function passFocus(...heirs: (Element | null | undefined)[]): void {
  for (const heir of heirs) {
    if (!(heir instanceof HTMLElement) || heir === document.body) continue;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
    if (document.activeElement === heir) return;
  }
}

/** If `element` holds the focus as it is hidden, that goes to `heir`, or else to what is around it. */
export function setHidden(element: HTMLElement, isHidden: boolean, heir?: Element | null): void {
  const hadFocus = element.contains(document.activeElement);
  element.hidden = isHidden;
  if (isHidden && hadFocus) passFocus(heir, element.parentElement);
}

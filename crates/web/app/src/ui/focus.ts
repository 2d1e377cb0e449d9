/** Gives an element the focus if whatever had it is gone. Not on a touch screen, where a field would raise the keyboard. */
export function takeLostFocus(element: HTMLElement): void {
  if (document.activeElement === document.body && matchMedia('(pointer: fine)').matches)
    element.focus({ preventScroll: true });
}

/** Whether a key is meant for the page as a whole, and not for a field, a dialog, the board or the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
  return !(isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
}

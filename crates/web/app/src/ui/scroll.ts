/** An attachment that brings an element into the middle of its `.scroller`, without scrolling the page. */
export function keepInView(element: HTMLElement): void {
  const scroller = element.closest('.scroller');
  if (!scroller) return;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    scroller.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}

import type { Attachment } from 'svelte/attachments';
import type { Point } from './types';

/** What one pointer does on a board, in the board's own units. */
export interface PointerHandlers {
  down(point: Point, secondary: boolean): void;
  move(point: Point): void;
  up(point: Point, secondary: boolean): void;
  cancel(): void;
  /** Whether the press under way belongs to the board. Otherwise a finger may scroll the page. */
  claims(): boolean;
}

export function pointer(handlers: PointerHandlers): Attachment<SVGSVGElement> {
  return (svg) => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal, passive: false };
    let pressed: PointerEvent | undefined;

    const pointOf = ({ clientX, clientY }: PointerEvent): Point =>
      new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());

    const down = (event: PointerEvent): void => {
      if (!event.isPrimary) return;
      pressed = event;
      handlers.down(pointOf(event), event.button !== 0);
    };
    const move = (event: PointerEvent): void => {
      if (event.pointerId === pressed?.pointerId) handlers.move(pointOf(event));
    };
    const end = (event: PointerEvent): void => {
      if (event.pointerId !== pressed?.pointerId) return;
      if (event.type === 'pointerup') handlers.up(pointOf(event), pressed.button !== 0);
      else handlers.cancel();
      pressed = undefined;
    };

    svg.addEventListener('pointerdown', down, options);
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', end, options);
    window.addEventListener('pointercancel', end, options);
    svg.addEventListener('touchstart', (event) => handlers.claims() && event.preventDefault(), options);
    svg.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    // A mouse takes the focus off a text field but gives it to no square, so the arrow keys still replay the game.
    svg.addEventListener(
      'mousedown',
      (event) => {
        event.preventDefault();
        (document.activeElement as HTMLElement | null)?.blur();
      },
      options,
    );
    return () => listeners.abort();
  };
}

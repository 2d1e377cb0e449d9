import { untrack } from 'svelte';
import { playSound } from '../board/sound';
import { opposite } from '../board/types';
import type { Replay } from './replay.svelte';
import type { GameSession } from './session.svelte';
import type { Ply } from './types';

export function playMoveSound(ply: Pick<Ply, 'check' | 'captured'> | undefined): void {
  playSound(ply?.check ? 'check' : ply?.captured ? 'capture' : 'move');
}

/** Calls `react` whenever the number rises. */
function onRise(number: () => number, react: () => void): void {
  let before = untrack(number);
  $effect(() => {
    const now = number();
    if (now > before) untrack(react);
    before = now;
  });
}

/** Sounds a game's moves, offers and end. Call it while a component is set up. */
export function followWithSound(session: () => GameSession, replay: () => Replay): void {
  const offersToMe = (): number => {
    const { side, view } = session();
    const { draw, takeback, rematch } = view.offers;
    return [draw, takeback, rematch?.by].filter((by) => side && by === opposite(side)).length;
  };
  onRise(
    () => replay().ply,
    // In card chess the end of a turn is a ply too, and moves nothing.
    () => replay().played.at(-1)?.move !== 'end' && playMoveSound(replay().played.at(-1)),
  );
  onRise(
    () => Number(session().view.status === 'over'),
    () => playSound('end'),
  );
  onRise(offersToMe, () => playSound('notice'));
}

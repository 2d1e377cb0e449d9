import { opposite, SIDES, type Side } from '../../../board/types';
import type { GameSession } from '../../../game/session.svelte';

/** On one screen: who should hold the device, and whether they have said that they do. Create it in a component. */
export class Device {
  /** The waiting side, while it has asked for the device to play an instant. */
  #interrupter = $state<Side | null>(null);
  #uncoveredFor = $state<Side | null>(null);

  constructor(private readonly session: GameSession) {
    if (!session.bothSeats) return;
    const turn = $derived(this.#turn);
    $effect.pre(() => {
      void turn;
      this.#interrupter = this.#uncoveredFor = null;
    });
    $effect.pre(() => {
      session.holder = this.holder;
    });
  }

  /** The two seats' views arrive one after the other, so this goes by the newer. */
  get #turn(): Side {
    const views = SIDES.flatMap((side) => this.session.viewOf(side) ?? []).toSorted(
      (one, other) => other.seq - one.seq,
    );
    return views[0]?.turn ?? 'white';
  }

  get holder(): Side {
    return this.#interrupter ?? this.#turn;
  }

  get covered(): boolean {
    const { bothSeats, side, view } = this.session;
    return bothSeats && view.status !== 'over' && (this.#uncoveredFor !== this.holder || side !== this.holder);
  }

  uncover(): void {
    this.#uncoveredFor = this.holder;
  }

  handOver(): void {
    this.#interrupter = this.#interrupter ? null : opposite(this.#turn);
    this.#uncoveredFor = null;
  }
}

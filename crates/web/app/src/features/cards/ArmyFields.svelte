<!-- @component The armies that carry the decks, and the terms on which they meet. -->
<script lang="ts" module>
  import { CHESS, picked, type Picked } from '../../armies/catalogue';
  import { termsFor, type WarChoice } from '../../armies/terms';
  import { opposite, type Side } from '../../board/types';
  import { isRemote, type Opponent, type Setup } from '../../game/setup/terms';
  import { t } from '../../words';

  export class LineUp {
    army = $state.raw<Picked>(CHESS);
    enemy = $state.raw<Picked>({ title: t('new-game-shogi'), choice: 'shogi' });
    terms = $state<WarChoice>('fair');

    /** An opponent on another device picks their own army, and the two then settle the terms. */
    setup(side: Side, opponent: Opponent): Omit<Setup, 'game'> {
      if (isRemote(opponent)) return { [side]: this.army.choice, terms: termsFor('fair') };
      return { [side]: this.army.choice, [opposite(side)]: this.enemy.choice, terms: termsFor(this.terms) };
    }
  }
</script>

<script lang="ts">
  import { api, call } from '../../api/client';
  import { Latest } from '../../api/latest.svelte';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import WarTerms from '../../armies/WarTerms.svelte';
  import { theSide } from '../../board/sides';
  import Fault from '../../ui/Fault.svelte';

  let { lineUp, opponent }: { lineUp: LineUp; opponent: Opponent } = $props();

  const preview = new Latest(
    () => ({ game: 'cards', ...lineUp.setup('white', opponent) }),
    (body, signal) => call(api.POST('/api/preview', { body, signal })),
  );
  const label = (side: Side, otherwise: string): string =>
    opponent === 'screen' ? t('new-game-army-of', { side: theSide(side) }) : otherwise;
</script>

<div class="row nowrap">
  <ArmyPicker
    label={label('white', t('new-game-your-army'))}
    title={lineUp.army.title}
    onpick={(army) => (lineUp.army = picked(army))}
  />
  {#if !isRemote(opponent)}
    <ArmyPicker
      label={label('black', t('new-game-bots-army'))}
      title={lineUp.enemy.title}
      onpick={(army) => (lineUp.enemy = picked(army))}
    />
  {/if}
</div>
<Fault text={preview.error} />
{#if !isRemote(opponent) && preview.value?.board.war}
  <WarTerms board={preview.value.board} side="white" choice={lineUp.terms} onchoose={(next) => (lineUp.terms = next)} />
{/if}
<p class="muted small">{t('cards-armies-hint')}</p>

<!-- @component What a card does, and to what. -->
<script lang="ts">
  import plus from 'art:icon/plus';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../words';
  import CardArt from '../CardArt.svelte';
  import type { ClubCard } from '../cards';
  import Block from './Block.svelte';
  import {
    hasRoomForTarget,
    isUsed,
    MOST_EFFECTS,
    RECIPES,
    SPOTS,
    withEffect,
    withoutEffect,
    withoutTarget,
    withTarget,
    type Verb,
  } from './design';
  import EffectFields from './EffectFields.svelte';
  import TargetFields from './TargetFields.svelte';

  let { card, onchange }: { card: ClubCard; onchange: (card: ClubCard) => void } = $props();

  const targets = $derived(card.targets ?? []);
  let adding = $state(false);

  function add(verb: Verb): void {
    adding = false;
    onchange(withEffect(card, verb));
  }
</script>

{#snippet verbs()}
  {#each [false, true] as lasting (lasting)}
    <h3>{t(lasting ? 'card-editor-lasting' : 'card-editor-at-once')}</h3>
    <div class="verbs">
      {#each (Object.keys(RECIPES) as Verb[]).filter((verb) => Boolean(RECIPES[verb].lasts) === lasting) as verb (verb)}
        <button class="button small" onclick={() => add(verb)}>
          <span class="picture"><CardArt face={RECIPES[verb]} size="1.5rem" /></span>{t(`card-editor-do-${verb}`)}
        </button>
      {/each}
    </div>
  {/each}
{/snippet}

<section class="panel stack">
  <h2>{t('card-editor-effects')}</h2>
  {#each card.effects as effect, place (place)}
    <Block title={t(`card-editor-do-${effect.do}`)} onremove={() => onchange(withoutEffect(card, place))}>
      <EffectFields
        {effect}
        targets={targets.length}
        onchange={(changed) => onchange({ ...card, effects: card.effects.with(place, changed) })}
      />
    </Block>
  {:else}
    {@render verbs()}
  {/each}
  {#if card.effects.length > 0 && card.effects.length < MOST_EFFECTS}
    <button class="button" onclick={() => (adding = true)}><Icon art={plus} />{t('card-editor-add-effect')}</button>
  {/if}
</section>

{#if targets.length > 0}
  <section class="panel stack">
    <h2>{t('card-editor-targets')}</h2>
    {#each targets as target, place (place)}
      <Block
        title={t(`card-editor-spot-${SPOTS[place] ?? 'first'}`)}
        onremove={isUsed(card, place) ? undefined : () => onchange(withoutTarget(card, place))}
      >
        <TargetFields
          {target}
          {place}
          answersMove={card.answers === 'move' || card.answers === 'capture'}
          onchange={(changed) => onchange({ ...card, targets: targets.with(place, changed) })}
        />
      </Block>
    {/each}
    {#if hasRoomForTarget(card)}
      <button class="button" onclick={() => onchange(withTarget(card, { pick: 'enemy' }))}>
        <Icon art={plus} />{t('card-editor-add-target')}
      </button>
    {/if}
  </section>
{/if}

{#if adding}
  <Dialog title={t('card-editor-add-effect')} onclose={() => (adding = false)}>{@render verbs()}</Dialog>
{/if}

<style>
  .verbs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-1);
  }
  .verbs button {
    justify-content: start;
    min-height: var(--touch);
    padding-inline: var(--space-2);
    line-height: 1.15;
    text-align: left;
    white-space: normal;
  }
  .picture {
    display: flex;
    flex: none;
    color: light-dark(#6b43c9, #a88bf0);
  }
</style>

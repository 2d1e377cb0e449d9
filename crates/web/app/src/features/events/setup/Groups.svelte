<!-- @component Sections, categories, schools and prizes. It stays shut for an event that has none of them. -->
<script lang="ts">
  import up from 'art:icon/arrow-up';
  import cross from 'art:icon/x';
  import { untrack } from 'svelte';
  import type { Schema } from '../../../api/client';
  import type { Settings } from '../../../api/events';
  import Field from '../../../ui/Field.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import { hasByes, type Traits } from '../formats';
  import GroupList from './GroupList.svelte';

  let { settings = $bindable(), traits }: { settings: Settings; traits: Traits } = $props();

  const { sections, categories, prizes } = $derived(settings);
  const isUsed = untrack(() => !!(sections.length + categories.length + prizes.length + settings.best_of_club));

  function add(groups: Schema<'EventGroup'>[]): void {
    groups.push({ name: '', club: '' });
    settings.age_year ||= new Date().getFullYear();
  }

  /** A group takes its prizes with it, unless it is the only section. */
  function remove(key: 'section' | 'category', gone: number): void {
    const groups = key === 'section' ? sections : categories;
    groups.splice(gone, 1);
    if (key === 'section' && !groups.length) return;
    const follow = (prize: Schema<'EventPrize'>): Schema<'EventPrize'> => {
      const place = prize[key] ?? -1;
      return place > gone ? { ...prize, [key]: place - 1 } : prize;
    };
    settings.prizes = prizes.filter((prize) => prize[key] !== gone).map(follow);
  }
</script>

<details class="panel" open={isUsed}>
  <summary>{t('event-setup-groups')}</summary>
  <div class="stack">
    <div class="split">
      <div class="stack tight">
        <h3>{t('event-setup-sections')}</h3>
        <p class="muted small">{t('event-setup-sections-hint')}</p>
        <GroupList
          bind:groups={settings.sections}
          add={t('event-setup-add-section')}
          onadd={() => add(sections)}
          onremove={(place) => remove('section', place)}
        />
      </div>
      <div class="stack tight">
        <h3>{t('event-setup-categories')}</h3>
        <p class="muted small">{t('event-setup-categories-hint')}</p>
        <GroupList
          bind:groups={settings.categories}
          add={t('event-setup-add-category')}
          onadd={() => add(categories)}
          onremove={(place) => remove('category', place)}
        />
      </div>
    </div>
    <div class="grid" style:--column="14rem">
      {#if [...sections, ...categories].some(({ under, at_least }) => under || at_least)}
        <Field label={t('event-setup-age-year')} hint={t('event-setup-age-year-hint')}>
          <input type="number" required min="1900" max="2199" bind:value={settings.age_year} />
        </Field>
      {/if}
      {#if !traits.teams}
        <Field label={t('event-setup-best-of-club')} hint={t('event-setup-best-of-club-hint')}>
          <input type="number" required min="0" max="100" bind:value={settings.best_of_club} />
        </Field>
      {/if}
    </div>
    {#if hasByes(traits) && !traits.teams}
      <Toggle
        label={t('event-setup-clubs-apart')}
        hint={t('event-setup-clubs-apart-hint')}
        bind:checked={settings.clubs_apart}
      />
    {/if}
    <div class="stack tight">
      <h3>{t('formats-prizes')}</h3>
      <p class="muted small">
        {t('event-setup-prizes-hint')}
        {sections.length > 1 ? t('formats-prizes-by-section') : ''}
      </p>
      {#each prizes as prize, place (prize)}
        <div class="row prize">
          <input
            required
            maxlength="100"
            aria-label={t('event-setup-prize', { place: place + 1 })}
            placeholder={t('event-setup-prize', { place: place + 1 })}
            bind:value={prize.title}
          />
          {#if sections.length > 1}
            <select aria-label={t('formats-section')} bind:value={prize.section}>
              {#each sections as { name }, value (value)}<option {value}>{name}</option>{/each}
            </select>
          {/if}
          {#if categories.length}
            <select
              aria-label={t('formats-category')}
              bind:value={() => prize.category ?? null, (place) => (prize.category = place)}
            >
              <option value={null}>{t('formats-everybody')}</option>
              {#each categories as { name }, value (value)}<option {value}>{name}</option>{/each}
            </select>
          {/if}
          <IconButton
            type="button"
            art={up}
            label={t('desk-move-up', { name: prize.title })}
            disabled={!place}
            onclick={() => prizes.splice(place - 1, 0, ...prizes.splice(place, 1))}
          />
          <IconButton
            type="button"
            art={cross}
            label={t('desk-take-off', { name: prize.title })}
            onclick={() => prizes.splice(place, 1)}
          />
        </div>
      {/each}
      <div>
        <button
          type="button"
          class="button small"
          onclick={() => prizes.push({ title: '', section: prizes.at(-1)?.section ?? 0, category: null })}
        >
          {t('event-setup-add-prize')}
        </button>
      </div>
    </div>
  </div>
</details>

<style>
  .split > div {
    align-content: start;
  }
  .prize {
    gap: var(--space-1);
  }
  .prize :is(input, select) {
    flex: 1 1 7rem;
    width: auto;
    min-width: 0;
  }
  .prize input {
    flex: 3 1 14rem;
  }
</style>

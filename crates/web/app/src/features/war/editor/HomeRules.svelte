<!-- @component The rules that hold only when the army plays itself. -->
<script lang="ts">
  import type { Draft } from '../../../armies/catalogue';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import Counting from './Counting.svelte';
  import LetterChoice from './LetterChoice.svelte';
  import NumberField from './NumberField.svelte';

  let { draft = $bindable() }: { draft: Draft } = $props();

  type Home = NonNullable<Draft['home']>;
  const home: Home = $derived(draft.home ?? {});
  const set = (change: Home): void => void (draft.home = { ...home, ...change });

  const DRAWS = {
    war: { rule_book: false, repetitions: null, idle_plies: null, chase: null },
    book: { rule_book: true, repetitions: null, idle_plies: null, chase: null },
    own: { rule_book: false, repetitions: 3 },
  } satisfies Record<string, Home>;
  const draws = $derived(home.rule_book ? 'book' : home.repetitions || home.idle_plies || home.chase ? 'own' : 'war');
  const { chase, declaration, scoring } = $derived(home);
  const commoners = $derived(draft.pieces.filter(({ royal, letter }) => !royal && !letter.startsWith('+')));
  const DECLARATION = { ranks: 3, pieces: 10, points: [28, 27], worth_five: [] };
</script>

<details>
  <summary>{t('war-editor-home')}</summary>
  <div class="split">
    <div class="stack">
      <Choice
        label={t('war-editor-draws')}
        columns={3}
        options={[
          { value: 'war', label: t('war-editor-draws-war') },
          { value: 'book', label: t('war-editor-as-chess') },
          { value: 'own', label: t('war-editor-draws-own') },
        ]}
        bind:value={() => draws, (chosen) => set(DRAWS[chosen])}
      />
      {#if draws === 'own'}
        <NumberField
          label={t('war-editor-repetitions')}
          from={2}
          to={9}
          bind:value={() => home.repetitions ?? 3, (repetitions) => set({ repetitions })}
        />
        <NumberField
          label={t('war-editor-idle-moves')}
          from={0}
          to={100}
          name={(moves) => (moves ? String(moves) : t('war-editor-never'))}
          bind:value={() => Math.ceil((home.idle_plies ?? 0) / 2), (moves) => set({ idle_plies: 2 * moves || null })}
        />
        <Toggle
          label={t('war-editor-chase')}
          bind:checked={() => Boolean(chase), (on) => set({ chase: on ? {} : null })}
        />
        {#if chase}
          <LetterChoice label={t('war-editor-may-chase')} pieces={draft.pieces} bind:value={chase.may_chase} />
          <LetterChoice label={t('war-editor-fair-game')} pieces={commoners} bind:value={chase.fair_game_at_home} />
          <LetterChoice label={t('war-editor-never-protected')} pieces={commoners} bind:value={chase.never_protected} />
        {/if}
      {/if}
      <Counting {commoners} bind:rule={() => home.counting, (counting) => set({ counting })} />
    </div>

    <div class="stack">
      <Toggle
        label={t('war-editor-shuffled')}
        bind:checked={() => home.shuffled ?? false, (shuffled) => set({ shuffled })}
      />
      {#if draft.drops || home.reverts_to}
        <Field label={t('war-editor-reverts')}>
          <select bind:value={() => home.reverts_to ?? '', (letter) => set({ reverts_to: letter || null })}>
            <option value="">{t('war-editor-reverts-never')}</option>
            {#each commoners.filter(({ promotion }) => promotion) as { letter, name } (letter)}
              <option value={letter}>{name}</option>
            {/each}
          </select>
        </Field>
      {/if}
      {#if draft.passes || scoring}
        <Toggle
          label={t('war-editor-scoring')}
          hint={t('war-editor-scoring-hint')}
          bind:checked={() => Boolean(scoring), (on) => set({ scoring: on ? { black_half_points: 3 } : null })}
        />
      {/if}
      {#if scoring}
        <NumberField
          label={t('war-editor-bonus')}
          from={0}
          to={20}
          name={(halves) => `${Math.floor(halves / 2)}${halves % 2 ? '½' : ''}`}
          bind:value={scoring.black_half_points}
        />
      {/if}
      <Toggle
        label={t('war-editor-declaration')}
        hint={t('war-editor-declaration-hint')}
        bind:checked={() => Boolean(declaration), (on) => set({ declaration: on ? DECLARATION : null })}
      />
      {#if declaration}
        <div class="row nowrap">
          <NumberField
            label={t('war-editor-camp-ranks')}
            from={1}
            to={draft.ranks >> 1}
            bind:value={declaration.ranks}
          />
          <NumberField label={t('war-editor-camp-pieces')} from={0} to={30} bind:value={declaration.pieces} />
        </div>
        <div class="row nowrap">
          {#each [t('war-editor-white-needs'), t('war-editor-black-needs')] as label, side (side)}
            <NumberField
              {label}
              from={0}
              to={99}
              bind:value={() => declaration.points[side] ?? 0, (points) => (declaration.points[side] = points)}
            />
          {/each}
        </div>
        <LetterChoice label={t('war-editor-worth-five')} pieces={commoners} bind:value={declaration.worth_five} />
      {/if}
    </div>
  </div>
</details>

<!-- @component A piece's rules beyond its plain moves. -->
<script lang="ts">
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import type { Editor } from './editor.svelte';
  import { addPromotedForm, setRoyal } from './edits';
  import LetterChoice from './LetterChoice.svelte';
  import NumberField from './NumberField.svelte';
  import { t } from '../../../words';
  import RegionField from './RegionField.svelte';

  let { editor }: { editor: Editor } = $props();

  const { draft, piece } = $derived(editor);
  const others = $derived(draft.pieces.filter((other) => other !== piece && !other.royal));
  const promotions = $derived(others.filter(({ letter }) => !letter.startsWith('+') || letter === `+${piece?.letter}`));
  const half = $derived(Math.floor(draft.ranks / 2));

  const mayHaveForm = $derived(
    !piece?.letter.startsWith('+') && !others.some(({ letter }) => letter === `+${piece?.letter}`),
  );

  function promoteTo(to: string[] = []): void {
    if (piece) piece.promotion = to.length > 0 ? { ranks: 1, ...piece.promotion, to } : undefined;
  }

  function castleWith(letter: string): void {
    if (piece) piece.castling = letter ? { squares: 2, ...piece.castling, with: letter } : undefined;
  }
</script>

{#if piece}
  {const { promotion } = $derived(piece)}
  <div class="split">
    <div class="stack">
      <Toggle
        label={t('war-editor-royal')}
        hint={t('war-editor-royal-hint')}
        bind:checked={() => piece.royal ?? false, (on) => setRoyal(draft, on ? piece : null, editor.setAside)}
      />
      <RegionField label={t('war-editor-stays')} {draft} bind:value={piece.stays_in} />
      <NumberField
        label={t('war-editor-double-step')}
        from={0}
        to={half}
        name={(rank) => (rank ? t('war-editor-from-rank', { rank }) : t('war-editor-never'))}
        bind:value={() => piece.double_step ?? 0, (rank) => (piece.double_step = rank || undefined)}
      />
      {#if piece.double_step}
        <Toggle
          label={t('war-editor-diagonal-double-step')}
          bind:checked={() => piece.double_step_diagonal ?? false, (on) => (piece.double_step_diagonal = on)}
        />
      {/if}
      {#if !piece.royal}
        <Toggle
          label={t('war-editor-en-passant')}
          bind:checked={() => piece.en_passant ?? false, (on) => (piece.en_passant = on)}
        />
      {/if}
      <Field label={t('war-editor-wins-on')}>
        <select bind:value={() => piece.wins_on ?? '', (goal) => (piece.wins_on = goal || undefined)}>
          <option value="">{t('war-editor-nothing')}</option>
          <option value="far-rank">{t('war-editor-far-rank')}</option>
          <option value="throne">{t('war-editor-throne')}</option>
        </select>
      </Field>
      {#if piece.spares_hoppers || piece.moves.some(({ type }) => type.endsWith('hop'))}
        <Toggle
          label={t('war-editor-spares-hoppers')}
          bind:checked={() => piece.spares_hoppers ?? false, (on) => (piece.spares_hoppers = on)}
        />
      {/if}
      {#if draft.home?.scoring}
        <NumberField
          label={t('war-editor-points')}
          from={0}
          to={30}
          bind:value={() => piece.points ?? 0, (points) => (piece.points = points)}
        />
      {/if}
      {#if draft.drops && !piece.royal}
        <Toggle
          label={t('war-editor-one-per-file')}
          bind:checked={() => piece.one_per_file ?? false, (on) => (piece.one_per_file = on)}
        />
        <Toggle
          label={t('war-editor-no-drop-mate')}
          bind:checked={() => piece.no_drop_mate ?? false, (on) => (piece.no_drop_mate = on)}
        />
        <Toggle
          label={t('war-editor-no-first-rank-drop')}
          bind:checked={() => piece.no_first_rank_drop ?? false, (on) => (piece.no_first_rank_drop = on)}
        />
      {/if}
    </div>

    <div class="stack">
      {#if piece.royal}
        <Field label={t('war-editor-castles-with')}>
          <select bind:value={() => piece.castling?.with ?? '', castleWith}>
            <option value="">{t('war-editor-nothing')}</option>
            {#each others as { letter, name } (letter)}<option value={letter}>
                {t('war-editor-partner', { piece: name })}
              </option>{/each}
          </select>
        </Field>
        {#if piece.castling}
          {const castling = $derived(piece.castling)}
          <NumberField label={t('war-editor-castling-squares')} from={2} to={7} bind:value={castling.squares} />
          <NumberField
            label={t('war-editor-castling-long')}
            from={2}
            to={7}
            bind:value={() => castling.long ?? castling.squares, (squares) => (castling.long = squares)}
          />
        {/if}
      {:else}
        <LetterChoice
          label={t(promotion ? 'war-editor-promotes-to' : 'war-editor-promotes-to-nothing')}
          pieces={promotions}
          bind:value={() => promotion?.to, promoteTo}
        />
        {#if mayHaveForm}
          <button class="button small" onclick={() => addPromotedForm(draft, piece)}>{t('war-editor-add-form')}</button>
        {/if}
      {/if}
      {#if promotion}
        <NumberField
          label={t('war-editor-where')}
          from={1}
          to={half}
          name={(depth) => t('war-editor-last-ranks', { depth })}
          bind:value={() => promotion.ranks ?? 1, (depth) => (promotion.ranks = depth)}
        />
        <Toggle
          label={t('war-editor-promotion-optional')}
          bind:checked={() => promotion.optional ?? false, (on) => (promotion.optional = on)}
        />
        <Toggle
          label={t('war-editor-promotion-from-captured')}
          bind:checked={() => promotion.from_captured ?? false, (on) => (promotion.from_captured = on)}
        />
      {/if}
    </div>
  </div>
{/if}

<script lang="ts">
  import { api, call } from '../../api/client';
  import type { Description } from '../../game/types';
  import Load from '../../ui/Load.svelte';
  import { fetchBoard } from '../../guide/board';
  import Position from '../../guide/Position.svelte';
  import Step from '../../guide/Step.svelte';
  import { t } from '../../words';

  const against = async (white: string): Promise<Description> =>
    (await fetchBoard({ armies: { white, black: 'chess' } })).board;
  const onFairTerms = async (): Promise<Description> =>
    (await call(api.POST('/api/preview', { body: { game: 'war', white: 'jungle', black: 'chess', terms: 'fair' } })))
      .board;
  const fetchBoards = (): Promise<[Description, Description, Description, Description]> =>
    Promise.all([against('xiangqi'), against('shogi'), against('jungle'), onFairTerms()]);
  const startOf = ({ start }: { start: string }): string => start.split(/[ []/)[0] ?? '';
</script>

<Load from={fetchBoards}>
  {#snippet children([xiangqi, shogi, jungle, fair])}
    <Step title={t('war-guide-armies')}>
      {#snippet picture()}<Position
          layout={shogi}
          fen={startOf(shogi)}
          label={t('war-guide-armies-picture')}
        />{/snippet}
      {t('war-guide-armies-text')}
    </Step>
    <Step title={t('war-guide-xiangqi')}>
      {#snippet picture()}
        <Position
          layout={xiangqi}
          fen="4k4/1r7/9/9/1p7/9/9/1C7/4A4/3K5"
          moves="b3b9"
          label={t('war-guide-xiangqi-picture')}
        />
      {/snippet}
      {t('war-guide-xiangqi-text')}
    </Step>
    <Step title={t('war-guide-shogi')}>
      {#snippet picture()}
        <Position
          layout={{ ...shogi, terrain: [] }}
          fen="1k3/4r/2N~2/5/2K2"
          moves="N~@c3"
          check="b5"
          label={t('war-guide-shogi-picture')}
        />
      {/snippet}
      {t('war-guide-shogi-text')}
    </Step>
    <Step title={t('war-guide-jungle')}>
      {#snippet picture()}<Position
          layout={jungle}
          fen={startOf(jungle)}
          label={t('war-guide-jungle-picture')}
        />{/snippet}
      {t('war-guide-jungle-text')}
    </Step>
    <Step title={t('war-guide-fair')}>
      {#snippet picture()}
        <Position layout={fair} fen={startOf(fair)} label={t('war-guide-fair-picture')} />
      {/snippet}
      {t('war-guide-fair-text')}
    </Step>
  {/snippet}
</Load>

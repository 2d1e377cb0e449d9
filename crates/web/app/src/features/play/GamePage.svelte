<script lang="ts">
  import { untrack } from 'svelte';
  import { account } from '../../api/account.svelte';
  import { api, bearer, call } from '../../api/client';
  import type { ApiError } from '../../api/problem';
  import { keepSeats, tokensFor } from '../../game/seats';
  import type { GameView } from '../../game/types';
  import type { Feature } from '../../shell/feature';
  import { features } from '../../shell/features';
  import { router } from '../../shell/router.svelte';
  import Load from '../../ui/Load.svelte';
  import LiveGame from './LiveGame.svelte';

  let { id }: { id: string } = $props();

  type Table = Awaited<ReturnType<NonNullable<Feature['table']>['load']>>['default'];

  /** A member's seats are theirs on any device. */
  async function ownTokens(): Promise<string[]> {
    if (tokensFor(id).length > 0) return tokensFor(id);
    await account.ready;
    if (!account.member) return [];
    const request = api.POST('/api/games/{id}/seats', { params: { path: { id } } });
    // One whose session has ended meanwhile can still watch.
    const { tokens } = await call(request).catch((error: ApiError) =>
      error.status === 401 ? { tokens: [] } : Promise.reject(error),
    );
    if (tokens.length > 0) keepSeats(id, tokens, true);
    return tokens;
  }

  async function open(): Promise<{ view: GameView; tokens: string[]; Table: Table }> {
    // A link from the player's other device carries the seats in its fragment, which no server or log sees.
    const brought = router.hash.split(',').filter(Boolean);
    const tokens = brought.length > 0 ? brought : await ownTokens();
    const view = await call(api.GET('/api/games/{id}', { params: { path: { id } }, headers: bearer(tokens[0]) }));
    if (brought.length > 0) {
      keepSeats(id, brought);
      router.go(router.path, { replace: true });
    }
    const special = features.find(({ table }) => table?.when(view))?.table;
    const { default: Table } = await (special?.load() ?? import('./BoardTable.svelte'));
    return { view, tokens, Table };
  }
</script>

<Load from={() => untrack(open)}>
  {#snippet children({ view, tokens, Table })}
    <LiveGame {view} {tokens}>
      {#snippet children(session)}<Table {session} />{/snippet}
    </LiveGame>
  {/snippet}
</Load>

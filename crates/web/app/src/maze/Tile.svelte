<!-- @component What lies on one square, centred on the origin. Each has a pattern or a picture, so colour is never needed. -->
<script lang="ts">
  import flag from 'art:emoji/chequered-flag';
  import coin from 'art:emoji/coin';
  import tree from 'art:emoji/evergreen-tree';
  import fire from 'art:emoji/fire';
  import Picture from '../ui/Picture.svelte';

  const FILLS: Record<string, string> = {
    '#': '#858a91',
    '~': '#5aa7d4',
    '^': '#8e2413',
    o: '#5d4a3b',
    '*': '#a9cf8b',
  };
  const WAVE = 'q9-10 18 0t18 0 18 0';

  let { symbol }: { symbol: string } = $props();
</script>

{#if FILLS[symbol]}
  <rect x="-50" y="-50" width="100" height="100" fill={FILLS[symbol]} shape-rendering="crispEdges" />
{/if}
{#if symbol === '#'}
  <path d="M-50-50h50v25h-50zM25-25h25v25h-25zM-50-25h25v25h-25zM0 0h50v25h-50zM-25 25h50v25h-50z" fill="#969ba2" />
  <path
    d="M-50-49h100m0 24h-100m0 25h100m0 25h-100M0-50v25M-49-50v25M-25-25v25M25-25v25M0 0v25M-49 0v25M-25 25v25M25 25v25"
    fill="none"
    stroke="#4b4f56"
    stroke-width="3"
  />
{:else if symbol === '~'}
  <path
    d="M-36-24{WAVE}M-18 2{WAVE}M-36 28{WAVE}"
    fill="none"
    stroke="#eaf7fd"
    stroke-width="4"
    stroke-linecap="round"
  />
{:else if symbol === '^'}
  <path d="M-50 30q12-10 25 0t25 0 25 0 25 0v20h-100z" fill="#d9531e" />
  <Picture art={fire} y={-4} size={66} />
{:else if symbol === 'o'}
  <path d="M-44-8l14-22 16 5 13-17 16 14 20-4 9 26-10 14 5 21-22 3-12 12-17-13-21 2 1-19z" fill="#2b2019" />
  <path d="M-32-2l10-14 14 3 9-12 12 11 14-1 5 14-7 10 2 13-16 1-8 8-13-10-14 1z" fill="#080606" />
{:else if symbol === '*'}
  <Picture art={tree} x={-19} y={-12} size={64} />
  <Picture art={tree} x={16} y={10} size={72} />
{:else if symbol === '$'}
  <circle r="31" fill="#6b4508" />
  <Picture art={coin} size={64} />
{:else if symbol === '>'}
  <circle r="43" fill="#fffdf4" stroke="#1f6b52" stroke-width="6" />
  <Picture art={flag} x={3} size={58} />
{/if}

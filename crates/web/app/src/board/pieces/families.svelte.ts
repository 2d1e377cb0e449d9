import type { Component } from 'svelte';
import type { PieceSet } from '../notation';
import type { Side } from '../types';

export interface FamilyProps {
  /** The part of the art key after the slash. */
  name: string;
  side: Side;
  set: PieceSet;
  /** Whether the piece belongs to the player at the top of the screen. */
  far: boolean;
}
type Family = Component<FamilyProps>;

/** Each family's pictures by name, and the component that draws them, fetched when first seen. */
const FAMILIES: Record<string, { names: string; load: () => Promise<{ default: Family }> }> = {
  chess: {
    names: 'king queen rook bishop knight pawn archbishop chancellor',
    load: () => import('./ChessPiece.svelte'),
  },
  xiangqi: {
    names: 'general advisor elephant horse chariot cannon soldier',
    load: () => import('./XiangqiPiece.svelte'),
  },
  shogi: {
    names:
      'king rook bishop gold silver knight lance pawn dragon horse promoted-silver promoted-knight promoted-lance tokin',
    load: () => import('./ShogiPiece.svelte'),
  },
  shatranj: {
    names: 'shah counsellor elephant horse rook pawn',
    load: () => import('./ShatranjPiece.svelte'),
  },
  jungle: {
    names: 'rat cat dog wolf leopard tiger lion elephant',
    load: () => import('./JunglePiece.svelte'),
  },
  janggi: {
    names: 'general guard elephant horse chariot cannon soldier',
    load: () => import('./JanggiPiece.svelte'),
  },
  orda: { names: 'khan lancer kheshig archer yurt', load: () => import('./OrdaPiece.svelte') },
  betza: {
    names:
      'bede waffle fad cardinal charging-rook fibnif charging-knight colonel short-rook woody-rook half-duck chancellor berolina-pawn',
    load: () => import('./BetzaPiece.svelte'),
  },
  fairy: {
    names: 'amazon nightrider grasshopper camel zebra wildebeest champion wizard squirrel commoner wazir dabbaba vao',
    load: () => import('./FairyPiece.svelte'),
  },
};

export const ART_KEYS: readonly string[] = Object.entries(FAMILIES).flatMap(([family, { names }]) =>
  names.split(' ').map((name) => `${family}/${name}`),
);

const fetched = $state<Record<string, Family | 'failed'>>({});
const asked: Record<string, Promise<unknown>> = {};

/** What draws an art key: null if nothing can, undefined while it is on its way. */
export function familyOf(art: string): Family | null | undefined {
  const [family = ''] = art.split('/');
  const source = ART_KEYS.includes(art) ? FAMILIES[family] : undefined;
  if (!source) return null;
  asked[family] ??= source.load().then(
    (module) => (fetched[family] = module.default),
    () => (fetched[family] = 'failed'),
  );
  const found = fetched[family];
  return found === 'failed' ? null : found;
}

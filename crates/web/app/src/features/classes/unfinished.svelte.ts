// What a coach is in the middle of, by class.
import { SvelteMap } from 'svelte/reactivity';
import type { Schema } from '../../api/client';
import { stored } from '../../lib/storage.svelte';
import type { HomeworkTask } from './tasks';

/** They hold passwords, so they outlast a visit to another page but are never stored. */
export const unprintedCards = new SvelteMap<string, Schema<'SignIn'>[]>();

export interface HomeworkDraft {
  title: string;
  chosen: { task: HomeworkTask; title?: string }[];
}

export const homeworkDraft = (id: string): { value: HomeworkDraft | null } => stored(`classes.draft.${id}`, null);

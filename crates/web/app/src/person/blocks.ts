import { api, call } from '../api/client';
import { confirm } from '../ui/messages.svelte';
import { t } from '../words';

export async function fetchBlocked(): Promise<string[]> {
  return (await call(api.GET('/api/account/blocks'))).names;
}

/** Asks first, and tells whether the answer was yes. */
export async function block(name: string): Promise<boolean> {
  const title = t('calls-block-question', { name });
  const isSure = await confirm({ title, text: t('calls-block-text'), yes: t('members-block'), danger: true });
  if (isSure) await call(api.PUT('/api/account/blocks/{name}', { params: { path: { name } } }));
  return isSure;
}

export async function unblock(name: string): Promise<void> {
  await call(api.DELETE('/api/account/blocks/{name}', { params: { path: { name } } }));
}

import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import { Live, type LiveOptions } from './live.svelte';

type Message<Page> = { now: number } & ({ type: 'page'; page: Page } | { type: 'patch'; patch: JSONPatchDocument });

export type PageLine<Page> = Live<Message<Page>>;

interface Options<Page> extends Omit<LiveOptions<Page>, 'onmessage'> {
  /** Gets the whole page after each change, and the hall's time. */
  onpage: (page: Page, now: number) => void;
}

/** Opens a socket that sends a page and then patches. A patch copies only what it touches, so only that is drawn again. */
export function followPage<Page>(path: string, { onpage, ...options }: Options<Page>): PageLine<Page> {
  let page: Page;
  const onmessage = (message: Message<Page>): void => {
    page = message.type === 'page' ? message.page : immutableJSONPatch<Page>(page, message.patch);
    onpage(page, message.now);
  };
  return new Live(path, { ...options, onmessage });
}

import { untrack } from 'svelte';
import { account } from '../../api/account.svelte';
import { api, call, type Schema } from '../../api/client';
import { followPage, type PageLine } from '../../api/live-page.svelte';
import { untilAnswered } from '../../api/retry';
import { randomKey } from '../../lib/random';
import { outbox } from '../../person/outbox.svelte';
import { fetchBoard } from '../../study/source';
import { Study, type Keeper, type Tree } from '../../study/study.svelte';
import { t } from '../../words';
import { differences } from './differences';

/** So that a comment goes to the hall in phrases, and not in letters. */
const TYPING_MS = 700;

/** This page's name among editors and presenters. */
export const PAGE = randomKey();

/** A study as the hall tells of it. Create it while a component is set up. */
export class SharedStudy {
  view = $state.raw<Schema<'Study'>>();
  isGone = $state(false);
  readonly live: PageLine<Schema<'StudyMessage'>>;

  constructor(readonly id: string) {
    this.live = followPage(`/api/studies/${id}/live?patches=true`, {
      onpage: (view) => (this.view = view),
      onrefused: () => (this.isGone = true),
    });
    $effect(() => () => this.live.close());
  }
}

function fetchChapter(id: string, chapter: string, signal?: AbortSignal): Promise<Schema<'Chapter'>> {
  return call(api.GET('/api/studies/{id}/chapters/{chapter}', { params: { path: { id, chapter } }, signal }));
}

/** A chapter in the hall. An editor's changes go there through the outbox, and a reader's last until it next changes. */
export class SharedChapter implements Keeper {
  #known: Schema<'Chapter'>;
  /** The tree with this page's changes, until the hall's has them too. */
  #own = $state.raw<Tree>();
  /** The tree as of the last parcel, while later changes wait. */
  #queued = $state.raw<Tree>();
  #holds = $state(0);
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #topic: string;

  constructor(
    private readonly shared: SharedStudy,
    readonly id: string,
    first: Schema<'Chapter'>,
  ) {
    this.#known = $state.raw(first);
    this.#topic = `study/${shared.id}`;
  }

  get tree(): Tree {
    return this.#own ?? this.#known.game;
  }

  keep(tree: Tree): void {
    if (this.shared.view?.may_edit) this.#queued ??= this.tree;
    this.#own = tree;
    clearTimeout(this.#timer);
    if (this.#holds > 0) this.#timer = setTimeout(() => this.flush(), TYPING_MS);
    else this.flush();
  }

  hold(): () => void {
    untrack(() => this.#holds++);
    return () => {
      this.#holds--;
      this.flush();
    };
  }

  flush(): void {
    const edits = this.#queued ? differences(this.#queued, this.tree, this.#known.revision) : [];
    this.#queued = undefined;
    if (edits.length === 0) return;
    const body: Schema<'StudyCommand'> = { type: 'edit', chapter: this.id, editor: PAGE, edits };
    const label = t('studies-parcel', { title: this.shared.view?.title ?? '' });
    outbox.queue({
      topic: this.#topic,
      label,
      method: 'POST',
      path: `/api/studies/${this.shared.id}/commands`,
      body,
      member: account.member?.name,
    });
  }

  /** Fetches the hall's tree whenever that has news and nothing of this page's is on its way. Call it in an effect. */
  follow(signal: AbortSignal): void {
    const { view } = this.shared;
    const revision = view?.chapters.find(({ id }) => id === this.id)?.revision ?? 0;
    const isSettled = this.#holds === 0 && !this.#queued && outbox.waiting(this.#topic).length === 0;
    if (!isSettled || (revision <= this.#known.revision && !(this.#own && view?.may_edit))) return;
    const adopt = (chapter: Schema<'Chapter'>): void => {
      if (signal.aborted) return;
      this.#known = chapter;
      this.#own = undefined;
    };
    // A chapter that is gone leaves the page by the socket's news.
    untilAnswered((attempt) => fetchChapter(this.shared.id, this.id, attempt), { signal }).then(adopt, () => {});
  }
}

export async function openChapter(shared: SharedStudy, id: string): Promise<{ study: Study; chapter: SharedChapter }> {
  const first = await untilAnswered((signal) => fetchChapter(shared.id, id, signal));
  const { armies, game } = first;
  const { board } = await untilAnswered((signal) => fetchBoard({ armies, fen: game.start_fen }, signal));
  const chapter = new SharedChapter(shared, id, first);
  return { study: new Study({ armies, layout: board, game }, chapter), chapter };
}

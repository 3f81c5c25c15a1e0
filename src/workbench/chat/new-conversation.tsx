import type { ReactNode } from 'react';
import type { Locale } from '../../../machines/protocol.js';
import { readyValue, type Setup } from '../state/page-state.js';
import { isSending, shownFlow } from '../state/selectors.js';
import { usePage, useWorkbench } from '../state/use-workbench.js';
import { PendingMessage } from './pending.js';

const languages: [Setup['locale'], string][] = [
  [undefined, 'Not set'],
  ['en', 'English'],
  ['zh-TW', '繁體中文'],
  ['zh-CN', '简体中文'],
];

export function NewConversation(): ReactNode {
  const { store } = useWorkbench();
  const setup = usePage((page) => page.setup);
  const flows = usePage((page) => readyValue(page.overview)?.flows ?? []);
  const sending = usePage(isSending);
  const change = (setup: Partial<Setup>): void => store.trigger.setupChanged({ setup });

  return (
    <div className="new-conversation">
      <h2>New conversation</h2>
      <p>Talk to a flow as its user would, and watch each turn move through the chart.</p>
      <fieldset disabled={sending}>
        <legend>Flow</legend>
        <div className="segments">
          {flows.map(({ id }) => (
            <label key={id}>
              <input type="radio" name="flow" checked={id === setup.flow} onChange={() => change({ flow: id })} />
              {id}
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset disabled={sending}>
        <legend>Language</legend>
        <div className="segments">
          {languages.map(([locale, name]) => (
            <label key={name} lang={locale}>
              <input type="radio" name="locale" checked={locale === setup.locale} onChange={() => change({ locale })} />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <label className="field">
        <span>User</span>
        <input value={setup.userId} disabled={sending} onChange={({ target }) => change({ userId: target.value })} />
      </label>
      <div className="openers" lang={setup.locale}>
        {sending ? <PendingMessage /> : <Suggestions locale={setup.locale ?? 'en'} />}
      </div>
    </div>
  );
}

function Suggestions({ locale }: { locale: Locale }): ReactNode {
  const { send } = useWorkbench();
  const texts = usePage((page) => shownFlow(page)?.suggestions[locale] ?? []);
  if (!texts.length) return null;
  return (
    <>
      <h3 lang="en">Try a first message</h3>
      {texts.map((text) => (
        <button key={text} type="button" className="choice" onClick={() => send({ type: 'message', text })}>
          {text}
        </button>
      ))}
    </>
  );
}

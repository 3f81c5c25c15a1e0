import { type ReactNode, useLayoutEffect } from 'react';
import { Button } from '../parts/button.js';
import { Icon } from '../parts/icon.js';
import { usePage, useWorkbench } from '../state/use-workbench.js';

export function TopBar({ modelNotice }: { modelNotice: string | null }): ReactNode {
  const { store } = useWorkbench();
  const listShown = usePage((page) => page.listShown);
  return (
    <header className="top-bar">
      <h1>
        <img src="workbench/icon.svg" alt="" />
        <span>Turnstate</span>
      </h1>
      <Button
        icon="sidebar"
        look="quiet"
        aria-expanded={listShown}
        onClick={() => store.trigger.listToggled({ shown: !listShown })}
      >
        Conversations
      </Button>
      <Button icon="plus" look="quiet" onClick={() => store.trigger.conversationBegun()}>
        New
      </Button>
      <p className="model-notice" title={modelNotice ?? undefined}>
        {modelNotice && <Icon name="info" />}
        <span>{modelNotice}</span>
      </p>
      <ThemeSwitch />
    </header>
  );
}

function ThemeSwitch(): ReactNode {
  const { store } = useWorkbench();
  const theme = usePage((page) => page.theme);
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme ?? '';
  }, [theme]);

  return (
    <Button
      icon={isDark ? 'sun' : 'moon'}
      look="quiet"
      label={isDark ? 'Use the light theme' : 'Use the dark theme'}
      onClick={() => store.trigger.themeChosen({ theme: isDark ? 'light' : 'dark' })}
    />
  );
}

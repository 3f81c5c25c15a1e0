import type { Preferences } from './page-state.js';
import type { PageStore } from './store.js';

const tokenKey = 'turnstate.token';
const themeKey = 'turnstate.theme';

export function readPreferences(): Preferences {
  const theme = ifAllowed(() => localStorage.getItem(themeKey));
  return {
    token: ifAllowed(() => sessionStorage.getItem(tokenKey)) ?? '',
    theme: theme === 'light' || theme === 'dark' ? theme : null,
  };
}

/** The token lasts as long as the tab. */
export function keepPreferences(store: PageStore): void {
  store.select(({ token }) => token).subscribe((token) => ifAllowed(() => sessionStorage.setItem(tokenKey, token)));
  store.select(({ theme }) => theme).subscribe((theme) => ifAllowed(() => localStorage.setItem(themeKey, theme ?? '')));
}

/** A browser that blocks cookies throws whenever its storage is used. */
function ifAllowed<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Button } from '../parts/button.js';
import { usePage, useWorkbench } from '../state/use-workbench.js';

export function TokenForm(): ReactNode {
  const { store, connect } = useWorkbench();
  const wasRefused = usePage((page) => page.token !== '');
  const [token, setToken] = useState('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    store.trigger.tokenGiven({ token: token.trim() });
    void connect();
  }

  return (
    <form className="token-form" onSubmit={submit}>
      <img src="workbench/icon.svg" alt="" />
      <h1>The workbench is for operators</h1>
      <p>
        Enter an operator’s token, such as the server’s <code>TURNSTATE_TOKEN</code>. It is kept until this tab closes.
      </p>
      <input
        ref={focus}
        type="password"
        aria-label="Token"
        placeholder="Token"
        required
        pattern="[ -~]+"
        title="A token has only ASCII characters."
        value={token}
        onChange={({ target }) => setToken(target.value)}
      />
      {wasRefused && (
        <p className="error" role="alert">
          The server did not accept that token as an operator’s.
        </p>
      )}
      <Button type="submit" look="primary">
        Continue
      </Button>
    </form>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}

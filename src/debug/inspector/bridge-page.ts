import { createHash } from 'node:crypto';

const style =
  'html, body, iframe { width: 100%; height: 100%; margin: 0; border: 0; display: block }' +
  'p { position: fixed; inset: auto 0 0; margin: 0; padding: 8px 16px; font: 14px system-ui; background: #fde68a }';

/** Events go to the viewer's frame alone, and only after it has said that it is ready. Each handshake starts afresh. */
const script = `
const frame = document.querySelector('iframe');
const notice = document.querySelector('p');
const viewer = new URL(frame.dataset.src).origin;
let stream;
addEventListener('message', ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== viewer || data?.type !== '@statelyai.connected') return;
  stream?.close();
  stream = new EventSource(location.pathname + '/events');
  stream.onopen = () => { notice.hidden = true; };
  stream.onmessage = (message) => frame.contentWindow.postMessage(JSON.parse(message.data), viewer);
  stream.onerror = () => { notice.hidden = false; notice.textContent = 'Turnstate has stopped sending.'; };
});
frame.src = frame.dataset.src;
`;

/** The local page that frames Stately's viewer, which has no way of its own to reach a process. */
export function bridgePage(viewer: URL): { html: string; policy: string } {
  const address = viewer.href.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Turnstate inspector</title>
<style>${style}</style>
<iframe title="Stately's inspector" data-src="${address}" referrerpolicy="no-referrer"></iframe>
<p role="status">Waiting for ${address}, which this browser has to be able to reach.</p>
<script>${script}</script>
</html>`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "connect-src 'self'",
    `frame-src ${viewer.origin}`,
    "frame-ancestors 'none'",
  ].join('; ');
  return { html, policy };
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

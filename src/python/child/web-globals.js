// Runs inside the realm, which starts with nothing but the language. Pyodide needs these few globals as well, and
// Node's own must stay outside.
{
  const ignore = () => {};
  const timeOrigin = Date.now();
  const base64Digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

  const fromCodeUnits = (units) => {
    let text = '';
    for (let at = 0; at < units.length; at += 8192) text += String.fromCharCode(...units.subarray(at, at + 8192));
    return text;
  };

  class TextEncoder {
    encode(text = '') {
      return Uint8Array.from(unescape(encodeURIComponent(text.toWellFormed())), (byte) => byte.charCodeAt(0));
    }

    encodeInto(text, target) {
      const bytes = this.encode(text);
      target.set(bytes);
      return { read: text.length, written: bytes.length };
    }
  }

  class TextDecoder {
    constructor(encoding = 'utf-8') {
      this.encoding = encoding;
    }

    decode(source = new Uint8Array()) {
      const bytes = new Uint8Array(source.buffer ?? source, source.byteOffset, source.byteLength);
      if (this.encoding === 'utf-16le') return fromCodeUnits(new Uint16Array(bytes.slice().buffer));
      const latin1 = fromCodeUnits(bytes);
      if (this.encoding === 'latin1') return latin1;
      try {
        return decodeURIComponent(escape(latin1));
      } catch {
        return latin1.replace(/[\x80-\xff]/g, '\ufffd');
      }
    }
  }

  const btoa = (binary) =>
    binary.replace(/.{1,3}/gs, (group) => {
      const bits = (group.charCodeAt(0) << 16) | (group.charCodeAt(1) << 8) | group.charCodeAt(2);
      const digits = [18, 12, 6, 0].map((shift) => base64Digits[(bits >> shift) & 63]).join('');
      return digits.slice(0, group.length + 1).padEnd(4, '=');
    });

  const atob = (encoded) =>
    encoded.replaceAll('=', '').replace(/.{1,4}/g, (group) => {
      const bits = [...group.padEnd(4, 'A')].reduce((sum, digit) => (sum << 6) | base64Digits.indexOf(digit), 0);
      return String.fromCharCode(bits >> 16, (bits >> 8) & 255, bits & 255).slice(0, group.length - 1);
    });

  Object.assign(globalThis, {
    TextEncoder,
    TextDecoder,
    atob,
    btoa,
    console: { log: ignore, info: ignore, debug: ignore, warn: ignore, error: ignore },
    performance: { timeOrigin, now: () => Date.now() - timeOrigin },
    setTimeout: () => 0,
    clearTimeout: ignore,
  });

  // Node implements these two, and they would reject with errors of Node's.
  delete WebAssembly.compileStreaming;
  delete WebAssembly.instantiateStreaming;
}

// Runs in the page before the interface, in the place of Tauri's own script. link.ts is the other end.
(() => {
  /** @type {Map<number, (message: unknown) => void>} */
  const callbacks = new Map();
  /** @type {Map<number, string>} each listener's event, by its callback */
  const listeners = new Map();
  let serial = 0;

  /** @type {(event: string, payload: unknown) => boolean} */
  const emit = (event, payload) => {
    const hearing = [...listeners].filter(([, heard]) => heard === event);
    for (const [id] of hearing) callbacks.get(id)?.({ event, id, payload });
    return hearing.length > 0;
  };

  /** @type {(command: string, args?: Record<string, unknown>) => Promise<unknown>} */
  const invoke = async (command, args = {}) => {
    if (command === "plugin:event|listen") {
      listeners.set(Number(args.handler), String(args.event));
      return args.handler;
    }
    if (command === "plugin:event|unlisten") return void listeners.delete(Number(args.eventId));
    const { ok, body } = await window.callBridge(command, JSON.stringify(args));
    const value = typeof body === "string" ? JSON.parse(body) : body.buffer;
    if (ok) return value;
    throw value;
  };

  window.bridged = { emit, deliver: (channel, json) => callbacks.get(channel)?.(JSON.parse(json)) };
  Object.assign(window, {
    __TAURI_EVENT_PLUGIN_INTERNALS__: { unregisterListener() {} },
    __TAURI_INTERNALS__: {
      metadata: { currentWindow: { label: "main" }, currentWebview: { label: "main" } },
      invoke,
      /** @type {(callback: (message: unknown) => void) => number} */
      transformCallback: (callback) => {
        callbacks.set(++serial, callback);
        return serial;
      },
      /** @type {(id: number) => void} */
      unregisterCallback: (id) => void callbacks.delete(id),
    },
  });

  // Rejected promises are no faults: the interface shows them as errors.
  addEventListener("error", ({ error, message }) => window.reportFault(error?.stack ?? message));
  addEventListener("securitypolicyviolation", ({ blockedURI, violatedDirective }) =>
    window.reportFault(`The security policy's ${violatedDirective} blocked ${blockedURI}`),
  );
})();

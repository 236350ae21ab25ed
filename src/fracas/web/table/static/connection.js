// Says when the server does not answer, and waits for it. Every page starts it.

/** @typedef {{
 *   on(event: string, listener: (error: Error) => void): void,
 *   off(event: string): void,
 *   emitWithAck(event: string): Promise<unknown>,
 *   connected: boolean,
 *   io: {opts: {transports: unknown[]}},
 * }} Socket */

const NOTICEABLE = 500; // milliseconds
const banner = Object.assign(document.createElement("p"), { className: "connection", hidden: true, role: "status" });
/** What is overdue: replies, and the socket while it is down. */
const overdue = new Set();

/** @param {unknown} what @param {boolean} late */
function mark(what, late) {
  if (late) overdue.add(what);
  else overdue.delete(what);
  banner.hidden = !overdue.size;
}

/** The banner shows for as long as the reply is late.
 * @template T @param {Promise<T>} reply */
export function awaited(reply) {
  const timer = setTimeout(mark, NOTICEABLE, reply, true);
  return reply.finally(() => {
    clearTimeout(timer);
    mark(reply, false);
  });
}

/** @param {Socket} socket */
function watch(socket) {
  socket.on("disconnect", () => mark(socket, true));
  socket.on("connect", () => mark(socket, false));
  // NiceGUI would reload after two timeouts, onto the browser's error page.
  socket.off("connect_error");
  socket.on("connect_error", (error) => {
    mark(socket, true);
    if (error.message === "Implicit handshake failed") location.reload(); // it answers, but has forgotten this page
    if (error.message === "timeout") socket.io.opts.transports.reverse(); // a proxy may let only one kind through
  });
  // A network that drops packets closes nothing, so each tap checks it.
  const check = () => socket.connected && awaited(socket.emitWithAck("still_there")).catch(() => {});
  addEventListener("click", check, true);
  addEventListener("offline", check);
  document.addEventListener("visibilitychange", check);
}

/** @param {string} text */
export function watchConnection(text) {
  banner.textContent = text;
  document.body.append(banner);
  // NiceGUI opens its socket once the page is drawn, and announces it to nobody.
  const looking = setInterval(() => {
    const { socket } = /** @type {{socket?: Socket}} */ (globalThis);
    if (!socket) return;
    clearInterval(looking);
    watch(socket);
  }, 50);
}

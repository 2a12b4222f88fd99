// Stands between a page and the server's websocket, to delay, lose or cut what passes.
import type { Page, WebSocketRoute } from "@playwright/test";
import type { Request } from "../src/generated/wire";

export class Network {
  private down = false;
  private held?: (() => void)[];
  private socket?: WebSocketRoute;

  static async of(page: Page) {
    const network = new Network();
    await page.routeWebSocket("**/api/ws", (socket) => network.proxy(socket));
    return network;
  }

  /** Commands still reach the server, but only the answers to pings come back, so the page keeps its socket. */
  holdAnswers() {
    this.held = [];
  }

  /** Whatever was held is lost. */
  async cut() {
    this.down = true;
    this.held = undefined;
    await this.socket?.close();
  }

  restore() {
    this.down = false;
    for (const deliver of this.held ?? []) deliver();
    this.held = undefined;
  }

  private async proxy(socket: WebSocketRoute) {
    if (this.down) return socket.close();
    this.socket = socket;
    const server = socket.connectToServer();
    const pings = new Set<string | null | undefined>();
    socket.onMessage((message) => {
      const { type, id } = JSON.parse(String(message)) as Partial<Request>;
      if (type === "ping") pings.add(id ?? null);
      server.send(message);
    });
    server.onMessage((message) => {
      const { id } = JSON.parse(String(message)) as { id?: string | null };
      if (this.held && !pings.has(id)) this.held.push(() => socket.send(message));
      else socket.send(message);
    });
  }
}

/**
 * Lets the next request to `url` reach the server, and loses its answer.
 * With `keepCookie` only the body is lost, as when a connection breaks after the headers.
 */
export async function loseAnswer(page: Page, url: string, { keepCookie = false } = {}) {
  await page.route(
    url,
    async (route) => {
      const request = route.request();
      if (keepCookie) await route.fetch();
      else {
        const { cookie = "", origin = "" } = await request.allHeaders();
        await fetch(request.url(), {
          method: request.method(),
          headers: { cookie, origin },
          body: request.postData(),
        });
      }
      await route.abort();
    },
    { times: 1 },
  );
}

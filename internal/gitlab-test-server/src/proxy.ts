import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect, createServer as createTcpServer, type Server, type Socket } from "node:net";

export interface TestProxy {
  /** For HTTP_PROXY. */
  url: string;
  /** The address of the hidden server. It answers through the proxy, and drops every direct connection. */
  hiddenUrl: string;
  /** Each as `METHOD target`, with its Proxy-Authorization header. */
  requests: { line: string; authorization: string | undefined }[];
  close(): Promise<void>;
}

/** A forward proxy on loopback that is the only way to the loopback server at `url`, and leads nowhere else. */
export async function startProxy(url: string): Promise<TestProxy> {
  const server = new URL(url);
  const requests: TestProxy["requests"] = [];
  const wall = createTcpServer((socket) => socket.resetAndDestroy());
  const hiddenHost = await listening(wall);

  const proxy = createServer((incoming, response) => {
    const { method, url: target = "", headers } = incoming;
    requests.push({ line: `${method} ${target}`, authorization: headers["proxy-authorization"] });
    const wanted = URL.parse(target);
    if (wanted?.host !== hiddenHost) return void response.writeHead(403).end("The proxy does not allow this host.");
    const onward = request(new URL(wanted.pathname + wanted.search, server), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });

  const tunnels = new Set<Socket>();
  proxy.on("connect", ({ url: target, headers }, client: Socket) => {
    requests.push({ line: `CONNECT ${target}`, authorization: headers["proxy-authorization"] });
    tunnels.add(client.on("error", () => client.destroy()));
    if (target !== hiddenHost) return void client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const onward = connect(Number(server.port), server.hostname).on("error", () => client.destroy());
    tunnels.add(onward);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    client.pipe(onward).pipe(client);
  });

  return {
    url: `http://${await listening(proxy)}`,
    hiddenUrl: `${server.protocol}//${hiddenHost}`,
    requests,
    async close(): Promise<void> {
      for (const tunnel of tunnels) tunnel.destroy();
      proxy.close().closeAllConnections();
      await Promise.all([once(proxy, "close"), once(wall.close(), "close")]);
    },
  };
}

async function listening(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

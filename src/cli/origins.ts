import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopback } from "../sync/addresses.ts";

export const originOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

/** The origins at which other devices can reach a listener, with a home network's first. */
export function originsOf({ address, port }: AddressInfo, cards = networkInterfaces()): string[] {
  if (address !== "0.0.0.0" && address !== "::")
    return isLoopback(address) ? [] : [originOf(address, port)];
  const atHome = (host: string) => Number(host.startsWith("192.168."));
  return Object.values(cards)
    .flatMap((card) => card ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((card) => card.address)
    .sort((a, b) => atHome(b) - atHome(a))
    .map((host) => originOf(host, port));
}

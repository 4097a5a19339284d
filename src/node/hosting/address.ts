import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERYWHERE = ['0.0.0.0', '::'];
/** Home networks first, since containers take 172.x too. Then anything but link-local. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/];

export const isLoopback = (address: string): boolean => /^(::ffff:)?127\.|^::1$/.test(address);

/** Where others can most likely reach a server that listens at this address. */
export function originOf(
  { address, port }: Omit<AddressInfo, 'family'>,
  interfaces = networkInterfaces,
): string {
  const own = (): string[] =>
    Object.values(interfaces())
      .flat()
      .flatMap((each) => (each?.family === 'IPv4' && !each.internal ? [each.address] : []));
  const host = EVERYWHERE.includes(address)
    ? (PRIVATE_RANGES.flatMap((pattern) => own().filter((each) => pattern.test(each)))[0] ??
      '127.0.0.1')
    : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

// A shared link holds its files after the #, which a browser never sends to the server.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const MOST_BYTES = 1_000_000;

export function linkTo(name, files) {
  const data = strToU8(JSON.stringify({ name, files }));
  if (data.length > MOST_BYTES) throw new Error("This file is too large for a link. Download it instead.");
  const code = btoa(strFromU8(deflateSync(data), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  return `${location.origin}${location.pathname}#share=${code.replaceAll("=", "")}`;
}

const isPath = (name) =>
  name.endsWith(".py") && name.split("/").every((part) => /^[^.\\\0][^\\\0]{0,120}$/.test(part));

export function readLink(code) {
  try {
    const packed = strToU8(atob(code.replaceAll("-", "+").replaceAll("_", "/")), true);
    const { name, files } = JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) })));
    const isSound = Object.entries(files).every(([path, text]) => isPath(path) && typeof text === "string");
    if (isSound && typeof name === "string" && Object.hasOwn(files, name)) return { name, files };
  } catch {}
  throw new Error("This link is damaged. Its end may have been lost when it was copied.");
}

// Copies of the built site that stand for other releases, whole or half uploaded.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { DIST } from "./site.mjs";

export const NEXT_RELEASE = "release-0123456789abcdef";

/** The name of the folder that holds a site's code. */
export function releaseOf(site: string): string {
  const release = readdirSync(site).find((name) => name.startsWith("release-"));
  if (!release) throw new Error(`${site} is not a finished site.`);
  return release;
}

/** A copy of a site in the test's own folder, less the files named. */
export function copyOf(site: string, name: string, missing: string[] = []): string {
  const folder = test.info().outputPath(name);
  cpSync(site, folder, { recursive: true });
  for (const file of missing) rmSync(join(folder, file));
  return folder;
}

/** The built site as the release that follows it. */
export function nextRelease(): string {
  const folder = copyOf(DIST, "next");
  const old = releaseOf(folder);
  renameSync(join(folder, old), join(folder, NEXT_RELEASE));
  for (const name of ["index.html", "service-worker.js"]) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, NEXT_RELEASE));
  }
  return folder;
}

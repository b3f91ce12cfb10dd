// What `scripts/tools` decides on machines that it makes up from stand-in programs. Nothing is installed.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

const BASICS = "bash basename chmod dirname env grep mkdir mv rm sed sort touch".split(" ");
const BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)?.[1];

const version = (text: string) => `echo "${text}"`;
const rustc = (number: string, targetFolder = "/") =>
  `if [ "$1" = --version ]; then echo "rustc \${RUSTUP_TOOLCHAIN:-${number}}"; else echo ${targetFolder}; fi`;
const logged = (name: string) => `echo "${name} $*" >&2`;

/** Runs a command on a machine with only these programs, and gives all that it says. */
function run(command: string, programs: Record<string, string>): { status: number | null; said: string } {
  const bin = test.info().outputPath("bin");
  mkdirSync(bin, { recursive: true });
  for (const name of BASICS) {
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), join(bin, name));
  }
  for (const [name, body] of Object.entries({ cc: "", cargo: logged("cargo"), ...programs })) {
    writeFileSync(join(bin, name), `#!${bin}/bash\n${body}\n`, { mode: 0o755 });
  }
  const env = { PATH: bin, PETAK_CACHE: test.info().outputPath("cache") };
  const { status, stderr } = spawnSync("bash", ["--norc", "-euo", "pipefail", "-c", command], {
    env,
    encoding: "utf8",
  });
  return { status, said: stderr };
}

const need = (tool: string, programs: Record<string, string>) =>
  run(`. scripts/tools; need_${tool}`, programs);

test("fit tools are used as they are", () => {
  const programs = {
    rustc: rustc("1.100.0"),
    trunk: version("trunk 0.21.14"),
    "wasm-bindgen": version(`wasm-bindgen ${BINDGEN}`),
    micromamba: logged("micromamba"),
  };
  expect(need("web_tools", programs)).toEqual({ status: 0, said: "cargo fetch --locked\n" });
});

for (const unfit of ["0.21.9", "0.22.1"]) {
  test(`Trunk ${unfit} is passed over for a locked build, which is announced first`, () => {
    const { said } = need("trunk", { trunk: version(`trunk ${unfit}`) });
    expect(said).toMatch(/installing trunk 0.21.14 .* minutes .*\ncargo install trunk .* --locked/);
    expect(said).toContain(`trunk ${unfit} is on PATH`);
  });
}

test("another version of wasm-bindgen is passed over", () => {
  const { said } = need("wasm_bindgen", { "wasm-bindgen": version("wasm-bindgen 0.2.999") });
  expect(said).toContain(`cargo install wasm-bindgen-cli --version ${BINDGEN}`);
});

test("rustup adds a missing target", () => {
  const { said } = need("rust", { rustc: rustc("1.95.0", "/missing"), rustup: logged("rustup") });
  expect(said).toMatch(/about a minute\nrustup target add wasm32-unknown-unknown\n$/);
});

test("an old Rust gets a newer one beside it", () => {
  const { status, said } = need("rust", { rustc: rustc("1.80.1", "/missing"), rustup: logged("rustup") });
  expect(said).toContain("rustup toolchain install 1.96.0");
  expect(said).not.toContain("rustup default");
  expect(status).toBe(0);
});

test("a machine without Rust is told what to install", () => {
  expect(need("rust", {})).toEqual({ status: 1, said: expect.stringContaining("please install rustup") });
});

test("sudo is announced before it is used", () => {
  const programs = { id: "echo 1000", "apt-get": "", sudo: logged("sudo") };
  const { said } = run(". scripts/tools; system_install chromium", programs);
  expect(said).toMatch(/^petak: installing chromium with sudo apt-get, which takes .*\nsudo apt-get/);
});

test("an old Node.js is passed over", () => {
  const { said } = need("node", { node: version("v18.19.0"), npm: logged("npm") });
  expect(said).toMatch(/node 18.19.0 is on PATH.*\nnpm install .* node@22/);
});

const WASM_OPTS: Record<string, Record<string, string>> = {
  "is missing": {},
  "is too old": { "wasm-opt": version("wasm-opt version 116") },
  "cannot read the module": { "wasm-opt": `[ "$1" = --version ] && ${version("wasm-opt version 121")}` },
};

for (const [name, programs] of Object.entries(WASM_OPTS)) {
  test(`where wasm-opt ${name}, a line says so and the module stays`, () => {
    const module = test.info().outputPath("app_bg.wasm");
    writeFileSync(module, "module");
    const { status, said } = run(`scripts/shrink-wasm "${test.info().outputDir}"`, programs);
    expect({ status, said }).toEqual({ status: 0, said: expect.stringMatching(/^petak: .*wasm-opt.*\n$/) });
    expect(readFileSync(module, "utf8")).toBe("module");
  });
}

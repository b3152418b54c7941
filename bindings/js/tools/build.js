// Lays out the npm package. Usage: node tools/build.js MODULE.wasm FOLDER
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { wasmAsJavaScript } from "./wasm.js";

const [wasmPath, folder] = process.argv.slice(2);

const licence = readFileSync("../../LICENSE", "utf8");
const copyright = /^Copyright.*/m.exec(licence)?.[0];

/** @type {import("esbuild").Plugin} */
const embedWasm = {
  name: "embed-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^eightway:wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: wasmAsJavaScript(wasmPath) }));
  },
};

/** All the code is in one file, which runs as a plain script and as a module, so that the package has one copy of it. */
async function bundle() {
  const contents = `import * as core from "./src/index.ts";
    import * as phaser from "./src/phaser/index.ts";
    globalThis.Eightway = { ...core, ...phaser };`;
  await build({
    stdin: { contents, resolveDir: "." },
    outfile: join(folder, "eightway.js"),
    banner: { js: `/*! Eightway. ${copyright}. MIT licence. */\n"use strict";` },
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    plugins: [embedWasm],
  });
}

/**
 * Writes a module that exports from the bundle what a source file exports.
 * @param {string} source
 * @param {string} name
 */
async function writeEntry(source, name) {
  const options = { bundle: true, write: false, metafile: true, external: ["eightway:wasm"] };
  const { metafile } = await build({ entryPoints: [source], format: "esm", ...options });
  const names = Object.values(metafile?.outputs ?? {})[0].exports;
  const text = `import "./eightway.js";\n\nexport const { ${names.join(", ")} } = globalThis.Eightway;\n`;
  writeFileSync(join(folder, name), text);
}

/** The version is the library's own. */
async function writeManifest() {
  const manifest = JSON.parse(readFileSync("manifest.json", "utf8"));
  /** @param {string} version */
  const write = (version) =>
    writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));
  write("0.0.0");
  write((await import(pathToFileURL(join(folder, "index.js")).href)).version());
}

/**
 * The generated types cover the whole flat surface. This drops those that no other type of the package leads to.
 * @param {string} types
 */
function pruneFlatTypes(types) {
  const path = join(types, "flat.d.ts");
  const others = [types, join(types, "phaser")]
    .flatMap((each) => readdirSync(each).map((name) => join(each, name)))
    .filter((each) => each.endsWith(".d.ts") && each !== path);
  const [imports, ...declarations] = readFileSync(path, "utf8").split(/^(?=\/\*\*)|(?<!\*\/\n)^(?=export )/m);
  const text = others.map((each) => readFileSync(each, "utf8")).join("");
  let uses = text.match(/flat(\.js"\))?\.\w+|\{[^{}]*\} from "\.+\/flat\.js"/g)?.join(" ") ?? "";
  // A declaration names only those before it.
  const kept = declarations.reverse().filter((declaration) => {
    const name = /export (?:declare )?\w+ (\w+)/.exec(declaration)?.[1];
    const isUsed = new RegExp(`\\b${name}\\b`).test(uses);
    uses += isUsed ? declaration : "";
    return isUsed;
  });
  writeFileSync(path, imports + kept.reverse().join(""));
}

/**
 * A module that is all internal has a file of types with nothing in it.
 * @param {string} types
 */
function dropEmptyTypes(types) {
  const paths = readdirSync(types).map((name) => join(types, name));
  for (const path of paths.filter((each) => each.endsWith(".d.ts"))) {
    if (readFileSync(path, "utf8").trim() === "export {};") {
      rmSync(path);
    }
  }
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
await bundle();
await writeEntry("src/index.ts", "index.js");
await writeEntry("src/phaser/index.ts", "phaser.js");
await writeManifest();
execFileSync("node_modules/.bin/tsc", ["-p", "src", "--outDir", join(folder, "types")], { stdio: "inherit" });
pruneFlatTypes(join(folder, "types"));
dropEmptyTypes(join(folder, "types"));
copyFileSync("README.md", join(folder, "README.md"));
writeFileSync(join(folder, "LICENSE"), licence);

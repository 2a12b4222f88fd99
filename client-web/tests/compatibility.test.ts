// The client uses nothing that its oldest browsers lack, by MDN's data: in its source, its built styles or its wasm.
// ESLint checks the built scripts, and with them the bundled packages.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import loadWabt from "wabt";
import { tooNewInScript } from "./compatibility/scripts";
import { tooNewInStyles } from "./compatibility/styles";
import { isKnown, isTooNew } from "./compatibility/support";

/** Features that some of those browsers lack, and that the game does without. Each covers its values too. */
const OPTIONAL = [
  // Phones have no pointer, and desktops no keyboard on the screen.
  "css.properties.cursor",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autocorrect",
  // Without it, a dialog's first button takes the focus.
  "html.global_attributes.autofocus",
  // Safari has no forced colours to opt out of, and no scroll anchoring.
  "css.properties.forced-color-adjust",
  "css.properties.overflow-anchor",
  // These only refine the look.
  "css.properties.font-size-adjust",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  // Share is offered only where it exists.
  "api.Navigator.share",
];
const isOptional = (feature: string) => OPTIONAL.some((one) => `${feature}.`.startsWith(`${one}.`));

const ROOT = join(import.meta.dirname, "..");
const ASSETS = join(ROOT, "dist/assets");
const built = (ending: string) => readdirSync(ASSETS).filter((file) => file.endsWith(ending));
const unexpected = (file: string, features: string[]) =>
  features.filter((feature) => !isOptional(feature)).map((feature) => `${file}: ${feature}`);

test("the built styles use nothing too new", () => {
  expect(built(".css")).not.toEqual([]);
  const found = built(".css").flatMap((file) =>
    unexpected(file, tooNewInStyles(readFileSync(join(ASSETS, file), "utf8"))),
  );
  expect(found).toEqual([]);
});

test.each([
  ["a { grid-template-columns: subgrid }", "css.properties.grid-template-columns.subgrid"],
  ["a { --size: calc(100dvh - 1px) }", "css.types.length.viewport_percentage_units_dynamic"],
  ["a { --ink: light-dark(red, tan) }", "css.types.color.light-dark"],
  ["a { color: oklch(0.5 0.1 var(--hue)) }", "css.types.color.oklch"],
  ["a { user-select: none }", "css.properties.user-select"],
  [
    "a { -webkit-text-decoration: underline 2px; text-decoration: underline 2px }",
    "css.properties.text-decoration.includes_thickness",
  ],
  ['a { content: "x" / "" }', "css.properties.content.alt_text"],
  ["a { & b { top: 0 } }", "css.selectors.nesting"],
  ["a:popover-open { top: 0 }", "css.selectors.popover-open"],
  ["@media (width < 9px) { a { top: 0 } }", "css.at-rules.media.range_syntax"],
  ["@media not (min-width: 9px) { a { top: 0 } }", "css.at-rules.media.or_syntax"],
])("%s is found too new", (css, feature) => {
  expect(tooNewInStyles(css)).toEqual([feature]);
});

test("the source uses nothing too new", () => {
  const sample = join(ROOT, "tests/compatibility/too-new.tsx");
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram([...fileNames, sample], options);
  const tooNewIn = (file: string) => tooNewInScript(program.getSourceFile(file)!, program);

  expect(tooNewIn(sample)).toEqual([
    "api.Navigator.userActivation",
    "api.Window.requestIdleCallback",
    "api.Element.checkVisibility",
    "api.AbortSignal.any_static",
    "javascript.builtins.Array.toSorted",
    "html.elements.search",
    "html.global_attributes.popover",
  ]);
  const sources = fileNames.filter((file) => !file.endsWith(".d.ts"));
  expect(sources.flatMap((file) => unexpected(relative(ROOT, file), tooNewIn(file)))).toEqual([]);
}, 180_000);

/** WABT's name for each extension of WebAssembly, and the data's. */
const EXTENSIONS = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

test("the wasm uses no extension that is too new", async () => {
  const wabt = await loadWabt();
  expect(Object.values(EXTENSIONS).filter((name) => !isKnown(`webassembly.${name}`))).toEqual([]);
  const allowed = Object.fromEntries(
    Object.entries(EXTENSIONS).map(([flag, name]) => [flag, !isTooNew(`webassembly.${name}`)]),
  );
  const validate = (wasm: Uint8Array) => wabt.readWasm(wasm, allowed).validate();

  const simd = wabt.parseWat("simd.wat", "(func (result v128) v128.const i64x2 0 0)", { simd: true });
  expect(() => validate(simd.toBinary({}).buffer)).toThrow("readWasm failed");
  expect(built(".wasm")).not.toEqual([]);
  for (const file of built(".wasm")) validate(new Uint8Array(readFileSync(join(ASSETS, file))));
});

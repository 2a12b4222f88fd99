// Keeps the layers of src/: `npm run lint` fails on an import cycle, an upward import, or a folder that is not listed here.

/**
 * Every folder of src/ that holds code, from the top layer down. A file may import from its own folder and from
 * the folders below it, so no two folders can import each other. A name stands for the files directly in that
 * folder: a subfolder is a layer of its own.
 */
const LAYERS = [
  "pages/front",
  "pages/studio",
  "pages/boards",
  "pages/solo",
  "pages/review",
  "pages/mystery",
  "pages/tutorial",
  "pages/new-room",
  "pages/history",
  "pages/leagues",
  "pages/rankings",
  "pages/editions",
  "pages/account",
  "pages/player",
  "pages/settings",
  "pages/privacy",
  "pages/rules",
  "room",
  "room/projector",
  "room/lobby",
  "room/round",
  "room/results",
  "room/class",
  "room/chat",
  "room/reactions",
  "room/match",
  "games",
  "games/mystery",
  "games/deduction",
  "games/deduction/round",
  "games/deduction/replay",
  "games/deduction/links",
  "games/deduction/review",
  "games/deduction/view",
  "games/deduction/help",
  "games/deduction/wording",
  "games/deduction/state",
  "multiplayer",
  "play",
  "reporting",
  "shell",
  "shell/settings",
  "shell/controls",
  "themes",
  "api",
  "i18n",
  "ui",
  "browser",
];

/** The game's entry, above every layer. */
const ENTRY = "^src/(main|App)\\.tsx$";

/** The console is a second entry. It may reach only these, so that it bundles none of the game. */
const CONSOLE_REACHES = "^src/(console|ui|browser|generated)/|^src/themes/[^/]+/theme\\.css$";

/** Folders that hold no code of ours, and so need no place in the order. A new theme or language needs no entry. */
const DATA = [
  "^src/generated/",
  "^src/themes/[^/]+/[^/]+\\.(css|ftl|json|svg)$",
  "^src/themes/[^/]+/voice/[^/]+\\.json$",
  "^src/i18n/languages/[^/]+/[^/]+\\.ftl$",
];

const filesIn = (folder) => `^src/${folder}/[^/]+$`;

const noUpwardImport = (layer, index) => ({
  name: "no-upward-import",
  comment: `${layer}/ may import only from the folders below it in LAYERS. Pass a value in, or move the thing down.`,
  severity: "error",
  from: { path: filesIn(layer) },
  to: { path: [ENTRY, ...LAYERS.slice(0, index).map(filesIn)] },
});

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    {
      name: "no-cycle",
      comment: "Type-only and dynamic imports count too.",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    ...LAYERS.map(noUpwardImport),
    {
      name: "games-are-independent",
      comment: "No game imports another. What they share belongs in play/ or multiplayer/.",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/[^/]+/", pathNot: "^src/games/$1/" },
    },
    {
      name: "console-bundles-no-game",
      comment: "The console may reach only ui/, browser/, generated/ and a theme's styles.",
      severity: "error",
      from: { path: "^src/console/" },
      to: { path: "^src/", pathNot: CONSOLE_REACHES, reachable: true },
    },
    {
      name: "game-bundles-no-console",
      comment: "Only the console imports from console/.",
      severity: "error",
      from: { pathNot: "^src/console/" },
      to: { path: "^src/console/" },
    },
    {
      name: "no-unresolved-import",
      comment: "An import that cannot be followed would escape the other rules. Has `make generated` run?",
      severity: "error",
      from: {},
      to: { couldNotResolve: true },
    },
  ],
  required: [
    {
      // No import can satisfy this rule, so it reports every such file, even one that has no imports or importers.
      name: "no-unknown-folder",
      comment: "This file is in no known layer. Move it, or give its folder a place in LAYERS.",
      severity: "error",
      module: { path: "^src/", pathNot: [ENTRY, ...LAYERS.map(filesIn), filesIn("console"), ...DATA] },
      to: { path: "^$" },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    extraExtensionsToScan: [".css", ".ftl", ".html", ".json", ".md", ".png", ".svg", ".txt"],
    doNotFollow: { path: "node_modules|^src/generated/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};

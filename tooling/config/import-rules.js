const BASE = ["table", "numeric", "understand", "source", "plugin"];

/**
 * Which of our packages each package's source may import. The apps may import any.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  table: [],
  numeric: ["table"],
  understand: ["table"],
  source: ["table", "numeric", "understand"],
  plugin: ["table", "numeric", "understand", "source"],
  stats: BASE,
  core: BASE,
  cluster: [...BASE, "core", "stats"],
  classify: [...BASE, "core"],
  survey: [...BASE, "stats"],
  io: BASE,
  viz: BASE,
  report: [...BASE, "viz", "stats"],
  sql: BASE,
  session: BASE,
  datasets: [],
  "plugin-log-ratio": ["table", "numeric", "plugin", "core"],
};

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
      name: `imports-of-${name}`,
      from: { path: `^packages/${name}/src/` },
      to: { path: "^(packages|apps|tooling)/", pathNot: `^packages/(${[name, ...allowed].join("|")})/` },
    })),
    {
      name: "package-without-a-rule",
      from: { path: "^packages/", pathNot: `^packages/(${Object.keys(MAY_IMPORT).join("|")})/` },
      to: {},
    },
    {
      name: "public-entries-only",
      from: { path: "^((?:packages|apps)/[^/]+)/src/" },
      to: { path: "^(packages|apps)/[^/]+/src/", pathNot: "^$1/" },
    },
    {
      name: "runs-in-a-browser",
      from: { path: "^packages/[^/]+/src/", pathNot: "^packages/((report|session)/src/node|sql)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-vega-in-viz",
      from: { path: "^packages/viz/src/" },
      to: { path: "/vega", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "undeclared",
      from: { path: "/src/" },
      // An optional peer also counts as npm-no-pkg.
      to: { dependencyTypes: ["npm-no-pkg", "npm-unknown", "unknown"], dependencyTypesNot: ["npm-peer"] },
    },
    { name: "no-cycles", from: {}, to: { circular: true } },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules|/dist/" },
    exclude: { path: "^(packages|apps)/[^/]+/test/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};

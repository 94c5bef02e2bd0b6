import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const FLAG = String.raw`/(^|[\s"])--[a-z][a-z.-]*([^:a-z.-]|$)/`;
/** An analysis's examples are command lines by contract, and a CSS variable only looks like a flag. */
const UNLESS_EXEMPT = ':not(Property[key.name="examples"] *, CallExpression[callee.property.name="setProperty"] > *)';

export default defineConfig(
  globalIgnores(["**/dist/", "**/.turbo/", "out/"]),
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: "error", "@typescript-eslint/consistent-type-imports": "error" } },
  {
    files: ["**/src/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    // These two turn options into flags.
    ignores: ["packages/plugin/src/{options,command-line}.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(Literal[value=${FLAG}], TemplateElement[value.raw=${FLAG}])${UNLESS_EXEMPT}`,
          message:
            'Only the command spells flags. Name the option with option("name"), which each interface shows in its own way.',
        },
      ],
    },
  },
);

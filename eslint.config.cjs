// Run it with .ci/lint-js, which installs what is required here.
const js = require("@eslint/js");
const globals = require("globals");

const MARKUP = "Users' text must stay text: make nodes with html() or set textContent.";

module.exports = [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
      ],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["scorer/**/*.js", "corpora/**/*.js"], languageOptions: { sourceType: "script" } },
  // The report holds each document as markup that was escaped when it was written.
  { files: ["scorer/html/pages/report.js"], rules: { "no-restricted-properties": "off" } },
];

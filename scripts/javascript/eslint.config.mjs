import js from "@eslint/js";
import globals from "globals";

// A page's scripts are joined into one, so each file names what it takes from the others in a `global` comment.
export default [js.configs.recommended, { languageOptions: { sourceType: "script", globals: globals.browser } }];

// Light or dark: the user's choice, or else the browser's.

import { saved } from "./saved.js";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const isDark = () => (saved.theme ? saved.theme === "dark" : prefersDark.matches);

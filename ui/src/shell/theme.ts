import { type CSSVariablesResolver, createTheme, type MantineThemeOverride } from "@mantine/core";
import type { Language } from "../shared/preferences";

/** Made anew for each language, because close buttons take their accessible name from it. */
export function makeTheme(language: Language): MantineThemeOverride {
  const closeButtonProps = { "aria-label": { en: "Close", uk: "Закрити" }[language] };
  return createTheme({
    fontFamily: '"Inter Variable", "Segoe UI", sans-serif',
    fontFamilyMonospace: '"Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace',
    fontSizes: { xs: "12px", sm: "13px", md: "14px", lg: "16px", xl: "20px" },
    headings: {
      fontWeight: "600",
      sizes: {
        h1: { fontSize: "18px", lineHeight: "1.35" },
        h2: { fontSize: "15px", lineHeight: "1.4" },
        h3: { fontSize: "13px", lineHeight: "1.4" },
      },
    },
    primaryColor: "indigo",
    primaryShade: { light: 7, dark: 6 },
    colors: {
      indigo: [
        "#f1f2fe",
        "#e2e4fb",
        "#c6c9f6",
        "#a9aef2",
        "#949aee",
        "#787ee3",
        "#5f65d6",
        "#4f54c8",
        "#4145ac",
        "#35388c",
      ],
      gray: [
        "#f8f9fb",
        "#f1f2f5",
        "#e6e8ed",
        "#dcdfe5",
        "#cdd1d9",
        "#9aa0ad",
        "#656c7b",
        "#4a505d",
        "#333842",
        "#1e2128",
      ],
      dark: [
        "#e3e5ea",
        "#bfc3cc",
        "#989eab",
        "#767c8a",
        "#383b45",
        "#2c2e37",
        "#22242b",
        "#191a20",
        "#141519",
        "#0e0f12",
      ],
    },
    black: "#1e2128",
    defaultRadius: "6px",
    cursorType: "pointer",
    respectReducedMotion: true,
    components: {
      ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
      Badge: { defaultProps: { variant: "light", radius: "sm", tt: "none", fw: 500 } },
      Button: { defaultProps: { size: "xs", fz: "sm", fw: 500 } },
      Card: { defaultProps: { withBorder: true, radius: "md" } },
      Modal: {
        defaultProps: { centered: true, radius: "md", closeButtonProps, overlayProps: { backgroundOpacity: 0.4 } },
      },
      Drawer: { defaultProps: { closeButtonProps } },
      Menu: { defaultProps: { shadow: "md" } },
      Notification: { defaultProps: { withBorder: true, closeButtonProps } },
      Text: { defaultProps: { size: "sm" } },
      Tooltip: { defaultProps: { openDelay: 400, fz: "xs", events: { hover: true, focus: true, touch: false } } },
    },
  });
}

/** Sova's own colours, for style sheets: `var(--sova-panel)` and so on. Text colours keep 4.5:1 on both surfaces. */
export const colours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-gray-light-color": "var(--mantine-color-gray-7)",
    "--sova-panel": "var(--mantine-color-gray-0)",
    "--sova-border": "var(--mantine-color-gray-2)",
    "--sova-hover": "var(--mantine-color-gray-1)",
    "--sova-selected": "var(--mantine-color-indigo-0)",
    "--sova-accent": "var(--mantine-color-indigo-7)",
    "--sova-untranslated": "var(--mantine-color-gray-5)",
    "--sova-machine": "#7c5cc4",
    "--sova-draft": "#b36200",
    "--sova-review": "#1c6fd1",
    "--sova-approved": "#1f8049",
    "--sova-error": "#c92a2a",
    "--sova-warning": "#a35a00",
  },
  dark: {
    "--mantine-color-gray-light-color": "var(--mantine-color-dark-1)",
    "--mantine-color-indigo-light": "#2e3159",
    "--mantine-color-indigo-light-hover": "#383c6e",
    "--mantine-color-indigo-light-color": "var(--mantine-color-indigo-2)",
    "--sova-panel": "var(--mantine-color-dark-8)",
    "--sova-border": "var(--mantine-color-dark-5)",
    "--sova-hover": "var(--mantine-color-dark-6)",
    "--sova-selected": "#262847",
    "--sova-accent": "var(--mantine-color-indigo-3)",
    "--sova-untranslated": "var(--mantine-color-dark-3)",
    "--sova-machine": "#b39df0",
    "--sova-draft": "#f0b04f",
    "--sova-review": "#66aefa",
    "--sova-approved": "#56c78a",
    "--sova-error": "#ff8787",
    "--sova-warning": "#f0b04f",
  },
});

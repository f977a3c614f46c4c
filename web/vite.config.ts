import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#0c0f14";

/** A browser remembers that an import failed, by its address. A fragment makes each try new. */
const retriableImports: Plugin = {
  name: "retriable-imports",
  renderDynamicImport: () => ({ left: "import(", right: ' + "#" + Math.random())' }),
};

/** One stylesheet, so that a script that comes late needs nothing else. */
const styles = (id: string) => (id.endsWith(".css") && !id.includes("swagger") ? "styles" : null);

export default defineConfig({
  build: {
    outDir: "../services/gateway/lyra_gateway/static",
    emptyOutDir: true,
    target: ["es2022", "safari16"],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      input: { index: "index.html", docs: "docs.html" },
      output: { manualChunks: styles },
    },
  },
  plugins: [
    retriableImports,
    VitePWA({
      registerType: "prompt", // A new version must not reload the page under a half-typed hand.
      injectRegister: false,
      manifest: {
        name: "Lyra",
        short_name: "Lyra",
        description: "A copilot for live poker cash games",
        display: "standalone",
        background_color: NIGHT,
        theme_color: NIGHT,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        clientsClaim: true,
        globPatterns: ["**/*.{html,js,css,woff2,svg}"],
        globIgnores: ["docs.html", "assets/{docs,swagger}*"],
        navigateFallbackDenylist: [/^\/(login|health|openapi\.json|docs|export\/)/],
      },
    }),
  ],
});

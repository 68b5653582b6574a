import { defineConfig } from "vite";

// Foundry identifies sheets by their class names.
const CLASS_NAMES = { class: true, function: false };

// Only the script bundle. `tools/build/system.ts` puts it together with the styles, art and packs.
export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2022",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "primrose.mjs" },
    rolldownOptions: {
      output: {
        // Library mode would keep the whitespace, but this bundle goes straight to browsers.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
        comments: false,
        // Whatever start-up needs is one file. Left alone, it is cut wherever a lazy window shares a module with it.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        chunkFileNames: "chunks/[name]-[hash].mjs",
      },
    },
  },
});

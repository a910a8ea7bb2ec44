// What is in scope in imports.js: the first two as Emscripten links it, and the others as it runs.
declare function mergeInto(
    library: object,
    added: Record<string, (...values: number[]) => void>,
): void;
declare const LibraryManager: {library: object};
declare const Module: {host: Required<import('./page/vantage.js').Host>};
declare function UTF8ToString(address: number): string;

// The part of Emscripten's generated vantage.js that the page uses.

export interface FileSystem {
    analyzePath(path: string): {exists: boolean};
    chdir(path: string): void;
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readdir(path: string): string[];
    stat(path: string): {ino: number; mode: number; mtime: Date; size: number};
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

export interface Program {
    FS: FileSystem;
    HEAPU8: Uint8Array<ArrayBuffer>;
    SDL2?: {audioContext?: AudioContext};
    ccall(name: string, result: string | null, types: string[], values: unknown[]): any;
}

/** What imports.js calls. The page provides the first three, and a worker the last. */
export interface Host {
    tell?(request: string, text: string): void;
    startWorker?(thread: number): void;
    endWorker?(thread: number): void;
    send?(address: number, size: number): void;
}

export interface Options {
    host: Host;
    canvas?: HTMLCanvasElement;
    INITIAL_MEMORY?: number;
    printErr?(line: string): void;
    instantiateWasm(
        imports: WebAssembly.Imports,
        done: (ready: WebAssembly.Instance) => void,
    ): object;
}

export default function createProgram(options: Options): Promise<Program>;

import type {
    Axes,
    Bounds,
    Hit,
    Input,
    PipelineDesc,
    PipelineMethods,
    Status,
    Sweep,
    Vec3,
} from './types.js';

export * from './types.js';

/** For a setting or a field that the library should work out itself. */
export const AUTO: number;
export const NO_ID: number;
/** Report the terrain under this id: it never occludes. */
export const GROUND_ID: number;
/** The requester that always holds a camera. Yours are 1 to MAX_REQUESTERS - 1. */
export const PLAYER: number;
export const MAX_REQUESTERS: number;
export const MAX_TOUCHES: number;

/** Your world, as the cameras see it, in the pipeline's axes and unit. An exception thrown here
 * comes out of the pipeline call that asked. */
export interface Scene {
    /** The first contact with each solid, in any order. Hits on solids that the sweep ignores are
     * dropped for you. */
    sweep(sweep: Sweep): readonly (Input<Hit> & {id: number; fraction: number; normal: Vec3})[];
    /** A solid's box along the world's axes, if it has one. */
    bounds?(id: number): Bounds | null | undefined;
}

export interface PipelineOptions extends Input<PipelineDesc> {
    /** 'y_up_right_handed' for three.js, and 'y_up_left_handed' for Babylon.js. */
    axes: Axes;
    /** Without one, the world is empty. */
    scene?: Scene;
}

/** One player's whole camera. */
export interface Pipeline extends PipelineMethods {
    /** Replaces all settings with the defaults and these presets' texts, each over the one before.
     * A failure changes nothing, and calls them "preset 1", "preset 2" and so on. */
    load(...presets: string[]): void;
    /** A setting's value as a preset spells it; null if there is no such key. */
    get(key: string): string | null;
    /** Undoes setTracker. With no trackers, the top-down camera follows the subject. */
    removeTracker(id: number): Status;
    /** Makes this camera run on exactly as `other` would, for rollback. It keeps its own scene and
     * trackers. Both must have the same axes and unit. */
    copyFrom(other: Pipeline): Status;
    /** Frees its memory in the module, which the garbage collector cannot. */
    destroy(): void;
}

export interface Vantage {
    /** "MAJOR.MINOR.PATCH" */
    readonly version: string;
    /** With the default settings. */
    createPipeline(options: PipelineOptions): Pipeline;
}

/** The library's reason for refusing a call. */
export class VantageError extends Error {
    private constructor();
    readonly status: Status;
    /** The line of the preset that is at fault, from 1; 0 for none. */
    readonly line: number;
}

/** Starts the WebAssembly module, from its URL or its bytes. By default it is the vantage.wasm
 * beside this package's index.js. */
export function loadVantage(source?: URL | string | BufferSource): Promise<Vantage>;

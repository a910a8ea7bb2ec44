// Vantage's camera pipeline, over its WebAssembly module. index.d.ts describes what is exported.
import api from './api.js';
import {Memory} from './memory.js';

/** @import { Method, Type } from './memory.js' */
/** @import * as Public from './index.d.ts' */

export const {AUTO, NO_ID, GROUND_ID, PLAYER, MAX_REQUESTERS, MAX_TOUCHES} = api.constants;

/** @param {string} name @returns {Type} */
const struct = (name) => ({kind: 'struct', name});
const [DESC, ERROR, SWEEP, HIT, BOUNDS] = [
    'vt_pipeline_desc',
    'vt_error',
    'vt_sweep',
    'vt_hit',
    'vt_bounds',
].map(struct);
/** @type {Type} */
const STATUS = {kind: 'enum', name: 'vt_status'};
/** @type {Type} */
const ADDRESS = {kind: 'size'};
const ENOSYS = 52; // in emscripten's C library

export class VantageError extends Error {
    /** @param {unknown} status @param {{message: string, line: number}} reason */
    constructor(status, {message, line}) {
        super(message);
        this.name = 'VantageError';
        this.status = status;
        this.line = line;
    }
}

/**
 * The scene of a pipeline that is in a call. An exception may not unwind through C, so one from a
 * callback is held here, and the world is empty for the rest of that call.
 * @typedef {{scene?: Public.Scene, failure?: {thrown: unknown}}} Call
 */

class Pipeline {
    #memory;
    #calls;
    #scene;
    #handle;
    #trackers;
    #inCall = false;

    /** @param {Memory} memory @param {Call[]} calls @param {Public.PipelineOptions} options */
    constructor(memory, calls, options) {
        const {functions} = memory;
        this.#memory = memory;
        this.#calls = calls;
        this.#scene = options.scene;
        this.#handle = memory.scoped(() => {
            const desc = memory.create(DESC, {...options, axes: options.axes ?? ''}, 'options');
            const error = memory.create(ERROR);
            if (options.scene) functions.vt_use_javascript_scene(desc);
            const handle = functions.vt_pipeline_create(desc, error);
            if (handle === 0) throw new VantageError('invalid_argument', memory.read(ERROR, error));
            return handle;
        });
        this.#trackers = functions.vt_trackers_create();
    }

    destroy() {
        if (this.#handle === 0) return;
        this.#enter((functions) => {
            functions.vt_pipeline_destroy(this.#handle);
            functions.vt_trackers_destroy(this.#trackers);
            this.#handle = 0;
        });
    }

    /** @param {string[]} texts */
    load(...texts) {
        const memory = this.#memory;
        this.#enter((functions) => {
            const error = memory.create(ERROR);
            /** @type {number[]} */
            const presets = [];
            try {
                for (const [i, text] of texts.entries()) {
                    const name = `preset ${i + 1}`;
                    const {address, length} = memory.createText(text, name);
                    presets.push(
                        functions.vt_preset_parse(
                            address,
                            length,
                            memory.createText(name, name).address,
                            error,
                        ),
                    );
                    if (presets[i] === 0)
                        throw new VantageError('bad_file', memory.read(ERROR, error));
                }
                const list = memory.allocate(presets.length * memory.sizeOf(ADDRESS));
                memory.write(
                    {kind: 'array', of: ADDRESS, length: presets.length},
                    list,
                    presets,
                    'presets',
                );
                this.#check(
                    functions.vt_pipeline_load_presets(this.#handle, list, presets.length, error),
                    error,
                );
            } finally {
                for (const preset of presets) functions.vt_preset_destroy(preset);
            }
        });
    }

    /** @param {string} key */
    get(key) {
        const memory = this.#memory;
        return this.#enter((functions) => {
            const size = api.constants.VALUE_SIZE;
            const text = memory.allocate(size);
            const settings = functions.vt_pipeline_settings(this.#handle);
            const status = functions.vt_settings_get(
                settings,
                memory.createText(key, 'key').address,
                text,
                size,
            );
            return memory.fromNumber(STATUS, status) === 'ok' ? memory.readText(text) : null;
        });
    }

    /** @param {number} id */
    removeTracker(id) {
        return this.#enter((functions) =>
            this.#memory.fromNumber(STATUS, functions.vt_trackers_remove(this.#trackers, id)),
        );
    }

    /** @param {Pipeline} other */
    copyFrom(other) {
        if (other.#memory !== this.#memory)
            throw new TypeError('both pipelines must come from one call of loadVantage');
        const from = other.#enter(() => other.#handle);
        return this.#enter((functions) =>
            this.#memory.fromNumber(STATUS, functions.vt_pipeline_copy(this.#handle, from)),
        );
    }

    /**
     * Every call into the module goes through here.
     * @template T @param {(functions: Memory['functions']) => T} work
     */
    #enter(work) {
        if (this.#handle === 0) throw new Error('the pipeline has been destroyed');
        if (this.#inCall) throw new Error('a scene may not call its own pipeline');
        /** @type {Call} */
        const call = {scene: this.#scene};
        this.#calls.push(call);
        this.#inCall = true;
        try {
            const answer = this.#memory.scoped(() => work(this.#memory.functions));
            if (call.failure) throw call.failure.thrown;
            return answer;
        } finally {
            this.#inCall = false;
            this.#calls.pop();
        }
    }

    /** @param {number} status @param {number} error */
    #check(status, error) {
        const name = this.#memory.fromNumber(STATUS, status);
        if (name !== 'ok') throw new VantageError(name, this.#memory.read(ERROR, error));
    }

    /**
     * Calls a C function. One with a vt_error throws it. One that fills structs returns them, with
     * its status, or else null where it returns false. Any other returns its own value.
     * @param {Method} method @param {unknown[]} values
     */
    #call({name, parameters, returns}, values) {
        const memory = this.#memory;
        const passed = parameters.map((parameter) => this.#argument(parameter, values));
        const answer = memory.functions[name](this.#handle, ...passed);
        const error = parameters.findIndex(({role}) => role === 'error');
        if (error >= 0) return this.#check(answer, passed[error]);
        if (!parameters.some(({role}) => role === 'out')) return memory.fromNumber(returns, answer);
        if (returns.kind === 'bool' && answer === 0) return null;

        const outs = parameters.flatMap((each, i) =>
            each.role === 'out' ? [[each.name, memory.read(each.type, passed[i])]] : [],
        );
        const filled = outs.length === 1 ? outs[0][1] : Object.fromEntries(outs);
        if (returns.kind !== 'bool') filled.status = memory.fromNumber(returns, answer);
        return filled;
    }

    /**
     * Takes the next of the caller's values if the parameter is theirs to give.
     * @param {Method['parameters'][0]} parameter @param {unknown[]} values
     */
    #argument({name, role, type}, values) {
        const memory = this.#memory;
        if (role === 'trackers') return this.#trackers;
        if (role === 'value') return memory.toNumber(type, values.shift(), name);
        if (role !== 'in') return memory.create(type);
        const address = memory.create(type, values.shift(), name);
        const offset = type.kind === 'struct' ? api.structs[type.name].trackersOffset : undefined;
        if (offset && memory.functions.vt_trackers_count(this.#trackers) > 0)
            memory.write(ADDRESS, address + offset, this.#trackers, 'trackers');
        return address;
    }

    static {
        for (const [name, method] of Object.entries(api.methods)) {
            /** @this {Pipeline} @param {unknown[]} values */
            const value = function (...values) {
                return this.#enter(() => this.#call(method, values));
            };
            Object.defineProperty(this.prototype, name, {
                value,
                writable: true,
                configurable: true,
            });
        }
    }
}

/**
 * The functions that scene.c imports. They ask the scene of the innermost call.
 * @param {() => Memory} memoryOf @param {Call[]} calls
 */
function sceneImports(memoryOf, calls) {
    /** @param {(scene: Public.Scene, memory: Memory) => number} question */
    function ask(question) {
        const call = calls[calls.length - 1];
        try {
            return call?.scene && !call.failure ? question(call.scene, memoryOf()) : 0;
        } catch (thrown) {
            call.failure = {thrown};
            return 0;
        }
    }

    return {
        /** @type {(context: number, sweep: number, hits: number, capacity: number) => number} */
        sweep: (_, address, hits, capacity) =>
            ask((scene, memory) => {
                /** @type {Public.Sweep} */
                const sweep = memory.read(SWEEP, address);
                const nearest = scene
                    .sweep(sweep)
                    .filter((hit) => !sweep.ignore.includes(hit.id))
                    .sort((a, b) => a.fraction - b.fraction)
                    .slice(0, capacity);
                nearest.forEach((hit, i) =>
                    memory.initialise(HIT, hits + i * memory.sizeOf(HIT), hit, 'a hit'),
                );
                return nearest.length;
            }),
        /** @type {(context: number, id: number, bounds: number) => number} */
        bounds: (_, id, address) =>
            ask((scene, memory) => {
                const bounds = scene.bounds?.(id >>> 0);
                memory.initialise(BOUNDS, address, bounds, 'bounds');
                return bounds ? 1 : 0;
            }),
    };
}

/** @param {URL | string} url */
async function download(url) {
    if (String(url).startsWith('file:')) {
        const nodeOnly = 'node:fs/promises'; // in a variable, so that bundlers leave it alone
        const {readFile} = await import(/* webpackIgnore: true */ /* @vite-ignore */ nodeOnly);
        return readFile(new URL(url));
    }
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
    return response.arrayBuffer();
}

/** @param {URL | string | BufferSource} source */
export async function loadVantage(source = new URL('./vantage.wasm', import.meta.url)) {
    const module = await WebAssembly.compile(
        typeof source === 'string' || source instanceof URL ? await download(source) : source,
    );
    /** @type {Call[]} */
    const calls = [];
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const imports = {
        scene: sceneImports(() => memory, calls),
        env: {emscripten_notify_memory_growth: () => memory.grown()},
    };
    // The library asks whether a preset's name is a file, and there are none here.
    for (const {name} of WebAssembly.Module.imports(module)) {
        if (name.startsWith('__syscall_')) imports.env[name] = () => -ENOSYS;
    }
    const instance = await WebAssembly.instantiate(module, imports);
    const memory = new Memory(api, instance.exports);
    memory.functions._initialize();
    return {
        version: memory.readText(memory.functions.vt_version()),
        /** @param {Public.PipelineOptions} options */
        createPipeline: (options) => new Pipeline(memory, calls, options),
    };
}

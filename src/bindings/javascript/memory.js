// Plain JavaScript values to and from the module's memory, by the tables generated from the headers.

/**
 * @typedef {{kind: 'bool' | 'int' | 'id' | 'size' | 'int64' | 'float' | 'text'}
 *   | {kind: 'chars', length: number}
 *   | {kind: 'enum' | 'struct', name: string}
 *   | {kind: 'array', of: Type, length: number}
 *   | {kind: 'pointer', of: Type}} Type
 * @typedef {{name: string, type: Type, offset: number, countOffset?: number, sharesCount?: boolean}} Field
 * @typedef {{size: number, isSized: boolean, starter?: string, fields: Field[], trackersOffset?: number}} Struct
 * @typedef {{name: string, role: 'value' | 'in' | 'out' | 'error' | 'trackers', type: Type}} Parameter
 * @typedef {{name: string, returns: Type, parameters: Parameter[]}} Method
 * @typedef {{constants: Record<string, number>, enums: Record<string, Record<string, number>>,
 *   structs: Record<string, Struct>, methods: Record<string, Method>}} Api
 * @typedef {Record<string, (...values: number[]) => number>} Functions
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Memory {
    #api;
    #memory;
    #view;
    /** @type {number[]} */
    #blocks = [];

    /** @param {Api} api @param {WebAssembly.Exports} exports */
    constructor(api, exports) {
        this.#api = api;
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.#view = new DataView(this.#memory.buffer);
        this.functions = /** @type {Functions} */ (exports);
    }

    /** Growing the memory replaces its buffer. */
    grown() {
        this.#view = new DataView(this.#memory.buffer);
    }

    /**
     * Runs `work`, and then frees all that it allocated here.
     * @template T @param {() => T} work
     */
    scoped(work) {
        const first = this.#blocks.length;
        try {
            return work();
        } finally {
            for (const block of this.#blocks.splice(first)) this.functions.free(block);
        }
    }

    /** @param {number} size */
    allocate(size) {
        const block = this.functions.malloc(Math.max(size, 1));
        if (block === 0) throw new RangeError('the WebAssembly module is out of memory');
        this.#blocks.push(block);
        return block;
    }

    /** @param {Type} type @returns {number} */
    sizeOf(type) {
        if (type.kind === 'struct') return this.#api.structs[type.name].size;
        return type.kind === 'bool' ? 1 : type.kind === 'int64' ? 8 : 4;
    }

    /**
     * A new value, whose structs have their defaults wherever `value` says nothing.
     * @param {Type} type @param {unknown} [value] @param {string} [name] for errors
     */
    create(type, value, name = '') {
        const address = this.allocate(this.sizeOf(type));
        this.initialise(type, address, value, name);
        return address;
    }

    /** `create` in place. @param {Type} type @param {number} address @param {unknown} value @param {string} name */
    initialise(type, address, value, name) {
        const size = this.sizeOf(type);
        const struct = type.kind === 'struct' ? this.#api.structs[type.name] : undefined;
        new Uint8Array(this.#view.buffer, address, size).fill(0);
        // An init function takes the address and the size. A defaults function returns a struct,
        // which in WebAssembly also takes the address first.
        if (struct?.starter) this.functions[struct.starter](address, size);
        else if (struct?.isSized) this.#view.setUint32(address, size, true);
        this.write(type, address, value, name);
    }

    /** UTF-8 with a terminator, and its length without. @param {unknown} text @param {string} name */
    createText(text, name) {
        if (typeof text !== 'string') throw new TypeError(`${name} must be a string`);
        const bytes = encoder.encode(`${text}\0`);
        const address = this.allocate(bytes.length);
        new Uint8Array(this.#view.buffer).set(bytes, address);
        return {address, length: bytes.length - 1};
    }

    /** @param {number} address */
    readText(address) {
        const bytes = new Uint8Array(this.#view.buffer, address);
        return address === 0 ? '' : decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /** The number that stands for a value in C. @param {Type} type @param {unknown} value @param {string} name */
    toNumber(type, value, name) {
        if (type.kind === 'bool') return value ? 1 : 0;
        if (type.kind === 'text') return this.createText(value, name).address;
        if (type.kind === 'enum') {
            const members = this.#api.enums[type.name];
            if (!Object.hasOwn(members, String(value)))
                throw new TypeError(`${name} must be one of ${Object.keys(members).join(', ')}`);
            return members[String(value)];
        }
        if (typeof value !== 'number' || (type.kind !== 'float' && !Number.isInteger(value)))
            throw new TypeError(
                `${name} must be a ${type.kind === 'float' ? 'number' : 'whole number'}`,
            );
        return value;
    }

    /** @param {Type} type @param {number} number */
    fromNumber(type, number) {
        switch (type.kind) {
            case 'bool':
                return number !== 0;
            case 'text':
                return this.readText(number);
            case 'enum': {
                const members = this.#api.enums[type.name];
                return Object.keys(members).find((name) => members[name] === number);
            }
            case 'id':
                return number >>> 0;
            default:
                return number;
        }
    }

    /**
     * Writes what `value` has, and leaves the rest.
     * @param {Type} type @param {number} address @param {any} value @param {string} name
     */
    write(type, address, value, name) {
        if (value === undefined || value === null) return;
        if (type.kind === 'struct') {
            if (typeof value !== 'object' || Array.isArray(value))
                throw new TypeError(`${name} must be an object`);
            for (const field of this.#api.structs[type.name].fields) {
                if (field.type.kind === 'pointer')
                    this.#writeList(field, field.type.of, address, value[field.name] ?? []);
                else this.write(field.type, address + field.offset, value[field.name], field.name);
            }
        } else if (type.kind === 'array') {
            for (let i = 0; i < type.length; i++)
                this.write(type.of, address + i * this.sizeOf(type.of), value[i], name);
        } else {
            const number = this.toNumber(type, value, name); // it may replace the view
            if (type.kind === 'float') this.#view.setFloat32(address, number, true);
            else if (type.kind === 'bool') this.#view.setUint8(address, number);
            else if (type.kind === 'int64') this.#view.setBigInt64(address, BigInt(number), true);
            else this.#view.setUint32(address, number, true);
        }
    }

    /** @param {Field} field @param {Type} item @param {number} struct @param {unknown} list */
    #writeList(field, item, struct, list) {
        if (!Array.isArray(list)) throw new TypeError(`${field.name} must be an array`);
        if (list.length === 0 || field.countOffset === undefined) return;
        const count = field.sharesCount
            ? this.#view.getUint32(struct + field.countOffset, true)
            : list.length;
        if (list.length !== count)
            throw new RangeError(`${field.name} must have a length of ${count}`);
        const size = this.sizeOf(item);
        const first = this.allocate(count * size);
        for (let i = 0; i < count; i++)
            this.initialise(item, first + i * size, list[i], field.name);
        this.#view.setUint32(struct + field.offset, first, true);
        this.#view.setUint32(struct + field.countOffset, count, true);
    }

    /** A copy that owes nothing to the module's memory. @param {Type} type @param {number} address @returns {any} */
    read(type, address) {
        switch (type.kind) {
            case 'struct': {
                /** @type {Record<string, unknown>} */
                const value = {};
                for (const {name, type: held, offset, countOffset} of this.#api.structs[type.name]
                    .fields) {
                    value[name] =
                        held.kind === 'pointer' && countOffset !== undefined
                            ? this.#readList(
                                  held.of,
                                  this.#view.getUint32(address + offset, true),
                                  this.#view.getUint32(address + countOffset, true),
                              )
                            : this.read(held, address + offset);
                }
                return value;
            }
            case 'array':
                return this.#readList(type.of, address, type.length);
            case 'pointer':
                return this.read(type.of, this.#view.getUint32(address, true));
            case 'chars':
                return this.readText(address);
            case 'float':
                return this.#view.getFloat32(address, true);
            case 'int64':
                return Number(this.#view.getBigInt64(address, true));
            case 'bool':
                return this.#view.getUint8(address) !== 0;
            default:
                return this.fromNumber(type, this.#view.getInt32(address, true));
        }
    }

    /** @param {Type} item @param {number} first @param {number} count */
    #readList(item, first, count) {
        return Array.from({length: count}, (_, i) =>
            this.read(item, first + i * this.sizeOf(item)),
        );
    }
}

// The part of the C API that the bindings cover, as clang reads it from the public headers.
import {execFileSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';

/**
 * `name` is that of an enum, a struct or an opaque handle. `chars` is text held in an array.
 * @typedef {{kind: 'void' | 'bool' | 'int' | 'id' | 'size' | 'int64' | 'float' | 'text' | 'address'}
 *   | {kind: 'enum' | 'struct' | 'handle', name: string}
 *   | {kind: 'chars', length: number}
 *   | {kind: 'array', of: Type, length: number}
 *   | {kind: 'pointer', to: Type, writable: boolean}
 *   | {kind: 'callback', returns: Type, parameters: Type[]}} Type
 * @typedef {{name: string, comment: string, type: Type}} Variable
 * @typedef {{name: string, comment: string, value: number}} Constant
 * @typedef {{name: string, comment: string, fields: Variable[]}} Struct
 * @typedef {{name: string, comment: string, members: Constant[]}} Enum
 * @typedef {{name: string, comment: string, returns: Type, parameters: Variable[]}} Func
 * @typedef {{functions: Func[], structs: Struct[], enums: Enum[], constants: Constant[]}} Api
 * @typedef {{kind: string, name: string, type: {qualType: string}, inner?: Node[], text?: string,
 *   value?: string}} Node
 */

/** What the bindings need besides every function whose name starts with vt_pipeline_. */
const helpers = [
    'vt_version',
    'vt_frame_init',
    'vt_result_init',
    'vt_record_desc_init',
    'vt_softlock_candidate_defaults',
    'vt_tracker_defaults',
    'vt_trackers_create',
    'vt_trackers_destroy',
    'vt_trackers_remove',
    'vt_trackers_count',
    'vt_preset_parse',
    'vt_preset_destroy',
    'vt_settings_get',
];

/** These serve cameras and settings tables written in C. */
const leftOut = ['vt_pipeline_state', 'vt_pipeline_use_settings'];
const opaque = ['vt_pipeline', 'vt_preset', 'vt_settings', 'vt_trackers', 'vt_component_type'];

const constantNames = [
    'VT_AUTO',
    'VT_NO_ID',
    'VT_GROUND_ID',
    'VT_PLAYER',
    'VT_MAX_REQUESTERS',
    'VT_MAX_TOUCHES',
    'VT_VALUE_SIZE',
];

/** @type {Record<string, Type>} */
const scalars = {
    void: {kind: 'void'},
    _Bool: {kind: 'bool'},
    bool: {kind: 'bool'},
    int: {kind: 'int'},
    vt_id: {kind: 'id'},
    size_t: {kind: 'size'},
    int64_t: {kind: 'int64'},
    float: {kind: 'float'},
    'const char *': {kind: 'text'},
    'char *': {kind: 'address'},
    'void *': {kind: 'address'},
    'const void *': {kind: 'address'},
};

/**
 * The top-level declarations of a header followed by more C, for 32-bit WebAssembly.
 * @param {string} header
 * @returns {Node[]}
 */
function parse(header, code = '') {
    const include = fileURLToPath(new URL('../../src/camera/include', import.meta.url));
    const json = execFileSync(
        'clang',
        [
            '--target=wasm32',
            '-ffreestanding',
            '-fsyntax-only',
            '-fparse-all-comments',
            '-Xclang',
            '-ast-dump=json',
            '-I',
            include,
            '-x',
            'c',
            '-',
        ],
        {input: `#include <${header}>\n${code}`, encoding: 'utf8', maxBuffer: Infinity},
    );
    return JSON.parse(json).inner;
}

/** @param {Node} node @param {string} kind @returns {Node[]} */
function descendants(node, kind) {
    return (node.inner ?? []).flatMap((child) =>
        child.kind === kind ? [child] : descendants(child, kind),
    );
}

/** @param {Node} node */
function commentOf(node) {
    const comment = node.inner?.find((child) => child.kind === 'FullComment');
    const text = comment
        ? descendants(comment, 'TextComment')
              .map((line) => line.text)
              .join('')
        : '';
    // A pipeline has its caller's unit where the lower level has centimetres.
    return text
        .replace(/\s+/g, ' ')
        .replace(/\bcm\b(?! in)/g, 'your units')
        .trim();
}

/**
 * The compiler's values of whole-number expressions.
 * @param {string} header @param {string[]} expressions
 */
export function evaluate(header, expressions) {
    const members = expressions.map((expression, i) => `value_${i} = (long long)(${expression})`);
    const [probe] = parse(header, `enum : long long { ${members.join(',')} };`).slice(-1);
    const values = descendants(probe, 'ConstantExpr').map((node) => Number(node.value));
    return new Map(expressions.map((expression, i) => [expression, values[i]]));
}

/**
 * The header's pipeline functions, and every type that they reach.
 * @param {string} header
 * @returns {Api}
 */
export function readApi(header) {
    const declarations = parse(header);
    /** @type {Api} */
    const api = {functions: [], structs: [], enums: [], constants: []};
    /** @type {Map<string, Type>} */
    const known = new Map(opaque.map((name) => [name, {kind: 'handle', name}]));

    /** @param {Node} node @returns {Variable} */
    const variable = (node) => ({
        name: node.name,
        comment: commentOf(node),
        type: typeOf(node.type.qualType),
    });
    /** @param {Node} node @returns {Constant} */
    const constant = (node) => ({name: node.name, comment: commentOf(node), value: 0});

    /** @param {string} name @returns {Type} */
    function define(name) {
        const node = declarations.find(
            (each) => each.name === name && /^(Record|Enum)Decl$/.test(each.kind),
        );
        if (!node?.inner) throw new Error(`the bindings have no type for '${name}'`);
        const comment = commentOf(node);
        if (node.kind === 'EnumDecl') {
            api.enums.push({
                name,
                comment,
                members: descendants(node, 'EnumConstantDecl').map(constant),
            });
            return {kind: 'enum', name};
        }
        api.structs.push({name, comment, fields: descendants(node, 'FieldDecl').map(variable)});
        return {kind: 'struct', name};
    }

    /** @param {string} spelling @returns {Type} */
    function typeOf(spelling) {
        const array = /^(.+)\[(\d+)\]$/.exec(spelling);
        const callback = /^(.+?) ?\(\*\)\((.*)\)$/.exec(spelling);
        const pointer = /^(.+?) ?\*(const)?$/.exec(spelling);
        if (spelling in scalars) return scalars[spelling];
        if (array?.[1] === 'char') return {kind: 'chars', length: Number(array[2])};
        if (array) return {kind: 'array', of: typeOf(array[1]), length: Number(array[2])};
        if (callback)
            return {
                kind: 'callback',
                returns: typeOf(callback[1]),
                parameters: callback[2].split(', ').map(typeOf),
            };
        if (pointer)
            return {
                kind: 'pointer',
                to: typeOf(pointer[1]),
                writable: !pointer[1].startsWith('const '),
            };
        const name = spelling.replace(/^const /, '');
        const type = scalars[name] ?? known.get(name) ?? define(name);
        known.set(name, type);
        return type;
    }

    for (const node of declarations) {
        const wanted = node.name?.startsWith('vt_pipeline_')
            ? !leftOut.includes(node.name)
            : helpers.includes(node.name);
        if (node.kind === 'FunctionDecl' && wanted) {
            api.functions.push({
                name: node.name,
                comment: commentOf(node),
                returns: typeOf(node.type.qualType.replace(/ ?\(.*/, '')),
                parameters: descendants(node, 'ParmVarDecl').map(variable),
            });
        }
    }
    typeOf('vt_pointer_button'); // it only indexes an array, so no declaration reaches it

    api.constants = constantNames.map((name) => ({name, comment: '', value: 0}));
    const constants = [...api.constants, ...api.enums.flatMap((each) => each.members)];
    const values = evaluate(
        header,
        constants.map((each) => each.name),
    );
    for (const each of constants) each.value = Number(values.get(each.name));
    return api;
}

/**
 * The name of the struct or handle that a type points to; empty for any other type.
 * @param {Type} type
 */
export function pointee(type) {
    return type.kind === 'pointer' && 'name' in type.to ? type.to.name : '';
}

/**
 * The functions that take a pipeline first, but for those that a binding writes by hand.
 * @param {Api} api @param {string[]} byHand names without vt_pipeline_
 */
export function methodsOf(api, byHand) {
    return api.functions.filter(
        ({name, parameters}) =>
            parameters.length > 0 &&
            pointee(parameters[0].type) === 'vt_pipeline' &&
            !byHand.includes(name.replace('vt_pipeline_', '')),
    );
}

/**
 * The function that gives a struct its starting values, if it has one.
 * @param {Api} api @param {Struct} struct
 */
export function starterOf(api, struct) {
    return api.functions.find(
        ({name}) => name === `${struct.name}_init` || name === `${struct.name}_defaults`,
    );
}

/**
 * Each member's name without the words that all share: VT_CLIP_OPENGL gives "opengl".
 * @param {Enum} type
 */
export function shortNames(type) {
    const names = type.members.map((member) => member.name.toLowerCase().split('_'));
    const shared = names[0].findIndex((word, i) => names.some((other) => other[i] !== word));
    return names.map((words) => words.slice(shared).join('_'));
}

/** "vt_look_input" gives "lookInput". @param {string} name */
export function camelCase(name) {
    return name
        .toLowerCase()
        .replace(/^vt_/, '')
        .replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/** "vt_look_input" gives "LookInput". @param {string} name */
export function pascalCase(name) {
    return camelCase(name).replace(/^./, (letter) => letter.toUpperCase());
}

/** Breaks text into lines at spaces. @param {string} text @param {number} width */
export function wrap(text, width) {
    return (text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')) ?? []).map(String);
}

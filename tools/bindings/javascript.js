// Writes the generated files of the npm package from the headers. Usage: node javascript.js FOLDER
//   api.js      how the structs lie in WebAssembly memory, and the functions' signatures
//   types.d.ts  the same as TypeScript types
//   exports     the functions that the module must export, for the linker
import {writeFileSync} from 'node:fs';
import {
    camelCase,
    evaluate,
    methodsOf,
    pascalCase,
    pointee,
    readApi,
    shortNames,
    starterOf,
    wrap,
} from './api.js';

/** @import { Func, Struct, Type } from './api.js' */
/** @import * as Memory from '../../src/bindings/javascript/memory.js' */

const header = 'vantage/pipeline.h';
const api = readApi(header);
// A browser has no files, so `load` takes text.
const methods = methodsOf(api, ['destroy', 'copy', 'load', 'load_presets', 'settings']);
// Structs that only the binding handles.
const inner = ['vt_error', 'vt_scene', 'vt_allocator'];
const layout = evaluate(
    header,
    api.structs.flatMap(({name, fields}) => [
        `sizeof(${name})`,
        ...fields.map((field) => `__builtin_offsetof(${name}, ${field.name})`),
    ]),
);

/** Whether JavaScript has a value for it. Addresses and callbacks stay inside the binding. @param {Type} type @returns {boolean} */
function isValue(type) {
    if (type.kind === 'pointer') return isValue(type.to);
    return (
        !['address', 'callback', 'handle'].includes(type.kind) &&
        !('name' in type && inner.includes(type.name))
    );
}

/** @param {Type} type @returns {Memory.Type} */
function memoryType(type) {
    switch (type.kind) {
        case 'pointer':
            return type.to.kind === 'handle'
                ? {kind: 'size'}
                : {kind: 'pointer', of: memoryType(type.to)};
        case 'array':
            return {kind: 'array', of: memoryType(type.of), length: type.length};
        case 'address':
        case 'callback':
        case 'handle':
            return {kind: 'size'};
        default:
            return /** @type {Memory.Type} */ (type);
    }
}

/**
 * A struct's fields that users see. A pointer is a list if a count comes next, or else if one came
 * before it; the list's length then stands for the count.
 * @param {Struct} struct
 */
function visibleFields({name, fields}) {
    /** @param {number} i */
    const isCount = (i) =>
        fields[i]?.name.endsWith('_count') && fields[i - 1].type.kind === 'pointer';
    /** @param {number} i */
    const offsetOf = (i) => Number(layout.get(`__builtin_offsetof(${name}, ${fields[i].name})`));
    return fields.flatMap((field, i) => {
        if (!isValue(field.type) || isCount(i) || (i === 0 && field.name === 'size')) return [];
        const count =
            field.type.kind === 'pointer'
                ? fields.map((_, j) => isCount(j)).lastIndexOf(true, i + 1)
                : -1;
        const list = count < 0 ? {} : {countOffset: offsetOf(count), sharesCount: count < i};
        return [{...field, name: camelCase(field.name), offset: offsetOf(i), list}];
    });
}

/** @param {Struct} struct @returns {Memory.Struct} */
function memoryStruct(struct) {
    const trackers = struct.fields.find(({type}) => pointee(type) === 'vt_trackers');
    return {
        size: Number(layout.get(`sizeof(${struct.name})`)),
        isSized: struct.fields[0].name === 'size',
        starter: starterOf(api, struct)?.name,
        fields: visibleFields(struct).map(({name, type, offset, list}) => ({
            name,
            type: memoryType(type),
            offset,
            ...list,
        })),
        trackersOffset:
            trackers && layout.get(`__builtin_offsetof(${struct.name}, ${trackers.name})`),
    };
}

/** Each parameter after the pipeline, with who supplies it. @param {Func} func */
function rolesOf(func) {
    return func.parameters.slice(1).map(({name, type}) => {
        const supplied = {vt_error: 'error', vt_trackers: 'trackers'}[pointee(type)];
        const role = supplied ?? (type.kind !== 'pointer' ? 'value' : type.writable ? 'out' : 'in');
        return {name: camelCase(name), role, type: type.kind === 'pointer' ? type.to : type};
    });
}

/** @param {Func} func */
const methodName = (func) => camelCase(func.name.replace('pipeline_', ''));

const tables = {
    constants: Object.fromEntries(
        api.constants.map(({name, value}) => [name.replace('VT_', ''), value]),
    ),
    enums: Object.fromEntries(
        api.enums.map((type) => [
            type.name,
            Object.fromEntries(shortNames(type).map((name, i) => [name, type.members[i].value])),
        ]),
    ),
    structs: Object.fromEntries(api.structs.map((struct) => [struct.name, memoryStruct(struct)])),
    methods: Object.fromEntries(
        methods.map((func) => [
            methodName(func),
            {
                name: func.name,
                returns: memoryType(func.returns),
                parameters: rolesOf(func).map((each) => ({...each, type: memoryType(each.type)})),
            },
        ]),
    ),
};

/** @param {string} comment @param {string} indent */
function docComment(comment, indent) {
    return comment ? `${indent}/** ${wrap(comment, 90).join(`\n${indent} * `)} */\n` : '';
}

/** @param {Type} type @returns {string} */
function typeName(type) {
    switch (type.kind) {
        case 'enum':
        case 'struct':
            return pascalCase(type.name);
        case 'array':
            return `${typeName(type.of)}[]`;
        case 'pointer':
            return typeName(type.to);
        case 'bool':
            return 'boolean';
        case 'text':
        case 'chars':
            return 'string';
        default:
            return 'number';
    }
}

/** @param {Struct} struct */
function structDeclaration(struct) {
    const fields = visibleFields(struct).map(
        ({name, comment, type, list}) =>
            `${docComment(comment, '    ')}    ${name}: ${typeName(type)}${'countOffset' in list ? '[]' : ''};\n`,
    );
    return `${docComment(struct.comment, '')}export interface ${pascalCase(struct.name)} {\n${fields.join('')}}\n`;
}

/** The return type follows the rules of `call` in index.js. @param {Func} func */
function methodDeclaration(func) {
    const roles = rolesOf(func);
    const list = roles
        .filter(({role}) => role === 'value' || role === 'in')
        .map(
            ({name, role, type}) =>
                `${name}: ${role === 'in' ? `Input<${typeName(type)}>` : typeName(type)}`,
        );
    const outs = roles.filter(({role}) => role === 'out');
    const filled =
        outs.length === 1
            ? typeName(outs[0].type)
            : `{ ${outs.map(({name, type}) => `${name}: ${typeName(type)}`).join('; ')} }`;
    let returns = typeName(func.returns);
    if (roles.some(({role}) => role === 'error')) returns = 'void';
    else if (outs.length > 0)
        returns =
            func.returns.kind === 'bool' ? `${filled} | null` : `${filled} & { status: Status }`;
    return `${docComment(func.comment, '    ')}    ${methodName(func)}(${list.join(', ')}): ${returns};\n`;
}

const notice = '// Generated from the C headers.\n';
const declarations = [
    notice,
    '/** A struct going in: whatever is left out takes its default. */\n' +
        'export type Input<T> = T extends (infer Item)[] ? readonly Input<Item>[]\n' +
        '    : T extends object ? { readonly [Key in keyof T]?: Input<T[Key]> } : T;\n',
    ...api.enums.map(
        (type) =>
            `${docComment(type.comment, '')}export type ${pascalCase(type.name)} =\n` +
            `${shortNames(type)
                .map((name, i) => `${docComment(type.members[i].comment, '    ')}    | '${name}'`)
                .join('\n')};\n`,
    ),
    ...api.structs.filter(({name}) => !inner.includes(name)).map(structDeclaration),
    `export interface PipelineMethods {\n${methods.map(methodDeclaration).join('')}}\n`,
];

const folder = process.argv[2];
writeFileSync(
    `${folder}/api.js`,
    `${notice}/** @type {import('./memory.js').Api} */\nexport default ${JSON.stringify(tables)};\n`,
);
writeFileSync(`${folder}/types.d.ts`, declarations.join('\n'));
const exported = api.functions.map(({name}) => name).filter((name) => name !== 'vt_pipeline_load');
writeFileSync(
    `${folder}/exports`,
    [...exported, 'vt_use_javascript_scene', 'malloc', 'free'].map((name) => `_${name}\n`).join(''),
);

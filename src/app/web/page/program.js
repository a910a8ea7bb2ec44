// Starts the compiled C program, on the page or in a worker.
import createProgram from './vantage.js';

/**
 * @param {WebAssembly.Module} code
 * @param {Omit<import('./vantage.js').Options, 'instantiateWasm'>} options
 * @returns {Promise<import('./vantage.js').Program>}
 */
export function startProgram(code, options) {
    return new Promise((resolve, reject) => {
        createProgram({
            ...options,
            instantiateWasm(imports, done) {
                WebAssembly.instantiate(code, imports).then(done).catch(reject);
                return {};
            },
        }).then(resolve, reject);
    });
}

/** @typedef {{ name: string, value: string, target: string, met: boolean }} Row One line of the benchmark's table. */
export {};

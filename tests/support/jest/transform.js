/** All that jest's sandbox runs of a test file. See environment.js. */
export default { process: () => ({ code: 'await importTestFile();' }) };

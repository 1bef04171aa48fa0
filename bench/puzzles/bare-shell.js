// Makes QuickJS look like DMOJ's V8 shell: gets() gives a line, and "" at the end; print() writes; there is no console.
globalThis.gets = () => globalThis.std.in.getline() ?? '';
globalThis.console = undefined;

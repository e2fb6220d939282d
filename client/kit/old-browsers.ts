// What the oldest of `TARGETS` lack and we use freely. A page or a worker imports this first.
if (!('at' in [])) {
  Object.defineProperty(Array.prototype, 'at', {
    configurable: true,
    writable: true,
    value(this: unknown[], index: number): unknown {
      return this[index < 0 ? this.length + index : index];
    },
  });
}

export {};

declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate, or -1. An edge is two vertices and a weight. */
  export default function blossom(edges: [number, number, number][], maxCardinality?: boolean): number[];
}

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    forbid(
      'no-cycle',
      'Files do not import each other in a circle, unless one is loaded on demand.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
    ),
    {
      ...forbid(
        'no-folder-cycle',
        'The folders of the server do not import each other in a circle.',
        { path: '^server/(core|features)/[^/]+$' },
        { path: '^server/(core|features)/[^/]+$', circular: true },
      ),
      scope: 'folder',
    },
    {
      ...forbid(
        'no-client-folder-cycle',
        'The folders of the client do not import each other in a circle, even on demand.',
        { path: '^client/(features|games|kit)/[^/]+$' },
        { path: '^client/(features|games|kit)/[^/]+$', circular: true },
      ),
      scope: 'folder',
    },
    forbid(
      'kit-knows-no-feature',
      'Features and games stand on the kit.',
      { path: '^client/kit/' },
      { path: '^client/(app|features|games)/' },
    ),
    forbid(
      'games-know-no-feature',
      'A game stands on the kit alone.',
      { path: '^client/games/' },
      { path: '^client/(app|features)/' },
    ),
    forbid(
      'games-stand-apart',
      'A game knows neither the registry nor another game.',
      { path: '^client/games/([^/]+)/' },
      { path: '^client/games/', pathNot: '^client/games/$1/' },
    ),
    forbid(
      'features-know-no-game',
      'A feature gets the games from their registry, and is put together with others by app/.',
      { path: '^client/features/' },
      { path: '^client/(app|games/[^/]+)/' },
    ),
    forbid(
      'games-are-given',
      'Only the entry point knows the built-in games. Everything else is given its games.',
      { path: '^(server|shared)/', pathNot: '^(server/cli\\.ts|shared/games/)' },
      { path: '^shared/games/(registry\\.ts|[^/]+/)' },
    ),
    forbid(
      'shared-is-pure',
      'shared/ runs everywhere and depends on neither side.',
      { path: '^shared/' },
      { path: '^(server|client)/' },
    ),
    forbid(
      'shared-needs-no-node',
      'shared/ runs in browsers too.',
      { path: '^(shared|client)/', pathNot: 'vite.config' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'client-uses-protocol',
      'The client reaches the server through the protocol alone.',
      { path: '^client/', pathNot: 'vite.config' },
      { path: '^server/' },
    ),
    forbid(
      'server-needs-no-client',
      'Only commands, which may connect to a site, use the client library.',
      { path: '^server/', pathNot: '^server/cli/' },
      { path: '^client/' },
    ),
    forbid(
      'sdk-stands-alone',
      'duelhall/client is published without the web app.',
      { path: '^(client/sdk|server/cli)/' },
      { path: '^client/(?!sdk/)' },
    ),
    forbid(
      'core-knows-no-feature',
      'Features plug into the core through app.ts.',
      { path: '^server/core/' },
      { path: '^server/(?!core/)' },
    ),
    forbid(
      'matches-know-no-feature',
      'What follows from a match is a list of effects in app.ts.',
      { path: '^server/features/matches/' },
      { path: '^server/(?!core/|features/matches/)' },
    ),
    forbid(
      'store-by-interface',
      'Only the store knows SQLite and Redis.',
      { path: '^server/(?!core/store/)' },
      { path: '^server/core/store/(redis|sqlite)/' },
    ),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};

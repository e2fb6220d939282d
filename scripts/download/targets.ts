export interface Target {
  name: string;
  platform: NodeJS.Platform;
  arch: string;
  /** Of the file that is double-clicked */
  extension: string;
  /** Where Node's makers put the program in their archive, and where it is in ours */
  node: string;
  /** How a program for this system begins, in hex */
  magic: string;
}

export const TARGETS: readonly Target[] = [
  { name: 'win-x64', platform: 'win32', arch: 'x64', extension: '.cmd', node: 'node.exe', magic: '4d5a' },
  {
    name: 'darwin-arm64',
    platform: 'darwin',
    arch: 'arm64',
    extension: '.command',
    node: 'bin/node',
    magic: 'cffaedfe',
  },
  {
    name: 'linux-x64',
    platform: 'linux',
    arch: 'x64',
    extension: '.sh',
    node: 'bin/node',
    magic: '7f454c46',
  },
];

/** Contents by path, with forward slashes. */
export type Files = Record<string, Uint8Array>;

// npm runs this after an install in the checkout, before `npm pack`, and when installing from a git URL.
import { existsSync } from 'node:fs';
import { buildIfNeeded, installIfNeeded, markInstalled, VITE } from './steps.js';

const command = process.env.npm_command ?? '';
const hasJustInstalled = ['ci', 'install'].includes(command);

// An install with --omit=dev has no tools to build with, and has not asked for any.
if (!hasJustInstalled) installIfNeeded();
else if (existsSync(VITE)) markInstalled();
if (existsSync(VITE)) buildIfNeeded();

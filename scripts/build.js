import { existsSync } from 'node:fs';
import { build, installIfNeeded, VITE } from './steps.js';

if (!existsSync(VITE)) installIfNeeded();
build();

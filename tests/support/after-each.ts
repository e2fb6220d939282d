import { cleanUp } from './cleanup.ts';

afterEach(cleanUp);

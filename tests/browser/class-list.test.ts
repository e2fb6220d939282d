import { readFileSync } from 'node:fs';
import { PHONE, startBrowser } from '../support/browser.ts';
import { checkScreen, press, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { openClass } from './classroom.ts';

const GRADEBOOK = readFileSync(new URL('../fixtures/rosters/classroom.csv', import.meta.url), 'utf8');

describeWith(['chromium'], 'a class list', () => {
  test('that is in doubt is shown as its table, and goes on only as the teacher ticks it', async () => {
    const teacher = await (await startBrowser(await startSite()))('organise', PHONE);
    await teacher.getByLabel('Class list').fill(GRADEBOOK);
    await shows(teacher, 'Ada Marsh · Ben Ng · Cleo Diaz');
    await shows(teacher, /Left out: Date .* Points/);
    await press(teacher, 'Get the code');
    await shows(teacher, 'Check the class list first.');
    await checkScreen(teacher, 'class-list-in-doubt');

    await teacher.getByRole('checkbox', { name: 'Last Name', exact: true }).tap();
    await teacher.getByRole('checkbox', { name: /^Ng Ben/ }).tap();
    await shows(teacher, '2 names Ada · Cleo');
    await press(teacher, 'Get the code');
    for (const name of ['Ada', 'Cleo'])
      await teacher.getByRole('button', { name: `${name} Not here` }).waitFor();
  });

  test('asks about a second pupil of one name, and takes names that only look alike', async () => {
    const names = ['Tom', 'Marnie', 'Ben'];
    const { teacher, api, code } = await openClass(await startSite(), names, names);
    await teacher.getByText('Add to the class list').click();
    await teacher.getByLabel('Names to add').fill('Torn\nMamie\nBen');
    await shows(teacher, 'On the list already: Ben.');
    await teacher.getByRole('checkbox', { name: 'Ben' }).check();
    await press(teacher, 'Add');
    await teacher.getByRole('button', { name: 'Ben (2) Not here' }).waitFor();
    expect((await api(`code/${code}`)).roster.map(({ name }) => name)).toEqual([
      ...names,
      'Torn',
      'Mamie',
      'Ben (2)',
    ]);
  });
});

import { afterAll, expect, test } from 'vitest';
import { button, expectAccessible, LAPTOP, PHONE, see } from './harness';
import { Desktop, scan } from './harness/desktop';

const desktop = new Desktop();
afterAll(() => desktop.close());

test('a teacher opens the program, lets a phone in by its QR code, backs up, restores and stops', async () => {
  await desktop.connect();
  const { link, exited } = await desktop.doubleClick();
  const host = await desktop.browse('laptop', link, LAPTOP);
  await see(host, `${desktop.home}/.local/share/chesshall/hall.db`);
  expect(host.url()).toBe('http://127.0.0.1:8064/host');
  await expectAccessible(host);
  await host.getByLabel('The club’s name').fill('Knights of 4B');
  await host.getByLabel('Your name').fill('Mª José Ruiz de la Vega');
  await host.getByLabel('A password of your own').fill('rooks on open files');
  await button(host, 'Set up the club').click();
  await button(host, 'Mª José Ruiz de la Vega').waitFor();

  const networks = await host.getByLabel('Network').getByRole('option').allInnerTexts();
  expect(networks).toEqual([expect.stringContaining('wlan0'), expect.stringContaining('docker0')]);
  await button(host, 'Open to the room').click();
  await see(host, 'Waiting for the first phone');
  const address = await scan(host.getByRole('img', { name: 'QR code' }));
  expect(address).toBe('http://192.168.77.1:8064/');

  const phone = await desktop.browse('phone', address, PHONE);
  await phone.getByRole('heading', { name: 'Knights of 4B' }).waitFor();
  await see(host, '1 device has come in');
  await expectAccessible(host);
  await phone.goto(`${address}host#${link.split('#')[1]}`);
  await see(phone, 'This page is the host’s');

  const [backup] = await Promise.all([host.waitForEvent('download'), button(host, 'Download a backup').click()]);
  await phone.goto(`${address}events`);
  await phone.getByLabel('Name of the tournament').fill('Winter open');
  await button(phone, 'Create the tournament').click();
  await see(phone, 'Keep your organiser’s link');
  const [kept] = await Promise.all([phone.waitForEvent('download'), button(phone, 'Save it as a file').click()]);
  expect(kept.suggestedFilename()).toBe('Winter open.txt');
  await phone.getByText('Keep your organiser’s link').waitFor({ state: 'detached' });

  await button(host, 'Restore…').click();
  await host.getByLabel('Choose a backup’s file').setInputFiles(await backup.path());
  await see(host, /It holds 0 tournaments .* and 1 account/);
  await button(host, 'Restore').click();
  await see(host, 'The backup is restored');
  await phone.goto(`${address}events`);
  await see(phone, 'No tournament yet');

  await button(host, 'Close to the room').click();
  await button(host.getByRole('dialog'), 'Close to the room').click();
  await button(host, 'Open to the room').waitFor();
  await expect(phone.goto(address)).rejects.toThrow('ERR_CONNECTION_REFUSED');
  await button(host, 'Stop the hall').click();
  await button(host.getByRole('dialog'), 'Stop the hall').click();
  await see(host, 'The hall has stopped');
  expect([await exited, desktop.errors]).toEqual([[0, null], []]);
});

// Other tests assert that `errors` is empty, which means something only if it can fill.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {launch, newPage, serve} from './harness.js';

test('a missing file and an uncaught exception are both collected', async (t) => {
    const site = await serve('tests/browser');
    t.after(site.close);
    const browser = await launch();
    t.after(() => browser.close());
    const {page, errors} = await newPage(browser);

    await page.goto(`${site.url}harness.js`);
    assert.deepEqual(errors, []);
    await page.setContent('<script src="missing.js"></script><script>throw Error("thrown")</script>');
    assert.match(errors.join('\n'), /404[^]*thrown/);
});

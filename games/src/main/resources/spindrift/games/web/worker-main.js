// The adapter's entry point in a worker, which answers syncWorkers.
/* global run, wrap, advanceTo, runFrame, settle */

const postToParent = self.postMessage.bind(self);

self.addEventListener('message', async (event) => {
  if (event.data?.spindrift === 'advance') {
    event.stopImmediatePropagation();
    await settle();
    await advanceTo(event.data.time);
    if (event.data.tick > run.tick) {
      run.tick = event.data.tick;
      await runFrame();
    }
    await settle();
    postToParent({ spindrift: 'idle' });
  }
});

wrap(self, 'close', (_self, _args, original) => {
  postToParent({ spindrift: 'closed' });
  original();
});

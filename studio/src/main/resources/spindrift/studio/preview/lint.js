// Asks for lint's result, and shows it in the side panel and on the timeline.
/** @import { Film, Finding, LintResult } from './types.js' */
import { ServerError, request, pause } from './server.js';
import { $, copyText, element, onTimeline, span } from './views.js';

const POLL_MS = 400;

/** The longest that lint waits for the first full-quality frame, which gets the processors first. */
const LONGEST_DELAY_MS = 4000;

/**
 * @param {string} state picks the colour
 * @param {string} verdict
 * @param {string} note
 */
function showVerdict(state, verdict, note) {
  $('lint').dataset.state = state;
  $('verdict').textContent = `Lint: ${verdict}`;
  $('note').textContent = note;
  $('findings').replaceChildren();
  $('marks').replaceChildren();
}

/** @type {(film: Film, finding: Finding, seek: (frame: number) => void) => HTMLElement} */
function itemOf(film, finding, seek) {
  const place = element('button', 'finding', element('span', 'detail', `${finding.shot} · ${span(film, finding)}`), finding.message);
  place.onclick = () => seek(finding.first);
  const line = element('code', '', finding.allow);
  const copy = element('button', 'copy', 'Copy');
  copy.onclick = () => copyText(copy, line);
  copy.title = 'Copy the allow line';
  return element('li', '', place, element('p', 'cure', finding.cure.slice(0, -finding.allow.length), line, ' ', copy));
}

/** @type {(film: Film, result: LintResult, seek: (frame: number) => void) => void} */
function showResult(film, { findings, unchecked }, seek) {
  if (findings.length === 0) showVerdict('clean', unchecked ? 'clean, as far as it checks' : 'clean', unchecked);
  else showVerdict('failed', `${findings.length} ${findings.length === 1 ? 'finding' : 'findings'}`, unchecked);
  $('findings').replaceChildren(...findings.map(finding => itemOf(film, finding, seek)));
  $('marks').replaceChildren(...findings.map(finding =>
    onTimeline(film, finding, Object.assign(element('div', 'mark'), { title: finding.message }))));
}

export class LintPanel {
  #checking = new AbortController();

  /** Ends the delay before a check. */
  endDelay = () => {};

  /**
   * Drops any result, which no longer holds for the script on disk.
   * @param {string} verdict
   * @param {string} [note]
   */
  clear(verdict, note = '') {
    this.#checking.abort();
    showVerdict('waiting', verdict, note);
  }

  /** @type {(edition: number, film: Film, seek: (frame: number) => void) => Promise<void>} */
  async check(edition, film, seek) {
    this.clear('checking');
    const { signal } = this.#checking = new AbortController();
    await new Promise(resolve => {
      this.endDelay = () => resolve(null);
      setTimeout(resolve, LONGEST_DELAY_MS);
    });
    while (!signal.aborted) {
      /** @type {LintResult | ServerError | undefined} */
      const result = await request(`/findings?edition=${edition}`, signal)
        .then(answer => answer?.json())
        .catch(fault => (fault instanceof ServerError ? fault : undefined));
      if (signal.aborted) return;
      if (result instanceof ServerError) return showVerdict('failed', 'could not check', result.message);
      if (result) return showResult(film, result, seek);
      await pause(POLL_MS);
    }
  }
}

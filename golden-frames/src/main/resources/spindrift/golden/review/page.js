// The report's viewer. Whatever comes from a script or a file is only ever set as text.
'use strict';

const FLICKER_MS = 450;
const WIPE_STEP = 5;
const CAPTIONS = { expected: 'Expected', actual: 'Actual', heatMap: 'Heat map' };

const byId = id => document.getElementById(id);
const report = JSON.parse(byId('data').textContent);
const state = { index: 0, mode: 'side', zoomed: false, flipped: false, flickering: false };
const entry = () => report.entries[state.index];

function element(tag, className, text) {
    return Object.assign(document.createElement(tag), { className, textContent: text ?? '' });
}

function allows(mode) {
    return mode === 'side' || Boolean(mode === 'heat' ? entry().heatMap : entry().expected && entry().actual);
}

const currentMode = () => (allows(state.mode) ? state.mode : 'side');

// Each pane is a list of pictures, one over the other.
function panesOf(mode) {
    if (mode === 'side') {
        return Object.keys(CAPTIONS).filter(kind => entry()[kind]).map(kind => [kind]);
    }
    return mode === 'heat' ? [['heatMap']] : [['expected', 'actual']];
}

function pane(kinds) {
    const sheet = element('div', 'sheet');
    for (const kind of kinds) {
        sheet.append(Object.assign(element('img', kind), { src: entry()[kind], alt: CAPTIONS[kind], draggable: false, onload: layOut }));
    }
    sheet.append(element('div', 'worst'), element('div', 'divider'));
    sheet.onpointerdown = sheet.onpointermove = event => dragWipe(event, sheet);
    const view = element('div', 'view');
    view.append(sheet);
    view.onscroll = () => document.querySelectorAll('.view').forEach(other => other.scrollTo(view.scrollLeft, view.scrollTop));
    const figure = element('figure', '');
    figure.append(element('figcaption', '', CAPTIONS[kinds[0]]), view);
    return figure;
}

function place(box, scale, target) {
    Object.assign(target.style, {
        left: `${box.x * scale}px`, top: `${box.y * scale}px`, width: `${box.width * scale}px`, height: `${box.height * scale}px`,
    });
}

function layOutView(view) {
    const sheet = view.firstChild;
    const images = [...sheet.querySelectorAll('img')];
    const width = Math.max(1, ...images.map(image => image.naturalWidth));
    const height = Math.max(1, ...images.map(image => image.naturalHeight));
    // At 1:1 a pixel of the picture is one of the screen's.
    const scale = state.zoomed ? 1 / devicePixelRatio : Math.min((view.offsetWidth - 1) / width, (view.offsetHeight - 1) / height);
    place({ x: 0, y: 0, width, height }, scale, sheet);
    sheet.classList.toggle('enlarged', scale * devicePixelRatio >= 1);
    images.forEach(image => place({ x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight }, scale, image));
    const worst = entry().worst;
    sheet.querySelector('.worst').hidden = !worst;
    if (worst) {
        place(worst, scale, sheet.querySelector('.worst'));
        view.scrollTo((worst.x + worst.width / 2) * scale - view.clientWidth / 2, (worst.y + worst.height / 2) * scale - view.clientHeight / 2);
    }
}

function layOut() {
    document.querySelectorAll('.view').forEach(layOutView);
    blend();
}

// Shows as much of the actual picture over the expected one as the mode calls for.
function blend() {
    const mode = currentMode();
    const share = mode === 'wipe' ? byId('wipe').value : state.flipped ? 0 : 100;
    for (const divider of document.querySelectorAll('.divider')) {
        divider.hidden = mode !== 'wipe';
        divider.style.left = `${share}%`;
    }
    if (mode === 'wipe' || mode === 'flicker') {
        document.querySelector('img.actual').style.clipPath = `inset(0 0 0 ${share}%)`;
        document.querySelector('figcaption').textContent =
            mode === 'wipe' ? 'Expected on the left, actual on the right' : CAPTIONS[state.flipped ? 'actual' : 'expected'];
    }
}

function dragWipe(event, sheet) {
    if (event.buttons === 1 && currentMode() === 'wipe') {
        const box = sheet.getBoundingClientRect();
        byId('wipe').value = (100 * (event.clientX - box.left)) / box.width;
        blend();
    }
}

function showCommand(holder, command) {
    const [code, button] = holder.children;
    holder.hidden = !command;
    code.textContent = command ?? '';
    button.textContent = 'Copy';
    button.onclick = () => {
        getSelection().selectAllChildren(code);
        navigator.clipboard?.writeText(command).then(() => (button.textContent = 'Copied'), () => {});
    };
}

function show(change) {
    Object.assign(state, change);
    const mode = currentMode();
    const buttons = [...byId('list').querySelectorAll('button')];
    buttons.forEach((button, index) => button.setAttribute('aria-current', index === state.index));
    buttons[state.index].scrollIntoView({ block: 'nearest' });
    byId('name').textContent = entry().name;
    byId('verdict').textContent = entry().verdict;
    byId('verdict').classList.toggle('fail', !entry().pass);
    byId('sentences').replaceChildren(...entry().sentences.map(sentence => element('p', '', sentence)));
    showCommand(byId('approve'), entry().approve);
    for (const button of document.querySelectorAll('[data-mode]')) {
        button.disabled = !allows(button.dataset.mode);
        button.setAttribute('aria-pressed', button.dataset.mode === mode);
    }
    byId('zoom').setAttribute('aria-pressed', state.zoomed);
    byId('wipe').hidden = mode !== 'wipe';
    const panes = panesOf(mode).map(pane);
    byId('stage').classList.toggle('several', panes.length > 1);
    byId('stage').replaceChildren(...panes);
    layOut();
}

const step = by => show({ index: Math.max(0, Math.min(state.index + by, report.entries.length - 1)) });

// Asking for the flicker again stops it, or starts it.
const choose = mode => show({ mode, flickering: mode === 'flicker' && !state.flickering });

function nudgeWipe(by) {
    byId('wipe').value = Number(byId('wipe').value) + by;
    choose('wipe');
}

const KEYS = {
    j: () => step(1),
    k: () => step(-1),
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    ArrowLeft: () => nudgeWipe(-WIPE_STEP),
    ArrowRight: () => nudgeWipe(WIPE_STEP),
    s: () => choose('side'),
    w: () => choose('wipe'),
    f: () => choose('flicker'),
    h: () => choose('heat'),
    z: () => show({ zoomed: !state.zoomed }),
    c: () => entry().approve && byId('approve').lastChild.click(),
    ' ': () => show({ mode: 'flicker', flickering: false, flipped: !state.flipped }),
};

function listItem(item, index) {
    const button = element('button', item.pass ? 'pass' : 'fail');
    button.append(element('span', 'name', item.name), element('span', 'verdict', item.verdict));
    button.onclick = () => show({ index });
    const row = element('li', '');
    row.append(button);
    return row;
}

function listen() {
    document.querySelectorAll('[data-mode]').forEach(button => (button.onclick = () => choose(button.dataset.mode)));
    byId('zoom').onclick = KEYS.z;
    byId('wipe').oninput = blend;
    addEventListener('resize', layOut);
    addEventListener('keydown', event => {
        if (Object.hasOwn(KEYS, event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            KEYS[event.key]();
        }
    });
    setInterval(() => {
        if (state.flickering) {
            state.flipped = !state.flipped;
            blend();
        }
    }, FLICKER_MS);
}

byId('tally').textContent = report.tally;
byId('faults').replaceChildren(...report.faults.map(fault => element('p', '', fault)));
byId('list').replaceChildren(...report.entries.map(listItem));
showCommand(byId('all'), report.approveAll);
document.querySelector('main').hidden = report.entries.length === 0;
if (report.entries.length > 0) {
    listen();
    show({});
}

// Puts the film on the page. Whatever comes from a script is set as text, never as markup.

export const $ = id => document.getElementById(id);

const THUMBNAIL_PX = 160;

/** By shot name: the last picture that was seen of it. */
const thumbnails = new Map();

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function item(onclick, ...children) {
  return element('li', '', Object.assign(element('button', '', ...children), { onclick }));
}

export const firstOf = film => film.shots[0].first;
export const lastOf = film => film.shots.at(-1).last;
export const lengthOf = film => lastOf(film) - firstOf(film) + 1;
export const shotAt = (film, frame) => film.shots.find(shot => frame <= shot.last);

const percent = (film, frames) => `${100 * frames / lengthOf(film)}%`;
const span = (film, { first, last }) =>
  first === last ? `${first - firstOf(film)}` : `${first - firstOf(film)}–${last - firstOf(film)}`;

function clock(seconds) {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${(hundredths % 6000 / 100).toFixed(2).padStart(5, '0')}`;
}

function onTimeline(film, range, made) {
  made.style.left = percent(film, range.first - firstOf(film));
  made.style.width = percent(film, range.last - range.first + 1);
  return made;
}

function thumbnailOf(name) {
  if (!thumbnails.has(name)) thumbnails.set(name, document.createElement('canvas'));
  return thumbnails.get(name);
}

export function showFilm(film, seek) {
  document.documentElement.style.setProperty('--ratio', film.width / film.height);
  $('facts').textContent = `${clock(lengthOf(film) / film.fps)} at ${Number(film.fps.toFixed(3))} fps`;
  $('shots').replaceChildren(...film.shots.map(shot => item(
    () => seek(shot.first),
    thumbnailOf(shot.name),
    element('span', 'name', shot.name),
    element('span', 'detail', `${((shot.last - shot.first + 1) / film.fps).toFixed(1)} s · ${span(film, shot)}`))));
  $('clips').replaceChildren(...film.shots.map(shot => onTimeline(film, shot, element('div', 'clip', shot.name))));
  $('timeline').ariaValueMin = 0;
  $('timeline').ariaValueMax = lengthOf(film) - 1;
}

export function showPlace(film, frame) {
  const shot = shotAt(film, frame);
  const number = frame - firstOf(film);
  $('name').textContent = shot.name;
  $('clock').textContent = clock(number / film.fps);
  $('number').textContent = `frame ${number}`;
  $('timeline').ariaValueNow = number;
  $('head').style.left = percent(film, number + 0.5);
  film.shots.forEach((other, index) => {
    const button = $('shots').children[index].firstChild;
    if (other === shot && button.ariaCurrent !== 'true') button.scrollIntoView({ block: 'nearest' });
    button.ariaCurrent = other === shot;
    $('clips').children[index].classList.toggle('current', other === shot);
  });
}

export function showFindings(film, findings, seek) {
  $('lint').hidden = findings.length === 0;
  $('findings').replaceChildren(...findings.map(finding => Object.assign(
    item(() => seek(finding.first), element('span', 'detail', `${finding.shot} · ${span(film, finding)}`), finding.message),
    { title: finding.cure })));
  $('marks').replaceChildren(...findings.map(finding =>
    onTimeline(film, finding, Object.assign(element('div', 'mark'), { title: finding.message }))));
}

export function showPicture(image, shotName) {
  const { width, height } = image;
  Object.assign($('picture'), { width, height }).getContext('2d').putImageData(image, 0, 0);
  const small = Object.assign(
    thumbnailOf(shotName), { width: THUMBNAIL_PX, height: Math.ceil(THUMBNAIL_PX * height / width) });
  Object.assign(small.getContext('2d'), { imageSmoothingQuality: 'high' })
    .drawImage($('picture'), 0, 0, small.width, small.height);
}

export function showStatus(state, text) {
  $('status').dataset.state = state;
  $('status').textContent = text;
}

/** With nothing, it takes the error away. */
export function showError(error) {
  $('error').hidden = !error;
  if (!error) return;
  $('where').textContent = error.line ? `${error.file}:${error.line}` : error.file;
  $('message').textContent = error.message;
  $('excerpt').replaceChildren(...error.excerpt.map(({ line, text }) =>
    Object.assign(element('li', line === error.line ? 'faulty' : '', text), { value: line })));
}

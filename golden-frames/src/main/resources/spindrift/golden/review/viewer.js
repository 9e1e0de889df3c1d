// Shows one result's images, all at one scale and position. HtmlPage puts this file before page.js.
/* exported Viewer, element, clamp */
'use strict';

const MAX_SCALE = 16;
const CAPTIONS = { expected: 'Expected', actual: 'Actual', heatMap: 'Heat map' };
/** @type {ImageKind[]} */
const IMAGE_KINDS = ['expected', 'actual', 'heatMap'];

/**
 * Makes an element. Whatever comes from a script or a file is only ever set as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function element(tag, className = '', text = '') {
    return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Positions an element by a box in device pixels.
 * @param {HTMLElement} target
 * @param {Box} box
 */
function place(target, box) {
    const css = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
    Object.assign(target.style, { left: css(box.x), top: css(box.y), width: css(box.width), height: css(box.height) });
}

/** One image on its chequerboard, with the masks and the worst region drawn over it. */
class Layer {
    /**
     * @param {ImageKind} kind
     * @param {Result} result
     * @param {() => void} onSettled runs once the image has loaded or failed to
     */
    constructor(kind, result, onSettled) {
        this.kind = kind;
        this.worst = result.worst && { box: result.worst, outline: element('div', 'worst') };
        this.masks = result.masks.map(mask => ({ mask, hatching: element('div', 'mask', mask.name) }));
        this.image = Object.assign(element('img', kind), { alt: CAPTIONS[kind], draggable: false });
        this.sheet = element('div', 'sheet');
        this.sheet.append(this.image, ...this.masks.map(each => each.hatching), this.worst?.outline ?? '');
        this.root = element('div', 'layer');
        this.root.append(this.sheet);
        this.image.onload = onSettled;
        this.image.onerror = () => {
            this.root.replaceChildren(element('p', 'notice', 'This image is missing or damaged.'));
            onSettled();
        };
        this.image.src = result[kind] ?? '';
    }

    /**
     * @param {number} x of the image's left edge in the view, in device pixels
     * @param {number} y
     * @param {number} scale
     */
    draw(x, y, scale) {
        const { naturalWidth: width, naturalHeight: height } = this.image;
        /** @type {(box: Box) => Box} */
        const scaled = box => ({ x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale });
        this.sheet.hidden = width === 0;
        place(this.sheet, { x, y, width: width * scale, height: height * scale });
        if (this.worst) {
            place(this.worst.outline, scaled(this.worst.box));
        }
        for (const { mask, hatching } of this.masks) {
            // A mask covers whole pixels, rounded as Region.in does.
            const left = Math.min(Math.round(mask.left * width), width - 1);
            const top = Math.min(Math.round(mask.top * height), height - 1);
            const across = Math.max(Math.round(mask.right * width) - left, 1);
            const down = Math.max(Math.round(mask.bottom * height) - top, 1);
            place(hatching, scaled({ x: left, y: top, width: across, height: down }));
        }
    }
}

/** The image viewer, with its mode, zoom and pan. A scale is in device pixels for each pixel of an image. */
class Viewer {
    /** @type {Mode} */
    mode = 'side';
    /** Whether the flicker shows the actual image. */
    flipped = false;
    /** The wipe line's position across the view, from 0 to 1. */
    wipe = 0.5;

    /** @type {Layer[]} */
    #layers = [];
    /** @type {{layers: Layer[], view: HTMLElement, caption: HTMLElement, divider: HTMLElement}[]} */
    #panes = [];
    /** @type {Box | undefined} */
    #worst;
    /** @type {number | null} The chosen scale, or null to fit the view. */
    #zoom = null;
    /** @type {{x: number, y: number} | null} The point in the middle of the view, or null for the worst region. */
    #centre = null;
    #stage;
    #onDraw;

    /**
     * @param {HTMLElement} stage
     * @param {() => void} onDraw
     */
    constructor(stage, onDraw) {
        this.#stage = stage;
        this.#onDraw = onDraw;
        new ResizeObserver(() => this.draw()).observe(stage);
    }

    /** @param {Result} result */
    show(result) {
        this.#layers = IMAGE_KINDS.filter(kind => result[kind]).map(kind => new Layer(kind, result, () => this.draw()));
        this.#worst = result.worst;
        this.#centre = null;
        this.#build();
    }

    /** @param {Mode} mode */
    setMode(mode) {
        const before = this.shownMode;
        this.mode = mode;
        if (this.shownMode === before) {
            this.draw();
        } else {
            this.#build();
        }
    }

    /** @param {Mode} mode */
    allows(mode) {
        return this.#layersOf(mode).length >= (mode === 'wipe' || mode === 'flicker' ? 2 : 1);
    }

    /** @returns {Mode} the chosen mode, unless this result lacks its images */
    get shownMode() {
        return this.allows(this.mode) ? this.mode : 'side';
    }

    /** @param {Mode} mode */
    #layersOf(mode) {
        return this.#layers.filter(layer => mode === 'side' || (mode === 'heat') === (layer.kind === 'heatMap'));
    }

    #build() {
        const layers = this.#layersOf(this.shownMode);
        const groups = this.shownMode === 'side' ? layers.map(layer => [layer]) : [layers];
        this.#panes = groups.map(group => ({
            layers: group,
            view: element('div', 'view'),
            caption: element('figcaption'),
            divider: element('div', 'divider'),
        }));
        const figures = this.#panes.map(pane => {
            pane.view.append(...pane.layers.map(layer => layer.root), pane.divider);
            this.#listen(pane.view, pane.divider);
            const figure = element('figure');
            figure.append(pane.caption, pane.view);
            return figure;
        });
        this.#stage.replaceChildren(...(figures.length > 0 ? figures : [element('p', 'notice', 'No images were kept for this result.')]));
        this.draw();
    }

    /** Returns the size that holds every image of the result, so that all share one scale. */
    get #extent() {
        return {
            width: Math.max(1, ...this.#layers.map(layer => layer.image.naturalWidth)),
            height: Math.max(1, ...this.#layers.map(layer => layer.image.naturalHeight)),
        };
    }

    /** Returns the size of one view, in device pixels. */
    get #viewSize() {
        const box = (this.#panes[0]?.view ?? this.#stage).getBoundingClientRect();
        return { width: box.width * devicePixelRatio, height: box.height * devicePixelRatio };
    }

    get #fitScale() {
        return Math.min(this.#viewSize.width / this.#extent.width, this.#viewSize.height / this.#extent.height, MAX_SCALE);
    }

    get scale() {
        return this.#zoom ?? this.#fitScale;
    }

    get fits() {
        return this.#zoom === null;
    }

    /** Returns the view's centre. An image is centred along a side that fits, and otherwise fills the view. */
    get #middle() {
        const { width, height } = this.#extent;
        const worst = this.#worst ?? { x: 0, y: 0, width, height };
        const wanted = this.#centre ?? { x: worst.x + worst.width / 2, y: worst.y + worst.height / 2 };
        /** @type {(point: number, side: number, view: number) => number} */
        const held = (point, side, view) => {
            const margin = Math.min(view / this.scale, side) / 2;
            return clamp(point, margin, side - margin);
        };
        return { x: held(wanted.x, width, this.#viewSize.width), y: held(wanted.y, height, this.#viewSize.height) };
    }

    /** Gives the stage the number of columns that shows the images largest. */
    #arrange() {
        const { width, height } = this.#extent;
        const scaleWith = (/** @type {number} */ columns) =>
            Math.min(this.#stage.clientWidth / columns / width, this.#stage.clientHeight / Math.ceil(this.#panes.length / columns) / height);
        const best = this.#panes.map((_, index) => index + 1).reduce((one, other) => (scaleWith(other) > scaleWith(one) ? other : one), 1);
        this.#stage.style.gridTemplateColumns = `repeat(${best}, minmax(0, 1fr))`;
    }

    draw() {
        this.#arrange();
        const mode = this.shownMode;
        for (const { layers, caption, divider } of this.#panes) {
            const share = mode === 'wipe' ? this.wipe : Number(!this.flipped);
            layers.forEach((layer, index) => (layer.root.style.clipPath = index > 0 ? `inset(0 0 0 ${100 * share}%)` : ''));
            divider.hidden = mode !== 'wipe';
            divider.style.left = `${100 * share}%`;
            caption.textContent = mode === 'wipe'
                ? `${this.#labelOf(layers[0])} on the left · ${this.#labelOf(layers[1])} on the right`
                : this.#labelOf(layers[mode === 'flicker' ? Number(this.flipped) : 0]);
        }
        const { scale } = this;
        const x = Math.round(this.#viewSize.width / 2 - this.#middle.x * scale);
        const y = Math.round(this.#viewSize.height / 2 - this.#middle.y * scale);
        this.#layers.forEach(layer => layer.draw(x, y, scale));
        this.#stage.classList.toggle('enlarged', scale >= 1);
        this.#stage.classList.toggle('zoomed', !this.fits);
        this.#onDraw();
    }

    /**
     * Names an image, with its size if the result's images differ in size.
     * @param {Layer} layer
     */
    #labelOf(layer) {
        const sizeOf = (/** @type {Layer} */ { image }) => `${image.naturalWidth}×${image.naturalHeight}`;
        const loaded = this.#layers.filter(each => each.image.naturalWidth > 0);
        const unequal = loaded.includes(layer) && new Set(loaded.map(sizeOf)).size > 1;
        return CAPTIONS[layer.kind] + (unequal ? ` (${sizeOf(layer)})` : '');
    }

    /** @param {number | null} scale null to fit the view */
    zoomTo(scale) {
        this.#zoom = scale;
        this.#centre = scale === null ? null : this.#centre;
        this.draw();
    }

    /**
     * Zooms to the next power of two, or back to the fitted view.
     * @param {1 | -1} direction
     */
    step(direction) {
        const level = Math.log2(this.scale);
        this.#zoomWithinLimits(2 ** (direction > 0 ? Math.floor(level) + 1 : Math.ceil(level) - 1));
    }

    /** @param {number} scale */
    #zoomWithinLimits(scale) {
        this.zoomTo(scale <= this.#fitScale ? null : Math.min(scale, MAX_SCALE));
    }

    /** Centres the worst region at twice the scale or more, and at least 1:1. After the largest scale comes the fitted view. */
    zoomToWorst() {
        this.#centre = null;
        this.zoomTo(this.scale >= MAX_SCALE ? null : clamp(2 ** Math.ceil(Math.log2(2 * this.scale)), 1, MAX_SCALE));
    }

    /**
     * @param {HTMLElement} view
     * @param {HTMLElement} divider
     */
    #listen(view, divider) {
        view.onwheel = event => {
            event.preventDefault();
            const box = view.getBoundingClientRect();
            const x = (event.clientX - box.left - box.width / 2) * devicePixelRatio;
            const y = (event.clientY - box.top - box.height / 2) * devicePixelRatio;
            const before = this.scale;
            const after = Math.min(before * 2 ** (-event.deltaY / 200), MAX_SCALE);
            // Zoom around the point under the pointer.
            this.#centre = { x: this.#middle.x + x / before - x / after, y: this.#middle.y + y / before - y / after };
            this.#zoomWithinLimits(after);
        };
        view.onpointerdown = press => {
            const wipes = this.shownMode === 'wipe' && (this.fits || press.target === divider);
            const start = this.#middle;
            view.setPointerCapture(press.pointerId);
            view.onlostpointercapture = () => (view.onpointermove = null);
            view.onpointermove = event => {
                const box = view.getBoundingClientRect();
                const step = devicePixelRatio / this.scale;
                if (wipes) {
                    this.wipe = clamp((event.clientX - box.left) / box.width, 0, 1);
                } else if (!this.fits) {
                    this.#centre = { x: start.x - (event.clientX - press.clientX) * step, y: start.y - (event.clientY - press.clientY) * step };
                }
                this.draw();
            };
        };
    }
}

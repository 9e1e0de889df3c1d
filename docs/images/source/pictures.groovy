// The manual's pictures, one frame each. The others come from the example shots and their baselines.
film { size 480, 270; seed 3 }

def cove = [recipe: 'crescent', biome: 'tropical', seed: 3, radius: 350]

scene('harbour') {
    time '15:50'
    weather { wind 7, from: 275; swell 0.6, from: 180; clouds 0.3 }
    island cove, 'cove'
    ship('tern') { start at: [40, 640], heading: 300, speed: 12.knots }
}

for (speed in [3, 10, 22]) {
    shot("wind-$speed") {
        duration 1.frames
        time '15:50'
        weather { wind speed, from: 200; clouds 0.3 }
        camera { key 0.s, at: [0, 8, 0], yaw: 180, pitch: -7 }
    }
}
for (cover in [0.1, 0.5, 0.9]) {
    shot("clouds-$cover") {
        duration 1.frames
        time '15:50'
        weather { clouds cover }
        camera { key 0.s, at: [0, 8, 0], yaw: 180, pitch: 14, lens: 24.mm }
    }
}
shot('rain') {
    duration 1.frames
    time '15:50'
    weather { wind 6; rain 0.8 }
    ship('tern') { start at: [0, -40], heading: 250, speed: 3 }
    camera { key 0.s, at: [0, 4, 0], lookAt: [0, 4, -40] }
}

for (hull in ['steamer', 'gunboat', 'brig', 'rowboat', 'crate']) {
    def size = [steamer: 26, gunboat: 31, brig: 52, rowboat: 4.4, crate: 2.5][hull]
    shot("hull-$hull") {
        duration 1.frames
        time '15:50'
        weather { wind 3; clouds 0.2 }
        ship('it', hull: hull) { start heading: 200, speed: hull == 'brig' ? 2 : 0 }
        camera { follow 'it', offset: [1.05 * size, 0.35 * size + 0.6, -0.6 * size]; lookAt 'it', offset: [0, (hull == 'brig' ? 0.24 : 0.1) * size, 0] }
    }
}
shot('gulls') {
    duration 1.frames
    time '15:50'
    weather { clouds 0.05 }
    gulls 'flock', count: 120, radius: 15, height: 8, roosting: 0
    camera { key 0.s, at: [-19, 12, 0], yaw: 90, pitch: 9 }
}
shot('ghost') {
    duration 1.frames
    time '15:50'
    weather { wind 4; clouds 0.2 }
    ship('tern') { start at: [-6, -60], heading: 270, speed: 5 }
    ship('best') { replay 'ghost.csv', ghost: true }
    camera { key 0.s, at: [0, 20, -8], lookAt: [0, 2, -50], lens: 35.mm }
}

for (mm in [18, 35, 100]) {
    shot("lens-$mm", scene: 'harbour') {
        duration 1.frames
        camera { lens mm; at 30, 6, 700; lookAt 40, 7, 640 }
    }
}
def looks = [
    plain    : {},
    warm     : { whiteBalance 9500 },
    cool     : { whiteBalance 4800 },
    contrast : { contrast 1.4; saturation 1.3 },
    mono     : { saturation 0; grain 0.8, size: 4 },
    letterbox: { vignette 0.8; letterbox 2.39 },
]
looks.each { name, look ->
    shot("grade-$name", scene: 'harbour') {
        duration 1.frames
        camera { at 30, 6, 700; lookAt 40, 7, 640; lens 45.mm }
        grade look
    }
}

shot('title') {
    duration 1.frames
    time '17:50'
    camera { key 0.s, at: [0, 8, 0], yaw: 265 }
    title 'Spindrift', size: 0.13
    title 'Every storm has a name', size: 0.045, position: [0.5, 0.62], colour: '#F2D9A0'
}

for (age in [0, 0.5, 1]) {
    shot("age-$age") {
        duration 1.frames
        time '15:50'
        weather { wind 3; clouds 0.1 }
        island 'it', recipe: 'plain', biome: 'arid', seed: 10, age: age
        camera { key 0.s, at: [0, 420, 560], lookAt: [0, 10, 20], lens: 34.mm }
    }
}

for (angle in [0, 360]) {
    shot("shutter-$angle", scene: 'harbour') {
        duration 3.frames
        camera {
            at { t -> [-10 + 400 * t, 6, 690] }
            lookAt 40, 6, 640
            lens 60.mm
            if (angle > 0) shutter angle, samples: 12
        }
    }
}
for (open in [false, true]) {
    shot("aperture-${open ? 'open' : 'none'}") {
        duration 1.frames
        time '15:50'
        weather { wind 3, from: 275; clouds 0.3 }
        island cove, 'cove'
        prop('buoy') { model '../../../shot-scripts/shots/models/buoy.glb'; floats at: [40, 680] }
        camera {
            at 37, 2.5, 696
            lookAt 39, 2.5, 680
            lens 45.mm
            if (open) { aperture 0.3; focus 'buoy' }
        }
    }
}
shot('heightmap') {
    duration 1.frames
    time '15:50'
    weather { wind 3; clouds 0.1 }
    island 'home', heightmap: 'heightmap.png', height: 90, radius: 300, biome: 'temperate'
    camera { key 0.s, at: [0, 420, 500], lookAt: [0, 0, 30], lens: 30.mm }
}
shot('logo', scene: 'harbour') {
    duration 1.frames
    camera { at 30, 6, 700; lookAt 40, 7, 640; lens 45.mm }
    logo 'logo.png', position: 'bottom right', width: 0.12, opacity: 0.8
}

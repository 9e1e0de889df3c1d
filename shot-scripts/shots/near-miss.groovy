// A boat's crew rows for its life, and a ball throws up the sea beside it, in slow motion.
film { seed 8 }

scene('escape') {
    time '16:40'
    weather { wind 4, from: 200; swell 0.3, period: 7.s, from: 240; clouds 0.3 }
    ship('skiff', hull: 'rowboat', length: 5.5) { start at: [0, 0], heading: 150, speed: 1.6; crew 3 }
    ship('raider', hull: 'brig') {
        start at: [-10, -100], heading: 100, speed: 2
        guns 3, speed: 90
        crew 16
        fire at: 1.s, target: [5.5, 0.5]
    }
}

shot('near miss', scene: 'escape', from: 1.2.s) {
    duration 7.s
    speed keys([0.5.s, 1], [1.s, 0.2], [6.s, 0.2], [7.s, 0.6])
    camera {
        lens 32.mm
        shutter 90
        key 0.s, at: [2.5, 1.5, 13], lookAt: [1.5, 3, -10]
        key 7.s, at: [4.5, 1.4, 14.5], lookAt: [2.5, 3.4, -10]
    }
    golden 'plume', at: 4.s
}

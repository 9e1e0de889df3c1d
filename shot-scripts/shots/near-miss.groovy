// A boat's crew rows for its life, and a ball throws up the sea beside it, in slow motion.
film { seed 8 }

scene('escape') {
    time '17:15'
    weather { wind 4, from: 200; swell 0.3, period: 7.s, from: 240; clouds 0.3 }
    ship('skiff', hull: 'rowboat') { start at: [0, 0], heading: 115, speed: 1.6; crew 3 }
    ship('raider', hull: 'brig') {
        start at: [-32, -100], heading: 100, speed: 2
        guns 3, speed: 90
        crew 16
        fire at: 1.s, target: [6, -2]
    }
}

shot('near miss', scene: 'escape', from: 1.2.s) {
    duration 7.s
    speed keys([0.5.s, 1], [1.s, 0.2], [6.s, 0.2], [7.s, 0.6])
    camera {
        lens 30.mm
        shutter 90
        key 0.s, at: [1.5, 1.7, 10], lookAt: [3, 2.6, -10]
        key 7.s, at: [3.5, 1.7, 11], lookAt: [4.5, 3, -10]
    }
    golden 'plume', at: 4.s
}

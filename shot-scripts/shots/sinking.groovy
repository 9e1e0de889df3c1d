// A gunboat holes a brig along the waterline. She lists and goes down, and her crew swim for it.
film { seed 4 }

scene('wreck') {
    time '17:38'
    weather { wind 6, from: 340; swell 0.6, period: 9.s, from: 300; clouds 0.45 }
    ship('raider', hull: 'brig') {
        start at: [0, 0], heading: 235, speed: 2
        guns 5
        crew 30
        livery name: 'Marauder'
    }
    ship('vixen', hull: 'gunboat') {
        start at: [-45, -90], heading: 235, speed: 3.2
        guns 4
        crew 16
        fire at: 0.s, target: 'raider'
        fire at: 8.s, until: 60.s, target: 'raider', aim: 'waterline'
    }
}

shot('sinking', scene: 'wreck', from: 42.s) {
    duration 12.s
    camera {
        lens 30.mm
        key 0.s, at: [-27, 4, 76], lookAt: [-66, 9.5, 45]
        key 12.s, at: [-32, 4, 76], lookAt: [-66, 8, 45]
    }
    golden 'going down', at: 6.s
}

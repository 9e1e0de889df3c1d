// A gunboat holes a brig along the waterline. She lists and goes down, and her crew swim for it.
film { seed 4 }

scene('wreck') {
    time '17:30'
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

shot('sinking', scene: 'wreck', from: 52.s) {
    duration 12.s
    camera {
        lens 30.mm
        key 0.s, at: [-38, 4, 88], lookAt: [-78, 10, 54]
        key 12.s, at: [-43, 4, 89], lookAt: [-78, 8, 54]
    }
    golden 'going down', at: 6.s
}

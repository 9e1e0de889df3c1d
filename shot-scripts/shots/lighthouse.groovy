// A lighthouse on a skerry in a night storm, from the sea and then from the air.
film { seed 11 }

def point

scene('storm') {
    time '23:30'
    weather {
        wind 16, from: 250
        swell 2.5, period: 9.s, from: 230
        clouds 0.8
        rain 0.35
        storm 0.85, at: [600, -3.5.km], lightning: 0
    }
    moon phase: 0.2
    island 'skerry', recipe: 'mesa', biome: 'temperate', seed: 5, at: [0, -300], radius: 60
    point = headland('skerry', bearing: 200)
    clearing at: point, radius: 15, level: true
    lighthouse 'light', at: point, height: 26, yaw: 170, period: 16.s
    lightning { strike at: 3.s, target: [-500, -2400] }
}

shot('sea', scene: 'storm') {
    duration 5.s
    exposure stops: -0.6
    camera {
        lens 30.mm
        key 0.s, at: [-56, 32, -162], lookAt: [-36, 30, -300]
        key 5.s, at: [-50, 33, -172], lookAt: [-34, 30, -300]
    }
    golden 'beam', at: 3.s
}

shot('lantern', scene: 'storm', from: 5.s) {
    duration 4.s
    exposure stops: -0.6
    camera {
        lens 28.mm
        follow 'light', offset: [-20, 17, -50]
        lookAt 'light', offset: [6, 14, 0]
    }
}

// Sea, clouds and one bolt: a first render that takes about a minute on two cores.
film { size 960, 540; fps 24; seed 4 }

shot('hello') {
    duration 3.s
    time '17:33'
    weather {
        wind 13, from: 285
        waves gain: 1.15
        swell 1.5, period: 11.s, from: 240
        clouds 0.78
    }
    camera {
        lens 24.mm
        key 0.s, at: [0, 8, 0], yaw: 278, pitch: 1
        key 3.s, at: [-10, 7, -3], yaw: 283, pitch: 3
    }
    lightning { latch at: 2.s, target: [-3000, -1400], hold: 0.4.s }
    golden 'calm', at: 1.9.s
    golden 'bolt', at: 2.2.s
}

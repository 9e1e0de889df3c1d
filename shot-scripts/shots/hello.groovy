// Sea, clouds and one bolt: a first render that takes about two minutes on two cores.
film { size 1280, 720; fps 24; seed 4 }

shot('hello') {
    duration 4.s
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
        key 4.s, at: [-14, 6.5, -4], yaw: 283, pitch: 3
    }
    lightning { latch at: 2.s, target: [-3000, -1400], hold: 0.4.s }
    golden 'calm', at: 1.9.s
    golden 'bolt', at: 2.2.s
}

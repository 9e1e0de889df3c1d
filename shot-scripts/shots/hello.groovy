// Sea, clouds and one bolt: a first render that takes about two minutes on two cores.
film { size 1280, 720; fps 24; seed 3 }

shot('hello') {
    duration 4.s
    time '17:10'
    weather {
        wind 13, from: 285
        waves gain: 1.15
        swell 1.5, period: 11.s, from: 240
        clouds 0.62
    }
    camera {
        lens 24.mm
        key 0.s, at: [0, 8, 0], yaw: 283, pitch: 2
        key 4.s, at: [-14, 6.5, -4], yaw: 288, pitch: 4
    }
    lightning { latch at: 2.s, target: [-2900, -1700], hold: 0.4.s }
    golden 'calm', at: 1.9.s
    golden 'bolt', at: 2.2.s
}
